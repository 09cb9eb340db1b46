"""The tablet's own sync, under Node, against a real laptop. With FULL_SIZE=1, for 200 evenings."""

import datetime
import json
from contextlib import ExitStack, suppress
from dataclasses import replace
from itertools import islice
from random import Random

import pytest
from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from scorekeeper.cli import demo
from scorekeeper.game import actions
from scorekeeper.game.actions import EVENTS, TABLET_EVENTS, Action
from scorekeeper.game.actions.events import Load, Picked, Undo
from scorekeeper.game.actions.play import Bid, NoteTrump, Score, TapTricks
from scorekeeper.game.actions.start import play_again
from scorekeeper.game.merge import merge
from scorekeeper.game.model import Game
from scorekeeper.game.refusal import Refusal
from scorekeeper.store import branches, catalogue, revisions, versions
from tests.games import ANNE, BJORN, CATO, DINA, played, table
from tests.laptop import Laptop
from tests.merges import check_question, check_result
from tests.script.evenings import laptop_actions, on_the_laptop, on_the_tablet
from tests.script.node import running
from tests.sizes import FULL_SIZE
from tests.store.steps import do
from tests.stored import game_id
from tests.web.visitor import Visitor

GAME = TypeAdapter(Game)


class Device:
    def __init__(self, stack, laptop, path):
        self._stack, self._url, self.id = stack, laptop.url, game_id(path)
        self._key = laptop.key
        self._open({})
        self.sync()

    def _open(self, storage):
        self._page = self._stack.enter_context(ExitStack())
        self._call = self._page.enter_context(running("device.js", self._url))
        self._call("open", storage, self._key)

    def reload(self, changes=()):
        storage = self.storage
        self._page.close()
        self._open(storage | dict(changes))

    @property
    def storage(self):
        return self._call("storage")

    @property
    def seen(self):
        return self._call("seen", self.id)

    @property
    def game(self):
        return GAME.validate_python(self.seen["game"])

    def tap(self, *events):
        for event in events:
            self._call("add", self.id, to_jsonable_python(event.as_data()))

    def begin(self, game):
        """As Play again does, with no laptop."""
        self._call("begin", to_jsonable_python(game))
        self.id = game.id

    def sync(self, losses=()):
        self._call("sync", self.id, losses)

    def pick_all(self, choose):
        for conflict in self.seen["reply"]["conflicts"]:
            self._call("pick", self.id, conflict["key"], choose())

    def answer(self, choose, may_be_deleted=False):
        """For as long as the laptop asks."""
        while (seen := self.seen)["status"] == "asking":
            self.pick_all(choose)
            self.sync()
        is_deleted = may_be_deleted and "is deleted" in seen["reply"].get("message", "")
        assert seen["status"] in ("in step", "away") or is_deleted, seen["reply"]


@pytest.fixture
def laptop(tmp_path):
    with Laptop(tmp_path) as laptop:
        yield laptop


@pytest.fixture
def device(laptop):
    with ExitStack() as stack:
        yield lambda path: Device(stack, laptop, path)


@pytest.fixture
def merges(monkeypatch):
    """Each merge that the laptop works out, with its base."""
    seen = []

    def noted(base, ours, theirs, picks):
        seen.append((base, merge(base, ours, theirs, picks)))
        return seen[-1][1]

    monkeypatch.setattr(branches, "merge", noted)
    return seen


def check_merges(laptop, path, merges):
    """Those since the last check. The log must offer each side that gave something up."""
    log = [revision.event for revision, _ in revisions.log(laptop.db, game_id(path))]
    lost = [revision for event in log if isinstance(event, Picked) for revision in event.lost]
    had_back = [
        laptop.game(f"/games/{versions.separate(laptop.db, game_id(path), id)}") for id in lost
    ]
    for base, merged in merges:
        if merged.open:
            check_question(merged)
            continue
        check_result(base, merged)
        for loser in (getattr(merged, side) for side in merged.losers):
            assert any(vars(game) == vars(loser) | {"id": game.id} for game in had_back)
    merges.clear()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(200 if FULL_SIZE else 6))
