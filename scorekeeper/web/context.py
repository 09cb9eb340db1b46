"""Shortcuts that most views need."""

from typing import Any

from flask import current_app, url_for
from werkzeug import Response
from werkzeug.utils import redirect

from scorekeeper.game.model import Game
from scorekeeper.store import revisions
from scorekeeper.store.database import Database


def db() -> Database:
    database: Database = current_app.extensions["database"]
    return database


def stored_game(game_id: str) -> Game:
    return revisions.head(db(), game_id).game


def go_to(endpoint: str, **values: Any) -> Response:
    return redirect(url_for(endpoint, **values), 303)
