"""Old, new and damaged database files."""

import datetime
import json
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from scorekeeper.files import gamefile
from scorekeeper.game.actions.events import Redo, Undo
from scorekeeper.league.summary import summarize
from scorekeeper.store import (
    backups,
    branches,
    catalogue,
    leagues,
    packing,
    revisions,
    tables,
    upkeep,
    versions,
)
from scorekeeper.store.database import Database
from scorekeeper.system.ids import digest
from tests.games import table
from tests.store.steps import bid, do, refused, start, stored

HERE = Path(__file__).parent


@pytest.fixture
def file(tmp_path):
    """As the first release wrote it. It is never made again."""
    return Path(shutil.copy(HERE / "format-1.sqlite", tmp_path / "games.sqlite"))


def dump(path):
    with closing(sqlite3.connect(path)) as sql:
        return tables.version(sql), list(sql.iterdump())


def test_format_1_opens_whole(file):
    db = Database(file.parent)
    games = [json.loads(gamefile.write(stored(db, id))) for id in catalogue.ids(db)]
    assert games == json.loads((HERE / "format-1.json").read_text(encoding="utf-8"))
    assert [summary.id for summary in catalogue.binned(db)] == ["binned"]
    assert [summary.date for summary in catalogue.finished(db, 5)] == [datetime.date(2026, 12, 18)]
    assert leagues.player_name(db, "aase") == "Åse"
    assert catalogue.watched(db, "WATCH")[0] == "playing"
    assert len(list(revisions.log(db, "finished"))) == 20


def test_format_1_can_be_played_on(file):
    db = Database(file.parent)
    do(db, Redo(), bid(0, 1), game="playing")
    assert stored(db, "playing").current.bids == {2: 1, 3: 2, 0: 1}


def test_a_migration_can_rewrite_games_and_runs_once_after_a_backup(file, monkeypatch):
    def retitle(sql):
        for number, snapshot in sql.execute("SELECT number, snapshot FROM revisions").fetchall():
            game = packing.unpack(snapshot)
            packed = packing.pack(replace(game, title=f"{game.id}!{game.title.count('!') or ''}"))
            sql.execute("UPDATE revisions SET snapshot = ? WHERE number = ?", (packed, number))

    before = dump(file)
    monkeypatch.setattr(tables, "MIGRATIONS", [*tables.MIGRATIONS, retitle])
    Database(file.parent)
    db = Database(file.parent)
    assert [summary.title for summary in catalogue.finished(db, 5)] == ["finished!"]
    assert [dump(backup) for backup in backups.listed(file.parent / "backups")] == [before]


def test_a_migration_that_fails_leaves_the_data_untouched(file, monkeypatch):
    def failing(sql):
        sql.execute("DELETE FROM revisions")
        sql.execute("DROP TABLE nothing_like_it")

    before = dump(file)
    monkeypatch.setattr(tables, "MIGRATIONS", [*tables.MIGRATIONS, failing])
    with pytest.raises(sqlite3.OperationalError, match="nothing_like_it"):
        Database(file.parent)
    assert dump(file) == before


def test_an_old_game_and_a_new_one_are_of_one_kind(file):
    db = Database(file.parent)
    (old,) = catalogue.finished(db, 5)
    new = summarize(stored(db, "finished"))
    assert old.kind == new.kind
    assert catalogue.alike(db, stored(db, "finished")) == [old.id]


def test_a_games_kind_is_spelled_out_by_what_is_not_the_default():
    scoring = {"made": {"base": 10, "per_trick": 1}, "missed": {"per_trick": 1}}
    assert summarize(table(cards=[2, 1])).kind == digest({"scoring": scoring}, [1, 2])


def test_data_from_a_newer_release_is_refused_untouched(file):
    with closing(sqlite3.connect(file)) as sql:
        sql.execute("PRAGMA user_version = 99")
    before = file.read_bytes()
    with refused("newer_database"):
        Database(file.parent)
    assert file.read_bytes() == before


