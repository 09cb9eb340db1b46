"""Sheets to print: a game's own, and blank ones."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from scorekeeper import files
from scorekeeper.actions.start import blank_game
from scorekeeper.game import Game
from scorekeeper.paper import pdf
from scorekeeper.paper.layout import lay_out
from scorekeeper.refusal import Refusal
from scorekeeper.rules import STANDARD, limits
from scorekeeper.store import revisions
from scorekeeper.web import responses, table_form
from scorekeeper.web.context import db
from scorekeeper.web.forms import Form
from scorekeeper.web.preferences import paper

blueprint = Blueprint("printing", __name__)


@blueprint.get("/games/<id>/sheet")
def sheet(id: str) -> str:
    return sheet_page(revisions.head(db(), id).game, "play.page", "printing.game_pdf")


@blueprint.get("/games/<id>/sheet.pdf")
def game_pdf(id: str) -> ResponseReturnValue:
    return sheet_pdf(revisions.head(db(), id).game, "play.page", "printing.game_pdf")


@blueprint.route("/blank", methods=["GET", "POST"])
@blueprint.get("/blank.pdf", endpoint="blank_pdf")
def blank() -> ResponseReturnValue:
    """Set-up posts its fields here. The page's own form is a query, so it can be bookmarked."""
    form, game = table_form.bound(STANDARD), None
    with form.attempt():
        game = _blank_game(form)
        if request.endpoint == "printing.blank_pdf":
            return _pdf(game, "blank-sheet", bool(form["full_rules"]))
    fields = {k: v for k, v in form.values.items() if k not in ("csrf_token", "ticket")}
    return render_template(
        "blank.html",
        form=form,
        layout=game and lay_out(game, paper()),
        preview=table_form.preview(form, len(game.players if game else table_form.filled(form))),
        house_rules=table_form.has_house_rules(form),
        fields=fields,
    ), 200 if game else form.status


def sheet_page(game: Game, back: str, to_pdf: str, refusal: Refusal | None = None) -> str:
    """The same sheet as the PDF has, for the browser to print. The links are endpoints."""
    layout = lay_out(game, paper())
    return render_template("sheet.html", layout=layout, back=back, to_pdf=to_pdf, refusal=refusal)


def sheet_pdf(game: Game, back: str, to_pdf: str) -> ResponseReturnValue:
    try:
        return _pdf(game, files.file_name(game))
    except Refusal as no_pango:
        return sheet_page(game, back, to_pdf, no_pango)


def _pdf(game: Game, name: str, full_rules: bool = False) -> ResponseReturnValue:
    data = pdf.render(game, paper(), full_rules).data
    return responses.file(data, f"{name}.pdf", "application/pdf", "inline")


def _blank_game(form: Form) -> Game:
    names = form.names(table_form.filled(form))
    usual = len(names) if len(names) in limits.SEATS else table_form.USUAL_TABLE
    columns = max(form.number("players", limits.SEATS, default=usual), len(names))
    return blank_game(names, columns, table_form.rules(form, columns), table_form.dealer(form))
