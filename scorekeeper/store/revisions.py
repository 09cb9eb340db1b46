"""A game's revisions. Every write appends one, with the whole game; none is ever overwritten."""

import json
import sqlite3
import time
import zlib
from collections.abc import Iterator
from dataclasses import dataclass

from pydantic import TypeAdapter
from pydantic_core import to_json

from scorekeeper import actions
from scorekeeper.actions import Action
from scorekeeper.game import Game
from scorekeeper.refusal import Refusal
from scorekeeper.store import catalogue
from scorekeeper.store.database import Database

_GAME = TypeAdapter(Game)
_OF_GAME = "FROM games JOIN revisions ON revisions.game = games.number WHERE games.id = ?"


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
    action: Action
    before: Game
    after: Game


def create(db: Database, game: Game, how: str = "start") -> None:
    """Store a new game. One that is there already is left alone, so a double tap is harmless."""
    with db.transaction() as sql:
        if catalogue.add(sql, game.id, head=game.id):
            _append(sql, game, game.id, {"do": how})
            catalogue.describe(sql, game)


def write(db: Database, game_id: str, id: str, after: str, action: Action) -> None:
    """Do an action, once, if the game still is as the writer saw it."""
    with db.transaction() as sql:
        if sql.execute(f"SELECT 1 {_OF_GAME} AND revisions.id = ?", (game_id, id)).fetchone():
            return
        latest = head(db, game_id)
        if latest.id != after:
            raise Refusal("conflict")
        if action["do"] in ("undo", "redo"):
            game = _step(db, latest, id, action)
        else:
            game = actions.apply(latest.game, action)
            _append(sql, game, id, action, undo_to=latest.number)
        if action["do"] not in ("bid", "trump"):  # Most writes; a summary tells of neither.
            catalogue.describe(sql, game)
    if game.finished and not latest.game.finished:
        db.back_up_soon()


def replace(db: Database, game: Game) -> None:
    """Put a loaded copy in a stored game's place, as a change that can be undone."""
    with db.transaction() as sql:
        latest = head(db, game.id)
        _append(sql, game, catalogue.new_key(), {"do": "replace"}, undo_to=latest.number)
        catalogue.describe(sql, game)


def head(db: Database, game_id: str) -> Revision:
    query = f"SELECT revisions.*, binned {_OF_GAME} AND revisions.id = head"
    if not (row := db.sql.execute(query, (game_id,)).fetchone()):
        raise Refusal("no_such_game")
    if row["binned"]:
        raise Refusal("binned")
    return _revision(row)


def undoable(db: Database, revision: Revision) -> Iterator[Change]:
    """What one undo after another would take back."""
    while revision.undo_to:
        earlier = _numbered(db, revision.undo_to)
        yield Change(_action(db, revision), earlier.game, revision.game)
        revision = earlier


def redoable(db: Database, revision: Revision) -> Change | None:
    if not revision.redo_to:
        return None
    later = _numbered(db, revision.redo_to)
    return Change(_action(db, later), revision.game, later.game)


def log(db: Database, game_id: str) -> Iterator[tuple[Revision, Change]]:
    """Every revision, oldest first, with the change that it made, took back or made again."""
    rows = db.sql.execute(f"SELECT revisions.* {_OF_GAME} ORDER BY revisions.number", (game_id,))
    revisions = {row["number"]: _revision(row) for row in rows}
    for revision in revisions.values():
        undone = revision.redo_to if revision.action["do"] == "undo" else None
        origin = revisions[revisions[undone or revision.number].origin]
        before = revisions[origin.undo_to or origin.number]
        yield revision, Change(origin.action, before.game, origin.game)


def _step(db: Database, latest: Revision, id: str, action: Action) -> Game:
    """Undo or redo: append an earlier state again."""
    undoing = action["do"] == "undo"
    if not (number := latest.undo_to if undoing else latest.redo_to):
        raise Refusal("nothing_to_undo" if undoing else "nothing_to_redo")
    to = _numbered(db, number)
    redo_to = latest.number if undoing else to.redo_to
    _append(db.sql, to.game, id, action, repeats=to.origin, undo_to=to.undo_to, redo_to=redo_to)
    return to.game


def _append(
    sql: sqlite3.Connection,
    game: Game,
    id: str,
    action: Action,
    *,
    repeats: int | None = None,
    undo_to: int | None = None,
    redo_to: int | None = None,
) -> None:
    now = time.time()
    snapshot = zlib.compress(_GAME.dump_json(game, exclude_defaults=True))
    sql.execute(
        "INSERT INTO revisions (game, id, time, action, repeats, undo_to, redo_to, snapshot)"
        " SELECT number, ?, ?, ?, ?, ?, ?, ? FROM games WHERE id = ?",
        (id, now, to_json(action).decode(), repeats, undo_to, redo_to, snapshot, game.id),
    )
    sql.execute("UPDATE games SET head = ?, changed = ? WHERE id = ?", (id, now, game.id))


def _action(db: Database, revision: Revision) -> Action:
    repeats = revision.origin != revision.number
    return _numbered(db, revision.origin).action if repeats else revision.action


def _numbered(db: Database, number: int) -> Revision:
    query = "SELECT * FROM revisions WHERE number = ?"
    return _revision(db.sql.execute(query, (number,)).fetchone())


def _revision(row: sqlite3.Row) -> Revision:
    try:
        action, game = json.loads(row["action"]), zlib.decompress(row["snapshot"])
    except (ValueError, zlib.error) as error:
        raise sqlite3.DatabaseError("a revision is unreadable") from error
    return Revision(
        row["number"],
        row["id"],
        row["time"],
        action,
        row["repeats"] or row["number"],
        row["undo_to"],
        row["redo_to"],
        _GAME.validate_json(game),
    )
