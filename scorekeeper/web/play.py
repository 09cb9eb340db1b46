"""The play screen."""

from collections.abc import Iterator
from typing import get_args

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.actions import Action
from scorekeeper.game import Round
from scorekeeper.rules import TRUMPS, schedule
from scorekeeper.store import catalogue, revisions
from scorekeeper.store.revisions import Revision
from scorekeeper.web import pad, responses, writes
from scorekeeper.web.context import db, go_to
from scorekeeper.web.forms import Form
from scorekeeper.words.changes import describe

blueprint = Blueprint("play", __name__, url_prefix="/games/<id>")


@blueprint.route("", methods=["GET", "POST"])
def page(id: str) -> ResponseReturnValue:
    """Only a browser without scripts posts here."""
    form, head = Form(), revisions.head(db(), id)
    if request.method == "POST":
        with form.attempt():
            after = form["after"]
            for action in _actions(form, head):
                after = writes.from_form(id, after, action)
            return go_to("play.page", id=id)
        head = revisions.head(db(), id)
    return _render("play/page.html", head, form), form.status


@blueprint.get("/board")
def board(id: str) -> Response:
    def render() -> tuple[str, str]:
        head = revisions.head(db(), id)
        return head.id, _render("play/board.html", head, Form())

    return responses.poll(catalogue.head_id(db(), id), render)


@blueprint.post("/writes")
def write(id: str) -> Response:
    writes.from_script(id, request.get_data())
    return Response(status=204)


def _render(template: str, head: Revision, form: Form) -> str:
    game, redo = head.game, revisions.redoable(db(), head)
    return render_template(
        template,
        game=game,
        revision=head.id,
        form=form,
        pad=pad,
        steps=pad.steps(game, revisions.undoable(db(), head)),
        redo=redo and describe(redo.action, redo.before, redo.after),
        way_back=game.current and schedule.way_back(game.current.cards, game.rounds[0].cards),
    )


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
