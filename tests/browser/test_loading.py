"""Loading a spreadsheet, and correcting how it is read."""

import pytest
from playwright.sync_api import expect

from scorekeeper.store import revisions
from tests.browser.tablet import PHONE, UPRIGHT
from tests.browser.test_screens import scrolls_sideways
from tests.games import totals

MISREAD = """Easter
Round,Liv,Jon,Åse,Pot
1,13,0,10,50
2,0,12,1,20
3,10,1,11,10
4,1,10,0,10
5,11,10,10,30
6,0,13,10,50
7,10,0,12,20
Beer,-1,0,0,
Place,1,2,3,
"""


def upload(tablet, text):
    file = {"name": "old.csv", "mimeType": "text/csv", "buffer": text.encode()}
    tablet.open("/files").page.locator("[type=file]").set_input_files(file)
    tablet.press("See what is in them")
    tablet.sees("Nothing is loaded yet")


def stored(laptop):
    return list(revisions.every_game(laptop.db))


def test_a_sure_guess_is_loaded_with_one_tap(tablet):
    upload(tablet, "Dato;Liv;Jon\n1.2.2003;5;7")
    expect(tablet.field("Column A")).to_have_count(0)
    expect(tablet.field("Title")).to_have_count(0)
    tablet.press("Load")
    tablet.follow("Liv 5, Jon 7")
    tablet.sees("Jon wins with 7")


def test_a_choice_that_is_open_while_rows_are_folded_away_stays_with_its_row(tablet):
    upload(tablet, MISREAD)
    opened = tablet.field("Row 10").element_handle()
    tablet.field("Column E").select_option("Left out")
    tablet.sees("Show 2 more rows")
    opened.select_option("Left out")
    tablet.sees("Liv 45, Jon 46, Åse 54")


@pytest.mark.parametrize("size", [UPRIGHT, PHONE])
def test_the_totals_follow_each_correction_and_a_reload_keeps_them(device, laptop, size):
    tablet = device(size)
    upload(tablet, MISREAD)
    tablet.sees("Liv 44, Jon 46, Åse 54, Pot 190")
    assert not scrolls_sideways(tablet)
    tablet.field("Column E").select_option("Left out")
    tablet.field("Row 10").select_option("Left out")
    tablet.fill("Name over column B", "Livia")
    tablet.fill("Title", "Påske")
    tablet.sees("Livia 45, Jon 46, Åse 54")
    expect(tablet.field("Title")).to_have_value("Påske")

    tablet.button("Show 2 more rows").tap()
    tablet.field("Row 6").select_option("Left out")
    tablet.sees("Round 4: There are no rows for it.")
    tablet.field("Row 6").select_option("A round")
    tablet.sees("Livia 45")
    tablet.page.reload()
    tablet.fill("Group", "Hytta")
    tablet.press("Load")
    tablet.sees("Added.")
    (game,) = stored(laptop)
    assert (game.title, game.group) == ("Påske", "Hytta")
    assert totals(game) == {"Livia": 45, "Jon": 46, "Åse": 54}


def test_the_group_is_set_for_all_at_once(tablet, laptop):
    upload(tablet, "Dato;Liv;Jon\n1.2.2003;5;7\n2.2.2003;9;1")
    tablet.page.get_by_text("how it is read").tap()
    tablet.field("Group").first.fill("Club")
    tablet.fill("One group for all the games", "Hytta")
    tablet.page.keyboard.press("Tab")
    expect(tablet.field("Group").first).to_have_value("Hytta")
    tablet.press("Load")
    tablet.sees("Added.")
    assert [game.group for game in stored(laptop)] == ["Hytta"] * 2


def test_what_is_being_typed_stays_with_its_game_when_another_goes(tablet, laptop):
    upload(tablet, "Dato;Liv;Jon\n1.2.2003;5;7\n2.2.2003;9;1\n3.2.2003;4;4")
    tablet.page.get_by_text("how it is read").tap()
    tablet.field("Row 2").select_option("Left out")
    tablet.page.locator("[name='title:0-0-3']").press_sequentially("The final", delay=60)
    tablet.sees("The final · Only the result")
    tablet.page.reload()
    tablet.press("Load")
    tablet.sees("Added.")
    assert [(game.date.day, game.title) for game in stored(laptop)] == [(2, "The final"), (3, "")]


def test_a_correction_that_could_not_be_sent_is_not_lost(tablet, laptop):
    upload(tablet, MISREAD)
    tablet.context.set_offline(True)
    tablet.fill("Title", "Påske")
    tablet.page.keyboard.press("Tab")
    tablet.sees("No contact with the laptop")
    tablet.context.set_offline(False)
    tablet.field("Column E").select_option("Left out")
    expect(tablet.page.get_by_role("button", name="Load", exact=True)).to_be_visible()
    expect(tablet.field("Title")).to_have_value("Påske")


def test_it_works_without_scripts(device, laptop):
    tablet = device(java_script_enabled=False)
    upload(tablet, MISREAD)
    tablet.field("Column E").select_option("Left out")
    tablet.press("Update the preview")
    tablet.press("Load")
    tablet.sees("Added.")
    assert stored(laptop)[0].names == ["Liv", "Jon", "Åse"]
