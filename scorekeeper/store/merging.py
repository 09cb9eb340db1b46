"""Putting a stored branch together with the head."""

from collections.abc import Mapping
from dataclasses import replace

from scorekeeper.actions import EVENTS
from scorekeeper.actions.events import Conflict, Load, Merged, Picked, Replace, Start
from scorekeeper.files.convert import to_file
from scorekeeper.merge import Merge, Side, combined, merge
from scorekeeper.store import branches, catalogue, likeness, revisions
from scorekeeper.store.database import Database
from scorekeeper.store.revisions import Draft, Revision, Write
from scorekeeper.system.ids import random_id


def merge_branch(
    db: Database, game_id: str, last_id: str, picks: Mapping[str, Side]
) -> Merge | None:
    """Gives the merge if the user has to pick first. The branch then stays as it is."""
    if not branches.is_unmerged(db, game_id, last_id):  # As for most taps. They need no lock.
        return None
    with db.transaction():
        if not branches.is_unmerged(db, game_id, last_id):
            return None
        last, head = revisions.by_id(db, game_id, last_id), revisions.latest(db, game_id)
        assert last and head, "the branch is stored"
        base = head if _is_file_of_branch(db, head, last) else branches.base_of(db, last)
        merged = merge(base.game if base else None, last.game, head.game, picks)

        is_deleted = not catalogue.head_id(db, game_id)
        deletion = Conflict(key=f"deleted-{last_id}", kind="deleted")
        if is_deleted and deletion.key not in picks:
            merged = replace(merged, open=(deletion, *merged.open))
        if merged.open:
            return merged
        if is_deleted and picks[deletion.key] == "ours":
            catalogue.set_binned(db, game_id, False)
        _store(db, merged, base, last, head)
    return None


def is_another_game(db: Database, game_id: str, last_id: str) -> bool:
    """For a device that began the game by itself, under an id that another has begun too.

    A rematch's id is the same on every device, so it may be the next game at the same table.
    """
    last, head = revisions.by_id(db, game_id, last_id), revisions.latest(db, game_id)
    if not (last and head) or revisions.first_event(db, game_id) != Start():
        return False
    if last_id != game_id and not branches.is_unmerged(db, game_id, last_id):
        return False
    ours, theirs = last.game, head.game
    if likeness.mostly_same_play(ours, theirs):
        return False
    return theirs.finished or (ours.finished and not combined(ours, theirs))


def _is_file_of_branch(db: Database, head: Revision, last: Revision) -> bool:
    """Whether the head is a copy that the tablet saved on its way, and that was loaded first."""
    if not isinstance(head.event, Load | Replace):
        return False
    loaded = to_file(head.game)
    alike = (game for game in branches.games_in(db, last) if game.number == head.game.number)
    return any(to_file(game) == loaded for game in alike)


def _store(
    db: Database, merged: Merge, base: Revision | None, last: Revision, head: Revision
) -> None:
    sides: dict[Side, str] = {"ours": last.id, "theirs": head.id}
    lost = tuple(sides[side] for side in sorted(merged.losers))
    event = Merged()
    if lost:
        base_id = base.id if base else None
        event = Picked(overruled=merged.overruled, pushed=last.id, lost=lost, base=base_id)
    has_play = any(EVENTS[code].is_play for code in branches.events_in(db, last))
    draft = Draft.of(Write(id=random_id(), event=event), merged.game, stands_for_play=has_play)
    if merged.is_given_up:  # Taking that back gives the device its own version again.
        draft = replace(draft, undo_to=last.number)
    elif merged.game == head.game:  # Then there is nothing more for Undo to take back.
        draft = replace(draft, repeats=head.origin, undo_to=head.undo_to, redo_to=head.redo_to)
    else:
        draft = replace(draft, undo_to=head.number)
    revisions.append(db, draft)
    branches.mark_as_merged(db, last)
    revisions.back_up_if_ended(db, head.game, merged.game)
