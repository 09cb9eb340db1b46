"""Following a game from another screen. A watch link is read-only."""

import datetime
from functools import lru_cache
from typing import NamedTuple, Self

from flask import Blueprint, Response, jsonify, render_template, url_for
from flask.typing import ResponseReturnValue

from scorekeeper import words
from scorekeeper.game.model import Game
from scorekeeper.league.season import evening_of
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
    return render_template("watch/page.html", link=link, snapshot=_Watched.of(link).snapshot())


@blueprint.get("/watch/<link>/board")
def board(link: str) -> Response:
    watched = _Watched.of(link)
    return responses.poll(watched.version, lambda: (watched.version, jsonify(watched.snapshot())))


@blueprint.get("/watch/<link>/sheet")
def sheet(link: str) -> str:
    return printing.sheet_page(_game(link), "watch.page", "watch.pdf")


@blueprint.get("/watch/<link>/sheet.pdf")
def pdf(link: str) -> ResponseReturnValue:
    return printing.sheet_pdf(_game(link), "watch.page", "watch.pdf")


@blueprint.get("/watch/<link>/result.svg")
def picture(link: str) -> Response:
    return printing.result_picture(_game(link))


class _Watched(NamedTuple):
    """The ids of what a link shows now: enough to answer a poll without loading the game."""

    game_id: str
    head_id: str
    rematch_key: str | None

    @classmethod
    def of(cls, link: str) -> Self:
        game_id, head_id = catalogue.watched(db(), link)
        tonight = evening_of(datetime.datetime.now())
        return cls(game_id, head_id, catalogue.rematch_watch_key(db(), game_id, tonight))

    @property
    def version(self) -> str:
        return f"{self.head_id}{self.rematch_key or ''}"

    def snapshot(self) -> dict[str, object]:
        rematch = self.rematch_key and url_for("watch.page", link=self.rematch_key)
        of_game = _snapshot(self.game_id, self.head_id, words.language.get())
        return of_game | {"version": self.version, "rematch": rematch}


def _game(link: str) -> Game:
    game_id, _ = catalogue.watched(db(), link)
    return stored_game(game_id)


@lru_cache(maxsize=32)  # So it is made once, however many are watching.
def _snapshot(game_id: str, _head_id: str, _language: str) -> dict[str, object]:
    """The unused arguments are there to be the cache's key."""
    return snapshot.for_watchers(revisions.head(db(), game_id))
