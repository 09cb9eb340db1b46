"""Keeping the computer awake while a game is being played."""

import sqlite3
import sys
import time
from contextlib import AbstractContextManager

from scorekeeper.store import catalogue
from scorekeeper.store.database import Database

ABANDONED_AFTER = 2 * 3600  # Seconds without an entry, after which the computer may sleep.


def stay_awake(db: Database, pause: float = 3) -> None:
    """Run forever, on a thread of its own, since wakepy must start and stop on the same thread."""
    while True:
        _wait_until(db, game_is_on=True, pause=pause)
        with _kept_awake():
            _wait_until(db, game_is_on=False, pause=pause)


def _wait_until(db: Database, game_is_on: bool, pause: float) -> None:
    while True:
        time.sleep(pause)
        if _is_game_on(db) == game_is_on:
            return


def _is_game_on(db: Database) -> bool:
    try:
        return catalogue.is_being_played(db, within=ABANDONED_AFTER)
    except sqlite3.Error:
        return False


def _kept_awake() -> AbstractContextManager[object]:
    import wakepy  # It is imported late, so that the server starts sooner.

    if sys.platform == "win32":
        # On battery, Windows sleeps once its screen is off, so the screen has to stay on too.
        return wakepy.keep.presenting(on_fail="pass")
    return wakepy.keep.running(on_fail="pass")
