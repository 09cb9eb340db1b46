"""What the whole table reads. Bjørn deals three cards; Cato, Dina and Anne bid before him."""

import pytest
from playwright.sync_api import expect

from scorekeeper.game.actions.play import Adjust
from scorekeeper.game.actions.table import GoHome
from scorekeeper.store import catalogue
from tests.browser.tablet import DOUBLE_TAP, LANDSCAPE, PHONE, UPRIGHT
from tests.games import ANNE, CATO, STREAKS, played, table, totals, with_bids, with_round
from tests.loading.reading import games_in


def points(tablet):
    return tablet.page.locator(".hand .points")


def lines(tablet, selector):
    tablet.wait_until_drawn()
    return [" ".join(text.split()) for text in tablet.page.locator(selector).all_text_contents()]


def test_the_hand_is_announced_and_nothing_is_wrong_before_a_trick_is_tapped(tablet, path):
    tablet.page.get_by_role("radio", name="Hearts").tap()
    tablet.bid(Cato=2, Bjørn=2)
    for text in ["Hearts are trump", "Cato plays first", "1 over", "Play the cards."]:
        tablet.sees(text)
    expect(tablet.button("Score round")).not_to_contain_text("too many")
    expect(points(tablet)).to_have_text([""] * 4)


def test_points_show_from_the_first_trick_until_the_next_bid(tablet, laptop):
    game = with_round(table(cards=[3, 3, 3], streaks=STREAKS), [0, 0, 3, 1], [0, 0, 3, 0])
    tablet.open(laptop.store(Adjust(number=2, points={CATO: -4}).apply(game)))
    tablet.sees("Cato takes the lead, by 3")
    expect(points(tablet)).to_have_text(["+0", "+10", "+10", "+13"])
    tablet.bid(Dina=2)
    expect(points(tablet)).to_have_text([""] * 4)
    tablet.bid(Cato=0)
    tablet.took(Bjørn=1)
    expect(points(tablet)).to_have_text(["+12", "+15", "+1", "+11"])  # With streaks, and the fine.
    tablet.score()
    expect(points(tablet)).to_have_text(["+15", "+1", "+11", "+12"])
    tablet.sees("Anne takes the lead, by 1")


def test_the_news_tells_a_lead_that_is_kept_or_shared(tablet, laptop):
    game = table(3, cards=[3] * 4, bidding="free")
    level = with_round(game, [1, 1, 1], [1, 1, 1])
    shared = with_round(game, [1, 1, 0], [1, 1, 1])
    kept = with_round(with_round(game, [3, 0, 0], [3, 0, 0]), [1, 1, 1], [1, 1, 1])
    tablet.open(laptop.store(level)).sees("Everybody is level")
    tablet.visit(laptop.store(shared)).sees("Anne and Bjørn share the lead")
    tablet.visit(laptop.store(kept)).sees("Anne leads by 3")


@pytest.mark.parametrize("size", [LANDSCAPE, UPRIGHT, PHONE])
def test_the_standings_are_one_tap_away_and_the_sheet_is_always_there(device, laptop, size):
    game = with_round(table(3, cards=[3, 3, 3]), [0, 3, 1], [0, 3, 0])
    tablet = device(size).open(laptop.store(with_round(game, [1, 0, 1], [1, 1, 1])))
    for is_bidding in (True, False):
        tablet.press("Standings")
        expect(tablet.page.locator(".chart")).to_be_visible()
        assert lines(tablet, ".standings li") == [
            "1st A Anne 21 leads 2 of 2 bids made",
            "2nd B Bjørn 14 7 behind 1 of 2 bids made",
            "3rd C Cato 11 10 behind 1 of 2 bids made",
        ]
        tablet.sees_totals(21, 14, 11)
        if is_bidding:
            if size == PHONE:
                tablet.press("Round")
            tablet.bid(Anne=1)
            tablet.sees("2 under")
            tablet.sees_totals(21, 14, 11)


def test_a_tap_on_the_totals_opens_the_standings(tablet, path):
    tablet.page.locator("tfoot td").first.tap()
    tablet.sees("No round is scored yet")


def test_a_chart_that_lacks_the_last_round_is_not_shown(tablet, laptop):
    game = played(table(), 3)
    tablet.open(laptop.store(played(table(), 2))).press("Standings")
    tablet.context.set_offline(True)
    tablet.play(game, game.round(3))
    tablet.sees("The chart comes when the laptop has the game.")
    expect(tablet.page.locator(".chart")).to_have_count(0)
    tablet.context.set_offline(False)
    expect(tablet.page.locator(".chart")).to_be_visible()


def test_a_shared_place_shares_a_step(tablet, laptop):
    tablet.open(laptop.store(with_round(table(cards=[4]), [2, 1, 1, 1], [2, 1, 1, 0])))
    tablet.sees("Anne wins with 12 points, 1 ahead of Bjørn and Cato")
    assert lines(tablet, ".podium > li") == ["A Anne 12 1st", "B BjørnC Cato 11 2nd"]
    assert lines(tablet, ".also-ran li") == ["4th D Dina 0"]


def test_a_game_that_ends_with_no_laptop_offers_itself_as_a_file(tablet, laptop):
    game = played(table(cards=[2]))
    tablet.open(laptop.store(table(cards=[2]))).context.set_offline(True)
    tablet.play(game, game.round(1))
    tablet.move_clock(3000)
    with tablet.page.expect_download() as saved:
        tablet.press("Save as a file")
    assert [totals(one) for one in games_in(saved.value.path().read_bytes())] == [totals(game)]
    tablet.context.set_offline(False)
    expect(tablet.button("Save as a file")).to_be_hidden()


