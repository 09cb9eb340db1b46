import pytest
from playwright.sync_api import expect

from scorekeeper.game.actions.play import Adjust, Bid, Score
from scorekeeper.game.actions.table import SitOut
from tests.browser.tablet import LANDSCAPE, PHONE, SMALL, UPRIGHT
from tests.games import ANNE, BJORN, CATO, DINA, down_and_up, played, table
from tests.stored import game_id


def centre(target):
    box = target.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_skipped_player_gets_a_marked_zero_that_one_tap_changes(tablet, laptop, path):
    tablet.bid(Dina=1)
    expect(tablet.number("Bid for Cato", 0)).to_be_checked()
    tablet.sees("skipped")
    tablet.bid(Cato=1)
    tablet.sees("2 of 3 tricks bid. Anne to bid.")
    expect(tablet.page.get_by_text("skipped")).to_have_count(0)


def test_the_forbidden_bid_is_struck_out_and_goes_in_only_on_purpose(tablet, laptop, path):
    tablet.bid(Cato=1, Anne=1)
    tablet.sees("Bjørn can’t bid 1.")
    expect(tablet.number("Bid for Bjørn", 1)).to_be_disabled()
    tablet.number("Bid for Bjørn", 1).tap(force=True)
    tablet.sees("the bids would add up to 3")
    expect(tablet.number("Bid for Bjørn", 1)).not_to_be_checked()

    tablet.press("It was played that way")
    tablet.score()
    tablet.sees("1!")


def test_what_a_mark_means_is_in_sight_below_a_long_sheet(tablet, laptop):
    tablet.open(laptop.store(table(cards=down_and_up(10)))).bid(Cato=1, Anne=1)
    tablet.number("Bid for Bjørn", 8).tap(force=True)
    tablet.press("It was played that way")
    tablet.score()
    expect(tablet.page.get_by_text("Exclamation mark: a forbidden bid")).to_be_in_viewport(ratio=1)


def test_the_limit_counts_the_zeros_that_the_dealers_tap_would_give(tablet, path):
    tablet.bid(Bjørn=3)
    tablet.sees("Bjørn can’t bid 3: the bids would add up to 3.")


def test_changing_a_bid_takes_two_taps_and_checks_the_dealer_again(tablet, laptop, path):
    tablet.bid(Cato=1, Bjørn=1)
    tablet.sees("1 under")
    tablet.follow("Change a bid")
    tablet.bid(Cato=2)
    tablet.sees("Bjørn must bid again: 1 would now make the bids add up.")
    laptop.comes_to(path, "bid", "bid", "bid")
    assert BJORN not in laptop.game(path).current.bids


def test_tricks_must_add_up_and_outlast_a_reload(tablet, laptop, path):
    tablet.bid(Cato=1, Bjørn=0)
    expect(tablet.button("Score round")).to_be_disabled()
    tablet.button("Score round").tap(force=True)
    tablet.took(Anne=3)
    tablet.page.reload()
    tablet.sees("Score round: 1 trick too many")
    tablet.score(Cato=0)
    tablet.sees("Bjørn and Dina share the lead")
    tablet.sees("Cato deals")
    laptop.comes_to(path, "bid", "bid", "took", "took", "score")


def test_a_double_tap_enters_nothing_more(tablet, laptop, path):
    def double_tap(target):
        x, y = centre(target)
        # Sent from inside the page, so that a slow machine cannot pull the two taps apart.
        tablet.page.evaluate(
            """([clientX, clientY]) => [1, 2].forEach((detail) =>
                document.elementFromPoint(clientX, clientY).dispatchEvent(new MouseEvent(
                    "click", {clientX, clientY, detail, bubbles: true, cancelable: true})))""",
            [x, y],
        )

    double_tap(tablet.page.get_by_role("radio", name="Hearts"))
    tablet.bid(Cato=0)
    double_tap(tablet.number("Bid for Bjørn", 1))
    tablet.took(Anne=2)
    double_tap(tablet.button("Score round"))
    tablet.sees_totals(2, 11, 10, 10)
    laptop.comes_to(path, "trump", "bid", "bid", "took", "score")


def test_a_double_tap_that_opens_the_game_enters_nothing(tablet, laptop, path):
    x, y = centre(tablet.number("Bid for Cato", 2))
    tablet.page.clock.set_fixed_time(0)  # However slowly the page loads, the taps are close.
    tablet.visit("/").page.touchscreen.tap(x, y)  # On the card of the game in progress.
    tablet.page.wait_for_url(f"**{path}")
    tablet.page.touchscreen.tap(x, y)
    tablet.bid(Dina=1)
    laptop.comes_to(path, "bid")
    tablet.sees("skipped")


