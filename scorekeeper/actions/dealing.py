"""How rounds are replaced in a game, and how the deal follows. The actions share these."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from scorekeeper.game import Game, Hand, Round
from scorekeeper.refusal import Refusal


def with_round(game: Game, number: int, round: Round) -> Game:
    return replace(game, rounds=(*game.rounds[: number - 1], round, *game.rounds[number:]))


def current_round(game: Game, number: int) -> Round:
    """The round being played, for an action that says which one it means."""
    round = game.round(number)
    if number != game.number:
        raise Refusal("not_current", number=number)
    return round


def unplayed_round(game: Game, number: int) -> Round:
    round = game.round(number)
    if round.scored:
        raise Refusal("already_played", number=number)
    return round


def next_dealer(game: Game, last: int, among: Collection[int]) -> int:
    return next(player.id for player in game.left_of(last) if player.id in among)


def with_more_rounds(game: Game, cards: Iterable[int], first_dealer: int | None = None) -> Game:
    rounds = list(game.rounds)
    for count in cards:
        hands = {player.id: Hand() for player in game.players if player.is_there(len(rounds) + 1)}
        dealer = next_dealer(game, rounds[-1].dealer, hands) if rounds else first_dealer
        assert dealer is not None, "the first round needs a dealer"
        rounds.append(Round(count, dealer, hands, game.rules.fixed_trump(len(rounds) + 1)))
    return replace(game, rounds=tuple(rounds))


def lowest_total(game: Game) -> int:
    """Among those at the table, as far as any of them has had a hand."""
    there = [it for it in game.standings() if it.player.is_there(game.number)]
    return min(it.total for it in [it for it in there if it.placed] or there)


def with_guests_on_lowest(game: Game) -> Game:
    """Their start follows the lowest total until the bidding begins in their first round."""
    if not any(player.on_lowest for player in game.players):
        return game
    lowest, round = lowest_total(game), game.current
    dealt = round.hands if round and round.bids else {}
    waiting = {it.player.id for it in game.standings() if not it.placed} - dealt.keys()
    players = (
        replace(p, start=lowest) if p.on_lowest and p.id in waiting else p for p in game.players
    )
    return replace(game, players=tuple(players))


def recheck_limit(game: Game, round: Round) -> Round:
    """Clear the last bid if a change has made it the forbidden one."""
    if game.breaks_limit(round):
        return replace(round, hands=round.hands | {game.last_bidder(round): Hand()})
    return round


def deal_follows(before: Game, after: Game) -> Game:
    """Give the unplayed rounds their dealers again, now that seats or hands have changed."""
    rounds = list(after.rounds[: before.number - 1])
    for number, round in enumerate(after.rounds[len(rounds) :], before.number):
        if number > before.number or not _dealer_is_settled(before, round):
            dealer = next_dealer(after, rounds[-1].dealer, round.hands)
        elif round.dealer in round.hands:
            dealer = round.dealer
        else:
            dealer = next_dealer(after, round.dealer, round.hands)
        round = replace(round, dealer=dealer)
        rounds.append(round if round in before.rounds else recheck_limit(after, round))
    return replace(after, rounds=tuple(rounds))


def _dealer_is_settled(before: Game, round: Round) -> bool:
    """The current round keeps its dealer once bidding has begun, or if the table picked them."""
    was = before.round(before.number)
    if was.bids or not before.played or round.dealer != was.dealer:
        return True
    return was.dealer != next_dealer(before, before.played[-1].dealer, was.hands)
