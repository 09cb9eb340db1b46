"""The summary that is stored beside each game, with all that games are searched by."""

import sqlite3

from pydantic import TypeAdapter

from scorekeeper.game import Game, name_key
from scorekeeper.history.summary import Summary, summarize
from scorekeeper.store import likeness, packing
from scorekeeper.words import dotted

_SUMMARY = TypeAdapter(Summary)
_UPDATE = """
    REPLACE INTO summaries (game, date, finished, words, group_key, summary)
    SELECT number, :date, :finished, :words, :group_key, :summary
    FROM games WHERE id = :id
"""
_HEADS = "SELECT snapshot FROM games JOIN revisions ON game = games.number AND revisions.id = head"


def update(sql: sqlite3.Connection, game: Game) -> None:
    names = "\t".join(game.names)  # With a tab on each side, a whole name can be searched for.
    row = {
        "id": game.id,
        "date": game.date.isoformat() if game.date else None,
        "finished": game.finished,
        "words": name_key(f"{game.group}\n{game.title}\t{names}\t"),
        "group_key": name_key(game.group),
        "summary": _SUMMARY.dump_json(summarize(game)).decode(),
    }
    sql.execute(_UPDATE, row)
    (number,) = sql.execute("SELECT number FROM games WHERE id = ?", (game.id,)).fetchone()
    sql.execute("DELETE FROM fingerprints WHERE game = ?", (number,))
    fingerprints = [(number, fingerprint) for fingerprint in likeness.fingerprints(game)]
    sql.executemany("INSERT INTO fingerprints VALUES (?, ?)", fingerprints)


def unpack(text: str) -> Summary:
    try:
        return _SUMMARY.validate_json(text)
    except ValueError as error:
        raise packing.DamagedGame("a summary is unreadable") from error


def rebuild(sql: sqlite3.Connection) -> None:
    """A game whose head is damaged is left for `mending`."""
    for (snapshot,) in sql.execute(_HEADS).fetchall():
        if packing.is_readable(snapshot):
            update(sql, packing.unpack(snapshot))


def label(sql: sqlite3.Connection, game_id: str) -> str:
    """What to call a game whose revisions may be unreadable."""
    query = "SELECT summary FROM summaries JOIN games ON games.number = game WHERE id = ?"
    try:
        (text,) = sql.execute(query, (game_id,)).fetchone() or ("",)
        summary = unpack(text)
    except sqlite3.DatabaseError:
        return game_id
    return dotted(summary.title, summary.date, ", ".join(one.name for one in summary.results))
