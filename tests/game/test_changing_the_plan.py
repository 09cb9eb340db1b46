import pytest

from scorekeeper.game.actions.plan import (
    AddDeck,
    EndNow,
    FitDeck,
    OneMoreRound,
    PlanRounds,
    Shorten,
)
from scorekeeper.game.actions.play import Bid
from scorekeeper.game.actions.retired import OldOneMoreRound, OldPlanRounds, TurnRound
from scorekeeper.game.actions.table import Join, SitOut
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
def test_an_old_scripts_turn_leads_one_card_at_a_time_back_to_the_first_round(plan, turned):
    assert cards(TurnRound().apply(played(table(cards=plan), rounds=2))) == turned


@pytest.mark.parametrize(
    ("plan", "scored", "shortened"),
    [
        ([5, 4, 3, 2, 1, 2, 3, 4, 5], 2, [5, 4, 3, 4, 5]),
        ([1, 2, 3, 4, 5, 4, 3, 2, 1], 2, [1, 2, 3, 2, 1]),
        ([7, 5, 3, 1, 1, 3, 5, 7], 2, [7, 5, 3, 5, 7]),
        ([7, 7, 5, 3, 1, 3, 5, 7, 7], 1, [7, 7, 7]),
    ],
)
def test_a_shortened_game_goes_back_the_way_that_it_came(plan, scored, shortened):
    assert cards(Shorten().apply(played(table(cards=plan), scored))) == shortened


@pytest.mark.parametrize("scored", [2, 3, 4])
def test_on_the_way_back_there_is_nothing_to_shorten(scored):
    with refused("The way back from here is no shorter than the rest of the game."):
        Shorten().apply(played(table(cards=[3, 2, 1, 2, 3]), scored))


def test_a_shortened_game_plans_no_more_cards_than_the_deck_gives():
    game = played(table(cards=[12, 11, 10, 9, 8, 9, 10, 11, 12]), rounds=2)
    game = FitDeck().apply(Join(name="Even", left_of=DINA, start=0, number=3).apply(game))
    assert cards(Shorten().apply(game)) == [12, 11, 10, 10, 10]


@pytest.mark.parametrize("action", [Shorten(), TurnRound()])
def test_a_finished_game_cannot_turn_round(action):
    with refused("The game is over."):
        action.apply(played(table()))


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


@pytest.mark.parametrize("adding", [OldOneMoreRound(), OldPlanRounds(cards=[1])])
def test_an_old_scripts_added_round_has_a_waiting_guest_as_it_showed(adding):
    game = Join(name="Even", left_of=DINA, start=0, number=5).apply(table())
    assert len(adding.apply(PlanRounds(cards=[]).apply(game)).round(2).hands) == 5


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
