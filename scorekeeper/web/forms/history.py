"""The forms of the pages that look back: lists of games, the log, the league and a player."""

from dataclasses import replace

from wtforms import BooleanField, Field, HiddenField, SearchField, SelectField, ValidationError

from scorekeeper.game.rules import limits
from scorekeeper.league.ranking import League
from scorekeeper.league.season import Season
from scorekeeper.web.forms import Form
from scorekeeper.web.forms.fields import Date, Number, Text, choices
from scorekeeper.words import _, _l
from scorekeeper.words.league import HEADINGS


class SeasonForm(Form):
    """A missing `group` means all games, and an empty one means the games in no group."""

    group = HiddenField()
    first = Date(_l("From"))
    last = Date(_l("Until"))
    year = Number(allowed=limits.YEARS)
    undated = BooleanField()

    @property
    def season(self) -> Season:
        season = Season(
            group=self.group.data,
            first=self.first.data,
            last=self.last.data,
            undated=self.undated.data,
        )
        return season.in_year(self.year.data) if self.year.data else season

    def validate_last(self, last: Field) -> None:
        if self.first.data and last.data and last.data < self.first.data:
            raise ValidationError(_("The last day comes before the first."))


class LeagueForm(SeasonForm):
    """An empty form means the league that was used last."""

    all_games = BooleanField()
    tonight = BooleanField()
    sort = SelectField(choices=choices(HEADINGS), default="wins")

    @property
    def is_empty(self) -> bool:
        return not any(field.raw_data for field in self)

    @property
    def has_choices(self) -> bool:
        return any(field.raw_data for field in (self.sort, *self._span_fields))

    @property
    def _span_fields(self) -> tuple[Field, ...]:
        return self.first, self.last, self.year, self.tonight

    def applied_to(self, league: League) -> League:
        """The league with the form's valid choices applied. Call it after validation."""
        if self.sort.raw_data and not self.sort.errors:
            league = replace(league, rank_by=self.sort.data)
        span = self._span_fields
        if any(field.raw_data for field in span) and not any(field.errors for field in span):
            season = self.season
            league = replace(
                league, first=season.first, last=season.last, tonight=self.tonight.data
            )
        return league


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
