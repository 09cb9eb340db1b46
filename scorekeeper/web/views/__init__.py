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
    writes,
)

_VIEWS = (home, setup, play, writes, changes, printing, watch, history, transfer, tablet, connect)
_LARGEST_BODY = {
    "transfer.page": transfer.LARGEST_REQUEST,
    "writes.merge": writes.LARGEST_CHAIN,
    "writes.put_back": writes.LARGEST_CHAIN,
    "changes.type_in": changes.LARGEST_SHEET,
}


def init_app(app: Flask) -> None:
    for view in _VIEWS:
        app.register_blueprint(view.blueprint)
    app.before_request(_allow_large_body)


def _allow_large_body() -> None:
    """Before the CSRF check reads the body."""
    request.max_content_length = _LARGEST_BODY.get(request.endpoint or "")