def test_both_end_alike_and_nothing_is_made_up_or_lost(laptop, device, merges, seed):
    random, path = Random(seed), laptop.store(table(3))
    devices = [device(path), device(path)]
    laptop.db.back_up()

    def either_side():
        return random.choice(["ours", "theirs"])

    for _ in range(40):
        tablet, chance = random.choice(devices), random.random()
        for _ in range(random.choice([1, 2, 4, 12])):
            tablet.tap(on_the_tablet(tablet.game, random))
        if chance < 0.25:
            with suppress(Refusal):
                do(laptop.db, on_the_laptop(laptop.game(path), random), game=game_id(path))
        elif chance < 0.3:
            tablet.reload()
        elif chance < 0.35:
            laptop.db.back_up()
        elif chance < 0.4:
            check_merges(laptop, path, merges)
            laptop.restore(random.choice)
            catalogue.set_binned(laptop.db, game_id(path), False)  # The backup may have it deleted.
        elif chance < 0.43:
            catalogue.set_binned(laptop.db, game_id(path), True)
            tablet.sync()
            tablet.answer(either_side, may_be_deleted=True)
            catalogue.set_binned(laptop.db, game_id(path), False)
        if random.random() < 0.7:
            tablet.sync(random.choices([None] * 6 + ["request", "answer"], k=4))
            if random.random() < 0.9:  # Or the table plays on, with the question open.
                tablet.answer(either_side)

    for tablet in devices * 3:
        tablet.sync()
        tablet.answer(either_side)
    check_merges(laptop, path, merges)
    assert [tablet.game for tablet in devices] == [laptop.game(path)] * 2
    assert [tablet.seen["writes"] for tablet in devices] == [[], []]
    assert not [key for tablet in devices for key in tablet.storage if key.startswith("aside")]


def test_the_random_evening_tries_each_action_of_the_laptops_forms():
    tried = {action.code for action in laptop_actions(table(), Random(1))}
    every = {code for code, kind in EVENTS.items() if issubclass(kind, Action)}
    assert every - TABLET_EVENTS.keys() <= tried


def test_looking_at_a_game_does_not_make_it_the_one_played_last(laptop, device):
    tablet = device(laptop.store(table(3)))
    first = tablet.seen["time"]
    tablet.reload()
    tablet.sync()
    assert tablet.seen["time"] == first


def test_a_long_chain_goes_in_batches_and_is_merged_once(laptop, device, merges):
    game = table(cards=[1] * 80)
    path = laptop.store(game)
    tablet = device(path)
    tablet.tap(*demo.moves(game, Random(1)))
    do(laptop.db, actions.table.Regroup(group="Club"), game=game_id(path))
    tablet.sync([None, "answer"])
    assert (tablet.seen["status"], len(laptop.log(path)), merges) == ("away", 402, [])
    tablet.sync()
    assert (laptop.game(path).rounds, laptop.game(path).group) == (played(game).rounds, "Club")
    assert (len(laptop.log(path)), len(merges)) == (483, 1)


def test_an_entry_that_a_restore_took_after_it_was_saved_is_handed_in_again(laptop, device):
    path = laptop.store(table())
    tablet = device(path)
    laptop.db.back_up()
    tablet.tap(Bid(number=1, bids={CATO: 1}))
    tablet.sync([None, "request"])  # It is saved, and the tablet does not get the new snapshot.
    laptop.restore()
    tablet.sync()
    assert tablet.game.current.bids == laptop.game(path).current.bids == {CATO: 1}


def test_an_entry_that_no_game_can_take_is_shown_and_set_aside(laptop, device):
    path = laptop.store(table())
    tablet = device(path)
    action = Bid(number=1, bids={CATO: 9}).as_data()
    write = {"id": "w", "after": game_id(path), "action": action, "said": "Cato bid 9", "order": 1}
    tablet.reload({f"write {path} w": json.dumps(write)})
    tablet.tap(NoteTrump(number=1, trump="clubs"))
    tablet.sync()
    assert tablet.seen["notices"] == ["Cato can bid from 0 to 3, not 9.", "Cato bid 9"]
    assert "Cato bid 9" in tablet.storage[f"aside {path}"]
    assert laptop.game(path).current.trump == "clubs"


