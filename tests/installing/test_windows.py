"""start/Windows.bat and Windows' own Python, under Wine.

Wine has no curl or certutil, and cannot run micromamba, so those three are stand-ins. The Python
is put in place from Linux, without Pango.
"""

import io
import shutil
import subprocess
import sys
import zipfile
from contextlib import closing
from pathlib import Path

import pytest

from scorekeeper.store import catalogue
from scorekeeper.store.database import Database
from tests.games import totals
from tests.installing.evening import GAME, play
from tests.loading.reading import games_in
from tests.serving import ENVIRONMENT, ROOT
from tests.starting import AWKWARD_NAME, FAULTS, Release, Window, pins, unpack
from tests.tablet import Tablet

HERE = Path(__file__).parent
ON_LOOPBACK = ["--host", "127.0.0.1", "--port", "0"]
PYTHON = "3.13"

# Wine 8 lacks the library that Rust's extension modules get their random numbers from.
RANDOM_NUMBERS = """
#include <windows.h>
#include <ntsecapi.h>
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) {
    return RtlGenRandom(data, size);
}
"""


def on_drive_z(path):
    return "Z:" + str(path).replace("/", "\\")


class Computer:
    def __init__(self, folder):
        self.folder = folder
        self.home = folder / AWKWARD_NAME
        self.program = self.home / "opp-og-ned-elva-program"
        self.python = self.program / "environment/python.exe"
        self.settings = ENVIRONMENT | {
            "WINEPREFIX": str(folder / "wine"),
            "WINEDEBUG": "-all",
            "WINEPATH": on_drive_z(folder / "stand-ins"),
            "DISPLAY": "",
            "BROWSER": "cmd /c echo Opening %s",
            "PIP_NO_INDEX": "1",
            "PIP_FIND_LINKS": on_drive_z(folder / "wheels"),
        }

    def install_python(self):
        prefix = self.python.parent
        create = ["micromamba", "create", "--yes", "--quiet", "--no-rc", "--platform", "win-64"]
        create += ["--root-prefix", self.folder / "mamba", "--channel", "conda-forge"]
        packages = [f"python={PYTHON}", "pip", "hatchling", "filelock"]
        subprocess.run([*create, "--prefix", prefix, *packages], check=True)
        # Wine 8 crashes on these two, and Python does without them.
        (prefix / "DLLs/_wmi.pyd").unlink()
        (prefix / "Lib/site-packages/wine.pth").write_text("import _winapi; del _winapi.CopyFile2")
        compiler = ["x86_64-w64-mingw32-gcc", "-shared", "-x", "c", "-", "-ladvapi32"]
        library = prefix / "bcryptprimitives.dll"
        subprocess.run([*compiler, "-o", library], input=RANDOM_NUMBERS, text=True, check=True)

    def fetch_wheels(self):
        """Those for Windows, which pip then installs from a folder."""
        wanted = [f"{name}=={version}" for name, version in pins().items()]
        download = [sys.executable, "-m", "pip", "download", "--quiet", "--only-binary", ":all:"]
        download += ["--platform", "win_amd64", "--python-version", PYTHON, "--no-deps"]
        subprocess.run([*download, "--dest", self.folder / "wheels", *wanted], check=True)

    def exe(self, source):
        """As pip makes a command: its launcher, the Python to use, and the script in a zip."""
        launcher = self.python.parent / "Lib/site-packages/pip/_vendor/distlib/t64.exe"
        script = io.BytesIO()
        with zipfile.ZipFile(script, "w") as archive:
            archive.writestr("__main__.py", source)
        shebang = f'#!"{on_drive_z(self.python)}"\n'.encode()
        return launcher.read_bytes() + shebang + script.getvalue()

    def start(self, release_url, download="download"):
        """Wine sets LOCALAPPDATA itself, so a batch file sets it after that."""
        batch = self.folder / "start.bat"
        batch.write_text(
            f'@set "LOCALAPPDATA=%OWN_DATA%"\n@"%OWN_START%" {" ".join(ON_LOOPBACK)}\n'
        )
        own = {
            "OWN_DATA": on_drive_z(self.home),
            "OWN_START": on_drive_z(self.home / download / "start/Windows.bat"),
            "MICROMAMBA_RELEASE": release_url,
        }
        return Window(["wine", "cmd", "/c", on_drive_z(batch)], self.settings | own)

    def switch_off(self):
        subprocess.run(["wineserver", "--kill"], env=self.settings, check=False)
        subprocess.run(["wineserver", "--wait"], env=self.settings, check=True)


