"""The lid is closed, or the laptop stayed at home."""

import datetime
import os
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from scorekeeper.game.rules.scoring import PRESETS
from scorekeeper.loading import storing
from scorekeeper.store import catalogue
from tests.browser.tablet import Tablet
from tests.chromium import TABLE_HOST
from tests.games import ANNE, NAMES, played, table, totals
from tests.laptop import LaptopProcess
from tests.loading.reading import found_in, games_in
from tests.needs import needs
from tests.serving import ROOT, free_port

SHORT = played(table(cards=[2, 1, 2]))


def stored_totals(laptop):
    return [totals(laptop.game(f"/games/{id}")) for id in catalogue.ids(laptop.db)]


def test_the_tablet_plays_on_to_the_end_and_everything_arrives(tablet, laptop):
    """A made bid is 5 and its tricks; a miss costs 1 for each trick off."""
    path = laptop.store(table(cards=[3, 2, 1, 2, 3], scoring=PRESETS["five"]))
    tablet.open(path)
    tablet.bid(Cato=1, Bjørn=0)
    tablet.score(Dina=2)
    laptop.comes_to(path, "bid", "bid", "took", "score")
    laptop.kill()

    tablet.follow("Fix")
    tablet.took(Dina=1)
    tablet.press("Save")
    tablet.sees("The tricks add up to 2, but must add up to 3.")
    tablet.took(Anne=1)
    tablet.press("Save")
    tablet.sees_totals(-1, 5, 6, -1)

    tablet.bid(Dina=1)
    tablet.menu("Deal and rounds")
    tablet.press("Deal again")
    tablet.page.get_by_role("radio", name="Hearts").tap()
    tablet.bid(Cato=2)
    tablet.sees("Cato can’t bid 2")
    tablet.bid(Cato=1)
    tablet.menu("Shorten the game")
    tablet.score(Anne=1)
    tablet.sees("Round 3 of 3")
    tablet.menu("End now")
    tablet.sees("Cato wins with 12")
    tablet.press("Undo The game ended early")
    tablet.press("Redo")
    tablet.menu("One more round")
    tablet.bid(Dina=1)
    tablet.score(Cato=1)
    tablet.sees("Bjørn wins with 15")
    tablet.sees_totals(3, 15, 11, 10)
    expect(tablet.notice).to_have_text("Saved on this tablet.")

    laptop.start()
    expect(tablet.notice).to_be_empty()
    alone = "correct bid redeal trump bid shorten took score end_now undo redo add_round"
    laptop.comes_to(path, *f"bid bid took score {alone} bid took score".split())
    assert stored_totals(laptop) == [{"Anne": 3, "Bjørn": 15, "Cato": 11, "Dina": 10}]
    tablet.sees("4 ahead of Cato")
    tablet.sees("Most bids made")


def test_what_needs_the_laptop_is_greyed_out_and_leads_nowhere(tablet, laptop, path):
    laptop.kill()
    tablet.link("Watch").dispatch_event("click")  # Before the page has noticed.
    tablet.sees("That needs the laptop.")
    tablet.page.get_by_text("Menu", exact=True).tap()
    tablet.page.get_by_text("More", exact=True).tap()
    tablet.sees("No contact with the laptop. You can play on.")
    tablet.sees("These need the laptop")
    for name in ["PDF", "Watch", "Log", "Type in from paper", "Norsk"]:
        expect(tablet.link(name)).to_be_disabled()
        tablet.link(name).dispatch_event("click")
    tablet.link("Home").first.tap()
    assert [page.url for page in tablet.context.pages] == [tablet.origin + path]
    laptop.start()
    expect(tablet.link("Watch")).to_be_enabled()


def test_a_weekend_with_the_laptop_at_home(switched_on, laptop):
    with switched_on() as tablet:
        tablet.sees("This device is ready to play without the laptop.")
    laptop.kill()

    with switched_on() as tablet:
        tablet.follow("New game")
        assert tablet.page.evaluate("isSecureContext") is False
        for seat, name in enumerate([*NAMES[:3], "anne"], 1):
            tablet.fill(f"Player {seat}", name)
        tablet.fill("Starting cards", 2)
        tablet.press("Start game")
        tablet.sees("anne is already at the table")
        tablet.fill("Player 4", "Dina")
        tablet.press("Start game")
        tablet.play(SHORT, SHORT.round(1))

    with switched_on() as tablet:
        for round in SHORT.rounds[1:]:
            tablet.play(SHORT, round)
        tablet.sees_totals(*totals(SHORT).values())

    with switched_on() as tablet:
        tablet.press("Play again")
        tablet.bid(Bjørn=1)
        tablet.follow("Home")
        expect(tablet.page.get_by_role("listitem")).to_contain_text(["Round 1 of 3", "wins with"])
        tablet.sees("Saved on this tablet.")
        with tablet.page.expect_download() as saved:
            tablet.press("Save the waiting games as a file")
        in_file = [totals(game) for game in games_in(saved.value.path().read_bytes())]

    laptop.start()
    with switched_on() as tablet:
        tablet.sees("1 of 2 tricks bid")
    both = [dict.fromkeys(NAMES[:4], 0), totals(SHORT)]
    assert in_file == stored_totals(laptop)[::-1] == both


def test_a_new_game_is_offered_the_last_ones_rules(switched_on, laptop):
    laptop.store(played(table(scoring=PRESETS["squares"])))
    with switched_on() as tablet:
        tablet.sees("ready to play without the laptop")
    laptop.kill()
    with switched_on() as tablet:
        tablet.follow("New game")
        for name in ["Dina", "Anne", "Cato"]:
            tablet.press(name)
        tablet.press("Start game")
        tablet.bid(Anne=2)
        tablet.score(Cato=1)
        tablet.sees_totals(10, 14, -1)
        tablet.sees("square of the tricks taken")


