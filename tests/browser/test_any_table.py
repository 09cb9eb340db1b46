"""The rarer house rules, with the laptop away."""

from playwright.sync_api import expect

from scorekeeper.game.actions.play import Adjust
from tests.games import ANNE, NAMES, played, table, totals


def test_further_seats_appear_as_they_are_needed(tablet):
    tablet.set_up(NAMES[:7])
    expect(tablet.field("Player 9")).to_have_count(0)
    for seat, name in enumerate(NAMES[7:], 8):
        tablet.fill(f"Player {seat}", name)
    tablet.press("Start game")
    tablet.sees_totals(*[0] * 12)


def test_the_dealer_bids_first_and_the_next_player_leads(tablet, laptop):
    tablet.open(laptop.store(table(3, dealer_first=True, trumps=("spades",))))
    tablet.sees("Bjørn to bid")
    laptop.kill()
    tablet.bid(Bjørn=1, Cato=1)
    tablet.sees("Anne can’t bid 1.")
    tablet.bid(Anne=0)
    tablet.sees("Cato plays first")
    tablet.press("Change trump")
    tablet.move_clock(1000)
    tablet.tap(tablet.page.get_by_role("radio", name="Hearts"))
    tablet.sees("Hearts are trump")
    tablet.sees("an exception to the fixed trump")


def test_fists_that_add_up_wait_for_one_to_be_changed(tablet, laptop):
    path = laptop.store(table(2, bidding="fists", fists_limit=True))
    tablet.open(path)
    tablet.bid(Anne=2, Bjørn=1)
    tablet.sees("One of them must be changed.")
    tablet.bid(Anne=3)
    laptop.comes_to_have(lambda: laptop.game(path).current.bids, {0: 3, 1: 1})


def test_ending_now_names_a_fine_that_is_not_scored_yet(tablet, laptop):
    game = Adjust(number=2, points={ANNE: -5}).apply(played(table(), 1))
    tablet.open(laptop.store(game)).sees("Round 2 of 5")
    laptop.kill()
    expect(tablet.page.locator("[value=end_now]")).to_contain_text("Drops Anne −5")
    tablet.menu("Keeps Anne −5")
    anne, *others = totals(game).values()
    tablet.sees_totals(anne - 5, *others)
