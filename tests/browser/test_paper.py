"""Paper, as the browser lays it out and prints it."""

import io
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from scorekeeper.game.actions.play import Adjust
from tests.games import ANNE, FAMILY, LONG_NAMES, STREAKS, down_and_up, played, table
from tests.stored import game_id

OVERFLOWING = """() => [...document.querySelectorAll(".paper :is(td, th, h1, div, p)")]
    .filter((box) => box.scrollWidth - box.clientWidth > 1 ||
        box.scrollHeight - box.clientHeight > 3)
    .map((box) => box.textContent.trim())"""


def pages_printed(tablet, paper="A4"):
    return PdfReader(io.BytesIO(tablet.wait_until_drawn().page.pdf(format=paper))).pages


def with_bonuses_and_streaks(names):
    game = table(names, down_and_up(51 // len(names)), streaks=STREAKS)
    for number in range(1, 5):
        game = Adjust(number=number, points={ANNE: -10}).apply(game)
    return replace(game, title="W" * 100)


@pytest.mark.parametrize("players", [3, 6, 8, 12])
def test_nothing_runs_out_of_its_box(device, laptop, players):
    tablet = device(locale="nb-NO").open()
    game = with_bonuses_and_streaks(LONG_NAMES[:players])
    for state in (game, played(game, 5), played(game)):
        tablet.visit(f"{laptop.store(state)}/sheet").page.emulate_media(media="print")
        tablet.page.evaluate("document.fonts.ready")
        assert tablet.page.evaluate(OVERFLOWING) == []


def test_each_player_has_the_same_colour_on_the_screen_and_on_paper(tablet, laptop):
    path = laptop.store(played(table(FAMILY)))
    colours = "(names) => names.map((name) => getComputedStyle(name).borderBottomColor)"
    headings = tablet.open(path).page.locator(".sheet .player")
    expect(headings).to_have_count(12)
    on_screen = headings.evaluate_all(colours)
    tablet.visit(f"{path}/sheet")
    assert headings.evaluate_all(colours) == on_screen
    assert len(set(on_screen)) == 12


@pytest.mark.parametrize("locale", ["en-GB", "nb-NO"])
def test_the_rules_print_on_one_page(device, laptop, locale):
    tablet = device(locale=locale).open("/rules")
    assert len(pages_printed(tablet, "Letter")) == 1
    path = laptop.store(table(streaks=STREAKS))
    tablet.visit(f"{path}#{game_id(path)}/rules")
    expect(tablet.page.locator(".trick li")).to_have_count(4)
    assert len(pages_printed(tablet, "Letter")) == 1


def test_a_games_rules_follow_its_house_rules_with_no_laptop(tablet, laptop):
    tablet.open(laptop.store(table(trumps=("spades",), dealer_first=True)))
    laptop.kill()
    tablet.menu("Rules")
    for said in ["Here spades are trump", "The dealer bids first.", "take 2, you get 12 points"]:
        tablet.sees(said)
    expect(tablet.page.locator(".trick li").last.get_by_role("img")).to_have_accessible_name(
        "Spades"
    )
    tablet.follow("Back to the game")
    tablet.menu("Help")
    tablet.sees("On a keyboard")


def test_the_blank_sheets_form_has_the_names_first_and_the_rare_choices_folded(tablet):
    tablet.open("/blank")
    shown = tablet.page.locator("form label:visible")
    seats = [f"Player {seat}" for seat in range(1, 5)]
    expect(shown).to_have_text([*seats, "Number of players", "Starting cards"])
    for seat, name in enumerate(FAMILY[:5], 1):
        tablet.fill(f"Player {seat}", name)
    expect(tablet.page.locator(".name-box").last).to_have_text(re.compile(FAMILY[4]))
