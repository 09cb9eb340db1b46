"""The chart of a game: each player's total against the table's average, round by round."""

import math
from dataclasses import dataclass
from statistics import fmean

from scorekeeper.game import Game, Player, Standing
from scorekeeper.rendering.sheet import short_names

LABEL_HEIGHT = 14
_LETTER_WIDTH = 7.4
_LEFT, _BOTTOM = 42, 18  # Room for the axes' numbers.


@dataclass(frozen=True)
class PlayerLine:
    standing: Standing
    name: str
    points: list[tuple[float, float]]
    label_y: float


@dataclass(frozen=True)
class Chart:
    width: float
    height: float
    start_x: float
    end_x: float
    leads: dict[int, float]  # Marks on the axes, each with its place.
    rounds: dict[int, float]
    lines: list[PlayerLine]  # The winner first.


def draw(game: Game, width: float, height: float) -> Chart:
    names = short_names([player.name for player in game.players], letters=int(width / 36))
    seats = sorted(enumerate(game.standings()), key=lambda seat: seat[1].place)
    labels = [f"{names[seat]} {standing.total}" for seat, standing in seats]
    height = max(height, LABEL_HEIGHT * len(seats) + _BOTTOM)
    end_x = width - 22 - _LETTER_WIDTH * max(map(len, labels))

    leads, played = _leads(game), len(game.played) or 1
    every = [lead for own in leads.values() for lead in own.values()]
    top, span = max(every), max(every) - min(every) or 1
    margin, bottom = LABEL_HEIGHT / 2, height - _BOTTOM

    def y(lead: float) -> float:
        return round(margin + (top - lead) / span * (bottom - 2 * margin), 1)

    def x(number: int) -> float:
        return round(_LEFT + number / played * (end_x - _LEFT), 1)

    paths = [[(x(n), y(lead)) for n, lead in leads[s.player].items()] for _, s in seats]
    label_ys = _spread([path[-1][1] for path in paths], bottom - margin)
    lines = [
        PlayerLine(standing, names[seat], path, at)
        for (seat, standing), path, at in zip(seats, paths, label_ys, strict=True)
    ]
    lead_marks = {lead: y(lead) for lead in _marks(top - span, top, most=bottom / 30)}
    round_marks = {number: x(number) for number in _marks(1, played, most=(end_x - _LEFT) / 40)}
    return Chart(width, height, _LEFT, end_x, lead_marks, round_marks, lines)


def _marks(low: float, high: float, most: float) -> range:
    """Round numbers between the two."""
    steps = (digit * 10**power for power in range(12) for digit in (1, 2, 5))
    step = next(step for step in steps if (high - low) / step <= most)
    return range(math.ceil(low / step) * step, math.floor(high) + 1, step)


def _leads(game: Game) -> dict[Player, dict[int, float]]:
    """Points above the average after each round. A late guest counts from when they sat down."""
    arrivals = game.arrivals()
    leads: dict[Player, dict[int, float]] = {player: {} for player in game.players}
    for number, totals in enumerate(game.running_totals()):
        there = [player for player in game.players if arrivals[player.id] <= number]
        average = fmean(totals[player.id] for player in there)
        for player in there:
            leads[player][number] = totals[player.id] - average
    return leads


def _spread(wanted: list[float], lowest: float) -> list[float]:
    """Move labels, given from the top down, until none overlaps and all are in the picture."""
    ys: list[float] = []
    for index, y in enumerate(wanted):
        room_below = LABEL_HEIGHT * (len(wanted) - 1 - index)
        ys.append(min(max(y, ys[-1] + LABEL_HEIGHT if ys else y), lowest - room_below))
    return ys
