"""House rules beyond the usual, and evenings that end before their plans do."""

import datetime
from dataclasses import replace

import pytest

from scorekeeper.game.actions import apply
from scorekeeper.game.actions.plan import EndKeepingPoints, EndNow, OneMoreRound, Shorten
from scorekeeper.game.actions.play import Adjust, Bid, Correct, NoteTrump, Score
from scorekeeper.game.actions.retired import TurnRound
from scorekeeper.game.actions.start import new_game, play_again
from scorekeeper.game.actions.table import GoHome, Join, SetStart, SitOut
from scorekeeper.game.rules import STANDARD
from scorekeeper.game.rules.schedule import Schedule
from scorekeeper.game.rules.scoring import PRESETS, Formula
from scorekeeper.league.records import records
from scorekeeper.league.summary import summarize
from scorekeeper.sheet.grid import lay_out
from scorekeeper.words import decimal, percent, rules
from tests.games import (
    ANNE,
    DINA,
    EVEN,
    NAMES,
    cards,
    change_scoring,
    on_paper,
    played,
    refused,
    table,
    totals,
    with_bids,
    with_round,
)


@pytest.mark.parametrize(
    ("size", "players", "most"), [(32, 4, 7), (60, 6, 9), (52, 2, 25), (52, 12, 4)]
)
def test_the_deck_gives_what_its_size_allows(size, players, most):
    assert replace(STANDARD, deck_size=size).most_cards(players) == most


def test_points_for_a_made_bid_can_come_from_a_list():
    listed = Formula(by_bid=(5, 6, 8))
    assert [listed.points(bid, bid, 9) for bid in range(5)] == [5, 6, 8, 8, 8]


@pytest.mark.parametrize(
    ("schedule", "said"),
    [
        (
            Schedule(shape="up-down", most=3, turn="twice"),
            "Up from 1 card to 3 and down again, the top round twice.",
        ),
        (
            Schedule(shape="down", most=7, fewest=2, turn="per-player"),
            "Down from 7 cards to 2, the bottom round once per player.",
        ),
        (Schedule(shape="list", listed=(7, 5)), "Cards in each round: 7 5."),
    ],
)
def test_the_rules_in_force_tell_of_the_schedule(schedule, said):
    assert rules.in_force(replace(STANDARD, schedule=schedule))[0] == ("Rounds", said)


def test_the_standard_game_has_no_house_rules_however_many_cards():
    assert not rules.is_unusual(replace(STANDARD, schedule=Schedule(most=4)))


def test_who_was_to_go_home_later_is_still_there_when_the_game_ends_early():
    game = GoHome(player=ANNE, number=7).apply(table(cards=[2] * 9))
    game = EndNow().apply(played(game, 3))
    assert ANNE in OneMoreRound().apply(game).current.hands
    assert len(play_again(game, datetime.date.today()).players) == 4


def test_who_has_gone_is_not_there_though_the_game_ends_at_once():
    game = GoHome(player=ANNE, number=3).apply(played(table(), 2))
    game = EndNow().apply(game)
    game = OneMoreRound().apply(game)
    assert ANNE not in game.current.hands
    with refused("Anne is not playing in this round."):
        SitOut(player=ANNE, number=3).apply(game)


def test_a_guest_starts_on_the_lowest_total_as_it_stands_at_their_first_deal():
    game = with_bids(with_round(table(), [0, 0, 0, 0], [1, 1, 1, 0]), [0, 0, 0, 0])
    game = Join(name="Even", left_of=DINA, start=None, number=3).apply(game)
    assert totals(game)["Even"] == 1
    game = apply(game, Score(number=2, tricks={0: 0, 1: 0, 2: 0, 3: 2}))
    fine = Adjust(number=2, points={ANNE: -20})
    assert apply(game, fine).player(EVEN).start == -9
    after_first_bid = Bid(number=3, bids={EVEN: 0}).apply(game)
    assert apply(after_first_bid, fine).player(EVEN).start == 11
    assert game.player(EVEN).start == played(game).player(EVEN).start == 11
    assert totals(SetStart(player=EVEN, start=40).apply(game))["Even"] == 40


