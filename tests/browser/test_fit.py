"""Size, fit and what is in view, for small and large tables with names that are long or alike."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from scorekeeper.game.actions.play import Bid, NoteTrump
from scorekeeper.game.rules import STANDARD
from tests.browser.tablet import DOUBLE_TAP, LANDSCAPE, PHONE, SMALL, UPRIGHT
from tests.games import FAMILY, NAMES, down_and_up, played, table, with_bids
from tests.sizes import FULL_SIZE, PLAYER_COUNTS

SHORT_TABLET, MINI, SHORT_PHONE = (1180, 740), (744, 1060), (390, 664)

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
        .filter((element) => element.checkVisibility() && hasText(element) && size(element));
    return Math.min(...shown.map(size));
}"""

# Sideways, and up and down.
SCROLLS = "(box) => [box.scrollWidth > box.clientWidth, box.scrollHeight > box.clientHeight]"

# The letters of each label that lie whole inside its box.
LEGIBLE = """(names) => names.map((name) => {
    const box = name.getBoundingClientRect();
    const text = name.firstElementChild.firstChild;
    return text.data.split("").filter((_, at) => {
        const letter = new Range();
        letter.setStart(text, at);
        letter.setEnd(text, at + 1);
        const { left, right, top, bottom } = letter.getBoundingClientRect();
        const isUpright = getComputedStyle(name).writingMode !== "horizontal-tb";
        return isUpright
            ? top >= box.top - 1 && bottom <= box.bottom + 1
            : left >= box.left - 1 && right <= box.right + 1;
    }).join("");
})"""

ALIKE = [
    *["Christopher", "Christoffer", "Aleksandra", "Aleksander", "Alexander"],
    *["Anne Marie Kristiansen", "Anne Marie Pedersen", "Anne Marie", "Anne"],
    *["Wilhelmine-Maximiliane", "Wilhelmine-Maximiliana", "WWWWWWWWWWWWWWWM", "WWWWWWWWWWWWWWWN"],
    *["Kristian", "Kristine", "Per Arne", "Per Olav", "Spiller 10", "Spiller 11", "李明", "李明明"],
]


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
    tablet.page.evaluate("document.fonts.ready")
    tablet.wait_until_drawn()
    assert tablet.page.evaluate(SMALLEST_TEXT) >= 12
    for selector in selectors:
        names = tablet.page.locator(f"{selector} .name:visible")
        legible = names.evaluate_all(LEGIBLE)
        assert legible == names.locator("[data-slot=label]").all_text_contents()
        discs = tablet.page.locator(f"{selector} .disc").all_text_contents()
        for labels in legible, discs:
            assert len(set(labels)) == len(labels), labels


def open_tab(tablet, name):
    tablet.move_clock(DOUBLE_TAP)
    tablet.page.locator(f"button[data-tab={name}]:visible").tap()


@pytest.mark.parametrize(
    "size", [LANDSCAPE, SHORT_TABLET, SMALL, UPRIGHT, MINI, PHONE, SHORT_PHONE]
)
def test_what_matters_is_in_view_and_can_be_read(device, laptop, size):
    tablet = device(size).open("/rules")
    is_phone = size[0] < 700
    for players in PLAYER_COUNTS:
        lang = "nb" if players % 2 else "en"
        path = laptop.store(before_the_last_score(players))
        tablet.context.set_offline(False)
        tablet.visit(f"{path}?lang={lang}").context.set_offline(True)
        for part in [".score", ".deal b", ".balance b", ".hand:first-child .bid"]:
            assert in_view(tablet, part), (players, part)
        assert is_phone or not tablet.page.locator(".hands").evaluate(SCROLLS)[1], players
        tablet.page.locator(".score").tap()

        expect(tablet.notice).to_contain_text(re.compile("tablet|nettbrett"))
        for part in [".round h1", ".news", ".hand:first-child .points", ".status", ".notice"]:
            assert in_view(tablet, part), (players, part)
        assert is_phone or in_view(tablet, "tfoot b"), players
        check_names_and_type(tablet, ".hands", "thead")
        assert tablet.page.locator("html").evaluate(SCROLLS) == [False, False], players
        assert not tablet.page.locator(".sheet-pane").evaluate(SCROLLS)[0], players
        if size == LANDSCAPE:
            assert not tablet.page.locator(".hands").evaluate(SCROLLS)[1], players

        tablet.page.get_by_text(re.compile("^Men[uy]$")).tap()
        assert tablet.page.evaluate(SMALLEST_TEXT) >= 12
        tablet.page.locator(".menu [value=end_now]").tap()
        tablet.context.set_offline(False)
        expect(tablet.page.locator(".awards li").first).to_be_attached()
        assert in_view(tablet, ".result h1") and in_view(tablet, ".again"), players


