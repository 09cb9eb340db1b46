"""A process for work that may crash, hang or hold on to memory, so that the server does not.

It is built on loky. The standard library's pools, and those on top of them, run the program's main
script again in each process. That would start a second server from a script that calls
`create_app` with no `if __name__ == "__main__"`.
"""

import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import BrokenExecutor, Future
from contextlib import contextmanager, suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection, wait
from pathlib import Path
from typing import TypeVar

from loky import ProcessPoolExecutor

HUNG_AFTER = 120  # Seconds on one job, after which the process is killed.
IDLE_AFTER = 30  # Seconds without a job, after which it ends.

Result = TypeVar("Result")

_environment_lock = threading.Lock()


class WorkerLost(Exception):
    """The process crashed, or hung and was killed. The next job gets a new one."""


class Worker:
    """Runs one job at a time, for one calling thread. The process starts at the first job.

    `prepare` is called in each new process, before any job.
    """

    def __init__(self, prepare: Callable[[], None]) -> None:
        self._prepare = prepare
        self._lifeline, self._parent_end = Pipe(duplex=False)  # See `_exit_with_parent`.
        self._executor: ProcessPoolExecutor | None = None

    def run(self, function: Callable[..., Result], *arguments: object) -> Result:
        """Call a module-level function in the process, and return or raise what it does."""
        _leave_deleted_folder()
        with suppress(WorkerLost):
            self._call(os.getpid)  # Replace a process that died while idle, before the real job.
        return self._call(function, *arguments)

    def close(self, kill: bool = False) -> None:
        if self._executor:
            self._executor.shutdown(kill_workers=kill)
            self._executor = None

    def _call(self, function: Callable[..., Result], *arguments: object) -> Result:
        try:
            with _safe_import_path():
                self._executor = self._executor or self._new_executor()
                future: Future[Result] = self._executor.submit(function, *arguments)
            return future.result(timeout=HUNG_AFTER)
        except (BrokenExecutor, TimeoutError):
            self.close(kill=True)
            raise WorkerLost from None

    def _new_executor(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(
            max_workers=1,
            timeout=IDLE_AFTER,
            initializer=_initialise,
            initargs=(self._lifeline, self._prepare),
        )


def _leave_deleted_folder() -> None:
    """loky cannot start a process if the current folder is gone, as a download may be."""
    try:
        Path.cwd()
    except FileNotFoundError:
        os.chdir(os.sep)


@contextmanager
def _safe_import_path() -> Iterator[None]:
    """A Python that starts meanwhile imports no `random.py`, say, from the current folder.

    loky's own `env` is not enough, since it does not reach the processes that clean up.
    """
    with _environment_lock:
        before = os.environ.get("PYTHONSAFEPATH", "")
        os.environ["PYTHONSAFEPATH"] = "1"
        try:
            yield
        finally:
            os.environ["PYTHONSAFEPATH"] = before


def _initialise(lifeline: Connection, prepare: Callable[[], None]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is meant for the parent.
    threading.Thread(target=_exit_with_parent, args=[lifeline], daemon=True).start()
    prepare()


def _exit_with_parent(lifeline: Connection) -> None:
    """Nothing is sent on this pipe. It closes when the parent ends, also if that is killed."""
    wait([lifeline])
    os._exit(0)
