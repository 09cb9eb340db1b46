"""Games in and out, as files."""

import datetime

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper import files, words
from scorekeeper.files import gamefile, spreadsheet
from scorekeeper.refusal import Refusal, located
from scorekeeper.store import catalogue, loading, revisions
from scorekeeper.web import play, responses
from scorekeeper.web.context import db
from scorekeeper.web.forms import Form

blueprint = Blueprint("transfer", __name__)

LARGEST_REQUEST = files.LARGEST + 100_000


@blueprint.before_app_request
def make_room_for_files() -> None:
    """Before the CSRF check reads the body."""
    if request.endpoint == "transfer.page":
        request.max_content_length = LARGEST_REQUEST
    elif request.endpoint == "play.merge":
        request.max_content_length = play.LARGEST_CHAIN


@blueprint.route("/files", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    form, results = Form(), []
    if request.method == "POST":
        with form.attempt():
            results = loading.load(db(), _uploaded(), overwrite=bool(form["replace"]))
    return render_template("files.html", form=form, results=results), form.status


@blueprint.get("/games/<id>/game.json")
def as_json(id: str) -> Response:
    game = revisions.head(db(), id).game
    return responses.file(gamefile.write(game), f"{files.file_name(game)}.json", "application/json")


@blueprint.get("/games/<id>/game.csv")
def as_csv(id: str) -> Response:
    game = revisions.head(db(), id).game
    separator = ";" if words.language.get() == "nb" else ","  # As their Excel expects it.
    text = spreadsheet.write(game, separator)
    return responses.file(text, f"{files.file_name(game)}.csv", "text/csv")


@blueprint.get("/backup.json")
def backup() -> Response:
    text = gamefile.write_backup(revisions.head(db(), id).game for id in catalogue.ids(db()))
    name = f"opp-og-ned-elva-backup-{datetime.date.today()}.json"
    return responses.file(text, name, "application/json")


def _uploaded() -> list[files.Loaded]:
    uploads = [upload for upload in request.files.getlist("file") if upload.filename]
    if not uploads:
        raise Refusal("no_file", field="file")
    loaded = []
    for upload in uploads:
        with located(file=upload.filename, field="file"):
            loaded += files.read(upload.read())
    return loaded