@pytest.mark.parametrize("size", [LANDSCAPE, UPRIGHT, SMALL, PHONE])
def test_no_key_moves_while_bids_or_tricks_are_tapped(device, laptop, size):
    tablet = device(size).open(laptop.store(played(table(cards=[3, 10]), 1)))

    def keys():
        return [centre(tablet.page.locator(".hand input").nth(index)) for index in (1, 35)]

    before = keys()
    tablet.bid(Dina=1, Bjørn=1)
    assert keys() == before
    tablet.bid(Cato=1)
    before = keys()
    tablet.took(Anne=2)
    tablet.page.get_by_role("radio", name="Hearts").tap()
    assert keys() == before


def test_an_update_from_the_server_keeps_the_focus_on_the_score_button(tablet, path):
    tablet.context.set_offline(True)
    tablet.bid(Bjørn=1)
    tablet.button("Score round").focus()
    tablet.sees("Saved on this tablet")
    tablet.context.set_offline(False)
    expect(tablet.notice).not_to_contain_text("Saved on this tablet")
    expect(tablet.button("Score round")).to_be_focused()


def test_undo_says_what_it_takes_back_and_goes_step_by_step(tablet, laptop, path):
    tablet.bid(Cato=1, Bjørn=0)
    tablet.score(Anne=2)
    for said in ["Round 1 scored", "Anne took 2", "Bjørn bid 0", "Cato bid 1"]:
        tablet.press(f"Undo {said}")
    expect(tablet.button("Undo")).to_be_disabled()
    tablet.press("Redo Cato bid 1")
    expect(tablet.number("Bid for Cato", 1)).to_be_checked()
    laptop.comes_to(path, "bid", "bid", "took", "score", *["undo"] * 4, "redo")


def test_a_round_by_keyboard(tablet, laptop, path):
    for key in ["1", "2", "Backspace", "0", "1", "1", "2"]:  # The dealer's 1 is forbidden.
        tablet.page.keyboard.press(key)
    tablet.sees("1 over")
    for key in ["1", "ArrowDown", "0", "Enter"]:
        tablet.page.keyboard.press(key)
    tablet.sees_totals(0, 12, 11, 10)
    expect(tablet.number("Bid for Dina", 0)).to_be_focused()
    expect(tablet.page.locator("#announcer")).to_contain_text(
        "Dina +10. Bjørn takes the lead, by 1. 2 cards."
    )


def test_with_fists_bids_go_in_in_any_order_and_to_any_total(tablet, laptop):
    tablet.open(laptop.store(table(bidding="fists")))
    tablet.press("3-2-1")
    tablet.sees("Show!")
    tablet.bid(Anne=1)
    expect(tablet.number("Bid for Cato", 0)).not_to_be_checked()
    tablet.bid(Cato=1, Bjørn=1)
    tablet.sees("3 of 3 tricks bid. Dina to bid.")
    tablet.bid(Dina=0)
    tablet.sees("Score round: everybody made it")


def test_trump_is_noted_and_taken_away_again(tablet, laptop, path):
    tablet.page.get_by_role("radio", name="No trump").tap()
    laptop.comes_to(path, "trump")
    assert laptop.game(path).current.trump == "none"
    tablet.page.get_by_role("radio", name="No trump").dispatch_event("click")
    laptop.comes_to(path, "trump", "trump")
    assert laptop.game(path).current.trump is None


def test_where_the_browser_allows_it_the_screen_is_kept_on(tablet, laptop, path):
    tablet.page.add_init_script(
        "WakeLock.prototype.request = async (kind) => { window.held = kind }"
    )
    tablet.page.goto(f"{laptop.url}{path}?key={laptop.key}")
    assert tablet.page.evaluate("window.held") == "screen"


def test_the_second_load_fetches_only_the_page(device, laptop):
    path = laptop.store(played(table(5, down_and_up(10)), 18))
    tablet = device().open(path)
    tablet.sees("Round 19 of 19")
    tablet.page.evaluate("document.fonts.ready")
    tablet.visit("/rules").visit(path).sees("Round 19 of 19")
    sizes = tablet.page.evaluate(
        """performance.getEntriesByType("resource")
            .filter(({ name }) => name.includes("/v/")).map((file) => file.transferSize)"""
    )
    assert set(sizes) == {0}


def test_enter_never_bids(tablet, laptop, path):
    for key in ["1", "Enter", "1", "Enter", "1", "1", "0", "Enter", "Enter"]:
        tablet.page.keyboard.press(key)
    tablet.sees("0 of 2 tricks bid")
    laptop.comes_to(path, "bid", "bid", "bid", "bid", "took", "score")


def test_a_slip_onto_the_next_key_can_be_put_right_at_once(tablet, path):
    edge = tablet.number("Bid for Cato", 2).bounding_box()
    for x in (edge["x"] - 10, edge["x"] + 10):
        tablet.page.touchscreen.tap(x, edge["y"] + 20)
    expect(tablet.number("Bid for Cato", 2)).to_be_checked()


