"""Writing xlsx workbooks: games with a tab for each, or a plain table."""

import io
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from scorekeeper.files import gamefile
from scorekeeper.files.exports import formulas, game_tab, points_rules
from scorekeeper.files.exports.game_tab import STYLES, GameTab, write_cell
from scorekeeper.files.exports.points_rules import RuleCells
from scorekeeper.game.model import Game
from scorekeeper.game.rules import limits
from scorekeeper.words import _

_FORBIDDEN_IN_TAB_NAMES = re.compile(r"[\[\]:*?/\\']")
_LONGEST_TAB_LABEL = 24  # Excel allows 31 UTF-16 units, and the tab's number needs some.

# Upper bounds on the bytes of XML, to estimate what a workbook unpacks to.
_BYTES_PER_TAB = 3000  # Besides its rules.
_BYTES_PER_CELL = 60  # Besides its formula.
_BYTES_PER_FORMULA = 100  # Besides what the rules put in it.
_LONGEST_ADDRESSES = RuleCells(
    bid="AAA111",
    tricks="AAA111",
    cards="B111",
    round_number="A111",
    above="AAA7:AAA111",
    left="AAA111",
)


def write(games: Iterable[Game]) -> bytes:
    output = io.BytesIO()
    with _new_workbook(output) as book:
        styles = {name: book.add_format(style) for name, style in STYLES.items()}
        for number, game in enumerate(games, 1):
            sheet = book.add_worksheet(_tab_name(game, number))
            GameTab(sheet, styles, game).fill()
    return output.getvalue()


def write_table(
    title: str, subtitle: str, rows: Sequence[Sequence[object]], share_column: int
) -> bytes:
    """A workbook with one table under a title. The first of the rows has the headings.

    The column with that index holds shares of 1, which are shown as percentages.
    """
    headings, *body = rows
    headings_row = 2
    output = io.BytesIO()
    with _new_workbook(output) as book:
        sheet = book.add_worksheet()
        bold = book.add_format(STYLES["label"])
        percent = book.add_format({"num_format": "0%"})
        sheet.write_string(0, 0, title, book.add_format(STYLES["title"]))
        sheet.write_string(1, 0, subtitle)
        for column, heading in enumerate(headings):
            write_cell(sheet, headings_row, column, heading, bold)
        for row, values in enumerate(body, headings_row + 1):
            for column, value in enumerate(values):
                write_cell(sheet, row, column, value, percent if column == share_column else None)
        sheet.set_column(0, len(headings), width=16)
    return output.getvalue()


def parts(games: Iterable[Game]) -> Iterator[list[Game]]:
    """Divide the games among as few workbooks as possible, each small enough to be loaded again."""
    part: list[Game] = []
    part_cells = part_bytes = 0
    for game in games:
        game_cells = game_tab.most_cells(game)
        game_bytes = _most_bytes(game)
        is_full = (
            part_cells + game_cells > limits.MOST_CELLS
            or part_bytes + game_bytes > limits.LARGEST_COLLECTION
            or len(part) == limits.GAMES_IN_A_FILE
        )
        if is_full:
            yield part
            part = []
            part_cells = part_bytes = 0
        part.append(game)
        part_cells += game_cells
        part_bytes += game_bytes
    yield part


def _most_bytes(game: Game) -> int:
    hands = len(game.rounds) * len(game.players)
    cells = _LONGEST_ADDRESSES
    rule_formulas = [formulas.for_points(game.rules.scoring, cells)]
    for column in points_rules.columns(game.rules):
        rule_formulas.append(column.formula(game.rules, cells))
    formula_bytes = hands * sum(len(formula) + _BYTES_PER_FORMULA for formula in rule_formulas)
    tab_bytes = _BYTES_PER_TAB + len(gamefile.write_rules(game.rules))
    return tab_bytes + game_tab.most_cells(game) * _BYTES_PER_CELL + formula_bytes


def _new_workbook(output: io.BytesIO) -> Any:
    from xlsxwriter import Workbook  # It is imported late, since most runs write no workbook.

    return Workbook(output, {"in_memory": True})


def _tab_name(game: Game, number: int) -> str:
    """The number makes the name unique."""
    if game.title:
        label = game.title
    elif game.date:
        label = str(game.date)
    else:
        label = _("Game")
    units = _FORBIDDEN_IN_TAB_NAMES.sub(" ", label).encode("utf-16-le")
    label = units[: 2 * _LONGEST_TAB_LABEL].decode("utf-16-le", errors="ignore")
    return f"{label.strip()} {number}".strip()
