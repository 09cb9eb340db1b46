"""The form that loads games from files."""

from typing import get_args

from wtforms import BooleanField, MultipleFileField, SelectChoice, SelectField, TextAreaField

from scorekeeper.loading.spreadsheets import NumberKind
from scorekeeper.web.forms import Form
from scorekeeper.words import _l


class UploadForm(Form):
    file = MultipleFileField(_l("Game files, backups or spreadsheets"))
    pasted = TextAreaField(_l("Games that were copied as text"))
    look = BooleanField()  # Review before loading. The page sets it; a program leaves it out.

    # For programs. These work like the flags of `scorekeeper import`.
    replace = BooleanField()
    as_written = BooleanField()
    numbers = SelectField(
        choices=[SelectChoice(kind) for kind in ("", *get_args(NumberKind))], default=""
    )
