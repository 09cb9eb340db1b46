"""Whatever the layout, no number is misread or dropped unseen."""

from collections import Counter
from random import Random

from scorekeeper.game.refusal import Refusal
from scorekeeper.loading.batch import Batch
from scorekeeper.loading.spreadsheets.cells import number_in
from scorekeeper.words.remarks import say
from tests.games import totals
from tests.loading.reading import found_in
from tests.loading.saving import as_csv
from tests.loading.spreadsheets.random_sheets import random_sheet
from tests.sizes import FULL_SIZE

SHEETS = 10_000 if FULL_SIZE else 300
HARD_SEEDS = {4295, 5648, 5742, 6767, 7115, 7560, 7605, 8232}  # Chance makes a pattern in them.


def only_table(rows):
    (table,) = Batch([("", as_csv(rows))]).tables
    return table


def test_a_sheet_gives_its_totals_or_is_asked_about():
    outcomes = Counter()
    for seed in sorted(HARD_SEEDS.union(range(SHEETS))):
        sheet = random_sheet(seed)
        try:
            games = found_in(as_csv(sheet.rows)).without_slips().games
        except Refusal:
            outcomes["asked about a flaw" if sheet.has_flaw else "asked needlessly"] += 1
        else:
            outcomes["read"] += 1
            assert [totals(loaded.game) for loaded in games] == sheet.totals, seed
    print(outcomes)
    assert outcomes["asked needlessly"] < outcomes["read"] / 10


def all_that_it_gives(outcome):
    games = [(loaded.game, list(map(say, loaded.warnings))) for loaded in outcome.games.values()]
    return games, list(map(say, outcome.notes)), outcome.refusal and say(outcome.refusal)


def is_named(row, column, left_out):
    return row in left_out.rows or column in left_out.columns or (row, column) in left_out.cells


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
    for seed in range(SHEETS // 2):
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
        unnamed = [cell for cell in cells if not is_named(*cell, table.outcome.left_out)]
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
    assert min(counts["named"], counts["read"]) > SHEETS // 2
