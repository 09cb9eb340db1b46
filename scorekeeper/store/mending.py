"""Mending games that were damaged on the disk, so that they hold back no other game.

What was done to each is noted, for `upkeep` to tell the user.
"""

import sqlite3
from collections.abc import Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path
from typing import Literal, NamedTuple

from scorekeeper.actions.events import Damaged
from scorekeeper.store import packing, summaries, tables
from scorekeeper.system.ids import random_id

Outcome = Literal["game_mended", "game_set_back", "game_lost"]

_OF_GAME = "FROM revisions JOIN games ON games.number = game WHERE games.id = ?"
_GAME_NUMBER = "(SELECT number FROM games WHERE id = ?)"


class _Revision(NamedTuple):
    number: int
    id: str
    snapshot: bytes


def mend(sql: sqlite3.Connection, game_ids: Iterable[str], backups: Sequence[Path]) -> None:
    """Inside a transaction."""
    for game_id in game_ids:
        label = summaries.label(sql, game_id)
        outcome = _mend_game(sql, game_id, backups)
        sql.execute("REPLACE INTO notes VALUES (?, ?)", (f"{outcome} {game_id}", label))
        if outcome != "game_mended":
            tables.note_gone_back(sql)


def _mend_game(sql: sqlite3.Connection, game_id: str, backups: Sequence[Path]) -> Outcome:
    for revision in _revisions(sql, game_id):
        if not packing.is_readable(revision.snapshot):
            _fetch_from_backups(sql, game_id, revision, backups)

    revisions = _revisions(sql, game_id)
    readable = [revision for revision in revisions if packing.is_readable(revision.snapshot)]
    if not readable:
        _remove(sql, game_id)
        return "game_lost"
    last_readable = readable[0]
    for revision in revisions:
        if packing.is_readable(revision.snapshot):
            last_readable = revision
        else:
            _fill_gap(sql, revision, last_readable.snapshot)

    (head_id,) = sql.execute("SELECT head FROM games WHERE id = ?", (game_id,)).fetchone()
    by_id = {revision.id: revision for revision in _revisions(sql, game_id)}
    head = by_id.get(head_id) or max(by_id.values())
    sql.execute("UPDATE games SET head = ? WHERE id = ?", (head.id, game_id))
    summaries.update(sql, packing.unpack(head.snapshot))
    return "game_mended" if head.id == head_id else "game_set_back"


def _revisions(sql: sqlite3.Connection, game_id: str) -> list[_Revision]:
    query = f"SELECT revisions.number, revisions.id, snapshot {_OF_GAME} ORDER BY revisions.number"
    return [_Revision(*row) for row in sql.execute(query, (game_id,))]


def _fetch_from_backups(
    sql: sqlite3.Connection, game_id: str, revision: _Revision, backups: Sequence[Path]
) -> None:
    """A revision never changes, so any backup that has it has it as it was."""
    query = f"SELECT snapshot {_OF_GAME} AND revisions.id = ?"
    for backup in reversed(backups):
        row = None
        with suppress(sqlite3.Error), closing(tables.read_only(backup)) as backup_sql:
            row = backup_sql.execute(query, (game_id, revision.id)).fetchone()
        if row and packing.is_readable(row[0]):
            update = "UPDATE revisions SET snapshot = ? WHERE number = ?"
            sql.execute(update, (row[0], revision.number))
            return


def _fill_gap(sql: sqlite3.Connection, revision: _Revision, snapshot: bytes) -> None:
    """Under a new id. A tablet that has the old one finds it gone, and sends its own copy."""
    update = "UPDATE revisions SET id = ?, action = ?, snapshot = ? WHERE number = ?"
    sql.execute(update, (random_id(), packing.pack_event(Damaged()), snapshot, revision.number))


def _remove(sql: sqlite3.Connection, game_id: str) -> None:
    revisions = f"SELECT revisions.number {_OF_GAME}"
    sql.execute(f"DELETE FROM unmerged WHERE revision IN ({revisions})", (game_id,))
    for table in ("revisions", "summaries", "fingerprints", "aliases"):
        sql.execute(f"DELETE FROM {table} WHERE game = {_GAME_NUMBER}", (game_id,))
    sql.execute("DELETE FROM games WHERE id = ?", (game_id,))
