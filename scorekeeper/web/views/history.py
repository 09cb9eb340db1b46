"""Past games, and a page for each player."""

from dataclasses import asdict

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper.game.model import name_key
from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules import limits
from scorekeeper.league.records import Record, records, table_mates
from scorekeeper.league.season import Season
from scorekeeper.store import catalogue, leagues
from scorekeeper.web.context import db, go_to
from scorekeeper.web.forms.fields import choices
from scorekeeper.web.forms.history import GamesForm, SeasonForm, SpellingForm

blueprint = Blueprint("history", __name__)

PAGE = 20


@blueprint.app_template_global()
def season_query(season: Season) -> dict[str, object]:
    usual = asdict(Season())
    return {name: value for name, value in asdict(season).items() if value != usual[name]}


@blueprint.get("/games")
def games() -> str:
    """A player is found under any spelling. The search box also finds parts of words."""
    form = GamesForm()
    page = form.page.data or 1
    typed = " ".join((form.player.data or form.q.data or "").split())
    name = leagues.player_name(db(), typed)
    texts = [
        catalogue.whole_name(spelling) for spelling in (name, *leagues.other_spellings(db(), name))
    ]
    if not form.player.data:
        texts.append(typed)
    found = catalogue.search(db(), texts, form.season, limit=PAGE + 1, skip=(page - 1) * PAGE)
    return render_template(
        "history/games.html", form=form, games=found[:PAGE], page=page, more=len(found) > PAGE
    )


@blueprint.route("/player", methods=["GET", "POST"])
def player() -> ResponseReturnValue:
    """The name is in the query, since a name can be anything, even `..`."""
    season = SeasonForm(request.args).season
    name = leagues.player_name(db(), request.args.get("name", ""))
    every_game = catalogue.of_season(db(), Season())
    known_spellings = leagues.spellings_by_key(db())
    everybody = in_season = records(every_game, known_spellings)
    key = name_key(name)
    if key not in everybody:
        raise Refusal("no_such_name", name=name[: limits.LONGEST_NAME])
    if season != Season():
        in_season = records(catalogue.of_season(db(), season), known_spellings)
    record = in_season.get(key, Record(name=everybody[key].name))

    # Two names that have played in the same game cannot be one person.
    mates = table_mates(name, every_game, known_spellings)
    others = [everybody[other].name for other in sorted(everybody.keys() - mates)]
    form = SpellingForm()
    form.spelling.choices = choices({"": "–"} | {other: other for other in others})
    form.spelling.validate_choice = not form.unmark.data
    if form.validate_on_submit():
        with form.attempt():
            if form.unmark.data:
                leagues.unmark_spelling(db(), form.unmark.data)
            else:
                leagues.mark_spelling(db(), form.spelling.data, record.name)
            return go_to("history.player", name=record.name, **season_query(season))
    html = render_template(
        "history/player.html",
        form=form,
        record=record,
        head_to_head=record.head_to_head(in_season.values()),
        season=season,
        others=others,
        marked=leagues.other_spellings(db(), record.name),
    )
    return html, form.status
