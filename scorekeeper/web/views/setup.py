"""Setting up a game, and playing again."""

import datetime
from contextlib import suppress
from dataclasses import replace

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.actions import start
from scorekeeper.game import Game
from scorekeeper.history.records import records
from scorekeeper.history.season import Season
from scorekeeper.refusal import Refusal
from scorekeeper.rules import STANDARD
from scorekeeper.store import catalogue, revisions, spellings
from scorekeeper.system.ids import digest, random_id
from scorekeeper.web import device
from scorekeeper.web.context import db, go_to
from scorekeeper.web.forms import sent
from scorekeeper.web.forms.table import SetUpForm

blueprint = Blueprint("setup", __name__)

_EARLIER_PLAYERS = 12


@blueprint.route("/new", methods=["GET", "POST"])
@blueprint.route("/type", methods=["GET", "POST"], endpoint="sheet")
def page() -> ResponseReturnValue:
    """For a game to play, or for one on paper that is to be typed in."""
    on_paper, last = request.endpoint == "setup.sheet", None if request.form else _last_game()
    offered = {"date": None if on_paper else datetime.date.today(), "group": last and last.group}
    form = SetUpForm(given := offered | sent(), offered=last.rules if last else STANDARD)
    form.validate()
    starting = form.is_submitted() and not given.keys() & {"preview", "standard"}
    if starting and (game := form.game()):
        with form.attempt():
            game = replace(game, id=digest(form.ticket.data or random_id(), game))
            if on_paper:
                revisions.create(db(), game, "sheet")
                return go_to("changes.type_in", id=game.id)
            return go_to("play.page", id=_begin(game))
    facts = {"on_paper": on_paper, "doubled": spellings.doubled(db(), form.names)}
    players = _earlier_players(form.group.data)
    html = render_template("setup.html", form=form, players=players, **facts)
    return html, form.status if starting else 200


@blueprint.route("/games/<id>/again", methods=["GET", "POST"])
def again(id: str) -> ResponseReturnValue:
    """A table that cannot play on as it is goes to set-up, and so does one that only asks."""
    game = revisions.head(db(), id).game
    with suppress(Refusal):
        if request.method == "POST":
            id = _begin(start.play_again(game, datetime.date.today()))
            return {"id": id} if request.is_json else go_to("play.page", id=id)
    names = {f"name-{seat}": player.name for seat, player in enumerate(game.present, 1)}
    return go_to("setup.page", title=game.title, group=game.group, **names)


def _begin(game: Game) -> str:
    """Asked for twice, it is one game, for as long as that one is being played."""
    while catalogue.is_over(db(), game.id):
        game = replace(game, id=start.next_id(game.id))
    revisions.create(db(), game)
    device.plays(game.id)
    return game.id


def _last_game() -> Game | None:
    id = catalogue.started_last(db())
    return revisions.head(db(), id).game if id else None


def _earlier_players(group: str | None) -> list[str]:
    """All of a group's, or else a few from the latest games. In the order that they sat."""
    of_group = catalogue.of_season(db(), Season(group)) if group else []
    players = records(of_group or catalogue.latest(db(), 20), spellings.by_key(db())).values()
    return [player.name for player in players][: None if of_group else _EARLIER_PLAYERS]
