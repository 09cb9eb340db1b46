"""What a tablet holds outlasts an upgrade of the laptop, and its going back to a backup."""

import json
import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from scorekeeper.store import catalogue
from tests.games import ANNE, DINA, played, table, totals
from tests.serving import ROOT
from tests.stored import as_files

FIRST_RELEASE = ROOT / "tests/formats/evening-1"
SECOND_RELEASE = ROOT / "tests/formats/evening-2"


@contextmanager
def stopped(laptop):
    laptop.stop()
    laptop.db.close()
    yield
    laptop.start()


def upgrade_from(sample, tablet, laptop):
    """Its data folder, and its tablet's cookie and storage, as they were with the lid closed."""
    with stopped(laptop):
        shutil.rmtree(laptop.data_dir)
        shutil.copytree(sample / "data", laptop.data_dir)
    left = json.loads((sample / "tablet.json").read_text(encoding="utf-8"))
    tablet.context.add_cookies([{"url": tablet.origin, **left["cookie"]}])
    tablet.visit("/rules").page.evaluate(
        "(items) => Object.assign(localStorage, items)", left["storage"]
    )


@pytest.mark.real_process
def test_an_evening_of_the_first_release_carries_on(tablet, laptop):
    upgrade_from(FIRST_RELEASE, tablet, laptop)
    tablet.visit("/resume").sees("Round 3 of 5")
    path = f"/games/{catalogue.ids(laptop.db)[0]}"
    laptop.comes_to_have(lambda: laptop.game(path).current.tapped, {DINA: 1})
    assert totals(laptop.game(path)) == {"Anne": 20, "Bjørn": 11, "Cato": 21, "Dina": 13}


def test_an_evening_of_the_second_release_carries_on(tablet, laptop):
    upgrade_from(SECOND_RELEASE, tablet, laptop)
    tablet.visit("/")
    delivered = json.loads((SECOND_RELEASE / "games.json").read_text(encoding="utf-8"))
    laptop.comes_to_have(lambda: as_files(laptop.db), delivered)


@pytest.mark.parametrize(
    "sample",
    ["evening-1-left-open", "evening-2-left-open", "evening-2-ahead", "evening-2-with-folder"],
)
def test_what_each_release_left_on_the_tablet_arrives(tablet, laptop, sample):
    """The laptop has round 1. A tab that was left open has tried to send the rest, in vain."""
    upgrade_from(ROOT / "tests/formats" / sample, tablet, laptop)
    tablet.visit("/")
    path = f"/games/{catalogue.ids(laptop.db)[0]}"
    laptop.comes_to_have(lambda: laptop.game(path).round(3).bids, {ANNE: 1})
    assert totals(laptop.game(path)) == {"Anne": 12, "Bjørn": 20, "Cato": 21, "Dina": 12}
    tablet.page.wait_for_function("() => localStorage.version === '3'")


def test_storage_from_a_newer_version_is_left_as_it_is_and_play_goes_on(tablet, laptop):
    path = laptop.store(table())
    newer = {"version": "4", f"game {path}": '"of another shape"', f"refused {path}": "{}"}
    tablet.open("/rules").page.evaluate("(items) => Object.assign(localStorage, items)", newer)
    tablet.visit(path).sees("This tablet has games from a newer version of the app")
    tablet.bid(Cato=1)
    laptop.comes_to(path, "bid")
    assert tablet.visit("/").page.evaluate("({ ...localStorage })") == newer


@pytest.mark.parametrize("in_the_backup", [True, False])
@pytest.mark.parametrize("unsent", [True, False])
def test_a_tablet_that_is_ahead_of_a_restored_backup_hands_in_what_it_holds(
    tablet, laptop, in_the_backup, unsent
):
    game = played(table())
    path = laptop.store(table())
    laptop.db.back_up()
    if not in_the_backup:
        path = laptop.store(table())
    tablet.open(path).play(game, game.round(1))
    tablet.bid(Cato=0)
    laptop.comes_to_have(lambda: laptop.game(path).round(2).all_bid, True)
    tablet.context.set_offline(True)
    if unsent:
        tablet.took(Dina=2)
    tablet.page.close()
    laptop.restore(min)
    tablet.context.set_offline(False)
    tablet.new_page()
    tablet.visit("/").sees("Round 2 of 5")
    assert laptop.game(path).round(1).hands == game.round(1).hands
    assert laptop.game(path).current.tapped == ({DINA: 2} if unsent else {})
    tablet.visit(path).took(Anne=1)
    laptop.comes_to_have(lambda: laptop.game(path).current.tapped.get(0), 1)


def test_after_a_restore_a_tablet_with_fewer_rounds_catches_up(tablet, device, laptop):
    game = played(table(cards=[1] * 6))
    path = laptop.store(played(table(cards=[1] * 6), 1))
    laptop.db.back_up()
    behind = device().open(path)
    tablet.open(path).play(game, game.round(2))
    behind.sees("Round 3 of 6")
    behind.context.set_offline(True)
    for round_number in (3, 4):
        tablet.play(game, game.round(round_number))
    laptop.comes_to_have(lambda: laptop.game(path).number, 5)
    laptop.restore(min)
    tablet.play(game, game.round(5))
    laptop.comes_to_have(lambda: laptop.game(path).number, 6)

    behind.context.set_offline(False)
    behind.sees("Round 6 of 6")
    expect(behind.question).to_be_hidden()
    stored = [(round.bids, round.taken) for round in laptop.game(path).played]
    assert stored == [(round.bids, round.taken) for round in game.rounds[:5]]


def test_after_a_restore_two_games_that_differ_are_both_shown(tablet, device, laptop, path):
    laptop.db.back_up()
    tablet.bid(Cato=1, Bjørn=0)
    tablet.score(Dina=2)
    tablet.menu("Log")
    laptop.restore(min)
    other = device().open(path)
    other.bid(Cato=2, Bjørn=0)
    other.score(Anne=1)
    laptop.comes_to_have(lambda: laptop.game(path).number, 2)

    tablet.visit("/").follow("needs a choice")
    ours, theirs = (tablet.button(side) for side in ("This device", "The other device"))
    expect(ours).to_contain_text("Totals: Anne 10 Bjørn 10 Cato 11 Dina 2", use_inner_text=True)
    expect(theirs).to_contain_text("Totals: Anne 1 Bjørn 10 Cato 12 Dina 10", use_inner_text=True)
    expect(tablet.button("Keep both")).to_have_class("primary")
    tablet.answer("Keep both")
    laptop.comes_to_have(lambda: len(catalogue.ids(laptop.db)), 2)
    tablet.sees_totals(10, 10, 11, 2)
