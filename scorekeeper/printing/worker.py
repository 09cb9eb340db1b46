"""The process that makes PDFs for the server.

It reads pickled jobs from its input, and answers each with a pickled PDF or refusal.
"""

import contextlib
import os
import pickle
import signal
import sys

from scorekeeper import words
from scorekeeper.printing import pdf
from scorekeeper.printing.job import PdfJob
from scorekeeper.refusal import Refusal


def work() -> None:
    # Ctrl+C is meant for the server. The worker ends when the server closes its input.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):  # Windows lacks it.
        os.nice(10)  # A lower priority lets the server's saves go first.
    answers = sys.stdout.buffer
    sys.stdout = sys.stderr  # Anything that a library prints would corrupt the answers.
    with contextlib.suppress(EOFError, BrokenPipeError):
        while True:
            job = pickle.load(sys.stdin.buffer)
            answers.write(pickle.dumps(_answer(job)))
            answers.flush()


def _answer(job: PdfJob) -> bytes | Refusal:
    words.language.set(job.language)
    try:
        return pdf.render(job.games, job.paper, job.full_rules).data
    except Refusal as refusal:
        return refusal


if __name__ == "__main__":
    work()
