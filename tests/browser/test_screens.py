"""Every screen fits its device."""

import datetime

import pytest

from scorekeeper.cli import demo
from scorekeeper.game.actions.play import Bid
from scorekeeper.game.rules.scoring import PRESETS
from tests.browser.tablet import LANDSCAPE, PHONE, SMALL, UPRIGHT
from tests.games import LONG_NAMES, down_and_up, played, table
from tests.stored import game_id

PAGES_OF_A_GAME = ["plain", "scoring", "log", "type", "sheet", "watch"]
PANELS = [
    "correct/1",
    "adjust/1",
    "deal",
    "players",
    "player/1",
    "names",
    "scoring",
    "rules",
    "help",
    "delete",
]
OTHER_PAGES = [
    "/",
    "/new",
    "/new?decks=2",
    "/blank",
    "/rules",
    "/files",
    "/connect",
    "/bin",
    "/games",
    "/league",
    "/player?name=Ola",
    "/type",
    "/nowhere",
]


def last_round(players, cards, **rules):
    return played(table(players, down_and_up(cards), **rules), 2 * cards - 2)


def scrolls(tablet, selector):
    tablet.wait_until_drawn()
    return tablet.page.locator(selector).evaluate(
        "(box) => box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight + 1"
    )


def scrolls_sideways(tablet):
    tablet.wait_until_drawn()
    return tablet.page.evaluate("document.documentElement.scrollWidth > innerWidth")


def key_boxes(tablet):
    return tablet.page.locator(".key:visible input").evaluate_all(
        "(keys) => keys.map((key) => key.getBoundingClientRect().toJSON())"
    )


def every_screen(laptop, cards):
    """Of a game with these cards: while its last round is bid, while it is played, and after."""
    demo.fill(laptop.db, datetime.date.today())
    bidding = played(table(LONG_NAMES[:5], cards), len(cards) - 1)
    taking_tricks = Bid(number=bidding.number, bids={bidding.current.dealer: 1}).apply(bidding)
    games = [bidding, taking_tricks, played(bidding)]
    paths = [laptop.store(game) for game in games]
    return [
        *paths,
        *map(laptop.watch_link, paths),
        *(f"{paths[0]}/{page}" for page in PAGES_OF_A_GAME),
        *OTHER_PAGES,
    ]


@pytest.mark.parametrize("locale", ["en-GB", "nb-NO"])
def test_the_pad_and_the_whole_sheet_fit_a_tablet(device, laptop, locale):
    tablet = device(locale=locale)
    for players, cards in [(5, 10), (4, 12), (7, 7), (8, 6)]:
        tablet.open(laptop.store(last_round(LONG_NAMES[:players], cards)))
        assert [part for part in ("html", ".hands", ".sheet-pane") if scrolls(tablet, part)] == []
        assert len({box["top"] for box in key_boxes(tablet)}) == players + 1  # With the trumps.


def test_the_whole_pad_fits_ten_players_with_twelve_cards(tablet, laptop):
    tablet.open(laptop.store(last_round(10, 12, decks=3)))
    assert not scrolls(tablet, "html")
    assert not scrolls(tablet, ".hands")


def test_keys_are_44_pixels_and_nothing_scrolls_sideways(device, laptop):
    tablet = device(locale="nb-NO").open()
    huge = table(LONG_NAMES, [19] * 40, decks=5, scoring=PRESETS["squares"])
    screens = every_screen(laptop, down_and_up(10))
    panels = [f"{screens[0]}#{game_id(screens[0])}/{panel}" for panel in PANELS]
    for path in [*screens, *panels, laptop.store(played(huge, 39))]:
        tablet.visit(path)
        for width, height in [LANDSCAPE, UPRIGHT, SMALL, PHONE]:
            tablet.page.set_viewport_size({"width": width, "height": height})
            assert not scrolls_sideways(tablet), (path, width)
            for box in key_boxes(tablet):
                assert min(box["width"], box["height"]) >= 44, (path, width)


@pytest.mark.parametrize("size", [LANDSCAPE, PHONE])
def test_a_row_grows_to_hold_all_its_keys(device, laptop, size):
    tablet = device(size).open(laptop.store(table(2, [60], decks=3)))
    assert not scrolls(tablet, ".hand:first-child")


def test_a_phone_can_rank_the_league_by_a_column_that_it_has_no_room_for(device, laptop):
    laptop.store(played(table()))
    phone = device(PHONE).open("/league")
    phone.tap(phone.page.get_by_role("navigation", name="Rank by").get_by_text("Bids made"))
    phone.sees("Ranked by bids made")
    assert phone.page.get_by_role("columnheader", name="made").is_visible()
