"""The list of games: their summaries, the bin and the watch links."""

import sqlite3
import time
from collections.abc import Sequence

from scorekeeper.game import Game, name_key
from scorekeeper.history.season import Season
from scorekeeper.history.summary import Summary
from scorekeeper.refusal import Refusal
from scorekeeper.store import likeness, summaries
from scorekeeper.store.database import Database
from scorekeeper.system.ids import random_id

_GAMES = "FROM summaries JOIN games ON games.number = summaries.game"
_NEWEST_FIRST = "ORDER BY date DESC, summaries.game DESC"
_PLAYED = "finished = 0 AND changed AND NOT binned"  # `changed` is the time of the last play.


def add(sql: sqlite3.Connection, game_id: str, head: str, loaded: bool = False) -> bool:
    """List a game. False if it is listed already."""
    insert = """
        INSERT OR IGNORE INTO games (id, head, changed, watch_key, loaded) VALUES (?, ?, 0, ?, ?)
    """
    return sql.execute(insert, (game_id, head, random_id(), loaded)).rowcount == 1


def set_head(sql: sqlite3.Connection, game_id: str, head: str, played_at: float | None) -> None:
    """A change that is not play leaves the time of the last play as it is."""
    update = "UPDATE games SET head = ?, changed = coalesce(?, changed) WHERE id = ?"
    sql.execute(update, (head, played_at, game_id))


def head_id(db: Database, id: str) -> str | None:
    """All that a poll with nothing new needs."""
    row = db.sql.execute("SELECT head FROM games WHERE id = ? AND NOT binned", (id,)).fetchone()
    return row[0] if row else None


def is_over(db: Database, id: str) -> bool:
    query = f"SELECT 1 {_GAMES} WHERE id = ? AND (finished OR binned)"
    return bool(db.sql.execute(query, (id,)).fetchone())


def is_in_progress(db: Database, id: str) -> bool:
    return bool(db.sql.execute(f"SELECT 1 {_GAMES} WHERE id = ? AND {_PLAYED}", (id,)).fetchone())


def ids(db: Database) -> list[str]:
    """Oldest first."""
    rows = db.sql.execute("SELECT id FROM games WHERE NOT binned ORDER BY number")
    return [row[0] for row in rows]


def in_progress(db: Database, limit: int = -1) -> list[Summary]:
    """The one that was played last comes first."""
    return _summaries(db, f"{_PLAYED} ORDER BY changed DESC LIMIT ?", limit)


def finished(db: Database, limit: int) -> list[Summary]:
    return _summaries(db, f"finished = 1 AND NOT binned {_NEWEST_FIRST} LIMIT ?", limit)


def waiting(db: Database, limit: int) -> list[Summary]:
    """Unfinished games from files and sheets."""
    where = "finished = 0 AND NOT changed AND NOT binned ORDER BY summaries.game DESC LIMIT ?"
    return _summaries(db, where, limit)


def latest(db: Database, limit: int) -> list[Summary]:
    """The games that were started last, and then those that were loaded last."""
    return _summaries(db, "NOT binned ORDER BY loaded, summaries.game DESC LIMIT ?", limit)


def started_last(db: Database) -> str | None:
    query = "SELECT id FROM games WHERE NOT binned AND NOT loaded ORDER BY number DESC"
    return next((row[0] for row in db.sql.execute(query).fetchmany(1)), None)


def of_season(db: Database, season: Season) -> list[Summary]:
    where, values = _within(season)
    return _summaries(db, f"{where} {_NEWEST_FIRST}", *values)


def groups(db: Database) -> list[str]:
    """Each as it was last spelled."""
    latest = f"SELECT max(game) {_GAMES} WHERE group_key > '' AND NOT binned GROUP BY group_key"
    return [it.group for it in _summaries(db, f"game IN ({latest}) ORDER BY group_key")]


def years(db: Database) -> list[int]:
    query = f"SELECT DISTINCT substr(date, 1, 4) {_GAMES} WHERE NOT binned AND date IS NOT NULL"
    return sorted((int(row[0]) for row in db.sql.execute(query)), reverse=True)


def search(
    db: Database, texts: Sequence[str], season: Season, limit: int, skip: int
) -> list[Summary]:
    """The games that have any of the texts in their group, their title or their names."""
    (where, values), found = _within(season), " OR ".join(["instr(words, ?)"] * len(texts))
    where = f"{where} AND ({found}) {_NEWEST_FIRST} LIMIT ? OFFSET ?"
    return _summaries(db, where, *values, *map(name_key, texts), limit, skip)


def whole(name: str) -> str:
    """What to search for, to find this name and no longer one."""
    return f"\t{name}\t"


def alike(db: Database, game: Game) -> list[str]:
    """The games that begin or end like this one, unless they were played on another day."""
    days = [game.date and str(game.date)] * 2
    where = "(opening = ? OR ending = ?) AND (? IS NULL OR date IS NULL OR date = ?)"
    query = f"SELECT id {_GAMES} WHERE {where} ORDER BY binned"
    return [row[0] for row in db.sql.execute(query, [*likeness.fingerprints(game), *days])]


def binned(db: Database, limit: int = -1) -> list[Summary]:
    """The last to be deleted comes first."""
    return _summaries(db, "binned ORDER BY binned DESC, changed DESC LIMIT ?", limit)


def set_binned(db: Database, id: str, binned: bool) -> None:
    update = "UPDATE games SET binned = ? * (SELECT max(binned) + 1 FROM games) WHERE id = ?"
    with db.transaction() as sql:
        if not sql.execute(update, (binned, id)).rowcount:
            raise Refusal("no_such_game")


def is_being_played(db: Database, within: float) -> bool:
    """Whether an unfinished game has had an entry in the last so many seconds."""
    query = f"SELECT 1 {_GAMES} WHERE finished = 0 AND NOT binned AND changed > ?"
    return bool(db.sql.execute(query, (time.time() - within,)).fetchone())


def watch_key(db: Database, id: str) -> str:
    return str(db.sql.execute("SELECT watch_key FROM games WHERE id = ?", (id,)).fetchone()[0])


def withdraw_watch_key(db: Database, id: str) -> None:
    with db.transaction() as sql:
        sql.execute("UPDATE games SET watch_key = ? WHERE id = ?", (random_id(), id))


def watched(db: Database, key: str) -> tuple[str, str]:
    """The game that a watch key opens, and its head."""
    query = "SELECT id, head FROM games WHERE watch_key = ? AND NOT binned"
    if not (row := db.sql.execute(query, (key,)).fetchone()):
        raise Refusal("no_such_link")
    return row["id"], row["head"]


def _within(season: Season) -> tuple[str, list[str]]:
    bounds = {
        "group_key =": name_key(season.group),
        "date >=": season.first,
        "date <=": season.last,
    }
    given = {test: str(value) for test, value in bounds.items() if value}
    return " AND ".join(["NOT binned", *(f"{test} ?" for test in given)]), [*given.values()]


def _summaries(db: Database, where: str, *values: object) -> list[Summary]:
    rows = db.sql.execute(f"SELECT summary {_GAMES} WHERE {where}", values).fetchall()
    return [summaries.unpack(row[0]) for row in rows]
