"""How a game and its summary are laid down in their rows."""

import sqlite3
import zlib

from pydantic import TypeAdapter

from scorekeeper.game import Game, name_key
from scorekeeper.history.summary import Summary, summarize
from scorekeeper.store import likeness

GAME = TypeAdapter(Game)
SUMMARY = TypeAdapter(Summary)
HEADS = "games LEFT JOIN revisions ON game = games.number AND revisions.id = head"

# What most games have in common, as zlib's dictionary. Revisions need it, so it never changes.
_COMMON = (
    b'{"id":"","players":[{"id":0,"name":""},{"id":1,"name":""},{"id":2,"name":""},{"id":3,"name":"'
    b'"}],"rules":{"scoring":{"made":{"base":10,"per_trick":1},"missed":{"per_trick":1}},"schedule"'
    b':{}},"rounds":[{"cards":10,"dealer":1,"hands":{"0":{"bid":0,"tricks":0},"1":{"bid":1,"tricks"'
    b':1},"2":{"bid":2,"tricks":2},"3":{"bid":0,"skipped":true}},"trump":"spades","tapped":{"trump"'
    b':"hearts"},"trump":"diamonds"},"trump":"clubs"},{"cards":9,"dealer":2,"hands":{"0":{},"1":{},'
    b'"2":{},"3":{},"4":{}}}],"title":"","date":"20","group":""}'
)


def pack(game: Game) -> bytes:
    packer = zlib.compressobj(zdict=_COMMON)
    return packer.compress(GAME.dump_json(game, exclude_defaults=True)) + packer.flush()


def unzipped(snapshot: bytes) -> bytes:
    """Format 1's were packed without the common text, and open all the same."""
    unpacker = zlib.decompressobj(zdict=_COMMON)
    try:
        text = unpacker.decompress(snapshot)
    except zlib.error as error:
        raise sqlite3.DatabaseError("a revision is unreadable") from error
    if not unpacker.eof:
        raise sqlite3.DatabaseError("a revision is cut short")
    return text


def unpack(snapshot: bytes) -> Game:
    return GAME.validate_json(unzipped(snapshot))


def describe(sql: sqlite3.Connection, game: Game) -> None:
    summary = summarize(game)
    date = game.date and game.date.isoformat()
    words = name_key(
        "\t".join([f"{game.group}\n{game.title}", *(p.name for p in game.players), ""])
    )
    opening, ending = likeness.prints(game)
    text = SUMMARY.dump_json(summary).decode()
    sql.execute(
        "REPLACE INTO summaries (game, date, finished, opening, words, summary, ending, group_key)"
        " SELECT number, ?, ?, ?, ?, ?, ?, ? FROM games WHERE id = ?",
        (date, game.finished, opening, words, text, ending, name_key(game.group), game.id),
    )


def rebuild_summaries(sql: sqlite3.Connection) -> None:
    """A game whose head is damaged goes on from its last revision that can be read."""
    newest = "SELECT id, snapshot FROM revisions WHERE game = ? AND id {} ? ORDER BY number DESC"
    for number, head in sql.execute("SELECT number, head FROM games").fetchall():
        revisions = (
            row for test in ("=", "!=") for row in sql.execute(newest.format(test), (number, head))
        )
        for id, snapshot in revisions:
            try:
                game = unpack(snapshot)
            except (sqlite3.DatabaseError, TypeError):
                continue
            describe(sql, game)
            sql.execute("UPDATE games SET head = ? WHERE number = ?", (id, number))
            break
