"""What happens in a round: bids, trump, tricks, and putting them right afterwards."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache

from scorekeeper.actions.dealing import (
    current_round,
    deal_follows,
    recheck_limit,
    with_round,
)
from scorekeeper.game import Game, Hand, Round
from scorekeeper.refusal import Refusal, located
from scorekeeper.rules import Trump, limits

_scored_hand = cache(Hand)  # A large file has a million hands, but only a few different ones.


def bid(game: Game, number: int, bids: Mapping[int, int], as_played: bool = False) -> Game:
    """Enter or change bids. In turn, those who are passed over get a marked 0."""
    round = with_bids(game, current_round(game, number), bids)
    if game.rules.in_turn and bids:
        order = [player.id for player in game.bidding_order(round)]
        passed = order[: max(map(order.index, bids))]
        zeros = {id: Hand(0, skipped=True) for id in passed if id not in round.bids}
        round = replace(round, hands=round.hands | zeros)
    if game.last_bidder(round) in bids or not game.rules.in_turn:
        _check_limit(game, round, as_played)
    elif round.bids != game.round(number).bids:
        round = recheck_limit(game, round)
    return with_round(game, number, round)


def note_trump(game: Game, number: int, trump: Trump | None) -> Game:
    round = current_round(game, number)
    return with_round(game, number, replace(round, trump=trump or game.rules.fixed_trump(number)))


def took(game: Game, number: int, tricks: Mapping[int, int]) -> Game:
    """Note tricks as they are tapped. They need not add up until the round is scored."""
    round = current_round(game, number)
    _check_counts(game, round, tricks, "tricks_range")
    _check_all_bid(game, round)
    return with_round(game, number, replace(round, tapped={**round.tapped, **tricks}))


def score(game: Game, number: int, tricks: Mapping[int, int]) -> Game:
    round = with_tricks(game, current_round(game, number), tricks)
    _check_sum(round)
    return with_round(game, number, round)


def correct(
    game: Game,
    number: int,
    bids: Mapping[int, int],
    tricks: Mapping[int, int],
    dealer: int,
    trump: Trump | None,
    as_played: bool = False,
) -> Game:
    was = game.round(number)
    if not was.scored:
        raise Refusal("not_played", number=number)
    round = with_tricks(game, with_bids(game, was, bids), tricks)
    if round.taken != was.taken:  # A slip on an old sheet may stand.
        _check_sum(round)
    round = replace(round, trump=trump or game.rules.fixed_trump(number))
    round = with_dealer(game, round, dealer)
    if round == was:
        return game
    _check_limit(game, round, as_played or game.breaks_limit(was))
    return deal_follows(game, with_round(game, number, replace(round, corrected=True)))


def adjust(game: Game, number: int, points: Mapping[int, int]) -> Game:
    """Set a round's bonuses and fines. They count once the round is scored."""
    adjustments = {
        game.player(id).id: limits.within(limits.POINTS, amount)
        for id, amount in points.items()
        if amount
    }
    return with_round(game, number, replace(game.round(number), adjustments=adjustments))


def with_dealer(game: Game, round: Round, dealer: int) -> Round:
    if dealer not in round.hands:
        raise Refusal("sits_out", name=game.player(dealer).name)
    return replace(round, dealer=dealer)


def with_bids(game: Game, round: Round, bids: Mapping[int, int]) -> Round:
    _check_counts(game, round, bids, "bid_range")
    return replace(round, hands=round.hands | {id: Hand(bid) for id, bid in bids.items()})


def with_tricks(game: Game, round: Round, tricks: Mapping[int, int]) -> Round:
    _check_counts(game, round, tricks, "tricks_range")
    _check_all_bid(game, round)
    for player in game.bidding_order(round):
        if player.id not in tricks:
            raise Refusal("tricks_missing", name=player.name)
    hands = {id: _scored_hand(bid, tricks[id]) for id, bid in round.bids.items()}
    cards = limits.within(limits.CARDS, round.cards or sum(tricks.values()), "card_count")
    return replace(round, cards=cards, hands=hands, tapped={}, written={})


def with_written(game: Game, round: Round, points: Mapping[int, int]) -> Round:
    """Score a round whose tricks are not known, by the points that a sheet has for it."""
    for player in game.players:
        if (player.id in points) != (player.id in round.hands):
            raise Refusal("sits_out" if player.id in points else "points_missing", name=player.name)
    hands = {id: Hand(hand.bid) for id, hand in round.hands.items()}
    written = {id: limits.within(limits.POINTS, points[id]) for id in hands}
    return replace(round, hands=hands, tapped={}, written=written)


def _check_sum(round: Round) -> None:
    if round.slipped:
        raise Refusal("tricks_sum", taken=sum(round.taken.values()), cards=round.cards)


def _check_all_bid(game: Game, round: Round) -> None:
    for player in game.bidding_order(round):
        if player.id not in round.bids:
            raise Refusal("bid_missing", name=player.name)


def _check_counts(game: Game, round: Round, counts: Mapping[int, int], code: str) -> None:
    for id, count in counts.items():
        with located(name=game.player(id).name):
            if id not in round.hands:
                raise Refusal("sits_out")
            limits.within(range((round.cards or limits.CARDS[-1]) + 1), count, code)


def _check_limit(game: Game, round: Round, as_played: bool) -> None:
    if game.breaks_limit(round) and not as_played:
        last = game.player(game.last_bidder(round))
        code = "forbidden_bid" if game.rules.in_turn else "bids_add_up"
        raise Refusal(code, name=last.name, bid=round.bids[last.id], cards=round.cards)