@pytest.mark.parametrize("has_left", [False, True])
def test_a_tie_is_broken_only_by_those_who_are_there(tablet, laptop, has_left):
    game = with_round(table(cards=[2, 1], bidding="free"), [1, 1, 1, 1], [1, 1, 0, 0])
    if has_left:
        game = with_round(
            GoHome(player=ANNE, number=2).apply(game), [None, 1, 0, 1], [None, 0, 1, 0]
        )
    else:
        game = with_round(game, [1, 1, 0, 1], [0, 0, 1, 0])
    tablet.open(laptop.store(game)).sees("Anne and Bjørn share the win")
    expect(tablet.button("Break the tie")).to_be_visible(visible=not has_left)


def test_a_phone_has_one_row_of_keys_and_a_button_for_the_rest(device, laptop):
    tablet = device((360, 640)).open(laptop.store(table(cards=[10])))
    more = tablet.page.locator(".more-keys").first
    expect(more).to_have_text("6+")
    expect(tablet.number("Bid for Cato", 8)).not_to_be_in_viewport()
    more.tap()
    expect(tablet.number("Bid for Cato", 8)).to_be_in_viewport(ratio=1)
    expect(more).to_have_text("0–5")
    tablet.bid(Cato=8, Bjørn=0)
    tablet.menu("Rules")
    tablet.page.reload()
    tablet.follow("Back to the game")
    expect(more).to_have_text("0–5")
    expect(tablet.number("Tricks for Cato", 8)).to_be_in_viewport(ratio=1)
    tablet.move_clock(DOUBLE_TAP)
    more.tap()
    expect(tablet.number("Tricks for Cato", 0)).to_be_in_viewport(ratio=1)


def test_a_tap_by_name_is_not_lost_where_the_last_bid_was(tablet, path):
    tablet.bid(Cato=1)
    tablet.page.clock.set_fixed_time(1_800_000_000)
    tablet.bid(Bjørn=3)
    expect(tablet.page.locator(".tap-cover")).to_be_visible()
    tablet.page.clock.set_fixed_time(1_800_000_001)
    tablet.took(Bjørn=0)
    expect(tablet.number("Tricks for Bjørn", 0)).to_be_checked()


def test_the_dealers_limit_is_hinted_at_before_a_zero_is_tapped(tablet, path):
    tablet.bid(Cato=1, Dina=1)
    tablet.sees("Anne to bid. After a 0, Bjørn can’t bid 1.")


def test_the_buttons_for_leaving_name_their_round(tablet, path):
    tablet.bid(Cato=1)
    tablet.follow("Dina")
    tablet.sees("Sits out round 2")
    tablet.pick("When", "Round 1")
    tablet.sees("Goes home before round 1")


def test_shortening_says_what_the_rounds_become(tablet, laptop):
    tablet.open(laptop.store(played(table(cards=[7, 6, 5, 4, 3, 2, 1]), 2)))
    expect(tablet.page.locator("[value=shorten]")).to_contain_text("after this one become 6 7")


def test_on_a_phone_a_refused_correction_and_save_are_both_in_sight(device, laptop):
    tablet = device(PHONE).open(laptop.store(with_round(table(6, [8, 1]), [0] * 6, [8] + [0] * 5)))
    tablet.follow("Fix round 1")
    tablet.took(Bjørn=1)
    tablet.press("Save")
    for part in tablet.page.get_by_role("alert"), tablet.button("Save"):
        expect(part).to_be_in_viewport(ratio=1)


@pytest.mark.parametrize("is_offline_page", [False, True])
def test_start_game_is_always_in_sight(device, is_offline_page):
    tablet = device((360, 640)).open("/new")
    if is_offline_page:
        tablet.visit(tablet.page.locator("html").get_attribute("data-copy") + "#/new")
    for top in (0, 300, 10_000):
        tablet.page.evaluate("(top) => scrollTo({ top })", top)
        expect(tablet.button("Start game")).to_be_in_viewport(ratio=1)


def test_the_home_page_offers_last_times_table(tablet, laptop):
    laptop.store(played(table()))
    tablet.open().press("Play again Anne, Bjørn, Cato and Dina")
    tablet.sees("Round 1 of 5")
    assert len(catalogue.ids(laptop.db)) == 2


@pytest.mark.parametrize("page", ["/", "/league", "/nowhere", "game", "watch"])
def test_every_page_has_our_type_from_the_laptop(tablet, laptop, page):
    path = laptop.store(with_bids(table(), [1, 0, 1, 0]))
    asked = []
    tablet.page.on("request", lambda request: asked.append(request.url))
    tablet.open("/rules").visit({"game": path, "watch": laptop.watch_link(path)}.get(page, page))
    fonts = "async () => [...(await document.fonts.ready)].map((one) => [one.family, one.status])"
    assert tablet.page.evaluate(fonts) == [["Figtree", "loaded"]]
    assert all(url.startswith(tablet.origin) for url in asked)


def test_the_winners_name_is_whole_and_undo_tells_long_names_apart(device, laptop):
    names = ["Anne Kristine Hansen", "Anne Kristine Hanssen", "Ola"]
    phone = device(PHONE).open(laptop.store(table(names, [1], bidding="fists")))
    captions = []
    for name in names[:2]:
        phone.bid(**{name: 1})
        captions += lines(phone, ".two-parts")
    assert captions == ["Ann…e Hansen bid 1", "Ann… Hanssen bid 1"]
    phone.bid(Ola=1)
    phone.score(**{names[0]: 0, "Ola": 0})
    phone.sees("Anne Kristine Hanssen wins")
