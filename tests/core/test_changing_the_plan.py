import pytest

from scorekeeper.actions.plan import (
    add_deck,
    end_now,
    fit_deck,
    one_more_round,
    plan_rounds,
    turn_round,
)
from scorekeeper.actions.play import bid
from scorekeeper.actions.table import join, sit_out
from tests.games import ANNE, DINA, cards, dealers, played, refused, table, totals


def test_ending_now_drops_the_rounds_that_are_not_scored():
    game = bid(played(table(), rounds=2), 3, {ANNE: 1})
    ended = end_now(game)
    assert (cards(ended), ended.finished, totals(ended)) == ([3, 2], True, totals(game))


def test_a_game_cannot_end_before_anything_is_scored():
    with refused("No round is scored yet, so there is no result to end on."):
        end_now(table())


@pytest.mark.parametrize(
    ("plan", "turned"),
    [
        ([5, 4, 3, 2, 1, 2, 3, 4, 5], [5, 4, 3, 4, 5]),
        ([1, 2, 3, 4, 5, 4, 3, 2, 1], [1, 2, 3, 2, 1]),
        ([7, 5, 4, 1], [7, 5, 4, 5, 6, 7]),
    ],
)
def test_turning_round_leads_one_card_at_a_time_back_to_the_first_round(plan, turned):
    assert cards(turn_round(played(table(cards=plan), rounds=2))) == turned


def test_a_finished_game_cannot_turn_round():
    with refused("The game is over."):
        turn_round(played(table()))


def test_one_more_round_has_as_many_cards_as_the_last_and_the_next_dealer():
    game = one_more_round(played(table(cards=[3, 2])))
    assert (cards(game), dealers(game), game.finished) == ([3, 2, 2], "BCD", False)


def test_coming_rounds_can_be_added_dropped_and_resized():
    game = played(table(), rounds=1)
    assert cards(plan_rounds(game, [])) == [3, 2]
    assert cards(plan_rounds(game, [4, 4, 4, 4])) == [3, 2, 4, 4, 4, 4]


def test_a_resized_round_remembers_who_sits_it_out():
    game = plan_rounds(sit_out(table(), DINA, number=2), [5])
    assert DINA not in game.round(2).hands


def test_a_game_has_at_most_200_rounds():
    with refused("A game has 1 to 200 rounds, not 201."):
        one_more_round(table(cards=[1] * 200))


@pytest.fixture
def crowded():
    game = played(table(cards=[12, 11, 10, 11]), rounds=1)
    return join(game, "Even", left_of=DINA, start=0, number=2)


def test_a_guest_can_make_the_deck_too_small(crowded):
    assert crowded.beyond_deck() == [2, 4]


def test_the_coming_rounds_can_shrink_to_fit_the_deck(crowded):
    assert cards(fit_deck(crowded)) == [12, 10, 10, 10]


def test_one_more_deck_makes_them_fit_too(crowded):
    assert add_deck(crowded).beyond_deck() == []
