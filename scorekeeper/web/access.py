"""Who is let in. Every route is closed unless `OPEN` names it."""

import hmac
from urllib.parse import urlsplit

from flask import Blueprint, current_app, g, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from scorekeeper import network
from scorekeeper.history.summary import digest
from scorekeeper.store import keys
from scorekeeper.web.context import db, go_to
from scorekeeper.web.errors import error_page
from scorekeeper.words import _

blueprint = Blueprint("access", __name__)

OPEN = {
    "static",
    "assets.static",
    "assets.styles",
    "tablet.loader",
    "tablet.loader_script",
    "tablet.worker",
    "tablet.copy",
    "watch.page",
    "watch.board",
    "watch.sheet",
    "watch.pdf",
}
_PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP")


@blueprint.before_app_request
def gate() -> ResponseReturnValue | None:
    if request.endpoint in OPEN:
        return None
    key = keys.entry_key(db().path.parent)
    offered = request.args.get("key")
    if offered and hmac.compare_digest(digest(offered.strip().lower()), digest(key)):
        session["entry"] = digest(key)  # A new key shuts out those who had the old one.
    if session.get("entry") != digest(key) and not is_local():
        if request.accept_mimetypes.best == "application/json":
            return error_page(_("This device is not let in. Scan the QR code again."), 403)
        return render_template("locked.html", wrong_key=bool(offered)), 403
    g.let_in = True
    if not session.permanent or request.endpoint in ("home.page", "home.resume", "tablet.greeting"):
        session.permanent = True  # Setting it sends the cookie anew, so it lasts while in use.
    if offered is not None:
        return redirect(request.script_root + request.path if request.endpoint else "/", 303)
    return None


@blueprint.app_template_global()
def is_local() -> bool:
    """A browser on this very computer. The Host must say so too, or any site could pose as it."""
    if "PUBLIC_URL" in current_app.config or _came_through_a_proxy():
        return False
    host = urlsplit(f"//{request.host}").hostname or ""
    return network.is_loopback(request.remote_addr or "") and network.is_loopback(host)


def _came_through_a_proxy() -> bool:
    """Left to its defaults, nginx adds no header, but it speaks HTTP/1.0, which no browser does."""
    old_protocol = request.environ.get("SERVER_PROTOCOL") == "HTTP/1.0"
    return old_protocol or any(header in request.headers for header in _PROXY_HEADERS)


def shared_origin() -> str | None:
    """Where other devices find us, if they can."""
    if not is_local():
        return request.host_url.rstrip("/")
    listening = current_app.config.get("LISTENING_ON", "0.0.0.0")
    return next(iter(network.origins(listening, int(request.environ["SERVER_PORT"]))), None)


@blueprint.app_template_global()
def entry_url() -> str | None:
    origin = shared_origin()
    return origin and origin + url_for("home.page", key=keys.entry_key(db().path.parent))


@blueprint.app_template_global()
def lasting_entry_url() -> str | None:
    """By the computer's name. A tablet keeps its games by address, and a number can change."""
    if "PUBLIC_URL" in current_app.config or not shared_origin():
        return None
    origin = network.origin(network.local_name(), int(request.environ["SERVER_PORT"]))
    return origin + url_for("home.page", key=keys.entry_key(db().path.parent))


@blueprint.app_template_global()
def qr_code(url: str, title: str) -> Markup:
    import segno  # Here, since most starts never draw one on a page.

    code = segno.make_qr(url, error="m")
    svg = code.svg_inline(omitsize=True, light="#fff", svgclass="qr", title=title)
    return Markup(svg.replace("<svg ", '<svg role="img" ', 1))


@blueprint.get("/connect")
def connect() -> str:
    return render_template("connect.html")


@blueprint.post("/connect")
def replace_key() -> ResponseReturnValue:
    session["entry"] = digest(keys.replace_entry_key(db().path.parent))
    return go_to("access.connect")


@blueprint.get("/manifest.webmanifest")
def manifest() -> ResponseReturnValue:
    """Behind the gate, since it holds the key: a home-screen app may start with no cookies."""
    icon = {"src": url_for("static", filename="icon.png"), "sizes": "512x512", "type": "image/png"}
    return {
        "id": "/",
        "name": "Opp og Ned Elva",
        "short_name": "Elva",
        "start_url": url_for("tablet.loader", key=keys.entry_key(db().path.parent)),
        "scope": url_for("home.page"),
        "display": "standalone",
        "background_color": "#123c31",
        "theme_color": "#123c31",
        "icons": [icon],
    }, {"Content-Type": "application/manifest+json"}
