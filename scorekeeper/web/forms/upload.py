"""The form that loads games from files."""

from wtforms import MultipleFileField, TextAreaField

from scorekeeper.web.forms import Form
from scorekeeper.words import _l


class UploadForm(Form):
    file = MultipleFileField(_l("Game files, backups or spreadsheets"))
    pasted = TextAreaField(_l("Games that were copied as text"))
