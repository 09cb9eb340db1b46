"""A game's revisions. Every change appends one, with the whole game; none is ever overwritten."""

import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property, lru_cache, partial
from typing import Any, Self

from scorekeeper.game import actions
from scorekeeper.game.actions import Action, Event
from scorekeeper.game.actions.events import Redo, Replace, Start, Undo
from scorekeeper.game.model import Game
from scorekeeper.game.refusal import Refusal
from scorekeeper.store import catalogue, packing
from scorekeeper.store.database import Database
from scorekeeper.system.ids import random_id

_OF_GAME = "FROM games JOIN revisions ON revisions.game = games.number WHERE games.id = ?"
_INSERT = """
    INSERT INTO revisions (game, id, time, action, repeats, undo_to, redo_to, snapshot)
    SELECT number, :id, :time, :action, :repeats, :undo_to, :redo_to, :snapshot
    FROM games WHERE id = :game
"""


@dataclass(frozen=True, kw_only=True)
class Write:
    """A change that somebody asks for."""

    id: str  # Becomes the revision's id, so a write that is sent twice counts once.
    after: str = ""  # The id of the revision that it was made on, unless it brings its own game.
    event: Event
    time: float | None = None  # From a tablet, which may have made it long ago.


@dataclass(frozen=True, kw_only=True)
class Draft:
    """A revision that is ready to be stored. Making one is the slow part, and needs no lock."""

    id: str
    event: Event
    game: Game
    snapshot: bytes
    made_at: float | None = None
    # For an undo or a redo, the number of the revision that first had this state.
    repeats: int | None = None
    stands_for_play: bool = False  # It undoes, redoes or merges play.
    undo_to: int | None = None
    redo_to: int | None = None

    @classmethod
    def of(cls, write: Write, game: Game, **links: Any) -> Self:
        snapshot = packing.pack(game)
        return cls(
            id=write.id,
            event=write.event,
            made_at=write.time,
            game=game,
            snapshot=snapshot,
            **links,
        )

    @property
    def is_play(self) -> bool:
        return self.event.is_play or self.stands_for_play


@dataclass(frozen=True, kw_only=True)
class Revision:
    number: int
    id: str
    time: float
    packed_event: str
    origin: int  # The revision that first had this state: itself, but for an undo or a redo.
    undo_to: int | None
    redo_to: int | None
    game: Game

    @cached_property
    def event(self) -> Event:
        return packing.unpack_event(self.packed_event)


@dataclass(frozen=True, kw_only=True)
class Change:
    origin: Revision  # The revision that first made the change, before any undo and redo.
    before: Game
    after: Game

    @property
    def event(self) -> Event:
        return self.origin.event


def create(db: Database, game: Game, event: Event | None = None) -> None:
    """Store a new game, by default as started. If it is there already, nothing happens."""
    event = event or Start()
    is_started = isinstance(event, Start)
    # A start has the game's id. A loaded game leaves that id free for the tablet that started it.
    revision_id = game.id if is_started else random_id()
    with db.transaction() as sql:
        if catalogue.add(sql, game.id, head=revision_id, loaded=not is_started):
            append(db, Draft.of(Write(id=revision_id, event=event), game))


def write(db: Database, game_id: str, asked: Write) -> bool:
    """Store a change once, if the game is still as the writer saw it. True if it was play."""
    with db.transaction():
        if by_id(db, game_id, asked.id):
            return asked.event.is_play
        before = head(db, game_id)
        if before.id != asked.after:
            raise Refusal("conflict")
        draft = drafted(db, before, asked)
        append(db, draft)
        if not isinstance(asked.event, Replace):  # A load of many games backs up once, at its end.
            back_up_if_ended(db, before.game, draft.game)
        return draft.is_play


def is_play(db: Database, base: Revision, event: Event) -> bool:
    """An undo or a redo is play if what it takes back or does again is."""
    if isinstance(event, Undo):
        return next(undoable(db, base)).event.is_play
    if isinstance(event, Redo):
        return next(redoable(db, base)).event.is_play
    return event.is_play


def back_up_if_ended(db: Database, before: Game, after: Game) -> None:
    if after.finished and not before.finished:
        db.after_commit(db.back_up_soon)


def head(db: Database, game_id: str) -> Revision:
    query = f"SELECT revisions.*, binned {_OF_GAME} AND revisions.id = head"
    row = db.sql.execute(query, (game_id,)).fetchone()
    if not row:
        raise Refusal("no_such_game")
    if row["binned"]:
        raise Refusal("binned")
    return _revision(row)


def every_game(db: Database) -> Iterator[Game]:
    """The games outside the bin, oldest first. Any that cannot be mended is noted and left out."""
    left_out: set[str] = set()
    for game_id in catalogue.ids(db):
        revision = _head_if_readable(db, game_id)
        if not revision and not left_out:  # A mend that has failed once is not tried again.
            with suppress(OSError, sqlite3.Error):
                db.mend()
            revision = _head_if_readable(db, game_id)
        if revision:
            yield revision.game
        elif catalogue.head_id(db, game_id):
            left_out.add(game_id)
    db.unreadable_games = left_out


def head_even_if_binned(db: Database, game_id: str) -> Revision | None:
    query = f"SELECT revisions.* {_OF_GAME} AND revisions.id = head"
    row = db.sql.execute(query, (game_id,)).fetchone()
    return _revision(row) if row else None


