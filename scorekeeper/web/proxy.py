"""Running behind a proxy at a public URL, and noticing a proxy that nobody has announced."""

import re
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIEnvironment

from flask import Flask, current_app, request

from scorekeeper.refusal import Refusal
from scorekeeper.system import network

_PROXY_HEADERS = (
    "Forwarded",
    "Via",
    "X-Forwarded-For",
    "X-Forwarded-Host",
    "X-Forwarded-Proto",
    "X-Real-IP",
)
_WARNING = (
    "A request was turned away, since it came through a proxy or by a link on another site. "
    "If a proxy is in front, start the app with --public-url and the proxy's address."
)


def stand_behind(app: Flask, public_url: str) -> None:
    """Treat every request as made to that URL, whatever the proxy passes on."""
    match = re.fullmatch(r"(https?)://([a-z0-9.-]+(?::[0-9]{1,5})?)/?", public_url.lower())
    if not match:
        raise Refusal("bad_public_url")
    scheme, host = match.groups()
    app.config.update(PUBLIC_URL=f"{scheme}://{host}", SESSION_COOKIE_SECURE=scheme == "https")
    inner = app.wsgi_app

    def at_public_url(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        return inner(environ | {"wsgi.url_scheme": scheme, "HTTP_HOST": host}, start_response)

    app.wsgi_app = at_public_url  # type: ignore[method-assign]


def seems_proxied() -> bool:
    has_proxy_header = any(name in request.headers for name in _PROXY_HEADERS)
    # Left to its defaults an older nginx adds no header, but no browser speaks its HTTP/1.0.
    is_old_protocol = request.environ.get("SERVER_PROTOCOL") == "HTTP/1.0"
    return has_proxy_header or is_old_protocol or is_from_another_site()


def is_from_another_site() -> bool:
    """A proxy can rewrite the Host, but it leaves the address of the page that sent the request."""
    own_host = network.host_of(request.host_url)
    # A browser that is set to hide where it comes from says "null", also on this computer.
    urls = [url for url in (request.origin, request.referrer) if url and url != "null"]
    senders = [network.host_of(url) for url in urls]
    return any(host != own_host and not network.is_loopback(host) for host in senders)


def warn_if_unannounced() -> None:
    """For a request that is turned away. The terminal is told once."""
    config = current_app.config
    if "PUBLIC_URL" in config or "WARNED_OF_PROXY" in config:
        return
    if network.is_loopback(request.remote_addr or "") and seems_proxied():
        config["WARNED_OF_PROXY"] = True
        current_app.logger.warning(_WARNING)
