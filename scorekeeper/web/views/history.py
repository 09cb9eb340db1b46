"""Past games, the league table, and a page for each player."""

import datetime
from dataclasses import asdict

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.files.exports import workbook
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
    """A player is found under any spelling. The search box also finds parts of words."""
    form = GamesForm()
    page = form.page.data or 1
    typed = " ".join((form.player.data or form.q.data or "").split())
    name = spellings.player_name(db(), typed)
    texts = [catalogue.whole_name(spelling) for spelling in (name, *spellings.others(db(), name))]
    if not form.player.data:
        texts.append(typed)
    found = catalogue.search(db(), texts, form.season, limit=PAGE + 1, skip=(page - 1) * PAGE)
    return render_template(
        "history/games.html", form=form, games=found[:PAGE], page=page, more=len(found) > PAGE
    )


@blueprint.get("/league")
def league() -> str:
    groups = catalogue.groups(db())
    form = LeagueForm.checked(groups)
    season = form.season
    return render_template(
        "history/league.html",
        form=form,
        groups=groups,
        table=_league_rows(form),
        season=season,
        sort=form.sort_column,
        ascending=LOWEST_FIRST,
        tonight=season.tonight(datetime.datetime.now()),
        all_time=Season(group=season.group),
        years=[season.in_year(year) for year in catalogue.years(db())],
    )


@blueprint.get("/league.xlsx")
def league_xlsx() -> Response:
    form = LeagueForm.checked(catalogue.groups(db()))
    headings: list[object] = [gettext(heading) for heading in HEADINGS.values()]
    rows = [headings, *map(_workbook_cells, _league_rows(form))]
    data = workbook.write_table(" · ".join([_("League"), label(form.season)]), rows)
    return responses.file(data, "opp-og-ned-elva-league.xlsx")


@blueprint.route("/player", methods=["GET", "POST"])
def player() -> ResponseReturnValue:
    """The name is in the query, since a name can be anything, even `..`."""
    season = SeasonForm(request.args).season
    name = spellings.player_name(db(), request.args.get("name", ""))
    every_game, known_spellings = catalogue.of_season(db(), Season()), spellings.by_key(db())
    everybody = records.records(every_game, known_spellings)
    record = everybody.pop(name_key(name), None)
    if not record:
        raise Refusal("no_such_name", name=name[: limits.LONGEST_NAME])
    if season != Season():
        record = _records(season).get(name_key(name), records.Record(name=record.name))

    # Only a name that has never shared a table with this one can be the same person's.
    mates = records.table_mates(name, every_game, known_spellings)
    others = [everybody[key].name for key in sorted(everybody.keys() - mates)]
    form = SpellingForm()
    form.spelling.choices = choices({"": "–"} | {other: other for other in others})
    form.spelling.validate_choice = not form.unmark.data
    if form.validate_on_submit():
        with form.attempt():
            if form.unmark.data:
                spellings.unmark(db(), form.unmark.data)
            else:
                spellings.mark(db(), form.spelling.data, record.name)
            return go_to("history.player", name=record.name, **season_query(season))
    html = render_template(
        "history/player.html",
        form=form,
        record=record,
        season=season,
        others=others,
        marked=spellings.others(db(), record.name),
    )
    return html, form.status


def _records(season: Season) -> dict[str, records.Record]:
    return records.records(catalogue.of_season(db(), season), spellings.by_key(db()))


def _league_rows(form: LeagueForm) -> list[LeagueRow]:
    return table(_records(form.season).values(), form.sort_column)


def _workbook_cells(row: LeagueRow) -> list[object]:
    values = vars(row) | {"made": row.made.fraction if row.made.whole else None}
    cells = [values[column] for column in HEADINGS]
    return [round(cell, 2) if isinstance(cell, float) else cell for cell in cells]
