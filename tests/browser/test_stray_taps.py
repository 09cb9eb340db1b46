"""A tap that was meant for what has just gone does nothing to what has come in its place."""

from playwright.sync_api import expect

from scorekeeper.store import catalogue
from tests.browser.tablet import PHONE
from tests.games import NAMES, table, with_bids


def middle(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_double_tap_on_the_countdown_bids_for_nobody(tablet, laptop):
    tablet.open(laptop.store(table(bidding="fists")))
    over_a_key = middle(tablet.number("Bid for Anne", 2))
    tablet.page.clock.set_fixed_time(1_800_000_000)
    tablet.press("3-2-1")
    for _ in range(2):
        tablet.page.touchscreen.tap(*over_a_key)
    tablet.sees("0 of 3 tricks bid")
    expect(tablet.page.locator(".countdown:visible, .hand :checked")).to_have_count(0)


def test_a_countdown_that_is_tapped_away_and_started_again_counts_from_three(tablet, laptop):
    tablet.open(laptop.store(table(bidding="fists")))
    clock, count = tablet.page.clock, tablet.page.locator(".countdown")
    clock.pause_at(2_000_000_000)
    start = tablet.button("3-2-1")
    start.click()
    clock.run_for(700)
    count.click()
    clock.run_for(700)
    start.click()
    shown = []
    for _ in range(8):
        clock.run_for(399)
        shown.append(count.inner_text())
    assert shown == ["3", "3", "2", "2", "1", "1", "Show!", "Show!"]


def test_the_last_score_tapped_again_leaves_the_result_up(tablet, laptop):
    tablet.open(laptop.store(with_bids(table(cards=[1]), [1, 0, 1, 0]))).took(Cato=0)
    score = tablet.button("Score round").bounding_box()
    over_play_again = score["x"] + 40, score["y"] + score["height"] / 2

    def tap_after(seconds):
        tablet.page.clock.set_fixed_time(1_800_000_000 + seconds)
        tablet.page.touchscreen.tap(*over_play_again)

    tap_after(0)
    tablet.sees("Play again")
    tap_after(0.6)
    tablet.page.wait_for_timeout(500)
    tablet.sees("Anne wins with 11")
    assert len(catalogue.ids(laptop.db)) == 1
    tap_after(3)
    tablet.sees("Round 1 of 1")


def test_rows_that_have_just_scrolled_take_no_second_tap(device, laptop):
    tablet = device((PHONE[0], 600)).open(laptop.store(table(12)))
    tablet.page.clock.set_fixed_time(1_800_000_000)
    hands = tablet.page.locator(".hands")
    for name in NAMES[2:]:
        key = middle(tablet.number(f"Bid for {name}", 1))
        tablet.page.touchscreen.tap(*key)
        tablet.wait_until_drawn()
        if hands.evaluate("(list) => list.scrollTop"):
            break
    bids = tablet.page.locator(".hand :checked").count()
    tablet.page.touchscreen.tap(*key)
    assert name != NAMES[-1]
    assert tablet.wait_until_drawn().page.locator(".hand :checked").count() == bids
    tablet.sees(f"{bids} of 3 tricks bid")
