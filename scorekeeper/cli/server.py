"""Serving the app on waitress, telling people where, and keeping the computer awake."""

import contextlib
import io
import logging
import signal
import socket
import sqlite3
import sys
import threading
import time

from flask import Flask
from waitress.server import create_server

from scorekeeper.printing import queue as pdf_queue
from scorekeeper.refusal import Refusal, Remark
from scorekeeper.store import catalogue, keys, upkeep
from scorekeeper.store.database import Database
from scorekeeper.system import network
from scorekeeper.web.views.transfer import LARGEST_REQUEST
from scorekeeper.words import _
from scorekeeper.words.remarks import say

ABANDONED_AFTER = 2 * 3600  # Seconds without an entry, after which the computer may sleep.


def serve(app: Flask, host: str, port: int) -> None:
    db: Database = app.extensions["database"]
    db.insist_on_writing()
    alarms, listener = upkeep.alarms(db), _listen(host, port)
    app.config["LISTENING_ON"] = host
    server = create_server(
        app,
        sockets=[listener],
        threads=pdf_queue.WAITERS + 6,
        connection_limit=500,  # Every watcher holds one or two open.
        max_request_body_size=2 * LARGEST_REQUEST,  # Up to here, the app's own refusal is shown.
        outbuf_overflow=LARGEST_REQUEST,  # Not by way of the disk, which may be full.
        clear_untrusted_proxy_headers=False,  # The gate distrusts a request that has them.
        ident="",
    )
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)
    for name in ("SIGTERM", "SIGHUP", "SIGBREAK"):  # The last two are a terminal that is closed.
        if (stop := getattr(signal, name, None)) and signal.getsignal(stop) != signal.SIG_IGN:
            signal.signal(stop, signal.default_int_handler)
    threading.Thread(target=stay_awake, args=[db], daemon=True).start()
    with contextlib.suppress(KeyboardInterrupt):
        announce(db, app.config.get("PUBLIC_URL"), host, listener.getsockname()[1], *alarms)
        server.run()
    db.settle()


def stay_awake(db: Database, pause: float = 3) -> None:
    """Hold the computer awake while a game is on. wakepy must start and stop on one thread."""

    def game_is_on() -> bool:
        time.sleep(pause)
        try:
            return catalogue.is_being_played(db, within=ABANDONED_AFTER)
        except sqlite3.Error:
            return False

    while True:
        if game_is_on():
            import wakepy

            # On battery, Windows sleeps once its screen is off, whatever is running.
            keep = wakepy.keep.presenting if sys.platform == "win32" else wakepy.keep.running
            with keep(on_fail="pass"):
                while game_is_on():
                    pass


def announce(db: Database, public_url: str | None, host: str, port: int, *alarms: Remark) -> None:
    key = keys.entry_key(db.path.parent)
    origins = [public_url] if public_url else network.origins(host, port)
    print("Opp og Ned Elva\n")
    if origins:
        print(_("Scan this with the tablet, on the same Wi-Fi:"), end="\n\n")
        print(*_qr_lines(f"{origins[0]}/?key={key}"), sep="\n")
        print(*(f"  {origin}/?key={key}" for origin in origins), sep="\n", end="\n\n")
        if not public_url:
            lasting = network.origin(network.local_name(), port)
            print(_("This address stays the same from night to night, if the network allows it:"))
            print(f"  {lasting}/?key={key}\n")
    elif network.is_loopback(host):
        print(_("Only this computer can reach this address:"))
        print(f"  {network.origin(host, port)}/?key={key}\n")
    else:
        print(_("This computer is on no network, so a tablet cannot reach it."))
        print(_("Join both to a phone’s hotspot, or play right here."), end="\n\n")
    if not public_url and host in ("0.0.0.0", "::"):
        print(_("On this computer: %(url)s", url=f"http://localhost:{port}/"))
    for alarm in alarms:
        print(f"\n{say(alarm)}\n")
    print(_("Games are kept in %(folder)s. Ctrl+C stops.", folder=db.path.parent), flush=True)


def _qr_lines(url: str) -> list[str]:
    """Black on white, whatever the terminal's own colours. Without block letters it is larger."""
    import segno

    if sys.platform == "win32":
        import colorama

        colorama.just_fix_windows_console()
    code = segno.make_qr(url)
    if "█▀▄".encode(sys.stdout.encoding, "ignore").decode(sys.stdout.encoding) == "█▀▄":
        code.terminal(drawn := io.StringIO(), compact=True, border=2)
        lines = [f"\x1b[97;40m{line}" for line in drawn.getvalue().splitlines()]
    else:
        rows = code.matrix_iter(border=2)
        lines = ["".join("\x1b[40m  " if dark else "\x1b[107m  " for dark in row) for row in rows]
    return [f"{line}\x1b[0m" for line in lines]


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, dualstack_ipv6=host == "::")
    except (OSError, TypeError, ValueError) as error:
        reason = str(getattr(error, "strerror", error)).split(" (")[0]
        raise Refusal("cannot_listen", host=host, port=port, reason=reason) from error
