"""The chart of a game: each player's total against the table's average, round by round.

Lengths are in SVG units, and y grows downwards. A "lead" is the points above the average.
"""

import math
from dataclasses import dataclass
from statistics import fmean

from scorekeeper.game.model import Game, Player, Standing
from scorekeeper.sheet.font import ems
from scorekeeper.sheet.labels import short_names

LABEL_HEIGHT = 14
_FONT_SIZE = 12
_MOST_MARKERS = 36
_LABEL_GAP = 22  # Between the ends of the lines and their labels.
_WIDTH_PER_NAME_LETTER = 36  # A wider chart has room for longer names.

# Room for the numbers along the axes.
_LEFT_MARGIN = 42
_BOTTOM_MARGIN = 18

# The least distance between two numbers on an axis.
_LEAD_SPACING = 30
_ROUND_SPACING = 40


@dataclass(frozen=True, kw_only=True)
class PlayerLine:
    standing: Standing
    name: str
    points: list[tuple[float, float]]  # As x and y.
    label_y: float

    @property
    def marked_points(self) -> list[tuple[float, float]]:
        """The points that get a marker: all but the start, or fewer if markers would overlap."""
        step = math.ceil(len(self.points) / _MOST_MARKERS)
        return self.points[step::step]


@dataclass(frozen=True, kw_only=True)
class Chart:
    width: float
    height: float
    start_x: float
    end_x: float
    leads: dict[int, float]  # The numbers on the vertical axis, each with its y.
    rounds: dict[int, float]  # The numbers on the horizontal axis, each with its x.
    lines: list[PlayerLine]  # The winner comes first.


@dataclass(frozen=True, kw_only=True)
class _RoundAxis:
    last_round: int
    length: float

    def x(self, round_number: int) -> float:
        return round(_LEFT_MARGIN + round_number / self.last_round * self.length, 1)

    def marks(self) -> dict[int, float]:
        round_numbers = _even_steps(1, self.last_round, most=self.length / _ROUND_SPACING)
        return {round_number: self.x(round_number) for round_number in round_numbers}


@dataclass(frozen=True, kw_only=True)
class _LeadAxis:
    highest: float
    span: float
    length: float

    def y(self, lead: float) -> float:
        """Half a label is left free at each end, for the labels of the top and bottom lines."""
        share_from_top = (self.highest - lead) / self.span
        return round(LABEL_HEIGHT / 2 + share_from_top * (self.length - LABEL_HEIGHT), 1)

    def marks(self) -> dict[int, float]:
        lowest = self.highest - self.span
        leads = _even_steps(lowest, self.highest, most=self.length / _LEAD_SPACING)
        return {lead: self.y(lead) for lead in leads}


def draw(game: Game, width: float, height: float, numbered: bool = True) -> Chart:
    """The chart grows past `height` if its labels need that. `numbered` shows the round numbers."""
    standings = sorted(game.standings(), key=lambda standing: standing.place)
    shortened = short_names(game.names, letters=int(width / _WIDTH_PER_NAME_LETTER))
    names = dict(zip(game.players, shortened, strict=True))
    label_ems = max(ems(f"{names[standing.player]} {standing.total}") for standing in standings)
    end_x = round(width - _LABEL_GAP - _FONT_SIZE * label_ems)
    bottom_margin = _BOTTOM_MARGIN if numbered else 0
    height = max(height, LABEL_HEIGHT * len(standings) + bottom_margin)

    leads = _leads(game)
    round_axis = _RoundAxis(last_round=max(len(game.played), 1), length=end_x - _LEFT_MARGIN)
    lead_axis = _lead_axis(leads, length=height - bottom_margin)
    paths = [_path(leads[standing.player], round_axis, lead_axis) for standing in standings]
    line_ends = [path[-1] for path in paths]
    label_ys = _spread_out([y for _, y in line_ends], last_y=lead_axis.length - LABEL_HEIGHT / 2)

    lines = [
        PlayerLine(standing=standing, name=names[standing.player], points=path, label_y=label_y)
        for standing, path, label_y in zip(standings, paths, label_ys, strict=True)
    ]
    return Chart(
        width=width,
        height=height,
        start_x=_LEFT_MARGIN,
        end_x=end_x,
        leads=lead_axis.marks(),
        rounds=round_axis.marks() if numbered else {},
        lines=lines,
    )


def _leads(game: Game) -> dict[Player, dict[int, float]]:
    """Each player's lead, by round number. A late guest counts from when they sat down."""
    arrivals = game.arrivals()
    leads: dict[Player, dict[int, float]] = {player: {} for player in game.players}
    for round_number, totals in enumerate(game.running_totals()):
        arrived = [player for player in game.players if arrivals[player.id] <= round_number]
        average = fmean(totals[player.id] for player in arrived)
        for player in arrived:
            leads[player][round_number] = totals[player.id] - average
    return leads


def _lead_axis(leads: dict[Player, dict[int, float]], length: float) -> _LeadAxis:
    every_lead = [lead for by_round in leads.values() for lead in by_round.values()]
    highest = max(every_lead)
    span = highest - min(every_lead)
    if span == 0:  # Everybody has been level all along.
        span = 1
    return _LeadAxis(highest=highest, span=span, length=length)


def _path(
    leads: dict[int, float], round_axis: _RoundAxis, lead_axis: _LeadAxis
) -> list[tuple[float, float]]:
    return [(round_axis.x(round_number), lead_axis.y(lead)) for round_number, lead in leads.items()]


def _even_steps(low: float, high: float, most: float) -> range:
    """Axis ticks from `low` to `high`: at most `most` steps of 1, 2, 5, 10, 20 or so on."""
    step_sizes = (digit * 10**power for power in range(12) for digit in (1, 2, 5))
    step = next(size for size in step_sizes if (high - low) / size <= most)
    return range(math.ceil(low / step) * step, math.floor(high) + 1, step)


def _spread_out(wanted_ys: list[float], last_y: float) -> list[float]:
    """Move labels, given from the top down, until none overlap and none is below `last_y`."""
    ys: list[float] = []
    for count, y in enumerate(wanted_ys, 1):
        if ys:
            y = max(y, ys[-1] + LABEL_HEIGHT)
        labels_below = len(wanted_ys) - count
        ys.append(min(y, last_y - LABEL_HEIGHT * labels_below))
    return ys
