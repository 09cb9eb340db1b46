"""Comparing two copies of a game that have no revision in common.

The copies are a file's game and the stored game, or a tablet's game and a restored backup's.
Players are matched by name, since a file numbers them anew.
"""

from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from scorekeeper.game.actions.dealing import stays_away, with_player_ids
from scorekeeper.game.merge.choosing import Unmergeable
from scorekeeper.game.model import FACTS, Game, Player, Round, name_key

Value = TypeVar("Value")


def combined(one: Game, other: Game) -> Game | None:
    """The fuller copy, with what only the other has noted, such as a title.

    None if they disagree, or if each has play that the other lacks.
    """
    for fuller, lesser in ((one, other), (other, one)):
        with suppress(Unmergeable):
            lesser = _with_player_ids_of(fuller, lesser)
            if _has_all_play(fuller, lesser):
                return _with_notes_of(fuller, lesser)
    return None


def _with_player_ids_of(fuller: Game, lesser: Game) -> Game:
    by_name = {name_key(player.name): player.id for player in fuller.players}
    if not by_name.keys() >= set(map(name_key, lesser.names)):
        raise Unmergeable
    ids = {player.id: by_name[name_key(player.name)] for player in lesser.players}
    return replace(
        lesser,
        players=tuple(replace(player, id=ids[player.id]) for player in lesser.players),
        rounds=tuple(with_player_ids(round, ids) for round in lesser.rounds),
    )


# What was played


def _has_all_play(fuller: Game, lesser: Game) -> bool:
    if lesser.result_only:
        return fuller.finished and fuller.totals() == lesser.totals()
    missing = lesser.rounds[len(fuller.rounds) :]
    if any(round.begun or round.adjustments for round in missing):
        return False
    return (
        all(map(_has_all_entries, fuller.rounds, lesser.rounds))
        and _has_same_points(fuller, lesser)
        and (_has_outlived_plan(fuller, lesser) or _has_same_plan(fuller, lesser))
    )


def _has_all_entries(later: Round, earlier: Round) -> bool:
    if earlier.scored and not (later.scored and later.hands.keys() == earlier.hands.keys()):
        return False
    if earlier.begun and earlier.cards not in (0, later.cards):
        return False
    if earlier.begun and not earlier.written and earlier.dealer != later.dealer:
        return False
    return (
        earlier.bids.items() <= later.bids.items()
        and earlier.taken.items() <= later.taken.items()
        and earlier.tapped.items() <= later.tricks.items()
        and (earlier.scored or earlier.adjustments.items() <= later.adjustments.items())
    )


def _has_same_points(fuller: Game, lesser: Game) -> bool:
    """Whether the starting totals agree, and the points of each round that both have scored."""
    for player in lesser.players:
        has_played = any(player.id in round.hands for round in lesser.played)
        may_change = player.on_lowest and not has_played
        if player.start != fuller.player(player.id).start and not may_change:
            return False
    points = fuller.points()
    return all(
        earlier.items() <= points[round_number].items()
        for round_number, earlier in lesser.points().items()
    )


def _has_outlived_plan(fuller: Game, lesser: Game) -> bool:
    """Whether the fuller copy has gone past the lesser one's seats, rules and coming rounds."""
    if lesser.finished and lesser.lacks_tricks and not fuller.lacks_tricks:
        return fuller.finished
    is_past_its_end = len(fuller.played) > len(lesser.rounds)
    return is_past_its_end or (fuller.finished and fuller.number > lesser.number)


def _has_same_plan(fuller: Game, lesser: Game) -> bool:
    """Whether seats, rules and coming rounds agree. If not, either copy's may be the newer.

    The fuller copy may also have guests, and more decks for them.
    """
    guests = {player.id for player in fuller.players} - {player.id for player in lesser.players}
    seats = [player.name for player in fuller.players if player.id not in guests]
    rules = replace(lesser.rules, decks=max(lesser.rules.decks, fuller.rules.decks))
    if (seats, fuller.rules, fuller.cards) != (lesser.names, rules, lesser.cards):
        return False
    for later, earlier in zip(fuller.rounds, lesser.rounds, strict=True):
        is_dealt_again = earlier.redeals > later.redeals and not earlier.begun
        if is_dealt_again or not later.hands.keys() - guests <= earlier.hands.keys():
            return False
    ours, theirs = fuller.current, lesser.current
    if ours and theirs and fuller.number == lesser.number:
        return ours.dealer == theirs.dealer or ours.hands.keys() != theirs.hands.keys()
    return True


# What was noted beside the play


def _with_notes_of(fuller: Game, lesser: Game) -> Game:
    facts = {fact: _either(getattr(fuller, fact), getattr(lesser, fact)) for fact in FACTS}
    rounds = list(fuller.rounds)
    for number, (later, earlier) in enumerate(zip(fuller.rounds, lesser.rounds, strict=False), 1):
        is_only_planned = not earlier.scored and earlier.trump == lesser.rules.fixed_trump(number)
        rounds[number - 1] = replace(
            later,
            trump=later.trump if is_only_planned else _either(later.trump, earlier.trump),
            corrected=later.corrected or earlier.corrected,
        )
    players = tuple(_with_comings_and_goings(player, fuller, lesser) for player in fuller.players)
    return replace(fuller, **facts, players=players, rounds=tuple(rounds))


def _with_comings_and_goings(player: Player, fuller: Game, lesser: Game) -> Player:
    """Take leaving and arriving from the lesser copy: a spreadsheet shows only missing hands."""
    earlier = next((other for other in lesser.players if other.id == player.id), player)
    if earlier.gone and not player.gone and stays_away(earlier, fuller.rounds):
        player = replace(player, gone=True, leaves=earlier.leaves)
    if fuller.number == lesser.number and player.start == earlier.start:
        player = replace(
            player,
            arrives=player.arrives or earlier.arrives,
            on_lowest=player.on_lowest or earlier.on_lowest,
        )
    return player


def _either(one: Value, other: Value) -> Value:
    if one and other and one != other:
        raise Unmergeable
    return one or other
