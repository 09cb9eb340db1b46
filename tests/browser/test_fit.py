"""Size, fit and what is in view, for small and large tables with names that are long or alike."""

import re

import pytest
from playwright.sync_api import expect

from scorekeeper.actions.play import Bid
from scorekeeper.rules import STANDARD
from tests.browser.tablet import DOUBLE_TAP, LANDSCAPE, PHONE, SMALL, UPRIGHT
from tests.games import FAMILY, NAMES, down_and_up, played, table, with_bids
from tests.sizes import PLAYER_COUNTS

SHORT_TABLET, SHORT_PHONE = (1180, 740), (390, 664)

# Whether all of an element is on the screen, with nothing over it.
IN_VIEW = """(elements) => elements.every((element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const points = [[left + 3, y], [right - 3, y], [x, top + 3], [x, bottom - 3]];
    return points.every((at) =>
        element.parentNode.contains(document.elementFromPoint(...at)));
}) && elements.length > 0"""

SMALLEST_TEXT = """() => {
    const hasText = (element) => [...element.childNodes].some((node) => node.data?.trim());
    const size = (element) =>
        parseFloat(getComputedStyle(element).fontSize) * (element.getScreenCTM?.().a ?? 1);
    const shown = [...document.querySelectorAll("body *")]
        .filter((element) => element.checkVisibility() && hasText(element));
    return Math.min(...shown.map(size));
}"""

# Sideways, and up and down.
SCROLLS = "(box) => [box.scrollWidth > box.clientWidth, box.scrollHeight > box.clientHeight]"

# The letters of each name that are not cut off, or covered by the three dots.
LEGIBLE = """(names) => names.map((name) =>
  [...name.querySelectorAll("[data-slot]")].map((part) => {
    const [box, line] = [part.getBoundingClientRect(), name.getBoundingClientRect()];
    const [x, y] = [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
    if (x < line.left || x > line.right || y < line.top || y > line.bottom) return "";
    const dots = part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 4
        ? parseFloat(getComputedStyle(part).fontSize) : -1;
    const upright = getComputedStyle(part).writingMode !== "horizontal-tb";
    return [...part.textContent].filter((_, at) => {
        const letter = new Range();
        letter.setStart(part.firstChild, at);
        letter.setEnd(part.firstChild, at + 1);
        const { right, top } = letter.getBoundingClientRect();
        return upright ? top >= box.top + dots : right <= box.right - dots;
    }).join("");
}).join("|"))"""


def before_the_last_score(players):
    """The last round but one of the longest standard game. The next has the most keys."""
    cards = down_and_up(STANDARD.offered_cards(players))
    game = played(table(FAMILY[:players], cards), len(cards) - 2)
    first = game.bidding_order(game.current)[0].id
    bids = {first: game.current.cards, game.current.dealer: 0}
    return Bid(number=game.number, bids=bids, as_played=True).apply(game)


def in_view(tablet, selector):
    tablet.wait_until_drawn()
    return tablet.page.locator(f"{selector}:visible").evaluate_all(IN_VIEW)


def check_names_and_type(tablet, *selectors):
    tablet.wait_until_drawn()
    assert tablet.page.evaluate(SMALLEST_TEXT) >= 12
    for selector in selectors:
        names = tablet.page.locator(f"{selector} .name:visible").evaluate_all(LEGIBLE)
        assert len(set(names)) == len(names), names
        assert all(len(name.split("|")[0]) >= 3 for name in names), names


