import pytest

from scorekeeper.game.actions.plan import ChangeDeal
from scorekeeper.game.actions.play import Bid
from tests.games import ANNE, BJORN, CATO, DINA, refused, table, with_bids


def forbidden(cards, before, **rules):
    """With Bjørn dealing, and the three others' bids adding up to `before`."""
    bids = {CATO: min(before, cards), DINA: max(before - cards, 0), ANNE: 0}
    game = Bid(number=1, bids=bids).apply(table(cards=[cards], **rules))
    return game.forbidden_bid(game.current)


@pytest.mark.parametrize(
    ("cards", "before", "bid"),
    [(5, 4, 1), (5, 5, 0), (5, 0, 5), (5, 6, None), (1, 1, 0), (1, 0, 1)],
)
def test_dealer_may_not_make_the_bids_add_up_to_the_cards(cards, before, bid):
    assert forbidden(cards, before) == bid


@pytest.mark.parametrize("bidding", ["free", "fists"])
def test_any_total_goes_without_the_limit(bidding):
    assert with_bids(table(bidding=bidding), [1, 1, 1, 0]).current.overbid == 0


def test_the_limit_can_hold_only_from_a_number_of_cards_up():
    assert [forbidden(cards, 1, limit_from=3) for cards in (2, 3, 4)] == [None, 2, 3]


def test_when_the_dealer_bids_first_the_limit_falls_on_their_right():
    game = Bid(number=1, bids={BJORN: 3}).apply(table(dealer_first=True))
    assert (game.current.bids, game.playing_order(game.current)[0].id) == ({BJORN: 3}, CATO)
    with refused("Anne can’t bid 0: the bids would add up to 3."):
        Bid(number=1, bids={ANNE: 0}).apply(game)
    game = Bid(number=1, bids={ANNE: 1}).apply(game)
    game = Bid(number=1, bids={BJORN: 2}).apply(game)
    assert ANNE not in game.current.bids


def test_fists_that_add_up_do_not_stand_until_one_is_changed():
    game = with_bids(table(bidding="fists", fists_limit=True), [None, 1, 1, 1])
    with refused("The bids add up to 3. One of them must be changed."):
        Bid(number=1, bids={ANNE: 0}).apply(game)
    changed = Bid(number=1, bids={ANNE: 0, CATO: 2}).apply(game)
    assert changed.current.overbid == 1
    assert not ChangeDeal(number=1, dealer=BJORN, cards=4).apply(changed).current.all_bid
