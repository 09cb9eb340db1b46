"""What responses have in common: protective headers, compression, polls and downloads."""

import gzip
import io
import secrets
import zipfile
from collections.abc import Callable

from flask import Flask, Response, g, make_response, request, send_file

_POLICY = (
    "default-src 'self'; img-src 'self' blob:; style-src 'self'{nonce}; object-src 'none'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_COMPRESSIBLE = (
    "text/html",
    "text/css",
    "text/javascript",
    "application/json",
    "image/svg+xml",
    "font/ttf",
)


def init_app(app: Flask) -> None:
    app.after_request(_add_headers)
    app.after_request(_compress)
    app.add_template_global(style_nonce)


def style_nonce() -> str:
    """The CSP nonce for a style element, such as the one with a printed sheet's measurements."""
    return str(g.setdefault("nonce", secrets.token_urlsafe(12)))


def _add_headers(response: Response) -> Response:
    headers = response.headers
    headers.setdefault("Cache-Control", "private, no-cache")  # So Back works offline.
    if response.status_code == 304:
        return response
    headers["X-Content-Type-Options"] = "nosniff"
    if response.mimetype == "text/html":
        nonce = f" 'nonce-{g.nonce}'" if "nonce" in g else ""
        headers["Content-Security-Policy"] = _POLICY.format(nonce=nonce)
        headers["Referrer-Policy"] = "same-origin"  # With no-referrer, HTTPS forms fail CSRF.
    return response


def _compress(response: Response) -> Response:
    """Gzip, which waitress does not do. A streamed page is skipped, so its parts arrive early."""
    is_whole = response.direct_passthrough or not response.is_streamed
    if response.status_code == 200 and response.mimetype in _COMPRESSIBLE and is_whole:
        response.vary.add("Accept-Encoding")
        if request.accept_encodings["gzip"]:
            response.direct_passthrough = False
            response.data = gzip.compress(response.data, compresslevel=6)
            response.headers["Content-Encoding"] = "gzip"
    return response


def poll(head: str | None, render: Callable[[], tuple[str, Response]]) -> Response:
    """Answer a poll: 304 if the client's ETag is `head`. `render` returns the ETag and the body."""
    if head and request.if_none_match.contains_weak(head):
        return Response(status=304)
    revision, content = render()
    return make_response(content, {"ETag": f'"{revision}"'})


def file(data: bytes, name: str, inline: bool = False) -> Response:
    return send_file(io.BytesIO(data), as_attachment=not inline, download_name=name)


def files(parts: list[bytes], stem: str, ending: str) -> Response:
    """Send a single part as it is, or several parts as a zip."""
    if len(parts) == 1:
        return file(parts[0], f"{stem}.{ending}")
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, part in enumerate(parts, 1):
            archive.writestr(f"{stem}-{number}.{ending}", part)
    return file(packed.getvalue(), f"{stem}.zip")
