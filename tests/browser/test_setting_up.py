import io
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from scorekeeper.game.rules.scoring import PRESETS
from tests.games import NAMES, down_and_up, played, table


def seats(tablet):
    return [tablet.page.get_by_label(f"Player {n}", exact=True).input_value() for n in (1, 2, 3, 4)]


def test_earlier_players_are_one_tap_each_and_seats_can_be_moved(tablet, laptop):
    laptop.store(table())
    tablet.open().follow("New game")
    for name in ["Dina", "Anne", "Cato", "Bjørn"]:
        tablet.press(name)
    tablet.pick("First dealer", "Bjørn")
    tablet.press("Move seat 4 up")
    tablet.page.keyboard.press("Enter")
    tablet.page.keyboard.press("Enter")
    assert seats(tablet) == ["Bjørn", "Dina", "Anne", "Cato"]
    tablet.press("Start game")
    tablet.sees("Bjørn deals")


def test_the_schedule_and_the_example_follow_the_house_rules(tablet, laptop):
    tablet.set_up(NAMES[:5], cards=4)
    tablet.page.get_by_text("House rules").tap()
    tablet.pick("Schedule", "Up only")
    tablet.sees("4 rounds 1 2 3 4")
    tablet.pick("Scoring", "Five: 5 + tricks, or minus for a miss")
    off = tablet.page.get_by_role("textbox", name="Per trick off")
    expect(off).to_have_value("-1")
    off.fill("-3")
    tablet.sees("A missed bid gives −3 points per trick over or under.")
    tablet.press("Start game")
    tablet.sees("A missed bid gives −3 points per trick over or under.")

    tablet.set_up(NAMES[:5])
    expect(off).to_have_value("-3")
    tablet.press("Back to the standard rules")
    tablet.sees("19 rounds")
    assert seats(tablet) == NAMES[:4]


def test_the_blank_sheets_preview_and_pdf_link_follow_the_form(tablet):
    tablet.set_up(NAMES[:4])
    tablet.press("Blank sheet")
    expect(tablet.page.locator(".paper .player")).to_contain_text(NAMES[:4])
    tablet.fill("Number of players", 1)
    tablet.sees("Use a number from 2 to 12, not 1.")
    tablet.fill("Number of players", 9)
    expect(tablet.page.locator(".paper .player")).to_have_count(9)
    sheet = tablet.page.locator(".paper")
    assert sheet.evaluate("(paper) => paper.offsetWidth > paper.offsetHeight")
    assert "players=9" in tablet.link("PDF").get_attribute("href")


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_browser_prints_the_same_sheet_on_one_page(tablet, laptop, paper):
    full = table(4, down_and_up(12))
    tablet.open()
    pages = [f"{laptop.store(game)}/sheet?" for game in (played(full), played(full, 9))]
    for path in [*pages, "/blank?players=3&", "/blank?players=12&"]:
        tablet.visit(f"{path}paper={paper}")
        (page,) = PdfReader(io.BytesIO(tablet.page.pdf(prefer_css_page_size=True))).pages
        assert "A made bid" in page.extract_text()
        assert "Print from the browser" not in page.extract_text()


def test_back_from_the_blank_sheet_finds_the_names_and_the_dealer(tablet):
    tablet.set_up(NAMES[:5])
    tablet.pick("First dealer", "Cato")
    tablet.fill("Player 1", "")
    tablet.sees("At most 12")
    tablet.press("Blank sheet")
    tablet.sees("Number of players")
    tablet.go_back()
    assert seats(tablet) == ["", *NAMES[1:4]]
    expect(tablet.page.get_by_label("First dealer")).to_have_value("name-3")


def test_switching_language_keeps_the_names(tablet):
    tablet.set_up(NAMES[:4])
    tablet.follow("Norsk")
    expect(tablet.page.get_by_label("Spiller 4")).to_have_value("Dina")


def test_back_to_a_form_that_was_refused_shows_the_form(tablet, laptop):
    tablet.open(f"{laptop.store(table())}/scoring").field("Fixed points").first.fill("x")
    tablet.press("Save")
    tablet.sees("is not a whole number")
    tablet.follow("Back to the game")
    tablet.sees("Round 1 of 5")
    tablet.go_back()
    tablet.sees("Change the scoring")


def test_what_is_typed_before_the_scripts_arrive_is_previewed(tablet):
    held = []
    tablet.open().page.route("**/*.js", lambda route: held.append(route))
    with tablet.page.expect_request("**/*.js"):
        tablet.page.goto(f"{tablet.origin}/new", wait_until="commit")
    tablet.fill("Starting cards", 3)
    tablet.page.route("**/*.js", lambda route: route.continue_())  # The later route wins.
    for route in held:
        route.continue_()
    tablet.sees("5 rounds")


def test_a_double_tap_on_an_earlier_player_seats_them_though_ios_does_not_count_it(tablet, laptop):
    laptop.store(table())
    tablet.open("/new").button("Dina").evaluate(
        """(chip) => [1, 1].forEach((detail) =>
            chip.dispatchEvent(new MouseEvent("click", { detail, bubbles: true })))"""
    )
    assert seats(tablet) == ["Dina", "", "", ""]


def test_an_error_on_the_blank_sheets_page_goes_once_it_is_mended(tablet):
    tablet.open().visit("/blank.pdf?players=3&dealer=name-5")
    tablet.sees("Nobody sits in that seat")
    tablet.pick("First dealer", "Player 3")
    expect(tablet.page.get_by_text("Nobody sits in that seat")).to_have_count(0)
    tablet.page.reload()
    expect(tablet.page.locator(".paper .player")).to_have_count(3)


def test_a_wide_sheet_prints_whole_on_upright_paper_as_safari_has_it(tablet):
    tablet.open().visit("/blank?players=9&up_to=10&name-9=Ninth")
    pages = PdfReader(io.BytesIO(tablet.page.pdf(format="A4"))).pages
    assert [page.mediabox.width < page.mediabox.height for page in pages] == [True, True]
    for page in pages:
        assert "Ninth" in page.extract_text() and "A made bid" in page.extract_text()


def test_the_rules_on_the_page_follow_the_group(tablet, laptop):
    laptop.store(table(scoring=PRESETS["five"]))
    laptop.store(table(scoring=PRESETS["squares"], bidding="fists"), group="Club")
    tablet.set_up(NAMES[:3])
    for group, preset, bidding in [("", "five", "In turn"), ("Club", "squares", "All at once")] * 2:
        tablet.fill("Group (optional)", group)
        expect(tablet.field("Scoring")).to_have_value(preset)
        expect(tablet.page.get_by_role("radio", name=bidding)).to_be_checked()
    tablet.fill("Group (optional)", "")
    expect(tablet.field("Scoring")).to_have_value("five")
    tablet.press("Start game")
    assert laptop.game(urlsplit(tablet.page.url).path).rules.scoring.preset == "five"


@pytest.mark.parametrize(("time", "date"), [("02:30", "2026-05-01"), ("06:30", "2026-05-02")])
def test_in_the_small_hours_today_is_still_the_evening(device, time, date):
    tablet = device(timezone_id="Europe/Oslo")
    tablet.page.clock.set_fixed_time(f"2026-05-02T{time}+02:00")
    tablet.open("/type").button("Today").click()
    expect(tablet.field("Date")).to_have_value(date)
