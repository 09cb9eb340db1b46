"""When a request fails: a page, or JSON for the scripts, that says why."""

import sqlite3

from flask import Flask, current_app, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules import limits
from scorekeeper.store.database import is_storage_fault
from scorekeeper.web.context import db
from scorekeeper.words import _
from scorekeeper.words.remarks import say

_STATUS = {
    404: ("no_such_game", "no_such_link", "no_such_name", "no_such_round", "upload_gone"),
    409: ("conflict", "id_taken", "changed_too", "moved_on", "not_over", "played_on"),
    410: ("binned",),
    412: ("unknown_base",),
    421: ("other_folder", "is_demo"),
    503: (
        "cannot_save",
        "damaged",
        "damaged_no_backup",
        "game_was_damaged",
        "pdf_busy",
        "pdf_failed",
    ),
}


class App(Flask):
    def log_exception(self, exc_info: object) -> None:
        """Log the endpoint. Flask would log the path, and a watch link's path holds its key."""
        self.logger.exception("Error in %s", request.endpoint)


def init_app(app: Flask) -> None:
    for kind in (Refusal, OSError, sqlite3.Error):
        app.register_error_handler(kind, _refused)
    app.register_error_handler(HTTPException, _http_error)


def as_refusal(error: Exception) -> Refusal:
    """Turn a storage fault into a refusal. Any other error but a refusal is a bug: re-raise it."""
    if isinstance(error, Refusal):
        return error
    if not is_storage_fault(error):
        raise error
    current_app.logger.warning("Storage fault in %s: %s", request.endpoint, error)
    return db().refusal(error)


def status(refusal: Refusal) -> int:
    return next((status for status, codes in _STATUS.items() if refusal.code in codes), 422)


def error_page(message: str, status: int) -> ResponseReturnValue:
    if request.accept_mimetypes.best == "application/json":
        return {"message": message}, status
    return render_template("error.html", message=message, status=status), status


def _refused(error: Exception) -> ResponseReturnValue:
    refusal = as_refusal(error)
    return error_page(say(refusal), status(refusal))


def _http_error(error: HTTPException) -> ResponseReturnValue:
    return error_page(_explanation(error), error.code or 400)


def _explanation(error: HTTPException) -> str:
    if isinstance(error, CSRFError):
        return _("That page was too old to save from, or cookies are off. Reload it and try again.")
    match error.code:
        case 404:
            return _("There is no page at this address.")
        case 413:
            return _(
                "That is too much to send at once: %(size)s MB in %(files)s files is the most.",
                size=limits.LARGEST_COLLECTION // 10**6,
                files=limits.GAMES_IN_A_FILE,
            )
        case 500:
            return _("Something went wrong in the app. What was saved is safe.")
    return _("That request could not be understood.")
