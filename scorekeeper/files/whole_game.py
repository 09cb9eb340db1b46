"""Validating a tablet's uploaded game, which has the model's shape: player ids, tapped tricks."""

from typing import Any

from pydantic import TypeAdapter, ValidationError

from scorekeeper.files.convert import to_file, to_game
from scorekeeper.game.model import FACTS, Game, Round
from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules import limits

_PLAYER_IDS = range(1000)


def checked(data: dict[str, Any]) -> Game:
    """The game must be valid as a game file. The fields that a file lacks are checked here."""
    try:
        game = TypeAdapter(Game).validate_python(data)
        limits.within(limits.PLAYERS, len(game.players), "player_count")
        limits.within(limits.ROUNDS, len(game.rounds), "round_count")
        from_file = to_game(to_file(game))
    except ValidationError:
        raise Refusal("bad_write") from None
    ids = {player.id for player in game.players}
    has_own_ids = len(ids) == len(game.players) and ids <= set(_PLAYER_IDS)
    is_tidy = all(getattr(game, name) == getattr(from_file, name) for name in ("names", *FACTS))
    if not (has_own_ids and is_tidy and all(_is_sound(round, ids) for round in game.rounds)):
        raise Refusal("bad_write")
    return game


def _is_sound(round: Round, player_ids: set[int]) -> bool:
    are_players = round.hands.keys() | round.adjustments.keys() <= player_ids
    have_hands = round.tapped.keys() | round.written.keys() <= round.hands.keys()
    taps_fit = all(0 <= tricks <= round.cards for tricks in round.tapped.values())
    return are_players and have_hands and taps_fit
