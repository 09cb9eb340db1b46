"""Who is let in. Every route is closed unless `OPEN` names it."""

import datetime
import hashlib
import hmac
from urllib.parse import urlsplit

from flask import Flask, current_app, g, redirect, render_template, request, session
from flask.typing import ResponseReturnValue

from scorekeeper.store import keys
from scorekeeper.system import network
from scorekeeper.web.context import db
from scorekeeper.web.errors import error_page
from scorekeeper.web.forms.access import KeyForm
from scorekeeper.words import _

OPEN = {
    "static",
    "assets.static",
    "assets.styles",
    "tablet.loader",
    "tablet.loader_script",
    "tablet.worker",
    "tablet.offline_page",
    "watch.page",
    "watch.board",
    "watch.sheet",
    "watch.pdf",
    "watch.picture",
}
_PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP")


def init_app(app: Flask) -> None:
    app.before_request(_gate)
    app.add_template_global(is_local)


def key() -> str:
    return keys.entry_key(db().path.parent)


def prepare_next_key() -> str:
    """The device holds the next key before it asks for it, so a lost answer cannot shut it out."""
    if session.get("next", key()) == key():
        session.update(entry=_mark(key()), next=keys.new_entry_key())
    return _mark(key())


def replace_key(old: str | None) -> None:
    """Shut out every other device. `old` is what `prepare_next_key` gave, so it happens once."""
    if not old or old == _mark(key()):
        prepare_next_key()
        keys.set_entry_key(db().path.parent, session["next"])


def _mark(key: str) -> str:
    """What a cookie holds of the key. Tablets have these, so it stays as it is."""
    return hashlib.sha256(f"('{key}',)".encode(errors="replace")).hexdigest()[:16]


def _gate() -> ResponseReturnValue | None:
    if request.endpoint in OPEN:
        return None
    offered, mark = request.args.get("key"), _mark(right := key())
    if offered and hmac.compare_digest(_mark(offered.strip().lower()), mark):
        session["entry"] = mark
    if session.get("entry") != mark and session.get("next") != right and not is_local():
        if request.accept_mimetypes.best == "application/json":
            return error_page(_("This device is not let in. Scan the QR code again."), 403)
        return render_template("locked.html", form=KeyForm({}), wrong_key=bool(offered)), 403
    g.let_in = True
    if session.get("day") != (today := datetime.date.today().toordinal()):
        session["day"] = today  # Sent anew, it lasts while it is in use.
    if offered is not None:
        return redirect(request.script_root + request.path if request.endpoint else "/", 303)
    return None


def is_local() -> bool:
    """A browser on this very computer. The Host must say so too, or any site could pose as it.

    A proxy that adds no header cannot be told from one, which is what `--public-url` is for.
    """
    if "PUBLIC_URL" in current_app.config or any(
        name in request.headers for name in _PROXY_HEADERS
    ):
        return False
    host = urlsplit(f"//{request.host}").hostname or ""
    return network.is_loopback(request.remote_addr or "") and network.is_loopback(host)
