"""Past games, the league table, and a page for each player."""

import datetime
from dataclasses import asdict

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.files import workbook
from scorekeeper.game import name_key
from scorekeeper.history import records
from scorekeeper.history.league import LOWEST_FIRST, LeagueRow, table
from scorekeeper.history.season import Season
from scorekeeper.refusal import Refusal
from scorekeeper.rules import limits
from scorekeeper.store import catalogue, spellings
from scorekeeper.web import responses
from scorekeeper.web.context import db, go_to
from scorekeeper.web.forms.fields import choices
from scorekeeper.web.forms.history import GamesForm, LeagueForm, SeasonForm, SpellingForm
from scorekeeper.words import _, gettext
from scorekeeper.words.league import HEADINGS, label

blueprint = Blueprint("history", __name__)

PAGE = 20


@blueprint.app_template_global()
def season_query(season: Season) -> dict[str, object]:
    return {name: value for name, value in asdict(season).items() if value}


@blueprint.get("/games")
def games() -> str:
    form = GamesForm()
    page, text = form.page.data or 1, " ".join((form.player.data or form.q.data or "").split())
    name = spellings.player_name(db(), text)
    texts = [catalogue.whole(it) for it in (name, *spellings.others(db(), name))]
    texts += [] if form.player.data else [text]
    found = catalogue.search(db(), texts, form.season, limit=PAGE + 1, skip=(page - 1) * PAGE)
    facts = {"games": found[:PAGE], "page": page, "more": len(found) > PAGE}
    return render_template("history/games.html", form=form, **facts)


@blueprint.get("/league")
@blueprint.get("/league.xlsx", endpoint="league_xlsx")
def league() -> ResponseReturnValue:
    form, groups = LeagueForm(), catalogue.groups(db())
    form.group.choices = choices({"": _("All games")} | {group: group for group in groups})
    form.validate()
    season, sort = form.season, "rank" if form.sort.errors else form.sort.data
    everybody = records.records(catalogue.of_season(db(), season), spellings.by_key(db()))
    lines = table(everybody.values(), sort)
    if request.endpoint == "history.league_xlsx":
        rows: list[list[object]] = [[gettext(it) for it in HEADINGS.values()], *map(_cells, lines)]
        data = workbook.write_table(" · ".join([_("League"), label(season)]), rows)
        return responses.file(data, "opp-og-ned-elva-league.xlsx")
    years = [season.in_year(year) for year in catalogue.years(db())]
    tonight = season.tonight(datetime.datetime.now())
    facts = {"table": lines, "season": season, "sort": sort, "rising": LOWEST_FIRST}
    spans = {"tonight": tonight, "all_time": Season(season.group), "years": years}
    return render_template("history/league.html", form=form, groups=groups, **facts, **spans)


@blueprint.route("/player", methods=["GET", "POST"])
def player() -> ResponseReturnValue:
    """The name is in the query, since a name can be anything, even `..`."""
    form, season = SpellingForm(), SeasonForm(request.args).season
    summaries, proper = catalogue.of_season(db(), Season()), spellings.by_key(db())
    everybody = records.records(summaries, proper)
    name = spellings.player_name(db(), request.args.get("name", ""))
    if not (record := everybody.pop(name_key(name), None)):
        raise Refusal("no_such_name", name=name[: limits.LONGEST_NAME])
    if season != Season():
        in_season = records.records(catalogue.of_season(db(), season), proper)
        record = in_season.get(name_key(name), records.Record(record.name))
    mates = records.table_mates(name, summaries, proper)
    others = [everybody[key].name for key in sorted(everybody.keys() - mates)]
    form.spelling.choices = choices({"": "–"} | {name: name for name in others})
    form.spelling.validate_choice = not form.unmark.data
    if form.validate_on_submit():
        with form.attempt():
            if form.unmark.data:
                spellings.unmark(db(), form.unmark.data)
            else:
                spellings.mark(db(), form.spelling.data, record.name)
            return go_to("history.player", name=record.name, **season_query(season))
    facts = {"season": season, "others": others, "marked": spellings.others(db(), record.name)}
    return render_template("history/player.html", form=form, record=record, **facts), form.status


def _cells(line: LeagueRow) -> list[object]:
    made = line.made.fraction if line.made.whole else None
    values = (vars(line) | {"made": made}).values()
    return [round(it, 2) if isinstance(it, float) else it for it in values]
