import datetime
import shutil
import sqlite3
from random import Random

import pytest

from scorekeeper import create_app
from scorekeeper.cli import demo
from scorekeeper.store import backups, catalogue, upkeep
from scorekeeper.store.database import Database
from tests.store.steps import bid, do, start, stored, wait_for_backups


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


def test_nothing_is_backed_up_unless_something_has_changed(db, folder):
    start(db)
    for change in [lambda: None, lambda: catalogue.set_binned(db, "game", True)]:
        change()
        for _ in range(5):
            db.back_up()
    assert [backups.games_in(backup) for backup in backups.listed(folder)] == [1, 0]


def years_of_backups(db, folder):
    """One for each of 800 days, and then six more changes today."""
    folder.mkdir()
    for number in range(1, 801):
        day = datetime.date(2020, 1, 1) + datetime.timedelta(number)
        (folder / f"games-{number:05}-{day}.sqlite").write_bytes(bytes(1000))
    for number in range(6):
        start(db, f"game-{number}")
        db.back_up()
    return [backups.day(backup) for backup in backups.listed(folder)]


def test_the_last_few_are_kept_and_then_one_a_day_a_month_and_a_year(db, folder):
    days = years_of_backups(db, folder)
    assert days[:2] == ["2020-12-31", "2021-05-31"]
    assert days[-11:-5] == [f"2022-03-{day:02}" for day in range(6, 12)]
    assert days[-5:] == [str(datetime.date.today())] * 5
    assert len(days) == 22


def test_the_backups_keep_within_their_room(db, folder, monkeypatch):
    start(db)
    db.settle()
    room = 3 * db.path.stat().st_size
    monkeypatch.setattr(backups, "ROOM", room)
    days = years_of_backups(db, folder)
    assert sum(backup.stat().st_size for backup in folder.iterdir()) <= room
    assert days[-1] == str(datetime.date.today())


def test_a_backup_is_one_file_that_needs_no_log(db, folder):
    start(db)
    db.back_up()
    (backup,) = folder.iterdir()
    assert backup.read_bytes()[18:20] == b"\x01\x01"


def test_the_latest_is_the_latest_though_the_clock_has_gone_back(db, folder):
    folder.mkdir()
    (folder / "games-00001-2999-01-01.sqlite").touch()
    game = start(db)
    db.back_up()
    assert stored(restored(backups.listed(folder)[-1])) == game


@pytest.mark.parametrize("damage", ["snapshot = substr(snapshot, 2)", "action = '{'"])
def test_damage_in_an_older_revision_is_not_backed_up_as_sound(db, folder, damage):
    start(db)
    db.back_up()
    sound = backups.listed(folder)
    do(db, bid(2, 1))
    db.sql.execute(f"UPDATE revisions SET {damage} WHERE number = 1")
    with pytest.raises(sqlite3.DatabaseError):
        db.back_up()
    assert list(folder.iterdir()) == sound


def test_the_draft_of_a_killed_backup_is_cleared_away(db, folder):
    (folder / "draft-old").mkdir(parents=True)
    start(db)
    db.back_up()
    assert list(folder.iterdir()) == backups.listed(folder)


def test_play_goes_on_when_no_backup_can_be_made(db, folder, caplog):
    folder.write_text("in the way")
    do(db, *demo.moves(start(db), Random(1)))
    wait_for_backups()
    assert stored(db).finished
    assert "No backup could be made" in caplog.text
    assert [alarm.code for alarm in upkeep.alarms(db)] == ["no_backup"]
