"""The home page, the rules, and the deleted games."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.game.rules import STANDARD
from scorekeeper.store import catalogue, upkeep
from scorekeeper.web import device
from scorekeeper.web.context import db, go_to

blueprint = Blueprint("home", __name__)


@blueprint.get("/")
def page() -> str:
    playing = device.in_progress()
    return render_template(
        "home.html",
        playing=playing,
        last=None if playing else device.last_finished_game(),
        earlier=catalogue.waiting(db(), limit=3) + catalogue.finished(db(), limit=5),
        has_bin=bool(catalogue.binned(db(), limit=1)),
        alarms=upkeep.alarms(db()),
        download_is_due=upkeep.download_is_due(db()),
    )


@blueprint.post("/dismiss")
def dismiss() -> ResponseReturnValue:
    upkeep.dismiss(db(), request.form.get("note", ""))
    return go_to("home.page")


@blueprint.get("/resume")
def resume() -> ResponseReturnValue:
    game_id = device.game_to_resume()
    return go_to("play.page", game_id=game_id) if game_id else go_to("home.page")


@blueprint.get("/rules")
def rules() -> str:
    return render_template("rules.html", rules=STANDARD)


@blueprint.get("/bin")
def bin() -> str:
    return render_template("bin.html", games=catalogue.binned(db()))


@blueprint.post("/games/<game_id>/restore")
def restore(game_id: str) -> ResponseReturnValue:
    catalogue.set_binned(db(), game_id, False)
    if request.is_json:  # From the play screen's script.
        return "", 204
    return go_to("play.page", game_id=game_id)
