"""How a game's sheet is fitted on a page.

All lengths are in millimetres, font sizes too. An em is a width equal to the font size.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property

from scorekeeper.game import Game
from scorekeeper.rendering import sheet
from scorekeeper.rendering.text import ems
from scorekeeper.words import _, play, rules

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
_LETTER_REGIONS = {"US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "PA", "PR", "SV", "VE"}

MARGIN = 10
GUTTER = 6  # Between two tables that stand side by side.
_RIVER_WIDTH = 46  # The drawing of the rounds, beside the heading.

# The heights of rows.
PEN_ROW = 8  # The least that can be written in by hand.
_PRINTED_ROW = 4.8  # The least that can be read.
_COMFORTABLE_ROW = 6  # A lower row means small print.
_TALLEST_PEN_ROW = 14
_TALLEST_PRINTED_ROW = 11

# The heights of what else is on the page.
_HEADER = 19
_NAME_BOX = 11  # To write a name in.
_TOTALS = 14
_FOOTER_LINE = 3.7
_TALLEST_CHART = 75
_SLACK = 2

# The widths of a player's column.
_ROOMY_COLUMN = 23  # It has room for three boxes to write in.
_NARROW_COLUMN = 15.5  # It has room for two.
_NAME_PADDING = 1.5

_NORMAL_FONT = 4.2


def usual_paper(tags: Iterable[str]) -> str:
    """The paper of the first language's region: `en,en-US` gives Letter, and `nb,en-US` A4."""
    return "letter" if _region(tags) in _LETTER_REGIONS else "a4"


def _region(tags: Iterable[str]) -> str | None:
    first_language = None
    for tag in tags:
        language, *subtags = tag.replace("_", "-").upper().split("-")
        if first_language is None:
            first_language = language
        regions = [subtag for subtag in subtags if len(subtag) == 2]
        if language == first_language and regions:
            return regions[0]
    return None


