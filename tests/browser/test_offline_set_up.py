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
