import datetime

from playwright.sync_api import expect

from scorekeeper.game.actions.table import GoHome
from scorekeeper.league.season import evening_of
from scorekeeper.store import catalogue
from tests.browser.tablet import PHONE
from tests.games import played, table
from tests.stored import game_id


def test_a_phone_follows_the_game_until_its_link_is_withdrawn(tablet, device, laptop):
    tablet.open(laptop.store(table(cards=[3]))).follow("Watch")
    expect(tablet.page.get_by_role("img", name="QR code")).to_be_visible()
    phone = device(PHONE).visit(tablet.link("Watch link").get_attribute("href"))
    tablet.follow("Back to the game")
    phone.sees("Cato to bid.")
    expect(phone.page.locator(".news")).to_be_empty()  # It has no keys to tap.

    tablet.bid(Cato=1, Anne=1)
    phone.sees("Bjørn can’t bid 1.")
    tablet.bid(Bjørn=0)
    phone.sees("1 under")
    bids = phone.page.get_by_role("group", name="This round").locator(".bid b")
    expect(bids).to_have_text(["1", "0", "1", "0"])

    phone.context.set_offline(True)
    phone.sees("No contact with the scorekeeper")
    tablet.score(Anne=2)
    phone.context.set_offline(False)
    phone.sees("Cato wins with 11")
    expect(phone.link("PDF")).to_be_visible()

    tablet.follow("Watch")
    tablet.press("Withdraw the link")
    phone.sees("This watch link does not work any more.")


def test_a_phone_follows_a_deleted_game_again_when_it_is_brought_back(tablet, laptop):
    path = laptop.store(table())
    tablet.visit(laptop.watch_link(path)).sees("Cato to bid.")
    catalogue.set_binned(laptop.db, game_id(path), True)
    tablet.sees("This watch link does not work any more.")
    expect(tablet.page.get_by_text("Cato to bid.")).to_be_hidden()
    catalogue.set_binned(laptop.db, game_id(path), False)
    tablet.sees("Cato to bid.")
    expect(tablet.page.get_by_role("alert")).to_be_hidden()


def test_those_who_watch_move_on_with_play_again_and_the_old_link_stays(tablet, device, laptop):
    path = laptop.store(played(table()), date=evening_of(datetime.datetime.now()))
    link = laptop.watch_link(path)
    tv = device().visit(link)
    tv.sees("wins")
    tablet.open(path).press("Play again")
    tablet.bid(Dina=2)
    tv.sees("2 of 3 tricks bid")

    with tv.page.expect_response(f"**{link}/board"):
        tv.visit(link)
    tv.sees("wins")
    assert tv.page.url.endswith(link)


def test_a_leader_who_has_gone_home_is_still_shown(tablet, laptop):
    game = played(table(), 2)
    (leader,) = game.leaders()
    path = laptop.store(GoHome(player=leader.player.id, number=3).apply(game))
    tablet.visit(laptop.watch_link(path))
    tablet.sees(f"Not in this round: {leader.player.name} {leader.total} (1st)")


def test_the_switch_for_dark_is_remembered(tablet, laptop):
    tablet.visit(laptop.watch_link(laptop.store(table())))
    body = tablet.page.locator("body")
    tablet.press("Dark")
    tablet.page.reload()
    expect(body).to_have_css("background-color", "rgb(22, 27, 25)")
    tablet.move_clock(1000)
    tablet.page.emulate_media(color_scheme="dark")
    tablet.press("Dark")
    expect(body).to_have_css("background-color", "rgb(247, 243, 234)")
