"""Two devices on one game. Bjørn deals three cards; Cato, Dina and Anne bid before him."""

import datetime
from random import Random

import pytest
from playwright.sync_api import expect

from scorekeeper.cli import demo
from scorekeeper.game.rules.scoring import PRESETS
from scorekeeper.store import catalogue
from tests.browser.tablet import PHONE
from tests.games import ANNE, CATO, DINA, NAMES, change_scoring, played, table, totals
from tests.store.steps import do
from tests.stored import game_id


@pytest.fixture
def other(device, path):
    return device().open(path)


def test_they_follow_each_other(tablet, other):
    tablet.bid(Cato=1)
    other.takes_in("1 of 3 tricks bid")
    other.bid(Bjørn=0)
    other.score(Dina=2)
    tablet.sees_totals(10, 10, 11, 2)


def test_tapped_tricks_can_be_applied_to_a_round_that_the_other_scored(tablet, device, laptop):
    path = laptop.store(table(bidding="free"))
    tablet.open(path).bid(Cato=3, Bjørn=0)
    laptop.comes_to(path, "bid", "bid")
    tablet.context.set_offline(True)
    tablet.took(Cato=2, Anne=1)
    device().open(path).press("Score round: everybody made it")
    laptop.comes_to(path, "bid", "bid", "score")
    tablet.context.set_offline(False)
    expect(tablet.question.locator(".differs")).to_have_text(
        ["Anne 1", "Cato 2", "Anne 0", "Cato 3"]
    )
    tablet.answer("This device Anne 1 Bjørn 0 Cato 2 Dina 0")
    tablet.sees_totals(1, 10, 2, 10)


@pytest.fixture
def conflict(tablet, other, laptop, path):
    tablet.context.set_offline(True)
    tablet.bid(Cato=0)
    other.bid(Cato=2, Anne=1)
    laptop.comes_to(path, "bid", "bid")
    tablet.context.set_offline(False)
    tablet.sees("Round 1: what did Cato bid?")


@pytest.mark.parametrize(("choice", "bid"), [("This device 0", 0), ("The other device 2", 2)])
def test_two_numbers_are_shown_and_one_is_picked(
    tablet, other, laptop, path, conflict, choice, bid
):
    tablet.page.reload()
    tablet.answer(choice)
    expect(tablet.number("Bid for Anne", 1)).to_be_checked()
    assert laptop.game(path).current.bids.items() >= {CATO: bid, ANNE: 1}.items()
    expect(tablet.question).to_be_hidden()
    if bid == 0:
        other.sees("Round 1: the bid for Cato was changed from 2 to 0.")
        other.answer("OK")
    expect(other.question).to_be_hidden()


def test_an_answer_can_be_changed_until_all_questions_have_one(tablet, other, laptop, path):
    tablet.context.set_offline(True)
    tablet.bid(Cato=0, Dina=1)
    other.bid(Cato=2, Dina=3)
    laptop.comes_to(path, "bid", "bid")
    tablet.context.set_offline(False)
    tablet.answer("This device 0")
    expect(tablet.button("This device 0")).to_have_attribute("aria-pressed", "true")
    tablet.answer("The other device 2")
    tablet.answer("This device 1")
    laptop.comes_to_have(lambda: laptop.game(path).current.bids, {CATO: 2, DINA: 1})


def test_a_regretted_answer_is_switched_for_the_other_on_both_devices(
    tablet, other, laptop, path, conflict
):
    tablet.answer("The other device")
    expect(tablet.number("Bid for Cato", 2)).to_be_checked()
    tablet.menu("Log")
    tablet.press("Use this version instead")
    for device in tablet, other:
        expect(device.number("Bid for Cato", 0)).to_be_checked()
    other.sees("Another version of the game was picked.")
    assert len(catalogue.ids(laptop.db)) == 1

    other.visit(f"{path}/log").sees("Round 1: Cato bid 2")
    expect(other.button("Use this version instead")).to_have_count(1)


def test_a_laptop_that_no_longer_has_the_tablets_scripts_can_still_ask(tablet, other, laptop, path):
    tablet.context.set_offline(True)
    tablet.bid(Cato=0)
    other.bid(Cato=2)
    laptop.comes_to(path, "bid")
    tablet.page.route("**/v/**", lambda route: route.fulfill(status=404))
    tablet.context.set_offline(False)
    tablet.sees("Round 1: what did Cato bid?")


