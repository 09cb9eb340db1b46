"""Typing in a sheet of paper."""

import pytest
from playwright.sync_api import expect

from tests.browser.tablet import LANDSCAPE, PHONE, SMALL
from tests.browser.test_fit import in_view
from tests.games import FAMILY, NAMES, down_and_up, on_paper, played, table, totals

GAME = played(table(cards=[3, 2, 1, 2, 3]))
KEYS = "".join(f"{hand.bid}{hand.tricks}" for round in GAME.rounds for hand in round.hands.values())


def sees_totals(tablet, *numbers):
    expect(tablet.page.locator("tfoot td[data-slot]")).to_have_text(
        [str(number) for number in numbers]
    )


def tap_keys(tablet, *keys):
    for key in keys:
        pad = tablet.page.get_by_role("group", name="Number pad")
        pad.get_by_role("button", name=str(key), exact=True).first.tap()


def type_a_new_result(tablet, numbers):
    tablet.open().follow("Type in a sheet")
    tablet.fill("Player 1", "Anne")
    tablet.fill("Player 2", "Bjørn")
    tablet.press("Type in the numbers")
    tablet.follow("Only the result")
    tablet.page.wait_for_url("**has=result")
    tablet.page.keyboard.type(numbers)


def test_a_half_typed_sheet_opens_from_a_list_of_games_where_the_typing_stopped(tablet):
    type_a_new_result(tablet, "55 48")
    expect(tablet.link("Back to the game")).to_have_count(0)
    tablet.follow("Finish later")
    tablet.follow("Partly typed in, and not saved")
    sees_totals(tablet, 55, 48)
    tablet.visit("/").follow("Partly typed in, and not saved")
    sees_totals(tablet, 55, 48)


def test_a_sheet_is_typed_at_one_keystroke_a_number_and_a_reload_loses_nothing(tablet):
    tablet.open().follow("Type in a sheet")
    for seat, name in enumerate(NAMES[:4], 1):
        tablet.fill(f"Player {seat}", name)
    tablet.fill("Starting cards", 3)
    tablet.press("Type in the numbers")
    tablet.page.keyboard.type(KEYS[:16])
    sees_totals(tablet, *GAME.running_totals()[2].values())
    tablet.fill("Date", "2009-04-12")
    tablet.page.reload()
    expect(tablet.field("Date")).to_have_value("2009-04-12")
    tablet.page.keyboard.type(KEYS[16:])
    sees_totals(tablet, *totals(GAME).values())
    tablet.page.keyboard.press("Enter")
    tablet.sees_totals(*totals(GAME).values())


@pytest.mark.parametrize("size", [LANDSCAPE, PHONE])
def test_the_number_pad_marks_a_slip_and_goes_on(device, laptop, size):
    tablet = device(size).open(f"{laptop.store(table(3, [10, 1]))}/type")
    tap_keys(tablet, 10, 10, 0, 2, "Erase", 1, "–")
    tablet.sees("≠ 11")
    tap_keys(tablet, 1, 1, 0, 0, 1, 0)
    sees_totals(tablet, 31, 11, 0)
    tablet.press("Save")
    tablet.sees("the tricks do not add up")


def test_a_digit_that_is_too_high_is_marked_and_shifts_nothing(tablet, laptop):
    tablet.open(f"{laptop.store(table(2, [3]))}/type").page.keyboard.type("1521")
    expect(tablet.field("Round 1, Anne, took")).to_have_attribute("aria-invalid", "true")
    expect(tablet.field("Round 1, Bjørn, took")).to_have_value("1")


def test_totals_take_one_tap_or_their_digits_and_the_game_opens_them_again(tablet, laptop):
    path = laptop.store(table(2, [2, 1]))
    tablet.open(f"{path}/type").follow("Bids and totals")
    expect(tablet.field("Round 1, Anne, total")).to_be_visible()
    tablet.page.wait_for_load_state()
    tap_keys(tablet, 1, 11, 0)
    tablet.page.keyboard.type("-25\n021 0-24\n")
    sees_totals(tablet, 21, -24)
    expect(tablet.page.locator("[aria-invalid=true]")).to_have_value("-25")
    tablet.press("Save")
    tablet.press("Save as written")
    tablet.sees("Fix round")
    tablet.follow("Fix")
    expect(tablet.field("Round 2, Anne, total")).to_have_value("21")


@pytest.mark.parametrize("size", [LANDSCAPE, PHONE])
def test_the_cell_and_its_players_name_are_in_view_all_the_way_down(device, laptop, size):
    tablet = device(size).open(f"{laptop.store(played(table(5, down_and_up(10)), 12))}/type")
    for _ in range(6):
        tablet.page.keyboard.type("0" * 10)
        assert in_view(tablet, "input:focus") and in_view(tablet, "thead th:nth-child(2) bdi")


@pytest.mark.parametrize("size", [SMALL, PHONE])
@pytest.mark.parametrize("has", ["tricks", "points"])
def test_the_totals_are_above_the_keys_all_the_way_down(device, laptop, size, has):
    path = laptop.store(table(2, down_and_up(10)))
    tablet = device(size).open(path).visit(f"{path}/type?has={has}")
    for _ in range(18):
        tablet.page.keyboard.type("0000" if has == "tricks" else "0\n0\n")
        foot, keys = (tablet.page.locator(part).bounding_box() for part in ("tfoot", ".number-pad"))
        assert 0 < foot["y"] + foot["height"] <= keys["y"]


