"""Following a game from another screen. A watch link only lets one look."""

import datetime
from functools import lru_cache

from flask import Blueprint, Response, jsonify, render_template, url_for
from flask.typing import ResponseReturnValue

from scorekeeper import words
from scorekeeper.game import Game
from scorekeeper.history.season import evening_of
from scorekeeper.store import catalogue, revisions
from scorekeeper.web import responses, snapshot
from scorekeeper.web.context import db, go_to, stored_game
from scorekeeper.web.views import printing

blueprint = Blueprint("watch", __name__)


@blueprint.get("/games/<game_id>/watch")
def invite(game_id: str) -> str:
    game = stored_game(game_id)
    path = url_for("watch.page", link=catalogue.watch_key(db(), game_id))
    return render_template("watch/invite.html", game=game, path=path)


@blueprint.post("/games/<game_id>/watch")
def withdraw(game_id: str) -> ResponseReturnValue:
    catalogue.withdraw_watch_key(db(), game_id)
    return go_to("watch.invite", game_id=game_id, withdrawn="1")


@blueprint.get("/watch/<link>")
def page(link: str) -> str:
    _, shown = _versioned_snapshot(link)
    return render_template("watch/page.html", link=link, snapshot=shown)


@blueprint.get("/watch/<link>/board")
def board(link: str) -> Response:
    version, shown = _versioned_snapshot(link)
    return responses.poll(version, lambda: (version, jsonify(shown)))


@blueprint.get("/watch/<link>/sheet")
def sheet(link: str) -> str:
    return printing.sheet_page(_game(link), "watch.page", "watch.pdf")


@blueprint.get("/watch/<link>/sheet.pdf")
def pdf(link: str) -> ResponseReturnValue:
    return printing.sheet_pdf(_game(link), "watch.page", "watch.pdf")


@blueprint.get("/watch/<link>/result.svg")
def picture(link: str) -> Response:
    return printing.result_picture(_game(link))


def _versioned_snapshot(link: str) -> tuple[str, dict[str, object]]:
    """Its ETag, and itself. On the evening of the game, it has the link to any rematch."""
    game_id, head_id = catalogue.watched(db(), link)
    key = catalogue.rematch_watch_key(db(), game_id, evening_of(datetime.datetime.now()))
    version = f"{head_id}{key or ''}"
    more = {"version": version, "rematch": key and url_for("watch.page", link=key)}
    return version, _snapshot(game_id, head_id, words.language.get()) | more


def _game(link: str) -> Game:
    game_id, _ = catalogue.watched(db(), link)
    return stored_game(game_id)


@lru_cache(maxsize=32)  # So it is made once, however many are watching.
def _snapshot(game_id: str, _head_id: str, _language: str) -> dict[str, object]:
    """The unused arguments are there to be the cache's key."""
    return snapshot.for_watchers(revisions.head(db(), game_id))
