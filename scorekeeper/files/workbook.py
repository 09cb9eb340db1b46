"""Games as xlsx: a tab for each, laid out like the sheet, with formulas that keep the score."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from scorekeeper.files.grid import MOST_CELLS
from scorekeeper.game import Game, Player, Round
from scorekeeper.rules import limits
from scorekeeper.rules.scoring import Formula, Scoring
from scorekeeper.words import _, rules

_NAMES, _WORDS = 5, 6  # Rows, from 0.
_CARDS, _SHARED = 1, 4  # A column, and how many there are before the players'.
_CELL, _TAB = 60, 3000  # Bytes of XML, at the most, besides a cell's formula.
_STYLES = {
    "title": {"bold": True, "font_size": 16},
    "label": {"bold": True},
    "date": {"num_format": "yyyy-mm-dd", "align": "left"},
    "heading": {"bold": True, "align": "center", "bottom": 1},
    "name": {"bold": True, "align": "center", "left": 1},
    "plain": {"align": "center"},
    "bid": {"align": "center", "left": 1},
    "deals": {"align": "center", "left": 1, "bg_color": "#E9E9E9"},
    "total": {"align": "center", "bold": True},
    "foot": {"align": "center", "bold": True, "top": 1},
}


def write(games: Iterable[Game]) -> bytes:
    from xlsxwriter import Workbook

    data = io.BytesIO()
    with Workbook(data, {"in_memory": True}) as book:
        styles = {name: book.add_format(style) for name, style in _STYLES.items()}
        for number, game in enumerate(games, 1):
            label = re.sub(r"[\[\]:*?/\\']", " ", game.title or str(game.date or _("Game")))
            _Tab(book.add_worksheet(f"{label[:24].strip()} {number}".strip()), styles, game).fill()
    return data.getvalue()


def write_table(title: str, rows: Sequence[Sequence[object]]) -> bytes:
    """With headings in its first row."""
    from xlsxwriter import Workbook

    data = io.BytesIO()
    with Workbook(data, {"in_memory": True}) as book:
        sheet, bold = book.add_worksheet(), book.add_format(_STYLES["label"])
        sheet.write_string(0, 0, title, book.add_format(_STYLES["title"]))
        for number, cells in enumerate(rows):
            for column, cell in enumerate(cells):
                _put(sheet, number + 2, column, cell, None if number else bold)
        sheet.set_column(0, len(rows[0]), 16)
    return data.getvalue()


def parts(games: Iterable[Game]) -> Iterator[list[Game]]:
    """As few workbooks' worth as can be loaded again."""
    part: list[Game] = []
    cells = size = 0
    for game in games:
        rows, players = len(game.rounds) + _WORDS + 3, len(game.players)
        own_cells = rows * (_SHARED + 1 + 5 * players)
        formulas = len(_scoring(game.rules.scoring, "AAA111", "AAA111", "B111")) + 100
        own_size = _TAB + own_cells * _CELL + len(game.rounds) * players * formulas
        cells, size = cells + own_cells, size + own_size
        if (
            cells > MOST_CELLS
            or size > limits.LARGEST_COLLECTION
            or len(part) == limits.GAMES_IN_A_FILE
        ):
            yield part
            part, cells, size = [], own_cells, own_size
        part.append(game)
    yield part


