"""Ids for rematches. They are derived, so two devices at one table start the same game.

static/js/game/rematch-ids.js derives the same ids offline, with no built-in hash function to call.
"""

from collections.abc import Iterator
from dataclasses import asdict, replace

from scorekeeper.game.model import Game

_FNV_OFFSET, _FNV_PRIME = 0xCBF29CE484222325, 0x100000001B3
_HASH_DIGITS = 16


def prefix(finished_id: str) -> str:
    """What the ids of all the rematches of one game begin with."""
    return f"again-{_hash(finished_id)}-"


def first(finished_id: str, rematch: Game) -> str:
    """The first id to try. It hashes the whole rematch: its date, players, dealer and rules."""
    lines = _flattened(asdict(replace(rematch, id="")))
    return prefix(finished_id) + _hash("\n".join(sorted(lines)))


def following(game_id: str) -> str:
    """The id to try next, if the game that has `game_id` is already over."""
    return game_id[:-_HASH_DIGITS] + _hash(game_id)


def _flattened(value: object, path: str = "") -> Iterator[str]:
    """A `path=value` line for each truthy value. A tablet's game may omit the other fields."""
    if isinstance(value, tuple):
        value = dict(enumerate(value))
    if isinstance(value, dict):
        for key, inner in value.items():
            yield from _flattened(inner, f"{path}/{key}")
    elif value:
        yield f"{path}={'true' if value is True else value}"


def _hash(text: str) -> str:
    """FNV-1a, 64 bits."""
    number = _FNV_OFFSET
    for byte in text.encode():
        number = (number ^ byte) * _FNV_PRIME % 2**64
    return f"{number:0{_HASH_DIGITS}x}"
