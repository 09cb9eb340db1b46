"""The sheet of a finished game, with its winner, awards and chart. In millimetres."""

from dataclasses import dataclass
from functools import cached_property

from scorekeeper.sheet import text
from scorekeeper.sheet.font import ems
from scorekeeper.sheet.layout import Layout
from scorekeeper.sheet.text import TextBlock
from scorekeeper.words import paper
from scorekeeper.words.awards import in_words

_CARDS_COLUMN = 13
_ROOMY_COLUMN = 19
_HAND_EMS = 3.3  # A ring, or such as "2→1", and a space.
_PADDING_EMS = 0.6
_EXTRAS_SCALE = 0.65  # Extras are in smaller type.

_COMFORTABLE_ROW = 6  # A row that is less tall means small print.
_HEADER_PADDING = 3
_NAMES_PADDING = 3.5
_TOTALS_HEIGHT = 15
_AWARDS_HEIGHT = 18.5
_AWARD_PADDING = 9
_CHART_LABEL = 3.5
_LEAST_CHART = 36
_TALLEST_CHART = 80
_CHARTS_SHARE = 0.4
_CHART_PADDING = 3


@dataclass(frozen=True, kw_only=True)
class CompletedLayout(Layout):
    least_column = 15.5
    least_row = 4.8
    tallest_row = 10

    @property
    def title(self) -> str:
        return paper.headline(self.game)

    @property
    def legend(self) -> str:
        return paper.completed_legend(self.sheet.marks, has_tricks=not self.game.lacks_tricks)

    @property
    def is_roomy(self) -> bool:
        return self.row >= _COMFORTABLE_ROW and self.column >= _ROOMY_COLUMN

    @cached_property
    def occasion(self) -> TextBlock:
        return text.fitted(paper.occasion(self.game), self.inner_width, height=7, largest=3.8)

    @cached_property
    def winning_margin(self) -> TextBlock:
        return text.fitted(paper.winning_margin(self.game), self.inner_width, height=7, largest=4.6)

    @cached_property
    def awards(self) -> list[dict[str, str]]:
        return in_words(self.game)

    def award_size(self, winners: str) -> float:
        room = self.inner_width / 3 - _AWARD_PADDING
        return text.fitted(winners, room, height=5.3, largest=4.2).size

    @property
    def column(self) -> float:
        return (self.table_width - _CARDS_COLUMN) / len(self.game.players)

    @property
    def figure_size(self) -> float:
        """As large as the row's height and the column's width allow."""
        return min(4.2, self.row * 0.56, self.column / self._column_ems)

    @property
    def cell_padding(self) -> float:
        """The padding on each side of a hand and its total."""
        return (self.column - (self._column_ems - _PADDING_EMS) * self.figure_size) / 2

    @property
    def extras_ems(self) -> float:
        """The width of the widest extras and a space before them, in ems of their smaller font."""
        return ems(f" {self.sheet.widest_extras}") if self.sheet.widest_extras else 0

    @property
    def final_total_size(self) -> float:
        return min(6.4, (self.column - 2) / ems(self.sheet.widest_total))

    @property
    def chart_height(self) -> float:
        """The chart gets a share of the room that comfortable rows leave over."""
        least = max(_LEAST_CHART, _CHART_LABEL * len(self.game.players))
        left_over = self._room_for_rows_and_chart - least - _COMFORTABLE_ROW * self.rows_per_part
        return min(least + max(left_over, 0) * _CHARTS_SHARE, _TALLEST_CHART)

    @property
    def room_per_row(self) -> float:
        return (self._room_for_rows_and_chart - self.chart_height) / self.rows_per_part

    @cached_property
    def _room_for_rows_and_chart(self) -> float:
        header = self.occasion.height + self.winning_margin.height + _HEADER_PADDING
        table = self.names_height + _NAMES_PADDING + _TOTALS_HEIGHT
        below = (_AWARDS_HEIGHT if self.awards else 0) + _CHART_PADDING
        return self._room_left(header + table + below, self.legend)

    @property
    def _column_ems(self) -> float:
        return (
            _HAND_EMS
            + ems(self.sheet.widest_total)
            + self.extras_ems * _EXTRAS_SCALE
            + _PADDING_EMS
        )