def test_a_conflicting_game_can_be_kept_as_a_separate_game(tablet, laptop, path, conflict):
    tablet.answer("Keep both, as two games")
    tablet.sees("This is now a game of its own.")
    tablet.bid(Dina=1)
    expect(tablet.notice).not_to_contain_text("a game of its own")

    def bids():
        return [laptop.game(f"/games/{id}").current.bids for id in catalogue.ids(laptop.db)]

    laptop.comes_to_have(lambda: [sum(entered.values()) for entered in bids()], [3, 1])


def test_a_second_tab_goes_on_with_the_laptops_game_when_the_first_keeps_both(
    tablet, path, conflict
):
    first = tablet.page
    tablet.new_page()
    tablet.visit(path).sees("Round 1: what did Cato bid?")
    tablet.answer("Keep both")
    tablet.page = first
    tablet.sees("3 of 3 tricks bid")


def test_a_whole_game_outlives_any_answer_and_a_tap_that_was_on_its_way(device, laptop):
    game, path = played(table()), laptop.store(table())
    phone = device(PHONE).open(path)
    phone.context.set_offline(True)
    for round in game.rounds:
        phone.play(game, round)
    device().open(path).bid(Cato=3)
    laptop.comes_to(path, "bid")
    phone.page.clock.set_fixed_time(2_000_000_000)  # However slow the test is, no time passes.
    phone.context.set_offline(False)
    for button in ("The other device", "Keep both"):
        phone.press(button)
    expect(phone.question.get_by_role("button")).to_have_count(3)
    assert laptop.game(path).number == 1

    phone.page.clock.set_fixed_time(2_000_000_001)
    phone.press("The other device")
    laptop.comes_to_have(lambda: laptop.game(path).finished, True)
    phone.visit(f"{path}/log").page.clock.set_fixed_time(2_000_000_002)
    phone.press("Open it as a game of its own")
    phone.sees_totals(*totals(game).values())


@pytest.mark.parametrize("comes_back", [True, False])
def test_entries_in_a_deleted_game_ask_whether_it_is_to_come_back(tablet, laptop, path, comes_back):
    tablet.context.set_offline(True)
    tablet.bid(Cato=1)
    catalogue.set_binned(laptop.db, game_id(path), True)
    tablet.context.set_offline(False)
    tablet.answer(
        "This device Bring it back" if comes_back else "The other device Leave it deleted"
    )
    if comes_back:
        laptop.comes_to_have(lambda: catalogue.ids(laptop.db), [game_id(path)])
    else:
        tablet.sees("This game is deleted. It can be brought back from Deleted games.")
    tablet.sees("1 of 3 tricks bid")


def test_a_tap_just_after_the_others_change_is_held(tablet, other, laptop, path):
    other.page.clock.set_fixed_time(2_000_000_000)  # However slow the test is, no time passes.
    tablet.bid(Cato=1)
    other.sees("1 of 3 tricks bid")
    other.bid(Cato=2, Dina=1)  # Nothing has happened to Dina's row.
    laptop.comes_to(path, "bid", "bid")
    assert laptop.game(path).current.bids[CATO] == 1

    tablet.takes_in("2 of 3 tricks bid")
    tablet.bid(Bjørn=0)
    tablet.score(Anne=1)
    other.sees("Round 2 of 5")
    other.bid(Anne=1)
    other.sees("0 of 2 tricks bid")


def test_an_undone_score_leaves_the_tricks_on_both_pads(tablet, other):
    tablet.bid(Cato=1, Bjørn=0)
    tablet.score(Dina=2)
    other.takes_in("Round 2 of 5")
    other.press("Undo")
    for device in tablet, other:
        expect(device.number("Tricks for Dina", 2)).to_be_checked()


def test_the_old_deals_tricks_do_not_come_back(tablet, other, path):
    tablet.bid(Cato=1, Bjørn=0)
    tablet.took(Dina=2)
    other.takes_in("only Dina missed")
    tablet.visit("/rules")
    other.menu("Deal and rounds")
    other.press("Deal again")
    other.bid(Bjørn=1)
    tablet.visit(path).sees("2 under")
    expect(tablet.number("Tricks for Dina", 0)).to_be_checked()


