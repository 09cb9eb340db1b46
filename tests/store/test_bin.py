from scorekeeper.game.actions.events import Undo
from scorekeeper.league.season import Season
from scorekeeper.store import catalogue, revisions
from scorekeeper.store.revisions import Write
from tests.store.steps import bid, do, refused, start, stored


def test_a_game_in_the_bin_is_on_no_other_list(db):
    start(db)
    catalogue.set_binned(db, "game", True)
    assert [summary.id for summary in catalogue.binned(db)] == ["game"]
    assert (
        catalogue.ids(db) == catalogue.in_progress(db, 5) == catalogue.recently_started(db, 5) == []
    )
    assert catalogue.of_season(db, Season()) == catalogue.search(db, ["ola"], Season(), 5, 0) == []


def test_a_game_in_the_bin_is_neither_played_nor_watched(db):
    start(db)
    link = catalogue.watch_key(db, "game")
    catalogue.set_binned(db, "game", True)
    with refused("binned"):
        revisions.write(db, "game", Write(id="first", after="game", event=bid(2, 1)))
    with refused("no_such_link"):
        catalogue.watched(db, link)


def test_a_game_comes_out_of_the_bin_with_its_undo(db):
    start(db)
    do(db, bid(2, 1), bid(3, 2))
    catalogue.set_binned(db, "game", True)
    catalogue.set_binned(db, "game", False)
    do(db, Undo())
    assert stored(db).current.bids == {2: 1}


def test_only_a_stored_game_can_go_in_the_bin(db):
    with refused("no_such_game"):
        catalogue.set_binned(db, "game", True)