DAMAGE = {
    "emptied": lambda data: b"",
    "cut short": lambda data: data[: len(data) // 2],
    "without its header": lambda data: bytes(100) + data[100:],
    "without a page": lambda data: data[:4096] + bytes(4096) + data[8192:],
}


@pytest.mark.parametrize("how", DAMAGE)
def test_a_damaged_file_is_refused_untouched_and_the_way_back_is_named(file, how):
    db = Database(file.parent)
    start(db, "another")
    db.back_up()
    db.settle()
    damaged = DAMAGE[how](file.read_bytes())
    file.write_bytes(damaged)
    with refused("damaged") as caught:
        Database(file.parent)
    assert " restore" in caught.value.facts["command"]
    assert file.read_bytes() == damaged


def test_the_log_of_an_emptied_file_is_kept(tmp_path):
    (tmp_path / "games.sqlite").touch()
    log = tmp_path / "games.sqlite-wal"
    log.write_text("the last entries")
    with refused("damaged_no_backup"):
        Database(tmp_path)
    assert log.read_text() == "the last entries"


def test_another_programs_database_is_left_alone(tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.sqlite")) as sql:
        sql.execute("CREATE TABLE chess (moves)")
    with refused("damaged_no_backup"):
        Database(tmp_path)


def test_nothing_more_is_written_once_the_file_is_found_to_be_damaged(db):
    assert db.refusal(sqlite3.DatabaseError("malformed")).code == "damaged_no_backup"
    with pytest.raises(sqlite3.DatabaseError):
        start(db)


def test_one_damaged_revision_does_not_keep_the_games_from_an_upgrade(file):
    with closing(sqlite3.connect(file)) as sql, sql:
        heads = "SELECT head FROM games WHERE id = 'finished'"
        sql.execute(f"UPDATE revisions SET snapshot = x'0102' WHERE id IN ({heads})")
    db = Database(file.parent)
    assert stored(db, "finished").played and stored(db, "playing").current
    assert len([*db.backups.glob("damaged-*/games.sqlite")]) == 1
    assert [alarm.code for alarm in upkeep.alarms(db)] == ["game_mended"]
    assert stored(db, "finished").finished


def test_format_2_opens_whole(tmp_path):
    shutil.copy(HERE / "format-2.sqlite", tmp_path / "games.sqlite")
    db = Database(tmp_path)
    later_keys = (HERE.parent / "formats/game-1-later-keys.json").read_text(encoding="utf-8")
    assert gamefile.write(stored(db, "later-keys")) == later_keys
    assert catalogue.groups(db) == ["Hytta"]
    assert [summary.id for summary in catalogue.in_progress(db)] == ["game"]
    assert (stored(db).current.tapped, stored(db).current.trump) == ({0: 3}, "clubs")
    do(db, Undo())
    assert (stored(db).current.tapped, stored(db).current.trump) == ({}, "clubs")


def test_format_3_opens_whole(tmp_path):
    """It has a side that lost, and a branch that waits for an answer."""
    shutil.copy(HERE / "format-3.sqlite", tmp_path / "games.sqlite")
    db = Database(tmp_path)
    assert stored(db).current.bids == {2: 1, 3: 1}
    assert stored(db, versions.separate(db, "game", "lost")).current.bids == {2: 2}
    (conflict,) = branches.merge_branch(db, "game", "waiting", picks={}).open
    assert branches.merge_branch(db, "game", "waiting", {conflict.key: "ours"}) is None
    assert stored(db).current.bids == {2: 1, 3: 0}


def test_format_4_opens_whole(tmp_path):
    """It has a game that files know by another id."""
    shutil.copy(HERE / "format-4.sqlite", tmp_path / "games.sqlite")
    db = Database(tmp_path)
    assert stored(db, catalogue.by_alias(db, "in-the-file")).current.bids == {2: 1, 3: 1}


def test_format_5_opens_whole(tmp_path):
    """It has a game with streaks, and a group that has chosen how it is ranked."""
    shutil.copy(HERE / "format-5.sqlite", tmp_path / "games.sqlite")
    db = Database(tmp_path)
    assert stored(db, "streaks").totals() == {0: 26, 1: 4}
    assert leagues.opened_last(db).rank_by == "points"
    assert leagues.of_group(db, None).tonight


def test_format_6_opens_whole(tmp_path):
    """It has a game that was damaged and went back a step, and a result to be recognised."""
    shutil.copy(HERE / "format-6.sqlite", tmp_path / "games.sqlite")
    db = Database(tmp_path)
    assert stored(db).current.bids == {2: 1}
    assert [alarm.code for alarm in upkeep.alarms(db)] == ["game_set_back"]
    assert catalogue.alike(db, stored(db, "file-result")) == ["file-result"]
