from scorekeeper.game.actions.play import Adjust, Bid
from scorekeeper.game.actions.table import SitOut
from scorekeeper.sheet.grid import lay_out
from tests.games import ANNE, BJORN, played, table, with_round


def test_scored_rows_have_running_totals_and_the_next_is_current():
    game = with_round(table(cards=[3, 2, 1]), bids=[2, 0, 0, 2], tricks=[2, 0, 0, 1])
    game = with_round(game, bids=[1, 0, 0, 0], tricks=[1, 1, 0, 0])
    rows = lay_out(game).rows
    assert [[cell.total for cell in row.cells] for row in rows] == [
        [12, 10, 10, 1],
        [23, 11, 20, 11],
        [None, None, None, None],
    ]
    assert [row.current for row in rows] == [False, False, True]


def test_the_dealer_is_marked():
    assert [cell.deals for cell in lay_out(table()).rows[0].cells] == [False, True, False, False]


def test_who_sat_out_has_a_total_in_that_round_only_if_it_changed():
    game = played(SitOut(player=ANNE, number=1).apply(table()), rounds=1)
    assert lay_out(game).rows[0].cells[0].total is None
    assert lay_out(Adjust(number=1, points={ANNE: 5}).apply(game)).rows[0].cells[0].total == 5


def test_the_legend_has_only_the_marks_that_are_on_the_sheet():
    assert lay_out(played(table())).marks == set()
    game = SitOut(player=ANNE, number=2).apply(table())
    game = Bid(number=1, bids={BJORN: 3}, as_played=True).apply(game)
    assert lay_out(game).marks == {"out", "limit"}
