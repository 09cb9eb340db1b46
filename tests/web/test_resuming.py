"""Only play makes a game the one that `/resume` opens."""

from dataclasses import replace

import pytest

from scorekeeper.game.actions.events import Load, Undo
from scorekeeper.game.actions.plan import AddDeck, ChangeDeal, PlanRounds
from scorekeeper.game.actions.play import Adjust, Bid, Correct, Score
from scorekeeper.game.actions.table import ChangeSeat, Regroup, Rename, SetStart
from scorekeeper.game.rules.scoring import PRESETS
from scorekeeper.store import revisions
from tests.games import ANNE, BJORN, CATO, DINA, NAMES, change_scoring, played, table, with_bids
from tests.web.visitor import Visitor


@pytest.fixture
def imported(keeper):
    """Unfinished, with round 2 to come."""
    revisions.create(keeper.db, replace(played(table(), rounds=1), id="imported"), Load())
    return "/games/imported"


EASTER = Rename(names=NAMES[:4], title="Easter", date=None)


@pytest.mark.parametrize(
    "edit",
    [
        EASTER,
        Regroup(group="Club"),
        SetStart(player=ANNE, start=5),
        change_scoring(PRESETS["five"]),
        Adjust(number=1, points={ANNE: -5}),
        ChangeSeat(player=ANNE, left_of=CATO),
        Correct(
            number=1,
            bids={ANNE: 0, BJORN: 0, CATO: 0, DINA: 0},
            tricks={ANNE: 3, BJORN: 0, CATO: 0, DINA: 0},
            dealer=BJORN,
            trump="none",
        ),
    ],
)
def test_editing_an_imported_game_does_not_put_it_on_the_table(keeper, imported, edit):
    before = keeper.game(imported)
    keeper.act(imported, edit)
    assert keeper.game(imported) != before
    assert keeper.get("/resume").path == "/"


def test_editing_it_on_the_pad_takes_no_device_from_its_own_game(keeper, imported):
    own = keeper.store(table())
    keeper.get(own)
    edits = ChangeDeal(number=2, dealer=ANNE, cards=2), PlanRounds(cards=[1]), AddDeck(), Undo()
    for edit in edits:
        keeper.act(imported, edit)
    assert keeper.get("/resume").path == own


def test_a_bid_puts_it_on_the_table(keeper, imported):
    keeper.act(imported, Bid(number=2, bids={DINA: 1}))
    assert keeper.get("/resume").path == imported


def test_a_new_title_does_not_make_an_older_game_the_one_that_was_played_last(app, keeper):
    older, newer = keeper.store(table()), keeper.store(table())
    keeper.act(older, EASTER)
    assert Visitor(app).enter().get("/resume").path == newer


def test_undoing_the_last_score_makes_that_the_game_to_resume(app, keeper):
    reopened = keeper.store(with_bids(table(cards=[1]), [0, 0, 0, 0]))
    keeper.act(reopened, Score(number=1, tricks={ANNE: 1, BJORN: 0, CATO: 0, DINA: 0}))
    keeper.act(keeper.store(table()), Bid(number=1, bids={CATO: 1}))
    keeper.act(reopened, Undo())
    assert keeper.get("/resume").path == reopened
    assert Visitor(app).enter().get("/resume").path == reopened


def test_set_up_offers_a_list_of_rounds_only_if_the_last_game_was_played_by_it(keeper):
    """A tablet of an earlier release leaves the list in a schedule of another shape."""
    listed = table(cards=[7, 5, 3])
    keeper.store(listed)
    assert keeper.get("/new").fields["listed"] == "7 5 3"
    schedule = replace(listed.rules.schedule, shape="down-up", most=4)
    keeper.store(listed, rules=replace(listed.rules, schedule=schedule))
    assert keeper.get("/new").fields["listed"] == ""
