import io
import json
import shutil
from dataclasses import replace

import openpyxl
import pytest

from scorekeeper.files.exports import workbook
from scorekeeper.files.exports.game_tab import SITS_OUT
from scorekeeper.game.actions.table import SitOut
from scorekeeper.loading import storing
from scorekeeper.loading.overlay import laid_over
from scorekeeper.store import revisions
from scorekeeper.store.database import Database
from tests.games import ANNE, STREAKS, played, refused, rule_points, table, totals
from tests.loading.reading import found_in, read
from tests.loading.saving import as_csv, saved_by_libreoffice
from tests.needs import needs

GAME = played(SitOut(player=ANNE, number=2).apply(table(3, [3, 2, 1, 2] * 4, streaks=STREAKS)))


def somebody_elses_sheet(game):
    rows = [["Round", "Cards", "Player", "Bid", "Tricks", "Points"]]
    for number, round in enumerate(game.rounds, 1):
        for id, hand in round.hands.items():
            points = game.points()[number][id]
            rows.append([number, round.cards, game.names[id], hand.bid, hand.tricks, points])
    return as_csv(rows)


def test_a_spreadsheets_streak_points_stay_one_off_points():
    game = played(table(3, [3] * 12, streaks=replace(STREAKS, missed=None)))
    loaded = read(somebody_elses_sheet(game))
    adjustments = {n: round.adjustments for n, round in enumerate(loaded.rounds, 1)}
    assert (loaded.rules.streaks, totals(loaded)) == (None, totals(game))
    assert (
        {n: points for n, points in adjustments.items() if points}
        == rule_points(game, "streaks")
        != {}
    )


def test_laid_over_the_stored_game_they_do_not_count_twice():
    (loaded,) = found_in(somebody_elses_sheet(GAME)).games
    game = laid_over(GAME, loaded)
    assert (game.rules, game.rounds) == (GAME.rules, GAME.rounds)


def test_nor_are_they_added_to_a_sheet_that_has_none():
    without = replace(GAME, rules=replace(GAME.rules, streaks=None))
    (loaded,) = found_in(somebody_elses_sheet(without)).games
    assert totals(laid_over(GAME, loaded)) == totals(without)


@pytest.mark.parametrize(
    ("streak", "cause"),
    [
        ({"points": [5]}, "“every” is missing."),
        ({"every": 5}, "“points” is missing."),
        ({"every": 1, "points": [5]}, "“every” cannot be 1: 2 is the least."),
        ({"every": 5, "points": []}, "“points” is missing."),
    ],
)
def test_half_a_rule_is_refused(streak, cause):
    rules = {"streaks": {"made": streak}}
    with refused(cause):
        read(json.dumps({"players": ["Liv", "Jon"], "rules": rules, "rounds": [{"cards": 1}]}))


def test_a_rule_with_neither_kind_of_streak_is_no_rule():
    file = {"players": ["Liv", "Jon"], "rules": {"streaks": {}}, "rounds": [{"cards": 1}]}
    assert read(json.dumps(file)).rules.streaks is None


def warnings_of_replacing(folder, file):
    db = Database(folder)
    revisions.create(db, replace(GAME, id="stored"))
    (result,) = storing.preview(db, found_in(file), answer="theirs")
    return [warning.code for warning in result.warnings if warning.code.startswith("rule_")]


def test_a_file_that_takes_the_rule_away_says_so(tmp_path):
    without = replace(GAME, rules=replace(GAME.rules, streaks=None))
    assert warnings_of_replacing(tmp_path, somebody_elses_sheet(without)) == ["rule_dropped"]


def test_one_off_points_that_may_be_the_streaks_are_warned_of(tmp_path):
    rows = [["Round", "Cards", "Player", "Bid", "Tricks", "Adjust"]]
    for number, round in enumerate(GAME.rounds, 1):
        for id, hand in round.hands.items():
            points = rule_points(GAME, "streaks").get(number, {}).get(id, "")
            rows.append([number, round.cards, GAME.names[id], hand.bid, hand.tricks, points])
    assert warnings_of_replacing(tmp_path, as_csv(rows)) == ["rule_and_one_offs"]


def streak_columns(data):
    """As `rule_points` has them."""
    tab = openpyxl.load_workbook(io.BytesIO(data), data_only=True).active
    rows = list(tab.iter_rows(min_row=7, max_row=7 + len(GAME.rounds), values_only=True))
    columns = [index for index, heading in enumerate(rows[0]) if heading == "streak"]
    by_round = {
        row[0]: {seat: row[column] for seat, column in enumerate(columns) if row[column]}
        for row in rows[1:]
    }
    return {number: points for number, points in by_round.items() if points}


def test_the_workbook_shows_them_in_their_round():
    assert streak_columns(workbook.write([GAME])) == rule_points(GAME, "streaks") != {}


@pytest.mark.slow
@needs(shutil.which("soffice"), "LibreOffice")
def test_the_workbooks_formulas_count_them(tmp_path):
    uncomputed = io.BytesIO()
    book = openpyxl.load_workbook(io.BytesIO(workbook.write([GAME])))
    for row in book.active.iter_rows(min_row=8):
        for cell in row:
            if cell.value == SITS_OUT:  # As people leave it.
                cell.value = None
    book.save(uncomputed)
    computed = saved_by_libreoffice(uncomputed.getvalue(), "xlsx", tmp_path)
    assert streak_columns(computed) == rule_points(GAME, "streaks")
    assert read(computed) == GAME
