"""The Flask app: one small blueprint per screen, behind one gate."""

import datetime
from os import PathLike

from flask import Flask
from flask_wtf.csrf import CSRFProtect

from scorekeeper import folders, templating
from scorekeeper.store import keys
from scorekeeper.store.database import Database
from scorekeeper.web import (
    access,
    assets,
    changes,
    errors,
    history,
    home,
    play,
    preferences,
    printing,
    proxy,
    responses,
    setup,
    tablet,
    transfer,
    watch,
)


def create_app(data_dir: str | PathLike[str] | None, *, public_url: str | None) -> Flask:
    app = Flask("scorekeeper", template_folder=folders.TEMPLATES, static_folder=folders.STATIC)
    if public_url:
        proxy.stand_behind(app, public_url)
    db = app.extensions["database"] = Database(folders.data_folder(data_dir))
    try:
        secret = keys.cookie_secret(db.path.parent)
        keys.entry_key(db.path.parent)
    except OSError as error:
        raise db.refusal(error) from error
    app.config.update(
        SECRET_KEY=secret,
        SESSION_COOKIE_NAME="scorekeeper",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=datetime.timedelta(days=400),  # The most that browsers keep.
        WTF_CSRF_TIME_LIMIT=None,  # A card night outlasts the default hour.
        MAX_CONTENT_LENGTH=100_000,
    )
    templating.equip(app.jinja_env)

    # A request meets these in this order: its language, the gate, its size, and then CSRF.
    for module in (preferences, access, transfer):
        app.register_blueprint(module.blueprint)
    CSRFProtect(app)
    screens = (home, setup, play, tablet, changes, printing, watch, history)
    for module in (responses, assets, errors, *screens):
        app.register_blueprint(module.blueprint)

    db.back_up_soon()
    return app
