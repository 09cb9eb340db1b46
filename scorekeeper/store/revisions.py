"""A game's revisions. Every write appends one, with the whole game; none is ever overwritten."""

import json
import sqlite3
import time
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache, partial

from pydantic_core import to_json

from scorekeeper import actions
from scorekeeper.actions import Action
from scorekeeper.game import Game
from scorekeeper.refusal import Refusal
from scorekeeper.store import catalogue, packing
from scorekeeper.store.database import Database

_OF_GAME = "FROM games JOIN revisions ON revisions.game = games.number WHERE games.id = ?"
_FROM_SHEETS = ("load", "sheet", "replace", "type_in")  # They do not put a game on the table.


@dataclass(frozen=True)
class Revision:
    number: int
    id: str  # The id of the write that made it.
    time: float
    action: Action
    origin: int  # The revision that first had this state: itself, but for an undo or a redo.
    undo_to: int | None
    redo_to: int | None
    game: Game


@dataclass(frozen=True)
class Change:
    first: Revision  # The one that made it, however often it is undone and redone.
    before: Game
    after: Game

    @property
    def action(self) -> Action:
        return self.first.action


def create(db: Database, game: Game, how: str = "start") -> None:
    """Store a new game. One that is there already is left alone, so a double tap is harmless."""
    id = game.id if how == "start" else how  # The tablet that started it may still come.
    with db.transaction() as sql:
        if catalogue.add(sql, game.id, head=id, loaded=how != "start"):
            append(db, game, id, {"do": how})


def write(db: Database, game_id: str, id: str, after: str, action: Action) -> None:
    """A change from the pad, a form or a file: once, if the game is as the writer saw it."""
    with db.transaction():
        if named(db, game_id, id):
            return
        before = head(db, game_id)
        if before.id != after:
            raise Refusal("conflict")
        game = follow(db, before, id, action)
    if game.finished and not before.game.finished:
        db.back_up_soon()


def head(db: Database, game_id: str) -> Revision:
    query = f"SELECT revisions.*, binned {_OF_GAME} AND revisions.id = head"
    if not (row := db.sql.execute(query, (game_id,)).fetchone()):
        raise Refusal("no_such_game")
    if row["binned"]:
        raise Refusal("binned")
    return _revision(row)


def every_game(db: Database) -> Iterator[Game]:
    """Oldest first, and none from the bin."""
    return (head(db, id).game for id in catalogue.ids(db))


def latest(db: Database, game_id: str) -> Revision | None:
    """The head, also of a game in the bin."""
    query = f"SELECT revisions.* {_OF_GAME} AND revisions.id = head"
    row = db.sql.execute(query, (game_id,)).fetchone()
    return _revision(row) if row else None


def named(db: Database, game_id: str, id: str) -> Revision | None:
    query = f"SELECT revisions.* {_OF_GAME} AND revisions.id = ?"
    row = db.sql.execute(query, (game_id, id)).fetchone()
    return _revision(row) if row else None


def undoable(db: Database, revision: Revision) -> Iterator[Change]:
    """What one undo after another would take back."""
    while revision.undo_to:
        earlier = _numbered(db, revision.undo_to)
        yield _change(db, earlier, revision)
        revision = earlier


def redoable(db: Database, revision: Revision) -> Iterator[Change]:
    while revision.redo_to:
        later = _numbered(db, revision.redo_to)
        yield _change(db, revision, later)
        revision = later


def log(
    db: Database, game_id: str, limit: int = -1, skip: int = 0
) -> Iterator[tuple[Revision, Change]]:
    """Revisions, newest first, each with the change that it made, took back or made again."""
    query = f"SELECT revisions.number {_OF_GAME} ORDER BY revisions.number DESC LIMIT ? OFFSET ?"
    numbered = lru_cache(maxsize=4)(partial(_numbered, db))
    for (number,) in db.sql.execute(query, (game_id, limit, skip)).fetchall():
        origin = revision = numbered(number)
        if (do := revision.action["do"]) in ("undo", "redo"):
            undone = revision.redo_to if do == "undo" else None
            origin = numbered(numbered(undone or number).origin)
        before = numbered(origin.undo_to or origin.number)
        yield revision, Change(origin, before.game, origin.game)


def follow(db: Database, revision: Revision, id: str, action: Action) -> Game:
    """Append what an action makes of a revision. Undo and redo append an earlier state again."""
    if action["do"] not in ("undo", "redo"):
        game = actions.apply(revision.game, action)
        append(db, game, id, action, undo_to=revision.number)
        return game
    undoing = action["do"] == "undo"
    if not (number := revision.undo_to if undoing else revision.redo_to):
        raise Refusal("nothing_to_undo" if undoing else "nothing_to_redo")
    to = _numbered(db, number)
    redo_to = revision.number if undoing else to.redo_to
    append(db, to.game, id, action, repeats=to.origin, undo_to=to.undo_to, redo_to=redo_to)
    return to.game


def append(
    db: Database,
    game: Game,
    id: str,
    action: Action,
    *,
    repeats: int | None = None,
    undo_to: int | None = None,
    redo_to: int | None = None,
) -> None:
    """Make this the head, inside a transaction."""
    now = time.time()
    made = min(action.get("time", now), now)  # A tablet on its own says when it was.
    snapshot = packing.pack(game)
    db.sql.execute(
        "INSERT INTO revisions (game, id, time, action, repeats, undo_to, redo_to, snapshot)"
        " SELECT number, ?, ?, ?, ?, ?, ?, ? FROM games WHERE id = ?",
        (
            id,
            made,
            to_json(action, exclude={"time"}).decode(),
            repeats,
            undo_to,
            redo_to,
            snapshot,
            game.id,
        ),
    )
    played = None if action["do"] in _FROM_SHEETS else now
    update = "UPDATE games SET head = ?, changed = coalesce(?, changed) WHERE id = ?"
    db.sql.execute(update, (id, played, game.id))
    if action["do"] not in actions.ENTRIES:  # Most writes; a summary tells of none of them.
        packing.describe(db.sql, game)


def _change(db: Database, before: Revision, after: Revision) -> Change:
    first = after if after.origin == after.number else _numbered(db, after.origin)
    return Change(first, before.game, after.game)


def _numbered(db: Database, number: int) -> Revision:
    query = "SELECT * FROM revisions WHERE number = ?"
    return _revision(db.sql.execute(query, (number,)).fetchone())


def _revision(row: sqlite3.Row) -> Revision:
    try:
        action = json.loads(row["action"])
    except ValueError as error:
        raise sqlite3.DatabaseError("a revision is unreadable") from error
    return Revision(
        row["number"],
        row["id"],
        row["time"],
        action,
        row["repeats"] or row["number"],
        row["undo_to"],
        row["redo_to"],
        packing.unpack(row["snapshot"]),
    )
