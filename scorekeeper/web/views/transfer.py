"""Games in and out, as files."""

import datetime

from flask import Blueprint, Response, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper import files, words
from scorekeeper.files import gamefile, spreadsheet
from scorekeeper.refusal import Refusal, located
from scorekeeper.store import catalogue, loading, revisions
from scorekeeper.web import responses
from scorekeeper.web.context import db
from scorekeeper.web.forms.small import FilesForm

blueprint = Blueprint("transfer", __name__)

LARGEST_REQUEST = files.LARGEST + 100_000


@blueprint.route("/files", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    form, results = FilesForm(), []
    if form.validate_on_submit():
        with form.attempt(form.file):
            results = loading.load(db(), _uploaded(), overwrite=form.replace.data)
    return render_template("files.html", form=form, results=results), form.status


@blueprint.get("/games/<id>/game.json")
def as_json(id: str) -> Response:
    game = revisions.head(db(), id).game
    return responses.file(gamefile.write(game).encode(), f"{files.file_name(game)}.json")


@blueprint.get("/games/<id>/game.csv")
def as_csv(id: str) -> Response:
    game = revisions.head(db(), id).game
    separator = ";" if words.language.get() == "nb" else ","  # As their Excel expects it.
    text = spreadsheet.write(game, separator)
    return responses.file(text.encode(), f"{files.file_name(game)}.csv")


@blueprint.get("/backup.json")
def backup() -> Response:
    text = gamefile.write_backup(revisions.head(db(), id).game for id in catalogue.ids(db()))
    name = f"opp-og-ned-elva-backup-{datetime.date.today()}.json"
    return responses.file(text.encode(), name)


def _uploaded() -> list[files.Loaded]:
    uploads = [upload for upload in request.files.getlist("file") if upload.filename]
    if not uploads:
        raise Refusal("no_file")
    loaded = []
    for upload in uploads:
        with located(file=upload.filename):
            loaded += files.read(upload.read())
    return loaded
