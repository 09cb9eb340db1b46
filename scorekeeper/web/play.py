"""The play screen."""

from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from flask import Blueprint, Response, jsonify, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.actions import Action
from scorekeeper.files import gamefile
from scorekeeper.game import Round
from scorekeeper.history.summary import digest
from scorekeeper.refusal import Refusal
from scorekeeper.rules import TRUMPS
from scorekeeper.store import catalogue, merging, revisions
from scorekeeper.store.revisions import Revision
from scorekeeper.web import responses, snapshot, writes
from scorekeeper.web.context import db, go_to
from scorekeeper.web.forms import Form
from scorekeeper.words import clashes
from scorekeeper.words.remarks import say

blueprint = Blueprint("play", __name__, url_prefix="/games/<id>")

LARGEST_CHAIN = 2_000_000  # Bytes. The longest game has a quarter of that in writes.


@blueprint.route("", methods=["GET", "POST"])
def page(id: str) -> ResponseReturnValue:
    """Only a browser without scripts posts here."""
    form, head = Form(), revisions.head(db(), id)
    if request.method == "POST":
        with form.attempt():
            after = form["after"]
            for action in _actions(form, head):
                write_id = digest(after, action)  # So a form that is sent twice counts once.
                revisions.write(db(), id, write_id, after, action)
                after = write_id
            return go_to("play.page", id=id)
        head = revisions.head(db(), id)
    facts = {"game": head.game, "snapshot": snapshot.of(head), "form": form}
    return render_template("play/page.html", **facts), form.status


@blueprint.get("/board")
def board(id: str) -> Response:
    def render() -> tuple[str, Response]:
        head = revisions.head(db(), id)
        return head.id, jsonify(snapshot.of(head))

    return responses.poll(catalogue.head_id(db(), id), render)


@blueprint.post("/writes")
def write(id: str) -> Response:
    sent = writes.read(writes.Write)
    if sent.action["do"] != "start":
        revisions.write(db(), id, sent.id, sent.after, sent.action)
    elif sent.id == id:
        merging.begin(db(), replace(gamefile.parsed_game(sent.action["game"]), id=id))
    else:
        raise Refusal("bad_write")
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
    return Response(status=204)


def _actions(form: Form, head: Revision) -> Iterator[Action]:
    """The pad's form holds trump and a whole round of bids or tricks at once."""
    if form["do"] not in ("bid", "score"):
        yield {"do": form.choice("do", get_args(writes.Button))}
        return
    number = form.pick("number")
    round = head.game.round(number)
    if form["trump"] and form["trump"] != round.trump:
        yield {"do": "trump", "number": number, "trump": form.choice("trump", TRUMPS)}
    if form["do"] == "score":
        yield {"do": "score", "number": number, "tricks": form.picks("hand", round.hands)}
    elif bids := _changed_bids(form, round):
        yield {"do": "bid", "number": number, "bids": bids, "as_played": bool(form["as_played"])}


def _changed_bids(form: Form, round: Round) -> dict[int, int]:
    ticked = form.picks("hand", round.hands)
    return {player: bid for player, bid in ticked.items() if bid != round.bids.get(player)}
