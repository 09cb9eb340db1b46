"""A blueprint for each screen."""

from flask import Flask, request

from scorekeeper.web.views import (
    changes,
    connect,
    downloads,
    history,
    home,
    league,
    loading,
    play,
    printing,
    setup,
    sync,
    tablet,
    watch,
)

_SCREENS = (
    home,
    setup,
    play,
    changes,
    printing,
    watch,
    history,
    league,
    loading,
    downloads,
    connect,
)
_FOR_SCRIPTS = (tablet, sync)
_LARGEST_BODY = {
    "loading.page": loading.LARGEST_UPLOAD,
    "loading.review": loading.LARGEST_CORRECTIONS,
    "sync.push": sync.LARGEST_PUSH,
    "changes.type_in": changes.LARGEST_SHEET,
}


def init_app(app: Flask) -> None:
    for view in (*_SCREENS, *_FOR_SCRIPTS):
        app.register_blueprint(view.blueprint)
    app.before_request(_allow_large_body)


def _allow_large_body() -> None:
    """Set the endpoint's size limit. This must run before the CSRF check reads the body."""
    request.max_content_length = _LARGEST_BODY.get(request.endpoint or "")
