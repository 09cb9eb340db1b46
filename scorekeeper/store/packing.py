"""How a revision's game and event are laid down in its row."""

import json
import sqlite3
import zlib
from collections.abc import Mapping
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json

from scorekeeper.actions import EVENTS, Action, Event
from scorekeeper.actions.compound import Compound
from scorekeeper.actions.events import Damaged
from scorekeeper.game import Game

_GAME = TypeAdapter(Game)

# What most games have in common, as zlib's dictionary. Revisions need it, so it never changes.
_COMMON = (
    b'{"id":"","players":[{"id":0,"name":""},{"id":1,"name":""},{"id":2,"name":""},{"id":3,"name":"'
    b'"}],"rules":{"scoring":{"made":{"base":10,"per_trick":1},"missed":{"per_trick":1}},"schedule"'
    b':{}},"rounds":[{"cards":10,"dealer":1,"hands":{"0":{"bid":0,"tricks":0},"1":{"bid":1,"tricks"'
    b':1},"2":{"bid":2,"tricks":2},"3":{"bid":0,"skipped":true}},"trump":"spades","tapped":{"trump"'
    b':"hearts"},"trump":"diamonds"},"trump":"clubs"},{"cards":9,"dealer":2,"hands":{"0":{},"1":{},'
    b'"2":{},"3":{},"4":{}}}],"title":"","date":"20","group":""}'
)


class DamagedGame(sqlite3.DatabaseError):
    """Something of one game cannot be read. The rest of the database is not in doubt."""


def pack(game: Game) -> bytes:
    packer = zlib.compressobj(zdict=_COMMON)
    return packer.compress(_GAME.dump_json(game, exclude_defaults=True)) + packer.flush()


def decompress(snapshot: bytes) -> bytes:
    """Format 1's were packed without the common text, and open all the same."""
    unpacker = zlib.decompressobj(zdict=_COMMON)
    try:
        text = unpacker.decompress(snapshot)
    except (zlib.error, TypeError) as error:  # Damage can turn the bytes into another type.
        raise DamagedGame("a revision is unreadable") from error
    if not unpacker.eof:
        raise DamagedGame("a revision is cut short")
    return text


def is_readable(snapshot: bytes) -> bool:
    """SQLite does not notice a changed byte inside a value, but zlib's checksum does."""
    try:
        decompress(snapshot)
    except DamagedGame:
        return False
    return True


def unpack(snapshot: bytes) -> Game:
    return _GAME.validate_json(decompress(snapshot))


def pack_event(event: Event) -> str:
    return to_json(event.as_data()).decode()


def unpack_event(text: str) -> Event:
    """A revision has the whole game, so an event that cannot be read costs only its sentence."""
    try:
        return parse_event(json.loads(text))
    except (ValueError, KeyError, TypeError):
        return Damaged()


def parse_event(
    data: dict[str, Any], known: Mapping[str, type[Event]] = EVENTS, *, strict: bool = False
) -> Event:
    """The reverse of `Event.as_data`. Raises KeyError, TypeError or ValueError."""
    kind = known[data["do"]]
    if kind is not Compound:
        return _schema_of(kind.code).validate_json(to_json(data), strict=strict)
    simple = {code: known[code] for code in known if code != Compound.code}
    parts = [parse_event(part, simple, strict=strict) for part in data["parts"]]
    actions = tuple(part for part in parts if isinstance(part, Action))
    if not parts or len(actions) < len(parts):
        raise ValueError("a compound is made of actions")
    return Compound(parts=actions)


@cache
def _schema_of(code: str) -> TypeAdapter[Event]:
    """Made at first use, since most events never occur in one run."""
    return TypeAdapter(EVENTS[code])
