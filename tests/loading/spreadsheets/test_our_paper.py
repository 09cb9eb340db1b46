"""A spreadsheet that is laid out like the app's blank sheet, and the blank workbook."""

import io
import shutil
from dataclasses import replace

import openpyxl
import pytest

from scorekeeper import words
from scorekeeper.files.exports import workbook
from scorekeeper.game.actions.start import blank_game
from tests.games import STREAKS, played, table, totals
from tests.loading.reading import notes, read
from tests.loading.saving import as_csv, saved_by_libreoffice
from tests.needs import needs

GAME = played(table(cards=[3, 2, 1, 2, 3, 1]))
WORDS = {
    "en": ["Cards", "Trump", "bid", "total", "Sum of bids", "Extra", "Total", "Place"],
    "nb": ["Kort", "Trumf", "meldt", "sum", "Meldt i alt", "Ekstra", "Sum", "Plass"],
}


def across(pairs):
    return [text for pair in pairs for text in pair]


def like_the_paper(game, language, tricks, spare_is_used=False, shared_headings_row=0):
    """`tricks` says where they are written: under "all" bids, under the "missed", or "never"."""
    cards, trump, bid, total, sum_of_bids, extra, foot, place = WORDS[language]
    rows = [
        ["", "", *across((name, "") for name in game.names), ""],
        ["", "", *[bid, total] * len(game.names), ""],
    ]
    headings = rows[shared_headings_row]
    headings[0], headings[1], headings[-1] = cards, trump, sum_of_bids
    for round, running in zip(game.rounds, game.running_totals()[1:], strict=True):
        hands = round.hands.items()
        label = extra if spare_is_used and round is game.rounds[-1] else round.cards
        bids_and_totals = across((hand.bid, running[id]) for id, hand in hands)
        rows.append([label, "", *bids_and_totals, sum(round.bids.values())])
        if tricks != "never":
            taken = ["" if hand.made and tricks == "missed" else hand.tricks for _, hand in hands]
            rows.append(["", "", *across((count, "") for count in taken)])
    if not spare_is_used:
        rows.append([extra])
    rows.append([foot, "", *across((standing.total, "") for standing in game.standings())])
    rows.append([place, "", *across((standing.place, "") for standing in game.standings())])
    return as_csv([["Opp og Ned Elva"], *rows])


@pytest.mark.parametrize("language", WORDS)
@pytest.mark.parametrize("tricks", ["all", "missed", "never"])
@pytest.mark.parametrize("spare_is_used", [False, True])
@pytest.mark.parametrize("shared_headings_row", [0, 1])
def test_it_loads_with_nothing_left_out(language, tricks, spare_is_used, shared_headings_row):
    sheet = like_the_paper(GAME, language, tricks, spare_is_used, shared_headings_row)
    game = read(sheet)
    assert (game.running_totals(), notes(sheet)) == (GAME.running_totals(), [])
    assert [round.bids for round in game.rounds] == [round.bids for round in GAME.rounds]
    taken = [{} if tricks == "never" else round.taken for round in GAME.rounds]
    assert [round.taken for round in game.rounds] == taken


@pytest.mark.parametrize("language", WORDS)
@pytest.mark.parametrize("streaks", [None, STREAKS])
def test_the_workbook_of_a_game_under_way_loads_without_its_spare_round(language, streaks):
    words.language.set(language)
    game = replace(played(table(streaks=streaks), 3), id="x")
    data = workbook.write([game])
    assert (read(data), notes(data)) == (game, [])


@pytest.mark.slow
@needs(shutil.which("soffice"), "LibreOffice")
def test_the_blank_workbook_sums_the_bids_gives_places_and_scores_its_spare_round(tmp_path):
    planned = table(cards=GAME.cards[:-1])
    book = openpyxl.load_workbook(
        io.BytesIO(workbook.write([blank_game(GAME.names, 4, planned.rules)]))
    )
    for row, round in enumerate(GAME.rounds, 8):
        book.active.cell(row, 2, round.cards)
        for seat, hand in round.hands.items():
            book.active.cell(row, 5 + 4 * seat, hand.bid)
            book.active.cell(row, 6 + 4 * seat, hand.tricks)
    filled = io.BytesIO()
    book.save(filled)
    computed = saved_by_libreoffice(filled.getvalue(), "xlsx", tmp_path)

    rows = openpyxl.load_workbook(io.BytesIO(computed), data_only=True).active.values
    *rounds, _, places = list(rows)[7:]
    assert [row[-1] for row in rounds] == [sum(round.bids.values()) for round in GAME.rounds]
    assert list(places[7::4]) == [standing.place for standing in GAME.standings()]
    assert (rounds[-1][0], totals(read(computed)), notes(computed)) == ("Extra", totals(GAME), [])
