"""Names that are another spelling of a player. Games keep the names as they were typed."""

from itertools import combinations

from scorekeeper.game import name_key
from scorekeeper.history.season import Season
from scorekeeper.refusal import Refusal, Remark
from scorekeeper.store import catalogue
from scorekeeper.store.database import Database


def by_key(db: Database) -> dict[str, str]:
    """From the key of each other spelling to the player's name."""
    return {row["key"]: row["name"] for row in db.sql.execute("SELECT * FROM spellings")}


def player_name(db: Database, spelling: str) -> str:
    return by_key(db).get(name_key(spelling), spelling)


def others(db: Database, name: str) -> list[str]:
    rows = db.sql.execute("SELECT * FROM spellings ORDER BY key").fetchall()
    return [row["spelling"] for row in rows if name_key(row["name"]) == name_key(name)]


def marked(db: Database) -> dict[str, str]:
    """From each other spelling to the player's name."""
    return {row["spelling"]: row["name"] for row in db.sql.execute("SELECT * FROM spellings")}


def doubled(db: Database, names: list[str]) -> list[Remark]:
    """Names at one table that are marked as the same player."""
    proper = by_key(db)
    players = {name: name_key(proper.get(name_key(name), name)) for name in names}
    pairs = (pair for pair in combinations(names, 2) if players[pair[0]] == players[pair[1]])
    return [Remark("marked_as_one", name=name, other=other) for name, other in pairs]


def mark(db: Database, spelling: str, name: str) -> None:
    """Count a name, and the spellings that it had of its own, as this player."""
    with db.transaction() as sql:
        name = player_name(db, name)
        moved = [spelling, *others(db, spelling)]
        if name_key(name) in map(name_key, moved):
            raise Refusal("same_spelling")
        one, other = set(map(name_key, moved)), set(map(name_key, [name, *others(db, name)]))
        for summary in catalogue.of_season(db, Season()):
            at_table = {name_key(result.name) for result in summary.results}
            if at_table & one and at_table & other:
                raise Refusal("played_together", name=name, other=spelling)
        rows = [(name_key(text), text, name) for text in moved]
        sql.executemany("REPLACE INTO spellings VALUES (?, ?, ?)", rows)


def unmark(db: Database, spelling: str) -> None:
    with db.transaction() as sql:
        sql.execute("DELETE FROM spellings WHERE key = ?", (name_key(spelling),))
