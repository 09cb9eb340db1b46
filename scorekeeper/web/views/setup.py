"""Setting up a game, and playing again."""

import datetime
from dataclasses import replace

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.actions import start
from scorekeeper.digest import digest
from scorekeeper.game import Game, name_key
from scorekeeper.rules import STANDARD, Rules
from scorekeeper.store import catalogue, revisions, spellings
from scorekeeper.web.context import db, go_to
from scorekeeper.web.forms import sent
from scorekeeper.web.forms.table import SetUpForm

blueprint = Blueprint("setup", __name__)

_EARLIER_PLAYERS = 12


@blueprint.route("/new", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    given = {"date": datetime.date.today(), **sent()}
    form = SetUpForm(given, offered=STANDARD if request.form else _last_rules())
    form.validate()
    starting = form.is_submitted() and not given.keys() & {"preview", "standard"}
    if starting and (game := form.game()):
        with form.attempt():
            id = digest(form.ticket.data or catalogue.new_key(), game)
            return go_to("play.page", id=_begin(replace(game, id=id)))
    html = render_template("setup.html", form=form, earlier_players=_earlier_players())
    return html, form.status if starting else 200


@blueprint.post("/games/<id>/again")
def again(id: str) -> ResponseReturnValue:
    game = start.play_again(revisions.head(db(), id).game, datetime.date.today())
    id = _begin(game)
    return {"id": id} if request.is_json else go_to("play.page", id=id)


def _begin(game: Game) -> str:
    """Asked for twice, it is one game, for as long as that one is being played."""
    while catalogue.is_over(db(), game.id):
        game = replace(game, id=start.next_id(game.id))
    revisions.create(db(), game)
    return game.id


def _last_rules() -> Rules:
    last = catalogue.latest(db(), 1)
    return revisions.head(db(), last[0].id).game.rules if last else STANDARD


def _earlier_players() -> list[str]:
    """From the latest games, in the order that they sat."""
    proper = spellings.by_key(db())
    names: dict[str, str] = {}
    for summary in catalogue.latest(db(), 20):
        for result in summary.results:
            name = proper.get(name_key(result.name), result.name)
            names.setdefault(name_key(name), name)
    return list(names.values())[:_EARLIER_PLAYERS]
