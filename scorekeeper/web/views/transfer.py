"""Games in and out, as files."""

import datetime
from collections.abc import Iterator

from flask import Blueprint, Response, current_app, render_template, request, stream_template
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf

from scorekeeper import files, words
from scorekeeper.files import gamefile, long_csv, workbook
from scorekeeper.files.found import Found
from scorekeeper.refusal import Refusal
from scorekeeper.rules import limits
from scorekeeper.store import loading, revisions, spellings, upkeep
from scorekeeper.web import responses
from scorekeeper.web.context import db, stored_game
from scorekeeper.web.forms.upload import UploadForm
from scorekeeper.web.uploads import Upload, Uploads

blueprint = Blueprint("transfer", __name__)

LARGEST_REQUEST = limits.LARGEST_COLLECTION + 3_000_000  # With the headers of each file.


@blueprint.route("/files", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    form = UploadForm()
    if form.validate_on_submit():
        with form.attempt(form.file):
            found = _upload(form).found(form.numbers.data or None)
            return _preview(form, found) if form.look.data else _load(form, found)
    if form.refusal and form.refusal.code == "points_or_totals" and form.held.data:
        return render_template("files/question.html", form=form)
    html = render_template("files/page.html", form=form, found=Found(games=[]), loading=[])
    return html, form.status


@blueprint.get("/games/<game_id>/game.json")
def as_json(game_id: str) -> Response:
    game = stored_game(game_id)
    return responses.file(gamefile.write(game).encode(), f"{files.file_name(game)}.json")


@blueprint.get("/games/<game_id>/game.csv")
def as_csv(game_id: str) -> Response:
    game = stored_game(game_id)
    separator = ";" if words.language.get() == "nb" else ","  # As their Excel expects it.
    return responses.file(long_csv.write(game, separator).encode(), f"{files.file_name(game)}.csv")


@blueprint.get("/games/<game_id>/game.xlsx")
def as_xlsx(game_id: str) -> Response:
    game = stored_game(game_id)
    return responses.file(workbook.write([game]), f"{files.file_name(game)}.xlsx")


@blueprint.get("/backup.json")
def backup() -> Response:
    parts = list(gamefile.write_backups(revisions.every_game(db()), spellings.marked(db())))
    upkeep.note_download(db())
    return responses.files(parts, f"opp-og-ned-elva-backup-{datetime.date.today()}", "json")


@blueprint.get("/games.xlsx")
def all_as_xlsx() -> Response:
    parts = [workbook.write(part) for part in workbook.parts(revisions.every_game(db()))]
    return responses.files(parts, f"opp-og-ned-elva-{datetime.date.today()}", "xlsx")


def _upload(form: UploadForm) -> Upload:
    uploads: Uploads = current_app.extensions["uploads"]
    if form.held.data:
        return uploads.get(form.held.data)
    sent = [(file.filename, file.read()) for file in request.files.getlist("file") if file.filename]
    if not sent:
        raise Refusal("no_file")
    upload = Upload(contents=sent)
    if form.look.data:
        form.held.data = uploads.hold(upload)
    return upload


def _preview(form: UploadForm, found: Found) -> str:
    results = list(loading.preview(db(), found, overwrite=form.replace.data))
    return render_template("files/found.html", form=form, found=found, results=results)


def _load(form: UploadForm, found: Found) -> ResponseReturnValue:
    """After a preview the page shows the progress. A program gets a status that it can trust."""
    if not form.as_written.data:
        found = found.without_slips()
    results = _store(form, found)
    if form.held.data:
        generate_csrf()  # Once the page is under way, it can set no cookie.
        return stream_template("files/page.html", form=form, found=found, loading=results)
    html = render_template("files/page.html", form=form, found=found, loading=list(results))
    return html, form.status


def _store(form: UploadForm, found: Found) -> Iterator[loading.LoadResult]:
    with form.attempt():
        yield from loading.load(db(), found, overwrite=form.replace.data)
        db().back_up_soon()
