"""The list of games: their summaries, the bin and the watch links."""

import datetime
import logging
import sqlite3
import time
from collections.abc import Sequence

from scorekeeper.game.actions import rematch_ids
from scorekeeper.game.model import Game, name_key
from scorekeeper.game.refusal import Refusal
from scorekeeper.league.season import Season
from scorekeeper.league.summary import Summary
from scorekeeper.store import keys, packing
from scorekeeper.store.database import Database
from scorekeeper.system.ids import new_watch_key
from scorekeeper.words import _

log = logging.getLogger(__name__)

NO_LIMIT = -1  # To SQLite.

_GAMES = "FROM summaries JOIN games ON games.number = summaries.game"
_NEWEST_FIRST = "ORDER BY date DESC, summaries.game DESC"
# `changed` is when the game was last played. It is 0 for one that was only loaded or typed in.
_IN_PROGRESS = "finished = 0 AND changed AND NOT binned"
_REPLACE_WATCH_KEY = "UPDATE games SET watch_key = ? WHERE watch_key = ?"


def add(sql: sqlite3.Connection, game_id: str, head: str, loaded: bool = False) -> bool:
    """Add a game to the catalogue. False if it is there already."""
    insert = """
        INSERT OR IGNORE INTO games (id, head, changed, watch_key, loaded) VALUES (?, ?, 0, ?, ?)
    """
    return sql.execute(insert, (game_id, head, new_watch_key(), loaded)).rowcount == 1


def set_head(sql: sqlite3.Connection, game_id: str, head: str, played_at: float | None) -> None:
    """A change that is not play leaves the time of the last play as it is."""
    update = "UPDATE games SET head = ?, changed = coalesce(?, changed) WHERE id = ?"
    sql.execute(update, (head, played_at, game_id))


def head_id(db: Database, game_id: str) -> str | None:
    """The latest revision's id, which is all that a poll with nothing new needs."""
    return _first_text(db, "SELECT head FROM games WHERE id = ? AND NOT binned", game_id)


def is_over(db: Database, game_id: str) -> bool:
    return _exists(db, "id = ? AND (finished OR binned)", game_id)


def ids_beginning(db: Database, prefix: str) -> list[str]:
    """The game ids that begin with the prefix, including those in the bin."""
    query = "SELECT id FROM games WHERE substr(id, 1, ?) = ? ORDER BY number"
    return [row["id"] for row in db.sql.execute(query, (len(prefix), prefix))]


def is_in_progress(db: Database, game_id: str) -> bool:
    return _exists(db, f"id = ? AND {_IN_PROGRESS}", game_id)


def is_being_played(db: Database, within: float) -> bool:
    """Whether any unfinished game has been played in the last `within` seconds."""
    return _exists(db, f"{_IN_PROGRESS} AND changed > ?", time.time() - within)


def ids(db: Database) -> list[str]:
    """The ids of the games that are not in the bin, oldest first."""
    rows = db.sql.execute("SELECT id FROM games WHERE NOT binned ORDER BY number")
    return [row["id"] for row in rows]


def in_progress(db: Database, limit: int = NO_LIMIT) -> list[Summary]:
    """The games in progress, the most recently played first."""
    return _summaries(db, f"{_IN_PROGRESS} ORDER BY changed DESC LIMIT ?", limit)


def finished(db: Database, limit: int) -> list[Summary]:
    return _summaries(db, f"finished = 1 AND NOT binned {_NEWEST_FIRST} LIMIT ?", limit)


def waiting(db: Database, limit: int) -> list[Summary]:
    """Unfinished games from files and sheets, which nobody has played on."""
    where = "finished = 0 AND NOT changed AND NOT binned ORDER BY summaries.game DESC LIMIT ?"
    return _summaries(db, where, limit)


def recently_started(db: Database, limit: int) -> list[Summary]:
    """The games that were started last, and then those that were loaded last."""
    return _summaries(db, "NOT binned ORDER BY loaded, summaries.game DESC LIMIT ?", limit)


