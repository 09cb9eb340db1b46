"""The pictures and the ready-made blank sheets in the docs: `make screenshots`."""

import datetime
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from scorekeeper import cli, words
from scorekeeper.cli import demo
from scorekeeper.store import catalogue
from scorekeeper.store.database import Database
from tests.browser.tablet import PHONE, Tablet
from tests.chromium import launch_chromium
from tests.serving import ROOT, Server

PICTURES = ROOT / "docs" / "pictures"
SHEETS = ROOT / "docs" / "sheets"


def print_blank_sheets():
    for language in words.LANGUAGES:
        for players in range(3, 9):
            output = SHEETS / f"{players}-players-{language}.pdf"
            flags = ["--players", str(players), "--paper", "a4", "--lang", language]
            assert cli.main(["blank", *flags, "--output", str(output)]) == 0


def take(browser, server, db):
    game = catalogue.in_progress(db, 1)[0].id
    tablet = Tablet(browser, server).open(f"/games/{game}")
    tablet.page.reload()  # Without the advice that comes the first time.
    tablet.bid(Ingrid=0)
    tablet.sees("Ola can’t bid")
    tablet.page.screenshot(path=PICTURES / "bids.png")
    tablet.bid(Ola=0)
    tablet.took(Magnus=1)
    tablet.page.screenshot(path=PICTURES / "tricks.png")

    phone = Tablet(browser, server, PHONE).visit(f"/watch/{catalogue.watch_key(db, game)}")
    phone.sees("1 under")
    phone.page.screenshot(path=PICTURES / "watch.png")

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
        closing(Database(Path(folder))) as db,
        sync_playwright() as playwright,
    ):
        demo.fill(db, datetime.date(2026, 12, 18))
        with Server(folder) as server:
            take(launch_chromium(playwright), server, db)
    print_blank_sheets()
