"""A demo, or a second data folder, answers at the tablet's own address."""

import datetime
from contextlib import contextmanager
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from scorekeeper.store import catalogue, keys
from tests.games import played, table, totals
from tests.laptop import Laptop
from tests.serving import SERVE, Server
from tests.weekend import stored_on_tablet

GAMES = [
    replace(table(cards=[2, 1, 2]), id=f"cabin-{day}", date=datetime.date(2026, 12, day))
    for day in range(1, 9)
]


@pytest.fixture
def weekend(tablet, laptop):
    """Eight games that were played with no laptop, on a tablet that knows this one."""
    tablet.open("/rules")
    folder = (laptop.data_dir / "folder.id").read_text()
    storage = stored_on_tablet(GAMES, folder)
    tablet.page.evaluate("(items) => Object.assign(localStorage, items)", storage)


@contextmanager
def in_place_of(laptop, other, tablet):
    laptop.stop()
    other.port = laptop.port
    with other:
        yield other
    laptop.start()
    tablet.open()


def games_on(tablet):
    return tablet.page.evaluate("Object.keys(localStorage).filter((key) => /^game /.test(key))")


def all_arrive(laptop):
    def rounds():
        return [laptop.game(f"/games/{id}").rounds for id in catalogue.ids(laptop.db)]

    laptop.comes_to_have(rounds, [played(game).rounds for game in GAMES])


def test_a_weekend_goes_in_with_a_push_for_each_game_and_five_games_stay(tablet, laptop, weekend):
    pushes = []
    tablet.page.on("request", lambda request: "/push" in request.url and pushes.append(request))
    tablet.visit("/start")
    all_arrive(laptop)
    tablet.sees("Earlier games")
    assert (len(pushes), len(games_on(tablet))) == (8, 5)


def test_the_line_counts_down_while_it_sends(tablet, laptop, weekend):
    held = []
    tablet.page.route("**/push?*", lambda route: held.append(route))
    tablet.visit("/start")
    for left in (152, 133):
        tablet.sees(f"Sending to the laptop: {left} entries left.")
        while not held:
            tablet.page.wait_for_timeout(20)
        held.pop().continue_()
    tablet.page.close()


def test_an_old_game_that_is_opened_while_it_is_sent_stays_on_the_screen(tablet, laptop, weekend):
    held = []
    tablet.page.route("**/cabin-1/push?*", lambda route: held.append(route))
    tablet.visit("/start")
    while not held:
        tablet.page.wait_for_timeout(20)
    tablet.page.evaluate("location.hash = 'cabin-1'")
    tablet.sees("1 December 2026")
    held.pop().continue_()
    expect(tablet.page.locator(".awards li").first).to_be_visible()
    all_arrive(laptop)


@pytest.mark.slow
def test_a_demo_says_that_it_is_one_and_the_games_wait(tablet, laptop, weekend):
    demo = Server(None, command=[word.replace("serve", "demo") for word in SERVE])
    with in_place_of(laptop, demo, tablet):
        laptop.comes_to_have(lambda: "?key=" in demo.output, True)
        tablet.visit("/?key=" + demo.output.split("?key=")[1].split()[0])
        tablet.sees("This is a demo.")
        tablet.sees("Some games on this tablet wait for their own laptop.")
        tablet.follow("Carry on")
        expect(tablet.notice).to_contain_text("This is a demo.")
        tablet.visit("/games").sees("Friday night")
        expect(tablet.page.get_by_text("Cato")).to_have_count(0)
    all_arrive(laptop)


@pytest.mark.parametrize("hands_over", [True, False])
def test_another_data_folder_gets_the_games_only_if_the_user_says_so(
    tablet, laptop, weekend, tmp_path, hands_over
):
    with in_place_of(laptop, Laptop(tmp_path / "other"), tablet) as other:
        tablet.visit(f"/?key={other.key}").follow("needs a choice")
        expect(tablet.question.get_by_role("listitem")).to_have_count(8)
        assert catalogue.ids(other.db) == []
        if hands_over:
            tablet.answer("Put on this laptop")
            all_arrive(other)
            return
        tablet.answer("Keep on this tablet")
        tablet.sees("This game waits for its own laptop.")
        tablet.visit("/").sees("Some games on this tablet wait for their own laptop.")
        assert (catalogue.ids(other.db), len(games_on(tablet))) == ([], 8)
    all_arrive(laptop)


def test_a_laptop_that_shuts_the_tablet_out_is_no_longer_offered_the_games(
    tablet, laptop, weekend, tmp_path
):
    with in_place_of(laptop, Laptop(tmp_path / "other"), tablet) as other:
        tablet.visit(f"/?key={other.key}").follow("needs a choice")
        expect(tablet.question).to_be_visible()
        keys.set_entry_key(tmp_path / "other", keys.new_entry_key())
        expect(tablet.question).to_be_hidden()


def test_a_round_that_went_to_another_data_folder_can_be_brought_home(
    tablet, laptop, path, tmp_path
):
    game = played(table(), 1)
    with in_place_of(laptop, Laptop(tmp_path / "other"), tablet) as other:
        tablet.context.set_offline(True)
        tablet.play(game, game.round(1))
        tablet.context.set_offline(False)
        tablet.visit(f"/?key={other.key}").follow("needs a choice")
        tablet.answer("Put on this laptop")
        tablet.page.wait_for_function(
            "() => !Object.keys(localStorage).some((key) => /^write/.test(key))"
        )
    tablet.follow("Carry on")
    tablet.sees("Round 2 of 5")
    tablet.answer("Put on this laptop")
    laptop.comes_to_have(lambda: totals(laptop.game(path)), totals(game))
