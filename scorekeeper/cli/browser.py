"""Opening this computer's browser at the app, for `serve --open`."""

import json
import threading
import webbrowser
from http.client import HTTPException
from urllib.request import ProxyHandler, build_opener

from flask import Flask

from scorekeeper.store import keys
from scorekeeper.system import network
from scorekeeper.words import _

_SECONDS_FOR_AN_ANSWER = 10


def open_soon(app: Flask, host: str, port: int) -> None:
    """On a thread, since `webbrowser` waits for some browsers to be closed."""
    print("\n" + _("Ready. Leave this window open while you play. Close it to stop."), flush=True)
    threading.Thread(target=webbrowser.open, args=[_home_url(app, host, port)], daemon=True).start()


def open_running(app: Flask, host: str, port: int) -> None:
    url = _home_url(app, host, port)
    print(_("The score keeper is running already, at %(url)s", url=url), flush=True)
    webbrowser.open(url)


def is_running(app: Flask, port: int) -> bool:
    """Whether this app answers on the port, with the same games."""
    without_proxies = build_opener(ProxyHandler({}))
    url = f"http://127.0.0.1:{port}/tablet"
    try:
        with without_proxies.open(url, timeout=_SECONDS_FOR_AN_ANSWER) as answer:
            greeting = json.load(answer)
    except (OSError, HTTPException, ValueError):
        return False
    return isinstance(greeting, dict) and greeting.get("folder") == app.config["FOLDER_ID"]


def _home_url(app: Flask, host: str, port: int) -> str:
    """At localhost it needs no key, and the home page shows the QR code."""
    public_url = app.config.get("PUBLIC_URL")
    if not public_url and host in (*network.EVERY_NETWORK, "127.0.0.1", "::1", "localhost"):
        return f"http://localhost:{port}/"
    key = keys.entry_key(app.extensions["database"].path.parent)
    return f"{public_url or network.origin(host, port)}/?key={key}"