def test_leave_it_deleted_holds_only_for_the_entries_that_it_was_said_of(laptop, device):
    path = laptop.store(table())
    tablet = device(path)
    catalogue.set_binned(laptop.db, game_id(path), True)
    tablet.tap(Bid(number=1, bids={CATO: 1}))
    tablet.sync()
    tablet.pick_all(lambda: "theirs")
    tablet.sync(["request"])
    tablet.tap(NoteTrump(number=1, trump="clubs"))
    tablet.sync()
    assert tablet.seen["status"] == "asking"


def test_rounds_that_a_restored_bin_lacks_are_handed_in(laptop, device):
    path = laptop.store(table())
    tablet = device(path)
    catalogue.set_binned(laptop.db, game_id(path), True)
    laptop.db.back_up()
    catalogue.set_binned(laptop.db, game_id(path), False)
    tablet.tap(*demo.moves(table(), Random(1)))
    tablet.sync()
    laptop.restore()
    tablet.sync()
    tablet.answer(lambda: "ours")
    assert laptop.game(path).rounds == played(table()).rounds


def test_a_second_tabs_entry_in_a_deleted_game_is_let_go_once_it_is_delivered(laptop, device):
    path = laptop.store(table())
    tablet = device(path)
    tablet.tap(NoteTrump(number=1, trump="clubs"))
    action = Bid(number=1, bids={CATO: 1}).as_data()
    write = {"id": "w", "after": game_id(path), "action": action, "said": "", "order": 1}
    tablet.reload({f"write {path} w": json.dumps(write)})
    catalogue.set_binned(laptop.db, game_id(path), True)
    tablet.sync()
    tablet.answer(lambda: "theirs", may_be_deleted=True)
    assert tablet.seen["writes"] == []


def test_an_older_file_loaded_after_a_restore_is_not_taken_for_the_newer(laptop, device):
    laptop.store(table())
    laptop.db.back_up()
    newer, older = (replace(played(table(), rounds), id="filed") for rounds in (4, 1))
    revisions.create(laptop.db, newer, Load())
    tablet = device("/games/filed")
    laptop.restore()
    revisions.create(laptop.db, older, Load())
    tablet.sync()
    assert tablet.game == laptop.game("/games/filed") == newer


@pytest.mark.parametrize("side", ["ours", "theirs"])
def test_undo_after_a_pick_gives_the_version_that_was_not_picked(laptop, device, side):
    path = laptop.store(table())
    tablet = device(path)
    tablet.tap(*islice(demo.moves(table(), Random(1)), 18))
    do(laptop.db, *islice(demo.moves(table(), Random(2)), 18), game=game_id(path))
    not_picked = laptop.game(path) if side == "ours" else tablet.game
    tablet.sync()
    tablet.answer(lambda: side)
    tablet.tap(Undo())
    tablet.sync()
    assert tablet.game == laptop.game(path) == not_picked


@pytest.fixture
def rematch(laptop, device):
    """A tablet has begun it with no laptop, and so has another device that has the laptop."""
    path = laptop.store(played(table()))
    tablet, game = device(path), play_again(laptop.game(path), datetime.date(2026, 5, 1))
    tablet.begin(game)
    revisions.create(laptop.db, game)
    return tablet, game


@pytest.mark.parametrize(("own_moves", "other_moves"), [(0, 30), (1, 30), (6, 30), (30, 6)])
def test_a_new_game_and_a_finished_one_stay_two(laptop, rematch, own_moves, other_moves):
    tablet, game = rematch
    tablet.tap(*islice(demo.moves(game, Random(1)), own_moves))
    do(laptop.db, *islice(demo.moves(game, Random(2)), other_moves), game=game.id)
    own, other = tablet.game, laptop.game(f"/games/{game.id}")
    tablet.sync()
    _first, *later = revisions.every_game(laptop.db)
    assert [stored.rounds for stored in later] == [other.rounds, own.rounds]


