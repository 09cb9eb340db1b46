"""Past games, the league table, and a page for each player."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from wtforms import SelectChoice

from scorekeeper.game import name_key
from scorekeeper.history import records
from scorekeeper.refusal import Refusal
from scorekeeper.rules import limits
from scorekeeper.store import catalogue, spellings
from scorekeeper.web.context import db, go_to
from scorekeeper.web.forms.small import HistoryForm, SpellingForm

blueprint = Blueprint("history", __name__)

PAGE = 20


@blueprint.get("/games")
def games() -> str:
    form = HistoryForm()
    page, text = form.page.data or 1, " ".join((form.q.data or "").split())
    name = spellings.player_name(db(), text)
    texts = [text, name, *spellings.others(db(), name)]
    found = catalogue.search(db(), texts, limit=PAGE + 1, skip=(page - 1) * PAGE)
    more = len(found) > PAGE
    return render_template(
        "history/games.html", form=form, games=found[:PAGE], page=page, more=more
    )


@blueprint.get("/league")
def league() -> str:
    year = HistoryForm().year.data
    everybody = records.records(catalogue.of_year(db(), year), spellings.by_key(db()))
    table = records.league(everybody.values())
    return render_template(
        "history/league.html", table=table, year=year, years=catalogue.years(db())
    )


@blueprint.route("/player", methods=["GET", "POST"])
def player() -> ResponseReturnValue:
    """The name is in the query, since a name can be anything, even `..`."""
    form, summaries, proper = SpellingForm(), catalogue.of_year(db(), None), spellings.by_key(db())
    everybody = records.records(summaries, proper)
    name = spellings.player_name(db(), request.args.get("name", ""))
    if not (record := everybody.pop(name_key(name), None)):
        raise Refusal("no_such_name", name=name[: limits.LONGEST_NAME])
    mates = records.table_mates(name, summaries, proper)
    others = [everybody[key].name for key in sorted(everybody.keys() - mates)]
    form.spelling.choices = [SelectChoice(name) for name in others]
    form.spelling.validate_choice = not form.unmark.data
    if form.validate_on_submit():
        with form.attempt():
            if form.unmark.data:
                spellings.unmark(db(), form.unmark.data)
            else:
                spellings.mark(db(), form.spelling.data, record.name)
            return go_to("history.player", name=record.name)
    marked = spellings.others(db(), record.name)
    html = render_template(
        "history/player.html", form=form, record=record, others=others, marked=marked
    )
    return html, form.status
