"""The server's queue of PDFs to make.

A worker process makes them, so that they delay no save and their memory is freed afterwards.
"""

import pickle
import sys
import threading
from concurrent.futures import Future
from queue import Empty, SimpleQueue
from subprocess import PIPE, Popen

from scorekeeper import words
from scorekeeper.game import Game
from scorekeeper.printing.job import PdfJob
from scorekeeper.refusal import Refusal
from scorekeeper.system import folders
from scorekeeper.system.ids import digest

WAITERS = 24  # How many requests may wait at a time. The server has more threads than that.
WAIT_SECONDS = 20  # Seconds that a request waits for its PDF.
HUNG_AFTER = 120  # Seconds on one job, after which the worker is killed.
IDLE_AFTER = 30  # Seconds without a job, after which the worker is stopped.
_CACHED_PDFS = 32

_Order = tuple[PdfJob, Future[bytes]]  # A job, and where its result goes.


class PdfQueue:
    def __init__(self) -> None:
        # The PDFs that are made or being made, by the digest of their job. The oldest is first.
        self._cache: dict[str, Future[bytes]] = {}
        self._jobs: SimpleQueue[_Order] = SimpleQueue()
        self._lock = threading.Lock()
        self._waiters = threading.Semaphore(WAITERS)
        self._thread = threading.Thread(target=self._run, name="pdf-queue", daemon=True)

    def pdf(self, games: list[Game], paper: str, full_rules: bool = False) -> bytes:
        """If this takes too long it is refused, but the job goes on for a later request to find."""
        job = PdfJob(language=words.language.get(), games=games, paper=paper, full_rules=full_rules)
        future = self._submit(job)
        may_wait = self._waiters.acquire(blocking=False)
        try:
            return future.result(timeout=WAIT_SECONDS if may_wait else 0)
        except TimeoutError:
            raise Refusal("pdf_busy") from None
        finally:
            if may_wait:
                self._waiters.release()

    def _submit(self, job: PdfJob) -> Future[bytes]:
        """Equal jobs share one rendering. A job that failed is tried again."""
        key = digest(job)
        with self._lock:
            future = self._cache.get(key)
            if future is None or _has_failed(future):
                if self._jobs.qsize() >= WAITERS:
                    raise Refusal("pdf_busy")
                future = Future()
                self._add_to_cache(key, future)
                self._jobs.put((job, future))
            if self._thread.ident is None:
                self._thread.start()
        return future

    def _add_to_cache(self, key: str, future: Future[bytes]) -> None:
        self._cache[key] = future
        if len(self._cache) > _CACHED_PDFS:
            oldest_key = next(iter(self._cache))
            del self._cache[oldest_key]

    def _run(self) -> None:
        order = None
        while True:
            order = self._run_worker(*(order or self._jobs.get()))

    def _run_worker(self, job: PdfJob, future: Future[bytes]) -> _Order | None:
        """Start a worker for this job, and give it the later ones until it is idle or dies.

        If it has died between two jobs, the second is returned, for a new worker to do.
        """
        command = [sys.executable, "-m", "scorekeeper.printing.worker"]
        try:
            # In this folder it finds the same `scorekeeper` package as the server runs.
            with Popen(command, stdin=PIPE, stdout=PIPE, cwd=folders.PACKAGE.parent) as worker:
                while True:
                    _hand_over(worker, job, future)
                    job, future = self._jobs.get(timeout=IDLE_AFTER)
                    if worker.poll() is not None:
                        return job, future
        except Empty:
            pass  # Leaving the `with` has ended the idle worker, and freed its memory.
        except (OSError, EOFError, pickle.PickleError):
            future.set_exception(Refusal("pdf_failed"))
        return None


def _has_failed(future: Future[bytes]) -> bool:
    return future.done() and future.exception() is not None


def _hand_over(worker: Popen[bytes], job: PdfJob, future: Future[bytes]) -> None:
    """Send the worker a job, wait for its answer, and put that in the future."""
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
        future.set_exception(answer)
    else:
        future.set_result(answer)
