from playwright.sync_api import expect

from scorekeeper.store import catalogue
from tests.browser.tablet import PHONE
from tests.games import table
from tests.stored import game_id


def test_a_phone_follows_the_game_until_its_link_is_withdrawn(tablet, device, laptop):
    tablet.open(laptop.store(table(cards=[3]))).follow("Watch")
    expect(tablet.page.get_by_role("img", name="QR code")).to_be_visible()
    phone = device(PHONE).visit(tablet.link("Watch link").get_attribute("href"))
    tablet.follow("Back to the game")
    phone.sees("Cato to bid.")

    tablet.bid(Cato=1, Anne=1)
    phone.sees("Bjørn can’t bid 1.")
    tablet.bid(Bjørn=0)
    phone.sees("1 under")
    bids = phone.page.get_by_role("table", name="This round").locator("b")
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
