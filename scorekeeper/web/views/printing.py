"""Sheets to print, a game's own and blank ones, and the picture of a result."""

from flask import Blueprint, Response, current_app, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper import files
from scorekeeper.files.exports import workbook
from scorekeeper.game.model import Game
from scorekeeper.game.refusal import Refusal
from scorekeeper.sheet.paper import best_layout
from scorekeeper.web import defaults, errors, responses
from scorekeeper.web.context import stored_game
from scorekeeper.web.forms import sent_values
from scorekeeper.web.forms.setup import BlankForm
from scorekeeper.web.preferences import paper

blueprint = Blueprint("printing", __name__)

_NOT_FOR_LINKS = ("csrf_token", "ticket", "rules_of")


@blueprint.get("/games/<game_id>/sheet")
def sheet(game_id: str) -> str:
    return sheet_page(stored_game(game_id), "play.page", "printing.game_pdf")


@blueprint.get("/games/<game_id>/sheet.pdf")
def game_pdf(game_id: str) -> ResponseReturnValue:
    return sheet_pdf(stored_game(game_id), "play.page", "printing.game_pdf")


@blueprint.get("/games/<game_id>/result.svg")
def picture(game_id: str) -> Response:
    return result_picture(stored_game(game_id))


@blueprint.route("/blank", methods=["GET", "POST"])
@blueprint.get("/blank.pdf", endpoint="blank_pdf")
@blueprint.get("/blank.xlsx", endpoint="blank_xlsx")
def blank() -> ResponseReturnValue:
    """The set-up form posts here. This page's own form uses GET, so that it can be bookmarked."""
    given = {name: text for name, text in sent_values().items() if name not in _NOT_FOR_LINKS}
    form = BlankForm(defaults.filled_in(given, with_cards=True) | {"paper": paper()})
    if form.last_cards.data:  # The page's links must deal the same cards.
        given.setdefault("last_cards", str(form.last_cards.data))
    games = []
    if form.validate():
        with form.attempt():
            games = form.games()
            if request.endpoint == "printing.blank_pdf":
                return _pdf(games, "blank-sheet", form.full_rules.data)
            if request.endpoint == "printing.blank_xlsx":
                return responses.file(workbook.write(games), "blank-sheet.xlsx")
    layouts = [best_layout(game, paper()) for game in games]
    html = render_template("blank.html", form=form, layouts=layouts, given=given)
    if games and form.refusal:
        return _without_pdf(html, form.refusal)
    return html, form.status


def sheet_page(game: Game, back: str, to_pdf: str, refusal: Refusal | None = None) -> str:
    """The PDF's sheet as a page, for the browser to print. `back` and `to_pdf` are endpoints."""
    layout = best_layout(game, paper())
    return render_template("sheet.html", layout=layout, back=back, to_pdf=to_pdf, refusal=refusal)


def sheet_pdf(game: Game, back: str, to_pdf: str) -> ResponseReturnValue:
    try:
        return _pdf([game], files.file_name(game))
    except Refusal as refusal:
        return _without_pdf(sheet_page(game, back, to_pdf, refusal), refusal)


def result_picture(game: Game) -> Response:
    if not game.finished:  # It would name the leader as the winner.
        raise Refusal("not_over")
    return Response(render_template("picture.svg", game=game).strip(), mimetype="image/svg+xml")


def _pdf(games: list[Game], name: str, full_rules: bool = False) -> Response:
    data = current_app.extensions["pdf_queue"].pdf(games, paper(), full_rules)
    return responses.file(data, f"{name}.pdf", inline=True)


def _without_pdf(html: str, why: Refusal) -> ResponseReturnValue:
    """Send the HTML sheet in place of its PDF.

    A missing Pango is not an error. While the queue is busy, the page reloads itself.
    """
    if why.code == "no_pango":
        return html
    if why.code == "pdf_busy":
        return html, errors.status(why), {"Refresh": "2", "Retry-After": "2"}
    return html, errors.status(why)
