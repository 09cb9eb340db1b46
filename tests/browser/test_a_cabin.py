"""Whatever happens at the table, with the laptop at home."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from scorekeeper.game.actions.play import Bid
from scorekeeper.game.actions.table import GoHome, SitOut
from scorekeeper.store import catalogue, keys
from tests.games import CATO, FAMILY, LONG_NAMES, NAMES, dealers, down_and_up, played, table, totals
from tests.store.steps import do
from tests.stored import game_id

NOTE_PRINTING = "() => { window.print = () => { window.wasPrinted = true } }"


def printed_pages(tablet, paper="A4"):
    """Taps "Print the sheet", and gives the text of each page that the browser would print."""
    tablet.page.evaluate(NOTE_PRINTING)
    tablet.follow("Print the sheet")
    assert tablet.wait_until_drawn().page.evaluate("window.wasPrinted")
    pdf = PdfReader(io.BytesIO(tablet.page.pdf(format=paper)))
    return [" ".join(page.extract_text().split()) for page in pdf.pages]


@pytest.fixture
def at_the_cabin(switched_on, laptop):
    """The icon has been opened once near the laptop, which is now off."""
    with switched_on() as tablet:
        tablet.sees("This device is ready to play without the laptop.")
    laptop.kill()
    return switched_on


def start_game(tablet, names, cards):
    tablet.follow("New game")
    for seat, name in enumerate(names, 1):
        tablet.fill(f"Player {seat}", name)
    tablet.fill("Starting cards", cards)


def test_an_evening_with_a_guest_a_leaver_a_fine_and_a_corrected_name(at_the_cabin, laptop):
    with at_the_cabin() as tablet:
        start_game(tablet, ["Ane", "Bjørn", "Cato"], cards=2)
        assert tablet.page.evaluate("isSecureContext") is False
        tablet.pick("First dealer", "Cato")
        tablet.press("Start game")
        tablet.bid(Ane=1, Cato=0)
        tablet.score(Bjørn=1)
        tablet.sees_totals(11, 1, 10)

        tablet.page.get_by_text("Menu", exact=True).tap()
        tablet.follow("Players")
        tablet.page.get_by_role("textbox", name="Name", exact=True).fill("cato")
        tablet.press("Add the player")
        tablet.sees("cato is already at the table.")
        tablet.fill("Name", "Dina")
        tablet.page.get_by_label("The lowest total (1)").check()
        tablet.press("Add the player")
        tablet.sees("Dina deals")
        tablet.bid(Dina=0)
        tablet.score(Cato=1)
        tablet.sees_totals(21, 11, 11, 11)

        tablet.menu("Bonuses and fines")
        tablet.fill("Ane", "−5")
        tablet.press("Save")
        tablet.follow("Bjørn")
        tablet.press("Goes home")
        tablet.menu("Names, title and date")
        tablet.fill("Player 1", "Anne")
        tablet.fill("Title (optional)", "Påske")
        tablet.fill("Date", "2026-04-03")
        tablet.press("Save")

    with at_the_cabin() as tablet:
        tablet.bid(Dina=2, Anne=1)
        tablet.score(Anne=0)
        tablet.sees("Dina wins with 23")
        tablet.sees_totals(16, 11, 21, 23)
        (page,) = printed_pages(tablet)
        for text in [
            "Dina wins",
            "with 23 points",
            "Påske · 3 April 2026",
            "(−5)",
            "10 points plus",
        ]:
            assert text in page
        assert "Play again" not in page and "Menu" not in page
        tablet.follow("Home")
        rows = tablet.page.locator(".tally tbody tr")
        expect(rows).to_have_text(["Dina1123", "Cato1021", "Anne1016", "Bjørn1011"])

    laptop.start()
    with at_the_cabin():
        laptop.comes_to_have(lambda: len(catalogue.finished(laptop.db, limit=2)), 1)
    game = laptop.game(f"/games/{catalogue.ids(laptop.db)[0]}")
    assert totals(game) == {"Anne": 16, "Bjørn": 11, "Cato": 21, "Dina": 23}
    assert (game.title, str(game.date), dealers(game)) == ("Påske", "2026-04-03", "CDA")


def test_the_tally_counts_only_the_games_that_wait(switched_on, laptop):
    path = laptop.store(played(table(["Liv", "Jon"], cards=[1])))
    with switched_on() as tablet:
        tablet.sees("This device is ready to play without the laptop.")
        tablet.visit(path).sees("wins with")
    laptop.kill()
    with switched_on() as tablet:
        tablet.press("Play again")
        tablet.bid(Jon=1, Liv=1)
        tablet.score(Liv=0)
        tablet.press("Play again")
        tablet.follow("Home")
        expect(tablet.page.locator(".tally tbody tr")).to_have_text(["Jon1111", "Liv100"])
        tablet.sees("A game that is not finished is not counted.")


def test_seats_scoring_and_rules_on_a_page_whose_laptop_has_gone(tablet, laptop):
    path = laptop.store(played(table(cards=[7, 5, 3, 1, 1, 3, 5, 7]), 2))
    tablet.open(path).context.set_offline(True)
    tablet.menu("Players")
    tablet.pick("Who", "Anne")
    tablet.press("Sits out round")
    tablet.menu("Players")
    tablet.press("Is back")
    tablet.menu("Players")
    tablet.press("Move")
    tablet.menu("Change the scoring")
    tablet.pick("Scoring", "Exact only: nothing for a miss")
    tablet.press("Save")
    tablet.menu("Shorten the game")
    tablet.sees("Cards in each round: 7 5 3 5 7.")
    tablet.menu("Rules")
    tablet.sees("round by round: 7 5 3 5 7.")
    tablet.sees("A missed bid gives 0 points.")

    tablet.context.set_offline(False)
    laptop.comes_to(path, "sit_out", "rejoin", "change_seat", "change_rules", "shorten")
    assert laptop.game(path).names == ["Bjørn", "Anne", "Cato", "Dina"]


def test_the_deal_passes_on_and_returns_when_the_first_dealer_steps_out(tablet, path):
    tablet.context.set_offline(True)
    tablet.follow("Bjørn")
    tablet.press("Sits out round")
    tablet.sees("Cato deals")
    tablet.menu("Players")
    tablet.press("Is back")
    tablet.sees("Bjørn deals")


def test_zeros_can_be_skipped_up_to_a_stand_in_dealer_who_has_bid(tablet, path):
    tablet.bid(Cato=1)
    tablet.follow("Bjørn")
    tablet.pick("When", "Round 1")
    tablet.press("Goes home")
    tablet.bid(Cato=1)
    tablet.sees("2 under")


def test_the_menu_opens_with_at_most_eight_items_and_all_of_them_work_alone(tablet, laptop):
    tablet.open(laptop.store(played(table(), 1))).context.set_offline(True)
    tablet.menu("Bonuses and fines")
    tablet.press("Round 2")
    tablet.fill("Anne", 3)
    tablet.press("Save")
    tablet.sees("Saved on this tablet.")
    tablet.page.get_by_text("Menu", exact=True).tap()
    expect(tablet.page.locator(".menu :is(a, button):visible")).to_have_count(8)
    expect(tablet.page.locator(".menu [aria-disabled]:visible")).to_have_count(0)


@pytest.mark.parametrize(
    ("players", "cards", "paper"), [(12, down_and_up(4), "A4"), (2, down_and_up(25), "Letter")]
)
def test_a_wide_or_a_long_sheet_prints_on_one_page(tablet, laptop, players, cards, paper):
    tablet.open(laptop.store(played(table(LONG_NAMES[:players], cards))))
    tablet.context.set_offline(True)
    tablet.sees("No contact with the laptop.")
    assert len(printed_pages(tablet, paper)) == 1


def test_the_browsers_print_has_whole_names(tablet, laptop):
    tablet.open(laptop.store(table(FAMILY))).wait_until_drawn()
    tablet.page.evaluate("document.fonts.ready")
    printed = PdfReader(io.BytesIO(tablet.page.pdf())).pages[0].extract_text()
    assert "".join(FAMILY).replace(" ", "") in "".join(printed.split())


def test_a_game_begun_by_mistake_is_deleted_and_ends_among_the_deleted(at_the_cabin, laptop):
    with at_the_cabin() as tablet:
        start_game(tablet, NAMES[:3], cards=2)
        tablet.press("Start game")
        tablet.bid(Cato=1)
        tablet.menu("Delete the game")
        tablet.press("Delete the game")
        tablet.press("Bring back")
        tablet.sees("1 of 2 tricks bid")
        tablet.menu("Delete the game")
        tablet.press("Delete the game")
        tablet.sees("The game is deleted.")
    with at_the_cabin() as tablet:
        tablet.sees("Deleted games")
        expect(tablet.page.get_by_role("listitem")).to_have_count(0)

    laptop.start()
    with at_the_cabin():
        laptop.comes_to_have(lambda: len(catalogue.binned(laptop.db)), 1)
    assert catalogue.ids(laptop.db) == []


def test_a_game_that_another_device_has_played_on_is_not_deleted(tablet, laptop, path):
    tablet.context.set_offline(True)
    tablet.menu("Delete the game")
    tablet.press("Delete the game")
    do(laptop.db, Bid(number=1, bids={CATO: 1}), game=game_id(path))
    tablet.context.set_offline(False)
    tablet.sees("The game was not deleted, since another device has changed it meanwhile.")
    assert catalogue.binned(laptop.db) == []


def test_waiting_games_are_copied_as_text_and_pasted_on_the_laptop(at_the_cabin, device, laptop):
    with at_the_cabin() as tablet:
        start_game(tablet, NAMES[:2], cards=1)
        tablet.press("Start game")
        tablet.bid(Anne=1, Bjørn=1)
        tablet.score(Bjørn=0)
        tablet.follow("Home")
        tablet.follow("New game")
        expect(tablet.field("First dealer")).to_have_value("")
        tablet.follow("Home")
        tablet.press("Copy the waiting games as text")
        tablet.sees("Copied.")
        text = tablet.field("The text to copy").input_value()

    laptop.start()
    other = device().open("/files")
    other.page.get_by_text("Or paste games from a tablet").tap()
    other.fill("Games that were copied as text", text[:-9])
    other.press("See what is in them")
    other.sees("This is not valid JSON")
    expect(other.field("Games that were copied as text")).to_have_value(text[:-9])
    other.fill("Games that were copied as text", text)
    other.press("See what is in them")
    other.press("Load")
    other.follow("Anne 11, Bjørn 0")
    other.sees("Anne wins with 11")


def test_a_players_own_panel_shows_her_plans_and_ends_one_at_a_time(tablet, laptop):
    game = SitOut(player=CATO, number=2).apply(GoHome(player=CATO, number=4).apply(table()))
    path = laptop.store(game)
    tablet.open(path).tap(tablet.page.locator(".who", has_text="Cato"))
    tablet.sees("Cato (sits out round 2) (goes home before round 4)")
    tablet.press("Plays on")
    tablet.tap(tablet.page.locator(".who", has_text="Cato"))
    tablet.sees("Cato (goes home before round 4)")
    tablet.pick("When", "Round 5")
    tablet.press("Stays to the end")
    laptop.comes_to(path, "rejoin", "come_back")
    assert laptop.game(path).rounds == table().rounds


@pytest.mark.parametrize("page", ["/", "{path}"])
def test_the_icon_opens_in_the_language_that_was_picked_last(switched_on, laptop, page):
    with switched_on() as tablet:
        tablet.sees("This device is ready to play without the laptop.")
        path = laptop.store(table())
        tablet.page.goto(f"{tablet.origin}{page.format(path=path)}?lang=nb", wait_until="commit")
        tablet.page.wait_for_function("() => localStorage.copy.includes('/nb')")
        if page == "/":
            tablet.page.wait_for_url("**/?lang=nb")
    laptop.kill()
    with switched_on() as tablet:
        tablet.sees("Nytt spill" if page == "/" else "Runde 1 av 5")


def test_an_icon_that_is_shut_out_takes_the_new_key_and_sends_its_game(at_the_cabin, laptop):
    with at_the_cabin() as tablet:
        start_game(tablet, NAMES[:3], cards=2)
        tablet.press("Start game")
        tablet.bid(Cato=1)
        expect(tablet.link("Type the key")).to_be_hidden()
        keys.set_entry_key(laptop.data_dir, keys.new_entry_key())
        laptop.start()
        tablet.sees("This device is not let in.")
        tablet.follow("Type the key")
        tablet.page.get_by_role("textbox").fill(laptop.key)
        tablet.press("Let me in")
        laptop.comes_to_have(lambda: len(catalogue.ids(laptop.db)), 1)
    with at_the_cabin() as tablet:  # The icon still has the old key in its address.
        tablet.sees("1 of 2 tricks bid")
        expect(tablet.link("Type the key")).to_be_hidden()
