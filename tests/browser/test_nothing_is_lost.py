import json

import pytest
from playwright.sync_api import expect

from tests.games import ANNE, BJORN, CATO, DINA, played, table, totals, with_bids
from tests.needs import needs_pango
from tests.stored import game_id


def test_what_was_not_saved_goes_in_when_the_page_is_next_opened(tablet, laptop, path):
    laptop.kill()
    tablet.bid(Cato=1, Bjørn=0)
    tablet.score(Dina=2)
    tablet.sees("Saved on this tablet.")
    tablet.page.close()

    laptop.start()
    tablet.new_page()
    tablet.visit(path).sees_totals(10, 10, 11, 2)
    laptop.comes_to(path, "bid", "bid", "took", "score")


@pytest.mark.real_process
def test_a_restart_in_mid_round_goes_unnoticed(tablet, laptop, path):
    tablet.bid(Cato=1)
    laptop.kill()
    tablet.bid(Bjørn=0)
    laptop.start()
    tablet.score(Dina=2)
    tablet.sees_totals(10, 10, 11, 2)


def test_a_server_that_cannot_save_says_why_and_the_entry_waits(tablet, laptop, path):
    full = {"status": 503, "json": {"message": "Is the disk full?"}}
    tablet.page.route("**/push?*", lambda route: route.fulfill(**full))
    tablet.bid(Cato=1)
    tablet.sees("Saved on this tablet. Is the disk full?")
    tablet.page.unroute_all(behavior="wait")
    laptop.comes_to(path, "bid")


def test_an_error_in_one_attempt_to_send_does_not_end_the_sending(tablet, laptop, path):
    fail_once = """() => {
        const Real = AbortController;
        AbortController = function () { AbortController = Real; throw new Error("Any fault") };
    }"""
    with tablet.page.expect_event("pageerror"):
        tablet.page.evaluate(fail_once)
    tablet.bid(Cato=1)
    laptop.comes_to(path, "bid")
    tablet.faults.clear()


def test_there_is_no_picture_or_pdf_until_the_laptop_has_the_last_round(tablet, laptop):
    tablet.open(laptop.store(with_bids(table(cards=[1]), [1, 0, 1, 0])))
    full = {"status": 503, "json": {"message": "Is the disk full?"}}
    tablet.page.route("**/push?*", lambda route: route.fulfill(**full))
    tablet.score(Cato=0)
    for link in ("Share picture", "Print the sheet"):
        tablet.follow(link)
        tablet.sees("That has to wait until the laptop has the whole game. Is the disk full?")
    assert len(tablet.context.pages) == 1
    expect(tablet.page.get_by_role("dialog")).to_be_hidden()
    tablet.page.unroute_all(behavior="wait")
    tablet.follow("Share picture")
    tablet.sees("Save the picture")


def test_a_slow_network_holds_up_no_tap_and_loses_none(tablet, laptop, path):
    network = tablet.context.new_cdp_session(tablet.page)
    slow = {"offline": False, "latency": 300, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.enable")
    network.send("Network.emulateNetworkConditions", slow)
    game = played(table())
    for round in game.rounds:
        tablet.play(game, round)
    tablet.sees_totals(*totals(game).values())


def test_a_link_waits_for_the_last_entry(tablet, laptop, path):
    held = []
    tablet.bid(Cato=1, Bjørn=0)
    laptop.comes_to(path, "bid", "bid")
    tablet.page.route("**/push?*", lambda route: held.append(route), times=1)
    tablet.score(Dina=2)
    tablet.page.locator("[href$=log]").dispatch_event("click")
    held[0].continue_()
    tablet.sees("Dina took 2")


def test_the_home_screen_icon_opens_the_game_with_no_cookie(tablet, device, laptop, path):
    start = tablet.page.evaluate(
        "async () => (await (await fetch(document.querySelector('[rel=manifest]').href)).json())"
    )["start_url"]
    app = device().visit(start)
    app.sees("Round 1 of 5")
    app.bid(Cato=1)
    laptop.comes_to(path, "bid")


@needs_pango
def test_a_home_screen_app_saves_a_pdf_and_stays_in_the_game(tablet, path):
    tablet.page.evaluate("navigator.standalone = true")
    with tablet.page.expect_download(timeout=120_000) as saved:
        tablet.follow("PDF")
    assert saved.value.suggested_filename == "opp-og-ned-elva.pdf"
    tablet.sees("Round 1 of 5")


def test_two_tabs_share_the_tapped_tricks(tablet, laptop, path):
    tablet.bid(Cato=1, Bjørn=0)
    laptop.comes_to(path, "bid", "bid")
    first = tablet.page
    tablet.new_page()
    tablet.visit(path).took(Anne=1)
    tablet.page = first
    tablet.takes_in("1 trick is missing")
    tablet.score(Dina=1)
    tablet.sees_totals(1, 10, 11, 1)


def test_a_stale_token_is_renewed_unnoticed(tablet, device, laptop, path):
    tablet.bid(Cato=1)
    laptop.comes_to(path, "bid")
    tablet.context.clear_cookies()
    tablet.context.add_cookies(device().open().context.cookies())
    tablet.bid(Dina=1)
    laptop.comes_to(path, "bid", "bid")


@pytest.mark.parametrize(
    "spoil",
    [
        "Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') }",
        "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException() } })",
    ],
    ids=["full", "blocked"],
)
def test_a_storage_that_fails_is_said_at_once_and_play_goes_on(tablet, laptop, spoil):
    tablet.page.add_init_script(spoil)
    path = laptop.store(table())
    tablet.open(path).sees("storage is full or blocked")
    tablet.bid(Cato=1, Bjørn=0)
    laptop.comes_to(path, "bid", "bid")


def test_what_the_first_release_left_on_the_tablet_goes_in(tablet, laptop):
    path = laptop.store(table())

    def write(id, after, order, action):
        return {"id": id, "after": after, "order": order, "said": id, "action": action}

    def bid(player, count):
        return {"do": "bid", "number": 1, "bids": {player: count}, "as_played": False}

    trump = write("t", game_id(path), 1, {"do": "trump", "number": 1, "trump": "clubs"})
    left = {
        f"refused {path}": {"message": "Changed somewhere else.", "writes": [trump]},
        f"write {path} a": write("a", game_id(path), 2, bid(CATO, 1)),
        f"write {path} b": write("b", "a", 3, bid(BJORN, 0)),
        f"tricks {path} 1": [{"id": DINA, "count": 2, "said": "Dina took 2", "after": "b"}],
    }
    stored = {key: json.dumps(value) for key, value in left.items()}
    tablet.open("/rules").page.evaluate("(items) => Object.assign(localStorage, items)", stored)
    tablet.visit(path).sees("Score round: only Dina missed")
    laptop.comes_to_have(lambda: laptop.game(path).current.tapped, {DINA: 2})
    assert laptop.game(path).current.trump == "clubs"
    assert laptop.game(path).current.bids == {CATO: 1, DINA: 0, ANNE: 0, BJORN: 0}
