"""What is typed in a form is never dropped unseen."""

import pytest
from playwright.sync_api import expect

from tests.games import ANNE, NAMES, played, table


@pytest.mark.parametrize("page", ["/new", "/blank", "{path}/names"])
def test_a_reload_and_another_language_keep_the_names(tablet, path, page):
    tablet.visit(page.format(path=path)).fill("Player 2", "Kjell")
    tablet.page.wait_for_url("**Kjell**")
    tablet.page.reload()
    expect(tablet.field("Player 2")).to_have_value("Kjell")
    tablet.follow("Norsk")
    expect(tablet.field("Spiller 2")).to_have_value("Kjell")


def test_another_language_keeps_a_form_that_was_refused(tablet):
    tablet.set_up(NAMES[:1])
    tablet.press("Start game")
    tablet.sees("A game takes 2 to 12 players")
    tablet.follow("Norsk")
    expect(tablet.field("Spiller 1")).to_have_value("Anne")


def test_with_the_laptop_away_save_says_so_and_keeps_the_form(tablet, laptop, path):
    tablet.visit(f"{path}/names").fill("Player 1", "Ane")
    laptop.kill()
    tablet.press("Save")
    tablet.sees("No contact with the laptop, so nothing was done")
    laptop.start()
    tablet.press("Save")
    laptop.comes_to(path, "rename")


def test_with_the_laptop_away_links_and_back_lead_to_the_offline_page(tablet, laptop, path):
    tablet.open("/start").sees("Round 1 of 5")
    tablet.visit("/").follow("Carry on")
    tablet.sees("0 of 3 bid")
    laptop.kill()
    tablet.go_back()
    tablet.follow("New game")
    tablet.sees("Other house rules need the laptop")


def test_a_correction_is_saved_on_the_way_to_the_bonuses(tablet, laptop):
    path = laptop.store(played(table(bidding="free"), 1))
    tablet.open(path).follow("Fix")
    tablet.bid(Anne=3)
    tablet.follow("Bonuses and fines")
    tablet.sees("Bonuses and fines in round 1")
    assert laptop.game(path).round(1).bids[ANNE] == 3


@pytest.mark.parametrize(
    ("page", "field", "way_out"),
    [
        ("/names", "Player 1", "Back to the game"),
        ("/players", "Name", "Goes home"),
        ("#{id}/deal", "Cards each", "Back to the game"),
    ],
)
def test_leaving_an_edited_form_asks_first(tablet, laptop, path, page, field, way_out):
    asked = []

    def say_no(dialog):
        asked.append(dialog.message)
        dialog.dismiss()

    tablet.page.on("dialog", say_no)
    tablet.visit(path + page.format(id=path.split("/")[2])).fill(field, "7")
    tablet.page.get_by_text(way_out).filter(visible=True).tap()
    assert asked == ["Leave without saving the changes?"]
    expect(tablet.field(field)).to_have_value("7")


def test_a_number_out_of_range_in_the_scoring_is_marked_at_once(tablet, path):
    tablet.visit(f"{path}/scoring").field("Fixed points").first.fill("1000000")
    tablet.sees("Use a number from -99999 to 99999, not 1000000.")