@dataclass(frozen=True, kw_only=True)
class Layout:
    game: Game
    width: float
    height: float
    parts: int  # The number of tables. Few players with many rounds get two, side by side.
    boxes: int  # To write in, for each hand: 3 (bid, tricks, total), 2, or 0 in a finished game.

    margin = MARGIN

    @property
    def is_turned(self) -> bool:
        """Whether the page is in landscape."""
        return self.width > self.height

    @property
    def heading(self) -> str:
        if self.game.finished:
            return play.result(self.game)
        return self.game.title or "Opp og Ned Elva"

    # Widths

    @property
    def inner_width(self) -> float:
        return self.width - 2 * MARGIN

    @property
    def table_width(self) -> float:
        return (self.inner_width - GUTTER * (self.parts - 1)) / self.parts

    @property
    def first_column(self) -> float:
        """The round's heading. A sheet to write on has a box for the trump there as well."""
        return 23 if self.boxes else 16

    @property
    def column(self) -> float:
        """One player's column."""
        return (self.table_width - self.first_column) / len(self.game.players)

    @property
    def count_box(self) -> float:
        """A box to write a bid or tricks in. The box for the total gets the rest of the column."""
        share_of_column = 0.31 if self.boxes == 3 else 0.45
        return self.column * share_of_column

    # Font sizes

    @property
    def heading_size(self) -> float:
        """As large as fits on one line. A long heading is smaller, and takes up to three."""
        heading_ems = 1.1 * ems(self.heading)  # Its font has serifs, and is wider.
        for_one_line = (self.inner_width - _RIVER_WIDTH) / heading_ems
        if for_one_line >= _NORMAL_FONT:
            return min(8, for_one_line)
        for_two_lines = min(_NORMAL_FONT, for_one_line * 1.6)
        for_three_lines = min(2.2, for_one_line * 3)
        return max(for_two_lines, for_three_lines)

    @property
    def name_size(self) -> float:
        """Names stay on one line if that can be read, or else break between words if that can."""
        room = self.column - _NAME_PADDING
        word_ems = [ems(word) for name in self.game.names for word in name.split()]
        for_whole_names = min(_NORMAL_FONT, room / self._widest_name_ems)
        for_whole_words = min(2.4, room / max(word_ems, default=1))
        smallest_legible = 2
        return max(smallest_legible, for_whole_words, for_whole_names)

    @property
    def caption_size(self) -> float:
        """The widest caption fits over the narrowest box, with a space to the next one."""
        caption_ems = max(ems(_("bid") + " "), ems(_("took") + " "))
        return min(3.4, self.count_box / caption_ems)

    @property
    def figure_size(self) -> float:
        """As large as the row's height and the column's width allow."""
        return min(_NORMAL_FONT, self.row * 0.56, self.column / self._column_ems)

    @property
    def total_size(self) -> float:
        """For the final totals, at the foot of the columns."""
        digits = max(len(str(standing.total)) for standing in self.game.standings())
        total_ems = 0.7 * digits
        padding = 2
        return min(6, (self.column - padding) / total_ems)

    @property
    def _widest_name_ems(self) -> float:
        return max(ems(name) for name in self.game.names)

    @property
    def _column_ems(self) -> float:
        """What a column needs, to hold a hand and the widest running total side by side."""
        every_total = [total for totals in self.game.running_totals() for total in totals.values()]
        digits = max(len(str(total)) for total in every_total)
        total_ems = 0.68 * max(3, digits)
        if self.boxes:
            # The total has only its own box, so the column needs more in proportion.
            padded_total_ems = total_ems + 0.3
            total_box = self.column - self.count_box * (self.boxes - 1)
            return padded_total_ems * self.column / total_box
        hand_ems = 3.2  # Such as "2→1".
        extras_ems = 0.36 * self._extras_letters
        return total_ems + hand_ems + extras_ems

    @cached_property
    def _extras_letters(self) -> int:
        """The room for a bonus, a fine or a streak: at least that of "(+10)", if there is any."""
        rows = sheet.lay_out(self.game).rows
        texts = [cell.extras for row in rows for cell in row.cells if cell.extras]
        return max(map(len, ["(+10)", *texts])) if texts else 0

    # Heights

    @property
    def rows_per_part(self) -> int:
        return math.ceil(len(self.game.rounds) / self.parts)

    @property
    def least_row(self) -> float:
        return PEN_ROW if self.boxes else _PRINTED_ROW

    @property
    def fits(self) -> bool:
        """Whether the sheet takes only one page."""
        return self._room_per_row >= self.least_row

    @property
    def row(self) -> float:
        if not self.fits:
            return self.least_row + 1.2  # It takes several pages anyway, so it need not be cramped.
        tallest = _TALLEST_PEN_ROW if self.boxes else _TALLEST_PRINTED_ROW
        return min(self._room_per_row, tallest)

    @property
    def chart_height(self) -> float:
        """The chart gets the room that the rows of a short game leave over."""
        height = self._least_chart_height
        if self.fits:
            height += (self._room_per_row - self.row) * self.rows_per_part
        return min(height, _TALLEST_CHART)

    @property
    def _least_chart_height(self) -> float:
        if not self.game.finished:
            return 0
        axis_height, label_height = 4.5, 3.5
        return max(34, axis_height + label_height * len(self.game.players))

    @property
    def _names_height(self) -> float:
        """The table's head: the names, and the captions over any boxes."""
        widest_name = self._widest_name_ems * self.name_size
        # A name that fills its line exactly must not get a second one by a rounding error.
        lines = math.ceil(widest_name / (self.column - _NAME_PADDING) - 0.01)
        if lines > 1:
            lines += 1  # Breaking between words leaves some of each line unused.
        if any(player.start for player in self.game.players):
            lines += 1  # A starting total stands under the name.
        line_spacing = 1.15
        text_height = max(lines * self.name_size * line_spacing, 5)
        if not all(self.game.names):
            text_height = max(text_height, _NAME_BOX)
        below_names = 6 if self.boxes else 2
        return text_height + below_names

    @property
    def _footer_height(self) -> float:
        """The legend, and the rules in force."""
        letter_width = 1.5
        lines = 3  # For the legend and the space around it.
        for sentences in rules.in_force(self.game.rules, self.game):
            lines += math.ceil(len(" ".join(sentences)) * letter_width / self.inner_width)
        return lines * _FOOTER_LINE

    @property
    def _room_per_row(self) -> float:
        taken = (
            _HEADER
            + self._names_height
            + _TOTALS
            + self._least_chart_height
            + self._footer_height
            + _SLACK
        )
        return (self.height - 2 * MARGIN - taken) / self.rows_per_part


def lay_out(game: Game, paper: str) -> Layout:
    """The first layout that takes one page, without small print if possible. Or else the first."""
    candidates = _candidates(game, paper)
    on_one_page = [layout for layout in candidates if layout.fits]
    for layout in on_one_page:
        if layout.row >= _COMFORTABLE_ROW:
            return layout
    return on_one_page[0] if on_one_page else candidates[0]


def _candidates(game: Game, paper: str) -> list[Layout]:
    """The layouts whose columns are wide enough, with the most preferred first."""
    short_side, long_side = PAPERS[paper]

    def portrait(parts: int, boxes: int) -> Layout:
        return Layout(game=game, width=short_side, height=long_side, parts=parts, boxes=boxes)

    def landscape(parts: int, boxes: int) -> Layout:
        return Layout(game=game, width=long_side, height=short_side, parts=parts, boxes=boxes)

    roomy_boxes = 0 if game.finished else 3
    narrow_boxes = 0 if game.finished else 2
    roomy = [
        portrait(parts=1, boxes=roomy_boxes),
        landscape(parts=1, boxes=roomy_boxes),
        portrait(parts=2, boxes=roomy_boxes),
        landscape(parts=2, boxes=roomy_boxes),
    ]
    last_resort = landscape(parts=1, boxes=narrow_boxes)
    narrow = [portrait(parts=1, boxes=narrow_boxes), last_resort]

    candidates = [layout for layout in roomy if layout.column >= _ROOMY_COLUMN]
    candidates += [layout for layout in narrow if layout.column >= _NARROW_COLUMN]
    return candidates or [last_resort]
