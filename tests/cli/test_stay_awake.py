from contextlib import contextmanager
from types import SimpleNamespace

import pytest
import wakepy

from scorekeeper.cli import awake
from scorekeeper.game.actions.plan import EndNow
from scorekeeper.game.actions.play import Score
from scorekeeper.store import catalogue
from scorekeeper.store.database import Database
from tests.store.steps import bid, do, start, wait_for_backups

SCORE = Score(number=1, tricks={0: 10, 1: 0, 2: 0, 3: 0})


def evening(monkeypatch, db, *steps):
    """Let one step happen in each pause of the watch over the computer."""
    waiting = iter(steps)
    monkeypatch.setattr(awake, "time", SimpleNamespace(sleep=lambda _: next(waiting)()))
    with pytest.raises(StopIteration):
        awake.stay_awake(db)


@pytest.mark.parametrize(
    "end",
    [
        lambda db: do(db, bid(1, 1), SCORE, EndNow()),
        lambda db: catalogue.set_binned(db, "game", True),
        lambda db: db.sql.execute("UPDATE games SET changed = changed - 3 * 3600"),
    ],
    ids=["finished", "deleted", "abandoned"],
)
def test_the_computer_is_kept_awake_only_while_a_game_is_on(tmp_path, monkeypatch, end):
    db, held, seen = Database(tmp_path), [], []

    @contextmanager
    def running(**_):
        held.append(True)
        yield
        held.pop()

    def look():
        seen.append(bool(held))

    monkeypatch.setattr(wakepy.keep, "running", running)
    evening(monkeypatch, db, look, lambda: start(db), look, lambda: end(db), look)
    wait_for_backups()
    assert seen == [False, True, False]


def test_a_computer_that_cannot_be_kept_awake_says_nothing(tmp_path, monkeypatch, recwarn, caplog):
    db = Database(tmp_path)
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    evening(monkeypatch, db, lambda: start(db), lambda: catalogue.set_binned(db, "game", True))
    assert (recwarn.list, caplog.text) == ([], "")
