"""The forms of the pages that look back: lists of games, the log, the league and a player."""

from typing import Self

from wtforms import Field, HiddenField, SearchField, SelectField, ValidationError

from scorekeeper.history.season import Season
from scorekeeper.rules import limits
from scorekeeper.web.forms import Form
from scorekeeper.web.forms.fields import Date, Number, Text, choices
from scorekeeper.words import _, _l, league


class SeasonForm(Form):
    group = SelectField(_l("Group"), validate_choice=False, default="")
    first = Date(_l("From"))
    last = Date(_l("Until"))
    year = Number(allowed=limits.YEARS)

    @property
    def season(self) -> Season:
        season = Season(group=self.group.data, first=self.first.data, last=self.last.data)
        return season.in_year(self.year.data) if self.year.data else season

    def validate_last(self, last: Field) -> None:
        if self.first.data and last.data and last.data < self.first.data:
            raise ValidationError(_("The last day comes before the first."))


class LeagueForm(SeasonForm):
    sort = SelectField(choices=choices(league.HEADINGS), default="rank")

    @classmethod
    def checked(cls, groups: list[str]) -> Self:
        """The request's form, validated against the groups that there are."""
        form = cls()
        form.group.choices = choices({"": _("All games")} | {group: group for group in groups})
        form.validate()
        return form

    @property
    def sort_column(self) -> str:
        return "rank" if self.sort.errors else str(self.sort.data)


class PageForm(Form):
    page = Number(allowed=range(1, 100_000), default=1)


class GamesForm(SeasonForm, PageForm):
    q = SearchField(_l("Player or title"), default="")
    player = Text(default="")


class SpellingForm(Form):
    spelling = SelectField(
        default="", invalid_choice_message=_l("That name is no longer on offer. Pick another.")
    )
    unmark = HiddenField()

    def validate_spelling(self, spelling: Field) -> None:
        if not (spelling.data or self.unmark.data):
            raise ValidationError(_("Pick a name."))
