"""A download of the project, the window of a start file, and a stand-in for micromamba's site."""

import hashlib
import re
import shutil
import subprocess
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from types import SimpleNamespace

from tests.serving import ROOT, free_port
from tests.tablet import Tablet

AWKWARD_NAME = "Blåbær og fløte (1)"
WAITS_FOR_A_KEY = "Press "
NO_INTERNET = "The installation did not finish. Check that this computer is on the internet"
FAULTS = {
    "offline": NO_INTERNET,
    "not found": NO_INTERNET,
    "cut off": NO_INTERNET,
    "altered": "The download was damaged",
}


def pins():
    """The version of each library that the start files install, on any system."""
    return dict(re.findall(r"^(\S+)==(\S+)", (ROOT / "start/pins.txt").read_text(), re.MULTILINE))


def unpack(folder):
    """The parts of the zip that a start needs."""
    for name in ("scorekeeper", "static", "templates", "start"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, folder)
    return folder


class Window:
    """A running start file. Once it serves, it can stand for a `Server`."""

    def __init__(self, command, environment):
        self.process = subprocess.Popen(
            command,
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
        )
        self.text = ""
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def shows(self, words):
        deadline = time.monotonic() + 300
        while words not in self.text and self._has_more() and time.monotonic() < deadline:
            time.sleep(0.02)
        assert words in self.text, self.text
        return self

    def serves(self):
        self.shows("Ctrl+C stops.")
        port, self.key = re.search(r"127\.0\.0\.1:(\d+)/\?key=(\w+)", self.text).groups()
        self.port = int(port)
        return self

    def opened_browser(self):
        """One that has gone to the address that `BROWSER` was started with, and echoes."""
        self.shows("Opening http://localhost:")
        while not (opened := re.search(r"Opening http://localhost:(\d+)(\S+)\s", self.text)):
            assert self._has_more(), self.text
            time.sleep(0.02)
        browser = Tablet(SimpleNamespace(port=int(opened[1])))
        browser.get(opened[2])
        return browser

    def stays_open_with(self, sentence):
        self.shows(sentence).shows(WAITS_FOR_A_KEY)
        time.sleep(0.2)
        assert self.process.poll() is None
        self.press_enter()
        assert self.closes() == 1

    def press_enter(self):
        print(file=self.process.stdin, flush=True)

    def closes(self):
        return self.process.wait(60)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.terminate()
        self.closes()

    def _has_more(self):
        return self._reader.is_alive() and WAITS_FOR_A_KEY not in self.text

    def _read(self):
        while letter := self.process.stdout.read(1):  # A prompt need not end its line.
            self.text += letter


class Release(ThreadingHTTPServer):
    """It has one program under every name, and that program's checksum."""

    def __init__(self, program, fault=None):
        super().__init__(("127.0.0.1", 0), _ReleaseHandler)
        self.program, self.fault = program, fault
        self.asked_for = []

    @property
    def url(self):
        return f"http://127.0.0.1:{free_port() if self.fault == 'offline' else self.server_port}"

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=[0.02], daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class _ReleaseHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked_for.append(self.path)
        body, fault = self.server.program, self.server.fault
        if self.path.endswith(".sha256"):
            body = f"{hashlib.sha256(body).hexdigest()}\n".encode()
        elif fault == "altered":
            body += b"\n"
        self.send_response(404 if fault == "not found" else 200)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body[:20] if fault == "cut off" else body)
