import json
import os
import shlex
import shutil
import subprocess
import sys
from dataclasses import dataclass, replace
from pathlib import Path

import pytest
from pypdf import PdfReader

from scorekeeper import cli
from scorekeeper.files import gamefile
from scorekeeper.files.exports import long_csv
from scorekeeper.game.actions.play import Adjust
from scorekeeper.league.ranking import League
from scorekeeper.store import leagues
from scorekeeper.store.database import Database
from tests.games import ANNE, table, with_round
from tests.loading.reading import backup
from tests.needs import needs_pango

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
    output = subprocess.check_output(command, env=environment, cwd=Path(__file__).parents[2])
    assert name in output.decode()


def test_a_python_file_in_the_current_folder_is_not_run_by_the_worker():
    Path("random.py").write_text("open('ran', 'w')")
    workbook = Path(__file__).parents[1] / "formats/export-1.xlsx"
    output = subprocess.check_output([sys.executable, "-P", "-m", "scorekeeper", "score", workbook])
    assert b"wins with 53" in output and not Path("ran").exists()


@pytest.mark.parametrize(("format", "ending"), [("", "json"), ("--format csv", "csv")])
def test_what_is_imported_can_be_exported(run, format, ending):
    assert run("import game.json --data-dir data").out == "Friday: Added.\n"
    assert run(f"export -o out {format} --data-dir data").out == "Games written to out: 1\n"
    assert Path(f"out/friday-one.{ending}").read_bytes() == Path(f"game.{ending}").read_bytes()


def test_a_changed_file_is_imported_only_with_replace(run):
    save("fined.json", gamefile.write(Adjust(number=1, points={ANNE: -5}).apply(GAME)))
    run("import game.json --data-dir data")
    said = run("import fined.json --data-dir data").out
    assert "Stored: Friday · Finished after 1 round · Anne 12," in said
    assert "In the file: Friday · Finished after 1 round · Anne 7," in said
    assert "Import again with --replace" in said
    assert "Replaced" in run("import fined.json --replace --data-dir data").out


def test_both_copies_can_be_kept(run):
    save("fined.json", gamefile.write(Adjust(number=1, points={ANNE: -5}).apply(GAME)))
    assert run("import game.json fined.json --keep-both --data-dir data").out.count("Added") == 2


def test_one_bad_file_stops_the_whole_import(run):
    save("bad.csv", "")
    refused = run("import game.json bad.csv --data-dir data")
    assert refused == Ran(1, "", "scorekeeper: bad.csv: The file is empty.\n")
    assert not Path("data").exists()


@pytest.mark.parametrize(
    ("command", "name", "width"),
    [
        ("pdf game.json", "Bjørn", 595),
        ("pdf game.csv --paper Letter", "Bjørn", 612),
        ("blank --players Åse,Ola,Kari --cards 5", "Åse", 595),
        ("blank --players 5", "Opp og Ned Elva", 595),
    ],
)
@needs_pango
def test_a_sheet_is_one_page_on_the_paper_asked_for(run, command, name, width):
    assert run(f"{command} -o sheet.pdf") == Ran(0, "", "")
    (page,) = PdfReader("sheet.pdf").pages
    assert name.lower() in page.extract_text().lower()
    assert round(min(page.mediabox.width, page.mediabox.height)) == width


@pytest.mark.parametrize(
    "command", ["", "serve", "demo", "score", "pdf", "blank", "import", "export", "restore"]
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
        ("score backup.json", 1, "The file has no games."),
        ("blank --players 13 -o x.pdf", 1, "2 to 12 players, not 13"),
        ("blank --players Bo,Al,bo -o x.pdf", 1, "bo is already at the table"),
        ("blank --players 5 --cards 11 -o x.pdf", 1, "5 players can have 10"),
        pytest.param("pdf game.json -o nowhere/x.pdf", 1, "Cannot open it", marks=needs_pango),
        ("import game.json --data-dir game.csv", 1, "Nothing can be saved"),
        ("export -o game.csv --data-dir data", 1, "game.csv: Cannot open it"),
        ("restore --data-dir none", 1, "There are no backups"),
        ("restore 7 --data-dir data", 1, "There is no such backup"),
        ("restore game.csv --data-dir data", 1, "game.csv cannot be put back"),
    ],
)
def test_bad_input_gets_a_line_or_two_and_a_status(run, command, status, cause):
    save("backup.json", backup([]))
    run("import game.json --data-dir data")
    ran = run(command)
    assert (ran.status, ran.out) == (status, "")
    assert cause in ran.err
    assert len(ran.err.splitlines()) <= 2


@needs_pango
def test_a_pdf_is_never_written_over_its_game(run):
    ran = run("pdf game.json -o ./game.json")
    assert ran.status == 1 and "may hold scores" in ran.err
    assert Path("game.json").read_text(encoding="utf-8") == gamefile.write(GAME)


def test_a_file_with_several_games_gives_each(run):
    save("all.csv", "Dato;Liv;Jon\n1.2.2003;5;7\n2.2.2003;9;1")
    results = json.loads(run("score all.csv --json").out)
    assert [result["winners"] for result in results] == [["Jon"], ["Liv"]]


