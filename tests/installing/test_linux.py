"""start/Linux.sh for real: it installs from conda-forge and PyPI, once for all of these tests."""

import io
import shutil
from importlib.metadata import distributions
from pathlib import Path

import psutil
import pytest
from packaging.utils import canonicalize_name
from pypdf import PdfReader

from tests.cli.steps import with_games
from tests.installing.evening import play
from tests.serving import ENVIRONMENT, free_port
from tests.starting import AWKWARD_NAME, NO_INTERNET, Window, pins, unpack
from tests.tablet import Tablet

NOWHERE = f"http://127.0.0.1:{free_port()}"
NO_CONDA_FORGE = {"CONDA_CHANNEL_ALIAS": NOWHERE}
NO_PYPI = {"PIP_INDEX_URL": NOWHERE}
OFFLINE = NO_CONDA_FORGE | NO_PYPI


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    home = tmp_path_factory.mktemp("home") / AWKWARD_NAME
    unpack(home / "download")
    yield home
    shutil.rmtree(home)


@pytest.fixture(scope="module")
def start(home):
    port = str(free_port())
    own = {"HOME": str(home), "XDG_DATA_HOME": "", "DISPLAY": "", "WAYLAND_DISPLAY": ""}

    def start(settings, download="download"):
        command = [home / download / "start/Linux.sh", "--host", "127.0.0.1", "--port", port]
        return Window(command, ENVIRONMENT | own | {"BROWSER": "echo Opening %s"} | settings)

    return start


@pytest.fixture(scope="module", autouse=True)
def path(start):
    """Of a game that was played at the first start that worked. Two had failed before it."""
    start(OFFLINE).stays_open_with(NO_INTERNET)
    start(NO_PYPI).shows("Installing the score keeper").stays_open_with(NO_INTERNET)
    with start({}) as window:
        return play(window.serves())


def test_with_no_internet_it_opens_the_browser_and_prints_with_its_own_pango(start, home, path):
    with start(OFFLINE) as window:
        browser = window.serves().opened_browser()
        window.shows("Leave this window open")
        assert window.text.startswith("Opp og Ned Elva")
        pdf = browser.wait_for(f"{path}/sheet.pdf").body
        children = psutil.Process(window.process.pid).children()
        loaded = {part.path for child in children for part in child.memory_maps()}
    assert "Bjørn" in PdfReader(io.BytesIO(pdf)).pages[0].extract_text()
    folders = {Path(name).parent for name in loaded if "pango" in name or "harfbuzz" in name}
    assert folders == {home / ".local/share/opp-og-ned-elva-program/environment/lib"}


def test_pip_has_installed_the_pinned_libraries_and_no_others(home):
    (packages,) = home.glob(".local/share/*/environment/lib/python3.13/site-packages")
    by_pip = {
        canonicalize_name(package.name): package.version
        for package in distributions(path=[str(packages)])
        if package.read_text("INSTALLER") == "pip\n" and package.name != "opp-og-ned-elva"
    }
    assert "weasyprint" in by_pip and by_pip.items() <= pins().items()


def test_started_twice_it_opens_the_one_that_is_running(start):
    with start(OFFLINE) as first:
        first.serves()
        second = start(OFFLINE)
        assert second.opened_browser().get("/").status == 200
        assert second.closes() == 0 and "is running already" in second.text


def test_python_is_not_replaced_under_the_one_that_is_running(start, home):
    wanted = unpack(home / "other python") / "start/environment.yml"
    wanted.write_text(wanted.read_text() + "  - zlib\n")
    with start(OFFLINE) as old:
        old.serves()
        start(OFFLINE, "other python").stays_open_with("Another version of the score keeper")


def test_a_clone_that_has_been_run_with_make_keeps_its_games(start, home):
    with_games(unpack(home / "clone") / "instance", "kept")
    with start(OFFLINE, "clone") as window:
        assert Tablet(window.serves()).enter().get("/games/kept").status == 200


def test_a_newer_download_takes_over_the_games_once_the_old_one_is_closed(start, home, path):
    newer = unpack(home / "newer")
    (newer / "static/news.txt").write_text("Newer")
    with start(OFFLINE) as old:
        tablet = Tablet(old.serves()).enter()
        start(OFFLINE, "newer").stays_open_with("Another version of the score keeper is running")
    with start(OFFLINE, "newer") as new:
        new.serves()
        assert tablet.get("/static/news.txt").body == b"Newer"
        assert "Påske" in tablet.get(path).body.decode()
