import json
import os
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path

import pytest
from pypdf import PdfReader

from scorekeeper import cli
from scorekeeper.actions.play import adjust
from scorekeeper.files import gamefile, long_csv
from tests.files.reading import backup
from tests.games import ANNE, table, with_round

GAME = replace(
    with_round(table(cards=[3]), bids=[2, 0, 0, 2], tricks=[2, 0, 0, 1]), id="one", title="Friday"
)


@dataclass
class Ran:
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """An English terminal, in a folder with one game as JSON and as CSV."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "en_GB.UTF-8")
    save("game.json", gamefile.write(GAME))
    save("game.csv", long_csv.write(GAME))


@pytest.fixture
def run(capsys):
    def run(command):
        try:
            status = cli.main(command.split())
        except SystemExit as exit:
            status = exit.code
        return Ran(status, *capsys.readouterr())

    return run


def save(name, text):
    Path(name).write_bytes(text.encode())


@pytest.mark.parametrize("file", ["game.json", "game.csv"])
def test_score_prints_places_totals_and_the_winner(run, file):
    *places, result = run(f"score {file}").out.splitlines()
    assert [line.split() for line in places] == [
        ["1st", "Anne", "12"],
        ["2nd", "Bjørn", "10"],
        ["2nd", "Cato", "10"],
        ["4th", "Dina", "1"],
    ]
    assert "Anne" in result


def test_score_prints_json_by_any_preset(run):
    assert json.loads(run("score game.json --json --scoring five").out) == {
        "totals": {"Anne": 7, "Bjørn": 5, "Cato": 5, "Dina": -1},
        "winners": ["Anne"],
        "finished": True,
        "warnings": [],
    }


def test_an_unfinished_game_has_no_winner(run):
    save("begun.json", gamefile.write(table()))
    assert run("score begun.json").out.endswith("After 0 of 5 rounds\n")
    assert json.loads(run("score begun.json --json").out)["winners"] == []


@pytest.mark.parametrize(("flags", "name"), [(["--json"], "Bjørn"), ([], "Bj?rn")])
def test_a_terminal_that_knows_only_ascii_still_gets_the_score(flags, name):
    command = [sys.executable, "-m", "scorekeeper", "score", Path("game.json").resolve(), *flags]
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    output = subprocess.check_output(command, env=environment, cwd=Path(__file__).parents[1])
    assert name in output.decode()


@pytest.mark.parametrize(("format", "ending"), [("", "json"), ("--format csv", "csv")])
def test_what_is_imported_can_be_exported(run, format, ending):
    assert run("import game.json --data-dir data").out == "Friday: Added.\n"
    assert run(f"export -o out {format} --data-dir data").out == "Games written to out: 1\n"
    assert Path(f"out/friday-one.{ending}").read_bytes() == Path(f"game.{ending}").read_bytes()


def test_a_changed_copy_is_imported_only_with_replace(run):
    save("fined.json", gamefile.write(adjust(GAME, 1, {ANNE: -5})))
    run("import game.json --data-dir data")
    assert "import again with --replace" in run("import fined.json --data-dir data").out
    assert "Replaced" in run("import fined.json --replace --data-dir data").out


def test_one_bad_file_stops_the_whole_import(run):
    save("bad.csv", "")
    refused = run("import game.json bad.csv --data-dir data")
    assert refused == Ran(1, "", "scorekeeper: bad.csv: The file is empty.\n")
    assert run("export -o out --data-dir data").out == "Games written to out: 0\n"


@pytest.mark.parametrize(
    ("command", "name", "width"),
    [
        ("pdf game.json", "Bjørn", 595),
        ("pdf game.csv --paper Letter", "Bjørn", 612),
        ("blank --players Åse,Ola,Kari --cards 5", "Åse", 595),
        ("blank --players 5", "Opp og Ned Elva", 595),
    ],
)
def test_a_sheet_is_one_page_on_the_paper_asked_for(run, command, name, width):
    assert run(f"{command} -o sheet.pdf") == Ran(0, "", "")
    (page,) = PdfReader("sheet.pdf").pages
    assert name.lower() in page.extract_text().lower()
    assert round(min(page.mediabox.width, page.mediabox.height)) == width


@pytest.mark.parametrize(
    "command", ["", "serve", "demo", "score", "pdf", "blank", "import", "export"]
)
def test_every_command_has_help(run, command):
    ran = run(f"{command} --help")
    assert (ran.status, ran.err) == (0, "")
    assert ran.out.startswith(f"usage: scorekeeper {command}")


def test_the_version_can_be_asked_for(run):
    assert run("--version") == Ran(0, f"scorekeeper {cli.VERSION}\n", "")


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        ("", 2, "COMMAND"),
        ("deal", 2, "deal"),
        ("score", 2, "FILE"),
        ("score game.json --scoring bridge", 2, "bridge"),
        ("serve --port 70000", 2, "70000"),
        ("pdf game.json", 2, "--output"),
        ("blank --players 5 --cards many -o x.pdf", 2, "many"),
        ("score missing.json", 1, "missing.json: Cannot open it"),
        ("score .", 1, "Cannot open it"),
        ("score backup.json", 1, "The file has 2 games."),
        ("blank --players 11 -o x.pdf", 1, "3 to 10 players, not 11"),
        ("blank --players Bo,Al,bo -o x.pdf", 1, "bo is already at the table"),
        ("blank --players 5 --cards 11 -o x.pdf", 1, "5 players can have 10"),
        ("pdf game.json -o nowhere/x.pdf", 1, "x.pdf: Cannot open it"),
        ("import game.json --data-dir game.csv", 1, "Nothing can be saved"),
        ("export -o game.csv --data-dir data", 1, "game.csv: Cannot open it"),
    ],
)
def test_bad_input_gets_a_line_or_two_and_a_status(run, command, status, cause):
    save("backup.json", backup([GAME, GAME]))
    ran = run(command)
    assert (ran.status, ran.out) == (status, "")
    assert cause in ran.err
    assert len(ran.err.splitlines()) <= 2


def test_a_pdf_is_never_written_over_its_game(run):
    ran = run("pdf game.json -o ./game.json")
    assert ran.status == 1 and "the game’s own file" in ran.err
    assert Path("game.json").read_text(encoding="utf-8") == gamefile.write(GAME)
