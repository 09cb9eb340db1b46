"""What responses have in common: protective headers, compression, polls and downloads."""

import gzip
import secrets
from collections.abc import Callable

from flask import Blueprint, Response, g, make_response, request

blueprint = Blueprint("responses", __name__)

_POLICY = (
    "default-src 'self'; style-src 'self'{nonce}; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_COMPRESSIBLE = ("text/html", "text/css", "text/javascript", "application/json", "image/svg+xml")


@blueprint.app_template_global()
def style_nonce() -> str:
    """Lets in the one style element there is: a printed sheet's measurements."""
    return str(g.setdefault("nonce", secrets.token_urlsafe(12)))


@blueprint.after_app_request
def finish(response: Response) -> Response:
    headers = response.headers
    headers.setdefault("Cache-Control", "no-store")
    if response.status_code == 304:
        return response
    if request.blueprint != "assets":  # Nothing of a user's is in those.
        headers["X-Content-Type-Options"] = "nosniff"
    if response.mimetype == "text/html":
        nonce = f" 'nonce-{g.nonce}'" if "nonce" in g else ""
        headers["Content-Security-Policy"] = _POLICY.format(nonce=nonce)
        headers["Referrer-Policy"] = "same-origin"  # With no-referrer, HTTPS forms fail CSRF.
    if response.status_code == 200 and response.mimetype in _COMPRESSIBLE:
        response.vary.add("Accept-Encoding")
        if request.accept_encodings["gzip"]:
            response.direct_passthrough = False
            response.data = gzip.compress(response.data, compresslevel=6)
            headers["Content-Encoding"] = "gzip"
    return response


def poll(head: str | None, render: Callable[[], tuple[str, str | Response]]) -> Response:
    """Answer a screen that follows a game. `render` gives a revision's id and its content."""
    if head and request.headers.get("If-None-Match", "").removeprefix("W/") == f'"{head}"':
        return Response(status=304)
    revision, content = render()
    return make_response(content, {"ETag": f'"{revision}"'})


def file(data: str | bytes, name: str, mimetype: str, disposition: str = "attachment") -> Response:
    response = Response(data, mimetype=mimetype)
    response.headers.set("Content-Disposition", disposition, filename=name)
    return response
