"""One table on a tablet and three on paper, with one league for the evening."""

import datetime
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from scorekeeper.game.rules import STANDARD
from tests.browser.tablet import PHONE, SMALL
from tests.browser.test_fit import in_view
from tests.games import LONG_NAMES, result

PAPER_TABLES = [
    {"Ola": 112, "Bo": 100, "Liv": 90},
    {"Jon": 190, "Mia": 60, "Per": 40},
    {"Gro": 150, "Siv": 149, "Tor": 7},
]


def league(tablet):
    return tablet.page.locator(".league tbody tr > :nth-child(-n + 2)")


def first_five(tablet):
    return " ".join(league(tablet).all_inner_texts()[:10])


def play_two_rounds_and_end(tablet):
    tablet.set_up(["Anne", "Bjørn", "Cato"], cards=3)
    tablet.tap(tablet.page.get_by_text("House rules", exact=True))
    tablet.fill("Group (optional)", "Club")
    tablet.press("Start game")
    tablet.bid(Anne=3, Bjørn=1)
    tablet.score(Bjørn=0)
    tablet.bid(Anne=2, Cato=1)
    tablet.score(Cato=0)
    tablet.menu("End now")
    tablet.sees("Anne wins with 25")
    expect(tablet.link("Next sheet")).to_be_hidden()


def type_in(tablet, totals):
    for seat, name in enumerate(totals, 1):
        tablet.fill(f"Player {seat}", name)
    tablet.press("Type in the numbers")
    tablet.follow("Only the result")
    expect(tablet.field(f"Result, {next(iter(totals))}, total")).to_be_focused()
    expect(tablet.page.get_by_role("alert")).to_have_count(0)
    tablet.page.keyboard.type("".join(f"{total}\n" for total in totals.values()))
    tablet.press("Save")
    expect(tablet.link("Next sheet")).to_have_class("button primary")


def test_the_evening_has_the_right_winner(device, laptop):
    family = replace(result(Mor=300, Far=200), rules=STANDARD)
    laptop.store(family, date=datetime.date.today())
    tablet = device(SMALL)
    play_two_rounds_and_end(tablet)
    tablet.follow("Home")
    tablet.follow("Type in a sheet")
    tablet.press("Today")
    type_in(tablet, PAPER_TABLES[0])
    for totals in PAPER_TABLES[1:]:
        tablet.follow("Next sheet")
        type_in(tablet, totals)

    tablet.visit("/league").follow("Tonight")
    assert first_five(tablet) == "1 Jon 2 Gro 3 Ola 4 Anne 5 Siv"
    tablet.tap(tablet.page.get_by_role("link", name="Points", exact=True))
    assert first_five(tablet) == "1 Jon 2 Gro 3 Siv 4 Ola 5 Bo"

    phone = device(PHONE).open("/league")
    assert first_five(phone) == first_five(tablet)
    phone.press("Share text")
    lines = phone.field("The text to copy").input_value().splitlines()
    assert lines[0].startswith("League · Club · ")
    assert lines[1] == "1. Jon: points 190, wins 1, average place 1.0"


@pytest.mark.parametrize("locale", ["en-GB", "nb-NO"])
def test_on_a_phone_the_points_are_in_sight(device, laptop, locale):
    laptop.store(result(**dict.fromkeys(LONG_NAMES, 12345)))
    phone = device(PHONE, locale=locale).open().visit("/league?sort=points")
    assert in_view(phone, ".league tbody tr:first-child .ranks")
