"""Mending games that were damaged on the disk, so that they hold back no other game.

What was done to each is noted, for `upkeep` to tell the user.
"""

import sqlite3
from collections.abc import Iterable, Mapping, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Literal, NamedTuple

from scorekeeper.game import actions
from scorekeeper.game.actions import Action
from scorekeeper.game.actions.events import Damaged, Replace
from scorekeeper.game.refusal import Refusal
from scorekeeper.store import packing, tables
from scorekeeper.system.ids import random_id

Outcome = Literal["game_mended", "game_set_back", "game_lost"]

_OF_GAME = "FROM revisions JOIN games ON games.number = game WHERE games.id = ?"
_GAME_NUMBER = "(SELECT number FROM games WHERE id = ?)"
_REVISIONS = f"""
    SELECT revisions.number, revisions.id, action, repeats, undo_to, snapshot,
        revisions.id = head, revisions.number IN (SELECT revision FROM unmerged)
    {_OF_GAME} ORDER BY revisions.number
"""


class _Revision(NamedTuple):
    number: int
    id: str
    packed_event: str
    repeats: int | None
    undo_to: int | None
    snapshot: bytes
    is_head: bool
    is_unmerged: bool


def mend(sql: sqlite3.Connection, game_ids: Iterable[str], backups: Sequence[Path]) -> None:
    """Mend these games and note each outcome. Call it inside a transaction."""
    for game_id in game_ids:
        label = packing.game_label(sql, game_id)
        outcome = _mend_game(sql, game_id, backups)
        sql.execute("REPLACE INTO notes VALUES (?, ?)", (f"{outcome} {game_id}", label))
        if outcome != "game_mended":
            tables.renew_restore_token(sql)


def _mend_game(sql: sqlite3.Connection, game_id: str, backups: Sequence[Path]) -> Outcome:
    revisions = [_Revision(*row) for row in sql.execute(_REVISIONS, (game_id,))]
    intact: dict[int, bytes] = {}  # The undamaged snapshots, by revision number.
    for revision in revisions:
        if packing.is_readable(revision.snapshot):
            intact[revision.number] = revision.snapshot
        elif snapshot := _from_backups(game_id, revision, backups) or _replayed(revision, intact):
            intact[revision.number] = snapshot
            update = "UPDATE revisions SET snapshot = ? WHERE number = ?"
            sql.execute(update, (snapshot, revision.number))
    if not intact:
        _remove(sql, game_id)
        return "game_lost"

    head = max(revisions, key=lambda one: (one.is_head, not one.is_unmerged, one.number))
    for revision in revisions:
        if revision.number not in intact:
            _fill_gap(sql, revision, _stand_in(revision, revisions, intact))
    query = "SELECT id, snapshot FROM revisions WHERE number = ?"
    head_id, snapshot = sql.execute(query, (head.number,)).fetchone()
    sql.execute("UPDATE games SET head = ? WHERE id = ?", (head_id, game_id))
    packing.update_summary(sql, packing.unpack(snapshot))
    return "game_mended" if head.is_head and head.number in intact else "game_set_back"


def _from_backups(game_id: str, revision: _Revision, backups: Sequence[Path]) -> bytes | None:
    """The revision's snapshot from the newest backup that can give it. Revisions never change."""
    query = f"SELECT snapshot {_OF_GAME} AND revisions.id = ?"
    for backup in reversed(backups):
        with suppress(sqlite3.Error), closing(tables.read_only(backup)) as sql:
            row = sql.execute(query, (game_id, revision.id)).fetchone()
            if row and packing.is_readable(row[0]):
                return bytes(row[0])
    return None


def _replayed(revision: _Revision, intact: Mapping[int, bytes]) -> bytes | None:
    """An undo repeats an earlier revision, and an action follows from the one before it."""
    if revision.repeats:
        return intact.get(revision.repeats)
    event = packing.unpack_event(revision.packed_event)
    before = intact.get(revision.undo_to or 0)
    lacks_its_game = event == Replace()  # As database format 1 logged it.
    if before and isinstance(event, Action) and not lacks_its_game:
        with suppress(Refusal):
            return packing.pack(actions.apply(packing.unpack(before), event))
    return None


def _stand_in(
    lost: _Revision, revisions: Sequence[_Revision], intact: Mapping[int, bytes]
) -> bytes:
    """A snapshot to replace a lost one: that of the earlier revision which is played furthest.

    The revision just before the lost one may be another device's.
    """

    def merit(revision: _Revision) -> tuple[bool, bool, int, int]:
        rounds_played = len(packing.unpack(intact[revision.number]).played)
        is_earlier = revision.number < lost.number
        return not revision.is_unmerged, is_earlier, rounds_played, revision.number

    return intact[max((one for one in revisions if one.number in intact), key=merit).number]


def _fill_gap(sql: sqlite3.Connection, revision: _Revision, snapshot: bytes) -> None:
    """Store a stand-in under a new id, so that a tablet with the old id uploads its own copy."""
    update = "UPDATE revisions SET id = ?, action = ?, snapshot = ? WHERE number = ?"
    sql.execute(update, (random_id(), packing.pack_event(Damaged()), snapshot, revision.number))


def _remove(sql: sqlite3.Connection, game_id: str) -> None:
    revisions = f"SELECT revisions.number {_OF_GAME}"
    sql.execute(f"DELETE FROM unmerged WHERE revision IN ({revisions})", (game_id,))
    for table in ("revisions", "summaries", "fingerprints", "aliases"):
        sql.execute(f"DELETE FROM {table} WHERE game = {_GAME_NUMBER}", (game_id,))
    sql.execute("DELETE FROM games WHERE id = ?", (game_id,))
