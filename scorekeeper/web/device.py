"""Which game is this device's own, where several tables play at once."""

from flask import session

from scorekeeper.history.summary import Summary
from scorekeeper.store import catalogue
from scorekeeper.web.context import db


def plays(id: str) -> None:
    if session.get("game") != id:  # Or every save would send the cookie anew.
        session["game"] = id


def looks_at(id: str) -> None:
    """A look at another table's game takes nobody away from their own."""
    if session.get("game") != id and not _own() and catalogue.on_the_table(db(), id):
        plays(id)


def resumes() -> str | None:
    """A device that has never had a game takes the one that was played last."""
    if "game" in session:
        return _own()
    return next((game.id for game in catalogue.in_progress(db(), 1)), None)


def last_game() -> str | None:
    own = session.get("game", "")
    return own if catalogue.head_id(db(), own) else catalogue.started_last(db())


def in_progress() -> list[Summary]:
    """Its own first."""
    return sorted(catalogue.in_progress(db()), key=lambda game: game.id != session.get("game"))


def _own() -> str | None:
    own = session.get("game", "")
    return own if catalogue.on_the_table(db(), own) else None
