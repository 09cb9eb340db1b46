from dataclasses import replace

import pytest

from scorekeeper.rules import STANDARD


@pytest.mark.parametrize(
    ("cards", "before", "allowed"),
    [
        (5, 4, [0, 2, 3, 4, 5]),
        (5, 5, [1, 2, 3, 4, 5]),
        (5, 0, [0, 1, 2, 3, 4]),
        (5, 6, [0, 1, 2, 3, 4, 5]),
        (1, 1, [1]),
        (1, 0, [0]),
    ],
)
def test_dealer_may_not_make_the_bids_add_up_to_the_cards(cards, before, allowed):
    forbidden = STANDARD.forbidden_bid(cards, [before])
    assert [bid for bid in range(cards + 1) if bid != forbidden] == allowed


@pytest.mark.parametrize("bidding", ["free", "fists"])
def test_any_total_goes_without_the_limit(bidding):
    assert replace(STANDARD, bidding=bidding).forbidden_bid(5, [2, 2]) is None


def test_the_limit_can_hold_only_from_a_number_of_cards_up():
    rules = replace(STANDARD, limit_from=3)
    assert [rules.forbidden_bid(cards, [1]) for cards in (2, 3, 4)] == [None, 2, 3]
