import datetime
import io
import shutil
import zipfile
from dataclasses import replace

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper import words
from scorekeeper.files import gamefile
from scorekeeper.files.exports import long_csv, workbook
from scorekeeper.game.actions.play import Adjust
from scorekeeper.game.actions.start import blank_game
from scorekeeper.game.actions.table import Join, SitOut
from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules import limits
from scorekeeper.game.rules.scoring import Formula, Scoring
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
from tests.loading.reading import found_in, games_in, notes, read
from tests.loading.saving import saved_by_libreoffice
from tests.needs import needs

WRITERS = {
    "xlsx": lambda game: workbook.write([game]),
    "csv": long_csv.write,
    "json": gamefile.write,
}


def with_a_guest_a_fine_and_a_rest():
    game = Join(name="Even", left_of=ANNE, start=20, number=3).apply(table())
    game = Adjust(number=2, points={ANNE: -7}).apply(game)
    game = SitOut(player=CATO, number=4).apply(game)
    return played(game)


def with_points_that_are_not_scored_yet():
    game = Join(name="Even", left_of=ANNE, start=20, number=2).apply(table())
    return Adjust(number=3, points={ANNE: 5}).apply(game)


ODD_GAMES = {
    "a guest, a fine and a rest": with_a_guest_a_fine_and_a_rest(),
    "points that are not scored yet": with_points_that_are_not_scored_yet(),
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
        def by_name(numbers):
            return {game.player(id).name: number for id, number in numbers.items()}

        rounds = []
        for round in game.rounds:
            columns = [round.bids, round.taken, round.written, round.adjustments]
            rounds.append((round.cards, [by_name(column) for column in columns]))
        return rounds, totals(game), game.group

    assert known(read(WRITERS[format](ODD_GAMES[name]))) == known(ODD_GAMES[name])


@settings(max_examples=15)
@given(finished_games())
def test_a_workbook_gives_its_games_back_in_either_language(game):
    words.language.set("nb" if len(game.players) % 2 else "en")
    titled = replace(game, title="12.4.2009: [hytta]", date=datetime.date(2026, 4, 3))
    read_back = games_in(workbook.write([game, titled]))
    for back, written in zip(read_back, [game, titled], strict=True):
        assert (back.rounds, totals(back)) == (written.rounds, totals(written))
        assert (back.title, back.date) == (written.title, written.date)


ODD_NAMES = ["Start", "1", "2", "3", "Total", "Sum", "bid", "Bud", "Nan", "x", "Round", "Winner"]


@settings(max_examples=25)
@given(finished_games(), st.permutations(ODD_NAMES), st.sampled_from(["en", "nb"]))
def test_our_own_spreadsheets_give_back_the_id_the_rules_and_any_names(game, names, language):
    words.language.set(language)
    players = [
        replace(player, name=name) for player, name in zip(game.players, names, strict=False)
    ]
    game = replace(game, id="-1e5", players=tuple(players), title=names[-1], group=names[-2])
    for format in ("csv", "xlsx"):
        assert (read(WRITERS[format](game)), notes(WRITERS[format](game))) == (game, [])


@pytest.mark.parametrize("format", ["csv", "xlsx"])
def test_they_give_back_who_will_sit_out(format):
    game = replace(SitOut(player=CATO, number=3).apply(table()), id="x")
    assert read(WRITERS[format](game)) == game


def test_a_blank_tab_beside_a_game_is_passed_over():
    game = played(table())
    assert games_in(workbook.write([blank_game([], 3, game.rules), game])) == [game]


@pytest.mark.parametrize("title", ["🇳🇴🇳🇴🇳🇴 Nasjonaldagsturnering", "a" + "🂡" * 40, "'Jul'"])
def test_any_title_makes_a_tab(title):
    game = replace(played(table()), title=title)
    assert games_in(workbook.write([game] * 11)) == [game] * 11


def test_no_name_runs_as_a_formula():
    game = replace(played(table(["=1+1", "{=A1}", "Total", "Date"])), title="=2+2")
    data = workbook.write([game])
    cells = [cell for row in openpyxl.load_workbook(io.BytesIO(data)).active for cell in row]
    assert {cell.data_type for cell in cells if cell.value in ("=1+1", "{=A1}", "=2+2")} == {"s"}
    assert totals(read(data)) == totals(game)


@pytest.mark.slow
@needs(shutil.which("soffice"), "LibreOffice")
def test_a_blank_workbooks_formulas_keep_the_score(tmp_path):
    made = Formula(base=1, per_trick=2, per_trick_squared=3, per_card=1, by_bid=(5, 6, 8))
    missed = Formula(per_bid=-1, per_off=-2, per_off_squared=-3, by_off=(-5, -9))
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
    filled = io.BytesIO()
    book.save(filled)
    computed = read(saved_by_libreoffice(filled.getvalue(), "ods", tmp_path))
    assert computed.running_totals() == game.running_totals()


def test_the_limit_holds_for_what_a_workbook_unpacks_to():
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as book:
        book.writestr("xl/worksheets/sheet1.xml", bytes(limits.LARGEST_COLLECTION + 1))
    with refused("The file unpacks to too much: 100 MB is the most."):
        found_in(packed.getvalue())


@pytest.mark.parametrize("cut", [4, 100, -100])
def test_a_workbook_that_is_cut_short_says_so(cut):
    with pytest.raises(Refusal) as caught:
        found_in(workbook.write([table()])[:cut])
    assert caught.value.code == "not_a_workbook"


def test_what_is_too_much_for_one_file_is_written_as_several(monkeypatch):
    monkeypatch.setattr(limits, "LARGEST_COLLECTION", 60_000)
    games = [replace(played(table(), seed=n), id=f"g{n}") for n in range(99)]
    backups = list(gamefile.write_backups(games, {}))
    workbooks = [workbook.write(part) for part in workbook.parts(games[:9])]
    for parts, written in [(backups, games), (workbooks, games[:9])]:
        assert len(parts) > 1
        read_back = [game for part in parts for game in games_in(part)]
        assert [totals(game) for game in read_back] == [totals(game) for game in written]
