from dataclasses import replace

import pytest

from scorekeeper.game.rules import STANDARD
from scorekeeper.game.rules.schedule import Schedule
from tests.games import refused


@pytest.mark.parametrize(
    ("players", "most", "offered"), [(4, 12, 10), (5, 10, 10), (6, 8, 8), (7, 7, 7), (8, 6, 6)]
)
def test_one_card_is_left_over_to_turn_up(players, most, offered):
    assert (STANDARD.most_cards(players), STANDARD.offered_cards(players)) == (most, offered)


@pytest.mark.parametrize("rule", [{"whole_deck": True}, {"trumps": ("spades",)}])
def test_the_whole_deck_can_be_dealt_when_no_card_is_turned(rule):
    assert replace(STANDARD, **rule).most_cards(players=4) == 13


def test_more_decks_give_more_cards():
    assert replace(STANDARD, decks=3).most_cards(players=10) == 15


@pytest.mark.parametrize("start", [1, 8, 10])
def test_starting_at_n_gives_twice_n_less_one_rounds(start):
    assert len(Schedule(most=start).cards(players=4)) == 2 * start - 1


@pytest.mark.parametrize(
    ("schedule", "cards"),
    [
        (Schedule(shape="down-up", most=3), [3, 2, 1, 2, 3]),
        (Schedule(shape="up-down", most=3), [1, 2, 3, 2, 1]),
        (Schedule(shape="down", most=3), [3, 2, 1]),
        (Schedule(shape="up", most=3), [1, 2, 3]),
        (Schedule(most=5, fewest=3), [5, 4, 3, 4, 5]),
        (Schedule(most=2, turn="twice"), [2, 1, 1, 2]),
        (Schedule(most=2, turn="per-player"), [2, 1, 1, 1, 1, 2]),
        (Schedule(shape="list", listed=(7, 5, 3, 1, 1, 3, 5, 7)), [7, 5, 3, 1, 1, 3, 5, 7]),
    ],
)
def test_a_schedule_gives_the_cards_of_each_round(schedule, cards):
    assert schedule.cards(players=4) == cards


@pytest.mark.parametrize(
    ("schedule", "cause"),
    [
        (Schedule(most=3, fewest=4), "The fewest cards (4) can’t be more than the most (3)."),
        (Schedule(most=0), "A round has 1 to 60 cards, not 0."),
        (Schedule(shape="list"), "A game has 1 to 200 rounds, not 0."),
        (Schedule(shape="list", listed=(3, 61)), "A round has 1 to 60 cards, not 61."),
    ],
)
def test_an_impossible_schedule_names_its_cause(schedule, cause):
    with refused(cause):
        schedule.cards(players=4)
