"""What is typed in a form is never dropped unseen."""

import pytest
from playwright.sync_api import expect

from scorekeeper.game.actions.play import Bid, Score
from scorekeeper.game.actions.table import GoHome
from scorekeeper.game.rules.scoring import PRESETS
from tests.games import ANNE, BJORN, CATO, DINA, NAMES, change_scoring, played, table
from tests.store.steps import do
from tests.stored import game_id


@pytest.mark.parametrize("page", ["/new", "/blank", "/type"])
def test_a_reload_and_another_language_keep_the_names(tablet, page):
    tablet.open(page).fill("Player 2", "Kjell")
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
    tablet.visit(f"{path}/scoring").field("Fixed points").first.fill("7")
    laptop.kill()
    tablet.press("Save")
    tablet.sees("No contact with the laptop, so nothing was done")
    laptop.start()
    tablet.press("Save")
    laptop.comes_to(path, "change_rules")


def test_with_the_laptop_away_links_and_back_lead_to_the_offline_page(tablet, laptop, path):
    tablet.open("/start").sees("Round 1 of 5")
    tablet.visit("/").follow("Carry on")
    tablet.sees("0 of 3 tricks bid")
    laptop.kill()
    tablet.go_back()
    tablet.follow("New game")
    tablet.sees("Other house rules need the laptop")


def test_a_correction_is_saved_on_the_way_to_the_bonuses(tablet, laptop):
    path = laptop.store(played(table(bidding="free"), 1))
    tablet.open(path).follow("Fix")
    tablet.bid(Anne=3)
    tablet.press("Bonuses and fines")
    tablet.sees("Bonuses and fines in round 1")
    laptop.comes_to_have(lambda: laptop.game(path).round(1).bids[ANNE], 3)


@pytest.mark.parametrize(
    ("page", "field", "way_out"),
    [
        ("/scoring", "Fixed points", "Back to the game"),
        ("#{id}/names", "Player 1", "Back to the game"),
        ("#{id}/players", "Name", "Goes home"),
        ("#{id}/deal", "Cards each", "Back to the game"),
    ],
)
def test_leaving_an_edited_form_asks_first(tablet, laptop, path, page, field, way_out):
    asked = []

    def say_no(dialog):
        asked.append(dialog.message)
        dialog.dismiss()

    tablet.page.on("dialog", say_no)
    tablet.visit(path + page.format(id=path.split("/")[2])).field(field).first.fill("7")
    tablet.page.get_by_text(way_out).filter(visible=True).tap()
    assert asked == ["Leave without saving the changes?"]
    expect(tablet.field(field).first).to_have_value("7")


def test_a_number_out_of_range_in_the_scoring_is_marked_at_once(tablet, path):
    tablet.visit(f"{path}/scoring").field("Fixed points").first.fill("1000000")
    tablet.sees("Use a number from -99999 to 99999, not 1000000.")


def test_a_reload_keeps_what_is_picked_and_typed_in_a_panel(tablet, path):
    tablet.menu("Players")
    tablet.pick("Who", "Cato")
    tablet.fill("Name", "Even")
    tablet.page.reload()
    expect(tablet.field("Who")).to_have_value(str(CATO))
    expect(tablet.field("Name")).to_have_value("Even")

    tablet.page.on("dialog", lambda dialog: dialog.accept())
    tablet.follow("Back to the game")
    tablet.menu("Players")
    expect(tablet.field("Name")).to_have_value("")


def test_the_browsers_back_asks_before_it_drops_a_correction(tablet, laptop):
    tablet.open(laptop.store(played(table(bidding="free"), 1))).follow("Fix")
    tablet.bid(Anne=3)
    with tablet.page.expect_event("dialog") as asked:
        tablet.page.evaluate("history.back()")
    asked.value.dismiss()
    tablet.page.wait_for_url("**/correct/1")
    expect(tablet.number("Bid for Anne", 3)).to_be_checked()
    tablet.press("Save")
    tablet.sees("Round 1 corrected")


@pytest.mark.parametrize("page", ["/new", "/blank"])
def test_a_reload_after_back_to_the_standard_rules_keeps_that_and_the_names(tablet, laptop, page):
    laptop.store(table(decks=2))
    tablet.open().visit(f"{page}?decks=2").fill("Player 1", "Kjell")
    tablet.press("Back to the standard rules")
    expect(tablet.button("Back to the standard rules")).to_have_count(0)
    tablet.page.wait_for_load_state()
    tablet.page.reload()
    expect(tablet.field("Player 1")).to_have_value("Kjell")
    expect(tablet.page.locator("[name=decks]")).to_have_value("1")


def test_going_back_from_a_new_game_can_correct_a_name(tablet):
    tablet.set_up(["Ane", "Bjørn"])
    tablet.press("Start game")
    tablet.go_back()
    tablet.fill("Player 1", "Anne")
    tablet.press("Start game")
    tablet.press("Correct that game")
    tablet.sees("Anne to bid.")
    tablet.follow("Home")
    expect(tablet.page.get_by_text("Also in progress")).to_have_count(0)


def test_a_scoring_that_another_device_changed_too_is_asked_about_whole(tablet, laptop):
    path = laptop.store(played(table(), 1))
    tablet.open(path).menu("Change the scoring")
    tablet.pick("Scoring", "Exact only: nothing for a miss")
    do(laptop.db, change_scoring(PRESETS["five"]), game=game_id(path))
    expect(tablet.page.locator(".undo")).to_contain_text("New scoring")
    tablet.press("Save")
    tablet.answer("This device")
    laptop.comes_to_have(lambda: laptop.game(path).rules.scoring.preset, "exact-only")


def test_a_pick_stays_as_shown_or_the_panel_says_why_not(tablet, laptop, path):
    tablet.menu("Players")
    do(laptop.db, Bid(number=1, bids={CATO: 1}), GoHome(player=ANNE, number=1), game=game_id(path))
    tablet.sees("Another device changed this meanwhile.")
    expect(tablet.field("Plays from")).to_have_value("1")

    bids = {BJORN: 0, CATO: 1, DINA: 0}
    scoring = Bid(number=1, bids=bids), Score(number=1, tricks=bids | {DINA: 2})
    do(laptop.db, *scoring, game=game_id(path))
    tablet.sees("Round 1 was scored meanwhile.")


def test_our_own_numbers_begin_from_the_preset_that_is_picked(tablet, path):
    tablet.menu("Change the scoring")
    tablet.pick("Scoring", "Five: 5 + tricks, or minus for a miss")
    tablet.follow("Our own numbers")
    expect(tablet.field("Per trick off")).to_have_value("-1")
