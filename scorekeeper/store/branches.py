"""Storing a device's writes on the revision that they were made on.

If that is the head, they move it. Otherwise they are a branch, whose revisions are listed as
unmerged until `merge_branch` has put them together with the head.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from scorekeeper.files.convert import to_file
from scorekeeper.game import actions
from scorekeeper.game.actions import EVENTS, Action
from scorekeeper.game.actions.events import Conflict, Load, Merged, Picked, Replace, Start
from scorekeeper.game.merge import Merge, Side, combined, likeness, merge
from scorekeeper.game.model import Game
from scorekeeper.game.refusal import Refusal
from scorekeeper.store import catalogue, revisions
from scorekeeper.store.database import Database
from scorekeeper.store.revisions import Draft, Revision, Write
from scorekeeper.system.ids import random_id

LONGEST_BATCH = 200  # The writes that one transaction stores, which keeps the write lock short.

_BRANCH = """
    WITH RECURSIVE branch AS (
        SELECT * FROM unmerged WHERE revision = ?
        UNION ALL SELECT unmerged.* FROM unmerged JOIN branch ON unmerged.revision = branch.parent
    )
"""
_UNMERGED = """
    FROM unmerged JOIN revisions ON revisions.number = revision
    JOIN games ON games.number = revisions.game WHERE games.id = ?
"""


def store_whole_game(db: Database, write: Write, game: Game) -> None:
    """Store a write that carries a whole game: a start, or a game that the server has lost."""
    is_start = isinstance(write.event, Start)
    draft = Draft.of(write, game)
    with db.transaction() as sql:
        if stored := revisions.by_id(db, game.id, write.id):
            if is_start and to_file(stored.game) != to_file(game):
                raise Refusal("id_taken")
        elif catalogue.add(sql, game.id, head=write.id):
            revisions.append(db, draft)
        elif is_start:  # The game came as a file first. Its start is what the two have in common.
            revisions.insert(db, draft)
        else:
            _list_as_unmerged(db, revisions.insert(db, draft), parent=None)


def store(db: Database, game_id: str, writes: Sequence[Write]) -> bool:
    """Store writes that each build on the one before. True if any new write was play."""
    has_play = False
    while writes := _after_last_stored(db, game_id, writes):
        base = revisions.by_id(db, game_id, writes[0].after)
        if not base:
            raise Refusal("unknown_base")
        batch = _drafted_batch(db, base, writes)
        if _insert_if_new(db, base, batch):
            writes = writes[len(batch) :]
            has_play = has_play or any(draft.is_play for draft in batch)
    return has_play


def is_merged(db: Database, game_id: str, revision_id: str) -> bool:
    """Whether the revision is the head, or has been merged into it."""
    is_stored = revisions.number_of(db, game_id, revision_id)
    return bool(is_stored) and not is_unmerged(db, game_id, revision_id)


def is_unmerged(db: Database, game_id: str, revision_id: str) -> bool:
    query = f"SELECT 1 {_UNMERGED} AND revisions.id = ?"
    return bool(db.sql.execute(query, (game_id, revision_id)).fetchone())


def unmerged(db: Database, game_id: str) -> dict[str, bool]:
    """The ids of a game's unmerged revisions, each with whether it is the last of its branch."""
    is_last = "revision NOT IN (SELECT parent FROM unmerged WHERE parent IS NOT NULL)"
    rows = db.sql.execute(f"SELECT revisions.id, {is_last} {_UNMERGED}", (game_id,))
    return {revision_id: bool(is_last) for revision_id, is_last in rows}


def base_of(db: Database, last: Revision) -> Revision | None:
    """The revision that a branch began on. None if the branch began with a whole game."""
    query = f"{_BRANCH} SELECT parent FROM branch ORDER BY revision LIMIT 1"
    (number,) = db.sql.execute(query, (last.number,)).fetchone()
    return revisions.by_number(db, number) if number else None


def games_in(db: Database, last: Revision) -> Iterator[Game]:
    """The game after each of a branch's revisions, newest first."""
    query = f"{_BRANCH} SELECT revision FROM branch ORDER BY revision DESC"
    numbers = db.sql.execute(query, (last.number,)).fetchall()
    return (revisions.by_number(db, number).game for (number,) in numbers)


def events_in(db: Database, last: Revision) -> list[str]:
    """The codes of the events in a branch."""
    code = "DISTINCT json_extract(action, '$.do')"
    query = f"{_BRANCH} SELECT {code} FROM branch JOIN revisions ON number = revision"
    return [code for (code,) in db.sql.execute(query, (last.number,))]


def mark_as_merged(db: Database, last: Revision) -> None:
    delete = f"{_BRANCH} DELETE FROM unmerged WHERE revision IN (SELECT revision FROM branch)"
    db.sql.execute(delete, (last.number,))


