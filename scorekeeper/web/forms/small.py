"""The forms of a field or two."""

from typing import get_args

from wtforms import (
    BooleanField,
    Field,
    HiddenField,
    MultipleFileField,
    SearchField,
    SelectField,
    ValidationError,
)

from scorekeeper.files.points import NumberKind
from scorekeeper.history.season import Season
from scorekeeper.rules import limits
from scorekeeper.web.forms import Form
from scorekeeper.web.forms.fields import Date, Number, Typed, choices
from scorekeeper.words import _, _l, league


class KeyForm(Form):
    key = Typed(
        _l("Or type the key from the end of the address"),
        render_kw={"autocapitalize": "none", "spellcheck": "false"},
    )


class NewKeyForm(Form):
    old = HiddenField()


class FilesForm(Form):
    file = MultipleFileField(_l("Game files, backups or spreadsheets"))
    replace = BooleanField(_l("Let a changed copy replace the stored game"))
    look = BooleanField()  # The page asks to see what was found. A program has it loaded at once.
    held = HiddenField()
    as_written = BooleanField()
    numbers = SelectField(
        choices=choices(dict.fromkeys(["", *get_args(NumberKind)], "")), default=""
    )


class SeasonForm(Form):
    group = SelectField(_l("Group"), validate_choice=False, default="")
    first = Date(_l("From"))
    last = Date(_l("Until"))
    year = Number(allowed=limits.YEARS)

    @property
    def season(self) -> Season:
        season = Season(self.group.data, self.first.data, self.last.data)
        return season.in_year(self.year.data) if self.year.data else season

    def validate_last(self, last: Field) -> None:
        if self.first.data and last.data and last.data < self.first.data:
            raise ValidationError(_("The last day comes before the first."))


class LeagueForm(SeasonForm):
    sort = SelectField(choices=choices(league.HEADINGS), default="rank")


class PageForm(Form):
    page = Number(allowed=range(1, 100_000), default=1)


class GamesForm(SeasonForm, PageForm):
    q = SearchField(_l("Player or title"), default="")
    player = Typed(default="")


class SpellingForm(Form):
    spelling = SelectField(default="")
    unmark = HiddenField()

    def validate_spelling(self, spelling: Field) -> None:
        if not (spelling.data or self.unmark.data):
            raise ValidationError(_("Pick a name."))