def test_rounds_that_were_typed_do_not_become_the_result(tablet, laptop):
    tablet.open(f"{laptop.store(table(2))}/type").follow("Bids and totals")
    expect(tablet.field("Round 1, Anne, total")).to_be_visible()
    expect(tablet.field("Round 1, Anne, bid")).to_be_focused()
    tablet.page.keyboard.type("111\n")
    tablet.follow("Only the result")
    expect(tablet.field("Result, Anne, total")).to_have_value("")
    tablet.follow("Bids and totals")
    expect(tablet.field("Round 1, Anne, total")).to_have_value("11")


def test_a_correction_left_for_later_keeps_the_result_in_the_list_and_is_named(tablet, laptop):
    path = laptop.store(on_paper(table(2, [1]), {"points": [11, 3]}))
    tablet.open(f"{path}/type").page.keyboard.type("7 ")
    tablet.page.keyboard.press("Backspace")
    tablet.follow("Finish later")
    expect(tablet.page.get_by_role("link", name="Anne wins with 11")).to_have_attribute(
        "href", path
    )
    tablet.follow("Changes to this game are not saved")
    expect(tablet.page.locator(".restored li")).to_have_text(
        ["Round 1, Anne, points: 11 → 7", "Round 1, Bjørn, points: 3 → empty"]
    )
    tablet.page.keyboard.type("5")
    tablet.sees("Round 1, Bjørn, points: 3 → 5")
    tablet.visit("/").follow("Changes to this game are not saved")
    tablet.sees("Round 1, Bjørn, points: 3 → 5")


def test_numbers_that_saving_another_kind_of_sheet_would_drop_are_warned_of(tablet, laptop):
    warning = tablet.page.get_by_text("Saving here leaves those out.")
    tablet.open(f"{laptop.store(GAME)}/type").page.keyboard.type("3")
    expect(warning).to_be_hidden()
    tablet.follow("Points")
    expect(warning).to_be_visible()
    tablet.follow("Bids and tricks")
    tablet.sees("Round 1, Anne, bid:")
    expect(warning).to_be_hidden()


def test_a_change_that_was_not_saved_is_pointed_out_and_one_that_was_undone_is_gone(tablet, laptop):
    path = laptop.store(on_paper(table(2, [1]), {"points": [11, 0]}))
    tablet.open(f"{path}/type").page.keyboard.type("7")
    tablet.page.reload()
    tablet.press("Discard them")
    sees_totals(tablet, 11, 0)
    expect(tablet.field("Round 1, Anne, points")).to_be_focused()

    tablet.page.keyboard.type("10")
    tablet.press("Save")
    tablet.press("Undo")
    laptop.comes_to(path, "type_in", "undo")
    sees_totals(tablet.visit(f"{path}/type"), 11, 0)


def test_the_bids_are_summed_as_on_paper_and_a_tie_break_goes_in_the_spare_round(tablet, laptop):
    tablet.open(f"{laptop.store(table(2, [2]))}/type").page.keyboard.type("2121")
    expect(tablet.page.locator("[data-slot=sumOfBids]")).to_have_text(["4", ""])
    expect(tablet.button("Save")).to_be_focused()
    tablet.field("Cards in the extra round").select_option("1")
    tablet.field("Round 2, Anne, bid").tap()
    tap_keys(tablet, 1, 1, 1, 0)
    sees_totals(tablet, 12, 1)
    tablet.press("Save")
    tablet.sees_totals(12, 1)


def test_what_is_typed_replaces_a_number_that_was_clicked(tablet, laptop):
    tablet.open(f"{laptop.store(on_paper(table(2, [1]), {'points': [50, 3]}))}/type")
    cell = tablet.field("Round 1, Anne, points")
    cell.click()
    tablet.page.keyboard.type("70")
    expect(cell).to_have_value("70")


def test_on_a_phone_the_round_and_the_name_stay_in_sight_along_the_row(device, laptop):
    tablet = device(PHONE).open(f"{laptop.store(table(FAMILY[:6]))}/type")
    for seat in [*range(6), 0, 1]:
        name = tablet.page.locator("thead bdi").nth(seat).bounding_box()
        round = tablet.page.locator("tr:has(input:focus) th").bounding_box()
        assert 0 <= round["x"] < round["x"] + round["width"] <= name["x"] + 2
        assert name["x"] + name["width"] <= PHONE[0]
        tablet.page.keyboard.type("00")


def test_a_new_sheet_is_listed_until_its_save_has_arrived(tablet):
    type_a_new_result(tablet, "55 48")
    tablet.page.route("**/type?*", lambda route: route.fulfill(status=502, body="Lost"), times=1)
    tablet.press("Save")
    tablet.sees("Lost")
    tablet.visit("/").follow("Partly typed in, and not saved")
    tablet.press("Save")
    tablet.sees("Anne wins with 55")
    tablet.visit("/games").page.wait_for_load_state("networkidle")
    expect(tablet.page.get_by_text("Partly typed in, and not saved")).to_have_count(0)


def test_enter_in_the_date_answers_no_question(tablet, laptop):
    path = laptop.store(table(2, [1, 2]))
    tablet.open().visit(f"{path}/type?has=points").page.keyboard.type("11 0 ")
    tablet.press("Save")
    tablet.sees("It ended there")
    with tablet.page.expect_navigation():
        tablet.field("Date").press("Enter")
    tablet.sees("It ended there")
