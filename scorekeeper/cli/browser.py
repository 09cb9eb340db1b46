"""Opening this computer's browser at the app, for `serve --open`."""

import threading
import webbrowser
from pathlib import Path

from scorekeeper.cli.greeting import entry_link
from scorekeeper.cli.reading import opening
from scorekeeper.store import keys
from scorekeeper.words import _


def open_soon(folder: Path, origin: str) -> None:
    """Open the browser on a thread, since `webbrowser` blocks until some browsers are closed."""
    url = _one_time_link(folder, origin)
    print("\n" + _("Ready. Leave this window open while you play. Close it to stop."), flush=True)
    threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def open_running(folder: Path, origin: str) -> None:
    url = entry_link(origin, keys.entry_key(folder))
    print(_("The score keeper is running already, at %(url)s", url=url), flush=True)
    webbrowser.open(_one_time_link(folder, origin))


def _one_time_link(folder: Path, origin: str) -> str:
    with opening(folder):
        return entry_link(origin, keys.one_time_key(folder))
