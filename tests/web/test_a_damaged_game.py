"""One game is damaged on the disk, in a database that is otherwise sound."""

import sqlite3
from itertools import islice
from random import Random

import pytest

from scorekeeper.cli import demo
from scorekeeper.game.actions.events import Redo, Undo
from scorekeeper.game.actions.plan import Redeal
from scorekeeper.game.actions.play import Adjust, Bid
from scorekeeper.store import backups, catalogue
from tests.games import CATO, DINA, played, table
from tests.loading.reading import games_in
from tests.store.steps import do, wait_for_backups
from tests.stored import game_id
from tests.web.test_pushing import chain, whole


@pytest.fixture
def path(keeper):
    wait_for_backups()
    path = keeper.store(table(), title="Easter")
    do(keeper.db, Bid(number=1, bids={CATO: 1}), Bid(number=1, bids={DINA: 2}), game=game_id(path))
    return path


@pytest.fixture
def other(keeper):
    return keeper.store(played(table(), 1), title="Sound")


def head_of(keeper, path):
    return catalogue.head_id(keeper.db, game_id(path))


def damage(keeper, revision_id, change="snapshot = substr(snapshot, 2), action = '{'"):
    keeper.db.sql.execute(f"UPDATE revisions SET {change} WHERE id = ?", [revision_id])


def downloaded(keeper, address="/backup.json"):
    return [game.title for game in games_in(keeper.get(address).response.data)]


def test_a_revision_that_a_backup_has_is_fetched_from_there(keeper, path):
    game = keeper.game(path)
    keeper.db.back_up()
    damage(keeper, head_of(keeper, path))
    assert "A game was damaged" in keeper.get(path)
    assert (keeper.get(path).status, keeper.game(path)) == (200, game)
    assert "Dina” was damaged on the disk, and is mended." in keeper.get("/")


@pytest.mark.parametrize("address", ["/backup.json", "/games.xlsx"])
def test_with_no_backup_it_goes_back_a_step_and_that_is_said(keeper, path, other, address):
    damage(keeper, head_of(keeper, path))
    assert downloaded(keeper, address) == ["Easter", "Sound"]
    assert keeper.game(path).current.bids == {CATO: 1}
    assert "A step that was damaged on the disk" in keeper.get(f"{path}/log")
    assert len(list(keeper.db.backups.glob("damaged-*/games.sqlite"))) == 1
    home = keeper.get("/")
    assert "“Easter · Anne, Bjørn, Cato, Dina” was damaged on the disk, and has gone back" in home
    note = home.find("button")[0]["value"]
    assert "damaged" not in keeper.post("/dismiss", home.fields | {"note": note})


def test_a_tablet_that_has_the_lost_step_brings_it_back(keeper, path):
    game, head = keeper.game(path), head_of(keeper, path)
    token = keeper.get(f"{path}/board").response.json["restored"]
    damage(keeper, head)
    assert [keeper.board(path, head).status for _ in range(2)] == [503, 412]
    assert keeper.get(f"{path}/board").response.json["restored"] != token
    assert keeper.push(path, [whole(game, id=head)]).status_code == 204
    assert keeper.game(path) == game


def test_another_table_saves_on(keeper, path, other):
    damage(keeper, head_of(keeper, path))
    keeper.get(path)
    writes = chain(game_id(other), Bid(number=2, bids={DINA: 1}))
    assert keeper.push(other, writes).status_code == 204


def test_a_game_of_which_nothing_is_left_is_named_and_can_be_loaded_again(keeper, path, other):
    file = keeper.get(f"{other}/game.json").response.text
    damage(keeper, game_id(other), "snapshot = 1")
    assert downloaded(keeper) == ["Easter"]
    assert "“Sound · Anne, Bjørn, Cato, Dina” was damaged on the disk, and no" in keeper.get("/")
    assert "Added." in keeper.load(pasted=file)


def test_where_nothing_can_be_saved_the_download_has_the_others(keeper, path, other):
    damage(keeper, head_of(keeper, path))
    keeper.db.refusal(sqlite3.DatabaseError("malformed"))
    assert downloaded(keeper) == ["Sound"]
    assert "“Easter · Anne, Bjørn, Cato, Dina” is damaged on the disk" in keeper.get("/")
    assert not list(keeper.db.backups.glob("damaged-*"))


@pytest.mark.parametrize("changed", ["substr(snapshot, 2)", "CAST(snapshot AS TEXT)"])
def test_damage_in_an_old_step_does_not_stop_the_automatic_backups(keeper, path, changed):
    game = keeper.game(path)
    damage(keeper, game_id(path), f"snapshot = {changed}")
    keeper.db.back_up()
    (backup,) = backups.listed(keeper.db.backups)
    assert backups.contents(backup) == ({game_id(path)}, set(), set())
    assert keeper.game(path) == game and "Its scores are whole." in keeper.get("/")


@pytest.mark.parametrize("text", ["'{'", "CAST(x'ff' AS TEXT)"])
def test_a_damaged_event_costs_only_its_line_in_the_log(keeper, path, text):
    damage(keeper, head_of(keeper, path), f"action = {text}")
    assert "A step that was damaged" in keeper.get(f"{path}/board").response.json["undo"][0]["said"]
    assert keeper.game(path).current.bids == {CATO: 1, DINA: 2}


def test_a_damaged_summary_is_made_anew(keeper, path):
    keeper.db.sql.execute("UPDATE summaries SET summary = '{'")
    assert keeper.get("/").status == 503
    assert "Easter" in keeper.get("/")


@pytest.mark.parametrize("last_steps", [[], [Undo()], [Undo(), Redo()]])
def test_a_revision_whose_event_is_whole_is_played_again(keeper, path, last_steps):
    do(keeper.db, *last_steps, game=game_id(path))
    game, head = keeper.game(path), head_of(keeper, path)
    damage(keeper, head, "snapshot = x'00'")
    keeper.db.mend()
    assert (keeper.game(path), head_of(keeper, path)) == (game, head)


@pytest.mark.parametrize(
    "entry", [Adjust(number=1, points={CATO: -5}), Redeal(number=1, dealer=0, cards=1)]
)
def test_a_game_never_goes_back_to_what_a_device_far_behind_has_sent(keeper, path, entry):
    start = head_of(keeper, path)
    do(keeper.db, *islice(demo.moves(keeper.game(path), Random(1)), 20), game=game_id(path))
    keeper.push(path, chain(start, entry))
    damage(keeper, head_of(keeper, path))
    keeper.db.mend()
    assert len(keeper.game(path).played) == 3
