"""The home page, the rules, and the bin."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.history.summary import summarize
from scorekeeper.rules import STANDARD
from scorekeeper.store import catalogue, revisions
from scorekeeper.web.context import db, go_to

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def page() -> str:
    playing, finished = catalogue.in_progress(db(), 3), catalogue.finished(db(), 5)
    has_bin = bool(catalogue.binned(db(), 1))
    return render_template("home.html", playing=playing, finished=finished, has_bin=has_bin)


@blueprint.get("/resume")
def resume() -> ResponseReturnValue:
    playing = catalogue.in_progress(db(), 1)
    return go_to("play.page", id=playing[0].id) if playing else go_to("home.page")


@blueprint.get("/rules")
@blueprint.get("/games/<id>/rules")
def rules(id: str | None = None) -> str:
    game = revisions.head(db(), id).game if id else None
    return render_template("rules.html", game=game, rules=game.rules if game else STANDARD)


@blueprint.get("/bin")
def bin() -> str:
    return render_template("bin.html", games=catalogue.binned(db()))


@blueprint.route("/games/<id>/delete", methods=["GET", "POST"])
def delete(id: str) -> ResponseReturnValue:
    if request.method != "POST":
        return render_template("delete.html", game=summarize(revisions.head(db(), id).game))
    catalogue.set_binned(db(), id, True)
    return go_to("home.bin", deleted="1")


@blueprint.post("/games/<id>/restore")
def restore(id: str) -> ResponseReturnValue:
    catalogue.set_binned(db(), id, False)
    return go_to("play.page", id=id)
