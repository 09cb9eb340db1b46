"""Back closes what was opened last, and a reload shows what was on the screen."""

import pytest
from playwright.sync_api import expect

from scorekeeper.store import catalogue
from tests.games import played, table
from tests.stored import game_id


@pytest.fixture
def finished(tablet, laptop):
    path = laptop.store(played(table(cards=[1])))
    tablet.open().visit(path)
    return path


def test_a_rematch_is_reloaded_also_when_the_game_before_it_is_deleted(tablet, laptop, finished):
    tablet.press("Play again")
    laptop.comes_to_have(lambda: len(catalogue.ids(laptop.db)), 2)
    catalogue.set_binned(laptop.db, game_id(finished), True)
    tablet.page.reload()
    tablet.sees("Round 1 of 1")


def test_back_finds_a_rematch_with_the_laptop_away(tablet, laptop, finished):
    tablet.press("Play again")
    laptop.comes_to_have(lambda: len(catalogue.ids(laptop.db)), 2)
    tablet.follow("Watch")
    laptop.kill()
    tablet.go_back()
    tablet.sees("Round 1 of 1")


def test_back_after_deleting_a_game_does_not_lead_to_its_pad(tablet, laptop, path):
    tablet.menu("Delete the game")
    tablet.press("Delete the game")
    laptop.comes_to_have(lambda: len(catalogue.binned(laptop.db)), 1)
    tablet.page.wait_for_function("(key) => JSON.parse(localStorage[key]).gone", arg=f"game {path}")
    tablet.go_back()
    expect(tablet.number("Bid for Cato", 1)).to_be_hidden()
    tablet.press("Bring back")
    tablet.bid(Cato=1)
    laptop.comes_to(path, "bid")


def test_the_pad_returns_when_another_device_brings_the_game_back(tablet, laptop, path):
    tablet.menu("Delete the game")
    tablet.press("Delete the game")
    laptop.comes_to_have(lambda: len(catalogue.binned(laptop.db)), 1)
    tablet.go_back()
    expect(tablet.button("Bring back")).to_be_visible()
    catalogue.set_binned(laptop.db, game_id(path), False)
    expect(tablet.number("Bid for Cato", 1)).to_be_visible()


def hold(tablet, requests):
    """The requests that match wait in the list, until the test lets them go on."""
    held = []
    tablet.page.route(requests, lambda route: held.append(route), times=1)
    return held


def test_no_poll_can_call_a_game_deleted_while_it_is_being_brought_back(tablet, laptop, path):
    tablet.menu("Delete the game")
    tablet.press("Delete the game")
    laptop.comes_to_have(lambda: len(catalogue.binned(laptop.db)), 1)
    held = hold(tablet, "**/restore?*")
    with tablet.page.expect_request("**/restore?*"):
        tablet.press("Bring back")
    polls = []
    tablet.page.on("request", lambda request: polls.append(request.url))
    tablet.page.evaluate("dispatchEvent(new Event('online'))")  # It makes the page sync at once.
    tablet.wait_until_drawn()
    assert polls == []
    held[0].continue_()
    tablet.bid(Cato=1)
    laptop.comes_to(path, "bid")


def test_a_game_is_brought_back_while_its_deletion_is_on_its_way(tablet, laptop, path):
    held = hold(tablet, "**/deletion?*")
    tablet.menu("Delete the game")
    tablet.press("Delete the game")
    tablet.sees("No contact with the laptop.")
    tablet.press("Bring back")
    with tablet.page.expect_response("**/restore?*"):
        held[0].continue_()
    assert catalogue.ids(laptop.db) == [game_id(path)]
    expect(tablet.number("Bid for Cato", 1)).to_be_visible()


@pytest.mark.parametrize("page", ["game", "watch", "league"])
def test_back_closes_the_share_card_and_then_leaves_the_page(tablet, laptop, finished, page):
    address = {"game": finished, "watch": laptop.watch_link(finished), "league": "/league"}[page]
    tablet.visit("/rules").visit(address)
    card = tablet.page.get_by_role("dialog", name="Share")
    for close in (tablet.page.go_back, lambda: tablet.press("Close")):
        tablet.move_clock(1000)
        tablet.press("Share")
        expect(card).to_be_visible()
        close()
        expect(card).to_be_hidden()
        tablet.page.wait_for_function("() => !history.state")
        assert address in tablet.page.url
    tablet.page.go_back()
    tablet.page.wait_for_url("**/rules")


def test_fast_typing_stays_within_the_changes_of_address_that_safari_allows(tablet):
    """An older one throws after 100 in 30 seconds, which is one in 300 ms."""
    tablet.open("/new").page.evaluate(
        """() => {
            const replace = history.replaceState.bind(history);
            window.changes = [];
            history.replaceState = (...parts) => {
                changes.push(performance.now());
                replace(...parts);
            };
        }"""
    )
    tablet.field("Player 1").press_sequentially("Aleksandra", delay=150)
    tablet.page.wait_for_url("**Aleksandra**")
    times = tablet.page.evaluate("changes")
    assert len(times) <= 1 + (times[-1] - times[0]) / 300


def test_back_after_play_again_shows_the_result(tablet, finished):
    tablet.press("Play again")
    tablet.sees("Round 1 of 1")
    tablet.page.go_back()
    expect(tablet.button("Play again")).to_be_visible()