def test_undo_takes_back_whatever_came_last(tablet, path):
    tablet.bid(Cato=1, Bjørn=0)
    tablet.took(Anne=2)
    tablet.page.get_by_role("radio", name="Clubs").tap()
    tablet.press("Undo Trump: Clubs")
    tablet.press("Undo Anne took 2")
    expect(tablet.number("Tricks for Anne", 0)).to_be_checked()


def test_a_changed_trick_ends_the_chance_to_redo_the_score(tablet, path):
    tablet.bid(Cato=1, Bjørn=0)
    tablet.score(Anne=2)
    tablet.press("Undo Round 1 scored")
    expect(tablet.button("Redo")).to_be_visible()
    tablet.took(Anne=1)
    expect(tablet.button("Redo")).to_have_count(0)


def test_undo_takes_the_last_trick_also_in_another_language(tablet, path):
    tablet.bid(Cato=1, Bjørn=0)
    tablet.took(Anne=2)
    tablet.menu("Norsk")
    tablet.press("Angre Anne tok 2")
    expect(tablet.number("Stikk for Anne", 0)).to_be_checked()


def test_undoing_a_redeal_brings_the_tapped_tricks_back(tablet, path):
    tablet.bid(Cato=1, Bjørn=0)
    tablet.took(Anne=2)
    tablet.menu("Deal and rounds")
    tablet.press("Deal again")
    tablet.press("Undo Round 1 dealt again")
    expect(tablet.number("Tricks for Anne", 2)).to_be_checked()


def test_the_script_draws_the_sheet_as_the_server_does(tablet, device, laptop):
    game = table(trumps=("hearts", "none"))
    game = SitOut(player=ANNE, number=2).apply(game)
    game = Bid(number=1, bids={BJORN: 3}, as_played=True).apply(game)
    game = Score(number=1, tricks=game.current.bids).apply(game)
    game = Adjust(number=2, points={ANNE: -5}).apply(played(game, 3))
    game = Bid(number=4, bids={BJORN: 1}).apply(game)
    path = laptop.store(game)
    tablet.open(path).visit(f"{laptop.store(table(6, [1]))}#{game_id(path)}")  # On other markup.
    by_script = tablet.wait_until_drawn().page
    by_server = device(java_script_enabled=False).open(f"{path}/plain").page

    def cells(page):
        parts = page.locator(".sheet :is(td, .made, .missed, .deals, .current, .leader)")
        return parts.evaluate_all(
            """(parts) => parts.map((part) => [
                part.localName === "tr" ? "" : part.textContent.replace(/\\s/g, ""),
                [...part.classList].sort(),
            ])"""
        )

    assert cells(by_script) == cells(by_server)


def test_a_first_tap_on_the_dealers_row_waits_for_one_more(tablet, laptop, path):
    tablet.tap(tablet.number("Bid for Bjørn", 1))
    tablet.sees("Tap again if all the others bid 0.")
    tablet.bid(Cato=2)
    laptop.comes_to(path, "bid")
    assert laptop.game(path).current.bids == {CATO: 2}


@pytest.mark.parametrize(
    ("button", "change"),
    [("Save", []), ("Sits out round 1", ["sit_out"]), ("Goes home", ["go_home"])],
)
def test_a_tap_on_a_name_offers_what_may_happen_to_a_player(tablet, laptop, path, button, change):
    tablet.follow("Dina")
    tablet.fill("Name", "Dine")
    tablet.press(button)
    laptop.comes_to(path, "compound" if change else "rename")
    assert (DINA in laptop.game(path).current.hands) == (not change)


@pytest.mark.parametrize("is_old", [True, False])
def test_an_older_ipads_icon_gets_the_hint_though_it_has_a_wake_lock(tablet, is_old):
    tablet.context.add_init_script(
        "navigator.standalone = true; navigator.wakeLock = { request: async () => {} };"
    )
    if is_old:
        tablet.context.add_init_script("delete globalThis.Iterator")
    tablet.open("/new")
    expect(tablet.page.get_by_text("Auto-Lock")).to_be_visible(visible=is_old)


def test_the_pdf_opens_from_the_users_own_tap(tablet, path):
    """Safari blocks a new tab that a script opens later."""
    tablet.page.evaluate("addEventListener('click', (click) => (window.clicks ??= []).push(click))")
    tablet.follow("PDF")
    clicks = tablet.page.evaluate(
        "clicks.map((click) => [click.isTrusted, click.defaultPrevented])"
    )
    assert clicks == [[True, False]]


def test_an_objection_stays_up_while_earlier_taps_go_in(tablet, laptop, path):
    tablet.sees("0 of 3 tricks bid")
    tablet.context.set_offline(True)
    tablet.bid(Cato=1, Anne=0)
    tablet.number("Bid for Bjørn", 2).tap(force=True)
    tablet.context.set_offline(False)
    tablet.page.wait_for_function(
        "() => !Object.keys(localStorage).some((key) => /^write/.test(key))"
    )
    tablet.press("It was played that way")
    laptop.comes_to(path, "bid", "bid", "bid")
