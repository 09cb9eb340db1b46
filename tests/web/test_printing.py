import datetime
import io
import re
import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from pypdf import PdfReader

from scorekeeper import words
from scorekeeper.game.actions.start import blank_game
from scorekeeper.game.rules import STANDARD
from scorekeeper.game.rules.scoring import Formula, Scoring
from scorekeeper.sheet import pdf
from scorekeeper.sheet.paper import PAPERS, best_layout
from tests.games import (
    FAMILY,
    LONG_NAMES,
    STREAKS,
    down_and_up,
    on_paper,
    played,
    result,
    rule_points,
    table,
    totals,
)
from tests.loading.reading import games_in
from tests.needs import needs_pango
from tests.serving import ROOT
from tests.sizes import PLAYER_COUNTS
from tests.web.visitor import Visitor, picked

HARSH = Scoring(made=Formula(base=1), missed=Formula(base=-75))


def longest(players):
    """Down and up with as many cards as one deck has, long names, and totals far below zero."""
    cards = down_and_up(min(52 // players, 17))
    return table(LONG_NAMES[:players], cards, whole_deck=True, scoring=HARSH)


def read(data):
    return PdfReader(io.BytesIO(data))


def text(page):
    return " ".join(page.extract_text().split())


@pytest.mark.slow
@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("players", PLAYER_COUNTS)
@needs_pango
def test_every_game_within_one_deck_takes_one_page(players, paper):
    words.language.set("nb" if players % 2 else "en")
    for game in (played(longest(players), 4), played(longest(players))):
        assert len(read(pdf.render([game], paper).data).pages) == 1
    assert best_layout(longest(players), paper).row >= 8


@needs_pango
def test_a_completed_sheet_tells_the_whole_game_in_real_text():
    names = ["Åse", "O'Brien", "<b>Bo</b>", "Dina"]
    game = replace(played(table(names)), title="Påske", date=datetime.date(2026, 4, 3))
    document = read(pdf.render([game], "a4").data)
    (page,) = document.pages
    winner = game.leaders()[0]
    heading = f"{winner.player.name} wins"
    margin = "with 44 points, 10 ahead of <b>Bo</b>"
    for said in [
        heading,
        margin,
        "Påske",
        "3 April 2026",
        "1st",
        f"{winner.made} of 5",
        "Most bids",
    ]:
        assert said in text(page)
    for name, total in totals(game).items():
        assert f"{name} {total}" in text(page)  # The chart's labels.
    assert document.metadata.title.startswith(heading)
    assert document.root_object["/Lang"] == "en"
    fonts = [font["/DescendantFonts"][0] for font in page["/Resources"]["/Font"].values()]
    assert all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
    assert {font["/BaseFont"].split("+")[1] for font in fonts} == {"Figtree", "Figtree-Bold"}


@needs_pango
def test_a_longer_game_repeats_the_names_and_has_its_totals_once():
    pages = read(pdf.render([played(table(5, [3] * 90))], "a4").data).pages
    assert ["Anne Bjørn Cato" in text(page) for page in pages] == [True] * 3
    assert ["Total" in text(page) for page in pages] == [False, False, True]


@needs_pango
def test_a_character_that_no_font_has_gets_a_warning():
    made = pdf.render([blank_game(["Anne", "Bo\U0010fffd"], 4, STANDARD)], "a4")
    assert made.warning.code == "no_font"
    assert "No font on the computer has U+10FFFD" in text(read(made.data).pages[0])


@pytest.mark.parametrize(
    ("language", "query", "width"),
    [
        ("en-US", "", 612),
        ("en-GB", "", 595),
        ("nb,en-US;q=0.8", "", 595),
        ("en,en-US", "", 612),
        ("en-US", "&paper=a4", 595),
    ],
)
@needs_pango
def test_paper_follows_the_region_and_the_switch(app, language, query, width):
    file = Visitor(app, language=language).enter().get(f"/blank.pdf?cards=2{query}").response
    assert round(read(file.data).pages[0].mediabox.width) == width


@needs_pango
def test_a_blank_sheet_can_have_the_full_rules_on_a_second_page(keeper):
    file = keeper.get("/blank.pdf?name-1=Åse&players=4&cards=2&full_rules=on&lang=nb").response
    sheet, rules = read(file.data).pages
    assert "Åse" in text(sheet) and "følge farge" in text(rules)


@pytest.mark.usefixtures("own_pdf_queue")
def test_without_pango_the_browser_gets_the_sheet_and_a_way_to_pdfs(keeper, monkeypatch, tmp_path):
    (tmp_path / "weasyprint.py").write_text("print('A banner'); raise OSError('no libpango')")
    monkeypatch.syspath_prepend(tmp_path)
    for address in (f"{keeper.store(table())}/sheet.pdf", "/blank.pdf"):
        page = keeper.get(address)
        assert "PDFs need the Pango library" in page and "Cards Trump" in page


def test_the_app_starts_without_weasyprint(tmp_path):
    check = "import sys, scorekeeper; scorekeeper.create_app(sys.argv[1]); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", check, tmp_path], cwd=ROOT, text=True)
    assert "flask" in modules.split() and "weasyprint" not in modules.split()


@needs_pango
def test_the_blank_pdf_has_the_scoring_of_its_preview(keeper):
    page = keeper.submit("/new", to="/blank", **picked("exact-only"), cards="2")
    (link,) = [given["href"] for _, given in page.tags if ".pdf" in given.get("href", "")]
    assert "A missed bid gives 0 points." in text(read(keeper.get(link).response.data).pages[0])


