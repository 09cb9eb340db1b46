"""Loading games from files: the upload, the review page, and the load itself."""

from collections.abc import Iterator

from flask import Blueprint, current_app, redirect, render_template, request, stream_template
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf

from scorekeeper.files.found import Answer, Found
from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules import limits
from scorekeeper.loading import storing
from scorekeeper.loading.batch import Batch
from scorekeeper.loading.spreadsheets import column_letters
from scorekeeper.web import errors
from scorekeeper.web.context import db, go_to
from scorekeeper.web.forms import corrections, sent_values
from scorekeeper.web.forms.upload import UploadForm
from scorekeeper.web.review import Review
from scorekeeper.web.uploads import Upload, Uploads
from scorekeeper.words import _

blueprint = Blueprint("loading", __name__)
blueprint.add_app_template_global(column_letters)

LARGEST_UPLOAD = limits.LARGEST_COLLECTION + 3_000_000  # With the headers of each file.
LARGEST_CORRECTIONS = 5_000_000


@blueprint.route("/files", methods=["GET", "POST"])
def page() -> ResponseReturnValue:
    form = UploadForm()
    if form.validate_on_submit():
        with form.attempt(form.pasted if form.pasted.data else form.file):
            batch = Batch(_sent_files(form.pasted.data))
            batch.offers()  # A file with too many games is refused here.
            return go_to("loading.review", upload_id=_uploads().hold(Upload(batch=batch)))
    return _files_page(form)


@blueprint.route("/files/<upload_id>", methods=["GET", "POST"])
def review(upload_id: str) -> ResponseReturnValue:
    form = UploadForm({})
    with form.attempt(form.file):
        upload = _uploads().get(upload_id)
        with upload.lock:
            return _correct_or_load(upload) if request.method == "POST" else _review_page(upload)
    return _files_page(form)


def _uploads() -> Uploads:
    uploads: Uploads = current_app.extensions["uploads"]
    return uploads


def _sent_files(pasted: str | None) -> list[tuple[str, bytes]]:
    sent = [(file.filename, file.read()) for file in request.files.getlist("file") if file.filename]
    if pasted and pasted.strip():
        sent.append((_("Pasted text"), pasted.encode()))
    if not sent:
        raise Refusal("no_file")
    return sent


def _files_page(form: UploadForm) -> ResponseReturnValue:
    html = render_template("files/page.html", form=form, found=Found(games=[]), loading=[])
    return html, form.status


def _review_page(upload: Upload, refusal: Refusal | None = None) -> ResponseReturnValue:
    shown = Review(
        db(),
        upload,
        page=request.args.get("page", 1, type=int),
        full_table=request.args.get("table", type=int),
        all_tabs="tabs" in request.args,
    )
    html = render_template(
        "files/review.html",
        form=corrections.form_for(upload, shown),
        review=shown,
        refusal=refusal,
    )
    return html, errors.status(refusal) if refusal else 200


def _correct_or_load(upload: Upload) -> ResponseReturnValue:
    """Apply the corrections, which every button sends.

    "Load" is refused if they change how a table is read, since the user has not seen the result.
    """
    sent = sent_values()
    is_read_anew = corrections.apply(upload, sent)
    if "load" not in sent:
        return redirect(request.full_path.removesuffix("?"), 303)
    try:
        if is_read_anew:
            raise Refusal("look_again")
        found = _to_load(upload, as_written=sent["load"] == "as_written")
    except Refusal as refusal:
        return _review_page(upload, refusal)
    form = UploadForm({})
    generate_csrf()  # A streamed response cannot set the cookie once it has begun.
    results = _store(form, found, upload.answer)
    return stream_template("files/page.html", form=form, found=found, loading=results)


def _to_load(upload: Upload, as_written: bool) -> Found:
    if upload.batch.unsure:
        raise Refusal("unconfirmed")
    upload.batch.check_faults()
    offers = upload.batch.offers()
    in_use = {f"{fact}:{offer.key}" for offer in offers for fact in ("title", "date", "group")}
    if upload.refused_texts.keys() & {*in_use, "groups"}:
        raise Refusal("mend_fields")
    found = upload.batch.found(offers)
    if (offers or upload.batch.tables) and not found.games:
        raise Refusal("none_ticked")
    return found if as_written else found.without_slips()


def _store(form: UploadForm, found: Found, answer: Answer) -> Iterator[storing.LoadResult]:
    with form.attempt():
        yield from storing.load(db(), found, answer)
        db().back_up_soon()
