"""Whatever the layout, no number is misread or dropped unseen."""

from collections import Counter
from random import Random

from scorekeeper.files.batch import Batch
from scorekeeper.files.sheets.cells import number_in
from scorekeeper.files.sheets.reading import column_letters
from scorekeeper.words.remarks import say
from tests.files.random_sheets import random_sheet
from tests.files.saving import as_csv
from tests.games import totals
from tests.sizes import FULL_SIZE

SHEETS = 600 if FULL_SIZE else 200


def only_table(rows):
    (table,) = Batch([("", as_csv(rows))]).tables
    return table


def test_a_sheet_gives_its_totals_or_is_asked_about():
    outcomes = Counter()
    for seed in range(SHEETS):
        sheet = random_sheet(seed)
        outcome = only_table(sheet.rows).outcome
        if outcome.doubts or outcome.refusal:
            outcomes["asked"] += 1
        else:
            outcomes["read"] += 1
            assert [totals(loaded.game) for loaded in outcome.games.values()] == sheet.totals, seed
    assert outcomes["asked"] < outcomes["read"] / 10


def all_that_it_gives(outcome):
    games = [(loaded.game, list(map(say, loaded.warnings))) for loaded in outcome.games.values()]
    return games, list(map(say, outcome.notes)), outcome.refusal and say(outcome.refusal)


def is_named(row, column, notes):
    for note in notes:
        facts = note.facts
        is_in_rows = facts.get("first", 0) <= row + 1 <= facts.get("last", 0)
        is_in_cells = f"{column_letters(column)}{row + 1}" in facts.get("cells", ())
        is_in_column = column_letters(column) in facts.get("columns", [facts.get("letters")])
        if is_in_rows or is_in_cells or is_in_column or facts.get("number") == row + 1:
            return True
    return False


def with_another_number(table, rows, row, column):
    """The table with one cell changed, and read in the same way."""
    changed = [list(cells) for cells in rows]
    changed[row][column] += 17
    other = Batch([("", as_csv(changed))]).tables[0]
    other.set_columns(table.outcome.reading.columns)
    for index, role in table.outcome.reading.rows.items():
        other.set_row(index, role)
    return other


def test_every_number_is_read_or_is_named_as_left_out():
    """A number is read if another in its place gives another game, note or refusal."""
    counts = Counter()
    for seed in range(SHEETS):
        rows = random_sheet(seed).rows
        table = only_table(rows)
        if table.outcome.refusal:
            continue
        cells = [
            (row, column)
            for row, texts in table.rows.items()
            for column, text in enumerate(texts)
            if number_in(text) is not None
        ]
        unnamed = [cell for cell in cells if not is_named(*cell, table.outcome.notes)]
        counts["named"] += len(cells) - len(unnamed)
        # Every number in the odd rows is tried, and a few of the many in the others.
        odd = [cell for cell in unnamed if table.outcome.reading.rows[cell[0]] != "play"]
        for row, column in odd + Random(seed).sample(unnamed, 3):
            other = with_another_number(table, rows, row, column)
            assert all_that_it_gives(other.outcome) != all_that_it_gives(table.outcome), (
                seed,
                row,
                column,
            )
            counts["read"] += 1
    assert min(counts["named"], counts["read"]) > SHEETS
