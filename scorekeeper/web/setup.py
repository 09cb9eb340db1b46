"""Setting up a game, and playing again."""

import datetime
from dataclasses import replace

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.actions import start
from scorekeeper.game import Game, name_key
from scorekeeper.history.summary import digest
from scorekeeper.rules import STANDARD, Rules, limits
from scorekeeper.store import catalogue, revisions, spellings
from scorekeeper.web import table_form
from scorekeeper.web.context import db, go_to
from scorekeeper.web.forms import Form

blueprint = Blueprint("setup", __name__)
blueprint.add_app_template_global(catalogue.new_key, "new_ticket")

_EARLIER_PLAYERS = 12


@blueprint.route("/new", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    offered = STANDARD if request.method == "POST" else _last_rules()
    form = table_form.bound(offered, date=datetime.date.today())
    if request.method == "POST" and not form["preview"]:
        with form.attempt():
            game = _read(form)
            id = digest(form["ticket"] or catalogue.new_key(), game)
            return go_to("play.page", id=_begin(replace(game, id=id)))
    html = render_template(
        "setup.html",
        form=form,
        preview=table_form.preview(form, len(table_form.filled(form))),
        house_rules=table_form.has_house_rules(form),
        earlier_players=_earlier_players(),
    )
    return html, form.status, {"Cache-Control": "private, no-cache"}  # Back finds the same ticket.


@blueprint.post("/games/<id>/again")
def again(id: str) -> ResponseReturnValue:
    game = start.play_again(revisions.head(db(), id).game, datetime.date.today())
    id = _begin(game)
    return {"id": id} if request.is_json else go_to("play.page", id=id)


def _read(form: Form) -> Game:
    names = form.names(table_form.filled(form))
    limits.within(limits.SEATS, len(names), "player_count")
    game = start.new_game(names, table_form.rules(form, len(names)), table_form.dealer(form))
    return replace(game, title=form.text("title", limits.LONGEST_TITLE), date=form.date("date"))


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
