"""How a game is serialised into rows: each revision's game and event, and the game's summary.

The summary has all that games are listed and searched by.
"""

import json
import sqlite3
import zlib
from collections.abc import Mapping
from functools import cache
from typing import Any

from pydantic import TypeAdapter
from pydantic_core import to_json

from scorekeeper.game.actions import EVENTS, Action, Event
from scorekeeper.game.actions.compound import Compound
from scorekeeper.game.actions.events import Damaged
from scorekeeper.game.merge import likeness
from scorekeeper.game.model import Game, name_key
from scorekeeper.league.summary import Summary, summarize
from scorekeeper.system.ids import digest
from scorekeeper.words import dotted

_GAME = TypeAdapter(Game)

# What most games have in common, as zlib's dictionary. Revisions need it, so it never changes.
_ZLIB_DICTIONARY = (
    b'{"id":"","players":[{"id":0,"name":""},{"id":1,"name":""},{"id":2,"name":""},{"id":3,"name":"'
    b'"}],"rules":{"scoring":{"made":{"base":10,"per_trick":1},"missed":{"per_trick":1}},"schedule"'
    b':{}},"rounds":[{"cards":10,"dealer":1,"hands":{"0":{"bid":0,"tricks":0},"1":{"bid":1,"tricks"'
    b':1},"2":{"bid":2,"tricks":2},"3":{"bid":0,"skipped":true}},"trump":"spades","tapped":{"trump"'
    b':"hearts"},"trump":"diamonds"},"trump":"clubs"},{"cards":9,"dealer":2,"hands":{"0":{},"1":{},'
    b'"2":{},"3":{},"4":{}}}],"title":"","date":"20","group":""}'
)

_SUMMARY = TypeAdapter(Summary)
_UPDATE_SUMMARY = """
    REPLACE INTO summaries (game, date, finished, words, group_key, summary)
    SELECT number, :date, :finished, :words, :group_key, :summary
    FROM games WHERE id = :id
"""
_HEADS = "SELECT snapshot FROM games JOIN revisions ON game = games.number AND revisions.id = head"


class DamagedGame(sqlite3.DatabaseError):
    """Part of one game cannot be read. The rest of the database is not in doubt."""


def pack(game: Game) -> bytes:
    packer = zlib.compressobj(zdict=_ZLIB_DICTIONARY)
    return packer.compress(_GAME.dump_json(game, exclude_defaults=True)) + packer.flush()


def decompress(snapshot: bytes) -> bytes:
    """Snapshots of database format 1 were packed without the dictionary, and open all the same."""
    unpacker = zlib.decompressobj(zdict=_ZLIB_DICTIONARY)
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
    """An unreadable event becomes `Damaged`. Only its log text is lost: the game is stored too."""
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


def fingerprints(game: Game) -> set[str]:
    """The hashes by which a copy of the game is looked up."""
    return {digest(*trait) for trait in likeness.traits(game)}


def update_summary(sql: sqlite3.Connection, game: Game) -> None:
    names = "\t".join(game.names)  # With a tab on each side, a whole name can be searched for.
    row = {
        "id": game.id,
        "date": game.date.isoformat() if game.date else None,
        "finished": game.finished,
        "words": name_key(f"{game.group}\n{game.title}\t{names}\t"),
        "group_key": name_key(game.group),
        "summary": _SUMMARY.dump_json(summarize(game)).decode(),
    }
    sql.execute(_UPDATE_SUMMARY, row)
    (number,) = sql.execute("SELECT number FROM games WHERE id = ?", (game.id,)).fetchone()
    sql.execute("DELETE FROM fingerprints WHERE game = ?", (number,))
    rows = [(number, fingerprint) for fingerprint in fingerprints(game)]
    sql.executemany("INSERT INTO fingerprints VALUES (?, ?)", rows)


def unpack_summary(text: str) -> Summary:
    try:
        return _SUMMARY.validate_json(text)
    except ValueError as error:
        raise DamagedGame("a summary is unreadable") from error


def rebuild_summaries(sql: sqlite3.Connection) -> None:
    """A game whose head is damaged is left for `mending`."""
    for (snapshot,) in sql.execute(_HEADS).fetchall():
        if is_readable(snapshot):
            update_summary(sql, unpack(snapshot))


def game_label(sql: sqlite3.Connection, game_id: str) -> str:
    """What to call a game whose revisions may be unreadable."""
    query = "SELECT summary FROM summaries JOIN games ON games.number = game WHERE id = ?"
    try:
        (text,) = sql.execute(query, (game_id,)).fetchone() or ("",)
        summary = unpack_summary(text)
    except sqlite3.DatabaseError:
        return game_id
    return dotted(summary.title, summary.date, ", ".join(one.name for one in summary.results))


@cache
def _schema_of(code: str) -> TypeAdapter[Event]:
    """An event's validator. It is built at first use, since most events never occur in a run."""
    return TypeAdapter(EVENTS[code])
