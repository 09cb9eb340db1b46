"""Names that are another spelling of a player. Games keep the names as they were typed."""

from collections.abc import Iterable
from itertools import combinations

from scorekeeper.game import name_key
from scorekeeper.history.season import Season
from scorekeeper.refusal import Refusal, Remark
from scorekeeper.store import catalogue
from scorekeeper.store.database import Database


def by_key(db: Database) -> dict[str, str]:
    """Maps the name key of each other spelling to the player's name."""
    return {row["key"]: row["name"] for row in db.sql.execute("SELECT * FROM spellings")}


def player_name(db: Database, spelling: str) -> str:
    return by_key(db).get(name_key(spelling), spelling)


def others(db: Database, name: str) -> list[str]:
    """The other spellings of this player's name."""
    rows = db.sql.execute("SELECT * FROM spellings ORDER BY key").fetchall()
    return [row["spelling"] for row in rows if name_key(row["name"]) == name_key(name)]


def marked(db: Database) -> dict[str, str]:
    """Maps each other spelling, as it was typed, to the player's name."""
    return {row["spelling"]: row["name"] for row in db.sql.execute("SELECT * FROM spellings")}


def duplicates(db: Database, names: list[str]) -> list[Remark]:
    """A warning for each two names at one table that are marked as the same player."""
    player_names = by_key(db)
    player_keys = {name: name_key(player_names.get(name_key(name), name)) for name in names}
    return [
        Remark("marked_as_one", name=name, other=other)
        for name, other in combinations(names, 2)
        if player_keys[name] == player_keys[other]
    ]


def mark(db: Database, spelling: str, name: str) -> None:
    """Count a spelling as this player, together with any that were marked as that spelling."""
    with db.transaction() as sql:
        name = player_name(db, name)
        new_spellings = [spelling, *others(db, spelling)]
        if name_key(name) in _name_keys(new_spellings):
            raise Refusal("same_spelling")
        if _played_together(db, new_spellings, [name, *others(db, name)]):
            raise Refusal("played_together", name=name, other=spelling)
        rows = [(name_key(new_spelling), new_spelling, name) for new_spelling in new_spellings]
        sql.executemany("REPLACE INTO spellings VALUES (?, ?, ?)", rows)


def unmark(db: Database, spelling: str) -> None:
    with db.transaction() as sql:
        sql.execute("DELETE FROM spellings WHERE key = ?", (name_key(spelling),))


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
