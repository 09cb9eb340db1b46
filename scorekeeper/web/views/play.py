"""The play screen."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from scorekeeper.store import revisions
from scorekeeper.store.revisions import Revision, Write
from scorekeeper.system.ids import digest
from scorekeeper.web import device, snapshot
from scorekeeper.web.context import db, go_to
from scorekeeper.web.forms.pad import PadForm

blueprint = Blueprint("play", __name__, url_prefix="/games/<game_id>")


@blueprint.get("")
def page(game_id: str) -> str:
    head = revisions.head(db(), game_id)
    device.adopt_if_idle(game_id)
    return render_template("pad/page.html", game=head.game, snapshot=snapshot.of(head))


@blueprint.route("/plain", methods=["GET", "POST"])
def plain(game_id: str) -> ResponseReturnValue:
    """For a browser that runs no script."""
    head = revisions.head(db(), game_id)
    form = PadForm.of(head.game)
    if form.validate_on_submit():
        with form.attempt():
            _save(form, head)
            return go_to("play.plain", game_id=game_id)
        head = revisions.head(db(), game_id)
    form.offer_trumps(head.game)
    last = next(revisions.undoable(db(), head), None)
    html = render_template("plain.html", game=head.game, head=head, last=last, form=form)
    return html, form.status


def _save(form: PadForm, head: Revision) -> None:
    game_id, after = head.game.id, form.after.data or ""
    drawn = revisions.by_id(db(), game_id, after) or head
    for event in form.events(drawn.game):
        write_id = digest(after, event.as_data())  # So a form that is sent twice counts once.
        was_play = revisions.write(db(), game_id, Write(id=write_id, after=after, event=event))
        if was_play:
            device.set_own_game(game_id)
        after = write_id
