"""The versions of a game that a merge left out, and getting one back."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from scorekeeper.game.actions.events import Conflict, Merged, Picked, Separated, Switched, Undo
from scorekeeper.game.merge import merge
from scorekeeper.game.model import Game
from scorekeeper.game.refusal import Refusal
from scorekeeper.store import catalogue, revisions
from scorekeeper.store.database import Database
from scorekeeper.store.revisions import Change, Draft, Revision, Write
from scorekeeper.system.ids import digest, random_id


class OfferedVersions:
    """The versions that one page of the log offers: each once, and never the current game."""

    def __init__(self, db: Database, game: Game, unmerged: Mapping[str, bool]) -> None:
        self._db = db
        self._unmerged = unmerged
        self._seen = [game]

    def at(self, entry: Revision, change: Change) -> Iterator[Revision]:
        for revision_id in _left_out_by(entry, change, self._unmerged):
            version = _stored(self._db, entry.game.id, revision_id)
            if version.game not in self._seen:
                self._seen.append(version.game)
                yield version


def lost_changes(db: Database, game: Game) -> set[str]:
    """The ids of the revisions whose change a pick left out, and that `game` still lacks."""
    return {
        change.origin.id
        for number, event in revisions.events(db, game.id).items()
        if isinstance(event, Picked)
        for change in _left_out_of(db, revisions.by_number(db, number).game, event)
        if not _has_change(game, change)
    }


def _left_out_of(db: Database, result: Game, pick: Picked) -> Iterator[Change]:
    """The changes that the losing sides made after the base, and that `result` lacks."""
    base = revisions.number_of(db, result.id, pick.base or "")
    if not base:
        return
    for version_id in pick.lost:
        for change in revisions.undoable(db, _stored(db, result.id, version_id)):
            if change.origin.number <= base:
                break
            if not _has_change(result, change):
                yield change


def _has_change(game: Game, change: Change) -> bool:
    merged = merge(change.before, change.after, game, picks={})
    return not merged.open and merged.game == game


def switch_to(db: Database, game_id: str, revision_id: str, after: str) -> None:
    """Go on with this version on every device, if the game is still at the revision `after`."""
    with db.transaction():
        head, version = revisions.head(db, game_id), _stored(db, game_id, revision_id)
        if version.game == head.game:
            return
        if head.id != after:
            raise Refusal("conflict")
        switch_id = random_id()
        whole_game = Conflict(key=switch_id, kind="game")
        event = Switched(
            overruled=(whole_game,), pushed=switch_id, lost=(head.id,), base=version.id
        )
        write = Write(id=switch_id, event=event)
        revisions.append(db, Draft.of(write, version.game, undo_to=head.number))
        revisions.back_up_if_ended(db, head.game, version.game)


def separate(db: Database, game_id: str, revision_id: str) -> str:
    """Copy a revision into a new game, and return its id. Doing so twice gives the same game."""
    game = replace(_stored(db, game_id, revision_id).game, id=digest(game_id, revision_id))
    with db.transaction():
        revisions.create(db, game, Separated())
        catalogue.set_binned(db, game.id, False)
    return game.id


def _left_out_by(entry: Revision, change: Change, unmerged: Mapping[str, bool]) -> Iterator[str]:
    """A pick's losers, a merge that was undone, or the end of a branch that awaits an answer."""
    if isinstance(entry.event, Picked):
        yield from entry.event.lost
    if isinstance(entry.event, Undo) and isinstance(change.event, Merged):
        yield change.origin.id
    if unmerged.get(entry.id):
        yield entry.id


def _stored(db: Database, game_id: str, revision_id: str) -> Revision:
    revision = revisions.by_id(db, game_id, revision_id)
    if not revision:
        raise Refusal("no_such_game")
    return revision
