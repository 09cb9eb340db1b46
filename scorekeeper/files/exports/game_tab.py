"""One game as a tab of a workbook, laid out like the sheet, with formulas that keep the score.

Rows and columns are counted from 0, as XlsxWriter does.
"""

from typing import Any

from scorekeeper.files import gamefile
from scorekeeper.files.exports import formulas, points_rules
from scorekeeper.files.exports.formulas import HandCells
from scorekeeper.files.exports.points_rules import RuleCells, RuleColumn
from scorekeeper.game.actions.dealing import spare_round
from scorekeeper.game.model import Game, Player
from scorekeeper.words import N_, _, gettext, rules

HEADING = "Opp og Ned Elva"  # In the tab's first cell.
SITS_OUT = "–"  # In place of a bid and its tricks.

_SUM_OF_BIDS = N_("Sum of bids")
DERIVED_HEADINGS = [
    _SUM_OF_BIDS,
    *(column.heading for column in points_rules.COLUMNS),
]
"""The headings of the columns that loading ignores, since they follow from the others."""

_ID_ROW = 4
_NAMES_ROW = 5
_HEADINGS_ROW = 6
_START_ROW = 7  # This row is there only if somebody has a starting total.

_ROUND_COLUMN = 0
_CARDS_COLUMN = 1
_SHARED_COLUMNS = 4  # Round, cards, trump and dealer. The players' columns come after them.

# A player's columns, counted from their first. The last is there only if the game needs it.
_BID, _TRICKS, _POINTS, _TOTAL, _ADJUSTMENT = range(5)
_MOST_PLAYER_COLUMNS = 5  # The columns of any points rules come after these.

STYLES = {
    "title": {"bold": True, "font_size": 16},
    "label": {"bold": True},
    "small": {"font_size": 8, "font_color": "#767676"},
    "date": {"num_format": "yyyy-mm-dd", "align": "left"},
    "heading": {"bold": True, "align": "center", "bottom": 1},
    "name": {"bold": True, "align": "center", "left": 1},
    "plain": {"align": "center"},
    "bid": {"align": "center", "left": 1},
    "deals": {"align": "center", "left": 1, "bg_color": "#E9E9E9"},
    "total": {"align": "center", "bold": True},
    "signed": {"align": "center", "num_format": "+0;-0;;"},  # A 0 is not shown.
    "foot": {"align": "center", "bold": True, "top": 1},
}


def most_cells(game: Game) -> int:
    """How many cells the game's tab can have, the empty ones included."""
    rows = _START_ROW + 1 + len(game.rounds) + 3  # The spare round, the totals and the places.
    per_player = _MOST_PLAYER_COLUMNS + len(points_rules.columns(game.rules))
    columns = _SHARED_COLUMNS + per_player * len(game.players) + 2  # The bids' sum, "As written".
    return rows * columns


def write_cell(sheet: Any, row: int, column: int, value: object, style: Any) -> None:
    """Text is written with `write_string`, so that none of it is run as a formula."""
    if value and isinstance(value, str):
        sheet.write_string(row, column, value, style)
    else:
        sheet.write(row, column, value, style)