def test_an_empty_seat_stays_a_column_and_title_and_date_come_from_set_up(keeper):
    typed = {"name-1": "Liv", "name-3": "Jon", "title": "Hytta", "date": "2026-04-03"}
    page = keeper.submit("/new", typed, to="/blank")
    assert "Keeps score Liv Deals first Jon Sum of bids" in page
    assert "Hytta 3 April 2026 Where Winner" in page


@pytest.mark.slow
@needs_pango
def test_a_pack_has_a_sheet_for_each_table_with_the_cards_that_its_deck_gives(keeper):
    pages = read(keeper.get("/blank.pdf?players=3&up_to=9").response.data).pages
    assert [text(page).count("total") for page in pages] == [*range(3, 10)]
    assert [page.mediabox.width > page.mediabox.height for page in pages][::6] == [False, True]


def lines_from_the_top(page):
    """Each text's baseline, in millimetres."""
    lines = []

    def note(text, matrix, text_matrix, _font, _size):
        y = text_matrix[5] * matrix[3] + matrix[5]
        lines.append((text.strip(), (page.mediabox.height - y) * 25.4 / 72))

    page.extract_text(visitor_text=note)
    return [line for line in lines if line[0]]


@pytest.mark.parametrize("winners", [2, 3, 5, 12])
@needs_pango
def test_a_shared_wins_heading_stays_clear_of_what_is_under_it(winners):
    players = max(winners, 4)
    points = [9 if seat < winners else 0 for seat in range(players)]
    game = on_paper(table(LONG_NAMES[:players], [1]), {"points": points})
    (page,) = read(pdf.render([game], "a4").data).pages
    lines = lines_from_the_top(page)
    margin = next(index for index, (said, _) in enumerate(lines) if said.startswith("with 9"))
    assert lines[margin - 1][0].endswith("win")
    assert lines[margin][1] - lines[margin - 1][1] > 3.5


@pytest.mark.parametrize("title", ["W" * 100, "il" * 50, "Wm " * 33])
@needs_pango
def test_a_long_title_is_wrapped_above_the_lines_to_write_on(title):
    (page,) = read(pdf.render([replace(table(), title=title)], "a4").data).pages
    lines = lines_from_the_top(page)
    date = next(index for index, (said, _) in enumerate(lines) if said.startswith("Date"))
    assert "".join(said for said, _ in lines[:date]).replace(" ", "") == title.replace(" ", "")
    assert lines[date][1] - lines[date - 1][1] > 4


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("players", range(2, 13))
def test_a_standard_blank_sheet_has_room_to_write_and_a_half_played_one_the_same(players, paper):
    game = table(players, down_and_up(STANDARD.offered_cards(players)))
    blank, half_played = best_layout(game, paper), best_layout(played(game, 4), paper)
    assert blank.fits and blank.has_spare_rows and blank.has_line_for_tricks
    assert blank.total_box >= (13 if players <= 8 else 12)
    assert blank.has_trump_column or (players, paper) == (12, "letter")
    assert (half_played.row, half_played.column) == (blank.row, blank.column)


def test_a_crowded_sheet_drops_the_trump_and_the_spare_rows_before_the_room_to_write():
    crowded = best_layout(table(9, down_and_up(13), decks=3), "a4")
    assert (crowded.fits, crowded.has_trump_column, crowded.has_spare_rows) == (True, False, False)
    assert crowded.row >= 8 and crowded.total_box >= 12


def test_a_sheet_whose_cards_are_not_known_numbers_its_rounds(keeper):
    (game,) = games_in("Round,Liv,Jon\n1,10,0\n2,0,11\n,10,11")
    page = keeper.get(f"{keeper.store(game)}/sheet")
    assert "No. Liv Jon 1 10 0 2 10 11 Total" in page
    assert "The tricks are not known." in page and "Ring" not in page


@needs_pango
def test_a_hebrew_name_reads_the_same_way_in_the_chart_as_over_its_column():
    (page,) = read(pdf.render([played(table(["שלום", "Bo"]))], "a4").data).pages
    forwards, backwards = "שלום", "םולש"
    assert (forwards in text(page)) != (backwards in text(page))


def picture(keeper, game, **facts):
    svg = keeper.get(f"{keeper.store(game, **facts)}/result.svg").response.text
    return ElementTree.fromstring(svg)


def test_a_long_title_and_a_tie_are_wrapped_in_the_picture_and_not_shrunk(keeper):
    title = "The Easter tournament at the cabin, with the whole family and all of the neighbours"
    svg = picture(keeper, result(**dict.fromkeys(FAMILY[:6], 50)), title=title)
    occasion, victory = svg.findall("{*}g")[:2]
    assert " ".join(line.text for line in occasion) == f"Opp og Ned Elva · {title}"
    assert float(occasion.get("font-size")) > 15
    assert float(victory.get("font-size")) > 21
    assert len(victory) > 1


def test_the_picture_has_no_chart_of_one_round(keeper):
    assert picture(keeper, result(Liv=5, Jon=1)).find(".//{*}polyline") is None
    assert picture(keeper, played(table())).find(".//{*}polyline") is not None


@needs_pango
def test_streaks_are_on_paper_in_their_round():
    game = played(table(cards=[2] * 9, streaks=STREAKS))
    (page,) = read(pdf.render([game], "a4").data).pages
    given = [
        points
        for by_player in rule_points(game, "streaks").values()
        for points in by_player.values()
    ]
    assert re.findall(r"\[(\S+?)\]", text(page)) == list(map(words.signed, given)) != []


@needs_pango
def test_double_rounds_are_marked_on_a_blank_sheet_and_on_a_completed_one():
    game = table(cards=[3, 2, 1], double_rounds=(1, 3))
    for sheet in (game, played(game)):
        (page,) = read(pdf.render([sheet], "a4").data).pages
        assert text(page).count("×2") == 2 + 1  # The rules at the foot have one.
