"""The panels that change a game. Bjørn dealt round 1, and Cato deals round 2."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from scorekeeper.game.actions.plan import EndNow, Redeal
from scorekeeper.game.actions.play import Bid, Correct, Score
from scorekeeper.game.actions.table import ChangeSeat, GoHome, Rename, SitOut
from tests.games import ANNE, BJORN, CATO, DINA, NAMES, cards, played, table, totals, with_round
from tests.store.steps import do
from tests.stored import game_id

GAME = with_round(table(), bids=[1, 0, 1, 0], tricks=[1, 0, 2, 0])


@pytest.fixture
def path(tablet, laptop):
    path = laptop.store(GAME)
    tablet.open(path)
    return path


def open_panel(tablet, path, panel):
    tablet.open(path).visit(f"{path}#{game_id(path)}/{panel}")


def save_again(tablet):
    tablet.move_clock(1000)
    tablet.press("Save")


def test_a_correction_to_a_forbidden_bid_must_be_meant(tablet, path):
    tablet.follow("Fix")
    tablet.bid(Bjørn=1)
    tablet.press("Save")
    tablet.sees("These bids add up to 3, which the rules forbid. Change a bid, or tick")
    tablet.field("It was played that way").check()
    save_again(tablet)
    tablet.sees("1!→0")


def test_two_devices_correct_different_bids_and_both_hold(tablet, laptop, path):
    tablet.follow("Fix")
    tablet.bid(Bjørn=2)
    round = GAME.round(1)
    theirs = Correct(
        number=1, bids=round.bids | {ANNE: 3}, tricks=round.tricks, dealer=BJORN, trump=None
    )
    do(laptop.db, theirs, game=game_id(path))
    expect(tablet.number("Bid for Anne", 3)).to_be_checked()
    tablet.press("Save")
    laptop.comes_to_have(lambda: [*laptop.game(path).round(1).bids.values()], [3, 2, 1, 0])


@pytest.mark.parametrize("is_reloaded", [False, True])
def test_a_field_that_both_devices_changed_is_asked_about(tablet, laptop, path, is_reloaded):
    tablet.menu("Names, title and date")
    tablet.fill("Title (optional)", "Friday")
    theirs = Rename(names=["Ane", *NAMES[1:4]], title="Sunday", date=None)
    do(laptop.db, theirs, game=game_id(path))
    expect(tablet.field("Player 1")).to_have_value("Ane")
    if is_reloaded:
        tablet.page.reload()
    tablet.press("Save")
    expect(tablet.button("The other device Title: Sunday")).to_be_visible()
    tablet.answer("This device Title: Friday")
    laptop.comes_to_have(lambda: laptop.game(path).title, "Friday")
    assert laptop.game(path).names[0] == "Ane"


def test_two_corrections_of_one_bid_are_both_shown_and_the_first_is_told(tablet, device, path):
    other = device().open(path)
    tablet.follow("Fix")
    tablet.bid(Anne=3)
    other.follow("Fix")
    other.bid(Anne=2, Dina=2)
    other.press("Save")
    expect(tablet.number("Bid for Dina", 2)).to_be_checked()
    tablet.press("Save")
    expect(tablet.button("The other device 2")).to_be_visible()
    tablet.answer("This device 3")
    other.sees("Round 1: the bid for Anne was changed from 2 to 3.")


def test_one_undo_takes_back_one_save(tablet, laptop, path):
    tablet.menu("Deal and rounds")
    tablet.pick("Dealer", "Anne")
    tablet.fill("Cards in each", "5 6")
    tablet.press("Save the rounds")
    tablet.press("Undo Round 2: Anne deals 2 each; Coming rounds: 5 6")
    laptop.comes_to(path, "compound", "undo")
    assert laptop.game(path).rounds == GAME.rounds


@pytest.mark.parametrize(
    "meanwhile",
    [
        [Bid(number=2, bids={CATO: 0}), Score(number=2, tricks={0: 2, 1: 0, 2: 0, 3: 0})],
        [Redeal(number=2, dealer=CATO, cards=2), Bid(number=2, bids={ANNE: 1})],
    ],
)
def test_an_edit_to_one_deal_is_not_made_to_the_next(tablet, laptop, path, meanwhile):
    tablet.menu("Deal and rounds")
    tablet.fill("Cards each", 7)
    do(laptop.db, *meanwhile, game=game_id(path))
    tablet.sees("Another device changed this meanwhile.")
    expect(tablet.field("Cards each")).to_have_value(str(laptop.game(path).current.cards))


def test_every_button_saves_the_whole_form(tablet, laptop, path):
    tablet.menu("Deal and rounds")
    tablet.fill("Cards each", 4)
    tablet.fill("Cards in each", "5 6")
    tablet.press("Save the rounds")
    tablet.follow("Fix")
    tablet.bid(Anne=3)
    tablet.press("Bonuses and fines")
    tablet.fill("Anne", "−5")
    tablet.press("Round 2")
    tablet.sees("Bonuses and fines in round 2")
    laptop.comes_to_have(lambda: totals(laptop.game(path))["Anne"], -4)
    assert cards(laptop.game(path)) == [3, 4, 5, 6]


def test_a_redeal_can_be_by_another_dealer_with_other_cards(tablet, laptop, path):
    tablet.bid(Anne=1)
    tablet.menu("Deal and rounds")
    tablet.pick("Dealer", "Anne")
    tablet.fill("Cards each", 4)
    tablet.press("Deal again")
    laptop.comes_to(path, "bid", "redeal")
    round = laptop.game(path).current
    assert (round.dealer, round.cards, round.bids) == (ANNE, 4, {})


def test_what_is_wrong_is_refused_and_stays_as_typed(tablet, laptop, path):
    tablet.page.on("dialog", lambda dialog: dialog.accept())
    for panel, field, typed, button in [
        ("names", "Player 1", "\u200b", "Save"),
        ("names", "Player 3", "bjørn", "Save"),
        ("names", "Date", "0026-12-18", "Save"),
        ("players", "Name", "\u2060 \u200b", "Add the player"),
        ("deal", "Cards each", "", "Save the deal"),
        ("deal", "Cards in each", "3 x", "Save the rounds"),
        ("adjust/1", "Anne", "1.5", "Save"),
        ("adjust/1", "Cato", "999999", "Save"),
    ]:
        tablet.visit(f"{path}#{game_id(path)}/{panel}").fill(field, typed)
        tablet.press(button)
        expect(tablet.page.get_by_role("alert")).to_be_visible()
        expect(tablet.field(field)).to_have_value(typed)
        tablet.follow("Back to the game")
    expect(tablet.button("Undo")).to_be_disabled()


def test_saving_a_panel_unchanged_leaves_nothing_to_undo(tablet, path):
    for panel in ["correct/1", "adjust/1", "scoring", "names", "player/0"]:
        tablet.visit(f"{path}#{game_id(path)}/{panel}").press("Save")
        expect(tablet.button("Undo")).to_be_disabled()


def test_any_starting_total_and_the_group_can_be_edited(tablet, laptop, path):
    tablet.menu("Names, title and date")
    tablet.page.get_by_text("Group and starting totals").tap()
    tablet.fill("Group (optional)", "Club")
    tablet.fill("Anne", -3)
    tablet.press("Save")
    laptop.comes_to_have(lambda: laptop.game(path).player(ANNE).start, -3)
    assert laptop.game(path).group == "Club"


@pytest.mark.parametrize(
    ("leaves", "offered", "present"),
    [
        (4, ["Sits out round 1", "Goes home before round 1", "Stays to the end"], NAMES[:4]),
        (1, ["Plays on"], NAMES[1:4]),
    ],
)
def test_one_who_goes_home_is_offered_what_she_can_do(tablet, laptop, leaves, offered, present):
    path = laptop.store(GoHome(player=ANNE, number=leaves).apply(table()))
    open_panel(tablet, path, f"player/{ANNE}")
    expect(tablet.page.locator(".panel").get_by_role("button")).to_have_text(["Save", *offered])
    open_panel(tablet, path, "players")
    expect(tablet.field("Who").locator("option")).to_have_text(present)


@pytest.mark.parametrize(("panel", "button"), [("players", "Is back"), ("player/0", "Plays on")])
def test_one_who_is_back_from_sitting_out_still_goes_home(tablet, laptop, panel, button):
    planned = played(GoHome(player=ANNE, number=4).apply(table()), 1)
    path = laptop.store(SitOut(player=ANNE, number=2).apply(planned))
    open_panel(tablet, path, panel)
    tablet.press(button)
    laptop.comes_to_have(lambda: replace(laptop.game(path), id=""), planned)


def test_staying_takes_back_only_the_plan_to_go_home(tablet, laptop):
    sitting_out = SitOut(player=DINA, number=2).apply(table())
    path = laptop.store(GoHome(player=DINA, number=4).apply(sitting_out))
    open_panel(tablet, path, f"player/{DINA}")
    tablet.sees("Dina (sits out round 2) (goes home before round 4)")
    tablet.pick("When", "Round 5")
    tablet.press("Stays to the end")
    laptop.comes_to_have(lambda: replace(laptop.game(path), id=""), sitting_out)


def test_a_round_of_written_points_is_corrected_where_it_was_typed_in(tablet, laptop):
    game = table(2)
    written = replace(game.round(1), written={ANNE: 5, BJORN: 1})
    tablet.open(laptop.store(replace(game, rounds=(written, *game.rounds[1:])))).follow("Fix")
    tablet.sees("Type in a sheet")


def test_a_name_that_is_asked_about_stays_its_players_when_seats_change(tablet, laptop, path):
    tablet.follow("Anne")
    tablet.fill("Name", "Annie")
    theirs = Rename(names=["Anna", *NAMES[1:4]], title="", date=None)
    do(laptop.db, theirs, ChangeSeat(player=CATO, left_of=DINA), game=game_id(path))
    expect(tablet.page.locator(".undo")).to_contain_text("Cato moved")
    tablet.press("Save")
    tablet.answer("This device")
    laptop.comes_to_have(lambda: laptop.game(path).names, ["Annie", "Bjørn", "Dina", "Cato"])
    assert totals(laptop.game(path))["Cato"] == totals(GAME)["Cato"]


@pytest.mark.parametrize("name", ["Anne", "Anna"])
def test_an_edit_that_no_longer_competes_is_saved_at_once(tablet, laptop, path, name):
    tablet.follow("Anne")
    tablet.fill("Name", "Annie")
    do(laptop.db, Rename(names=["Anna", *NAMES[1:4]], title="", date=None), game=game_id(path))
    expect(tablet.page.locator(".undo")).to_contain_text("Anna")
    tablet.context.set_offline(True)
    tablet.fill("Name", name)
    tablet.press("Goes home")
    tablet.sees(f"Not in this round: {name}")


def test_a_players_panel_outlasts_the_end_of_the_game(tablet, laptop):
    path = laptop.store(GAME)
    open_panel(tablet, path, "player/0")
    expect(tablet.button("Sits out")).to_be_visible()
    do(laptop.db, EndNow(), game=game_id(path))
    expect(tablet.button("Sits out")).to_be_hidden()
    assert tablet.faults == []
