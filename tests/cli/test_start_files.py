"""The start files of Linux and macOS, up to where Python takes over. micromamba is a stand-in.

tests/installing has the rest, with the real one.
"""

import shutil
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from tests.needs import needs
from tests.serving import ROOT
from tests.starting import AWKWARD_NAME, FAULTS, Release, Window, pins

pytestmark = [
    pytest.mark.skipif(sys.platform == "win32", reason="these are shell scripts"),
    needs(shutil.which("curl"), "curl"),
]

TOOLS = "awk chmod cmp cp curl cut df dirname mkdir mv rm sh sha256sum shasum touch uname wget"
MICROMAMBA = b"""#!/bin/sh
while [ "$1" != --prefix ]; do shift; done
echo Solving
mkdir -p "$2/bin"
cp "$HOME/python" "$2/bin/python"
"""
PYTHON = """#!/bin/sh
case "$2" in
    *launch.py) printf "Python got [%s] [%s]" "$3" "$4" ;;
esac
"""


def write_script(path, text):
    path.unlink(missing_ok=True)
    path.write_text(text)
    path.chmod(0o755)


@pytest.fixture
def home(tmp_path):
    """It has the download's `start` folder, and in `bin` all the programs on the path."""
    home = tmp_path / AWKWARD_NAME
    shutil.copytree(ROOT / "start", home / "start")
    (home / "bin").mkdir()
    for tool in filter(shutil.which, TOOLS.split()):
        (home / "bin" / tool).symlink_to(shutil.which(tool))
    write_script(home / "python", PYTHON)
    return home


@pytest.fixture
def release():
    with Release(MICROMAMBA) as release:
        yield release


@pytest.fixture
def start(home, release):
    def start(name="Linux.sh", **settings):
        settings |= {"HOME": home, "PATH": home / "bin", "MICROMAMBA_RELEASE": release.url}
        return Window([home / "start" / name, "--data-dir", "på hytta"], settings)

    return start


def reaches_python(window):
    return window.shows("Python got [--data-dir] [på hytta]").closes() == 0


@pytest.mark.parametrize("name", ["Linux.sh", "Mac.command"])
def test_the_first_start_says_what_it_fetches_and_the_second_fetches_nothing(start, release, name):
    first = start(name)
    assert reaches_python(first) and "about 150 MB" in first.text
    program, checksum = release.asked_for
    assert program.startswith("/micromamba-") and checksum == f"{program}.sha256"

    second = start(name)
    assert reaches_python(second) and second.text.startswith("Python got")
    assert len(release.asked_for) == 2


@needs(shutil.which("wget") and shutil.which("shasum"), "wget and shasum")
@pytest.mark.parametrize("tool", ["curl", "sha256sum"])
def test_it_does_without(home, start, tool):
    (home / "bin" / tool).unlink(missing_ok=True)
    assert reaches_python(start())


def test_a_micromamba_on_the_path_is_used(home, start, release):
    write_script(home / "bin/micromamba", MICROMAMBA.decode())
    assert reaches_python(start()) and release.asked_for == []


def test_a_python_that_has_gone_is_installed_again(home, start):
    assert reaches_python(start())
    (home / ".local/share/opp-og-ned-elva-program/environment/bin/python").unlink()
    assert reaches_python(start().shows("installed again"))


def test_a_download_that_wants_other_packages_gets_them(home, start):
    assert reaches_python(start())
    (home / "start/environment.yml").write_text("dependencies: [python=3.14]")
    assert reaches_python(start().shows("Solving"))


@pytest.mark.parametrize(("fault", "sentence"), FAULTS.items())
def test_a_failed_download_is_a_sentence_and_the_next_start_mends_it(
    home, start, release, fault, sentence
):
    release.fault = fault
    start().stays_open_with(sentence)
    assert list(home.rglob("micromamba*")) == []
    release.fault = None
    assert reaches_python(start())


def test_a_full_disk_is_named_and_the_next_start_mends_it(home, start):
    write_script(home / "bin/micromamba", "#!/bin/sh\nexit 1")
    write_script(home / "bin/df", "#!/bin/sh\necho Headings\necho disk 900 900 0 100% /")
    start().stays_open_with("The disk is too full. Make room for 1 GB")
    (home / "bin/micromamba").unlink()
    assert reaches_python(start())


@pytest.mark.parametrize("name", ["Linux.sh", "Mac.command"])
def test_from_inside_the_zip_it_says_to_unpack(home, start, name):
    shutil.rmtree(home / "start/steps")
    start(name).stays_open_with("Unpack the whole zip")


def test_on_a_linux_desktop_it_opens_a_window(home, start):
    write_script(home / "bin/konsole", '#!/bin/sh\necho In a window\nshift\nDISPLAY= "$@"')
    assert reaches_python(start(DISPLAY=":0").shows("In a window"))


def test_the_batch_file_has_the_line_ends_and_the_letters_that_cmd_can_read():
    batch = (ROOT / "start/Windows.bat").read_bytes()
    assert batch.isascii() and batch.count(b"\n") == batch.count(b"\r\n")


def test_the_pins_fit_what_the_app_asks_for_and_name_no_registry():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    for library in map(Requirement, project["dependencies"]):
        assert pins().get(library.name, "0") in library.specifier, "Run `make pins`"
    assert f"filelock={pins()['filelock']}\n" in (ROOT / "start/environment.yml").read_text()
    assert "://" not in (ROOT / "start/pins.txt").read_text()
