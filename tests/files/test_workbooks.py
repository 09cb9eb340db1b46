import datetime
import io
import shutil
import subprocess
import zipfile
from dataclasses import replace

import openpyxl
import pytest
from hypothesis import given, settings

from scorekeeper import files, words
from scorekeeper.actions.play import Adjust
from scorekeeper.actions.start import blank_game
from scorekeeper.actions.table import Join, SitOut
from scorekeeper.files import gamefile, long_csv, workbook
from scorekeeper.refusal import Refusal
from scorekeeper.rules import limits
from scorekeeper.rules.scoring import Formula, Scoring
from tests.files.reading import read
from tests.games import (
    ANNE,
    CATO,
    finished_games,
    on_paper,
    played,
    refused,
    table,
    totals,
    with_bids,
)
from tests.needs import needs

WRITERS = {
    "xlsx": lambda game: workbook.write([game]),
    "csv": long_csv.write,
    "json": gamefile.write,
}
ODD_GAMES = {
    "a guest, a fine and a rest": played(
        SitOut(player=CATO, number=4).apply(
            Adjust(number=2, points={ANNE: -7}).apply(
                Join(name="Even", left_of=ANNE, start=20, number=3).apply(table())
            )
        )
    ),
    "points that are not scored yet": Adjust(number=3, points={ANNE: 5}).apply(
        Join(name="Even", left_of=ANNE, start=20, number=2).apply(table())
    ),
    "half-way through the bids": with_bids(played(table(), 2), [0, None, None, None]),
    "a slip": on_paper(table(2, [2]), {"bid": [1, 0], "tricks": [2, 1]}),
    "tricks, and then only points": on_paper(
        table(2, [2, 1, 2]), {"bid": [1, 0], "tricks": [1, 1]}, {"points": [0, 0]}
    ),
    "only the result": read("Date,Liv,Jon\n2001-02-03,88,-4"),
    "initials for names": played(table(["X", "Y", "N"])),
    "a group": replace(played(table()), group="=Hytta"),
}


@pytest.mark.parametrize("format", WRITERS)
@pytest.mark.parametrize("name", ODD_GAMES)
def test_whatever_is_written_loads_again_with_no_flag(name, format):
    def known(game):
        rounds = [
            (it.cards, *({game.player(id).name: n for id, n in by_id.items()} for by_id in numbers))
            for it in game.rounds
            for numbers in [(it.bids, it.taken, it.written, it.adjustments)]
        ]
        return rounds, totals(game), game.group

    assert known(read(WRITERS[format](ODD_GAMES[name]))) == known(ODD_GAMES[name])


@settings(max_examples=15)
@given(finished_games())
def test_a_workbook_gives_its_games_back_in_either_language(game):
    words.language.set("nb" if len(game.players) % 2 else "en")
    titled = replace(game, title="12.4.2009: [hytta]", date=datetime.date(2026, 4, 3))
    back = [it.game for it in files.read(workbook.write([game, titled])).games]
    assert [(it.rounds, totals(it), it.title, it.date) for it in back] == [
        (it.rounds, totals(it), it.title, it.date) for it in (game, titled)
    ]


def test_no_name_runs_as_a_formula():
    game = replace(played(table(["=1+1", "{=A1}", "Total", "Date"])), title="=2+2")
    data = workbook.write([game])
    cells = [cell for row in openpyxl.load_workbook(io.BytesIO(data)).active for cell in row]
    assert {cell.data_type for cell in cells if cell.value in ("=1+1", "{=A1}", "=2+2")} == {"s"}
    assert totals(read(data)) == totals(game)


@needs(shutil.which("soffice"), "LibreOffice")
def test_a_blank_workbooks_formulas_keep_the_score(tmp_path):
    made, missed = (
        Formula(base=1, per_trick=2, per_trick_squared=3, per_card=1, by_bid=(5, 6, 8)),
        Formula(
            base=0,
            per_trick=0,
            per_trick_squared=0,
            per_bid=-1,
            per_off=-2,
            per_off_squared=-3,
            per_card=0,
            by_off=(-5, -9),
        ),
    )
    scoring = Scoring(
        made=made,
        missed=missed,
        made_zero=Formula(base=7),
        missed_zero=Formula(base=-4),
        over=Formula(per_trick=1),
    )
    game = played(table(3, [5] * 12, scoring=scoring))
    book = openpyxl.load_workbook(io.BytesIO(workbook.write([blank_game([], 3, game.rules)])))
    for row, round in enumerate(game.rounds, 8):
        for seat, hand in round.hands.items():
            book.active.cell(row, 5 + 4 * seat, hand.bid)
            book.active.cell(row, 6 + 4 * seat, hand.tricks)
    book.save(tmp_path / "filled.xlsx")
    own_profile = f"-env:UserInstallation={tmp_path.as_uri()}"
    command = ["soffice", own_profile, "--headless", "--convert-to", "ods", "filled.xlsx"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True)
    computed = read((tmp_path / "filled.ods").read_bytes())
    assert computed.running_totals() == game.running_totals()


def test_the_limit_holds_for_what_a_workbook_unpacks_to():
    with zipfile.ZipFile(
        packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1
    ) as book:
        book.writestr("xl/worksheets/sheet1.xml", bytes(limits.LARGEST_COLLECTION + 1))
    with refused("The file unpacks to too much: 100 MB is the most."):
        files.read(packed.getvalue())


def test_a_stray_cell_far_out_is_refused():
    book = openpyxl.Workbook()
    book.active.cell(1, 1, 1)
    book.active.cell(1_000_000, 90, 1)
    book.save(data := io.BytesIO())
    with refused("The workbook has too many cells: 5000000 is the most."):
        files.read(data.getvalue())


@pytest.mark.parametrize("cut", [4, 100, -100])
def test_a_workbook_that_is_cut_short_says_so(cut):
    with pytest.raises(Refusal) as caught:
        files.read(workbook.write([table()])[:cut])
    assert caught.value.code == "not_a_workbook"


def test_what_is_too_much_for_one_file_is_written_as_several(monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_COLLECTION", 60_000)
    games = [replace(played(table(), seed=n), id=f"g{n}") for n in range(99)]
    for parts in (
        [*gamefile.write_backups(games, {})],
        [*map(workbook.write, workbook.parts(games[:9]))],
    ):
        back = [totals(it.game) for part in parts for it in files.read(part).games]
        assert len(parts) > 1 and len(back) in (9, 99)
        assert back == [totals(game) for game in games[: len(back)]]
