"""Going back to a backup, with the real commands."""

import subprocess
import sys
from contextlib import closing

import pytest

from scorekeeper.store import backups, revisions
from scorekeeper.store.database import Database
from scorekeeper.store.revisions import Write
from tests.cli.steps import with_games, written
from tests.serving import ENVIRONMENT, ROOT, Server
from tests.store.steps import bid
from tests.tablet import Tablet

pytestmark = pytest.mark.slow


def restore(folder, *arguments):
    command = [sys.executable, "-m", "scorekeeper", "restore", "--data-dir", folder, *arguments]
    ran = subprocess.run(command, cwd=ROOT, env=ENVIRONMENT, capture_output=True, encoding="utf-8")
    return ran.stdout + ran.stderr


@pytest.fixture
def server(tmp_path):
    """It is not started. The one backup lacks the last entry."""
    with_games(tmp_path, "game", "other")
    with closing(Database(tmp_path)) as db:
        db.back_up()
        revisions.write(db, "game", Write(id="a", after="game", event=bid(2, 1)))
    return Server(tmp_path)


def test_it_lists_the_backups_puts_one_back_and_keeps_what_it_replaces(server, tmp_path):
    assert restore(tmp_path).splitlines()[0].split()[::3] == ["1", "2"]
    kept = restore(tmp_path, "1").split("path: ")[1].strip()
    with server:
        tablet = Tablet(server).enter()
        assert tablet.get(f"/games/game/board?folder={tablet.folder}&has=a").status == 412
    assert "with 2 games" in restore(tmp_path, kept)
    assert written(tmp_path) == ["a"]


def test_the_command_that_it_suggests_works_as_typed_with_nothing_on_the_path(server, tmp_path):
    suggested = restore(tmp_path).split("the most games: ")[1].strip()
    said = subprocess.check_output(suggested, shell=True, env=ENVIRONMENT | {"PATH": ""}, text=True)
    assert "with 2 games" in said


def test_it_does_not_pull_the_database_from_under_a_running_app(server, tmp_path):
    with server:
        Tablet(server).enter()
        assert "Stop the app first." in restore(tmp_path, "1")
    assert written(tmp_path) == ["a"]


def test_a_missing_database_is_reported_until_it_is_restored_and_its_backup_is_kept(
    server, tmp_path
):
    (good,) = backups.listed(tmp_path / "backups")
    for part in tmp_path.glob("games.sqlite*"):
        part.unlink()
    for _ in range(2):
        server.output = ""
        with server:
            assert b"The database was missing" in Tablet(server).enter().get("/").body
        assert "The database was missing" in server.output
    assert backups.listed(tmp_path / "backups") == [good]
    restore(tmp_path, "1")
    with server:
        assert b"missing" not in Tablet(server).enter().get("/").body
