"""The play screen."""

from dataclasses import replace

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from scorekeeper.actions.start import blank_game
from scorekeeper.rules import STANDARD
from scorekeeper.rules.schedule import Schedule
from scorekeeper.store import revisions
from scorekeeper.store.revisions import Revision, Write
from scorekeeper.system.ids import digest
from scorekeeper.web import device, snapshot
from scorekeeper.web.context import db, go_to
from scorekeeper.web.forms.pad import PadForm
from scorekeeper.web.forms.rounds import CorrectForm, DealForm

blueprint = Blueprint("play", __name__, url_prefix="/games/<id>")

SAMPLE = replace(blank_game([], 3, replace(STANDARD, schedule=Schedule(most=1))), id="none")
"""The least of games. It gives the script markup to fill."""


@blueprint.route("", methods=["GET", "POST"])
def page(id: str) -> ResponseReturnValue:
    """Only a browser without scripts posts here."""
    head = revisions.head(db(), id)
    form = PadForm.of(head.game)
    device.looks_at(id)
    if form.validate_on_submit():
        with form.attempt():
            _save(form, head)
            return go_to("play.page", id=id)
        head = revisions.head(db(), id)
    html = render_template("play/page.html", game=head.game, snapshot=snapshot.of(head), form=form)
    return html, form.status


@blueprint.app_template_global()
def panel_forms() -> tuple[CorrectForm, DealForm]:
    correct = CorrectForm.having({"round_number": 1})
    return correct.of(SAMPLE, SAMPLE, {}), DealForm.of(SAMPLE, SAMPLE, {})


def _save(form: PadForm, head: Revision) -> None:
    game_id, after = head.game.id, form.after.data or ""
    drawn = revisions.by_id(db(), game_id, after) or head
    events = list(form.events(drawn.game))
    for event in events:
        write_id = digest(after, event.as_data())  # So a form that is sent twice counts once.
        revisions.write(db(), game_id, Write(id=write_id, after=after, event=event))
        after = write_id
    device.note_events(game_id, events)
