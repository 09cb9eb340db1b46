"""Typing in a sheet of paper. It is taken as it is written, and nothing is made up."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product
from typing import Literal

from scorekeeper.game.actions.base import Action
from scorekeeper.game.actions.dealing import next_dealer
from scorekeeper.game.actions.entries import with_bids, with_tricks, with_written
from scorekeeper.game.model import Game, Hand, Round
from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules import limits

Column = Literal["bid", "tricks", "points", "total"]

TypedRound = Mapping[Column, Mapping[int, int]]
"""A round's numbers, by column and then by player id. It has only the sheet's own columns."""


@dataclass(frozen=True, kw_only=True)
class TypeIn(Action):
    """The game as it was typed in, round by round with `next_round`, replaces the stored one."""

    code = "type_in"

    by: Game

    def apply(self, game: Game) -> Game:
        return self.by


def next_round(game: Game, stored: Round, out: Collection[int], typed: TypedRound) -> Game:
    """Append a typed round to a game that has only the earlier rounds.

    `out` has the ids of those who sat it out. What was not typed anew keeps its stored value.
    """
    round = _with_typed_bids(game, stored, out, typed)
    round = _with_typed_result(game, stored, round, typed)
    if not (round.cards or round.scored):
        raise Refusal("points_missing", name=game.player(round.dealer).name)
    if round.begun and game.current:
        raise Refusal("gap", number=game.number)
    return replace(game, rounds=(*game.rounds, round))


def impossible_hands(game: Game) -> list[tuple[int, int]]:
    """The round number and player id of each hand whose written points no tricks could give."""
    return [
        (round_number, player_id)
        for round_number, round in enumerate(game.rounds, 1)
        for player_id, points in round.written.items()
        if round.cards and points not in possible_points(game, round_number, player_id)
    ]


def possible_points(game: Game, round_number: int, player_id: int) -> Iterator[int]:
    """What the player's hand can give with any tricks, and with any bid if it has none."""
    round = game.round(round_number)
    rules = game.rules.points_rules.values()
    counts = range(round.cards + 1)
    bids = [round.bids[player_id]] if player_id in round.bids else counts
    for bid, tricks in product(bids, counts):
        hand = Hand(bid=bid, tricks=tricks)
        choices = [rule.possible_points(game, round_number, hand) for rule in rules]
        for extras in product(*choices):
            yield game.own_points(round, hand) + sum(extras)


def _with_typed_bids(game: Game, stored: Round, out: Collection[int], typed: TypedRound) -> Round:
    hands = {player.id: Hand() for player in game.players if player.id not in out}
    limits.within(limits.PLAYERS, len(hands), "table_size")
    dealer = stored.dealer if stored.dealer in hands else next_dealer(game, stored.dealer, hands)
    unscored = replace(stored, hands=hands, dealer=dealer, written={}, tapped={})
    return with_bids(game, unscored, typed.get("bid", _of_players(stored.bids, hands)))


def _with_typed_result(game: Game, stored: Round, round: Round, typed: TypedRound) -> Round:
    if tricks := typed.get("tricks"):
        return with_tricks(game, round, tricks)

    same_bids = round.bids == stored.bids and round.hands.keys() == stored.hands.keys()
    if points := _typed_points(game, typed):
        if same_bids and stored.scored and points == _points_if_added(game, stored):
            return stored  # Keeps its tricks, which this sheet has no column for.
        without_bonuses = {
            player_id: amount - stored.adjustments.get(player_id, 0)
            for player_id, amount in points.items()
        }
        return with_written(game, round, without_bonuses)

    if stored.written and "tricks" in typed:  # This sheet has no column for its points.
        return with_written(game, round, _of_players(stored.written, round.hands))
    return stored if same_bids and not stored.scored else round


def _typed_points(game: Game, typed: TypedRound) -> Mapping[int, int]:
    if points := typed.get("points"):
        return points
    before = game.totals()
    totals = typed.get("total", {})
    return {player_id: total - before[player_id] for player_id, total in totals.items()}


def _points_if_added(game: Game, round: Round) -> dict[int, int]:
    """The round's points if it is appended. A points rule can make them depend on earlier ones."""
    longer = replace(game, rounds=(*game.rounds, round))
    return _of_players(longer.points()[len(longer.played)], round.hands)


def _of_players(numbers: Mapping[int, int], player_ids: Collection[int]) -> dict[int, int]:
    return {player_id: number for player_id, number in numbers.items() if player_id in player_ids}
