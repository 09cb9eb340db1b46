"""Which game is this device's own, where several tables play at once."""

from flask import session

from scorekeeper.history.summary import Summary
from scorekeeper.store import catalogue
from scorekeeper.web.context import db


def plays(game_id: str) -> None:
    """Playing a game makes it the device's own. Editing it does not."""
    if session.get("game") != game_id:  # Or every save would send the cookie anew.
        session["game"] = game_id


def looks_at(game_id: str) -> None:
    """A look at another table's game takes nobody away from their own."""
    if session.get("game") == game_id or _own_game():
        return
    if catalogue.is_in_progress(db(), game_id):
        plays(game_id)


def game_to_resume() -> str | None:
    """A device that has never had a game takes the one that was played last."""
    if "game" in session:
        return _own_game()
    return next((summary.id for summary in catalogue.in_progress(db(), 1)), None)


def last_game() -> str | None:
    own = session.get("game", "")
    return own if catalogue.head_id(db(), own) else catalogue.started_last(db())


def in_progress() -> list[Summary]:
    """Its own first."""
    own = session.get("game")
    return sorted(catalogue.in_progress(db()), key=lambda summary: summary.id != own)


def _own_game() -> str | None:
    """Only while it is in progress."""
    own = session.get("game", "")
    return own if catalogue.is_in_progress(db(), own) else None
