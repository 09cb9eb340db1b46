"""The changes to a game that need the laptop: own scoring and typing in; and the log."""

from dataclasses import replace
from urllib.parse import parse_qsl

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.game.actions.compound import as_one_step
from scorekeeper.game.actions.events import SetUpSheet
from scorekeeper.game.model import Game
from scorekeeper.game.refusal import Refusal
from scorekeeper.store import branches, catalogue, revisions, versions
from scorekeeper.store.revisions import Revision, Write
from scorekeeper.system.ids import digest
from scorekeeper.web import tickets
from scorekeeper.web.context import db, go_to, stored_game
from scorekeeper.web.forms import sent_values
from scorekeeper.web.forms.change import ChangeForm, ScoringForm
from scorekeeper.web.forms.history import PageForm
from scorekeeper.web.forms.setup import SetUpForm
from scorekeeper.web.forms.typing_in import SheetForm, sheet_kind

blueprint = Blueprint("changes", __name__, url_prefix="/games/<game_id>")

GET_OR_POST = ["GET", "POST"]
LOG_PAGE = 200
LARGEST_SHEET = 400_000  # Bytes. The largest game has half of that in cells.


@blueprint.route("/scoring", methods=GET_OR_POST)
def scoring(game_id: str) -> ResponseReturnValue:
    return _show_or_save("changes/scoring.html", ScoringForm, game_id)


@blueprint.route("/type", methods=GET_OR_POST)
def type_in(game_id: str) -> ResponseReturnValue:
    if "setup" in request.args and not revisions.head_even_if_binned(db(), game_id):
        return _new_sheet(game_id)
    return _show_or_save("changes/type_in.html", _sheet_form(stored_game(game_id)), game_id)


def _sheet_form(game: Game) -> type[SheetForm]:
    return SheetForm.having({"kind": sheet_kind(game, asked=request.args.get("has"))})


def _new_sheet(game_id: str) -> ResponseReturnValue:
    """A sheet that is not stored yet. Its set-up is in the URL until it is saved with a number."""
    setup = SetUpForm(dict(parse_qsl(request.args["setup"], keep_blank_values=True)))
    setup.validate()
    game = setup.game()
    if not game or tickets.sheet_id(setup.ticket.data or "", game) != game_id:
        abort(404)
    game, sent = replace(game, id=game_id), sent_values()
    form = _sheet_form(game).of(game, game, sent)
    if form.is_submitted() and not form.errors:
        with form.attempt(), db().transaction():
            if not form.typed.rounds[0].begun:
                raise Refusal("nothing_typed")
            revisions.create(db(), game, SetUpSheet())
            _save(form, revisions.head(db(), game_id), digest(request.path, sent))
            return go_to("play.page", game_id=game_id)
    return render_template("changes/type_in.html", game=game, revision="", form=form), form.status


@blueprint.get("/log")
def log(game_id: str) -> str:
    head, page = revisions.head(db(), game_id), PageForm().page.data or 1
    entries = revisions.log(db(), game_id, limit=LOG_PAGE + 1, skip=(page - 1) * LOG_PAGE)
    unmerged = branches.unmerged(db(), game_id)
    return render_template(
        "changes/log.html",
        game=head.game,
        head_id=head.id,
        entries=entries,
        left_out=unmerged.keys() | versions.lost_changes(db(), head.game),
        offers=versions.OfferedVersions(db(), head.game, unmerged),
        page=page,
        most=LOG_PAGE,
    )


@blueprint.post("/versions/<revision_id>/switch")
def switch_version(game_id: str, revision_id: str) -> ResponseReturnValue:
    versions.switch_to(db(), game_id, revision_id, after=request.form.get("after", ""))
    return go_to("play.page", game_id=game_id)


@blueprint.post("/versions/<revision_id>")
def separate(game_id: str, revision_id: str) -> ResponseReturnValue:
    return go_to("play.page", game_id=versions.separate(db(), game_id, revision_id))


@blueprint.app_template_global()
def known_groups() -> list[str]:
    return catalogue.groups(db())


def _show_or_save(template: str, form_class: type[ChangeForm], game_id: str) -> ResponseReturnValue:
    """Show a form, or save what it asks for and go back to the game."""
    head, sent = revisions.head(db(), game_id), sent_values()
    write_id = digest(request.path, sent)  # So the same form sent twice counts once.
    if request.form and revisions.by_id(db(), game_id, write_id):
        return go_to("play.page", game_id=game_id)
    drawn = revisions.by_id(db(), game_id, sent.get("after", "")) or head
    form = form_class.of(head.game, drawn.game, sent)
    if form.is_submitted() and not form.errors and "preview" not in sent:
        with form.attempt():
            _save(form, head, write_id)
            return go_to("play.page", game_id=game_id)
    return render_template(template, game=head.game, revision=head.id, form=form), form.status


def _save(form: ChangeForm, head: Revision, write_id: str) -> None:
    if action := as_one_step(head.game, form.actions()):
        revisions.write(db(), head.game.id, Write(id=write_id, after=head.id, event=action))
