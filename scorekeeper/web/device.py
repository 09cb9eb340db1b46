"""Which game is this device's own, where several tables play at once."""

import sqlite3
from contextlib import suppress

from flask import session

from scorekeeper.game.model import Game
from scorekeeper.league.summary import Summary
from scorekeeper.store import catalogue
from scorekeeper.web.context import db, stored_game


def set_own_game(game_id: str) -> None:
    """Playing a game makes it the device's own. Editing it does not."""
    if session.get("game") != game_id:  # Any assignment makes Flask resend the cookie.
        session["game"] = game_id


def adopt_if_idle(game_id: str) -> None:
    """Opening a game in progress makes it the device's own, unless the device has one going."""
    if session.get("game") == game_id or _own_game():
        return
    if catalogue.is_in_progress(db(), game_id):
        set_own_game(game_id)


def game_to_resume() -> str | None:
    """The device's game in progress. If it has never had a game, the one that was played last."""
    if "game" in session:
        return _own_game()
    return next((summary.id for summary in catalogue.in_progress(db(), 1)), None)


def last_game() -> str | None:
    own = session.get("game", "")
    return own if catalogue.head_id(db(), own) else catalogue.started_last(db())


def last_finished_game() -> Game | None:
    """The game that Play again follows. None while the last game is still in progress."""
    game_id = last_game()
    with suppress(sqlite3.DatabaseError):  # The home page must open with a damaged game too.
        if game_id and catalogue.is_over(db(), game_id):
            return stored_game(game_id)
    return None


def in_progress() -> list[Summary]:
    """The games in progress, with this device's own first."""
    own = session.get("game")
    return sorted(catalogue.in_progress(db()), key=lambda summary: summary.id != own)


def _own_game() -> str | None:
    """The id of the device's own game, if that is still in progress."""
    own = session.get("game", "")
    return own if catalogue.is_in_progress(db(), own) else None