@pytest.mark.parametrize(("own_moves", "other_moves"), [(8, 30), (30, 8), (30, 2), (2, 8)])
def test_a_rematch_that_two_devices_kept_alike_is_one_game(laptop, rematch, own_moves, other_moves):
    tablet, game = rematch
    tablet.tap(*islice(demo.moves(game, Random(1)), own_moves))
    do(laptop.db, *islice(demo.moves(game, Random(1)), other_moves), game=game.id)
    tablet.sync()
    assert (tablet.seen["status"], len(catalogue.ids(laptop.db))) == ("in step", 2)


def first_rounds(count):
    """The game after so many rounds, and the taps that score them."""
    game = played(table(), count)
    taps = []
    for number, round in enumerate(game.played, 1):
        taps += [Bid(number=number, bids=round.bids), Score(number=number, tricks=round.tricks)]
    return game, taps


@pytest.fixture
def path(laptop):
    return laptop.store(table())


CLUBS = NoteTrump(number=1, trump="clubs")
BIDS = Bid(number=1, bids={BJORN: 0, CATO: 1})


def test_an_undo_and_two_rounds_go_in_beside_the_others_trump(laptop, device, path):
    do(laptop.db, Bid(number=1, bids={CATO: 2}), game=game_id(path))
    tablet, (game, taps) = device(path), first_rounds(2)
    tablet.tap(Undo(), *taps)
    do(laptop.db, CLUBS, game=game_id(path))
    tablet.sync()
    assert tablet.game == laptop.game(path)
    assert (tablet.game.totals(), tablet.game.round(1).trump) == (game.totals(), "clubs")
    tablet.tap(Undo())
    tablet.sync()
    assert laptop.game(path).current.bids == {CATO: 2}


def test_a_round_that_both_scored_alike_is_no_question(laptop, device, path):
    tablet, (game, taps) = device(path), first_rounds(2)
    tablet.tap(*taps)
    do(laptop.db, *taps[:2], game=game_id(path))
    tablet.sync()
    assert (tablet.seen["status"], laptop.game(path).totals()) == ("in step", game.totals())


def test_tapped_tricks_outlast_the_others_trump(laptop, device, path):
    tablet = device(path)
    tablet.tap(BIDS, TapTricks(number=1, tricks={DINA: 2}))
    do(laptop.db, CLUBS, game=game_id(path))
    tablet.sync()
    assert tablet.game == laptop.game(path)
    assert (tablet.game.current.trump, tablet.game.current.tapped) == ("clubs", {DINA: 2})


def test_rounds_that_an_undone_merge_took_out_are_offered_in_the_log(laptop, device, path):
    tablet, (game, taps) = device(path), first_rounds(2)
    tablet.tap(*taps)
    do(laptop.db, CLUBS, game=game_id(path))
    tablet.sync()
    do(laptop.db, Undo(), Bid(number=1, bids={CATO: 3}), game=game_id(path))
    keeper = Visitor(laptop.app).enter()
    log = keeper.get(f"{path}/log")
    (separate,) = (button["formaction"] for button in log.find("button") if "formaction" in button)
    assert keeper.game(keeper.post(separate, log.fields).path).totals() == game.totals()


def test_a_score_that_is_undone_and_made_again_with_no_laptop_goes_in(laptop, device, path):
    tablet = device(path)
    nobody = dict.fromkeys([ANNE, BJORN, DINA], 0) | {CATO: 1}
    first, second = (Score(number=1, tricks=nobody | {player: 2}) for player in (DINA, ANNE))
    tablet.tap(BIDS, first, Undo(), second)
    tablet.sync()
    assert laptop.log(path) == ["start", "bid", "score", "undo", "score"]
    assert list(laptop.game(path).totals().values()) == [2, 10, 11, 10]


def test_a_lost_reply_does_not_score_twice(laptop, device, path):
    tablet, (game, taps) = device(path), first_rounds(1)
    tablet.tap(*taps)
    tablet.sync(["answer"])
    assert (tablet.seen["status"], laptop.log(path)) == ("away", ["start", "bid", "score"])
    tablet.reload()
    tablet.sync()
    assert (tablet.seen["writes"], laptop.log(path)) == ([], ["start", "bid", "score"])
    assert tablet.game.totals() == game.totals()
