"""Starting, stopping, and what the server lets through."""

import socket
import webbrowser
import zlib

import pytest

from scorekeeper import cli
from scorekeeper.game.actions.table import Regroup
from scorekeeper.store import catalogue
from scorekeeper.store.database import Database
from scorekeeper.web.views.sync import LARGEST_PUSH
from tests.cli.steps import refusal_to_serve, with_games
from tests.serving import Server
from tests.store.steps import bid
from tests.tablet import Tablet

pytestmark = pytest.mark.slow


@pytest.fixture
def server(tmp_path):
    with_games(tmp_path, "game")
    with Server(tmp_path) as server:
        yield server


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    """For the tests that leave it running. Each of them writes to a game of its own."""
    folder = tmp_path_factory.mktemp("data")
    with_games(folder, "oversize", "watched")
    with Server(folder) as server:
        yield server


def test_it_prints_its_address_and_stops_quietly(server):
    Tablet(server).enter()
    server.stop()
    assert f"{server.url}/?key={server.key}" in server.output
    *_, own_address, _, last_line = server.output.splitlines()
    assert own_address == f"  http://localhost:{server.port}/?key={server.key}"
    assert last_line.endswith("Ctrl+C stops.")
    assert server.status == 0


def test_a_port_in_use_is_one_plain_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = refusal_to_serve(tmp_path, port)
    assert f"port {port}" in line
    assert "Try another --port." in line


def test_with_open_a_second_start_opens_the_first_but_not_one_with_other_games(
    server, tmp_path, monkeypatch, capsys
):
    opened = []
    monkeypatch.setattr(webbrowser, "open", opened.append)
    start = ["serve", "--open", "--host", "127.0.0.1", "--port", str(server.port), "--data-dir"]
    assert cli.main([*start, str(server.data_dir)]) == 0
    assert cli.main([*start, str(tmp_path / "other")]) == 1
    (url,) = opened
    origin, _, query = url.partition("/?")
    assert origin == f"http://localhost:{server.port}" and server.key not in query
    assert [Tablet(server).get(f"/?{query}").status for _ in range(2)] == [303, 403]
    assert "--port" in capsys.readouterr().err


def test_a_tablet_carries_on_after_a_restart(server):
    tablet = Tablet(server).enter()
    tablet.write("game", "a", "game", bid(2, 1))
    server.stop()
    server.start()
    assert tablet.get("/games/game/board", **{"If-None-Match": '"a"'}).status == 304
    assert tablet.write("game", "b", "a", bid(3, 1)).status == 204


def test_another_account_on_this_computer_needs_the_key(shared_server):
    assert Tablet(shared_server).get("/connect", Host="localhost").status == 403


def test_no_key_is_logged(server):
    tablet, db = Tablet(server).enter(), Database(server.data_dir)
    link = catalogue.watch_key(db, "game")
    for path in (f"/watch/{link}", f"/watch/{link}/nothing", f"/nothing?key={server.key}"):
        tablet.get(path)
    db.sql.execute(
        "UPDATE revisions SET snapshot = ?", [zlib.compress(b"{}")]
    )  # Whole, but no game.
    assert tablet.get(f"/watch/{link}/sheet").status == 500
    assert tablet.get(f"/games/game?key={server.key}").status == 303
    server.stop()
    log = server.output.split("Ctrl+C stops.")[1]
    assert "Error in watch.sheet" in log
    assert link not in log
    assert server.key not in log


def test_an_oversize_write_is_refused(shared_server):
    tablet = Tablet(shared_server).enter()
    assert (
        tablet.write("oversize", "a", "oversize", Regroup(group="x" * LARGEST_PUSH)).status == 413
    )
    assert tablet.write("oversize", "a", "oversize", bid(2, 1)).status == 204


def test_a_huge_request_is_refused_before_it_is_read(shared_server):
    answer = Tablet(shared_server).ask("POST", "/files", None, {"Content-Length": str(500_000_000)})
    assert answer.status == 413


def test_idle_watchers_do_not_shut_the_table_out(shared_server):
    idle = [socket.create_connection(("127.0.0.1", shared_server.port)) for _ in range(150)]
    assert Tablet(shared_server).enter().write("watched", "a", "watched", bid(2, 1)).status == 204
    for connection in idle:
        connection.close()
