"""Past games, the league table, and a page for each player."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.game import name_key
from scorekeeper.history import records
from scorekeeper.refusal import Refusal
from scorekeeper.rules import limits
from scorekeeper.store import catalogue, spellings
from scorekeeper.web.context import db, go_to
from scorekeeper.web.forms import Form

blueprint = Blueprint("history", __name__)

PAGE = 20


@blueprint.get("/games")
def games() -> str:
    form = Form()
    page, text = form.number("page", range(1, 100_000), default=1), " ".join(form["q"].split())
    name = spellings.player_name(db(), text)
    texts = [text, name, *spellings.others(db(), name)]
    found = catalogue.search(db(), texts, limit=PAGE + 1, skip=(page - 1) * PAGE)
    more = len(found) > PAGE
    return render_template(
        "history/games.html", form=form, games=found[:PAGE], page=page, more=more
    )


@blueprint.get("/league")
def league() -> str:
    year = Form().number("year", limits.YEARS, default=0) or None
    everybody = records.records(catalogue.of_year(db(), year), spellings.by_key(db()))
    table = records.league(everybody.values())
    return render_template(
        "history/league.html", table=table, year=year, years=catalogue.years(db())
    )


@blueprint.route("/player", methods=["GET", "POST"])
def player() -> ResponseReturnValue:
    """The name is in the query, since a name can be anything, even `..`."""
    form, summaries, proper = Form(), catalogue.of_year(db(), None), spellings.by_key(db())
    everybody = records.records(summaries, proper)
    name = spellings.player_name(db(), request.args.get("name", ""))
    if not (record := everybody.pop(name_key(name), None)):
        raise Refusal("no_such_name", name=name[: limits.LONGEST_NAME])
    mates = records.table_mates(name, summaries, proper)
    others = [everybody[key].name for key in sorted(everybody.keys() - mates)]
    if request.method == "POST":
        with form.attempt():
            if form["unmark"]:
                spellings.unmark(db(), form["unmark"])
            else:
                spellings.mark(db(), form.choice("spelling", others), record.name)
            return go_to("history.player", name=record.name)
    marked = spellings.others(db(), record.name)
    html = render_template(
        "history/player.html", form=form, record=record, others=others, marked=marked
    )
    return html, form.status
