"""The measurements that every printed sheet has. The fixed ones are in static/css/paper.css.

All lengths are in millimetres, font sizes too.
"""

import math
from abc import ABC, abstractmethod
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from scorekeeper.game.model import Game
from scorekeeper.sheet import text
from scorekeeper.sheet.font import ems
from scorekeeper.sheet.grid import Sheet
from scorekeeper.sheet.text import TextBlock
from scorekeeper.words import rules

_GUTTER = 6  # Between two tables that stand side by side.
_RIVER_WIDTH = 42  # The drawing of the rounds, beside the heading.
_HEADING_HEIGHT = 13
_LARGEST_HEADING = 10.5
_NAME_PADDING = 3
_LARGEST_NAME = 4.2
_LARGEST_WRAPPED_NAME = 3.4
_SMALLEST_NAME = 2.2
_FOOTNOTE_SIZE = 2.8
_FOOTNOTE_PADDING = 2.5
_SLACK = 1.5


@dataclass(frozen=True, kw_only=True)
class Layout(ABC):
    game: Game
    sheet: Sheet
    width: float
    height: float
    parts: int  # The number of tables. Few players with many rounds get two, side by side.

    margin: ClassVar[float] = 10
    least_column: ClassVar[float]
    least_row: ClassVar[float]
    tallest_row: ClassVar[float]

    @property
    @abstractmethod
    def title(self) -> str: ...

    @property
    @abstractmethod
    def legend(self) -> str: ...

    @property
    @abstractmethod
    def column(self) -> float:
        """The width of one player's column."""

    @property
    @abstractmethod
    def room_per_row(self) -> float: ...

    @property
    @abstractmethod
    def is_roomy(self) -> bool:
        """Whether it fits with nothing dropped, and without small print."""

    @property
    def is_landscape(self) -> bool:
        """Whether the page is in landscape."""
        return self.width > self.height

    @property
    def inner_width(self) -> float:
        return self.width - 2 * self.margin

    @property
    def table_width(self) -> float:
        return (self.inner_width - _GUTTER * (self.parts - 1)) / self.parts

    @property
    def rows_per_part(self) -> int:
        return math.ceil(len(self.game.rounds) / self.parts)

    @property
    def fits(self) -> bool:
        """Whether the sheet takes only one page."""
        return self.room_per_row >= self.least_row

    @property
    def row(self) -> float:
        if not self.fits:
            return self.least_row + 1.5  # It takes several pages anyway, so it need not be cramped.
        return min(self.room_per_row, self.tallest_row)

    @cached_property
    def heading(self) -> TextBlock:
        width = self.inner_width - _RIVER_WIDTH
        return text.fitted(self.title, width, _HEADING_HEIGHT, _LARGEST_HEADING)

    @cached_property
    def name_size(self) -> float:
        """The names' font size: the larger of that for one line and for whole words on two."""
        room = self.column - _NAME_PADDING
        on_one_line = room / (max(map(ems, self.game.names)) or 1)
        in_whole_words = room / max(map(ems, " ".join(self.game.names).split()), default=1)
        on_two_lines = min(_LARGEST_WRAPPED_NAME, in_whole_words, 1.6 * on_one_line)
        return max(_SMALLEST_NAME, on_two_lines, min(_LARGEST_NAME, on_one_line))

    @cached_property
    def names_height(self) -> float:
        """The height of the names, with room under them if anybody has a starting total."""
        room = self.column - _NAME_PADDING + 0.01  # A name may fill its line exactly.
        height = max(text.wrapped(name, room, self.name_size).height for name in self.game.names)
        has_starts = any(player.start for player in self.game.players)
        return height + (2 * _SMALLEST_NAME * text.LINE_SPACING if has_starts else 0)

    def _room_left(self, taken: float, legend: str) -> float:
        """The height that is left between the heading and the footnotes, besides what is taken."""
        in_force = " ".join(map(": ".join, rules.in_force(self.game.rules, self.game)))
        footnotes = _FOOTNOTE_PADDING + sum(
            text.wrapped(paragraph, self.inner_width, _FOOTNOTE_SIZE).height
            for paragraph in (legend, in_force)
        )
        return self.height - 2 * self.margin - _HEADING_HEIGHT - taken - footnotes - _SLACK
