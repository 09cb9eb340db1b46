"""The app on a loopback port, with games that a test can put in and look at directly."""

import logging
import socket
import threading
import time
from pathlib import Path

from waitress import wasyncore
from waitress.server import create_server

from scorekeeper import create_app
from scorekeeper.store import backups, revisions
from scorekeeper.store.database import Database
from tests.serving import Server
from tests.store.steps import wait_for_backups
from tests.stored import StoredGames, game_id

logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # As `scorekeeper serve` does.


class _LiveGames(StoredGames):
    """Stored games that devices are writing to."""

    def log(self, path):
        newest_first = revisions.log(self.db, game_id(path))
        return [revision.event.code for revision, _ in newest_first][::-1]

    def restore(self, choose=max):
        """Stop, go back to a backup, by default the latest, and start again."""
        self.stop()
        self.db.close()
        backups.restore(choose(backups.listed(self.db.backups)), self.db.path, self.db.backups)
        self.start()

    def comes_to(self, path, *log):
        """Wait until these actions, and no others, are stored."""
        self.comes_to_have(lambda: self.log(path)[1:], list(log))

    def comes_to_have(self, look, expected):
        deadline = time.monotonic() + 15
        while look() != expected and time.monotonic() < deadline:
            time.sleep(0.05)
        assert look() == expected


class Laptop(_LiveGames):
    """Waitress on a thread of the tests' own process, where the app is imported already."""

    def __init__(self, data_dir, public_url=None):
        self.data_dir = Path(data_dir)
        self.public_url = public_url
        self.port = 0
        self.db = None
        self._running = False

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def key(self):
        return (self.data_dir / "entry.key").read_text()

    def start(self):
        """A new app, on a free port the first time and on the same one after."""
        if self.db:
            self.db.close()
        app = create_app(self.data_dir, public_url=self.public_url)
        self.app = app
        app.config["LISTENING_ON"] = "127.0.0.1"
        self.db = app.extensions["database"]
        listener = socket.create_server(("127.0.0.1", self.port))
        self.port = listener.getsockname()[1]
        self._sockets = {}
        self._server = create_server(app, map=self._sockets, sockets=[listener])
        self._running = True
        self._thread = threading.Thread(target=self._serve, daemon=True)
        self._thread.start()
        return self

    def kill(self):
        """To a device this is a server that has died: connections drop, and the port refuses."""
        if not self._running:
            return
        self._running = False
        self._server.pull_trigger()  # Wakes the thread.
        self._thread.join()
        self._server.task_dispatcher.shutdown()
        wasyncore.close_all(self._sockets)
        wait_for_backups()

    stop = kill

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
        self.db.close()

    def _serve(self):
        while self._running:
            wasyncore.loop(timeout=1, map=self._sockets, count=1)


class LaptopProcess(Server, _LiveGames):
    """The real `scorekeeper serve`, for a test of the command, or of other code or data."""

    def start(self):
        super().start()
        self.db = Database(self.data_dir)
        return self

    def __exit__(self, *_):
        self.stop()
        self.db.close()
