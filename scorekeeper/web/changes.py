"""The pages on which a game bends: corrections, players, rounds, scoring and names; and the log."""

from collections.abc import Callable

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper import actions
from scorekeeper.actions import Action
from scorekeeper.game import Game
from scorekeeper.history.summary import digest
from scorekeeper.refusal import Refusal
from scorekeeper.rules import TRUMPS, limits
from scorekeeper.store import revisions
from scorekeeper.store.revisions import Revision
from scorekeeper.web import scoring_form
from scorekeeper.web.context import db, go_to
from scorekeeper.web.forms import Form
from scorekeeper.words import _
from scorekeeper.words.changes import describe

blueprint = Blueprint("changes", __name__, url_prefix="/games/<id>")

GET_OR_POST = ["GET", "POST"]


@blueprint.route("/rounds/<int:number>", methods=GET_OR_POST)
def correct(id: str, number: int) -> ResponseReturnValue:
    head = revisions.head(db(), id)
    round = head.game.round(number)
    if not round.scored and request.method != "POST":
        return go_to("play.page", id=id)
    form = Form(
        {"dealer": round.dealer, "trump": round.trump}
        | {f"bid-{player}": hand.bid for player, hand in round.hands.items()}
        | {f"tricks-{player}": hand.tricks for player, hand in round.hands.items()}
    )

    def read() -> Action:
        return {
            "do": "correct",
            "number": number,
            "bids": form.picks("bid", round.hands),
            "tricks": form.picks("tricks", round.hands),
            "dealer": form.pick("dealer"),
            "trump": form.choice("trump", TRUMPS) if form["trump"] else None,
            "as_played": bool(form["as_played"]),
        }

    return _page("correct", head, form, read, number=number, round=round)


@blueprint.route("/rounds/<int:number>/points", methods=GET_OR_POST)
def adjust(id: str, number: int) -> ResponseReturnValue:
    head = revisions.head(db(), id)
    given = head.game.round(number).adjustments
    form = Form({f"points-{player}": points for player, points in given.items()})

    def read() -> Action:
        points = {p.id: form.number(f"points-{p.id}", default=0) for p in head.game.players}
        return {"do": "adjust", "number": number, "points": points}

    return _page("adjust", head, form, read, number=number)


@blueprint.route("/players", methods=GET_OR_POST)
def players(id: str) -> ResponseReturnValue:
    head = revisions.head(db(), id)
    game = head.game
    undealt = next((n for n, round in enumerate(game.rounds, 1) if not round.bids), game.number)
    form = Form(
        {"join-number": undealt, "number": undealt, "join-left_of": game.players[-1].id}
        | {"start": "zero", "left_of": game.players[1].id}
    )

    def read() -> Action:
        do = form.choice("do", ["join", "change_seat", "sit_out", "go_home", "come_back"])
        if do == "join":
            return _guest(form, game)
        if do == "change_seat":
            return {"do": do, "player": form.pick("mover"), "left_of": form.pick("left_of")}
        return {"do": do, "player": form.pick("player"), "number": form.pick("number")}

    numbers = range(game.number, len(game.rounds) + 1)
    unplayed = [(n, _("Round %(number)s", number=n)) for n in numbers]
    return _page("players", head, form, read, lowest=_lowest(game), unplayed=unplayed)


@blueprint.route("/rounds", methods=GET_OR_POST)
def rounds(id: str) -> ResponseReturnValue:
    head = revisions.head(db(), id)
    game = head.game
    round = game.current or game.rounds[-1]
    coming = " ".join(str(round.cards) for round in game.rounds[game.number :])
    form = Form({"dealer": round.dealer, "cards": round.cards, "coming": coming})

    def read() -> Action:
        do = form.choice("do", ["change_deal", "redeal", "plan_rounds"])
        if do == "plan_rounds":
            return {"do": do, "cards": form.numbers("coming", limits.CARDS)}
        dealer, cards = form.pick("dealer"), form.number("cards", limits.CARDS)
        return {"do": do, "number": form.pick("number"), "dealer": dealer, "cards": cards}

    return _page("rounds", head, form, read)


@blueprint.route("/scoring", methods=GET_OR_POST)
def scoring(id: str) -> ResponseReturnValue:
    head = revisions.head(db(), id)
    form, shown = Form(scoring_form.values(head.game.rules.scoring)), None
    with form.attempt():
        shown = scoring_form.read(form)

    def read() -> Action:
        return {"do": "change_scoring", "scoring": scoring_form.read(form)}

    return _page("scoring", head, form, read, scoring=shown)


@blueprint.route("/names", methods=GET_OR_POST)
def names(id: str) -> ResponseReturnValue:
    head = revisions.head(db(), id)
    game = head.game
    boxes = {f"name-{player.id}": player.name for player in game.players}
    form = Form({"title": game.title, "date": game.date} | boxes)

    def read() -> Action:
        title, date = form.text("title", limits.LONGEST_TITLE), form.date("date")
        return {"do": "rename", "names": form.names(list(boxes)), "title": title, "date": date}

    return _page("names", head, form, read)


@blueprint.get("/log")
def log(id: str) -> str:
    game = revisions.head(db(), id).game
    entries = [
        (revision, describe(change.action, change.before, change.after))
        for revision, change in revisions.log(db(), id)
    ]
    return render_template("changes/log.html", game=game, entries=entries[::-1])


def _page(
    name: str, head: Revision, form: Form, read: Callable[[], Action], **facts: object
) -> ResponseReturnValue:
    """Show a form, or save what it asks for and go back to the game."""
    game = head.game
    if request.method == "POST" and not form["preview"]:
        with form.attempt():
            write_id = digest(request.path, list(request.form.items(multi=True)))
            if head.id not in (form["after"], write_id):
                raise Refusal("conflict")  # Before any other, since the form comes back renewed.
            sent_twice = write_id == head.id
            if not sent_twice and actions.apply(game, action := read()) != game:
                revisions.write(db(), game.id, write_id, head.id, action)
            return go_to("play.page", id=game.id)
    html = render_template(f"changes/{name}.html", game=game, revision=head.id, form=form, **facts)
    return html, form.status


def _guest(form: Form, game: Game) -> Action:
    (name,) = form.names(["name"], taken=[player.name for player in game.players])
    if form["total"].strip() or form["start"] == "number":
        start = form.number("total")
    else:
        start = _lowest(game) if form.choice("start", ["zero", "lowest"]) == "lowest" else 0
    seat, number = form.pick("join-left_of"), form.pick("join-number")
    return {"do": "join", "name": name, "left_of": seat, "start": start, "number": number}


def _lowest(game: Game) -> int:
    return min(standing.total for standing in game.standings() if not standing.player.gone)
