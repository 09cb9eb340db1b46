"""Helpers that the actions share: replacing rounds and players, and passing the deal on."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from scorekeeper.game.model import Game, Hand, Player, Round
from scorekeeper.game.refusal import Refusal


def with_round(game: Game, round_number: int, round: Round) -> Game:
    rounds = list(game.rounds)
    rounds[round_number - 1] = round
    return replace(game, rounds=tuple(rounds))


def with_player(game: Game, changed: Player) -> Game:
    players = (changed if player.id == changed.id else player for player in game.players)
    return replace(game, players=tuple(players))


def with_player_ids(round: Round, ids: Mapping[int, int]) -> Round:
    """Renumber the round's players. `ids` maps each old player id to the new one."""
    by_player: dict[str, Any] = {
        name: {ids[player_id]: value for player_id, value in values.items()}
        for name, values in vars(round).items()
        if isinstance(values, dict)
    }
    return replace(round, dealer=ids[round.dealer], **by_player)


def stays_away(leaver: Player, rounds: Sequence[Round]) -> bool:
    """Whether the player has no hand from the round in which they leave.

    Old files do not name that round, so then only the last round is checked.
    """
    first_without = leaver.leaves or len(rounds)
    return all(leaver.id not in round.hands for round in rounds[first_without - 1 :])


def current_round(game: Game, round_number: int) -> Round:
    """The round being played. Refuses a `round_number` that is not the current round's."""
    round = game.round(round_number)
    if round_number != game.number:
        raise Refusal("not_current", number=round_number)
    return round


def unplayed_round(game: Game, round_number: int) -> Round:
    round = game.round(round_number)
    if round.scored:
        raise Refusal("already_played", number=round_number)
    return round


def next_dealer(game: Game, last_dealer: int, among: Collection[int]) -> int:
    return next(player.id for player in game.left_of(last_dealer) if player.id in among)


def with_more_rounds(game: Game, cards: Iterable[int], first_dealer: int | None = None) -> Game:
    """`first_dealer` is for a game that has no rounds yet."""
    rounds = list(game.rounds)
    for round_number, count in enumerate(cards, len(rounds) + 1):
        hands = game.new_hands(round_number)
        dealer = next_dealer(game, rounds[-1].dealer, hands) if rounds else first_dealer
        assert dealer is not None, "the first round needs a dealer"
        trump = game.rules.fixed_trump(round_number)
        rounds.append(Round(cards=count, dealer=dealer, hands=hands, trump=trump))
    return replace(game, rounds=tuple(rounds))


def spare_round(game: Game) -> Round:
    """The extra round that a sheet has room for, for a tie-break, with the last round's cards."""
    return with_more_rounds(game, game.cards[-1:]).rounds[-1]


def lowest_total(game: Game) -> int:
    """The lowest total of the present players who have had a hand, or of all if none has."""
    present = [standing for standing in game.standings() if standing.player.is_there(game.number)]
    placed = [standing for standing in present if standing.placed]
    return min(standing.total for standing in placed or present)


def with_guests_on_lowest(game: Game) -> Game:
    """Start each `on_lowest` guest on the lowest total, until their first round has a bid."""
    if not any(player.on_lowest for player in game.players):
        return game
    lowest = lowest_total(game)
    begun = [round for round in game.rounds if round.begun]
    players = []
    for player in game.players:
        has_played = any(player.id in round.hands for round in begun)
        is_waiting = player.on_lowest and not has_played
        players.append(replace(player, start=lowest) if is_waiting else player)
    return replace(game, players=tuple(players))


def recheck_limit(game: Game, round: Round) -> Round:
    """Clear the last bid if a change has made it the forbidden one."""
    if game.breaks_limit(round):
        return replace(round, hands=round.hands | {game.last_bidder(round): Hand()})
    return round


def reassign_dealers(before: Game, after: Game) -> Game:
    """Give the unplayed rounds their dealers again, now that seats or hands have changed."""
    current = before.number
    rounds = list(after.rounds[: current - 1])
    for round_number, round in enumerate(after.rounds[current - 1 :], current):
        if round_number > current or not dealer_is_settled(before, round):
            dealer = next_dealer(after, rounds[-1].dealer, round.hands)
        elif round.dealer in round.hands:
            dealer = round.dealer
        else:
            dealer = next_dealer(after, round.dealer, round.hands)
        round = replace(round, dealer=dealer)
        is_unchanged = round in before.rounds  # If so, a forbidden bid that was kept stays.
        rounds.append(round if is_unchanged else recheck_limit(after, round))
    return replace(after, rounds=tuple(rounds))


def dealer_is_settled(before: Game, round: Round) -> bool:
    """The current round keeps its dealer once bidding has begun, or if the table picked them."""
    earlier = before.round(before.number)
    if earlier.bids or not before.played or round.dealer != earlier.dealer:
        return True
    return earlier.dealer != next_dealer(before, before.played[-1].dealer, earlier.hands)
