import sqlite3
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from random import Random

import pytest

from scorekeeper.cli import demo
from scorekeeper.game.actions.events import Replace, Undo
from scorekeeper.game.actions.plan import OneMoreRound
from scorekeeper.store import catalogue, packing, revisions
from scorekeeper.store.database import Database
from scorekeeper.store.revisions import Write
from tests.store.steps import bid, do, refused, start, stored


def revision_ids(db):
    return [revision.id for revision, _ in revisions.log(db, "game")][::-1]


def test_a_revision_is_named_by_the_write_that_made_it(db):
    start(db)
    revisions.write(db, "game", Write(id="first", after="game", event=bid(2, 3)))
    assert revisions.head(db, "game").id == "first"
    assert stored(db).current.bids == {2: 3}


def test_a_known_id_changes_nothing_even_after_later_writes(db):
    start(db)
    revisions.write(db, "game", Write(id="first", after="game", event=bid(2, 3)))
    revisions.write(db, "game", Write(id="second", after="first", event=bid(2, 1)))
    revisions.write(db, "game", Write(id="first", after="game", event=bid(2, 3)))
    assert revision_ids(db) == ["game", "first", "second"]
    assert stored(db).current.bids == {2: 1}


def test_an_id_is_only_known_in_its_own_game(db):
    for game in (start(db, "one"), start(db, "other")):
        revisions.write(db, game.id, Write(id="first", after=game.id, event=bid(2, 3)))
    assert stored(db, "other").current.bids == {2: 3}


def test_a_write_after_anything_but_the_head_conflicts(db):
    start(db)
    revisions.write(db, "game", Write(id="first", after="game", event=bid(2, 3)))
    with refused("conflict"):
        revisions.write(db, "game", Write(id="late", after="game", event=bid(2, 1)))
    assert revision_ids(db) == ["game", "first"]


def test_a_refused_action_leaves_no_trace(db):
    start(db)
    with refused("bid_range"):
        revisions.write(db, "game", Write(id="first", after="game", event=bid(2, 99)))
    assert revision_ids(db) == ["game"]


def test_a_write_that_fails_half_way_leaves_no_trace(db, monkeypatch):
    def fail(*_):
        raise sqlite3.OperationalError("database or disk is full")

    start(db)
    monkeypatch.setattr(packing, "update_summary", fail)
    with pytest.raises(sqlite3.OperationalError):
        do(db, OneMoreRound())
    assert revision_ids(db) == ["game"]


def test_there_is_no_writing_to_a_game_that_was_never_started(db):
    with refused("no_such_game"):
        revisions.write(db, "game", Write(id="first", after="game", event=bid(2, 3)))


def test_starting_the_same_game_again_leaves_it_alone(db):
    start(db)
    do(db, bid(2, 3))
    start(db)
    assert stored(db).current.bids == {2: 3}


def test_other_threads_see_a_transaction_only_when_it_has_ended(db):
    with ThreadPoolExecutor(1) as other:
        with db.transaction():
            start(db)
            assert catalogue.ids(db) == ["game"]
            assert other.submit(catalogue.ids, db).result() == []
        assert other.submit(catalogue.ids, db).result() == ["game"]


def test_a_commit_waits_for_the_disk(db):
    with db.transaction() as sql:
        assert sql.execute("PRAGMA synchronous").fetchone()[0] == 2
        assert sql.execute("PRAGMA journal_mode").fetchone()[0] == "wal"


def test_a_whole_game_is_there_after_opening_again(db, tmp_path):
    game = start(db)
    do(db, *demo.moves(game, Random(1)))
    again = Database(tmp_path)
    assert stored(again) == demo.played(game, Random(1))
    assert [summary.id for summary in catalogue.finished(again, 5)] == ["game"]


def test_replacing_a_game_can_be_undone(db):
    game = start(db)
    do(db, Replace(by=replace(game, title="From a file")))
    assert stored(db).title == "From a file"
    do(db, Undo())
    assert stored(db) == game
