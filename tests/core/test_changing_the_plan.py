import pytest

from scorekeeper.actions.plan import (
    AddDeck,
    EndNow,
    FitDeck,
    OneMoreRound,
    PlanRounds,
    TurnRound,
)
from scorekeeper.actions.play import Bid
from scorekeeper.actions.table import Join, SitOut
from tests.games import ANNE, DINA, cards, dealers, played, refused, table, totals


def test_ending_now_drops_the_rounds_that_are_not_scored():
    game = Bid(number=3, bids={ANNE: 1}).apply(played(table(), rounds=2))
    ended = EndNow().apply(game)
    assert (cards(ended), ended.finished, totals(ended)) == ([3, 2], True, totals(game))


def test_a_game_cannot_end_before_anything_is_scored():
    with refused("No round is scored yet, so there is no result to end on."):
        EndNow().apply(table())


@pytest.mark.parametrize(
    ("plan", "turned"),
    [
        ([5, 4, 3, 2, 1, 2, 3, 4, 5], [5, 4, 3, 4, 5]),
        ([1, 2, 3, 4, 5, 4, 3, 2, 1], [1, 2, 3, 2, 1]),
        ([7, 5, 4, 1], [7, 5, 4, 5, 6, 7]),
    ],
)
def test_turning_round_leads_one_card_at_a_time_back_to_the_first_round(plan, turned):
    assert cards(TurnRound().apply(played(table(cards=plan), rounds=2))) == turned


def test_a_finished_game_cannot_turn_round():
    with refused("The game is over."):
        TurnRound().apply(played(table()))


def test_one_more_round_has_as_many_cards_as_the_last_and_the_next_dealer():
    game = OneMoreRound().apply(played(table(cards=[3, 2])))
    assert (cards(game), dealers(game), game.finished) == ([3, 2, 2], "BCD", False)


def test_coming_rounds_can_be_added_dropped_and_resized():
    game = played(table(), rounds=1)
    assert cards(PlanRounds(cards=[]).apply(game)) == [3, 2]
    assert cards(PlanRounds(cards=[4, 4, 4, 4]).apply(game)) == [3, 2, 4, 4, 4, 4]


def test_a_resized_round_remembers_who_sits_it_out():
    game = SitOut(player=DINA, number=2).apply(table())
    game = PlanRounds(cards=[5]).apply(game)
    assert DINA not in game.round(2).hands


def test_a_game_has_at_most_200_rounds():
    with refused("A game has 1 to 200 rounds, not 201."):
        OneMoreRound().apply(table(cards=[1] * 200))


@pytest.fixture
def crowded():
    game = played(table(cards=[12, 11, 10, 11]), rounds=1)
    return Join(name="Even", left_of=DINA, start=0, number=2).apply(game)


def test_a_guest_can_make_the_deck_too_small(crowded):
    assert crowded.beyond_deck() == [2, 4]


def test_the_coming_rounds_can_shrink_to_fit_the_deck(crowded):
    assert cards(FitDeck().apply(crowded)) == [12, 10, 10, 10]


def test_one_more_deck_makes_them_fit_too(crowded):
    assert AddDeck().apply(crowded).beyond_deck() == []