def test_a_guest_who_never_had_a_hand_has_no_place_and_no_game():
    game = table(scoring=PRESETS["squares"])
    game = Join(name="Even", left_of=DINA, start=0, number=4).apply(game)
    game = EndNow().apply(with_round(game, [2, 2, 2, 2, None], [1, 1, 1, 0, None]))
    places = [(standing.place, standing.placed) for standing in game.standings()]
    assert places[-2:] == [(4, True), (5, False)]
    assert records([summarize(game)], {})["even"].games == []


def test_a_fine_to_come_is_dropped_or_kept_as_asked_and_outlasts_a_shorter_plan():
    game = Adjust(number=5, points={ANNE: -5}).apply(played(table(), 1))
    before = totals(game)["Anne"]
    assert totals(EndNow().apply(game))["Anne"] == before
    assert totals(EndKeepingPoints().apply(game))["Anne"] == before - 5
    assert TurnRound().apply(game).rounds[-1].adjustments == {ANNE: -5}


@pytest.mark.parametrize(
    ("turn", "expected"), [("per-player", [5, 4, 4, 4, 5]), ("twice", [5, 4, 4, 5])]
)
def test_turning_round_plays_the_turning_round_as_often_as_the_rules_say(turn, expected):
    game = played(new_game(NAMES[:3], replace(STANDARD, schedule=Schedule(most=5, turn=turn))), 1)
    turned = TurnRound().apply(game)
    assert cards(turned) == cards(TurnRound().apply(played(turned, 2))) == expected
    assert cards(Shorten().apply(game)) == expected


def test_the_rules_tell_of_the_rounds_that_the_game_has():
    game = played(table(cards=[7, 5, 3, 1, 1, 3, 5, 7]), 2)
    shortened = Shorten().apply(game)
    assert rules.in_force(game.rules, shortened)[0] == ("Rounds", "Cards in each round: 7 5 3 5 7.")

    standard = played(new_game(NAMES[:4], replace(STANDARD, schedule=Schedule(most=3))), 1)
    assert rules.rounds(standard.rules, standard) == "Down from 3 cards to 1 and up again."
    assert rules.rounds(standard.rules, Shorten().apply(standard)) == "Cards in each round: 3 2 3."


def test_another_suit_under_a_fixed_trump_is_marked_as_an_exception():
    sheet = lay_out(NoteTrump(number=1, trump="hearts").apply(table(trumps=("spades",))))
    assert ([row.marks for row in sheet.rows[:2]], sheet.marks) == (["†", ""], {"trump"})


def test_a_half_is_rounded_up():
    assert (decimal(1.25), percent(0.125)) == ("1.3", "13%")


def test_written_points_count_for_places_but_not_for_bids_and_outlast_another_scoring():
    rounds = {"bid": [1, 0], "tricks": [1, 1]}, {"bid": [0, 0], "total": [21, 2]}
    game = change_scoring(PRESETS["five"]).apply(on_paper(table(2, [2, 1]), *rounds))
    anne = records([summarize(game)], {})["anne"]
    assert (totals(game)["Anne"], anne.wins, anne.made.whole) == (6 + 10, 1, 1)


def test_a_slip_can_stand_through_a_correction_but_not_become_another():
    game = on_paper(table(2, [2]), {"bid": [1, 0], "tricks": [2, 1]})
    facts = {"number": 1, "bids": {0: 1, 1: 0}, "dealer": 1, "trump": "clubs"}
    assert lay_out(Correct(tricks={0: 2, 1: 1}, **facts).apply(game)).rows[0].marks == "*≠"
    assert lay_out(Correct(tricks={0: 1, 1: 1}, **facts).apply(game)).rows[0].marks == "*"
    with refused("The tricks add up to 4, but must add up to 2."):
        Correct(tricks={0: 2, 1: 2}, **facts).apply(game)
