"""The league table."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, get_args

from scorekeeper.game.model import name_key
from scorekeeper.league.records import Record, Share
from scorekeeper.league.season import Season

Figure = Literal["games", "wins", "place", "points", "average", "made"]
FIGURES: tuple[Figure, ...] = get_args(Figure)
LOWEST_FIRST: tuple[Figure, ...] = ("place",)
_USUAL_ORDER: tuple[Figure, ...] = ("wins", "place", "points")


@dataclass(frozen=True, kw_only=True)
class League:
    """What a group has chosen for its league. It is stored as JSON."""

    group: str | None = None  # As in `Season`.
    rank_by: Figure = "wins"
    first: datetime.date | None = None
    last: datetime.date | None = None
    tonight: bool = False  # Replaces `first` and `last` with the evening on which it is viewed.

    @property
    def has_choices(self) -> bool:
        return self != League(group=self.group)

    @property
    def ranking(self) -> list[Figure]:
        """The figure that ranks the players, and then those that break a tie."""
        return [self.rank_by, *(figure for figure in _USUAL_ORDER if figure != self.rank_by)]

    def season(self, now: datetime.datetime) -> Season:
        season = Season(group=self.group, first=self.first, last=self.last)
        return season.tonight(now) if self.tonight else season


@dataclass(frozen=True, kw_only=True)
class LeagueRow:
    rank: int | None  # None where the figure that ranks is not known.
    name: str
    figures: dict[Figure, float | None]  # None where it is not known. "made" is a fraction.
    made: Share


def table(records: Iterable[Record], ranking: list[Figure]) -> list[LeagueRow]:
    """A row for everybody who has played, with the best first. Those who are level share a rank."""
    rows = [_unranked_row(record) for record in records if record.games or record.made.whole]
    rows.sort(key=lambda row: name_key(row.name))
    known = [row for row in rows if row.figures[ranking[0]] is not None]
    unknown = [row for row in rows if row.figures[ranking[0]] is None]
    return _ranked(known, ranking, best_rank=1) + unknown


def _ranked(rows: list[LeagueRow], ranking: list[Figure], best_rank: int) -> list[LeagueRow]:
    """Sort by the first figure, and break each tie in the same way by the figures after it."""
    if not ranking:
        return [replace(row, rank=best_rank) for row in rows]
    figure, *tie_breaks = ranking
    level_rows: dict[float, list[LeagueRow]] = {}
    for row in rows:
        value = row.figures[figure]
        if value is None:  # A figure that is not known for all of them decides nothing.
            return _ranked(rows, tie_breaks, best_rank)
        level_rows.setdefault(value, []).append(row)

    ranked: list[LeagueRow] = []
    for value in sorted(level_rows, reverse=figure not in LOWEST_FIRST):
        ranked += _ranked(level_rows[value], tie_breaks, best_rank + len(ranked))
    return ranked


def _unranked_row(record: Record) -> LeagueRow:
    """Until a player has finished a game, only their bids are known."""
    figures: dict[Figure, float | None] = dict.fromkeys(FIGURES)
    if record.games:
        figures["games"] = len(record.games)
        figures["wins"] = record.wins
        figures["place"] = record.average_place
        figures["points"] = record.points
        figures["average"] = record.average_points
    if record.made.whole:
        figures["made"] = record.made.fraction
    return LeagueRow(rank=None, name=record.name, figures=figures, made=record.made)
