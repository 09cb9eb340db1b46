"""What Windows, macOS and a Raspberry Pi do differently, as far as it can be simulated."""

import ctypes
import io
import mimetypes
import os
import re
import socket
import sys
import time
from ctypes.macholib import dyld
from types import SimpleNamespace

import pytest
import segno
from pypdf import PdfReader

from scorekeeper import cli, create_app
from scorekeeper.cli import greeting
from scorekeeper.store import keys
from scorekeeper.store.database import Database
from scorekeeper.system import network, pango
from scorekeeper.web.views import connect
from tests.needs import needs_pango
from tests.serving import Server
from tests.tablet import Tablet
from tests.web.visitor import Visitor

NORWAY, USA = 0x0414, 0x0409  # As Windows numbers its locales.
A4, LETTER = 595, 612  # Their widths, in points.


def run_on(monkeypatch, platform, module):
    """Only this module is fooled. The libraries that it uses still know where they are."""
    pretended = SimpleNamespace(platform=platform, stdout=sys.stdout, stderr=sys.stderr)
    monkeypatch.setattr(module, "sys", pretended)


@needs_pango
@pytest.mark.parametrize(
    ("locale", "word", "width"), [(NORWAY, "Kort", A4), (USA, "Cards", LETTER)]
)
def test_on_windows_language_and_paper_come_from_the_system(
    monkeypatch, tmp_path, locale, word, width
):
    for name in ("LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.delenv(name, raising=False)
    windll = SimpleNamespace(kernel32=SimpleNamespace(GetUserDefaultLCID=lambda: locale))
    monkeypatch.setattr(ctypes, "windll", windll, raising=False)
    run_on(monkeypatch, "win32", cli)

    cli.main(["blank", "--players", "3", "--cards", "2", "-o", str(tmp_path / "blank.pdf")])

    (page,) = PdfReader(tmp_path / "blank.pdf").pages
    assert word in page.extract_text()
    assert round(page.mediabox.width) == width


def test_scripts_are_scripts_whatever_the_registry_says(tmp_path):
    mimetypes.add_type("text/plain", ".js")
    visitor = Visitor(create_app(tmp_path))
    assert visitor.get("/start.js").response.mimetype == "text/javascript"


def environment_for_pango(monkeypatch, system, prefix, **settings):
    monkeypatch.setattr(os, "environ", settings)
    monkeypatch.setattr(pango, "sys", SimpleNamespace(platform=system, prefix=prefix))
    pango.add_to_search_path()
    return settings


def test_on_a_mac_pango_is_sought_where_the_user_says_then_beside_python_then_in_homebrew(
    monkeypatch, tmp_path
):
    def first_folder(**settings):
        environment_for_pango(monkeypatch, "darwin", tmp_path, **settings)
        return dyld.dyld_fallback_library_path()[0]

    assert first_folder() == "/opt/homebrew/lib"
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib/libpango-1.0.dylib").touch()
    assert first_folder() == f"{tmp_path / 'lib'}"
    assert first_folder(DYLD_FALLBACK_LIBRARY_PATH="/my/lib") == "/my/lib"


def test_on_windows_a_pango_beside_python_is_put_on_the_path(monkeypatch, tmp_path):
    own = tmp_path / "Library/bin"
    own.mkdir(parents=True)
    assert environment_for_pango(monkeypatch, "win32", tmp_path, PATH="C:") == {"PATH": "C:"}
    (own / "pango-1.0-0.dll").touch()
    assert environment_for_pango(monkeypatch, "win32", tmp_path, PATH="C:")["PATH"] == f"{own};C:"


@pytest.mark.skipif(sys.platform == "win32", reason="the stand-in is a shell script")
@pytest.mark.parametrize(
    ("scutil", "name"), [("echo Karis-MacBook", "karis-macbook.local"), ("exit 1", "dhcp-17.local")]
)
def test_a_mac_is_asked_for_its_own_name(monkeypatch, tmp_path, scutil, name):
    (tmp_path / "scutil").write_text(f"#!/bin/sh\n{scutil}")
    (tmp_path / "scutil").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setattr(socket, "gethostname", lambda: "dhcp-17.router.example")
    run_on(monkeypatch, "darwin", network)
    assert network.local_name.__wrapped__() == name


@pytest.mark.parametrize(
    ("platform", "advice"),
    [("win32", "Windows Firewall"), ("darwin", "System Settings"), ("linux", "open port 80")],
)
def test_the_advice_on_firewalls_is_for_this_system(monkeypatch, tmp_path, platform, advice):
    monkeypatch.setattr(network, "origins", lambda *_: ["http://192.168.1.7"])
    run_on(monkeypatch, platform, connect)
    assert (
        advice in Visitor(create_app(tmp_path), "http://localhost").enter().get("/").response.text
    )


def dark_squares_of_blocks(output):
    """White letters on black, each of which holds two squares, one above the other."""
    rows = []
    for line in re.findall(r"\x1b\[97;40m(.*)\x1b\[0m", output):
        rows.append([letter not in "█▀" for letter in line])
        rows.append([letter not in "█▄" for letter in line])
    return rows[:-1]  # A code has an odd number of rows.


def dark_squares_of_spaces(output):
    """Two spaces for each square, on black (40) or on white."""
    lines = [re.findall(r"\x1b\[(\d+)m  ", line) for line in output.splitlines()]
    return [[colour == "40" for colour in colours] for colours in lines if colours]


@pytest.mark.parametrize(
    ("encoding", "dark_squares"),
    [("utf-8", dark_squares_of_blocks), ("cp1252", dark_squares_of_spaces)],
)
def test_the_terminals_code_is_dark_on_light_in_any_encoding(
    monkeypatch, tmp_path, encoding, dark_squares
):
    terminal = io.TextIOWrapper(io.BytesIO(), encoding)
    monkeypatch.setattr(sys, "stdout", terminal)
    greeting.announce(Database(tmp_path), "https://cards.example", "127.0.0.1", 8052)

    code = segno.make_qr(f"https://cards.example/?key={keys.entry_key(tmp_path)}")
    expected = [[bool(square) for square in row] for row in code.matrix_iter(border=2)]
    assert dark_squares(terminal.buffer.getvalue().decode(encoding)) == expected


def test_a_tablet_stays_let_in_when_the_clock_goes_back(tmp_path, monkeypatch):
    tablet = Visitor(create_app(tmp_path))
    form = tablet.get(f"/new?key={tablet.key}").fields | {"name-1": "Liv", "name-2": "Jon"}
    monkeypatch.setattr(time, "time", lambda: 86_400.0)
    page = tablet.post("/new", form)
    assert page.status == 200 and "Round 1 of 19" in page
    assert tablet.client.get_cookie("scorekeeper", "table.test").expires.year > 2100


def test_the_demo_prints_its_key_and_has_a_cookie_of_its_own(tmp_path):
    demo = Server(tmp_path)
    demo.command = [sys.executable, "-m", "scorekeeper", "demo", "--host", "127.0.0.1"]
    with demo:
        while not (printed := re.search(r"localhost:\d+(/\?key=\w+)\n", demo.output)):
            assert demo.process.poll() is None
            time.sleep(0.02)
        answer = Tablet(demo).get(printed[1])
    assert answer.headers["Set-Cookie"].startswith("scorekeeper-demo=")
