"""The league table."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf

from scorekeeper.game import name_key
from scorekeeper.history.records import Record, Share


@dataclass(frozen=True, kw_only=True)
class LeagueRow:
    """The fields are the table's columns, in order."""

    rank: int
    name: str
    games: int
    wins: int
    place: float | None  # The average place. None for a player who has finished no game.
    points: int
    average: float | None  # The average points, likewise.
    made: Share


LOWEST_FIRST = ("rank", "name", "place")
"""The columns that are sorted in ascending order. The others have the highest value first."""


def table(records: Iterable[Record], sort: str = "rank") -> list[LeagueRow]:
    """A row for everybody who has played, sorted by the column that `sort` names."""
    active = [record for record in records if record.games or record.made.whole]
    ranking_keys = [_ranking_key(record) for record in active]
    ranks: dict[tuple[float, ...], int] = {}
    for rank, key in enumerate(sorted(ranking_keys), 1):
        ranks.setdefault(key, rank)  # Players who are level share the higher rank.

    rows = [_row(record, ranks[key]) for record, key in zip(active, ranking_keys, strict=True)]
    return sorted(rows, key=lambda row: (_sort_key(row, sort), row.rank))


def _ranking_key(record: Record) -> tuple[float, ...]:
    """Players are ranked by wins, then by average place, and then by the share of bids made."""
    return -record.wins, record.average_place or inf, -record.made.fraction


def _row(record: Record, rank: int) -> LeagueRow:
    return LeagueRow(
        rank=rank,
        name=record.name,
        games=len(record.games),
        wins=record.wins,
        place=record.average_place,
        points=record.points,
        average=record.average_points,
        made=record.made,
    )


def _sort_key(row: LeagueRow, column: str) -> float | str:
    """A row that has no value in the column comes last."""
    if column == "name":
        return name_key(row.name)
    if column == "made":
        return -row.made.fraction if row.made.whole else inf
    value: float | None = getattr(row, column)
    if value is None:
        return inf
    return value if column in LOWEST_FIRST else -value
