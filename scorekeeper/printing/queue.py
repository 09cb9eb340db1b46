"""PDFs for the server. A worker process makes them, so they hold up no save and keep no memory."""

import pickle
import sys
import threading
from concurrent.futures import Future
from pathlib import Path
from queue import Empty, SimpleQueue
from subprocess import PIPE, Popen

import scorekeeper
from scorekeeper import words
from scorekeeper.game import Game
from scorekeeper.refusal import Refusal
from scorekeeper.system.ids import digest

WAITERS = 24  # Requests at a time. The server has more threads than that.
PATIENCE = 20  # Seconds that a request waits.
HUNG_AFTER = 120
IDLE_AFTER = 30
_KEPT = 32

_Job = tuple[str, list[Game], str, bool]


class PdfQueue:
    def __init__(self) -> None:
        self._made: dict[str, Future[bytes]] = {}  # Or being made. The oldest comes first.
        self._jobs: SimpleQueue[tuple[_Job, Future[bytes]]] = SimpleQueue()
        self._lock = threading.Lock()
        self._waiters = threading.Semaphore(WAITERS)
        self._thread = threading.Thread(target=self._run, name="pdf-queue", daemon=True)

    def pdf(self, games: list[Game], paper: str, full_rules: bool = False) -> bytes:
        made = self._order((words.language.get(), games, paper, full_rules))
        waits = self._waiters.acquire(blocking=False)
        try:
            return made.result(PATIENCE if waits else 0)
        except TimeoutError:
            raise Refusal("pdf_busy") from None
        finally:
            if waits:
                self._waiters.release()

    def _order(self, job: _Job) -> Future[bytes]:
        """Equal jobs share one rendering. One that failed is tried anew."""
        key = digest(job)
        with self._lock:
            made = self._made.get(key)
            if not made or (made.done() and made.exception()):
                if self._jobs.qsize() >= WAITERS:
                    raise Refusal("pdf_busy")
                made = self._made[key] = Future()
                self._made = dict([*self._made.items()][-_KEPT:])
                self._jobs.put((job, made))
            if not self._thread.ident:
                self._thread.start()
        return made

    def _run(self) -> None:
        command = [sys.executable, "-m", "scorekeeper.printing.worker"]
        beside_us = Path(scorekeeper.__file__).parent.parent
        while True:
            job, made = self._jobs.get()
            try:
                with Popen(command, stdin=PIPE, stdout=PIPE, cwd=beside_us) as worker:
                    while True:
                        _hand_over(worker, job, made)
                        job, made = self._jobs.get(timeout=IDLE_AFTER)
            except Empty:
                pass  # The worker is let go, and its memory with it.
            except (OSError, EOFError, pickle.PickleError):
                made.set_exception(Refusal("pdf_failed"))


def _hand_over(worker: Popen[bytes], job: _Job, made: Future[bytes]) -> None:
    assert worker.stdin and worker.stdout
    watchdog = threading.Timer(HUNG_AFTER, worker.kill)
    watchdog.daemon = True
    watchdog.start()
    try:
        worker.stdin.write(pickle.dumps(job))
        worker.stdin.flush()
        answer = pickle.load(worker.stdout)
    finally:
        watchdog.cancel()
    if isinstance(answer, Refusal):
        made.set_exception(answer)
    else:
        made.set_result(answer)
