import datetime
from dataclasses import replace

import pytest

from scorekeeper import files
from scorekeeper.actions.play import adjust
from scorekeeper.files import gamefile, long_csv
from scorekeeper.store import catalogue, loading, revisions
from scorekeeper.store.database import Database
from tests.files.reading import backup
from tests.games import ANNE, played, table

GAME = replace(played(table()), id="friday", title="Friday")
FINED = adjust(GAME, 1, {ANNE: -5})


@pytest.fixture
def db(tmp_path):
    return Database(tmp_path)


def load(db, text, overwrite=False):
    results = loading.load(db, files.read(text.encode()), overwrite)
    return [result.outcome.code for result in results]


def stored(db):
    return [revisions.head(db, id).game for id in catalogue.ids(db)]


@pytest.mark.parametrize("write", [gamefile.write, long_csv.write])
def test_loading_a_file_twice_makes_no_twin(db, write):
    assert load(db, write(GAME)) + load(db, write(GAME)) == ["added", "known"]
    assert len(stored(db)) == 1


def test_a_stored_games_own_csv_makes_no_twin(db):
    revisions.create(db, GAME)
    assert (load(db, long_csv.write(GAME)), stored(db)) == (["known"], [GAME])


def test_a_game_that_came_as_csv_gets_no_twin_from_its_json(db):
    assert load(db, long_csv.write(GAME)) + load(db, gamefile.write(GAME)) == ["added", "known"]


def test_two_games_with_ids_of_their_own_are_never_merged(db):
    assert load(db, backup([GAME, replace(GAME, id="other")])) == ["added"] * 2


def test_the_same_play_on_another_day_is_another_game(db):
    games = [replace(GAME, id="", date=datetime.date(2026, 5, day)) for day in (1, 8)]
    assert load(db, backup(games)) == ["added", "added"]


@pytest.mark.parametrize("write", [gamefile.write, long_csv.write])
def test_a_changed_copy_does_not_replace_the_stored_game_unasked(db, write):
    revisions.create(db, GAME)
    assert (load(db, write(FINED)), stored(db)) == (["differs"], [GAME])


def test_a_replacement_that_was_asked_for_can_be_undone(db):
    revisions.create(db, GAME)
    assert (load(db, gamefile.write(FINED), overwrite=True), stored(db)) == (["replaced"], [FINED])
    revisions.write(db, GAME.id, "back", revisions.head(db, GAME.id).id, {"do": "undo"})
    assert stored(db) == [GAME]


def test_a_game_in_the_bin_stays_there(db):
    revisions.create(db, GAME)
    catalogue.set_binned(db, GAME.id, True)
    assert (load(db, gamefile.write(GAME)), stored(db)) == (["in_bin"], [])


def test_a_load_that_is_cut_off_stores_nothing(db):
    def one_game_and_then_a_failure():
        yield files.Loaded(GAME, [])
        raise OSError

    with pytest.raises(OSError):
        loading.load(db, one_game_and_then_a_failure(), overwrite=False)
    assert stored(db) == []
