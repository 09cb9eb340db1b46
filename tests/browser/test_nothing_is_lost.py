import pytest
from playwright.sync_api import expect

from tests.games import ANNE, CATO, played, table, totals


def test_with_the_network_cut_a_round_is_played_and_goes_in_later(tablet, laptop, path):
    tablet.bid(Cato=1)
    laptop.comes_to(path, "bid")
    tablet.context.set_offline(True)
    tablet.bid(Anne=1, Bjørn=0)
    tablet.score(Dina=1)
    tablet.sees("Not saved yet")
    tablet.sees("Last round: Dina missed.")
    tablet.bid(Dina=2)
    tablet.follow("Watch")  # It would lead to the browser's error page.

    tablet.context.set_offline(False)
    tablet.sees_totals(11, 10, 11, 1)
    laptop.comes_to(path, "bid", "bid", "bid", "score", "bid")
    expect(tablet.page.locator(".notice")).to_be_empty()


def test_undo_works_without_the_server(tablet, laptop, path):
    tablet.context.set_offline(True)
    tablet.bid(Cato=1, Bjørn=0)
    tablet.score(Dina=2)
    tablet.press("Undo Round 1 scored")
    tablet.score(Dina=0, Anne=2)
    tablet.context.set_offline(False)
    tablet.sees_totals(2, 10, 11, 10)


def test_what_was_not_saved_goes_in_when_the_page_is_next_opened(tablet, laptop, path):
    laptop.kill()
    tablet.bid(Cato=1, Bjørn=0)
    tablet.score(Dina=2)
    tablet.sees("Not saved yet")
    tablet.page.close()

    laptop.start()
    tablet.new_page()
    tablet.visit(path).sees_totals(10, 10, 11, 2)


def test_a_restart_in_mid_round_goes_unnoticed(tablet, laptop, path):
    tablet.bid(Cato=1)
    laptop.kill()
    tablet.bid(Bjørn=0)
    laptop.start()
    tablet.score(Dina=2)
    tablet.sees_totals(10, 10, 11, 2)


def test_a_lost_reply_does_not_score_twice(tablet, laptop, path):
    def lose_the_reply(route):
        route.fetch(url=f"{laptop.url}{path}/writes", headers=route.request.all_headers())
        route.abort()

    tablet.bid(Cato=1, Bjørn=0)
    laptop.comes_to(path, "bid", "bid")
    tablet.page.route("**/writes", lose_the_reply)
    tablet.score(Dina=2)
    tablet.sees("Not saved yet")
    laptop.comes_to(path, "bid", "bid", "score")
    tablet.page.unroute_all(behavior="wait")
    tablet.sees_totals(10, 10, 11, 2)
    tablet.page.go_back()
    tablet.page.go_forward()
    tablet.sees("Round 2 of 5")
    laptop.comes_to(path, "bid", "bid", "score")


def test_a_server_that_cannot_save_says_why_and_the_entry_waits(tablet, laptop, path):
    full = {"status": 503, "json": {"message": "Is the disk full?"}}
    tablet.page.route("**/writes", lambda route: route.fulfill(**full))
    tablet.bid(Cato=1)
    tablet.sees("Not saved yet, but kept on this device. Is the disk full?")
    tablet.page.unroute_all(behavior="wait")
    laptop.comes_to(path, "bid")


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
    tablet.page.route("**/writes", lambda route: held.append(route), times=1)
    tablet.score(Dina=2)
    tablet.link("Fix").dispatch_event("click")
    held[0].continue_()
    expect(tablet.number("Tricks for Dina", 2)).to_be_checked()


def test_two_devices_follow_each_other(tablet, device, path):
    other = device().open(path)
    tablet.bid(Cato=1)
    expect(other.number("Bid for Cato", 1)).to_be_checked()
    other.bid(Bjørn=0)
    other.score(Dina=2)
    tablet.sees_totals(10, 10, 11, 2)


@pytest.mark.parametrize(("choice", "bid"), [("Enter again", 2), ("Discard", 1)])
def test_neither_device_overwrites_the_other_unasked(tablet, device, laptop, path, choice, bid):
    tablet.context.set_offline(True)
    tablet.bid(Cato=2)
    device().open(path).bid(Cato=1, Anne=1)
    laptop.comes_to(path, "bid", "bid")

    tablet.context.set_offline(False)
    tablet.sees("changed somewhere else first")
    expect(tablet.number("Bid for Cato", 1)).to_be_checked()
    tablet.page.reload()
    expect(tablet.page.get_by_role("alertdialog")).to_contain_text("Cato bid 2")
    tablet.press(choice)
    laptop.comes_to(path, *["bid"] * (1 + bid))
    assert laptop.game(path).current.bids.items() >= {CATO: bid, ANNE: 1}.items()


def test_the_home_screen_icon_opens_the_game_with_no_cookie(tablet, device, path):
    start = tablet.page.evaluate(
        "async () => (await (await fetch(document.querySelector('[rel=manifest]').href)).json())"
    )["start_url"]
    app = device().visit(start)
    app.sees("Round 1 of 5")
    assert app.page.url == app.origin + path


def test_a_home_screen_app_saves_a_pdf_and_stays_in_the_game(tablet, path):
    tablet.page.evaluate("navigator.standalone = true")
    with tablet.page.expect_download() as saved:
        tablet.follow("PDF")
    assert saved.value.suggested_filename == "opp-og-ned-elva.pdf"
    tablet.sees("Round 1 of 5")


def test_a_refused_undo_cannot_be_turned_on_the_other_devices_entry(tablet, device, laptop, path):
    tablet.bid(Cato=1)
    laptop.comes_to(path, "bid")
    tablet.context.set_offline(True)
    tablet.press("Undo")
    device().open(path).bid(Anne=1)
    laptop.comes_to(path, "bid", "bid")
    tablet.context.set_offline(False)
    expect(tablet.page.get_by_role("alertdialog").get_by_role("button")).to_have_text(["Discard"])


def test_turning_round_without_the_server_leaves_the_round_playable(tablet, laptop):
    path = laptop.store(played(table(), 1))
    tablet.open(path).context.set_offline(True)
    tablet.menu("Turn round here")
    tablet.bid(Dina=2, Cato=1)
    tablet.score(Cato=0)
    tablet.sees("play goes on, when the server is back")
    tablet.page.keyboard.press("1")  # Only the server knows the next round, so nothing is taken.
    expect(tablet.number("Tricks for Dina", 2)).to_be_checked()
    tablet.context.set_offline(False)
    laptop.comes_to(path, "turn_round", "bid", "bid", "score")


def test_a_button_whose_result_cannot_be_shown_counts_once(tablet, laptop):
    path = laptop.store(played(table()))
    tablet.open(path).context.set_offline(True)
    for _ in range(2):
        tablet.menu("One more round")
    tablet.context.set_offline(False)
    tablet.sees("Round 6 of 6")
    laptop.comes_to(path, "one_more_round")


def test_an_objection_to_the_dealers_bid_goes_when_another_device_bids(tablet, device, path):
    tablet.bid(Bjørn=3)
    tablet.sees("It was played that way")
    device().open(path).bid(Cato=1)
    tablet.sees("1 of 3 bid. Dina to bid.")


def test_two_tabs_share_the_tapped_tricks(tablet, laptop, path):
    tablet.bid(Cato=1, Bjørn=0)
    laptop.comes_to(path, "bid", "bid")
    first = tablet.page
    tablet.new_page()
    tablet.visit(path).took(Anne=1)
    tablet.page = first
    tablet.score(Dina=1)
    tablet.sees_totals(1, 10, 11, 1)
