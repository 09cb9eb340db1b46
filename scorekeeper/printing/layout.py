"""How a game's sheet is fitted on a page. All lengths are in millimetres."""

import math
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

from scorekeeper.game import Game
from scorekeeper.words import _, play, rules

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
_LETTER_REGIONS = {"US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "PA", "PR", "SV", "VE"}

MARGIN = 10
GUTTER = 6
PEN_ROW = 8
_PRINTED_ROW = 4.8
_HEADER, _TOTALS, _RULE_LINE, _SLACK = 19, 14, 3.7, 2
_RIVER = 46


def usual_paper(tags: Iterable[str]) -> str:
    """By the region of the first language: `en,en-US` gives Letter, and `nb,en-US` A4."""
    parted = [tag.replace("_", "-").upper().split("-") for tag in tags]
    subtags = (part for language, *rest in parted if language == parted[0][0] for part in rest)
    region = next((part for part in subtags if len(part) == 2), None)
    return "letter" if region in _LETTER_REGIONS else "a4"


@dataclass(frozen=True)
class Layout:
    game: Game
    width: float
    height: float
    parts: int  # Few players with many rounds get two tables, side by side.
    boxes: int  # To write in, per hand: bid, tricks and total, or two, or none when it is over.

    margin = MARGIN

    @property
    def heading(self) -> str:
        game = self.game
        return play.result(game) if game.finished else game.title or "Opp og Ned Elva"

    @property
    def heading_size(self) -> float:
        """Large, or else small enough for the few lines that it takes. Its serifs are wide."""
        fitting = (self.inner_width - _RIVER) / (1.1 * _ems(self.heading))
        return (
            min(8, fitting)
            if fitting >= 4.2
            else max(min(4.2, fitting * 1.6), min(2.2, fitting * 3))
        )

    @property
    def inner_width(self) -> float:
        return self.width - 2 * MARGIN

    @property
    def table_width(self) -> float:
        return (self.inner_width - GUTTER * (self.parts - 1)) / self.parts

    @property
    def first_column(self) -> float:
        return 23 if self.boxes else 16

    @property
    def column(self) -> float:
        return (self.table_width - self.first_column) / len(self.game.players)

    @property
    def count_box(self) -> float:
        """A pen's box for a bid or for tricks. The total's gets the rest of the column."""
        return self.column * (0.31 if self.boxes == 3 else 0.45)

    @property
    def caption_size(self) -> float:
        """The word over the narrowest box may fill it."""
        return min(3.4, self.count_box / (0.56 * max(len(_("bid")), len(_("took")))))

    @property
    def is_turned(self) -> bool:
        return self.width > self.height

    @property
    def total_size(self) -> float:
        longest = max(len(str(standing.total)) for standing in self.game.standings())
        return min(6, (self.column - 2) / (0.7 * longest))

    @property
    def name_size(self) -> float:
        """On one line if that can be read, or else broken between words if that can."""
        room = self.column - 1.5
        words = [word for player in self.game.players for word in player.name.split()]
        unbroken = room / max(map(_ems, words), default=1)
        return max(2, min(2.4, unbroken), min(4.2, room / self._widest_name))

    @property
    def rows_per_part(self) -> int:
        return math.ceil(len(self.game.rounds) / self.parts)

    @property
    def chart_height(self) -> float:
        """It gets what a short game leaves over."""
        spare = (self._room_per_row - self.row) * self.rows_per_part if self.fits else 0
        return min(self._least_chart + spare, 75)

    @property
    def least_row(self) -> float:
        return PEN_ROW if self.boxes else _PRINTED_ROW

    @property
    def fits(self) -> bool:
        return self._room_per_row >= self.least_row

    @property
    def row(self) -> float:
        if not self.fits:
            return self.least_row + 1.2
        return min(self._room_per_row, 14 if self.boxes else 11)

    @property
    def figure_size(self) -> float:
        """As large as the row allows, with room for a mark and the widest total side by side."""
        totals = [total for totals in self.game.running_totals() for total in totals.values()]
        adjustments = [n for round in self.game.rounds for n in round.adjustments.values()]
        ems = 0.68 * max(3, *(len(str(total)) for total in totals))
        if self.boxes:
            ems = (ems + 0.3) * self.column / (self.column - self.count_box * (self.boxes - 1))
        else:
            ems += 3.2 + 0.36 * max((max(5, len(f"({n:+})")) for n in adjustments), default=0)
        return min(4.2, self.row * 0.56, self.column / ems)

    @property
    def _least_chart(self) -> float:
        return max(34, 4.5 + 3.5 * len(self.game.players)) if self.game.finished else 0

    @property
    def _widest_name(self) -> float:
        return max(_ems(player.name) for player in self.game.players)

    @property
    def _room_per_row(self) -> float:
        name_lines = math.ceil(self._widest_name * self.name_size / (self.column - 1.5) - 0.01)
        name_lines += (name_lines > 1) + any(player.start for player in self.game.players)
        names = max(name_lines * self.name_size * 1.15, 5) + (6 if self.boxes else 2)
        sentences = [" ".join(line) for line in rules.in_force(self.game.rules)]
        lines = 3 + sum(math.ceil(len(text) * 1.5 / self.inner_width) for text in sentences)
        taken = _HEADER + names + _TOTALS + self._least_chart + lines * _RULE_LINE + _SLACK
        return (self.height - 2 * MARGIN - taken) / self.rows_per_part


def lay_out(game: Game, paper: str) -> Layout:
    """The first layout that takes one page, without small print if it can be; or else the first."""
    short, long = PAPERS[paper]
    boxes = 0 if game.finished else 3
    ways = [(short, long), (long, short)]
    roomy = [Layout(game, *way, parts, boxes) for parts in (1, 2) for way in ways]
    roomy = [layout for layout in roomy if layout.column >= 23]
    narrow = [Layout(game, *way, 1, min(boxes, 2)) for way in ways]
    candidates = roomy + [layout for layout in narrow if layout.column >= 15.5] or narrow[1:]
    return max(candidates, key=lambda layout: (layout.fits, layout.fits and layout.row >= 6))


def _ems(text: str) -> float:
    """A generous guess at the width of bold text, since the fonts are the computer's own."""

    def width(letter: str) -> float:
        if letter in "MWmwÆæ@" or unicodedata.east_asian_width(letter) in "WF":
            return 1.05
        return 0.78 if letter.isupper() else 0.4 if letter in "iljtfr '." else 0.66

    return max(1, sum(map(width, text)))
