"""Taking in what a device did on its own, while the stored game went on or did not yet exist."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from scorekeeper.actions.events import Load, Merged, PutBack, Start
from scorekeeper.files.convert import to_file
from scorekeeper.game import Game
from scorekeeper.merge import Merge, Side
from scorekeeper.refusal import Refusal
from scorekeeper.store import catalogue, revisions
from scorekeeper.store.database import Database
from scorekeeper.store.revisions import Revision, Write


class Conflicts(Exception):
    """The user has to pick. Nothing is stored."""

    def __init__(self, merge: Merge) -> None:
        self.merge = merge


def begin(db: Database, game: Game, made_at: float | None) -> None:
    """Two devices may start the same game, and it may have come as a file before its tablet did."""
    with db.transaction() as sql:
        catalogue.add(sql, game.id, head=game.id)
        if started := revisions.by_id(db, game.id, game.id):
            if to_file(replace(started.game, date=game.date)) != to_file(game):
                raise Refusal("id_taken")
            return
        is_loaded = revisions.by_id(db, game.id, Load.code)
        loaded_head = revisions.head(db, game.id) if is_loaded else None
        revisions.append(db, game, game.id, Start(), made_at=made_at)
        if loaded_head:
            _return_to(db, loaded_head, f"{game.id}-merge", Merged())


def merge(db: Database, game_id: str, writes: Sequence[Write], picks: Mapping[str, Side]) -> None:
    """Replay a chain of writes on the revision that the first was made on, and merge the result.

    They are stored as a branch of their own. So they are in the log, a write that is sent again
    counts once, and a later one finds the game that it was made on.
    """
    with db.transaction():
        head = revisions.head(db, game_id)
        base = revisions.by_id(db, game_id, writes[0].after)
        if not base:
            raise Refusal("unknown_base")
        ours = base
        for write in writes:
            if known := revisions.by_id(db, game_id, write.id):
                base = ours = known
            else:
                revisions.append_write(db, ours, write)
                ours = revisions.head(db, game_id)
        if ours is base:
            return
        merged = Merge(base.game, ours.game, head.game, picks)
        if merged.open:
            raise Conflicts(merged)
        event = Merged(overruled=tuple(merged.overruled))
        revision_id = f"{ours.id}-merge"  # By which the device knows the merge as its own.
        if merged.game == head.game:
            _return_to(db, head, revision_id, event)
        else:
            revisions.append(db, merged.game, revision_id, event, undo_to=head.number)
        revisions.back_up_if_ended(db, head.game, merged.game)


def put_back(db: Database, revision_id: str, game: Game) -> None:
    """Store a tablet's game over what a backup had of it. Undo takes that back."""
    with db.transaction() as sql:
        if revisions.by_id(db, game.id, revision_id):
            return
        is_new = catalogue.add(sql, game.id, head=revision_id)
        undo_to = None if is_new else revisions.head(db, game.id).number
        revisions.append(db, game, revision_id, PutBack(), undo_to=undo_to)


def _return_to(db: Database, head: Revision, revision_id: str, event: Merged) -> None:
    """Carry on from an earlier head, with nothing more for Undo to take back."""
    revisions.append(
        db,
        head.game,
        revision_id,
        event,
        repeats=head.origin,
        undo_to=head.undo_to,
        redo_to=head.redo_to,
    )