class GameTab:
    def __init__(self, sheet: Any, styles: dict[str, Any], game: Game) -> None:
        """`sheet` is an XlsxWriter worksheet, and `styles` are its workbook's formats by name."""
        self.sheet = sheet
        self.styles = styles
        self.game = game
        self.rounds = game.rounds if game.finished else (*game.rounds, spare_round(game))
        self.points = game.points()
        self.running_totals = game.running_totals()

        self.has_adjustments = any(round.adjustments for round in game.rounds)
        self.player_headings = [_("bid"), _("took"), _("points"), _("total")]
        if self.has_adjustments:
            self.player_headings.append(_("adjust"))
        self.rule_columns: dict[int, RuleColumn] = {}  # By offset from a player's first column.
        for column in points_rules.columns(game.rules):
            self.rule_columns[len(self.player_headings)] = column
            self.player_headings.append(gettext(column.heading))
        self.rule_values = {column: column.values(game) for column in self.rule_columns.values()}
        self.bids_column = _SHARED_COLUMNS + len(self.player_headings) * len(game.players)
        self.as_written_column = self.bids_column + 1
        self.first_columns = range(_SHARED_COLUMNS, self.bids_column, len(self.player_headings))

        has_starts = any(player.start for player in game.players)
        self.first_round_row = _START_ROW + 1 if has_starts else _START_ROW
        self.foot_row = self.first_round_row + len(self.rounds)

    def fill(self) -> None:
        self._write_facts()
        self._write_id_and_rules()
        self._write_rounds()
        self._write_sums_of_bids()
        self._write_foot()
        if not self.game.played or all(standing.placed for standing in self.game.standings()):
            self._write_places()  # The formula would rank a guest who has had no hand.
        for seat, player in enumerate(self.game.players):
            first_column = self.first_columns[seat]
            name = player.name or _("Player %(seat)s", seat=seat + 1)
            self._write_player_headings(name, first_column)
            self._write_player_scores(player, first_column)
            for offset in self.rule_columns:
                self._write_rule_column(player.id, first_column, offset)
        self._set_up_page()

    def _write_facts(self) -> None:
        self._write(0, 0, HEADING, "title")
        facts = [(_("Title"), self.game.title), (_("Date"), self.game.date)]
        if self.game.group:
            facts.append((_("Group"), self.game.group))
        for row, (label, value) in enumerate(facts, 1):
            self._write(row, 0, label, "label")
            self._write(row, 1, value, "date")

    def _write_id_and_rules(self) -> None:
        """Write what loading the tab needs. The labels are the same in every language."""
        texts = ["Elva id", self.game.id] if self.game.id else []
        texts += ["Elva rules", gamefile.write_rules(self.game.rules)]
        for column, text in enumerate(texts):
            self._write(_ID_ROW, column, text, "small")

    def _write_rounds(self) -> None:
        """The columns that the players share."""
        for column, heading in enumerate([_("Round"), _("Cards"), _("Trump"), _("Dealer")]):
            self._write(_HEADINGS_ROW, column, heading, "heading")
        if not self.game.finished:
            self._write(self._row_of(len(self.rounds)), 0, _("Extra"))
        for round_number, round in enumerate(self.game.rounds, 1):
            row = self._row_of(round_number)
            trump = rules.trump_name(round.trump) if round.trump else None
            dealer = self.game.player(round.dealer).name
            for column, value in enumerate([round_number, round.cards or None, trump, dealer]):
                self._write(row, column, value)
            if round.slipped or round.written:
                self._write(_HEADINGS_ROW, self.as_written_column, _("As written"), "heading")
                self._write(row, self.as_written_column, "x")

    def _write_sums_of_bids(self) -> None:
        self._write(_HEADINGS_ROW, self.bids_column, gettext(_SUM_OF_BIDS), "heading")
        for round_number, round in enumerate(self.rounds, 1):
            row = self._row_of(round_number)
            bids = ",".join(_address(row, first + _BID) for first in self.first_columns)
            formula = f'IF(COUNT({bids})=0,"",SUM({bids}))'
            total = sum(round.bids.values()) if round.bids else ""
            self._write_formula(row, self.bids_column, formula, total, "bid")

    def _write_foot(self) -> None:
        """The empty cells are written too, so that the line over the totals is unbroken."""
        self._write(self.foot_row, 0, _("Total"), "foot")
        for column in range(1, self.as_written_column):
            self._write(self.foot_row, column, None, "foot")

    def _write_places(self) -> None:
        """A place shows once there are points."""
        self._write(self.foot_row + 1, 0, _("Place"), "total")
        totals = [_address(self.foot_row, first + _TOTAL) for first in self.first_columns]
        for seat, standing in enumerate(self.game.standings()):
            column = self.first_columns[seat] + _TOTAL
            above = f"{_address(_HEADINGS_ROW, column)}:{_address(self.foot_row - 1, column)}"
            formula = f'IF(COUNT({above})=0,"",RANK({totals[seat]},{totals[0]}:{totals[-1]}))'
            place = standing.place if standing.placed else ""
            self._write_formula(self.foot_row + 1, column, formula, place)

    def _write_player_headings(self, name: str, first_column: int) -> None:
        last_column = first_column + len(self.player_headings) - 1
        self.sheet.merge_range(_NAMES_ROW, first_column, _NAMES_ROW, last_column, "")
        self._write(_NAMES_ROW, first_column, name, "name")
        for column, heading in enumerate(self.player_headings, first_column):
            self._write(_HEADINGS_ROW, column, heading, "heading")

    def _write_player_scores(self, player: Player, first_column: int) -> None:
        points_column = first_column + _POINTS
        if player.start:
            self._write(_START_ROW, 0, "Start")
            self._write(_START_ROW, points_column, player.start)
        for round_number in range(1, len(self.rounds) + 1):
            self._write_entries(round_number, player.id, first_column)
            self._write_score(round_number, player.id, first_column)

        top = _address(_START_ROW, points_column)
        bottom = _address(self.foot_row - 1, points_column)
        total = self.running_totals[-1][player.id]
        total_column = first_column + _TOTAL
        self._write_formula(self.foot_row, total_column, f"SUM({top}:{bottom})", total, "foot")

    def _write_entries(self, round_number: int, player_id: int, first_column: int) -> None:
        """What is typed in for a hand: the bid, the tricks, and any bonus or fine."""
        round = self.rounds[round_number - 1]
        row = self._row_of(round_number)
        hand = round.hands.get(player_id)
        bid_style = "deals" if player_id == round.dealer else "bid"
        self._write(row, first_column + _BID, hand.bid if hand else SITS_OUT, bid_style)
        self._write(row, first_column + _TRICKS, hand.tricks if hand else SITS_OUT)
        if adjustment := round.adjustments.get(player_id):
            self._write(row, first_column + _ADJUSTMENT, adjustment)

    def _write_score(self, round_number: int, player_id: int, first_column: int) -> None:
        """What follows from a hand: its points, and the running total."""
        round = self.rounds[round_number - 1]
        row = self._row_of(round_number)
        has_hand = player_id in round.hands
        has_points = round.scored and (has_hand or bool(round.adjustments.get(player_id)))
        points = self.points[round_number][player_id] if has_points else ""
        total = self.running_totals[round_number][player_id] if has_points else ""

        points_column = first_column + _POINTS
        if has_points and (round.written or not has_hand):
            self._write(row, points_column, points)  # There are no tricks to compute them from.
        else:
            formula = self._points_formula(round_number, first_column)
            self._write_formula(row, points_column, formula, points)

        top = _address(_HEADINGS_ROW, points_column)
        points_cell = _address(row, points_column)
        sum_so_far = f'IF({points_cell}="","",SUM({top}:{points_cell}))'
        self._write_formula(row, first_column + _TOTAL, sum_so_far, total, "total")

    def _write_rule_column(self, player_id: int, first_column: int, offset: int) -> None:
        rule_column = self.rule_columns[offset]
        column = first_column + offset
        values = self.rule_values[rule_column]
        for round_number, round in enumerate(self.rounds, 1):
            row = self._row_of(round_number)
            has_played = round.scored and player_id in round.hands
            value = values.get((round_number, player_id), 0) if has_played else ""
            if round.written:
                self._write(row, column, value, "signed")
                continue
            cells = RuleCells(
                **vars(self._hand_cells(round_number, first_column)),
                above=f"{_address(_HEADINGS_ROW, column)}:{_address(row - 1, column)}",
                left=_address(row, column - 1),
            )
            formula = _once_played(cells, rule_column.formula(self.game.rules, cells))
            self._write_formula(row, column, formula, value, "signed")

    def _points_formula(self, round_number: int, first_column: int) -> str:
        cells = self._hand_cells(round_number, first_column)
        extras = [_ADJUSTMENT] if self.has_adjustments else []
        extras += [offset for offset, column in self.rule_columns.items() if column.has_points]
        terms = [formulas.for_points(self.game.rules.scoring, cells)]
        terms += [_address(self._row_of(round_number), first_column + offset) for offset in extras]
        return _once_played(cells, "+".join(terms))

    def _hand_cells(self, round_number: int, first_column: int) -> HandCells:
        row = self._row_of(round_number)
        is_spare = round_number > len(self.game.rounds)  # Its row has a label, and no number.
        return HandCells(
            bid=_address(row, first_column + _BID),
            tricks=_address(row, first_column + _TRICKS),
            cards=_address(row, _CARDS_COLUMN),
            round_number=str(round_number) if is_spare else _address(row, _ROUND_COLUMN),
        )

    def _set_up_page(self) -> None:
        self.sheet.set_column(0, _SHARED_COLUMNS - 1, width=14)
        self.sheet.set_column(_SHARED_COLUMNS, self.bids_column - 1, width=7)
        self.sheet.set_column(self.bids_column, self.as_written_column, width=12)
        self.sheet.freeze_panes(_HEADINGS_ROW + 1, _CARDS_COLUMN + 1)
        self.sheet.set_landscape()
        self.sheet.fit_to_pages(width=1, height=0)  # 0 is as many pages as it takes.

    def _row_of(self, round_number: int) -> int:
        return self.first_round_row + round_number - 1

    def _write(self, row: int, column: int, value: object, style: str = "plain") -> None:
        write_cell(self.sheet, row, column, value, self.styles[style])

    def _write_formula(
        self, row: int, column: int, formula: str, value: object, style: str = "plain"
    ) -> None:
        """The formula's value is stored with it, for the programs that do not compute formulas."""
        self.sheet.write_formula(row, column, f"={formula}", self.styles[style], value)


def _once_played(cells: HandCells, formula: str) -> str:
    """Wrap a formula so that it is blank until both the bid and the tricks are filled in."""
    return f'IF({cells.is_played},{formula},"")'


def _address(row: int, column: int) -> str:
    """Such as E8."""
    from xlsxwriter.utility import xl_rowcol_to_cell  # Imported late, as in `workbook`.

    return str(xl_rowcol_to_cell(row, column))