def merge_branch(
    db: Database, game_id: str, last_id: str, picks: Mapping[str, Side]
) -> Merge | None:
    """Merge a branch into the head. If the user must pick first, only return the open merge."""
    if not is_unmerged(db, game_id, last_id):  # The usual case, which needs no write lock.
        return None
    with db.transaction():
        if not is_unmerged(db, game_id, last_id):
            return None
        last = revisions.by_id(db, game_id, last_id)
        head = revisions.head_even_if_binned(db, game_id)
        assert last and head, "the branch is stored"
        base = head if _is_file_of_branch(db, head, last) else base_of(db, last)
        merged = merge(base.game if base else None, last.game, head.game, picks)

        is_deleted = not catalogue.head_id(db, game_id)
        deletion = Conflict(key=f"deleted-{last_id}", kind="deleted")
        if is_deleted and deletion.key not in picks:
            merged = replace(merged, open=(deletion, *merged.open))
        if merged.open:
            return merged
        if is_deleted and picks[deletion.key] == "ours":
            catalogue.set_binned(db, game_id, False)
        _store_merge(db, merged, base, last, head)
    return None


def is_another_game(db: Database, game_id: str, last_id: str) -> bool:
    """Whether a device's game differs from the one that another device began under the same id.

    A rematch's id is the same on every device, so the id may be that of the table's next game.
    """
    last, head = revisions.by_id(db, game_id, last_id), revisions.head_even_if_binned(db, game_id)
    if not (last and head) or revisions.first_event(db, game_id) != Start():
        return False
    if last_id != game_id and not is_unmerged(db, game_id, last_id):
        return False
    ours, theirs = last.game, head.game
    if likeness.mostly_same_play(ours, theirs):
        return False
    return theirs.finished or (ours.finished and not combined(ours, theirs))


def _after_last_stored(db: Database, game_id: str, writes: Sequence[Write]) -> Sequence[Write]:
    for index in reversed(range(len(writes))):
        if revisions.number_of(db, game_id, writes[index].id):
            return writes[index + 1 :]
    return writes


def _drafted_batch(db: Database, base: Revision, writes: Sequence[Write]) -> list[Draft]:
    """Draft the next batch. It stops before an undo or redo, which reads the stored revisions."""
    first, *following = writes[:LONGEST_BATCH]
    batch = [revisions.drafted(db, base, first)]
    for write in following:
        if not isinstance(write.event, Action):
            break
        batch.append(Draft.of(write, actions.apply(batch[-1].game, write.event)))
    return batch


def _insert_if_new(db: Database, base: Revision, batch: list[Draft]) -> bool:
    """Insert the batch. False if another request, as from a second tab, stored it first."""
    with db.transaction():
        if revisions.number_of(db, base.game.id, batch[0].id):
            return False
        _insert_batch(db, base, batch)
    return True


def _insert_batch(db: Database, base: Revision, batch: list[Draft]) -> None:
    is_on_head = catalogue.head_id(db, base.game.id) == base.id
    parent = base.number
    for draft in batch:
        if isinstance(draft.event, Action):
            draft = replace(draft, undo_to=parent)
        number = revisions.insert(db, draft)
        if not is_on_head:
            _list_as_unmerged(db, number, parent)
        parent = number
    if is_on_head:
        revisions.move_head(db, batch)
        revisions.back_up_if_ended(db, base.game, batch[-1].game)


def _list_as_unmerged(db: Database, number: int, parent: int | None) -> None:
    db.sql.execute("INSERT INTO unmerged VALUES (?, ?)", (number, parent))


def _is_file_of_branch(db: Database, head: Revision, last: Revision) -> bool:
    """Whether the head was loaded from a file that the tablet saved partway along this branch."""
    if not isinstance(head.event, Load | Replace):
        return False
    loaded = to_file(head.game)
    alike = (game for game in games_in(db, last) if game.number == head.game.number)
    return any(to_file(game) == loaded for game in alike)


def _store_merge(
    db: Database, merged: Merge, base: Revision | None, last: Revision, head: Revision
) -> None:
    sides: dict[Side, str] = {"ours": last.id, "theirs": head.id}
    lost = tuple(sides[side] for side in sorted(merged.losers))
    event = Merged()
    if lost:
        base_id = base.id if base else None
        event = Picked(overruled=merged.overruled, pushed=last.id, lost=lost, base=base_id)
    has_play = any(EVENTS[code].is_play for code in events_in(db, last))
    draft = Draft.of(Write(id=random_id(), event=event), merged.game, stands_for_play=has_play)
    if merged.is_given_up:  # Undo then gives the device its own version again.
        draft = replace(draft, undo_to=last.number)
    elif merged.game == head.game:  # Then there is nothing more for Undo to take back.
        draft = replace(draft, repeats=head.origin, undo_to=head.undo_to, redo_to=head.redo_to)
    else:
        draft = replace(draft, undo_to=head.number)
    revisions.append(db, draft)
    mark_as_merged(db, last)
    revisions.back_up_if_ended(db, head.game, merged.game)
