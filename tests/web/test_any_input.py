"""Seeded fuzzing of every route. FUZZ_ROUNDS=200 makes a longer run."""

import json
import os
from random import Random

import pytest

from tests.games import NAMES, played, table
from tests.web.visitor import routes, seats

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 12))
ODD = [
    *["", " ", "0", "1", "2", "3", "-1", "61", "1.5", "1e9", "9" * 30, "9" * 5000, "٣", "²", "NaN"],
    *["\0", "\r\n", "<b>", "'; --", "%s", "{{7}}", "..", "李明", "x" * 500, "0000-00-00", "1 2 x"],
    *["on", "own", "never", "list", "fists", "none", "name-9", "Anne", "9999-12-31", "1 " * 300],
]
BUTTONS = ["bid", "score", "undo", "redo", "end_now", "turn_round", "one_more_round", "join"]
BUTTONS += [
    "sit_out",
    "go_home",
    "come_back",
    "change_seat",
    "change_deal",
    "redeal",
    "plan_rounds",
]
OPTIONAL = ["preview", "standard", "page", "year", "name", "lang", "paper", "trump", "hand-0"]


@pytest.mark.parametrize("rounds_played", [0, 2, 5])
def test_no_form_or_address_gives_a_server_error(app, keeper, rounds_played):
    random = Random(rounds_played)
    sample = keeper.store(table())
    for _, method, pattern in routes(app, sample, keeper.watch_link(sample)):
        if pattern.endswith(".pdf"):
            continue  # The same fields reach the same sheet on its preview page.
        path = keeper.store(played(table(), rounds_played))
        address = pattern.replace(sample, path) + "?name=Anne" * (pattern == "/player")
        for _ in range(ROUNDS if method == "POST" else ROUNDS // 4):
            fields = keeper.get(path).fields | keeper.get(address).fields | seats(NAMES[:4])
            fields["do"] = random.choice(BUTTONS)
            names = sorted({*fields, *OPTIONAL} - {"csrf_token"})
            fields |= {name: random.choice(ODD) for name in random.sample(names, 2)}
            sent = {"data": fields} if method == "POST" else {"query_string": fields}
            target = address if method == "POST" else address.split("?")[0]
            assert keeper.open(target, method=method, **sent).status < 500, (address, fields)
        assert keeper.get(f"{path}/log").status < 500


def test_no_write_gives_a_server_error(keeper):
    random = Random(1)
    path = keeper.store(table())
    values = [*ODD, None, True, 0, 1, 2, -1, 10**30, 1.5, [], {}, {"1": 1}, {"9": 0}, {"x": []}]
    for number in range(ROUNDS * 20):
        fields = keeper.get(path).fields
        action = {"do": random.choice([*BUTTONS[:7], "trump"]), "number": 1, "trump": "clubs"}
        action |= {"bids": {"1": 1}, "tricks": {"0": 3, "1": 0, "2": 0, "3": 0}}
        write = {"id": f"w{number}", "after": fields["after"], "action": action}
        spoiled = random.choice([write, action, action])
        spoiled[random.choice(list(spoiled))] = random.choice(values)
        headers = {"X-CSRFToken": fields["csrf_token"]}
        assert keeper.post(f"{path}/writes", json.dumps(write), headers=headers).status < 500, write


@pytest.mark.parametrize("host", ["[", "[::1", "localhost:x", "a b", "localhost:99999999", ""])
def test_an_odd_host_is_turned_away(stranger, host):
    assert stranger.get("/", headers={"Host": host}).status in (200, 400, 403)


@pytest.mark.parametrize(
    "end", ["/rounds/0", "/rounds/" + "9" * 30, "x", "/rounds/6/points", "%00"]
)
def test_an_address_of_nothing_is_not_found(keeper, end):
    assert keeper.get(keeper.store(table()) + end).status == 404
