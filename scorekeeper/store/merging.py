"""Taking in what a device did on its own, while the stored game went on or did not yet exist."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace

from scorekeeper.actions import Action
from scorekeeper.files.convert import to_file
from scorekeeper.game import Game
from scorekeeper.merge import Merge, Side
from scorekeeper.refusal import Refusal
from scorekeeper.store import catalogue, revisions
from scorekeeper.store.database import Database
from scorekeeper.store.revisions import Revision


class Clashes(Exception):
    """The user has to pick. Nothing is stored."""

    def __init__(self, merge: Merge) -> None:
        self.merge = merge


def begin(db: Database, game: Game, action: Action) -> None:
    """Two devices may start the same game, and it may have come as a file before its tablet did."""
    with db.transaction() as sql:
        catalogue.add(sql, game.id, head=game.id)
        if first := revisions.named(db, game.id, game.id):
            if to_file(replace(first.game, date=game.date)) != to_file(game):
                raise Refusal("id_taken")
        elif loaded := revisions.named(db, game.id, "load") and revisions.head(db, game.id):
            revisions.append(db, game, game.id, action)
            _restore(db, loaded, f"{game.id}-merge", {"do": "merge"})
        else:
            revisions.append(db, game, game.id, action)


def merge(
    db: Database,
    game_id: str,
    after: str,
    writes: Sequence[tuple[str, Action]],
    picks: Mapping[str, Side],
) -> None:
    """Replay writes, each an id and an action, on the revision that they were made on, and merge.

    They are stored as a branch of their own. So they are in the log, a write that is sent again
    counts once, and a later one finds the game that it was made on.
    """
    with db.transaction():
        head = revisions.head(db, game_id)
        if not (base := revisions.named(db, game_id, after)):
            raise Refusal("unknown_base")
        ours = base
        for write_id, action in writes:
            if known := revisions.named(db, game_id, write_id):
                base = ours = known
            else:
                revisions.follow(db, ours, write_id, action)
                ours = revisions.head(db, game_id)
        if ours is base:
            return
        merged = Merge(base.game, ours.game, head.game, picks)
        if merged.open:
            raise Clashes(merged)
        action = {"do": "merge", "overruled": [asdict(clash) for clash in merged.overruled]}
        id = f"{ours.id}-merge"  # By which the device knows the merge as its own.
        if merged.game == head.game:
            _restore(db, head, id, action)
        else:
            revisions.append(db, merged.game, id, action, undo_to=head.number)
    if merged.game.finished and not head.game.finished:
        db.back_up_soon()


def put_back(db: Database, id: str, game: Game) -> None:
    """Store a tablet's copy of a game over what a backup had of it. Undo takes that back."""
    with db.transaction() as sql:
        if revisions.named(db, game.id, id):
            return
        was = None if catalogue.add(sql, game.id, head=id) else revisions.head(db, game.id).number
        revisions.append(db, game, id, {"do": "put_back"}, undo_to=was)


def _restore(db: Database, head: Revision, id: str, action: Action) -> None:
    """Carry on from the head that was, with nothing more for Undo to take back."""
    steps = {"repeats": head.origin, "undo_to": head.undo_to, "redo_to": head.redo_to}
    revisions.append(db, head.game, id, action, **steps)
