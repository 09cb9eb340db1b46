from dataclasses import replace

from playwright.sync_api import expect

from scorekeeper.game.actions.start import new_game
from scorekeeper.game.rules import STANDARD
from scorekeeper.game.rules.schedule import Schedule
from scorekeeper.store import catalogue
from tests.games import NAMES, played, table


def test_an_offline_set_up_keeps_the_group_and_drops_a_list_that_cards_replace(tablet, laptop):
    tablet.open(laptop.store(played(table(cards=[2, 1, 2])), group="Hytta"))
    tablet.visit(tablet.page.locator("html").get_attribute("data-copy") + "#/new")
    for name in NAMES[:3]:
        tablet.press(name)
    tablet.fill("Starting cards", 4)
    tablet.press("Start game")

    laptop.comes_to_have(lambda: len(catalogue.ids(laptop.db)), 2)
    game = laptop.game("/games/" + tablet.page.url.split("#")[1])
    assert (game.rules.schedule, game.group) == (Schedule(most=4), "Hytta")


def test_a_game_that_was_stored_before_a_rule_existed_has_the_standard_rules(tablet, laptop):
    tablet.open(
        laptop.store(played(new_game(NAMES[:3], replace(STANDARD, schedule=Schedule(most=1)))))
    )
    offline_page = tablet.page.locator("html").get_attribute("data-copy")
    tablet.context.route("**/tablet*", lambda route: route.abort())
    tablet.visit("/rules").page.evaluate(
        """() => {
            for (const [key, text] of Object.entries(localStorage)) {
                localStorage[key] = text.replaceAll(',"double_rounds":[]', "");
            }
        }"""
    )
    tablet.visit(f"{offline_page}#/new")
    expect(tablet.button(NAMES[0])).to_be_visible()
    expect(tablet.page.locator("[data-slot=lastRules]")).to_be_hidden()
