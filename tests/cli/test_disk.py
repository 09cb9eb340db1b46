"""A disk that is full, read-only or damaged."""

import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

import psutil
import pytest

from scorekeeper import cli
from scorekeeper.store import backups
from tests.cli.steps import refusal_to_serve, with_games, written
from tests.serving import Server
from tests.store.steps import bid
from tests.tablet import Tablet

pytestmark = pytest.mark.slow
only_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs prlimit or chattr")


@contextmanager
def full(server):
    """There is room for a part of one more entry."""
    before = server.process.rlimit(psutil.RLIMIT_FSIZE)
    room = (server.data_dir / "games.sqlite-wal").stat().st_size + 5000
    server.process.rlimit(psutil.RLIMIT_FSIZE, (room, before[1]))
    yield
    server.process.rlimit(psutil.RLIMIT_FSIZE, before)


@contextmanager
def immutable(*paths):
    """Unlike a file's mode, this holds for root, and for files that are already open."""
    if not shutil.which("chattr") or subprocess.run(["chattr", "+i", *paths]).returncode:
        pytest.skip("needs root, and a file system with chattr +i")
    try:
        yield
    finally:
        subprocess.run(["chattr", "-i", *paths], check=True)


def read_only(server):
    return immutable(server.data_dir / "games.sqlite", server.data_dir / "games.sqlite-wal")


@only_linux
@pytest.mark.parametrize("fault", [full, read_only])
def test_a_disk_that_takes_nothing_gives_a_clear_message_and_recovers(tmp_path, fault):
    with_games(tmp_path, "game")
    with Server(tmp_path) as server:
        tablet = Tablet(server).enter()
        assert tablet.write("game", "a", "game", bid(2, 1)).status == 204
        with fault(server):
            for _ in range(10):  # More than there are threads.
                answer = tablet.write("game", "b", "a", bid(3, 2))
                assert answer.status == 503
                assert "Is the disk full or read-only?" in answer.message
            assert tablet.get("/games/game/board").headers["ETag"] == '"a"'
            assert tablet.get("/backup.json").status == 200
        assert tablet.write("game", "b", "a", bid(3, 2)).status == 204
        server.kill()
    assert written(tmp_path) == ["a", "b"]
    assert "Traceback" not in server.output


@only_linux
def test_read_only_data_is_refused_at_start(tmp_path):
    with_games(tmp_path, "game")
    with immutable(tmp_path / "games.sqlite"):
        assert "Is the disk full or read-only?" in refusal_to_serve(tmp_path)


def test_a_damaged_database_is_left_alone_and_its_message_leads_to_recovery(tmp_path):
    with_games(tmp_path, "game")
    with Server(tmp_path) as server:
        Tablet(server).enter().write("game", "a", "game", bid(2, 1))
    with server:
        Tablet(server).enter()
    file, latest = tmp_path / "games.sqlite", backups.listed(tmp_path / "backups")[-1]
    damaged = file.read_bytes()[:10_000]
    file.write_bytes(damaged)

    assert refusal_to_serve(tmp_path).endswith(backups.restore_command(tmp_path))
    assert file.read_bytes() == damaged

    assert cli.main(["restore", str(latest), "--data-dir", str(tmp_path)]) == 0
    with server:
        assert Tablet(server).enter().write("game", "b", "a", bid(3, 2)).status == 204


def test_damage_while_serving_stops_all_writing(tmp_path):
    with_games(tmp_path, "game")
    file = tmp_path / "games.sqlite"
    with Server(tmp_path) as server:
        tablet = Tablet(server).enter()
    with server:
        damaged = file.read_bytes()[:8192].ljust(file.stat().st_size, b"x")
        file.write_bytes(damaged)
        answer = tablet.write("game", "a", "game", bid(2, 1))
        assert (answer.status, "put a backup back" in answer.message) == (503, True)
    assert file.read_bytes() == damaged


@pytest.mark.skipif(sys.platform == "win32", reason="needs signals")
@pytest.mark.parametrize("how", ["SIGTERM", "SIGHUP"])
def test_after_a_stop_the_database_file_alone_has_everything(tmp_path, how):
    if signal.getsignal(getattr(signal, how)) == signal.SIG_IGN:
        pytest.skip("the server would inherit that the signal is ignored, as under nohup")
    with_games(tmp_path / "data", "game")
    with Server(tmp_path / "data") as server:
        Tablet(server).enter().write("game", "a", "game", bid(2, 1))
        server.stop(getattr(signal, how))
    shutil.copy(tmp_path / "data" / "games.sqlite", tmp_path)
    assert written(tmp_path) == ["a"]


@only_linux
def test_an_export_on_a_full_disk_leaves_the_earlier_one_whole(tmp_path):
    with_games(tmp_path, "game")
    out = tmp_path / "out"
    flags = ["export", "--data-dir", str(tmp_path), "-o", str(out)]
    cli.main([*flags, "--format", "xlsx"])
    (earlier,) = [(file, file.read_bytes()) for file in out.iterdir()]
    little_room = ["prlimit", "--fsize=4000", sys.executable, "-m", "scorekeeper"]
    with Server(tmp_path):  # It has made the database's side files, which need more room.
        ran = subprocess.run([*little_room, *flags, "--format", "xlsx"], capture_output=True)
    assert b"File too large" in ran.stderr
    assert [(file, file.read_bytes()) for file in out.iterdir()] == [earlier]
