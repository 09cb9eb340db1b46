"""What each group has chosen for its league, and which league was used last.

Only the league that was opened last has an `opened_at_game`: the newest game's number at the time.
"""

import sqlite3
from contextlib import suppress
from dataclasses import replace

from pydantic import TypeAdapter

from scorekeeper.game import name_key
from scorekeeper.history.league import League
from scorekeeper.store.database import Database

_LEAGUE = TypeAdapter(League)
_NEWEST_GAME = "(SELECT max(number) FROM games)"


def of_group(db: Database, group: str | None) -> League:
    """Until the first group is named, the games in no group are all games, and have that league."""
    stored = _leagues(db, "WHERE key = ?", _key(group))
    if group == "" and not stored:
        stored = _leagues(db, "WHERE key = ?", _key(None))
    return replace(stored[0], group=group) if stored else League(group=group)


def with_choices(db: Database) -> list[League]:
    return [league for league in _leagues(db, "ORDER BY key") if league.has_choices]


def opened_last(db: Database) -> League | None:
    """None if a game has been added since."""
    return next(iter(_leagues(db, f"WHERE opened_at_game = {_NEWEST_GAME}")), None)


def note_opened(db: Database, league: League) -> None:
    """A full disk must not keep anybody from looking at the league."""
    if league == opened_last(db):
        return
    with suppress(sqlite3.Error), db.transaction() as sql:
        _save(sql, league)
        mark = f"UPDATE leagues SET opened_at_game = CASE key WHEN ? THEN {_NEWEST_GAME} END"
        sql.execute(mark, (_key(league.group),))


def take_in(db: Database, league: League, overwrite: bool) -> None:
    """From a backup."""
    with db.transaction() as sql:
        stored = _leagues(db, "WHERE key = ?", _key(league.group))
        if overwrite or not any(own.has_choices for own in stored):
            _save(sql, league)


def _save(sql: sqlite3.Connection, league: League) -> None:
    row = (_key(league.group), _LEAGUE.dump_json(league).decode())
    sql.execute("REPLACE INTO leagues (key, league) VALUES (?, ?)", row)


def _key(group: str | None) -> str:
    return "all games" if group is None else f"group {name_key(group)}"


def _leagues(db: Database, clause: str, *values: object) -> list[League]:
    rows = db.sql.execute(f"SELECT league FROM leagues {clause}", values).fetchall()
    try:
        return [_LEAGUE.validate_json(row["league"]) for row in rows]
    except ValueError as error:
        raise sqlite3.DatabaseError("a league is unreadable") from error
