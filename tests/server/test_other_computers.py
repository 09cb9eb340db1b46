"""What Windows, macOS and a Raspberry Pi do differently, as far as it can be simulated."""

import ctypes
import io
import mimetypes
import os
import re
import sys
import time
from types import SimpleNamespace

import pytest
import segno

from scorekeeper import cli, create_app
from scorekeeper.cli import server
from scorekeeper.printing import pdf
from tests.needs import needs_pango
from tests.serving import SERVE, Server
from tests.tablet import Tablet
from tests.web.visitor import Visitor


def test_a_server_behind_a_launcher_is_found_and_stopped(tmp_path):
    launcher = [sys.executable, "-c", "import subprocess, sys; subprocess.run(sys.argv[1:])"]
    with Server(tmp_path, command=[*launcher, *SERVE]) as served:
        assert Tablet(served).enter().get("/").status == 200
    assert not served.process.is_running()


@pytest.mark.parametrize(("code", "tag"), [(0x0414, "nb_NO"), (0x0409, "en_US")])
def test_on_windows_language_and_paper_come_from_the_system(monkeypatch, code, tag):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    kernel = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultLCID=lambda: code))
    monkeypatch.setattr(ctypes, "windll", kernel, raising=False)
    monkeypatch.setattr(cli, "sys", SimpleNamespace(platform="win32"))
    assert cli._locale() == [tag]


def test_scripts_are_scripts_whatever_the_registry_says(tmp_path):
    mimetypes.add_type("text/plain", ".js")
    visitor = Visitor(create_app(tmp_path))
    assert visitor.get("/start.js").response.mimetype == "text/javascript"


@needs_pango
def test_on_a_mac_the_app_itself_says_where_homebrew_keeps_pango(monkeypatch):
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(pdf, "sys", SimpleNamespace(platform="darwin"))
    pdf._engine.__wrapped__()
    assert "/opt/homebrew/lib" in os.environ["DYLD_FALLBACK_LIBRARY_PATH"]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_the_terminals_code_is_dark_on_light_in_any_encoding(monkeypatch, encoding):
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), encoding))
    lines = "\n".join(server._qr_lines("http://x")).encode(encoding).decode(encoding).split("\n")
    if encoding == "cp1252":
        dark = [[it == "40" for it in re.findall(r"\[(\d+)m  ", line)] for line in lines]
    else:
        letters = [re.fullmatch(r"\x1b\[97;40m(.*)\x1b\[0m", line)[1] for line in lines]
        dark = [[it not in lit for it in line] for line in letters for lit in ("█▀", "█▄")][:-1]
    assert dark == [[*map(bool, row)] for row in segno.make_qr("http://x").matrix_iter(border=2)]


def test_a_tablet_stays_let_in_when_the_clock_goes_back(tmp_path, monkeypatch):
    tablet = Visitor(create_app(tmp_path))
    form = tablet.get(f"/new?key={tablet.key}").fields | {"name-1": "Liv", "name-2": "Jon"}
    monkeypatch.setattr(time, "time", lambda: 86_400.0)
    page = tablet.post("/new", form)
    assert page.status == 200 and "Round 1 of 19" in page
    assert tablet.client.get_cookie("scorekeeper", "table.test").expires.year > 2100


def test_the_demo_has_a_cookie_of_its_own(tmp_path):
    demo = Server(tmp_path)
    demo.command = [sys.executable, "-m", "scorekeeper", "demo", "--host", "127.0.0.1"]
    with demo:
        answer = Tablet(demo).get("/", Host="localhost")
    assert answer.headers["Set-Cookie"].startswith("scorekeeper-demo=")
