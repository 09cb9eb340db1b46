"""The forms of a field or two."""

from wtforms import BooleanField, HiddenField, MultipleFileField, SearchField, SelectField

from scorekeeper.rules import limits
from scorekeeper.web.forms import Form
from scorekeeper.web.forms.fields import Number, Typed
from scorekeeper.words import _l


class KeyForm(Form):
    key = Typed(
        _l("Or type the key from the end of the address"),
        render_kw={"autocapitalize": "none", "spellcheck": "false"},
    )


class NewKeyForm(Form):
    old = HiddenField()


class FilesForm(Form):
    file = MultipleFileField(_l("A game file, a backup, or a spreadsheet saved as CSV"))
    replace = BooleanField(_l("Let a changed copy replace the stored game"))


class HistoryForm(Form):
    q = SearchField(_l("Player or title"), default="")
    page = Number(allowed=range(1, 100_000), default=1)
    year = Number(allowed=limits.YEARS)


class SpellingForm(Form):
    spelling = SelectField()
    unmark = HiddenField()
