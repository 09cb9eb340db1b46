"""What the user has told the league: each group's choices, and other spellings of a name.

Games keep the names as they were typed. Only the league that was opened last has an
`opened_at_game`: the newest game's number at the time.
"""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import combinations

from pydantic import TypeAdapter

from scorekeeper.game.model import name_key
from scorekeeper.game.refusal import Refusal, Remark
from scorekeeper.league.ranking import League
from scorekeeper.league.season import Season
from scorekeeper.store import catalogue
from scorekeeper.store.database import Database

_LEAGUE = TypeAdapter(League)
_NEWEST_GAME = "(SELECT max(number) FROM games)"


def of_group(db: Database, group: str | None) -> League:
    """A group's league. The games in no group use that of all games until they get their own."""
    stored = _leagues(db, "WHERE key = ?", _key(group))
    if group == "" and not stored:
        stored = _leagues(db, "WHERE key = ?", _key(None))
    return replace(stored[0], group=group) if stored else League(group=group)


def with_choices(db: Database) -> list[League]:
    return [league for league in _leagues(db, "ORDER BY key") if league.has_choices]


def opened_last(db: Database) -> League | None:
    """The league that was opened last, or None if a game has been added since."""
    return next(iter(_leagues(db, f"WHERE opened_at_game = {_NEWEST_GAME}")), None)


def note_opened(db: Database, league: League) -> None:
    """Remember the league as opened last. Errors are ignored, so a full disk does not hide it."""
    if league == opened_last(db):
        return
    with suppress(sqlite3.Error), db.transaction() as sql:
        _save(sql, league)
        mark = f"UPDATE leagues SET opened_at_game = CASE key WHEN ? THEN {_NEWEST_GAME} END"
        sql.execute(mark, (_key(league.group),))


def store_from_backup(db: Database, league: League, overwrite: bool) -> None:
    """Store a league from a backup file. Stored choices stay unless `overwrite` is set."""
    with db.transaction() as sql:
        stored = _leagues(db, "WHERE key = ?", _key(league.group))
        if overwrite or not any(own.has_choices for own in stored):
            _save(sql, league)


def spellings_by_key(db: Database) -> dict[str, str]:
    """Maps the name key of each other spelling to the player's name."""
    return {row["key"]: row["name"] for row in db.sql.execute("SELECT * FROM spellings")}


def player_name(db: Database, spelling: str) -> str:
    return spellings_by_key(db).get(name_key(spelling), spelling)


def other_spellings(db: Database, name: str) -> list[str]:
    """The other spellings of this player's name."""
    rows = db.sql.execute("SELECT * FROM spellings ORDER BY key").fetchall()
    return [row["spelling"] for row in rows if name_key(row["name"]) == name_key(name)]


def spellings(db: Database) -> dict[str, str]:
    """Maps each other spelling, as it was typed, to the player's name."""
    return {row["spelling"]: row["name"] for row in db.sql.execute("SELECT * FROM spellings")}


def same_player_warnings(db: Database, names: list[str]) -> list[Remark]:
    """A warning for each two names at one table that are marked as the same player."""
    player_names = spellings_by_key(db)
    player_keys = {name: name_key(player_names.get(name_key(name), name)) for name in names}
    return [
        Remark("marked_as_one", name=name, other=other)
        for name, other in combinations(names, 2)
        if player_keys[name] == player_keys[other]
    ]


def mark_spelling(db: Database, spelling: str, name: str) -> None:
    """Count a spelling as this player, together with any that were marked as that spelling."""
    with db.transaction() as sql:
        name = player_name(db, name)
        new_spellings = [spelling, *other_spellings(db, spelling)]
        if name_key(name) in _name_keys(new_spellings):
            raise Refusal("same_spelling")
        if _played_together(db, new_spellings, [name, *other_spellings(db, name)]):
            raise Refusal("played_together", name=name, other=spelling)
        rows = [(name_key(new_spelling), new_spelling, name) for new_spelling in new_spellings]
        sql.executemany("REPLACE INTO spellings VALUES (?, ?, ?)", rows)


def unmark_spelling(db: Database, spelling: str) -> None:
    with db.transaction() as sql:
        sql.execute("DELETE FROM spellings WHERE key = ?", (name_key(spelling),))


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


def _played_together(db: Database, names: list[str], other_names: list[str]) -> bool:
    """Whether any game has a name from each list, which proves that they are two people."""
    keys = _name_keys(names)
    other_keys = _name_keys(other_names)
    for summary in catalogue.of_season(db, Season()):
        at_table = _name_keys(result.name for result in summary.results)
        if at_table & keys and at_table & other_keys:
            return True
    return False


def _name_keys(names: Iterable[str]) -> set[str]:
    return {name_key(name) for name in names}
