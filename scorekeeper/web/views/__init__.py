"""A blueprint for each screen."""

from flask import Flask, request

from scorekeeper.web.views import (
    changes,
    connect,
    history,
    home,
    play,
    printing,
    setup,
    tablet,
    transfer,
    watch,
)

_LARGEST = {
    "transfer.page": transfer.LARGEST_REQUEST,
    "play.merge": play.LARGEST_CHAIN,
    "play.put_back": play.LARGEST_CHAIN,
    "changes.type_in": changes.LARGEST_SHEET,
}


def init_app(app: Flask) -> None:
    for view in (home, setup, play, changes, printing, watch, history, transfer, tablet, connect):
        app.register_blueprint(view.blueprint)
    app.before_request(_make_room)


def _make_room() -> None:
    """Before the CSRF check reads the body."""
    request.max_content_length = _LARGEST.get(request.endpoint or "")
