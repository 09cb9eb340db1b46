"""What is to happen only once a change is on disk."""

from random import Random

import pytest

from scorekeeper.cli import demo
from scorekeeper.store import backups, revisions
from scorekeeper.store.database import Database
from tests.store.steps import do, start, wait_for_backups


def test_the_backup_of_a_game_that_ends_inside_a_larger_transaction_has_the_ending(db, tmp_path):
    game = start(db)
    with db.transaction():
        do(db, *demo.moves(game, Random(1)))
        wait_for_backups()  # One that began too early is done by now, without the ending.
    wait_for_backups()

    restored = tmp_path / "restored"
    restored.mkdir()
    backups.listed(db.backups)[-1].rename(restored / "games.sqlite")
    assert revisions.head(Database(restored), game.id).game.finished


def test_nothing_follows_a_transaction_that_is_rolled_back(db):
    called = []
    with pytest.raises(ZeroDivisionError), db.transaction():
        db.after_commit(lambda: called.append("rolled back"))
        raise ZeroDivisionError
    with db.transaction():
        db.after_commit(lambda: called.append("committed"))
    assert called == ["committed"]
