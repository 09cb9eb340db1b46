"""The chart of a game: each player's total against the table's average, round by round."""

from dataclasses import dataclass
from statistics import fmean

from scorekeeper.game import Game, Player, Standing

LABEL_HEIGHT = 14
_LETTER_WIDTH = 7.5
_LONGEST_LABEL = 20


@dataclass(frozen=True)
class Line:
    standing: Standing
    label: str
    points: list[tuple[float, float]]
    label_y: float


@dataclass(frozen=True)
class Chart:
    width: float
    height: float
    end_x: float
    average_y: float
    lines: list[Line]  # The winner first.


def draw(game: Game, width: float, height: float) -> Chart:
    standings = sorted(game.standings(), key=lambda standing: standing.place)
    labels = [f"{_shortened(s.player.name)} {s.total}" for s in standings]
    height = max(height, LABEL_HEIGHT * len(standings))
    end_x = width - 24 - _LETTER_WIDTH * max(map(len, labels))

    leads = _leads(game)
    every = [lead for own in leads.values() for lead in own.values()]
    top, span = max(every), max(every) - min(every) or 1
    margin = LABEL_HEIGHT / 2

    def y(lead: float) -> float:
        return round(margin + (top - lead) / span * (height - 2 * margin), 1)

    def x(number: int) -> float:
        return round(2 + number / (len(game.played) or 1) * (end_x - 2), 1)

    paths = [[(x(n), y(lead)) for n, lead in leads[s.player].items()] for s in standings]
    label_ys = _spread([path[-1][1] for path in paths], height - margin)
    lines = [Line(*parts) for parts in zip(standings, labels, paths, label_ys, strict=True)]
    return Chart(width, height, end_x, y(0), lines)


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


def _shortened(name: str) -> str:
    return name if len(name) <= _LONGEST_LABEL else name[: _LONGEST_LABEL - 1] + "…"