def started_last(db: Database, group: str | None = None) -> str | None:
    where, values = _season_filter(Season(group=group))
    query = f"SELECT id {_GAMES} WHERE {where} AND NOT loaded ORDER BY number DESC LIMIT 1"
    return _first_text(db, query, *values)


def of_season(db: Database, season: Season) -> list[Summary]:
    where, values = _season_filter(season)
    return _summaries(db, f"{where} {_NEWEST_FIRST}", *values)


def count(db: Database, season: Season) -> int:
    where, values = _season_filter(season)
    (games,) = db.sql.execute(f"SELECT count(*) {_GAMES} WHERE {where}", values).fetchone()
    return int(games)


def added_last(db: Database) -> Summary | None:
    """The game that was added last, in whichever way."""
    return next(iter(_summaries(db, "NOT binned ORDER BY summaries.game DESC LIMIT 1")), None)


def groups(db: Database) -> list[str]:
    """The names of the groups, each as its newest game spells it."""
    last_of_each = (
        f"SELECT max(game) {_GAMES} WHERE group_key > '' AND NOT binned GROUP BY group_key"
    )
    found = _summaries(db, f"game IN ({last_of_each}) ORDER BY group_key")
    return [summary.group for summary in found]


def years(db: Database) -> list[int]:
    query = f"SELECT DISTINCT substr(date, 1, 4) {_GAMES} WHERE NOT binned AND date IS NOT NULL"
    return sorted((int(year) for (year,) in db.sql.execute(query)), reverse=True)


def search(
    db: Database, texts: Sequence[str], season: Season, limit: int, skip: int
) -> list[Summary]:
    """The games that have any of the texts in their group, their title or their names."""
    in_season, values = _season_filter(season)
    has_a_text = " OR ".join("instr(words, ?)" for _ in texts)
    where = f"{in_season} AND ({has_a_text}) {_NEWEST_FIRST} LIMIT ? OFFSET ?"
    return _summaries(db, where, *values, *map(name_key, texts), limit, skip)


def whole_name(name: str) -> str:
    """The search text that matches exactly this name, and no longer name."""
    return f"\t{name}\t"


def alike(db: Database, game: Game) -> list[str]:
    """The ids of the games that share a fingerprint with this one, and have no other date."""
    fingerprints = sorted(packing.fingerprints(game))
    date = game.date.isoformat() if game.date else None
    blanks = ", ".join("?" * len(fingerprints))
    query = f"""
        SELECT id {_GAMES}
        WHERE game IN (SELECT game FROM fingerprints WHERE fingerprint IN ({blanks}))
            AND coalesce(date = ?, TRUE)
        ORDER BY binned, game
    """
    return [row["id"] for row in db.sql.execute(query, (*fingerprints, date))]


def add_alias(db: Database, alias: str, game_id: str) -> None:
    """Note the id that files have for a game. Its own stays, since links and tablets use that."""
    with db.transaction() as sql:
        insert = "INSERT OR IGNORE INTO aliases SELECT ?, number FROM games WHERE id = ?"
        sql.execute(insert, (alias, game_id))


def by_alias(db: Database, alias: str) -> str | None:
    query = "SELECT id FROM aliases JOIN games ON games.number = game WHERE alias = ?"
    return _first_text(db, query, alias)


def has_alias(db: Database, game_id: str) -> bool:
    query = "SELECT alias FROM aliases JOIN games ON games.number = game WHERE id = ?"
    return bool(_first_text(db, query, game_id))


def binned(db: Database, limit: int = NO_LIMIT) -> list[Summary]:
    """The games in the bin, the most recently deleted first."""
    return _summaries(db, "binned ORDER BY binned DESC, changed DESC LIMIT ?", limit)