@pytest.mark.parametrize("size", [LANDSCAPE, SHORT_TABLET, SMALL, UPRIGHT, PHONE, SHORT_PHONE])
def test_what_matters_is_in_view_and_can_be_read(device, laptop, size):
    tablet = device(size).open("/rules")
    is_phone = size[0] < 700
    for players in PLAYER_COUNTS:
        lang = "nb" if players % 2 else "en"
        path = laptop.store(before_the_last_score(players))
        tablet.context.set_offline(False)
        tablet.visit(f"{path}?lang={lang}").context.set_offline(True)
        tablet.wait_until_drawn()
        tablet.page.locator(".hand").last.scroll_into_view_if_needed()
        assert in_view(tablet, ".score") and in_view(tablet, ".pad .leader"), players
        tablet.page.locator(".score").tap()

        expect(tablet.notice).to_contain_text(re.compile("tablet|nettbrett"))
        totals = ".glance b" if is_phone else "tfoot b"
        for part in [".round h1", ".hand:first-child .key", ".status", ".notice", totals]:
            assert in_view(tablet, part), (players, part)
        check_names_and_type(tablet, ".hands", ".glance", "thead")
        assert tablet.page.locator("html").evaluate(SCROLLS) == [False, is_phone], players
        assert not tablet.page.locator(".sheet-pane").evaluate(SCROLLS)[0], players
        if size == LANDSCAPE:
            assert not tablet.page.locator(".hands").evaluate(SCROLLS)[1], players

        tablet.page.get_by_text(re.compile("^Men[uy]$")).tap()
        assert tablet.page.evaluate(SMALLEST_TEXT) >= 12
        tablet.page.locator(".menu [value=end_now]").tap()
        tablet.context.set_offline(False)
        expect(tablet.page.locator(".chart:visible")).to_be_visible()
        assert in_view(tablet, ".result h1") and in_view(tablet, ".again"), players
        check_names_and_type(tablet, ".result", "thead")

        tablet.visit(laptop.watch_link(laptop.store(before_the_last_score(players))))
        check_names_and_type(tablet, ".table-now", "thead")


def test_on_a_phone_undo_keeps_its_number_and_the_last_round_its_verb(device, laptop):
    tablet = device(PHONE).open(laptop.store(played(table(FAMILY[2:9], [6] * 3), 1, seed=3)))
    tablet.bid(**{"Anne-Marie Dahl": 3, "Ingrid": 1})
    tablet.press("Undo")
    tablet.wait_until_drawn()
    assert tablet.page.locator(".two-parts").evaluate_all(LEGIBLE)[0].endswith("|bid 3")
    recap = tablet.page.locator(".round .recap span")
    expect(recap).to_contain_text("missed.")
    assert recap.evaluate("(text) => text.scrollHeight <= text.clientHeight + 1")


@pytest.mark.parametrize("size", [SMALL, SMALL[::-1]])
def test_twelve_rows_fit_a_small_tablet(device, laptop, size):
    tablet = device(size).open(laptop.store(table(FAMILY, down_and_up(4))))
    assert in_view(tablet, ".hand .key")


def test_where_the_rows_do_not_fit_that_shows_and_the_turn_stays_in_view(device, laptop):
    tablet = device((1024, 660)).open(laptop.store(table(12, bidding="free")))
    expect(tablet.page.locator(".hands")).to_contain_class("goes-on")
    for _ in range(12):
        assert in_view(tablet, ".turn .key")
        tablet.move_clock(DOUBLE_TAP)
        tablet.page.locator(".turn input").first.tap()
    expect(tablet.page.locator(".hands")).not_to_contain_class("goes-on")


@pytest.mark.parametrize(
    ("size", "players", "cards"), [(PHONE, 8, 6), (PHONE, 5, 10), (UPRIGHT, 12, 4)]
)
def test_no_first_name_and_no_bid_is_cut(device, laptop, size, players, cards):
    names = ["Kari", "Karin Nordmann", "Kristian", "Kristine", "Magnus", *NAMES][:players]
    game = with_bids(table(names, [cards]), [0] * players)
    tablet = device(size, locale="nb-NO").open(laptop.store(game))
    tablet.page.locator(".hand input").nth(2).tap()
    tablet.wait_until_drawn()
    is_cut = "(parts) => parts.filter((part) => part.scrollWidth > part.clientWidth).length"
    assert tablet.page.locator(".short span, .who small").evaluate_all(is_cut) == 0
    legible = tablet.page.locator("thead .name").evaluate_all(LEGIBLE)
    assert [name.split("|")[0] for name in legible] == [name.split()[0] for name in names]
