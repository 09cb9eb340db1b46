"""The league table, as a page and as a workbook."""

import datetime
from dataclasses import replace
from typing import Any

from flask import Blueprint, Response, render_template, url_for
from flask.typing import ResponseReturnValue

from scorekeeper.files.exports import workbook
from scorekeeper.game.model import name_key
from scorekeeper.league.ranking import FIGURES, LOWEST_FIRST, League, LeagueRow, table
from scorekeeper.league.records import records
from scorekeeper.league.season import NIGHT, Season
from scorekeeper.league.summary import Summary
from scorekeeper.store import catalogue, leagues
from scorekeeper.web import responses
from scorekeeper.web.context import db, go_to
from scorekeeper.web.forms.history import LeagueForm
from scorekeeper.words import _
from scorekeeper.words import league as league_words

blueprint = Blueprint("league", __name__)

_MOST_YEAR_TABS = 4


@blueprint.get("/league")
def page() -> ResponseReturnValue:
    """A choice in the query is stored and then redirected away, so a reload does not repeat it."""
    form, groups = LeagueForm(), _groups()
    league = _chosen(form, groups)
    if league.group in groups:
        leagues.note_opened(db(), league)
        if form.has_choices and not form.errors and leagues.opened_last(db()) == league:
            return go_to("league.page", **group_query(league.group))
    season = _season(league)
    undated = Season(group=league.group, undated=True)
    games = catalogue.of_season(db(), season)
    rows = _rows(league, games)
    return render_template(
        "history/league.html",
        form=form if form.errors else LeagueForm({"first": season.first, "last": season.last}),
        league=league,
        season=season,
        table=rows,
        unfinished=_unfinished(games),
        text=league_words.as_text(league, season, rows, _notes(league, season, games)),
        groups=groups,
        spans=_spans(league),
        undated=undated,
        undated_games=catalogue.count(db(), undated),
        lowest_first=LOWEST_FIRST,
    )


@blueprint.get("/league.xlsx")
def as_xlsx() -> Response:
    league = _chosen(LeagueForm(), _groups())
    season = _season(league)
    games = catalogue.of_season(db(), season)
    headings: list[object] = [_("No."), _("Player"), *map(league_words.heading, FIGURES)]
    rows = [headings, *map(_workbook_cells, _rows(league, games))]
    title, notes = league_words.title(season), _notes(league, season, games)
    made = headings.index(league_words.heading("made"))
    data = workbook.write_table(title, notes, rows, share_column=made)
    return responses.file(data, "opp-og-ned-elva-league.xlsx")


@blueprint.app_template_global()
def group_query(group: str | None) -> dict[str, str]:
    """The query that opens a group's league with its stored choices."""
    return {"all_games": "on"} if group is None else {"group": group}


@blueprint.app_template_global()
def league_url(league: League, endpoint: str = "league.page", **changes: Any) -> str:
    """A URL that sets all of the league's choices: group, ranking and dates."""
    league = replace(league, **changes)
    query: dict[str, Any] = {**group_query(league.group), "sort": league.rank_by}
    if league.tonight:
        query["tonight"] = "on"
    else:  # An empty date means no limit.
        query |= {"first": league.first or "", "last": league.last}
    return url_for(endpoint, **query)


def _groups() -> list[str | None]:
    """The groups that have a league. "" stands for the games in no group.

    None stands for all games together, and is left out if they are all in one group.
    """
    groups: list[str | None] = [*catalogue.groups(db())]
    if groups and catalogue.count(db(), Season(group="")):
        groups.append("")
    return groups if len(groups) == 1 else [*groups, None]


def _chosen(form: LeagueForm, groups: list[str | None]) -> League:
    form.validate()
    group = _group_used_last(groups) if form.is_empty else _as_listed(form.group.data, groups)
    return form.applied_to(leagues.of_group(db(), group))


def _group_used_last(groups: list[str | None]) -> str | None:
    """The group of the league that was opened last, or of a game that has been added since."""
    for used in (leagues.opened_last(db()), catalogue.added_last(db())):
        if used and (group := _as_listed(used.group, groups)) in groups:
            return group
    return None


def _as_listed(group: str | None, groups: list[str | None]) -> str | None:
    """The group's name as it is listed, since it may be typed in any letter case."""
    listed = {name_key(name): name for name in groups if name}
    return listed.get(name_key(group), group) if group else group


def _spans(league: League) -> dict[str, League]:
    """The league for each span that is one tap away, by its label."""
    all_time = League(group=league.group, rank_by=league.rank_by)
    years = catalogue.years(db())[:_MOST_YEAR_TABS]
    spans = {_("All time"): all_time, _("Tonight"): replace(all_time, tonight=True)}
    for year in years:
        season = Season().in_year(year)
        spans[str(year)] = replace(all_time, first=season.first, last=season.last)
    return spans if years or league != all_time else {}


def _season(league: League) -> Season:
    """The morning after, "Tonight" is still last night, until a new game is played."""
    now = datetime.datetime.now()
    season = league.season(now)
    return season if catalogue.count(db(), season) else league.season(now - NIGHT)


def _unfinished(games: list[Summary]) -> list[Summary]:
    return [game for game in games if not game.finished]


def _notes(league: League, season: Season, games: list[Summary]) -> str:
    """The footnotes for a table that is shared: how it is ranked, and which games are left out."""
    notes = [league_words.ranked_by(league)]
    if unfinished := _unfinished(games):
        notes.append(league_words.unfinished(len(unfinished)))
    undated = Season(group=league.group, undated=True)
    if (season.first or season.last) and (left_out := catalogue.count(db(), undated)):
        notes.append(league_words.undated(left_out))
    return " ".join(notes)


def _rows(league: League, games: list[Summary]) -> list[LeagueRow]:
    everybody = records(games, leagues.spellings_by_key(db()))
    return table(everybody.values(), league.ranking)


def _workbook_cells(row: LeagueRow) -> list[object]:
    figures = [None if value is None else round(value, 2) for value in row.figures.values()]
    return [row.rank, row.name, *figures]