@pytest.mark.parametrize("command", ["score", "import --data-dir data"])
@pytest.mark.parametrize(
    ("text", "flag"),
    [
        (
            '{"players":["A","B"],"rounds":[{"cards":1,"bids":[1,1],"tricks":[1,1]}]}',
            "--as-written",
        ),
        ("Round,Liv,Jon\n1,1,0\n2,2,10", "--numbers totals"),
    ],
)
def test_a_refusal_names_the_flag_that_gets_past_it(run, command, text, flag):
    save("old", text)
    ran = run(f"{command} old")
    assert (ran.status, flag in ran.err, len(ran.err.splitlines())) == (1, True, 2)
    assert run(f"{command} old {flag}").status == 0


@pytest.mark.parametrize("command", ["score", "import --data-dir data"])
def test_an_unsure_guess_is_refused_with_the_flag_as_it_would_fill_it_in(run, command):
    save("old", "Date,Liv,Jon,Åse,Place\n1.2.2003,9,5,7,9\n8.2.2003,1,8,2,3")
    flag = "--columns date,Liv:total,Jon:total,Åse:total,-"
    refused = run(f"{command} old")
    assert (refused.status, refused.out, len(refused.err.splitlines())) == (1, "", 2)
    assert shlex.split(refused.err)[-2:] == flag.split()
    ran = run(f"{command} old {flag}")
    assert (ran.status, ran.err) == (0, "old: Columns that are left out: E (Place).\n")


def test_the_first_column_can_be_left_out_too(run):
    save("old", "Table,Date,Liv,Jon\n3,1.2.2003,9,5")
    result = json.loads(run("score old --json --columns -,date,Kari:total,Ola:total").out)
    assert result["totals"] == {"Kari": 9, "Ola": 5}
    assert result["warnings"] == ["old: Columns that are left out: A (Table)."]


def test_an_unknown_role_is_a_bad_flag(run):
    ran = run("score game.csv --columns round,plaier")
    assert (ran.status, "“plaier” is not something that a column holds" in ran.err) == (2, True)


def test_every_game_goes_out_as_one_workbook_and_in_again(run):
    save("more.json", gamefile.write(table(3)))
    assert run("import *.json --data-dir data").out.count("Added") == 2
    run("export -o out --format xlsx --data-dir data")
    assert run("import out/opp-og-ned-elva.xlsx --data-dir data").out.count("Already here.") == 2


def test_a_blank_workbook_loads(run):
    run("blank --players Liv,,Jon --cards 2 -o blank.xlsx")
    assert [*json.loads(run("score blank.xlsx --json").out)["totals"]] == ["Liv", "Player 2", "Jon"]


@needs_pango
def test_a_range_of_players_gives_a_pack(run):
    run("blank --players 4-6 --cards 10 -o pack.pdf")
    assert len(PdfReader("pack.pdf").pages) == 3


def test_export_from_a_mistyped_folder_makes_nothing(run):
    ran = run("export -o out --data-dir dtaa")
    assert (ran.status, "no score keeper’s data" in ran.err) == (1, True)
    assert not Path("dtaa").exists() and not Path("out").exists()


def test_a_workbook_is_never_overwritten_by_a_blank_one_or_an_export(run):
    run("blank --players 3 -o sheet.xlsx")
    filled_in = Path("sheet.xlsx").read_bytes()
    ran = run("blank --players 4 -o sheet.xlsx")
    assert (ran.status, "sheet.xlsx: That file is there already" in ran.err) == (1, True)
    run("import game.json --data-dir data")
    assert run("export --format xlsx -o sheet.xlsx --data-dir data").status == 1
    assert Path("sheet.xlsx").read_bytes() == filled_in


@needs_pango
def test_a_blank_pdf_is_written_over_a_pdf_and_over_nothing_else(run):
    outputs = ["sheet.pdf", "sheet.pdf", "game.csv"]
    assert [run(f"blank --players 3 -o {output}").status for output in outputs] == [0, 0, 1]


def test_export_gives_each_game_a_file_of_its_own_on_any_disk(run):
    titles = {"1": "Club night", "night-1": "Club", "a": "", "A": ""}
    save("all.json", backup([replace(GAME, id=id, title=title) for id, title in titles.items()]))
    run("import all.json --data-dir data")
    for _ in range(2):
        run("export -o out --data-dir data")
    assert len({path.name.casefold() for path in Path("out").iterdir()}) == 4
    assert run("import out/*.json --data-dir new").out.count("Added") == 4


def test_spellings_and_league_choices_come_along_in_an_export(run):
    choices = [League(group="Club", rank_by="points")]
    (file,) = gamefile.write_backups([GAME], {"Ane": "Anne"}, choices)
    save("all.json", file.decode())
    run("import all.json --data-dir data")
    run("export -o out --data-dir data")
    assert run("import out/*.json --data-dir new") == Ran(
        0, f"{Path('out/friday-one.json')}: Friday: Added.\n", ""
    )
    db = Database(Path("new"))
    assert (leagues.spellings(db), leagues.with_choices(db)) == ({"Ane": "Anne"}, choices)


def test_import_makes_a_backup(run):
    run("import game.json --data-dir data")
    assert "1 game" in run("restore --data-dir data").out


def test_export_names_a_damaged_game_and_writes_the_others(run):
    save("more.json", gamefile.write(replace(GAME, id="two", title="Sunday")))
    run("import game.json more.json --data-dir data")
    shutil.rmtree("data/backups")
    Database(Path("data")).sql.execute("UPDATE revisions SET snapshot = x'00' WHERE number = 1")
    assert run("export -o out --data-dir data").err.startswith("“Friday · Anne")
    assert [path.name for path in Path("out").iterdir()] == ["sunday-two.json"]
