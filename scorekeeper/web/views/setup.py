"""Setting up a game, and playing again."""

import datetime
from dataclasses import replace
from urllib.parse import urlencode

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.game.actions import rematch_ids, start
from scorekeeper.game.model import Game
from scorekeeper.game.refusal import Refusal
from scorekeeper.league.records import records
from scorekeeper.league.season import Season, evening_of
from scorekeeper.store import catalogue, leagues, revisions
from scorekeeper.store.revisions import Revision
from scorekeeper.system.ids import random_id
from scorekeeper.web import defaults, device, tickets
from scorekeeper.web.context import db, go_to, stored_game
from scorekeeper.web.forms import Values, sent_values
from scorekeeper.web.forms.setup import SetUpForm

blueprint = Blueprint("setup", __name__)

_RECENT_GAMES = 20
_RECENT_PLAYERS = 12


@blueprint.route("/new", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    values = {"date": evening_of(datetime.datetime.now())} | defaults.filled_in(sent_values())
    return _set_up(values, on_paper=False)


@blueprint.route("/type", methods=["GET", "POST"])
def sheet() -> ResponseReturnValue:
    """For a game on paper that is to be typed in. Its date is not guessed."""
    return _set_up(defaults.filled_in(sent_values(), with_cards=True), on_paper=True)


@blueprint.get("/games/<game_id>/next-sheet")
def next_sheet(game_id: str) -> ResponseReturnValue:
    last = stored_game(game_id)
    offered = defaults.values_like(last, with_cards=True) | {"group": last.group, "date": last.date}
    return _set_up(offered | sent_values(), on_paper=True)


def _set_up(values: Values, on_paper: bool) -> ResponseReturnValue:
    form = SetUpForm(values)
    form.validate()
    is_starting = form.is_submitted() and "preview" not in values and "standard" not in values
    earlier, can_correct = None, False
    if is_starting and (game := form.game()):
        with form.attempt():
            ticket = form.ticket.data or random_id()
            if on_paper:
                fields = {**values, "ticket": ticket}
                fields.pop("csrf_token", None)
                game_id = tickets.sheet_id(ticket, game)
                return go_to("changes.type_in", game_id=game_id, setup=urlencode(fields))
            game = replace(game, id=tickets.id_for(db(), ticket, game))
            earlier = _game_under_way(ticket, game.id)
            if not earlier or values.get("earlier") == "keep":
                return go_to("play.page", game_id=_begin(game))
            can_correct = tickets.can_correct(db(), ticket, earlier.game)
            if values.get("earlier") == "correct" and can_correct:
                tickets.correct(db(), earlier, game)
                return go_to("play.page", game_id=earlier.game.id)
    html = render_template(
        "setup.html",
        form=form,
        on_paper=on_paper,
        earlier=earlier and earlier.game,
        can_correct=can_correct,
        players=_earlier_players(form.group.data),
        doubled=leagues.same_player_warnings(db(), form.names),
    )
    return html, form.status if is_starting else 200


def _game_under_way(ticket: str, new_id: str) -> Revision | None:
    """The game to ask about, if the user has come back to a form that has begun one before."""
    first_id = tickets.first_id(ticket)
    is_sent_twice = catalogue.head_id(db(), _skip_ended_games(new_id))
    if is_sent_twice or not revisions.head_even_if_binned(db(), first_id):
        return None
    game_id = device.game_to_resume() or first_id
    return None if catalogue.is_over(db(), game_id) else revisions.head(db(), game_id)


@blueprint.route("/games/<game_id>/again", methods=["GET", "POST"])
def again(game_id: str) -> ResponseReturnValue:
    """A GET, or a table that cannot play on as it is, goes to set-up with its names filled in."""
    game = stored_game(game_id)
    rematch = _rematch(game) if request.method == "POST" else None
    if not rematch:
        names = {f"name-{seat}": player.name for seat, player in enumerate(game.present, 1)}
        return go_to("setup.page", title=game.title, group=game.group, **names)
    return go_to("play.page", game_id=_begin(rematch))


@blueprint.get("/games/<game_id>/rematches")
def rematches(game_id: str) -> ResponseReturnValue:
    """The ids of this game's rematches, for the script, which starts a rematch by itself."""
    return {"ids": catalogue.ids_beginning(db(), rematch_ids.prefix(game_id))}


def _rematch(game: Game) -> Game | None:
    try:
        return start.play_again(game, evening_of(datetime.datetime.now()))
    except Refusal:
        return None


def _begin(game: Game) -> str:
    """Store the game and return its id. A repeat gives the same game, until that one is over."""
    game = replace(game, id=_skip_ended_games(game.id))
    revisions.create(db(), game)
    device.set_own_game(game.id)
    return game.id


def _skip_ended_games(game_id: str) -> str:
    while catalogue.is_over(db(), game_id):
        game_id = rematch_ids.following(game_id)
    return game_id


def _earlier_players(group: str | None) -> list[str]:
    """Names to suggest, in seat order: all of the group's, or else a few from the latest games."""
    of_group = catalogue.of_season(db(), Season(group=group)) if group else []
    summaries = of_group or catalogue.recently_started(db(), _RECENT_GAMES)
    names = [record.name for record in records(summaries, leagues.spellings_by_key(db())).values()]
    return names if of_group else names[:_RECENT_PLAYERS]
