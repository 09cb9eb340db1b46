"""The play screen."""

from typing import Any

from flask import Blueprint, render_template, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.game import Game
from scorekeeper.store import revisions
from scorekeeper.store.revisions import Revision, Write
from scorekeeper.system.ids import digest
from scorekeeper.web import device, snapshot
from scorekeeper.web.context import db, go_to
from scorekeeper.web.forms.change import ChangeForm
from scorekeeper.web.forms.pad import PadForm
from scorekeeper.web.forms.players import NamesForm, PlayerForm, PlayersForm
from scorekeeper.web.forms.rounds import CorrectForm, DealForm, ScoringForm

blueprint = Blueprint("play", __name__, url_prefix="/games/<game_id>")

_PANEL_FORMS: dict[str, type[ChangeForm]] = {
    "correct": CorrectForm,
    "deal": DealForm,
    "scoring": ScoringForm,
    "players": PlayersForm,
    "player": PlayerForm,
    "names": NamesForm,
}


@blueprint.route("", methods=["GET", "POST"])
def page(game_id: str) -> ResponseReturnValue:
    """Only a browser without scripts posts here."""
    head = revisions.head(db(), game_id)
    form = PadForm.of(head.game)
    device.looks_at(game_id)
    if form.validate_on_submit():
        with form.attempt():
            _save(form, head)
            return go_to("play.page", game_id=game_id)
        head = revisions.head(db(), game_id)
    html = render_template("play/page.html", game=head.game, snapshot=snapshot.of(head), form=form)
    return html, form.status


@blueprint.app_template_global()
def panel_form(name: str) -> ChangeForm:
    return _PANEL_FORMS[name].for_panel()


@blueprint.app_template_global()
def game_link(
    game: Game | None, endpoint: str, attribute: str = "href", **query: Any
) -> dict[str, str | None]:
    """The attributes of a link to one of a game's pages.

    `data-path` is the part after the game's id, with which the script points it at another game.
    """
    start, _, path = url_for(endpoint, game_id="ID", **query).partition("/games/ID")
    return {attribute: f"{start}/games/{game.id}{path}" if game else None, "data-path": path}


def _save(form: PadForm, head: Revision) -> None:
    game_id, after = head.game.id, form.after.data or ""
    drawn = revisions.by_id(db(), game_id, after) or head
    for event in form.events(drawn.game):
        write_id = digest(after, event.as_data())  # So a form that is sent twice counts once.
        if revisions.write(db(), game_id, Write(id=write_id, after=after, event=event)):
            device.plays(game_id)
        after = write_id
