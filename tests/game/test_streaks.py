from dataclasses import replace

import pytest

from scorekeeper.game.actions.play import Correct
from scorekeeper.game.actions.table import SitOut
from scorekeeper.game.rules import STANDARD
from scorekeeper.game.rules.streaks import Streak, Streaks
from scorekeeper.words import rules
from tests.games import ANNE, BJORN, STREAKS, on_paper, rule_points, table, totals, with_round

RULE = Streaks(
    made=Streak(every=5, points=(5,)), missed=Streak(every=3, points=(-10, -30, -50)), from_cards=2
)
MADE = {"bid": [0, 0], "tricks": [0, 2]}
MISSED = {"bid": [1, 0], "tricks": [0, 2]}
ROUNDS = {
    "+": (2, MADE),
    "-": (2, MISSED),
    "1": (1, {"bid": [0, 0], "tricks": [0, 1]}),  # Made, with one card.
    "?": (2, {"points": [0, 0]}),
}


def annes_streaks(outcomes):
    cards, rounds = zip(*(ROUNDS[outcome] for outcome in outcomes), strict=True)
    game = on_paper(table(2, cards, streaks=RULE), *rounds)
    return {
        number: points[ANNE]
        for number, points in rule_points(game, "streaks").items()
        if ANNE in points
    }


@pytest.mark.parametrize(
    ("outcomes", "points"),
    [
        ("++++", {}),
        ("+++++", {5: 5}),
        ("++++++++++", {5: 5, 10: 5}),
        ("---", {3: -10}),
        ("------------", {3: -10, 6: -30, 9: -50, 12: -50}),
        ("--+---", {6: -10}),
        ("---+---", {3: -10, 7: -10}),
        ("--1-", {4: -10}),
        ("---1", {3: -10}),
        ("++++1", {}),
        ("--?-", {}),
        ("++++?+", {}),
    ],
)
def test_the_points_come_in_the_round_that_completes_a_stretch(outcomes, points):
    assert annes_streaks(outcomes) == points


def test_a_round_that_is_sat_out_neither_counts_nor_ends_a_run():
    game = SitOut(player=ANNE, number=2).apply(table(3, [2] * 3, streaks=STREAKS))
    game = with_round(game, [0, 0, 0], [0, 2, 0])
    game = with_round(game, [None, 0, 0], [None, 2, 0])
    game = with_round(game, [0, 0, 0], [0, 2, 0])
    assert [points[ANNE] for points in game.points().values()] == [10, 0, 15]


def test_a_correction_three_rounds_back_moves_them():
    game = on_paper(table(2, [2] * 4, streaks=STREAKS), MADE, MADE, MADE, MISSED)
    assert [
        number for number, points in rule_points(game, "streaks").items() if ANNE in points
    ] == [2]
    bids, tricks = {ANNE: 1, BJORN: 0}, {ANNE: 0, BJORN: 2}
    game = Correct(number=1, bids=bids, tricks=tricks, dealer=BJORN, trump=None).apply(game)
    assert [
        number for number, points in rule_points(game, "streaks").items() if ANNE in points
    ] == [3]
    assert totals(game) == {"Anne": 25, "Bjørn": 8 - 10 - 30}


def test_the_rule_is_said_in_words_and_only_where_there_is_one():
    assert dict(rules.in_force(replace(STANDARD, streaks=RULE)))["Streaks"] == (
        "For every 5 bids made in a row: +5. "
        "For every 3 bids missed in a row: −10, then −30, then −50 each time in the same run. "
        "Streaks skip the rounds of fewer than 2 cards, which score as usual."
    )
    assert not rules.is_unusual(replace(STANDARD, streaks=Streaks(from_cards=2)))
