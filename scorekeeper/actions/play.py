"""What happens in a round: bids, trump, tricks, and putting them right afterwards."""

from collections.abc import Mapping
from dataclasses import replace

from scorekeeper.actions.dealing import current_round, deal_follows, recheck_dealer, with_round
from scorekeeper.game import Game, Hand, Round
from scorekeeper.refusal import Refusal, located
from scorekeeper.rules import Trump, limits


def bid(game: Game, number: int, bids: Mapping[int, int], as_played: bool = False) -> Game:
    """Enter or change bids. In turn, those who are passed over get a marked 0."""
    round = with_bids(game, current_round(game, number), bids)
    if game.rules.in_turn and bids:
        order = [player.id for player in game.bidding_order(round)]
        passed = order[: max(map(order.index, bids))]
        zeros = {id: Hand(0, skipped=True) for id in passed if id not in round.bids}
        round = replace(round, hands=round.hands | zeros)
    if round.dealer in bids:
        _check_limit(game, round, as_played)
    elif round.bids != game.round(number).bids:
        round = recheck_dealer(game, round)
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
    return with_round(game, number, with_tricks(game, current_round(game, number), tricks))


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
    if (taken := sum(tricks.values())) != round.cards:
        raise Refusal("tricks_sum", taken=taken, cards=round.cards)
    hands = {id: Hand(bid, tricks[id]) for id, bid in round.bids.items()}
    return replace(round, hands=hands, tapped={})


def _check_all_bid(game: Game, round: Round) -> None:
    for player in game.bidding_order(round):
        if player.id not in round.bids:
            raise Refusal("bid_missing", name=player.name)


def _check_counts(game: Game, round: Round, counts: Mapping[int, int], code: str) -> None:
    for id, count in counts.items():
        with located(name=game.player(id).name):
            if id not in round.hands:
                raise Refusal("sits_out")
            limits.within(range(round.cards + 1), count, code)


def _check_limit(game: Game, round: Round, as_played: bool) -> None:
    if game.breaks_limit(round) and not as_played:
        name = game.player(round.dealer).name
        raise Refusal("forbidden_bid", name=name, bid=round.bids[round.dealer], cards=round.cards)