@pytest.fixture(scope="module")
def prepared(tmp_path_factory):
    computer = Computer(tmp_path_factory.mktemp("windows"))
    unpack(computer.home / "download")
    computer.install_python()
    computer.fetch_wheels()
    (computer.folder / "stand-ins").mkdir()
    for name in ("curl", "certutil"):
        source = (HERE / f"{name}.py").read_text(encoding="utf-8")
        (computer.folder / f"stand-ins/{name}.exe").write_bytes(computer.exe(source))
    yield computer
    shutil.rmtree(computer.folder)


@pytest.fixture
def computer(prepared):
    """It has yet to fetch micromamba."""
    (prepared.program / "micromamba.exe").unlink(missing_ok=True)
    (prepared.program / "environment/installed.yml").unlink(missing_ok=True)
    yield prepared
    prepared.switch_off()


@pytest.fixture
def release(computer):
    with Release(computer.exe("import sys; print('micromamba', *sys.argv[1:])")) as release:
        yield release


def test_from_inside_the_zip_it_says_to_unpack(computer, release):
    (computer.home / "zip/start").mkdir(parents=True)
    shutil.copy(ROOT / "start/Windows.bat", computer.home / "zip/start")
    computer.start(release.url, "zip").stays_open_with("choose Extract All")


@pytest.mark.parametrize(("fault", "sentence"), FAULTS.items())
def test_a_failed_download_is_a_sentence(computer, release, fault, sentence):
    release.fault = fault
    computer.start(release.url).stays_open_with(sentence)
    assert not (computer.program / "micromamba.exe").exists()


def test_a_micromamba_that_does_not_run_is_told_from_a_failed_download(computer, release):
    release.program = computer.exe("raise SystemExit(1)")
    computer.start(release.url).stays_open_with("Visual C++ runtime")


def test_it_installs_the_app_and_a_game_is_played_exported_and_found_again(computer, release):
    window = computer.start(release.url).shows("micromamba install").serves()
    assert window.opened_browser().get("/").status == 200
    assert release.asked_for == ["/micromamba-win-64", "/micromamba-win-64.sha256"]
    path = play(window)
    tablet = Tablet(window).enter()
    for ending in ("json", "csv", "xlsx"):
        (exported,) = games_in(tablet.get(f"{path}/game.{ending}").body)
        assert totals(exported) == totals(GAME)
    workbook = tablet.get(f"{path}/game.xlsx").body
    assert "Already here." in tablet.load(workbook).body.decode()  # A worker reads it.
    computer.switch_off()

    release.fault = "offline"
    again = computer.start(release.url).serves()
    assert again.text.startswith("Opp og Ned Elva")
    assert "Påske" in Tablet(again).enter().get(path).body.decode()


def test_closing_the_window_leaves_every_game_in_the_database_file(computer, release, tmp_path):
    computer.start(release.url).serves()
    command = ["wine", computer.python, on_drive_z(HERE / "closing.py"), "serve", *ON_LOOPBACK]
    window = Window([*command, "--data-dir", on_drive_z(tmp_path / "data")], computer.settings)
    play(window.serves())
    window.press_enter()
    assert window.closes() == 0

    shutil.copy(tmp_path / "data/games.sqlite", tmp_path)
    with closing(Database(tmp_path)) as db:
        assert len(catalogue.finished(db, limit=2)) == 1
