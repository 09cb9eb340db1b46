"""Serving the app on waitress."""

import contextlib
import logging
import socket
import threading
from pathlib import Path

from filelock import FileLock, Timeout
from flask import Flask
from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from scorekeeper.cli import browser, stopping
from scorekeeper.cli.awake import stay_awake
from scorekeeper.cli.greeting import announce
from scorekeeper.game.refusal import Refusal
from scorekeeper.sheet import pdf_queue
from scorekeeper.store import upkeep
from scorekeeper.store.database import Database
from scorekeeper.system import network
from scorekeeper.web.views.loading import LARGEST_UPLOAD

_SPARE_THREADS = 6  # Threads left free for saves, however many requests wait for a PDF.


def serve(app: Flask, host: str, port: int, open_browser: bool = False) -> None:
    """Run until Ctrl+C or a signal to stop."""
    db: Database = app.extensions["database"]
    db.check_writable()
    folder, public_url = db.path.parent, app.config.get("PUBLIC_URL")
    alarms = upkeep.alarms(db)
    try:
        listener = _listen(host, port)
    except Refusal:
        if not (open_browser and _is_serving(folder, port)):
            raise
        browser.open_running(folder, public_url or network.own_origin(host, port))
        return
    _, port, *_ = listener.getsockname()  # With port 0 the system picks one.
    with _port_lock(folder, port), contextlib.suppress(KeyboardInterrupt):
        app.config["LISTENING_ON"] = host
        server = _waitress_server(app, listener)
        stopping.treat_all_as_ctrl_c()
        threading.Thread(target=stay_awake, args=[db], daemon=True).start()
        announce(db, public_url, host, port, *alarms)
        if open_browser:
            browser.open_soon(folder, public_url or network.own_origin(host, port))
        server.run()
    db.settle()


def _port_lock(folder: Path, port: int) -> FileLock:
    """The lock that this data folder's server holds while it listens on the port."""
    return FileLock(folder / f"port-{port}.lock")


def _is_serving(folder: Path, port: int) -> bool:
    """Whether this folder's server has the port, judged by its lock.

    The port is not queried: another program may have it, and could answer anything.
    """
    try:
        with _port_lock(folder, port).acquire(blocking=False):
            return False
    except Timeout:
        return True


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, TypeError, ValueError) as error:
        message = str(getattr(error, "strerror", error))
        reason, _, _ = message.partition(" (")  # Python repeats the address in brackets.
        raise Refusal("cannot_listen", host=host, port=port, reason=reason) from error


def _waitress_server(app: Flask, listener: socket.socket) -> BaseWSGIServer | MultiSocketServer:
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    return create_server(
        app,
        sockets=[listener],
        threads=pdf_queue.MOST_WAITING + _SPARE_THREADS,
        # Every watcher keeps one or two connections open.
        connection_limit=500,
        # Up to this size, a request that is too large gets the app's own refusal.
        max_request_body_size=2 * LARGEST_UPLOAD,
        # Responses are buffered in memory, since the disk may be full.
        outbuf_overflow=LARGEST_UPLOAD,
        ident="",
    )
