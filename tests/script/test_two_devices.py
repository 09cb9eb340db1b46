"""Two tablets tap, undo and lose the network at random. With FULL_SIZE=1, for 200 evenings."""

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

GAME = TypeAdapter(Game)


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    with Laptop(tmp_path_factory.mktemp("data")) as laptop:
        yield laptop


def tablets_script(laptop, path):
    return running("device.js", laptop.url, game_id(path))


def entries(game):
    """Everything that somebody has tapped, by round, kind and player."""
    found = {}
    for number, round in enumerate(game.rounds, 1):
        tricks = round.tricks if round.scored else round.tapped
        kinds = {"bid": round.bids, "tricks": tricks, "trump": {None: round.trump}}
        for kind, values in kinds.items():
            for id, value in values.items():
                if value is not None:
                    found[number, kind, id] = value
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
    likely = [score, took] * 3 if round.all_bid else [bid] * 5
    trump = {"do": "trump", **at, "trump": random.choice(["clubs", "hearts"])}
    return random.choice([*likely, trump, {"do": "undo"}, bid, random.choice(rare)])


class Device:
    def __init__(self, call, laptop, id, random):
        self.call, self.db, self.id, self.random = call, laptop.db, id, random
        call("sync", [])

    @property
    def game(self):
        return GAME.validate_python(self.call("seen")["game"])

    def sync(self, losses=()):
        """Answer what is asked, and hold the result against what both sides had."""
        writes = self.call("seen")["writes"]
        new = [write for write in writes if not revisions.by_id(self.db, self.id, write["id"])]
        ours, theirs, asked = self.game, revisions.head(self.db, self.id).game, []
        self.call("sync", losses)
        while question := self.call("seen")["question"]:
            assert question["clashes"], question["message"]
            for conflict in question["clashes"]:
                assert conflict["ours"] != conflict["theirs"]
                side = self.random.choice(["ours", "theirs"])
                asked.append((conflict["key"], side))
                self.call("pick", conflict["key"], side)
            self.call("sync", [])
        if not new or not revisions.by_id(self.db, self.id, new[-1]["id"]):
            return

        head = revisions.head(self.db, self.id)
        base = revisions.by_id(self.db, self.id, new[0]["after"])
        before, after = entries(base.game), entries(head.game)
        assert not asked or base.game not in (ours, theirs)
        for side, other in (ours, "theirs"), (theirs, "ours"):
            lost = [
                place
                for place, value in entries(side).items()
                if value not in (before.get(place), after.get(place))
            ]
            given_up = [key for key, picked in asked if picked == other]
            for number, kind, _ in lost:
                covering = ("game-", *(f"{scope}-{number}-" for scope in ("round", "rule", kind)))
                assert any(key.startswith(covering) for key in given_up), (number, kind, asked)
            if lost and side is theirs:
                assert head.event.overruled


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(200 if FULL_SIZE else 8))
def test_both_end_alike_and_no_entry_goes_unseen(laptop, seed):
    random, path = Random(seed), laptop.store(table(3))
    with tablets_script(laptop, path) as one, tablets_script(laptop, path) as other:
        devices = [Device(call, laptop, game_id(path), random) for call in (one, other)]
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
    with tablets_script(laptop, laptop.store(table(3))) as call:
        call("sync", [])
        first = call("seen")["time"]
        call("reopen")
        call("sync", [])
        assert call("seen")["time"] == first


def test_what_is_discarded_on_its_way_stays_out(laptop):
    path = laptop.store(table(3))
    with tablets_script(laptop, path) as call:
        call("sync", [])
        call("add", {"do": "trump", "number": 1, "trump": "clubs"})
        do(laptop.db, NoteTrump(number=1, trump="hearts"), game=game_id(path))
        call("sync", [])
        do(laptop.db, Undo(), game=game_id(path))
        call("discardMidway")
        assert (laptop.game(path).current.trump, call("seen")["question"]) == (None, None)
