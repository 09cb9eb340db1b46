"""The play screen."""

from dataclasses import replace

from flask import Blueprint, Response, jsonify, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.actions.play import took
from scorekeeper.actions.start import blank_game
from scorekeeper.files import gamefile
from scorekeeper.refusal import Refusal
from scorekeeper.rules import STANDARD
from scorekeeper.rules.schedule import Schedule
from scorekeeper.store import catalogue, merging, revisions
from scorekeeper.system.ids import digest
from scorekeeper.web import device, responses, snapshot, writes
from scorekeeper.web.context import db, go_to
from scorekeeper.web.forms.changes import CorrectForm, DealForm
from scorekeeper.web.forms.pad import PadForm
from scorekeeper.words import clashes
from scorekeeper.words.remarks import say

blueprint = Blueprint("play", __name__, url_prefix="/games/<id>")

LARGEST_CHAIN = 2_000_000  # Bytes. The longest game has a quarter of that in writes.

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
            after = form.after.data or ""
            for action in form.actions((revisions.named(db(), id, after) or head).game):
                write_id = digest(after, action)  # So a form that is sent twice counts once.
                revisions.write(db(), id, write_id, after, action)
                after = write_id
            device.plays(id)
            return go_to("play.page", id=id)
        head = revisions.head(db(), id)
    facts = {"game": head.game, "snapshot": snapshot.of(head), "form": form}
    return render_template("play/page.html", **facts), form.status


@blueprint.app_template_global()
def panel_forms() -> tuple[CorrectForm, DealForm]:
    return CorrectForm.of(SAMPLE, 1, SAMPLE, {}), DealForm.of(SAMPLE, 1, SAMPLE, {})


@blueprint.get("/board")
def board(id: str) -> Response:
    def render() -> tuple[str, Response]:
        head, held = revisions.head(db(), id), request.args.get("has")
        if held and not revisions.named(db(), id, held):  # The laptop has gone back to a backup.
            raise Refusal("unknown_base")
        return head.id, jsonify(snapshot.of(head))

    return responses.poll(catalogue.head_id(db(), id), render)


@blueprint.post("/writes")
def write(id: str) -> Response:
    sent = writes.read(writes.Write)
    if sent.action["do"] != "start":
        revisions.write(db(), id, sent.id, sent.after, sent.action)
    elif sent.id == id:
        action = dict(sent.action)
        merging.begin(db(), replace(gamefile.parsed_game(action.pop("game")).game, id=id), action)
    else:
        raise Refusal("bad_write")
    device.plays(id)
    return Response(status=204)


@blueprint.post("/merges")
def merge(id: str) -> ResponseReturnValue:
    chain = writes.read(writes.Chain)
    actions = [(write.id, write.action) for write in chain.writes]
    try:
        merging.merge(db(), id, chain.writes[0].after, actions, chain.picks)
    except merging.Clashes as found:
        ours, theirs = found.merge.ours, found.merge.theirs
        asked = [
            {
                "key": clash.key,
                "subject": clashes.subject(clash, ours),
                "ours": clashes.version(clash, ours),
                "theirs": clashes.version(clash, theirs),
            }
            for clash in found.merge.open
        ]
        return {"message": say(Refusal("clash")), "clashes": asked}, 409
    device.plays(id)
    return Response(status=204)


@blueprint.post("/put-back")
def put_back(id: str) -> Response:
    sent = writes.read(writes.Held)
    game = replace(gamefile.parsed_game(sent.game).game, id=id)
    merging.put_back(db(), sent.id, took(game, game.number, sent.tapped) if sent.tapped else game)
    return Response(status=204)
