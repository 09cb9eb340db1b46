"""Access control. A browser needs the key for every endpoint that is not in `OPEN`."""

import datetime
import hashlib
import hmac
from urllib.parse import urlencode

from flask import Flask, g, redirect, render_template, request, session
from flask.typing import ResponseReturnValue

from scorekeeper.store import keys
from scorekeeper.web.context import db
from scorekeeper.web.errors import error_page
from scorekeeper.web.forms.access import KeyForm
from scorekeeper.web.preferences import query_without
from scorekeeper.words import _

OPEN = {
    "static",
    "assets.static",
    "assets.styles",
    "assets.script",
    "assets.font_file",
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


def init_app(app: Flask) -> None:
    app.before_request(_require_key)


def key() -> str:
    return keys.entry_key(db().path.parent)


def prepare_next_key() -> str:
    """Put the next key in this device's cookie, and return the hash of the current key.

    The device has the next key before asking for the change, so a lost response cannot lock it out.
    """
    if session.get("next", key()) == key():
        session.update(entry=_hash(key()), next=keys.new_entry_key())
    return _hash(key())


def replace_key(old_hash: str | None) -> None:
    """Change the key, which locks out every other device.

    `old_hash` is from `prepare_next_key`. With it, a repeated request changes the key only once.
    """
    if not old_hash or old_hash == _hash(key()):
        prepare_next_key()
        keys.set_entry_key(db().path.parent, session["next"])


def _hash(key: str) -> str:
    """The key as cookies store it. Changing the hashed text would lock out every tablet."""
    return hashlib.sha256(f"('{key}',)".encode(errors="replace")).hexdigest()[:16]


def _require_key() -> ResponseReturnValue | None:
    if request.endpoint in OPEN:
        return None
    offered = request.args.get("key")
    if not _has_key(offered):
        if request.accept_mimetypes.best == "application/json":
            return error_page(_("This device is not let in."), 403)
        return render_template("locked.html", form=KeyForm({}), wrong_key=bool(offered)), 403
    g.let_in = True
    _renew_cookie_daily()
    if offered is not None:  # Redirect, to take the key out of the address bar.
        return redirect(_address_without_key() if request.endpoint else "/", 303)
    return None


def _address_without_key() -> str:
    path = request.script_root + request.path
    others = query_without("key")
    return f"{path}?{urlencode(others)}" if others else path


def _has_key(offered: str | None) -> bool:
    """Whether the key is in the cookie or in the URL. A valid key in the URL goes in the cookie."""
    right_key = key()
    right_hash = _hash(right_key)
    if offered and (
        hmac.compare_digest(_hash(offered.strip().lower()), right_hash)
        or keys.use_one_time_key(db().path.parent, offered)
    ):
        session["entry"] = right_hash
    return session.get("entry") == right_hash or session.get("next") == right_key


def _renew_cookie_daily() -> None:
    """Flask resends only a changed cookie. A daily change keeps one in use from expiring."""
    today = datetime.date.today().toordinal()
    if session.get("day") != today:
        session["day"] = today
