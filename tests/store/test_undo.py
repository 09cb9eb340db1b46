from contextlib import suppress
from random import Random

import pytest

from scorekeeper.cli import demo
from scorekeeper.game.actions.events import Redo, Undo
from scorekeeper.game.refusal import Refusal
from scorekeeper.store import catalogue, revisions
from tests.store.steps import bid, do, refused, start, stored

UNDO, REDO = Undo(), Redo()


def test_a_second_undo_goes_further_back_and_redo_comes_forward(db):
    start(db)
    do(db, bid(2, 1), bid(3, 2), bid(0, 3), UNDO, UNDO)
    assert stored(db).current.bids == {2: 1}
    do(db, REDO)
    assert stored(db).current.bids == {2: 1, 3: 2}


def test_a_new_game_has_nothing_to_undo(db):
    start(db)
    with refused("nothing_to_undo"):
        do(db, UNDO)


def test_a_new_entry_ends_the_chance_to_redo(db):
    start(db)
    do(db, bid(2, 1), UNDO, bid(2, 2))
    with refused("nothing_to_redo"):
        do(db, REDO)


def test_undo_and_redo_tell_which_entry_they_are_about(db):
    start(db)
    do(db, bid(2, 1), bid(3, 2), UNDO, UNDO, REDO)
    head = revisions.head(db, "game")
    assert [change.event.bids for change in revisions.undoable(db, head)] == [{2: 1}]
    assert [change.event.bids for change in revisions.redoable(db, head)] == [{3: 2}]


def test_the_log_keeps_what_was_undone(db):
    start(db)
    do(db, bid(2, 1), UNDO, REDO)
    oldest_first = reversed(list(revisions.log(db, "game")))
    log = [(revision.event.code, change.after.current.bids) for revision, change in oldest_first]
    assert log == [("start", {}), ("bid", {2: 1}), ("undo", {2: 1}), ("redo", {2: 1})]


def test_undoing_the_last_round_puts_the_game_in_progress_again(db):
    do(db, *demo.moves(start(db), Random(1)), UNDO)
    assert [summary.id for summary in catalogue.in_progress(db, 5)] == ["game"]
    assert catalogue.finished(db, 5) == []


@pytest.mark.parametrize("seed", range(5))
def test_any_mix_of_entries_undo_and_redo_behaves_like_two_stacks(db, seed):
    random, done, undone = Random(seed), [start(db)], []
    for _ in range(100):
        action = random.choice([UNDO, REDO, bid(2, random.randint(0, 10))])
        with suppress(Refusal):
            do(db, action)
        if action is UNDO and len(done) > 1:
            undone.append(done.pop())
        elif action is REDO and undone:
            done.append(undone.pop())
        elif action.code == "bid":
            done, undone = [*done, stored(db)], []
        assert stored(db) == done[-1]