class _Tab:
    def __init__(self, sheet: Any, styles: dict[str, Any], game: Game) -> None:
        self.sheet, self.styles, self.game = sheet, styles, game
        self.totals = game.running_totals()
        self.words = [_("bid"), _("took"), _("points"), _("total")]
        if any(round.adjustments for round in game.rounds):
            self.words.append(_("adjust"))
        self.first = _WORDS + 1 + any(player.start for player in game.players)
        self.foot = self.first + len(game.rounds)

    def fill(self) -> None:
        game, last = self.game, _SHARED + len(self.words) * len(self.game.players)
        self.put(0, 0, "Opp og Ned Elva", "title")
        facts = [(_("Title"), game.title), (_("Date"), game.date), (_("Group"), game.group)]
        for row, (label, fact) in enumerate(facts if game.group else facts[:2], 1):
            self.put(row, 0, label, "label")
            self.put(row, 1, fact, "date")
        for column, word in enumerate([_("Round"), _("Cards"), _("Trump"), _("Dealer")]):
            self.put(_WORDS, column, word, "heading")
        for row, round in enumerate(game.rounds, self.first):
            trump = round.trump and rules.trump_name(round.trump)
            dealer = game.player(round.dealer).name
            for column, it in enumerate([row - self.first + 1, round.cards or None, trump, dealer]):
                self.put(row, column, it)
            if round.slipped or round.written:
                self.put(_WORDS, last, _("As written"), "heading")
                self.put(row, last, "x")
        for column in range(last):
            self.put(self.foot, column, None if column else _("Total"), "foot")
        for seat, player in enumerate(game.players):
            self.fill_player(player, seat + 1, _SHARED + seat * len(self.words))
        self.sheet.set_column(0, _SHARED - 1, 14)
        self.sheet.set_column(_SHARED, last - 1, 7)
        self.sheet.freeze_panes(_WORDS + 1, _CARDS + 1)
        self.sheet.set_landscape()
        self.sheet.fit_to_pages(1, 0)

    def fill_player(self, player: Player, seat: int, left: int) -> None:
        self.sheet.merge_range(_NAMES, left, _NAMES, left + len(self.words) - 1, "")
        self.put(_NAMES, left, player.name or _("Player %(seat)s", seat=seat), "name")
        for column, word in enumerate(self.words, left):
            self.put(_WORDS, column, word, "heading")
        if player.start:
            self.put(_WORDS + 1, 0, "Start")
            self.put(_WORDS + 1, left + 2, player.start)
        for row, round in enumerate(self.game.rounds, self.first):
            self.fill_hand(round, player.id, row, left)
        points = f"{_cell(_WORDS + 1, left + 2)}:{_cell(self.foot - 1, left + 2)}"
        self.formula(self.foot, left + 3, f"SUM({points})", self.totals[-1][player.id], "foot")

    def fill_hand(self, round: Round, id: int, row: int, left: int) -> None:
        hand, adjustment = round.hands.get(id), round.adjustments.get(id)
        bid, tricks, points, _total, adjust = (_cell(row, left + step) for step in range(5))
        self.put(row, left, hand.bid if hand else "–", "deals" if id == round.dealer else "bid")
        self.put(row, left + 1, hand.tricks if hand else "–")
        counts = round.scored and (hand or adjustment)
        amount = self.game.points(round, id) if counts else ""
        if adjustment:
            self.put(row, left + 4, adjustment)
        if counts and (round.written or not hand):
            self.put(row, left + 2, amount)
        else:
            by_rule = _scoring(self.game.rules.scoring, bid, tricks, _cell(row, _CARDS))
            by_rule += f"+{adjust}" * (len(self.words) > 4)
            self.formula(row, left + 2, f'IF(COUNT({bid}:{tricks})<2,"",{by_rule})', amount)
        total = self.totals[row - self.first + 1][id] if counts else ""
        so_far = f'IF({points}="","",SUM({_cell(_WORDS, left + 2)}:{points}))'
        self.formula(row, left + 3, so_far, total, "total")

    def put(self, row: int, column: int, value: object, style: str = "plain") -> None:
        _put(self.sheet, row, column, value, self.styles[style])

    def formula(
        self, row: int, column: int, text: str, value: object, style: str = "plain"
    ) -> None:
        """With its value, for the programs that do not compute."""
        self.sheet.write_formula(row, column, f"={text}", self.styles[style], value)


def _put(sheet: Any, row: int, column: int, value: object, style: Any) -> None:
    """Text goes in by `write_string`, so that none of it runs as a formula."""
    write = sheet.write_string if value and isinstance(value, str) else sheet.write
    write(row, column, value, style)


def _cell(row: int, column: int) -> str:
    from xlsxwriter.utility import xl_rowcol_to_cell

    return str(xl_rowcol_to_cell(row, column))


def _scoring(scoring: Scoring, bid: str, tricks: str, cards: str) -> str:
    def case(test: str, formula: Formula | None, otherwise: str) -> str:
        return (
            f"IF({test},{_formula(formula, bid, tricks, cards)},{otherwise})"
            if formula
            else otherwise
        )

    made = case(f"{bid}=0", scoring.made_zero, _formula(scoring.made, bid, tricks, cards))
    missed = case(f"{tricks}>{bid}", scoring.over, _formula(scoring.missed, bid, tricks, cards))
    return f"IF({bid}={tricks},{made},{case(f'{bid}=0', scoring.missed_zero, missed)})"


def _formula(formula: Formula, bid: str, tricks: str, cards: str) -> str:
    off = f"ABS({bid}-{tricks})"
    factors = {
        "base": "",
        "per_trick": f"*{tricks}",
        "per_trick_squared": f"*{tricks}^2",
        "per_bid": f"*{bid}",
        "per_off": f"*{off}",
        "per_off_squared": f"*{off}^2",
        "per_card": f"*{cards}",
    }
    terms = [f"{n}{factor}" for term, factor in factors.items() if (n := getattr(formula, term))]
    for place, listed in (off, (0, *formula.by_off)), (bid, formula.by_bid):
        if any(listed):
            terms.append(f"CHOOSE(MIN({place}+1,{len(listed)}),{','.join(map(str, listed))})")
    return "+".join(terms) or "0"
