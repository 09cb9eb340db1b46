"""Putting bids, tricks and points into a round, checked. Actions and file readers share these."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from scorekeeper.game.model import Game, Hand, Round
from scorekeeper.game.refusal import Refusal, located
from scorekeeper.game.rules import limits

_scored_hand = cache(Hand)  # A large file has a million hands, but only a few different ones.


def with_dealer(game: Game, round: Round, dealer: int) -> Round:
    if dealer not in round.hands:
        raise Refusal("sits_out", name=game.player(dealer).name)
    return round if dealer == round.dealer else replace(round, dealer=dealer, absent_dealer=None)


def with_bids(game: Game, round: Round, bids: Mapping[int, int]) -> Round:
    _check_counts(game, round, bids, "bid_range")
    hands = {player_id: Hand(bid=bid) for player_id, bid in bids.items()}
    return replace(round, hands=round.hands | hands)


def with_tapped(game: Game, round: Round, tricks: Mapping[int, int]) -> Round:
    _check_tricks(game, round, tricks)
    return replace(round, tapped={**round.tapped, **tricks})


def with_tricks(game: Game, round: Round, tricks: Mapping[int, int]) -> Round:
    """Score a round. The tricks need not add up, since an old sheet's do not always."""
    _check_tricks(game, round, tricks)
    for player in game.bidding_order(round):
        if player.id not in tricks:
            raise Refusal("tricks_missing", name=player.name)
    hands = {
        player_id: _scored_hand(bid=bid, tricks=tricks[player_id])
        for player_id, bid in round.bids.items()
    }
    cards = limits.within(limits.CARDS, round.cards or sum(tricks.values()), "card_count")
    return replace(round, cards=cards, hands=hands, tapped={}, written={})


def with_written(game: Game, round: Round, points: Mapping[int, int]) -> Round:
    """Score a round whose tricks are not known, by the points that a sheet has for it."""
    for player in game.players:
        if player.id in points and player.id not in round.hands:
            raise Refusal("sits_out", name=player.name)
        if player.id in round.hands and player.id not in points:
            raise Refusal("points_missing", name=player.name)
    hands = {player_id: Hand(bid=hand.bid) for player_id, hand in round.hands.items()}
    written = {player_id: limits.within(limits.POINTS, points[player_id]) for player_id in hands}
    return replace(round, hands=hands, tapped={}, written=written)


def _check_tricks(game: Game, round: Round, tricks: Mapping[int, int]) -> None:
    _check_counts(game, round, tricks, "tricks_range")
    if waiting := game.yet_to_bid(round):
        raise Refusal("bid_missing", name=waiting[0].name)


def _check_counts(game: Game, round: Round, counts: Mapping[int, int], refusal: str) -> None:
    most = round.cards or limits.CARDS[-1]
    for player_id, count in counts.items():
        with located(name=game.player(player_id).name):
            if player_id not in round.hands:
                raise Refusal("sits_out")
            limits.within(range(most + 1), count, refusal)
