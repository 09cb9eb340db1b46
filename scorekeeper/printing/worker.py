"""The process that makes PDFs for the server: a pickled job in, and the PDF or a refusal out."""

import contextlib
import os
import pickle
import signal
import sys

from scorekeeper import words
from scorekeeper.printing import pdf
from scorekeeper.refusal import Refusal


def work() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # It ends when the server closes its input.
    if hasattr(os, "nice"):
        os.nice(10)
    answers, sys.stdout = sys.stdout.buffer, sys.stderr
    with contextlib.suppress(EOFError, BrokenPipeError):
        while True:
            language, *job = pickle.load(sys.stdin.buffer)
            words.language.set(language)
            try:
                answers.write(pickle.dumps(pdf.render(*job).data))
            except Refusal as refusal:
                answers.write(pickle.dumps(refusal))
            answers.flush()


if __name__ == "__main__":
    work()
