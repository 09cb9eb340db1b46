"""The form that loads games from files."""

from typing import get_args

from wtforms import BooleanField, MultipleFileField, SelectChoice, SelectField, TextAreaField

from scorekeeper.loading.spreadsheets import NumberKind
from scorekeeper.web.forms import Form
from scorekeeper.words import _l


class UploadForm(Form):
    file = MultipleFileField(_l("Game files, backups or spreadsheets"))
    pasted = TextAreaField(_l("Games that were copied as text"))
    look = BooleanField()  # The page asks to see what was found. A program has it loaded at once.

    # For a program. They mean what the flags of `import` do.
    replace = BooleanField()
    as_written = BooleanField()
    numbers = SelectField(
        choices=[SelectChoice(kind) for kind in ("", *get_args(NumberKind))], default=""
    )
