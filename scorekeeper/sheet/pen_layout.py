"""A sheet to write on, blank or half played. In millimetres.

Where there is too little room, what is needed least goes: the trump's column, the spare round and
the places, and the line between a bid and its tricks.
"""

from dataclasses import dataclass
from functools import cached_property

from scorekeeper.game.actions.dealing import spare_round
from scorekeeper.sheet.font import ems
from scorekeeper.sheet.layout import Layout
from scorekeeper.words import paper

_CARDS_COLUMN = 10
_TRUMP_COLUMN = 10
_SUM_COLUMN = 10
_ROOMY_COLUMN = 20  # A box of 7 for the bid, and one of 13 for the total.
_BID_SHARE = 0.35
_WIDEST_BID_BOX = 16
_RING_EMS = 1.65

_BLANKS_HEIGHT = 11  # The lines for the date, the place and the winner.
_NAME_BOX = 12
_SEAT_NOTE_HEIGHT = 4.5  # For "Deals first", in the name box.
_CAPTIONS_HEIGHT = 6
_FOOT_ROW = 9  # For the totals, or the places.
_LEAST_SPLIT_ROW = 9  # The least row height with room for the tricks under the bid.


@dataclass(frozen=True, kw_only=True)
class PenLayout(Layout):
    least_column = 18.5
    least_row = 8
    tallest_row = 15

    @property
    def title(self) -> str:
        return self.game.title or "Opp og Ned Elva"

    @property
    def legend(self) -> str:
        return paper.pen_legend(self.sheet.marks, self.has_line_for_tricks, self.has_spare_rows)

    @property
    def is_roomy(self) -> bool:
        return self.has_trump_column and self.has_spare_rows

    @property
    def has_trump_column(self) -> bool:
        return self._column_beside(_TRUMP_COLUMN) >= _ROOMY_COLUMN

    @property
    def has_spare_rows(self) -> bool:
        """Whether two more rows fit: an extra round, such as a tie-break, and the places."""
        return self._room_with_spare_rows >= self.least_row

    @property
    def spare_dealer(self) -> int:
        return spare_round(self.game).dealer

    @property
    def has_line_for_tricks(self) -> bool:
        return self.row >= _LEAST_SPLIT_ROW

    @property
    def column(self) -> float:
        return self._column_beside(_TRUMP_COLUMN if self.has_trump_column else 0)

    @property
    def bid_box(self) -> float:
        return min(self.column * _BID_SHARE, _WIDEST_BID_BOX)

    @property
    def total_box(self) -> float:
        return self.column - self.bid_box

    @property
    def name_box(self) -> float:
        return max(_NAME_BOX, _SEAT_NOTE_HEIGHT + self.names_height)

    @property
    def room_per_row(self) -> float:
        if self.has_spare_rows:
            return self._room_with_spare_rows
        return self._room_for_rows / self.rows_per_part

    @property
    def figure_size(self) -> float:
        """The font size of the totals that are already filled in."""
        return min(4.2, (self.total_box - 1) / ems(self.sheet.widest_total))

    @property
    def mark_size(self) -> float:
        """The font size of the filled-in bids. It leaves room for tricks that go beside them."""
        width = _RING_EMS if self.has_line_for_tricks else ems("00→0")
        return min(3.2, (self.bid_box - 1.5) / width)

    @property
    def extras_size(self) -> float:
        return min(2.4, (self.total_box - 1) / (ems(self.sheet.widest_extras) or 1))

    def _column_beside(self, trump_column: float) -> float:
        shared = _CARDS_COLUMN + trump_column + _SUM_COLUMN
        return (self.table_width - shared) / len(self.game.players)

    @property
    def _room_with_spare_rows(self) -> float:
        last_part = len(self.game.rounds) - self.rows_per_part * (self.parts - 1)
        rows = max(self.rows_per_part, last_part + 1)
        return (self._room_for_rows - _FOOT_ROW) / rows

    @cached_property
    def _room_for_rows(self) -> float:
        taken = _BLANKS_HEIGHT + self.name_box + _CAPTIONS_HEIGHT + _FOOT_ROW
        longest = paper.pen_legend(self.sheet.marks, tricks_go_under=False, has_spare_round=True)
        return self._room_left(taken, longest)
