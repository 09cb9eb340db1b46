"""The pictures and the ready-made blank sheets in the docs: `make screenshots`."""

import datetime
import tempfile
from dataclasses import replace
from random import Random

from playwright.sync_api import sync_playwright

from scorekeeper import cli, words
from scorekeeper.cli import demo
from scorekeeper.game.actions.play import NoteTrump
from scorekeeper.store import catalogue
from tests.browser.tablet import PHONE, Tablet
from tests.chromium import launch_chromium
from tests.games import down_and_up, table
from tests.laptop import Laptop
from tests.serving import ROOT
from tests.store.steps import do
from tests.stored import game_id

DAY = datetime.date(2026, 12, 18)
PICTURES = ROOT / "docs" / "pictures"
SHEETS = ROOT / "docs" / "sheets"


def print_blank_sheets():
    for language in words.LANGUAGES:
        for players in range(3, 9):
            output = SHEETS / f"{players}-players-{language}.pdf"
            flags = ["--players", str(players), "--paper", "a4", "--lang", language]
            assert cli.main(["blank", *flags, "--output", str(output)]) == 0


def evening():
    """A game for six, when all but the dealer have bid in its last round."""
    names = ["Ingrid", "Bestemor", "Ola", "Emil", "Kari", "Torbjørn"]
    game = replace(table(names, down_and_up(8)), title="Friday night", date=DAY)
    moves = list(demo.moves(game, Random(7)))
    last_round = next(index for index, move in enumerate(moves) if move.number == 15)
    return game, moves[:last_round]


def take_the_board(browser, server):
    game, moves = evening()
    path = server.store(game)
    do(server.db, *moves, NoteTrump(number=15, trump="hearts"), game=game_id(path))
    tablet, phone = Tablet(browser, server).open(path), Tablet(browser, server, PHONE).open(path)
    tv = Tablet(browser, server, (1600, 900), color_scheme="dark").visit(server.watch_link(path))

    def picture(device, name, once_it_says):
        device.sees(once_it_says)
        device.page.wait_for_timeout(1000)  # For the others' taps, and for the motion to end.
        device.page.screenshot(path=PICTURES / f"{name}.png")

    tablet.bid(Kari=1, Torbjørn=2, Ingrid=0, Bestemor=3, Ola=0)
    picture(tablet, "bids", "Emil can’t bid 2")
    tablet.bid(Emil=3)
    picture(tablet, "tricks", "1 over")
    picture(tv, "watch", "1 over")
    tablet.took(Torbjørn=1)
    picture(phone, "phone", "only Torbjørn missed")
    phone.press("Standings")
    picture(phone, "standings", "behind")
    tablet.score()
    picture(tablet, "result", "Most")


def take_the_pages(browser, server):
    demo.fill(server.db, DAY)
    game = catalogue.in_progress(server.db, 1)[0].id
    tablet = Tablet(browser, server).open(f"/games/{game}")
    tablet.bid(Ingrid=0, Ola=0)
    tablet.took(Magnus=1)
    tablet.visit(f"/games/{game}/type").page.keyboard.type("111100")
    tablet.page.screenshot(path=PICTURES / "typing.png")

    tablet.visit("/games/demo-1/sheet")
    tablet.page.locator(".paper").screenshot(path=PICTURES / "completed-sheet.png")
    tablet.visit("/blank?players=5")
    tablet.page.set_viewport_size({"width": 900, "height": 1200})
    tablet.page.locator(".paper").screenshot(path=PICTURES / "blank-sheet.png")


if __name__ == "__main__":
    with (
        tempfile.TemporaryDirectory() as folder,
        Laptop(folder) as laptop,
        sync_playwright() as playwright,
    ):
        browser = launch_chromium(playwright)
        take_the_board(browser, laptop)
        take_the_pages(browser, laptop)
    print_blank_sheets()
