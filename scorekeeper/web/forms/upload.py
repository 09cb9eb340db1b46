"""The form that loads games from files."""

from typing import get_args

from wtforms import BooleanField, HiddenField, MultipleFileField, SelectChoice, SelectField

from scorekeeper.files.points import NumberKind
from scorekeeper.web.forms import Form
from scorekeeper.words import _l


class UploadForm(Form):
    file = MultipleFileField(_l("Game files, backups or spreadsheets"))
    replace = BooleanField(_l("Let a changed copy replace the stored game"))
    look = BooleanField()  # The page asks to see what was found. A program has it loaded at once.
    held = HiddenField()  # The key of files that are uploaded already.
    as_written = BooleanField()
    numbers = SelectField(
        choices=[SelectChoice(kind) for kind in ("", *get_args(NumberKind))], default=""
    )
