"""How a game and its summary are laid down in their rows."""

import sqlite3
import zlib
from contextlib import suppress

from pydantic import TypeAdapter

from scorekeeper.game import Game, name_key
from scorekeeper.history.summary import Summary, summarize
from scorekeeper.store import likeness

GAME = TypeAdapter(Game)
SUMMARY = TypeAdapter(Summary)
HEADS = "games LEFT JOIN revisions ON game = games.number AND revisions.id = head"


def pack(game: Game) -> bytes:
    return zlib.compress(GAME.dump_json(game, exclude_defaults=True))


def unpack(snapshot: bytes) -> Game:
    try:
        return GAME.validate_json(zlib.decompress(snapshot))
    except zlib.error as error:
        raise sqlite3.DatabaseError("a revision is unreadable") from error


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
            with suppress(ValueError, TypeError, zlib.error):
                describe(sql, GAME.validate_json(zlib.decompress(snapshot)))
                sql.execute("UPDATE games SET head = ? WHERE number = ?", (id, number))
                break
