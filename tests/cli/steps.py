"""Laying out data for a real server, and looking at it afterwards."""

import subprocess
from contextlib import closing

from scorekeeper.store import revisions
from scorekeeper.store.database import Database
from tests.serving import ENVIRONMENT, ROOT, SERVE
from tests.store.steps import start


def with_games(folder, *ids):
    db = Database(folder)
    with db.transaction():
        games = [start(db, id) for id in ids]
    db.close()  # An open connection would spare the server its own recovery.
    return games


def written(folder, game="game"):
    """The ids of a game's writes, in order."""
    with closing(Database(folder)) as db:
        newest_first = [revision.id for revision, _ in revisions.log(db, game)]
    _start, *writes = reversed(newest_first)
    return writes


def refusal_to_serve(folder, port=0):
    """The one line that the command ends with."""
    command = [*SERVE, "--data-dir", folder, "--port", str(port)]
    ended = subprocess.run(
        command, cwd=ROOT, env=ENVIRONMENT, capture_output=True, encoding="utf-8", timeout=60
    )
    assert (ended.returncode, ended.stdout) == (1, "")
    [line] = ended.stderr.splitlines()
    return line
