"""The summary that is stored beside each game, with the columns that lists are searched by."""

import sqlite3

from pydantic import TypeAdapter

from scorekeeper.game import Game, name_key
from scorekeeper.history.summary import Summary, summarize
from scorekeeper.store import likeness, packing

_SUMMARY = TypeAdapter(Summary)
_UPDATE = """
    REPLACE INTO summaries (game, date, finished, opening, ending, words, group_key, summary)
    SELECT number, :date, :finished, :opening, :ending, :words, :group_key, :summary
    FROM games WHERE id = :id
"""
_HEAD_THEN_NEWEST = """
    SELECT id, snapshot FROM revisions WHERE game = ? ORDER BY id = ? DESC, number DESC
"""


def update(sql: sqlite3.Connection, game: Game) -> None:
    opening, ending = likeness.fingerprints(game)
    names = "\t".join(game.names)  # With a tab on each side, a whole name can be searched for.
    row = {
        "id": game.id,
        "date": game.date.isoformat() if game.date else None,
        "finished": game.finished,
        "opening": opening,
        "ending": ending,
        "words": name_key(f"{game.group}\n{game.title}\t{names}\t"),
        "group_key": name_key(game.group),
        "summary": _SUMMARY.dump_json(summarize(game)).decode(),
    }
    sql.execute(_UPDATE, row)


def unpack(text: str) -> Summary:
    try:
        return _SUMMARY.validate_json(text)
    except ValueError as error:
        raise sqlite3.DatabaseError("a summary is unreadable") from error


def rebuild(sql: sqlite3.Connection) -> None:
    """A game whose head is damaged goes on from its last revision that can be read."""
    for number, head in sql.execute("SELECT number, head FROM games").fetchall():
        for revision_id, snapshot in sql.execute(_HEAD_THEN_NEWEST, (number, head)):
            if game := _if_readable(snapshot):
                update(sql, game)
                sql.execute("UPDATE games SET head = ? WHERE number = ?", (revision_id, number))
                break


def _if_readable(snapshot: bytes) -> Game | None:
    try:
        return packing.unpack(snapshot)
    except (sqlite3.DatabaseError, TypeError):  # Damage can turn the bytes into another type.
        return None
