"""The forms that let a device in, or shut the others out."""

from wtforms import HiddenField

from scorekeeper.web.forms import Form
from scorekeeper.web.forms.fields import Text
from scorekeeper.words import _l


class KeyForm(Form):
    key = Text(
        _l("Or type the key from the end of the address"),
        render_kw={"autocapitalize": "none", "spellcheck": "false"},
    )


class NewKeyForm(Form):
    old = HiddenField()
