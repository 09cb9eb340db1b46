"""The app factory. This package has the request hooks, and `views` has the screens."""

import sqlite3
from os import PathLike

from flask import Flask
from flask_wtf.csrf import CSRFProtect

from scorekeeper.game.rules import limits
from scorekeeper.sheet import environment
from scorekeeper.sheet.pdf_queue import PdfQueue
from scorekeeper.store import catalogue, keys
from scorekeeper.store.database import Database
from scorekeeper.system import folders
from scorekeeper.web import (
    access,
    assets,
    errors,
    folder,
    preferences,
    proxy,
    responses,
    shells,
    views,
)
from scorekeeper.web.sessions import LastingSessions
from scorekeeper.web.uploads import Uploads


def create_app(data_dir: str | PathLike[str] | None, *, public_url: str | None) -> Flask:
    app = errors.App("scorekeeper", template_folder=folders.TEMPLATES, static_folder=folders.STATIC)
    if public_url:
        proxy.use_public_url(app, public_url)
    db = Database(folders.data_folder(data_dir))
    app.extensions.update(database=db, pdf_queue=PdfQueue(), uploads=Uploads())
    try:
        secret = keys.cookie_secret(db.path.parent)
        keys.entry_key(db.path.parent)
        folder_id = keys.folder_id(db.path.parent)
        catalogue.reapply_withdrawals(db)
    except (OSError, sqlite3.Error) as error:
        raise db.refusal(error) from error
    app.config.update(
        SECRET_KEY=secret,
        FOLDER_ID=folder_id,
        SESSION_COOKIE_NAME="scorekeeper",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        WTF_CSRF_TIME_LIMIT=None,  # A card night outlasts the default hour.
        WTF_I18N_ENABLED=False,  # WTForms then uses its own translations.
        MAX_CONTENT_LENGTH=100_000,
        MAX_FORM_MEMORY_SIZE=limits.LARGEST_FILE,  # Games can be pasted into a form.
        MAX_FORM_PARTS=limits.GAMES_IN_A_FILE + 10,  # One part per file, plus the other fields.
    )
    app.session_interface = LastingSessions()
    environment.configure(app.jinja_env)

    # The order matters: hooks run for the language, the key, the size limit, and then CSRF.
    for part in (preferences, access, views, CSRFProtect(), responses, assets, errors, folder):
        part.init_app(app)
    shells.init_app(app)

    app.teardown_appcontext(lambda _error: db.release())
    db.back_up_soon()
    return app
