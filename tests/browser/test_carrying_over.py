"""What a tablet holds outlasts an upgrade of the laptop, and its going back to a backup."""

import json
import shutil
from contextlib import contextmanager

import pytest

from scorekeeper import cli
from scorekeeper.store import catalogue
from tests.games import DINA, played, table, totals
from tests.serving import ROOT

FIRST_RELEASE = ROOT / "tests/formats/evening-1"


@contextmanager
def stopped(laptop):
    laptop.stop()
    laptop.db.close()
    yield
    laptop.start()


@pytest.mark.real_process
def test_an_evening_of_the_first_release_carries_on(tablet, laptop):
    """Its data folder, and its tablet's cookie and storage, as they were with the lid closed."""
    with stopped(laptop):
        shutil.rmtree(laptop.data_dir)
        shutil.copytree(FIRST_RELEASE / "data", laptop.data_dir)
    left = json.loads((FIRST_RELEASE / "tablet.json").read_text(encoding="utf-8"))
    tablet.context.add_cookies([{"url": tablet.origin, **left["cookie"]}])
    tablet.visit("/rules").page.evaluate(
        "(items) => Object.assign(localStorage, items)", left["storage"]
    )
    tablet.visit("/resume").sees("Round 3 of 5")
    path = f"/games/{catalogue.ids(laptop.db)[0]}"
    laptop.comes_to_have(lambda: laptop.game(path).current.tapped, {DINA: 1})
    assert totals(laptop.game(path)) == {"Anne": 20, "Bjørn": 11, "Cato": 21, "Dina": 13}


@pytest.mark.parametrize("in_the_backup", [True, False])
@pytest.mark.parametrize("unsent", [True, False])
def test_a_tablet_that_is_ahead_of_a_restored_backup_offers_what_it_holds(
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
    with stopped(laptop):
        if unsent:
            tablet.took(Dina=2)
        assert cli.main(["restore", "1", "--data-dir", str(laptop.data_dir)]) == 0
    tablet.sees("This device has more of the game than the laptop has.")
    tablet.visit("/").follow("needs a choice")
    tablet.press("Put it back on the laptop")
    tablet.question.wait_for(state="hidden")
    assert laptop.game(path).round(1).hands == game.round(1).hands
    assert laptop.game(path).current.tapped == ({DINA: 2} if unsent else {})
    tablet.took(Anne=1)
    laptop.comes_to_have(lambda: laptop.game(path).current.tapped.get(0), 1)
