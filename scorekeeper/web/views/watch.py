"""Following a game from another screen. A watch link opens one game, and only to look at."""

from functools import lru_cache

from flask import Blueprint, Response, render_template, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from scorekeeper import words
from scorekeeper.game import Game
from scorekeeper.store import catalogue, revisions
from scorekeeper.web import responses
from scorekeeper.web.context import db, go_to, stored_game
from scorekeeper.web.views import printing

blueprint = Blueprint("watch", __name__)


@blueprint.get("/games/<id>/watch")
def invite(id: str) -> str:
    game = stored_game(id)
    path = url_for("watch.page", link=catalogue.watch_key(db(), id))
    return render_template("watch/invite.html", game=game, path=path)


@blueprint.post("/games/<id>/watch")
def withdraw(id: str) -> ResponseReturnValue:
    catalogue.withdraw_watch_key(db(), id)
    return go_to("watch.invite", id=id, withdrawn="1")


@blueprint.get("/watch/<link>")
def page(link: str) -> str:
    _, html = _board(link, *catalogue.watched(db(), link), words.language.get())
    return render_template("watch/page.html", link=link, board=Markup(html))


@blueprint.get("/watch/<link>/board")
def board(link: str) -> Response:
    id, head = catalogue.watched(db(), link)
    return responses.poll(head, lambda: _board(link, id, head, words.language.get()))


@blueprint.get("/watch/<link>/sheet")
def sheet(link: str) -> str:
    return printing.sheet_page(_game(link), "watch.page", "watch.pdf")


@blueprint.get("/watch/<link>/sheet.pdf")
def pdf(link: str) -> ResponseReturnValue:
    return printing.sheet_pdf(_game(link), "watch.page", "watch.pdf")


@blueprint.get("/watch/<link>/result.svg")
def picture(link: str) -> Response:
    return printing.result_picture(_game(link))


def _game(link: str) -> Game:
    id, _ = catalogue.watched(db(), link)
    return stored_game(id)


@lru_cache(maxsize=32)
def _board(link: str, id: str, _head: str, _language: str) -> tuple[str, str]:
    """Rendered once for each revision and language, however many are watching."""
    head = revisions.head(db(), id)
    return head.id, render_template("watch/board.html", game=head.game, revision=head.id, link=link)
