"""Downloading games as files."""

import datetime

from flask import Blueprint, Response

from scorekeeper import files, words
from scorekeeper.files import gamefile
from scorekeeper.files.exports import long_csv, workbook
from scorekeeper.store import leagues, revisions, upkeep
from scorekeeper.web import responses
from scorekeeper.web.context import db, stored_game

blueprint = Blueprint("downloads", __name__)


@blueprint.get("/games/<game_id>/game.json")
def as_json(game_id: str) -> Response:
    game = stored_game(game_id)
    return responses.file(gamefile.write(game).encode(), f"{files.file_name(game)}.json")


@blueprint.get("/games/<game_id>/game.csv")
def as_csv(game_id: str) -> Response:
    game = stored_game(game_id)
    separator = ";" if words.language.get() == "nb" else ","  # Norwegian Excel expects ";".
    return responses.file(long_csv.write(game, separator).encode(), f"{files.file_name(game)}.csv")


@blueprint.get("/games/<game_id>/game.xlsx")
def as_xlsx(game_id: str) -> Response:
    game = stored_game(game_id)
    return responses.file(workbook.write([game]), f"{files.file_name(game)}.xlsx")


@blueprint.get("/backup.json")
def backup() -> Response:
    games = revisions.every_game(db())
    parts = list(gamefile.write_backups(games, leagues.spellings(db()), leagues.with_choices(db())))
    upkeep.note_download(db())
    return responses.files(parts, f"opp-og-ned-elva-backup-{datetime.date.today()}", "json")


@blueprint.get("/games.xlsx")
def all_as_xlsx() -> Response:
    parts = [workbook.write(part) for part in workbook.parts(revisions.every_game(db()))]
    return responses.files(parts, f"opp-og-ned-elva-{datetime.date.today()}", "xlsx")
