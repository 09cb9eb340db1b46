"""The server's queue of PDFs to make.

A worker process makes them, so that they delay no save and their memory is freed afterwards.
"""

import os
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

from scorekeeper import words
from scorekeeper.game.model import Game
from scorekeeper.game.refusal import Refusal
from scorekeeper.system.ids import digest
from scorekeeper.system.worker import Worker, WorkerLost

MOST_WAITING = 24  # How many requests may wait at a time. The server has more threads than that.
WAIT_SECONDS = 20  # Seconds that a request waits for its PDF.
_CACHED_PDFS = 32


@dataclass(frozen=True, kw_only=True)
class _Job:
    """Everything that a PDF depends on, so that equal jobs can share one."""

    language: str
    games: list[Game]
    paper: str
    full_rules: bool


class PdfQueue:
    def __init__(self) -> None:
        # The PDFs that are made or being made, by the digest of their job. The oldest is first.
        self._cache: dict[str, Future[bytes]] = {}
        self._lock = threading.Lock()
        self._waiters = threading.Semaphore(MOST_WAITING)
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="pdf-queue")
        self._worker = Worker(prepare=_lower_priority)

    def pdf(self, games: list[Game], paper: str, full_rules: bool = False) -> bytes:
        """Wait for the PDF. After a timeout the job goes on, so a later request finds it cached."""
        job = _Job(language=words.language.get(), games=games, paper=paper, full_rules=full_rules)
        future = self._submit(job)
        may_wait = self._waiters.acquire(blocking=False)
        try:
            return future.result(timeout=WAIT_SECONDS if may_wait else 0)
        except TimeoutError:
            raise Refusal("pdf_busy") from None
        except WorkerLost:
            raise Refusal("pdf_failed") from None
        finally:
            if may_wait:
                self._waiters.release()

    def _submit(self, job: _Job) -> Future[bytes]:
        """Equal jobs share one rendering. A job that failed is tried again."""
        key = digest(job)
        with self._lock:
            future = self._cache.get(key)
            if future is None or _has_failed(future):
                if sum(not other.done() for other in self._cache.values()) > MOST_WAITING:
                    raise Refusal("pdf_busy")
                future = self._thread.submit(self._worker.run, _render, job)
                self._add_to_cache(key, future)
        return future

    def _add_to_cache(self, key: str, future: Future[bytes]) -> None:
        self._cache[key] = future
        if len(self._cache) > _CACHED_PDFS:
            oldest_key = next(iter(self._cache))
            del self._cache[oldest_key]


def _has_failed(future: Future[bytes]) -> bool:
    return future.done() and future.exception() is not None


def _lower_priority() -> None:
    if hasattr(os, "nice"):  # Windows lacks it.
        os.nice(10)


def _render(job: _Job) -> bytes:
    """This runs in the worker."""
    from scorekeeper.sheet import pdf  # Imported late, to keep it out of the server's memory.

    words.language.set(job.language)
    return pdf.render(job.games, job.paper, job.full_rules).data
