"""Setting up a game, and playing again."""

import datetime
from dataclasses import replace

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.actions import rematch_ids, start
from scorekeeper.actions.events import SetUpSheet
from scorekeeper.game import Game
from scorekeeper.history.records import records
from scorekeeper.history.season import Season
from scorekeeper.history.summary import summarize
from scorekeeper.refusal import Refusal
from scorekeeper.rules import Rules
from scorekeeper.store import catalogue, revisions, spellings, tickets
from scorekeeper.system.ids import random_id
from scorekeeper.web import device, offers
from scorekeeper.web.context import db, go_to, stored_game
from scorekeeper.web.forms import sent_values
from scorekeeper.web.forms.setup import SetUpForm

blueprint = Blueprint("setup", __name__)

_RECENT_GAMES = 20
_RECENT_PLAYERS = 12


@blueprint.route("/new", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    last = offers.last_game(sent_values())
    return _set_up(offers.for_new_game(last), offers.rules_of(last), on_paper=False)


@blueprint.route("/type", methods=["GET", "POST"])
def sheet() -> ResponseReturnValue:
    """For a game on paper that is to be typed in."""
    last = offers.last_game(sent_values())
    return _set_up(offers.for_sheet(last), offers.rules_of(last), on_paper=True)


@blueprint.get("/games/<game_id>/next-sheet")
def next_sheet(game_id: str) -> ResponseReturnValue:
    last = stored_game(game_id)
    return _set_up(offers.for_sheet(last) | {"date": last.date}, last.rules, on_paper=True)


def _set_up(offered: dict[str, object], rules: Rules, on_paper: bool) -> ResponseReturnValue:
    sent = sent_values()
    form = SetUpForm(offered | sent, offered=rules)
    form.validate()
    is_starting = form.is_submitted() and "preview" not in sent and "standard" not in sent
    earlier = None
    if is_starting and (game := form.game()):
        with form.attempt():
            ticket = form.ticket.data or random_id()
            earlier = tickets.correctable(db(), ticket, game)
            if not earlier or sent.get("earlier") == "keep":
                return _start(replace(game, id=tickets.id_for(db(), ticket, game)), on_paper)
            if sent.get("earlier") == "correct":
                tickets.correct(db(), earlier, game)
                endpoint = "changes.type_in" if on_paper else "play.page"
                return go_to(endpoint, game_id=earlier.game.id)
    html = render_template(
        "setup.html",
        form=form,
        on_paper=on_paper,
        earlier=earlier,
        players=_earlier_players(form.group.data),
        doubled=spellings.duplicates(db(), form.names),
    )
    return html, form.status if is_starting else 200


def _start(game: Game, on_paper: bool) -> ResponseReturnValue:
    if on_paper:
        revisions.create(db(), game, SetUpSheet())
        return go_to("changes.type_in", game_id=game.id)
    return go_to("play.page", game_id=_begin(game))


@blueprint.route("/games/<game_id>/again", methods=["GET", "POST"])
def again(game_id: str) -> ResponseReturnValue:
    """A GET, or a table that cannot play on as it is, goes to set-up with its names filled in."""
    game = stored_game(game_id)
    rematch = _rematch(game) if request.method == "POST" else None
    if not rematch:
        names = {f"name-{seat}": player.name for seat, player in enumerate(game.present, 1)}
        return go_to("setup.page", title=game.title, group=game.group, **names)
    if request.is_json:  # From an old script.
        return {"id": _begin(rematch)}
    if "anew" not in request.form and (other := _other_rematch_under_way(game, rematch)):
        return render_template("again.html", game=game, under_way=summarize(other))
    return go_to("play.page", game_id=_begin(rematch))


@blueprint.get("/games/<game_id>/rematches")
def rematches(game_id: str) -> ResponseReturnValue:
    """For the script, which starts a rematch by itself."""
    return {"ids": catalogue.ids_beginning(db(), rematch_ids.prefix(game_id))}


def _other_rematch_under_way(game: Game, rematch: Game) -> Game | None:
    """Unless the one for this very table is there already."""
    ids = catalogue.ids_beginning(db(), rematch_ids.prefix(game.id))
    unfinished = [stored_game(other) for other in ids if not catalogue.is_over(db(), other)]
    if any(other.id == _free_id(rematch.id) for other in unfinished):
        return None
    return next((other for other in reversed(unfinished) if other.rounds[0].begun), None)


def _rematch(game: Game) -> Game | None:
    try:
        return start.play_again(game, datetime.date.today())
    except Refusal:
        return None


def _begin(game: Game) -> str:
    """Gives the game's id. Asked for twice, it is one game, for as long as that is being played."""
    game = replace(game, id=_free_id(game.id))
    revisions.create(db(), game)
    device.plays(game.id)
    return game.id


def _free_id(game_id: str) -> str:
    while catalogue.is_over(db(), game_id):
        game_id = rematch_ids.following(game_id)
    return game_id


def _earlier_players(group: str | None) -> list[str]:
    """All of a group's, or else a few from the latest games. In the order that they sat."""
    of_group = catalogue.of_season(db(), Season(group=group)) if group else []
    summaries = of_group or catalogue.latest(db(), _RECENT_GAMES)
    names = [record.name for record in records(summaries, spellings.by_key(db())).values()]
    return names if of_group else names[:_RECENT_PLAYERS]
