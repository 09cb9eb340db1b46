"""A real `scorekeeper serve` process on loopback."""

import os
import signal
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import psutil

ROOT = Path(__file__).parent.parent
SERVE = [sys.executable, "-m", "scorekeeper", "serve", "--host", "127.0.0.1"]
ENVIRONMENT = os.environ | {
    "LC_ALL": "C.UTF-8",  # In English.
    "PYTHONUTF8": "1",
    "PYTHONDONTWRITEBYTECODE": "",  # Build machines set these two, and users do not.
    "PYTHONUNBUFFERED": "",
}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Server:
    def __init__(self, data_dir, *flags, command=SERVE):
        self.data_dir = data_dir and Path(data_dir)  # The demo has none.
        self.command = [*command, *(["--data-dir", str(data_dir)] if data_dir else []), *flags]
        self.folder = ROOT  # Whose code it runs.
        self.port = 0
        self.process = self.status = None
        self.output = ""  # All that it has printed, on either stream.

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def key(self):
        return (self.data_dir / "entry.key").read_text()

    def start(self):
        """On a free port the first time, and on the same one after. Returns when it listens."""
        self.process = self._started = psutil.Popen(
            [*self.command, "--port", str(self.port)],
            cwd=self.folder,
            env=ENVIRONMENT,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
        )
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()
        deadline = time.monotonic() + 60
        while self._started.poll() is None and time.monotonic() < deadline:
            if self._is_listening():
                return self
            time.sleep(0.01)
        self.kill()
        raise RuntimeError(f"The server did not start:\n{self.output}")

    def stop(self, how=signal.SIGTERM):
        """As Ctrl+C does."""
        if sys.platform == "win32":
            self._end(lambda: self._started.send_signal(signal.CTRL_BREAK_EVENT))
        else:
            self._end(lambda: self.process.send_signal(how))

    def kill(self):
        """As `kill -9` does."""
        self._end(self.process.kill)

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()

    def _is_listening(self):
        with suppress(psutil.NoSuchProcess):
            candidates = [self._started]
            if sys.platform == "win32":  # A venv's python.exe is a launcher for the real one.
                candidates += self._started.children()
            for process in candidates:
                for connection in process.net_connections("tcp"):
                    if connection.status == psutil.CONN_LISTEN:
                        self.process, self.port = process, connection.laddr.port
                        return True
        return False

    def _end(self, send_signal):
        if self._started.poll() is None:
            send_signal()
        self._reader.join(30)
        self.status = self._started.wait(5)

    def _read(self):
        with self.process.stdout as lines:
            for line in lines:
                self.output += line


def workers_of(process):
    """Its children that are alive, but for those that only clean up after the workers."""
    workers = []
    for child in process.children():
        with suppress(psutil.NoSuchProcess):
            command = " ".join(child.cmdline())
            if "loky" in command and "resource_tracker" not in command:
                workers.append(child)
    return workers
