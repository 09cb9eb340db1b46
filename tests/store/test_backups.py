import os
import shutil
import sqlite3
from random import Random

import pytest

from scorekeeper import create_app, demo
from scorekeeper.store import backups, catalogue
from scorekeeper.store.database import Database
from tests.store.steps import do, start, stored, wait_for_backups


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "backups"


def restored(backup):
    place = backup.parent.parent / "restored"
    place.mkdir()
    shutil.copy(backup, place / "games.sqlite")
    return Database(place)


def test_a_backup_is_made_when_a_game_ends(db, folder):
    do(db, *demo.moves(start(db), Random(1)))
    wait_for_backups()
    [backup] = folder.iterdir()
    assert stored(restored(backup)).finished


def test_a_backup_is_made_at_start(db, tmp_path, folder):
    game = start(db)
    create_app(tmp_path)
    wait_for_backups()
    [backup] = folder.iterdir()
    assert stored(restored(backup)) == game


def test_an_empty_database_is_not_backed_up(db, folder):
    db.back_up()
    assert backups.listed(folder) == []


def test_the_latest_five_are_kept(db, folder):
    for number in range(7):
        start(db, f"game-{number}")
        db.back_up()
    assert len(list(folder.iterdir())) == 5
    assert len(catalogue.ids(restored(backups.listed(folder)[0]))) == 3


def test_the_latest_is_the_latest_though_the_clock_has_gone_back(db, folder):
    folder.mkdir()
    (folder / "games-00001-2999-01-01.sqlite").touch()
    game = start(db)
    db.back_up()
    assert stored(restored(backups.listed(folder)[-1])) == game


def test_a_damaged_game_does_not_push_out_a_sound_backup(db, folder):
    start(db)
    db.back_up()
    sound = backups.listed(folder)
    db.sql.execute("UPDATE revisions SET snapshot = substr(snapshot, 2)")
    with pytest.raises(sqlite3.DatabaseError):
        db.back_up()
    assert list(folder.iterdir()) == sound


def test_the_draft_of_a_killed_backup_is_cleared_away(db, folder):
    (folder / "draft-old").mkdir(parents=True)
    os.utime(folder / "draft-old", (0, 0))
    start(db)
    db.back_up()
    assert list(folder.iterdir()) == backups.listed(folder)


def test_play_goes_on_when_no_backup_can_be_made(db, folder, caplog):
    folder.write_text("in the way")
    do(db, *demo.moves(start(db), Random(1)))
    wait_for_backups()
    assert stored(db).finished
    assert "No backup could be made" in caplog.text
