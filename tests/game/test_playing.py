import pytest

from scorekeeper.game.actions.play import Bid, NoteTrump, Score
from scorekeeper.game.model import Hand
from tests.games import (
    ANNE,
    BJORN,
    CATO,
    DINA,
    by_id,
    refused,
    table,
    totals,
    with_bids,
    with_round,
)


def test_bidding_starts_left_of_the_dealer_and_ends_with_the_dealer():
    game = table()
    assert [player.id for player in game.bidding_order(game.current)] == [CATO, DINA, ANNE, BJORN]


def test_the_turn_moves_on_with_each_bid():
    game = Bid(number=1, bids={CATO: 1}).apply(table())
    assert game.turn(game.current).name == "Dina"


def test_those_who_are_passed_over_get_a_marked_zero():
    hands = Bid(number=1, bids={ANNE: 2}).apply(table()).current.hands
    assert hands[CATO] == hands[DINA] == Hand(bid=0, skipped=True)
    assert hands[BJORN].bid is None


def test_a_tapped_zero_loses_the_mark():
    game = Bid(number=1, bids={ANNE: 2}).apply(table())
    game = Bid(number=1, bids={CATO: 0}).apply(game)
    assert game.current.hands[CATO] == Hand(bid=0)


def test_with_fists_bids_go_in_in_any_order():
    game = Bid(number=1, bids={BJORN: 3}).apply(table(bidding="fists"))
    assert (game.current.bids, game.turn(game.current)) == ({BJORN: 3}, None)


def test_the_dealers_forbidden_bid_is_refused():
    with refused("Bjørn can’t bid 1: the bids would add up to 3."):
        Bid(number=1, bids={BJORN: 1}).apply(with_bids(table(), [1, None, 1, 0]))


def test_the_dealer_cannot_get_round_the_limit_by_passing_over_the_others():
    with refused("Bjørn can’t bid 3: the bids would add up to 3."):
        Bid(number=1, bids={BJORN: 3}).apply(table())


def test_a_forbidden_bid_that_was_really_played_is_kept():
    game = Bid(number=1, bids={BJORN: 3}, as_played=True).apply(table())
    assert game.breaks_limit(game.current)


def test_a_changed_bid_that_makes_the_dealers_illegal_has_it_asked_for_again():
    game = Bid(number=1, bids={CATO: 1}).apply(with_bids(table(), [1, 1, 0, 0]))
    assert game.turn(game.current).name == "Bjørn"
    assert game.forbidden_bid(game.current) == 1


def test_a_changed_bid_that_leaves_the_dealers_legal_keeps_it():
    game = Bid(number=1, bids={CATO: 2}).apply(with_bids(table(), [1, 1, 0, 0]))
    assert (game.current.bids[BJORN], game.current.overbid) == (1, 1)


@pytest.mark.parametrize("count", [-1, 4])
def test_a_bid_is_from_zero_to_the_cards(count):
    with refused(f"Cato can bid from 0 to 3, not {count}."):
        Bid(number=1, bids={CATO: count}).apply(table())


def test_only_the_current_round_takes_bids():
    with refused("Round 2 is not the one being played."):
        Bid(number=2, bids={CATO: 1}).apply(table())


def test_a_stranger_cannot_bid():
    with refused("That player is not in this game."):
        Bid(number=1, bids={9: 1}).apply(table())


def test_no_trump_is_not_the_same_as_not_noted():
    game = NoteTrump(number=1, trump="none").apply(table())
    assert game.current.trump == "none"
    game = NoteTrump(number=1, trump=None).apply(game)
    assert game.current.trump is None


def test_scoring_a_round_gives_points_and_moves_on():
    game = with_round(table(), bids=[2, 0, 0, 2], tricks=[2, 0, 0, 1])
    assert totals(game) == {"Anne": 12, "Bjørn": 10, "Cato": 10, "Dina": 1}
    assert [player.name for player in game.missed(game.round(1))] == ["Dina"]
    assert game.number == 2


@pytest.mark.parametrize(
    ("bids", "tricks", "cause"),
    [
        ([1, 0, 0, 0], [1, 1, 0, 0], "The tricks add up to 2, but must add up to 3."),
        ([1, 0, 0, 0], [4, -1, 0, 0], "Anne can take from 0 to 3 tricks, not 4."),
        ([1, 0, 0, 0], [3, 0, None, 0], "The tricks for Cato are missing."),
        ([1, None, 0, 0], [3, 0, 0, 0], "Bjørn has no bid."),
    ],
)
def test_a_round_is_scored_whole_or_not_at_all(bids, tricks, cause):
    game = with_bids(table(), bids)
    with refused(cause):
        Score(number=1, tricks=by_id(game, tricks)).apply(game)


def test_equal_totals_share_a_place_and_the_win():
    game = with_round(table(cards=[3]), bids=[1, 1, 0, 2], tricks=[1, 1, 0, 1])
    assert [standing.place for standing in game.standings()] == [1, 1, 3, 4]
    assert game.finished
    assert [leader.player.name for leader in game.leaders()] == ["Anne", "Bjørn"]
