import datetime
import os
import shutil
import threading
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from scorekeeper import create_app
from scorekeeper.cli import demo
from scorekeeper.store import backups, catalogue, revisions, upkeep
from scorekeeper.store.database import Database
from scorekeeper.words.remarks import say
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


def test_nothing_is_backed_up_unless_something_has_changed(db, folder):
    start(db)
    for change in [lambda: None, lambda: catalogue.set_binned(db, "game", True)]:
        change()
        for _ in range(5):
            db.back_up()
    assert [backups.contents(file).games for file in backups.listed(folder)] == [{"game"}, set()]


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
    monkeypatch.setattr(backups, "MOST_BYTES", room)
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


def test_a_restart_with_nothing_new_makes_no_backup(db, tmp_path, folder):
    start(db)
    for _ in range(3):
        create_app(tmp_path).extensions["database"].check_writable()
        wait_for_backups()
        db.settle()
    assert len(backups.listed(folder)) == 1


def flip_a_bit(path, inside):
    data = bytearray(path.read_bytes())
    data[data.index(inside) + len(inside) // 2] ^= 1
    path.write_bytes(data)


@pytest.mark.parametrize("part", ["snapshot", "CAST(action AS BLOB)"])
def test_a_backup_with_a_flipped_bit_is_not_taken_for_an_up_to_date_one(db, folder, part):
    game = start(db)
    db.back_up()
    (value,) = db.sql.execute(f"SELECT {part} FROM revisions").fetchone()
    flip_a_bit(backups.listed(folder)[0], inside=value)
    db.back_up()
    _damaged, sound = backups.listed(folder)
    assert stored(restored(sound)) == game


def test_two_servers_that_back_up_at_once_both_succeed(db, tmp_path, folder):
    def play_and_back_up(name):
        own = Database(tmp_path)
        for number in range(10):
            start(own, f"{name}{number}")
            own.back_up()

    with ThreadPoolExecutor() as pool:
        list(pool.map(play_and_back_up, "ab"))
    assert len(backups.contents(backups.listed(folder)[-1]).games) == 20


def test_the_best_backup_is_the_newest_sound_one_that_has_lost_no_game(db, tmp_path, folder):
    start(db, "one")
    start(db, "two")
    db.back_up()
    catalogue.set_binned(db, "two", True)
    db.back_up()
    start(db, "three")
    db.back_up()
    (snapshot,) = db.sql.execute("SELECT snapshot FROM revisions").fetchone()
    flip_a_bit(backups.listed(folder)[-1], inside=snapshot)
    db.close()
    db.path.unlink()
    afresh = Database(tmp_path)
    start(afresh, "four")
    afresh.back_up()
    readable = {backup: backups.contents(backup) for backup in backups.listed(folder)}
    assert [len(contents.damaged) for contents in readable.values()] == [0, 0, 1, 0]
    assert backups.number(backups.best(readable)) == 2


@pytest.mark.parametrize(
    ("older", "newer", "best"),
    [
        (("abc", "", "a"), ("d", "", ""), 1),
        (("ab", "xyz", ""), ("abc", "", ""), 2),
        (("ab", "", ""), ("abc", "", "c"), 1),
    ],
    ids=["one damaged game", "deleted games that were not loaded again", "as many whole"],
)
def test_the_best_backup_is_found_by_its_whole_games(folder, older, newer, best):
    readable = {
        folder / f"games-0000{number}-2026-01-01.sqlite": backups.Contents(*map(set, ids))
        for number, ids in enumerate([older, newer], 1)
    }
    assert backups.number(backups.best(readable)) == best


def test_a_backup_with_a_damaged_game_gives_back_the_others(db, folder):
    start(db, "damaged", title="Easter")
    game = start(db)
    db.back_up()
    (snapshot,) = db.sql.execute("SELECT snapshot FROM revisions").fetchone()
    (backup,) = backups.listed(folder)
    flip_a_bit(backup, inside=snapshot)
    db.close()
    backups.restore(backup, db.path, folder)
    db = Database(db.path.parent)
    assert list(revisions.every_game(db)) == [game]
    assert say(*upkeep.alarms(db)).startswith("“Easter · Ingrid, Ola, Åse, Magnus” was damaged")


@pytest.mark.skipif(os.name != "posix", reason="Windows has no file modes")
def test_the_folder_that_a_restore_makes_is_for_its_owner_alone(db, folder, tmp_path):
    start(db)
    db.back_up()
    (backup,) = backups.listed(folder)
    new_folder = tmp_path / "elsewhere"
    backups.restore(backup, tmp_path / "restored.sqlite", new_folder)
    assert new_folder.stat().st_mode & 0o077 == 0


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


def test_many_games_that_end_at_once_share_their_backups(db, folder, monkeypatch):
    """As when a tablet hands in a weekend. Each backup copies and checks the whole database."""
    made, make, may_go_on = [], backups.make, threading.Event()

    def make_when_let(*arguments):
        may_go_on.wait()
        made.append(make(*arguments))

    monkeypatch.setattr(backups, "make", make_when_let)
    for number in range(30):
        start(db, id=f"game-{number}")
        db.back_up_soon()
    may_go_on.set()
    wait_for_backups()
    assert len(made) <= 2
    assert len(backups.contents(backups.listed(folder)[-1]).games) == 30