def test_an_objection_to_the_dealers_bid_goes_when_the_other_bids(tablet, other):
    tablet.bid(Bjørn=3)
    tablet.sees("It was played that way")
    other.bid(Cato=1)
    tablet.sees("1 of 3 tricks bid. Dina to bid.")


def test_back_and_start_game_leads_to_the_same_game(tablet):
    tablet.set_up(NAMES[:4])
    tablet.press("Start game")
    tablet.bid(Cato=1)
    tablet.go_back()
    tablet.press("Start game")
    tablet.sees("1 of 10 tricks bid")


@pytest.mark.parametrize("alone", [False, True])
def test_playing_again_on_both_leads_to_the_same_game(tablet, device, laptop, alone):
    path = laptop.store(played(table()))
    other = device().open(path)
    tablet.open(path).press("Play again")
    tablet.bid(Dina=1)
    other.context.set_offline(alone)
    other.press("Play again")
    other.sees("Round 1 of 5")
    other.context.set_offline(False)
    other.sees("1 of 3 tricks bid")
    assert len(catalogue.ids(laptop.db)) == 2


def test_a_rematch_goes_on_as_its_own_game_if_the_others_is_over(tablet, device, laptop):
    path = laptop.store(played(table()))
    tablet.open(path).context.set_offline(True)
    device().open(path).press("Play again")
    laptop.comes_to_have(lambda: len(catalogue.ids(laptop.db)), 2)
    others = f"/games/{catalogue.ids(laptop.db)[1]}"
    do(laptop.db, *demo.moves(laptop.game(others), Random(1)), game=game_id(others))
    finished = laptop.game(others)
    tablet.press("Play again")
    tablet.bid(Dina=3, Cato=3)
    tablet.score(Cato=0)
    tablet.context.set_offline(False)
    tablet.takes_in("This is now a game of its own.")
    tablet.bid(Anne=1)
    own = f"/games/{tablet.page.url.split('#')[1]}"
    laptop.comes_to_have(lambda: len(catalogue.ids(laptop.db)), 3)
    laptop.comes_to_have(lambda: laptop.game(own).round(2).bids, {ANNE: 1})
    assert laptop.game(others) == finished


def test_playing_again_on_another_day_is_another_game(tablet, device, laptop):
    path = laptop.store(played(table()))
    phone = device(PHONE).open(path)
    tablet.open(path).context.set_offline(True)
    for one, day in (phone, "2026-12-25"), (tablet, "2027-01-08"):
        one.page.clock.set_system_time(datetime.datetime.fromisoformat(f"{day}T20:00"))
        one.press("Play again")
        one.sees("Round 1 of 5")
    tablet.bid(Dina=1)
    tablet.context.set_offline(False)

    def rematches():
        games = [laptop.game(f"/games/{id}") for id in catalogue.ids(laptop.db)[1:]]
        return sorted((str(game.date), len(game.current.bids)) for game in games)

    laptop.comes_to_have(rematches, [("2026-12-25", 0), ("2027-01-08", 1)])


@pytest.mark.parametrize(("choice", "bid"), [("Carry on with it", 1), ("Start a new one", 0)])
def test_a_rematch_under_way_is_offered_beside_one_for_the_table_as_it_is(
    tablet, device, laptop, choice, bid
):
    path = laptop.store(played(table()), title="Easter")
    other = device().open(path)
    other.press("Play again")
    other.bid(Dina=1)
    laptop.comes_to_have(lambda: len(catalogue.ids(laptop.db)), 2)
    laptop.comes_to(f"/games/{catalogue.ids(laptop.db)[1]}", "bid")
    do(laptop.db, change_scoring(PRESETS["squares"]), game=game_id(path))
    tablet.open(path).press("Play again")
    expect(tablet.question).to_contain_text("Easter · Anne, Bjørn, Cato and Dina")
    tablet.answer(choice)
    tablet.sees(f"{bid} of 3 tricks bid")
    expect(tablet.page.get_by_text("square of the tricks taken")).to_have_count(1 - bid)