def by_id(db: Database, game_id: str, revision_id: str) -> Revision | None:
    query = f"SELECT revisions.* {_OF_GAME} AND revisions.id = ?"
    row = db.sql.execute(query, (game_id, revision_id)).fetchone()
    return _revision(row) if row else None


def number_of(db: Database, game_id: str, revision_id: str) -> int | None:
    """Tells whether a revision is stored, without unpacking its game."""
    query = f"SELECT revisions.number {_OF_GAME} AND revisions.id = ?"
    row = db.sql.execute(query, (game_id, revision_id)).fetchone()
    return row["number"] if row else None


def undoable(db: Database, revision: Revision) -> Iterator[Change]:
    """The changes that repeated undos would take back, latest first."""
    while revision.undo_to:
        earlier = by_number(db, revision.undo_to)
        yield _change(db, earlier, revision)
        revision = earlier


def redoable(db: Database, revision: Revision) -> Iterator[Change]:
    while revision.redo_to:
        later = by_number(db, revision.redo_to)
        yield _change(db, revision, later)
        revision = later


def log(
    db: Database, game_id: str, limit: int = catalogue.NO_LIMIT, skip: int = 0
) -> Iterator[tuple[Revision, Change]]:
    """Revisions, newest first, each with the change that it made, took back or made again."""
    query = f"SELECT revisions.number {_OF_GAME} ORDER BY revisions.number DESC LIMIT ? OFFSET ?"
    cached = lru_cache(maxsize=4)(partial(by_number, db))
    for (number,) in db.sql.execute(query, (game_id, limit, skip)).fetchall():
        revision = origin = cached(number)
        if isinstance(revision.event, Undo) and revision.redo_to:
            origin = cached(cached(revision.redo_to).origin)
        elif isinstance(revision.event, Redo):
            origin = cached(revision.origin)
        before = cached(origin.undo_to or origin.number)
        yield revision, Change(origin=origin, before=before.game, after=origin.game)


def drafted(db: Database, base: Revision, write: Write) -> Draft:
    """Apply a write to a revision. Undo and redo repeat an earlier revision's game."""
    if isinstance(write.event, Action):
        game = actions.apply(base.game, write.event)
        return Draft.of(write, game, undo_to=base.number)
    undoing = isinstance(write.event, Undo)
    target_number = base.undo_to if undoing else base.redo_to
    if not target_number:
        raise Refusal("nothing_to_undo" if undoing else "nothing_to_redo")
    target = by_number(db, target_number)
    return Draft.of(
        write,
        target.game,
        repeats=target.origin,
        stands_for_play=is_play(db, base, write.event),
        undo_to=target.undo_to,
        redo_to=base.number if undoing else target.redo_to,
    )


def append(db: Database, draft: Draft) -> None:
    """Store the draft as the head. Call it inside a transaction."""
    insert(db, draft)
    move_head(db, [draft])


def insert(db: Database, draft: Draft) -> int:
    """Every revision is stored here, inside a transaction. Gives its number."""
    now = time.time()
    row = {
        "game": draft.game.id,
        "id": draft.id,
        "time": now if draft.made_at is None else min(draft.made_at, now),
        "action": packing.pack_event(draft.event),
        "repeats": draft.repeats,
        "undo_to": draft.undo_to,
        "redo_to": draft.redo_to,
        "snapshot": draft.snapshot,
    }
    number = db.sql.execute(_INSERT, row).lastrowid
    assert number, "the game is in the catalogue"
    return number


def move_head(db: Database, inserted: Sequence[Draft]) -> None:
    """Move the head to the last of these consecutive revisions."""
    last = inserted[-1]
    played_at = time.time() if any(draft.is_play for draft in inserted) else None
    catalogue.set_head(db.sql, last.game.id, last.id, played_at)
    if not all(draft.event.is_tap for draft in inserted):  # A tap changes nothing in a summary.
        packing.update_summary(db.sql, last.game)


def events(db: Database, game_id: str, limit: int = catalogue.NO_LIMIT) -> dict[int, Event]:
    """A game's events by revision number, oldest first."""
    query = f"SELECT revisions.number, action {_OF_GAME} ORDER BY revisions.number LIMIT ?"
    rows = db.sql.execute(query, (game_id, limit))
    return {number: packing.unpack_event(action) for number, action in rows}


def first_event(db: Database, game_id: str) -> Event:
    """The event that created the game, such as a start or a load."""
    (event,) = events(db, game_id, limit=1).values()
    return event


def by_number(db: Database, number: int) -> Revision:
    query = "SELECT * FROM revisions WHERE number = ?"
    return _revision(db.sql.execute(query, (number,)).fetchone())


def _head_if_readable(db: Database, game_id: str) -> Revision | None:
    try:
        return head_even_if_binned(db, game_id)
    except sqlite3.DatabaseError:
        return None


def _change(db: Database, before: Revision, after: Revision) -> Change:
    origin = after if after.origin == after.number else by_number(db, after.origin)
    return Change(origin=origin, before=before.game, after=after.game)


def _revision(row: sqlite3.Row) -> Revision:
    return Revision(
        number=row["number"],
        id=row["id"],
        time=row["time"],
        packed_event=row["action"],
        origin=row["repeats"] or row["number"],
        undo_to=row["undo_to"],
        redo_to=row["redo_to"],
        game=packing.unpack(row["snapshot"]),
    )
