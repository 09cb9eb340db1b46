"""The league table."""

from collections.abc import Iterable
from dataclasses import dataclass
from math import inf

from scorekeeper.game import name_key
from scorekeeper.history.records import Record, Share


@dataclass(frozen=True)
class LeagueRow:
    rank: int
    name: str
    games: int
    wins: int
    place: float | None
    points: int
    average: float | None
    made: Share


LOWEST_FIRST = ("rank", "name", "place")


def table(records: Iterable[Record], sort: str = "rank") -> list[LeagueRow]:
    """Ranked by wins, then by average place, and then by the share of bids made."""
    playing = [it for it in records if it.games or it.made.whole]
    merits = [(-it.wins, it.average_place or inf, -it.made.fraction) for it in playing]
    ranks = {merit: rank for rank, merit in reversed([*enumerate(sorted(merits), 1)])}
    lines = [
        LeagueRow(
            ranks[merit], it.name, len(it.games), it.wins, it.average_place,
            it.points, it.average_points, it.made,
        )
        for it, merit in zip(playing, merits, strict=True)
    ]  # fmt: skip
    return sorted(lines, key=lambda line: (_order(line, sort), line.rank))


def _order(line: LeagueRow, column: str) -> float | str:
    value = getattr(line, column)
    if column == "name":
        return name_key(value)
    if column == "made":
        value = line.made.fraction if line.made.whole else None
    return inf if value is None else value if column in LOWEST_FIRST else -value