@pytest.mark.real_process
def test_an_upgrade_that_is_cut_short_leaves_the_old_offline_page_whole(
    switched_on, laptop, tmp_path
):
    laptop.store(table())
    with switched_on() as tablet:
        tablet.sees("Round 1 of 5")
        old = tablet.page.url
    laptop.kill()

    for folder in ("scorekeeper", "static", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / "upgraded" / folder)
    scripts = tmp_path / "upgraded/static/js"
    script = scripts / "pad/offline/home.js"
    script.rename(tmp_path / "missing.js")
    laptop.folder = tmp_path / "upgraded"
    laptop.start()
    with switched_on() as tablet:
        tablet.sees("A part of the app is missing")
    laptop.kill()
    with switched_on() as tablet:
        tablet.bid(Cato=1)
        assert tablet.page.url == old

    (tmp_path / "missing.js").rename(script)
    (scripts / "new.js").write_text("// New.")
    laptop.start()
    with switched_on() as tablet:
        tablet.sees("1 of 3 tricks bid")
        assert tablet.page.url != old


@pytest.mark.parametrize("part", ["start.js", "offline.js", "*.css"])
def test_a_part_that_the_browser_has_dropped_is_said_to_be_missing(tablet, path, part):
    tablet.context.route(f"**/{part}", lambda route: route.abort())
    tablet.visit("/start").sees("Open the icon again near the laptop.")


def test_set_up_says_how_to_get_ready_until_the_tablet_is(tablet):
    tablet.open("/new").sees("add this page to the home screen")
    tablet.visit("/start").sees("This device is ready to play without the laptop.")
    tablet.follow("New game")
    tablet.sees("Auto-Lock")
    expect(tablet.page.get_by_text("add this page to the home screen")).to_be_hidden()


@contextmanager
def caddy(folder, port, laptop):
    folder.mkdir()
    (folder / "Caddyfile").write_text(
        "{\n admin off\n auto_https disable_redirects\n skip_install_trust\n}\n"
        f"https://{TABLE_HOST}:{port} {{\n bind 127.0.0.1\n tls internal\n"
        f" reverse_proxy 127.0.0.1:{laptop.port}\n}}\n"
    )
    env = {"HOME": str(folder), "PATH": os.environ["PATH"]}
    with subprocess.Popen(["caddy", "run"], cwd=folder, env=env) as proxy:
        try:
            deadline = time.monotonic() + 30
            while not any(folder.rglob(f"{TABLE_HOST}.json")) and time.monotonic() < deadline:
                time.sleep(0.1)
            time.sleep(0.5)  # From the certificate's being stored until it is in use.
            yield proxy
        finally:
            proxy.kill()


@needs(shutil.which("caddy"), "caddy")
def test_under_https_a_reload_works_too(browser, tmp_path):
    port = free_port()
    origin = f"https://{TABLE_HOST}:{port}"
    with (
        LaptopProcess(tmp_path / "data", "--public-url", origin) as laptop,
        caddy(tmp_path / "caddy", port, laptop) as proxy,
        (tablet := Tablet(browser, laptop)).context,
    ):
        tablet.origin = origin
        path = laptop.store(table())
        tablet.open(path).bid(Cato=1)
        expect(tablet.page.locator("body")).to_contain_class("ready")
        laptop.kill()
        tablet.page.reload()
        tablet.bid(Bjørn=0)
        laptop.start()
        laptop.comes_to(path, "bid", "bid")

        proxy.kill()
        tablet.context.new_cdp_session(tablet.page).send("Network.clearBrowserCache")
        tablet.page.reload()
        tablet.score(Dina=2)
        tablet.visit("/").sees_totals(10, 10, 11, 2)
        # The browser may have kept the icon's page, and dropped only its script.
        assert "location.replace" in tablet.page.evaluate(
            "async () => (await fetch('/start.js')).text()"
        )
    assert tablet.faults == []


def test_a_game_that_came_as_a_file_first_stays_one_game(tablet, laptop):
    tablet.open(laptop.store(played(table(cards=[2, 1, 2])))).context.set_offline(True)
    tablet.press("Play again")
    tablet.bid(Anne=1)
    tablet.score(Dina=1)
    tablet.menu("Players")
    tablet.press("Move")  # The file numbers the players by their new seats.
    tablet.menu("Download")
    with tablet.page.expect_download() as saved:
        tablet.follow("Download JSON")
    tablet.follow("Back to the game")
    tablet.bid(Anne=1)
    (_,) = storing.load(laptop.db, found_in(saved.value.path().read_bytes()))
    tablet.context.set_offline(False)
    _, id = catalogue.ids(laptop.db)
    laptop.comes_to_have(lambda: laptop.game(f"/games/{id}").current.bids.get(ANNE), 1)
    assert laptop.game(f"/games/{id}").number == 2


def test_the_log_says_when_an_entry_was_made(tablet, laptop, path):
    tablet.page.clock.set_fixed_time(datetime.datetime(2026, 1, 2, 20, 15))
    tablet.bid(Cato=1)
    tablet.menu("Log")
    tablet.sees("2 Jan, 20:15")


def test_a_newer_game_page_brings_the_offline_page_up_to_date(tablet, laptop, path):
    """Or the icon would open a script that cannot play what this one has stored."""
    newer = tablet.page.locator("html").get_attribute("data-copy")
    tablet.page.evaluate("localStorage.copy = JSON.stringify('/v/0ld0ld00/en')")
    tablet.visit("/games").follow("Round 1 of 5")
    tablet.page.wait_for_url(f"**{newer}#*")
    tablet.sees("Round 1 of 5")
    assert tablet.page.evaluate("JSON.parse(localStorage.copy)") == newer
