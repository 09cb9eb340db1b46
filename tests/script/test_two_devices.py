"""Two tablets tap, undo and lose the network at random. With FULL_SIZE=1, for 200 evenings."""

from contextlib import ExitStack
from random import Random

import pytest
from pydantic import TypeAdapter

from scorekeeper.actions.events import Undo
from scorekeeper.actions.play import NoteTrump
from scorekeeper.game import Game
from scorekeeper.store import revisions
from tests.games import table
from tests.laptop import Laptop
from tests.script.node import running
from tests.sizes import FULL_SIZE
from tests.store.steps import do
from tests.stored import game_id


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    with Laptop(tmp_path_factory.mktemp("data")) as laptop:
        yield laptop


def entries(game):
    """Everything that somebody has tapped, by round, kind and player."""
    found = {}
    for number, round in enumerate(game.rounds, 1):
        tricks = round.tricks if round.scored else round.tapped
        kinds = {"bid": round.bids, "tricks": tricks, "trump": {None: round.trump}}
        for kind, values in kinds.items():
            found |= {(number, kind, id): v for id, v in values.items() if v is not None}
    return found


def tap(game, random):
    if not (round := game.current):
        return {"do": random.choice(["undo", "one_more_round"])}
    at, player = {"number": game.number}, random.choice([*round.hands])
    winners = random.choices([*round.hands], k=round.cards)
    score = {"do": "score", **at, "tricks": {id: winners.count(id) for id in round.hands}}
    took = {"do": "took", **at, "tricks": {player: random.randint(0, 1)}}
    bid = {"do": "bid", **at, "bids": {player: random.randint(0, 1)}}
    rare = [{"do": "redeal", **at, "dealer": round.dealer, "cards": round.cards}]
    rare += [{"do": code} for code in ("redo", "turn_round", "end_now")]
    return random.choice(
        [
            *([score, took] * 3 if round.all_bid else [bid] * 5),
            {"do": "trump", **at, "trump": random.choice(["clubs", "hearts"])},
            *[{"do": "undo"}, bid, random.choice(rare)],
        ]
    )


class Device:
    def __init__(self, call, laptop, id, random):
        self.call, self.db, self.id, self.random = call, laptop.db, id, random
        call("sync", [])

    @property
    def game(self):
        return TypeAdapter(Game).validate_python(self.call("seen")["game"])

    def sync(self, losses=()):
        """Answer what is asked, and hold the result against what both sides had."""
        writes = self.call("seen")["writes"]
        new = [write for write in writes if not revisions.by_id(self.db, self.id, write["id"])]
        ours, theirs, asked = self.game, revisions.head(self.db, self.id).game, []
        self.call("sync", losses)
        while question := self.call("seen")["question"]:
            assert question["clashes"], question["message"]
            for clash in question["clashes"]:
                assert clash["ours"] != clash["theirs"]
                asked.append((clash["key"], side := self.random.choice(["ours", "theirs"])))
                self.call("pick", clash["key"], side)
            self.call("sync", [])
        if not new or not revisions.by_id(self.db, self.id, new[-1]["id"]):
            return

        head, base = (
            revisions.head(self.db, self.id),
            revisions.by_id(self.db, self.id, new[0]["after"]),
        )
        before, after = entries(base.game), entries(head.game)
        assert not asked or base.game not in (ours, theirs)
        for side, other in (ours, "theirs"), (theirs, "ours"):
            lost = [
                at for at, v in entries(side).items() if v not in (before.get(at), after.get(at))
            ]
            given_up = [key for key, picked in asked if picked == other]
            for number, kind, _ in lost:
                covering = ("game-", *(f"{it}-{number}-" for it in ("round", "rule", kind)))
                assert any(key.startswith(covering) for key in given_up), (number, kind, asked)
            if lost and side is theirs:
                assert head.event.overruled


@pytest.mark.parametrize("seed", range(200 if FULL_SIZE else 8))
def test_both_end_alike_and_no_entry_goes_unseen(laptop, seed):
    random, path = Random(seed), laptop.store(table(3))
    with ExitStack() as stack:
        calls = [stack.enter_context(running("device.js", laptop.url, game_id(path))) for _ in "ab"]
        devices = [Device(call, laptop, game_id(path), random) for call in calls]
        for _ in range(40):
            device = random.choice(devices)
            for _ in range(random.choice([1, 1, 2, 6])):
                device.call("add", tap(device.game, random))
            if random.random() < 0.1:
                device.call("reopen")
            if random.random() < 0.7:
                device.sync(random.choices([None, None, None, "request", "answer"], k=3))
        for device in devices * 2:
            device.sync()
        assert [device.game for device in devices] == [laptop.game(path)] * 2
        assert [device.call("seen")["writes"] for device in devices] == [[], []]
        assert "merge" in laptop.log(path)


def test_looking_at_a_game_does_not_make_it_the_one_played_last(laptop):
    with running("device.js", laptop.url, game_id(laptop.store(table(3)))) as call:
        call("sync", [])
        first = call("seen")["time"]
        call("reopen")
        call("sync", [])
        assert call("seen")["time"] == first


def test_what_is_discarded_on_its_way_stays_out(laptop):
    path = laptop.store(table(3))
    with running("device.js", laptop.url, game_id(path)) as call:
        call("sync", [])
        call("add", {"do": "trump", "number": 1, "trump": "clubs"})
        do(laptop.db, NoteTrump(number=1, trump="hearts"), game=game_id(path))
        call("sync", [])
        do(laptop.db, Undo(), game=game_id(path))
        call("discardMidway")
        assert (laptop.game(path).current.trump, call("seen")["question"]) == (None, None)
