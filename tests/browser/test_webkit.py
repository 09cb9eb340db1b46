"""In Safari's engine, on a host that is not a secure context."""

import time

import pytest

from scorekeeper.game.rules.scoring import Formula
from scorekeeper.store import catalogue
from tests.browser import webkit
from tests.games import NAMES, played, table, totals
from tests.needs import needs

pytestmark = needs(webkit.INSTALLED, "webkit2gtk-driver, gir1.2-webkit2-4.1, python3-gi and xvfb")

GAME = played(table(cards=[2, 1, 2]))

# WebKit may draw a picture before its font is ready, and leave the text out.
HAS_A_HEADING = """(() => {
    const canvas = document.createElement("canvas").getContext("2d");
    canvas.drawImage(document.querySelector(".shared img"), -60, -100);
    return canvas.getImageData(0, 0, 300, 100).data.some((channel) => channel < 150);
})()"""


@pytest.fixture
def safari(laptop, tmp_path):
    with webkit.started(tmp_path / "profile", laptop) as safari:
        yield safari


def play_to_the_end(safari):
    for number in (1, 2, 3):
        safari.play(GAME, number)
    safari.sees(".result .margin", "with")
    safari.sees_totals(*totals(GAME).values())


def test_a_short_game(safari):
    safari.open("/new")
    safari.set_up(NAMES[:4], cards=2)
    safari.sees("#schedule", "3 rounds")
    safari.leave_by(".actions .primary")
    play_to_the_end(safari)


def test_a_restarted_browser_plays_a_new_game_with_no_laptop(laptop, tmp_path):
    with webkit.started(tmp_path / "profile", laptop) as safari:
        safari.open("/start")
        safari.sees(".is-ready", "ready to play without the laptop")
        assert safari.evaluate("isSecureContext") is False
        time.sleep(2)  # The driver kills the browser, which writes to its disk at leisure.
    laptop.kill()

    with webkit.started(tmp_path / "profile", laptop) as safari:
        safari.open("/start")
        safari.leave_by("[href='#/new']")
        safari.set_up(NAMES[:4], cards=2)
        safari.leave_by("#new .primary")
        play_to_the_end(safari)
        laptop.start()
        safari.sees(".awards", "Most")
    (id,) = catalogue.ids(laptop.db)
    assert totals(laptop.game(f"/games/{id}")) == totals(GAME)


def test_back_into_a_game_that_has_moved_on(safari, laptop, device):
    path = laptop.store(table(cards=[2, 1, 2]))
    safari.open(path)
    safari.play(GAME, 1)
    safari.leave_by("[href$=watch]")
    safari.sees("h1", "Follow the game")
    other = device().open(path)
    other.play(GAME, GAME.round(2))
    other.sees("Round 3 of 3")
    safari.driver.back()
    safari.sees(".deal", "Round 3 of 3")
    time.sleep(0.6)  # A tap any sooner was aimed at the round before, and is held.
    safari.play(GAME, 3)
    other.sees_totals(*totals(GAME).values())


def test_a_negative_number_and_back_into_its_form(safari, laptop):
    path = laptop.store(played(table(), 1))
    safari.open(f"{path}/scoring")
    safari.find("#scoring-made-base").clear()
    safari.find("#scoring-made-base").send_keys("-5")
    safari.leave_by(".primary")
    safari.sees(".deal", "Round 2 of 5")
    safari.driver.back()
    how_it_came = "performance.getEntriesByType('navigation')[0].type"
    safari.comes_to_have(lambda: safari.evaluate(how_it_came), "reload")  # To be up to date.
    safari.comes_to_have(lambda: safari.evaluate("document.readyState"), "complete")
    safari.sees_property("#scoring-made-base", "value", "-5")
    safari.find("#scoring-made-per_trick").clear()
    safari.find("#scoring-made-per_trick").send_keys("2")
    safari.leave_by(".primary")
    typed = Formula(base=-5, per_trick=2)
    laptop.comes_to_have(lambda: laptop.game(path).rules.scoring.made, typed)


def test_the_picture_of_the_result(safari, laptop):
    safari.open(laptop.store(GAME))
    safari.find(".share-picture").click()
    safari.sees_property(".shared img", "naturalWidth", 1200)
    assert safari.evaluate(HAS_A_HEADING)


def test_a_guest_and_a_fine_with_the_laptop_gone(safari, laptop):
    path = laptop.store(played(table(), 1))
    before = list(totals(laptop.game(path)).values())
    safari.open(path)
    laptop.kill()

    safari.leave_by(".menu > summary")
    safari.leave_by("[data-panel=players]")
    safari.find("#panel-name").send_keys("Even")
    safari.leave_by("[value=join]")
    safari.sees_totals(*before, 0)
    safari.leave_by(".menu > summary")
    safari.leave_by("[data-panel^=adjust]")
    safari.find("#panel-points-0").send_keys("-5")
    safari.leave_by(".panel .primary")
    safari.sees_totals(before[0] - 5, *before[1:], 0)

    laptop.start()
    laptop.comes_to(path, "join", "adjust")
