"""The pages on which a game bends: corrections, players, rounds, scoring and names; and the log."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper import actions
from scorekeeper.store import catalogue, revisions
from scorekeeper.store.revisions import Revision
from scorekeeper.system.ids import digest
from scorekeeper.web.context import db, go_to
from scorekeeper.web.forms import changes as forms
from scorekeeper.web.forms import sent
from scorekeeper.web.forms.small import PageForm
from scorekeeper.web.forms.typing_in import SheetForm

blueprint = Blueprint("changes", __name__, url_prefix="/games/<id>")

GET_OR_POST = ["GET", "POST"]
LOG_PAGE = 200
LARGEST_SHEET = 400_000  # Bytes. The largest game has half of that in cells.


@blueprint.route("/rounds/<int:number>", methods=GET_OR_POST)
def correct(id: str, number: int) -> ResponseReturnValue:
    round = revisions.head(db(), id).game.round(number)
    if round.written:
        return go_to("changes.type_in", id=id)
    if request.method != "POST" and not round.scored:
        return go_to("play.page", id=id)
    return _page("correct", forms.CorrectForm, id, number)


@blueprint.route("/rounds/<int:number>/points", methods=GET_OR_POST)
def adjust(id: str, number: int) -> ResponseReturnValue:
    return _page("adjust", forms.AdjustForm, id, number)


@blueprint.route("/players", methods=GET_OR_POST)
def players(id: str) -> ResponseReturnValue:
    return _page("players", forms.PlayersForm, id)


@blueprint.route("/players/<int:player>", methods=GET_OR_POST)
def player(id: str, player: int) -> ResponseReturnValue:
    return _page("player", forms.PlayerForm, id, player)


@blueprint.route("/rounds", methods=GET_OR_POST)
def rounds(id: str) -> ResponseReturnValue:
    return _page("rounds", forms.DealForm, id)


@blueprint.route("/scoring", methods=GET_OR_POST)
def scoring(id: str) -> ResponseReturnValue:
    return _page("scoring", forms.ScoringForm, id)


@blueprint.route("/names", methods=GET_OR_POST)
def names(id: str) -> ResponseReturnValue:
    return _page("names", forms.NamesForm, id)


@blueprint.route("/type", methods=GET_OR_POST)
def type_in(id: str) -> ResponseReturnValue:
    kind = SheetForm.kind_of(revisions.head(db(), id).game, request.args.get("has"))
    return _page("type_in", SheetForm, id, kind)


@blueprint.get("/log")
def log(id: str) -> str:
    game, page = revisions.head(db(), id).game, PageForm().page.data or 1
    entries = revisions.log(db(), id, limit=LOG_PAGE + 1, skip=(page - 1) * LOG_PAGE)
    return render_template("changes/log.html", game=game, entries=entries, page=page, most=LOG_PAGE)


@blueprint.app_template_global()
def known_groups() -> list[str]:
    return catalogue.groups(db())


def _page(name: str, kind: type[forms.ChangeForm], id: str, number: int = 0) -> ResponseReturnValue:
    """Show a form, or save what it asks for and go back to the game."""
    head, given = revisions.head(db(), id), sent()
    write_id = digest(request.path, given)  # So the same form sent twice counts once.
    if request.form and revisions.named(db(), id, write_id):
        return go_to("play.page", id=id)
    drawn = revisions.named(db(), id, given.get("after", "")) or head
    form = kind.of(head.game, number, drawn.game, given)
    if form.is_submitted() and not form.errors and "preview" not in given:
        with form.attempt():
            _save(form, head, number, write_id)
            if form.then.data:
                return go_to("changes.adjust", id=id, number=form.then.data)
            return go_to("play.page", id=id)
    facts = {"game": head.game, "revision": head.id, "form": form, "number": number}
    return render_template(f"changes/{name}.html", **facts), form.status


def _save(form: forms.ChangeForm, head: Revision, number: int, write_id: str) -> None:
    """All of it or none, and only what changes the game."""
    with db().transaction():
        for action in form.actions(head.game, number):
            if actions.apply(head.game, action) != head.game:
                revisions.write(db(), head.game.id, write_id, head.id, action)
                head, write_id = revisions.head(db(), head.game.id), digest(write_id)