def set_binned(db: Database, game_id: str, binned: bool) -> None:
    """The column is 0 outside the bin, and inside it counts up in the order of deleting."""
    place = "(SELECT max(binned) + 1 FROM games)" if binned else "0"
    with db.transaction() as sql:
        if not sql.execute(f"UPDATE games SET binned = {place} WHERE id = ?", (game_id,)).rowcount:
            raise Refusal("no_such_game")


def watch_key(db: Database, game_id: str) -> str:
    key = _first_text(db, "SELECT watch_key FROM games WHERE id = ?", game_id)
    if key is None:
        raise Refusal("no_such_game")
    return key


def withdraw_watch_key(db: Database, game_id: str) -> None:
    with db.transaction() as sql:
        withdrawn, successor = watch_key(db, game_id), new_watch_key()
        keys.add_withdrawals(db.path.parent, {withdrawn: successor})
        sql.execute(_REPLACE_WATCH_KEY, (successor, withdrawn))


def reapply_withdrawals(db: Database) -> None:
    """Withdraw the watch keys that a restored backup has brought back.

    If the file of withdrawals is damaged, any key may have been in it, so all are withdrawn.
    """
    folder = db.path.parent
    successors = keys.withdrawals(folder)
    if not keys.withdrawals_are_intact(folder):
        in_use = [key for (key,) in db.sql.execute("SELECT watch_key FROM games")]
        successors |= {key: new_watch_key() for key in in_use}
        keys.replace_withdrawals(folder, successors)
        path = folder / keys.WITHDRAWN_FILE
        log.warning(_("%(path)s was damaged, so every game has a new watch link.", path=path))
    for withdrawn, successor in successors.items():
        if _first_text(db, "SELECT id FROM games WHERE watch_key = ?", withdrawn):
            with db.transaction() as sql:
                sql.execute(_REPLACE_WATCH_KEY, (successor, withdrawn))


def watched(db: Database, key: str) -> tuple[str, str]:
    """The ids of the game that a watch key opens, and of its head."""
    query = "SELECT id, head FROM games WHERE watch_key = ? AND NOT binned"
    row = db.sql.execute(query, (key,)).fetchone()
    if not row:
        raise Refusal("no_such_link")
    return row["id"], row["head"]


def rematch_watch_key(db: Database, game_id: str, evening: datetime.date) -> str | None:
    """The watch key of a finished game's latest rematch, if both games have this date.

    A key that took the place of a withdrawn one is not given out.
    """
    date = evening.isoformat()
    if not _exists(db, "id = ? AND finished AND date = ?", game_id, date):
        return None
    query = f"""
        SELECT watch_key {_GAMES} WHERE date = ? AND instr(id, ?) = 1 AND NOT binned
        ORDER BY number DESC
    """
    key = _first_text(db, query, date, rematch_ids.prefix(game_id))
    return key if key and key not in keys.withdrawals(db.path.parent).values() else None


def _season_filter(season: Season) -> tuple[str, list[str]]:
    """A WHERE clause and its values."""
    bounds = {
        "group_key = ?": None if season.group is None else name_key(season.group),
        "date >= ?": season.first,
        "date <= ?": season.last,
    }
    given = {condition: str(value) for condition, value in bounds.items() if value is not None}
    conditions = ["NOT binned", *given]
    if season.undated:
        conditions.append("date IS NULL")
    return " AND ".join(conditions), list(given.values())


def _first_text(db: Database, query: str, *values: object) -> str | None:
    row = db.sql.execute(query, values).fetchone()
    return row[0] if row else None


def _exists(db: Database, where: str, *values: object) -> bool:
    return bool(db.sql.execute(f"SELECT 1 {_GAMES} WHERE {where}", values).fetchone())


def _summaries(db: Database, where: str, *values: object) -> list[Summary]:
    rows = db.sql.execute(f"SELECT summary {_GAMES} WHERE {where}", values).fetchall()
    return [packing.unpack_summary(row["summary"]) for row in rows]