@pytest.mark.parametrize("seed", range(40 if FULL_SIZE else 4))
def test_no_two_players_look_alike_anywhere(tablet, laptop, seed):
    random = Random(seed)
    names = random.sample(ALIKE, 12 - seed % 4 * 2)
    bidding = played(table(names, [2, 3, 4]), 2, seed=seed)
    playing = Bid(number=3, bids={bidding.current.dealer: 1}).apply(bidding)
    paths = [laptop.store(game) for game in (bidding, playing, played(bidding))]
    odd_size = random.randint(360, 1400), random.randint(640, 1200)
    tablet.open("/rules")
    for path in [*paths, laptop.watch_link(paths[1])]:
        tablet.visit(path)
        for width, height in [LANDSCAPE, UPRIGHT, (360, 640), odd_size]:
            tablet.page.set_viewport_size({"width": width, "height": height})
            check_names_and_type(tablet, ".hands", ".result", "thead")
        open_tab(tablet, "standings")
        for width, height in [LANDSCAPE, (360, 640)]:
            tablet.page.set_viewport_size({"width": width, "height": height})
            check_names_and_type(tablet, ".standings")
        in_chart = tablet.page.locator(".chart g text").all_text_contents()
        assert len({label.rpartition(" ")[0] for label in in_chart}) == len(names), in_chart


def test_six_players_can_read_the_hand_from_across_the_table(tablet, laptop):
    names = ["Ingrid", "Bestemor", "Ola", "Christopher", "Kari", "Torbjørn"]
    game = NoteTrump(number=1, trump="diamonds").apply(table(names, down_and_up(8)))
    tablet.open(laptop.store(with_bids(game, [1, 2, 0, 3, 0, 3]))).sees("Diamonds are trump")
    check_names_and_type(tablet, ".hands")

    def smallest(selector):
        sizes = "(parts) => parts.map((part) => parseFloat(getComputedStyle(part).fontSize))"
        return min(tablet.page.locator(selector).evaluate_all(sizes))

    assert smallest(".who [data-slot=label], .round h1, .balance b") >= 34
    assert smallest(".bid b") >= 48
    assert sorted(tablet.page.locator(".hands .name").evaluate_all(LEGIBLE)) == sorted(names)


def test_on_a_phone_undo_keeps_its_number(device, laptop):
    tablet = device(PHONE).open(laptop.store(played(table(FAMILY[2:9], [6] * 3), 1, seed=3)))
    tablet.bid(**{"Anne-Marie Dahl": 3, "Ingrid": 1})
    tablet.press("Undo")
    end = tablet.page.locator("[data-slot=undoneEnd]")
    expect(end).to_have_text("bid 3")
    assert not end.evaluate(SCROLLS)[0]


@pytest.mark.parametrize("size", [SMALL, SMALL[::-1]])
def test_twelve_rows_fit_a_small_tablet(device, laptop, size):
    tablet = device(size).open(laptop.store(table(FAMILY, down_and_up(4))))
    assert in_view(tablet, ".hand .key")


def test_where_the_rows_do_not_fit_that_shows_and_the_turn_stays_in_view(device, laptop):
    tablet = device((1024, 660)).open(laptop.store(table(12, bidding="free")))
    expect(tablet.page.locator(".hands")).to_contain_class("more-below")
    for _ in range(12):
        assert in_view(tablet, ".turn .key")
        tablet.move_clock(DOUBLE_TAP)
        tablet.page.locator(".turn input").first.tap()
        tablet.wait_until_drawn()  # The rows scroll a frame after the tap.
        if tablet.page.locator(".hands").evaluate("(list) => list.scrollTop > 22"):
            expect(tablet.page.locator(".hands")).to_contain_class("more-above")
    tablet.sees("under")
    assert in_view(tablet, ".hand:first-child .key")  # The tricks begin from the top.


@pytest.mark.parametrize(
    ("size", "players", "cards"), [(PHONE, 8, 6), (PHONE, 5, 10), (UPRIGHT, 12, 4)]
)
def test_no_first_name_is_cut(device, laptop, size, players, cards):
    names = ["Kari", "Karin Nordmann", "Kristian", "Kristine", "Magnus", *NAMES][:players]
    game = with_bids(table(names, [cards]), [0] * players)
    tablet = device(size, locale="nb-NO").open(laptop.store(game))
    check_names_and_type(tablet)
    for part in "thead", ".hands":
        legible = tablet.page.locator(f"{part} .name").evaluate_all(LEGIBLE)
        assert {name.split()[0] for name in legible} == {name.split()[0] for name in names}
