"""Running behind a proxy at a public URL."""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask

from scorekeeper.game.refusal import Refusal


def use_public_url(app: Flask, public_url: str) -> None:
    """Treat every request as made to `public_url`, whatever scheme and host the proxy sends."""
    match = re.fullmatch(r"(https?)://([a-z0-9.-]+(?::[0-9]{1,5})?)/?", public_url.lower())
    if not match:
        raise Refusal("bad_public_url")
    scheme, host = match.groups()
    app.config.update(PUBLIC_URL=f"{scheme}://{host}", SESSION_COOKIE_SECURE=scheme == "https")
    inner = app.wsgi_app

    def at_public_url(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        return inner(environ | {"wsgi.url_scheme": scheme, "HTTP_HOST": host}, start_response)

    app.wsgi_app = at_public_url  # type: ignore[method-assign]
