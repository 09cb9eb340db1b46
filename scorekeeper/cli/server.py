"""Serving the app on waitress."""

import contextlib
import logging
import signal
import socket
import threading

from flask import Flask
from waitress.server import BaseWSGIServer, MultiSocketServer, create_server

from scorekeeper.cli.awake import stay_awake
from scorekeeper.cli.greeting import announce
from scorekeeper.printing import queue as pdf_queue
from scorekeeper.refusal import Refusal
from scorekeeper.store import upkeep
from scorekeeper.store.database import Database
from scorekeeper.web.views.loading import LARGEST_UPLOAD

_SPARE_THREADS = 6  # They are free for saves, however many requests wait for a PDF.


def serve(app: Flask, host: str, port: int) -> None:
    """Run until Ctrl+C or a signal to stop."""
    db: Database = app.extensions["database"]
    db.insist_on_writing()
    alarms = upkeep.alarms(db)
    listener = _listen(host, port)
    _, actual_port, *_ = listener.getsockname()  # With port 0 the system picks one.
    app.config["LISTENING_ON"] = host
    server = _waitress_server(app, listener)

    _treat_stop_signals_as_ctrl_c()
    threading.Thread(target=stay_awake, args=[db], daemon=True).start()
    with contextlib.suppress(KeyboardInterrupt):
        announce(db, app.config.get("PUBLIC_URL"), host, actual_port, *alarms)
        server.run()
    db.settle()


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
        threads=pdf_queue.WAITERS + _SPARE_THREADS,
        # Every watcher keeps one or two connections open.
        connection_limit=500,
        # Up to this size, a request that is too large gets the app's own refusal.
        max_request_body_size=2 * LARGEST_UPLOAD,
        # Responses are buffered in memory, since the disk may be full.
        outbuf_overflow=LARGEST_UPLOAD,
        # The access check must see a proxy's headers, since it distrusts a request that has them.
        clear_untrusted_proxy_headers=False,
        ident="",
    )


def _treat_stop_signals_as_ctrl_c() -> None:
    """SIGHUP and SIGBREAK mean that the terminal was closed. No system has both."""
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):
        stop_signal = getattr(signal, name, None)
        # A signal that is ignored, as under nohup, stays ignored.
        if stop_signal and signal.getsignal(stop_signal) != signal.SIG_IGN:
            signal.signal(stop_signal, signal.default_int_handler)
