"""When a request fails: a page, or JSON for the scripts, that says why."""

import sqlite3

from flask import Blueprint, current_app, render_template, request
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from scorekeeper import files
from scorekeeper.refusal import Refusal
from scorekeeper.web.context import db
from scorekeeper.words import _
from scorekeeper.words.remarks import say

blueprint = Blueprint("errors", __name__)

_STATUS = {
    "no_such_game": 404,
    "no_such_link": 404,
    "no_such_name": 404,
    "no_such_round": 404,
    "conflict": 409,
    "id_taken": 409,
    "binned": 410,
    "cannot_save": 503,
    "damaged": 503,
    "damaged_no_backup": 503,
}


def status(refusal: Refusal) -> int:
    return _STATUS.get(refusal.code, 422)


def error_page(message: str, status: int) -> ResponseReturnValue:
    if request.accept_mimetypes.best == "application/json":
        return {"message": message}, status
    return render_template("error.html", message=message, status=status), status


@blueprint.app_errorhandler(Refusal)
def refused(refusal: Refusal) -> ResponseReturnValue:
    return error_page(say(refusal), status(refusal))


@blueprint.app_errorhandler(OSError)
@blueprint.app_errorhandler(sqlite3.Error)
def storage_failed(error: Exception) -> ResponseReturnValue:
    return refused(db().refusal(error))


@blueprint.app_errorhandler(CSRFError)
def stale_form(_error: CSRFError) -> ResponseReturnValue:
    message = _("That page was too old to save from, or cookies are off. Reload it and try again.")
    return error_page(message, 400)


@blueprint.app_errorhandler(HTTPException)
def not_served(error: HTTPException) -> ResponseReturnValue:
    messages = {
        404: _("There is no page at this address."),
        413: _("That is too much to send. A file can be %(most)s MB.", most=files.LARGEST // 10**6),
    }
    code = error.code or 400
    return error_page(messages.get(code, _("That request could not be understood.")), code)


@blueprint.app_errorhandler(Exception)
def crashed(error: Exception) -> ResponseReturnValue:
    # Flask's own line would have the path, and a watch link's path is its key.
    current_app.logger.error("Error in %s", request.endpoint, exc_info=error)
    return error_page(_("Something went wrong in the app. What was saved is safe."), 500)
