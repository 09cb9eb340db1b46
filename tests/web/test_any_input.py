"""Seeded fuzzing of every route. FUZZ_ROUNDS=200 makes a longer run."""

import os
from itertools import islice
from random import Random

import pytest

from scorekeeper.cli import demo
from scorekeeper.game.actions.plan import OneMoreRound
from scorekeeper.game.actions.play import NoteTrump
from scorekeeper.store import catalogue, revisions
from tests.games import NAMES, played, table
from tests.sizes import FULL_SIZE
from tests.stored import game_id
from tests.web.visitor import routes, seats

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", 12 if FULL_SIZE else 6))
ODD = [
    *["", " ", "0", "1", "2", "3", "-1", "61", "1.5", "1e9", "9" * 30, "9" * 5000, "٣", "²", "NaN"],
    *["\0", "\r\n", "<b>", "'; --", "%s", "{{7}}", "..", "李明", "x" * 500, "0000-00-00", "1 2 x"],
    *["on", "own", "never", "list", "fists", "none", "name-9", "Anne", "9999-12-31", "1 " * 300],
]
BUTTONS = ["bid", "score", "undo", "end_now"]
OPTIONAL = ["preview", "standard", "page", "year", "name", "lang", "paper", "trump", "hand-0"]

at_any_stage_of_a_game = pytest.mark.parametrize(
    "rounds_played",
    [pytest.param(0, marks=pytest.mark.slow), 2, pytest.param(5, marks=pytest.mark.slow)],
)


def addresses(app, keeper, path, wanted_method):
    """But for the PDFs. The same fields reach the same sheet on its preview page."""
    return [
        address
        for _, method, address in routes(app, path, keeper.watch_link(path))
        if method == wanted_method and not address.endswith(".pdf")
    ]


def with_its_query(address):
    return "/player?name=Anne" if address == "/player" else address


def fields_at(keeper, address):
    return keeper.get(with_its_query(address)).fields


def spoiled(fields, random):
    """Filled in with four names, a scoring and any button, and then with one or two odd values."""
    fields = fields | seats(NAMES[:4]) | {"do": random.choice(BUTTONS), "scoring-preset": "five"}
    names = sorted({*fields, *OPTIONAL} - {"csrf_token"})
    spoiled_names = random.sample(names, random.randint(1, 2))
    return fields | {name: random.choice(ODD) for name in spoiled_names}


@at_any_stage_of_a_game
def test_no_address_gives_a_server_error(app, keeper, rounds_played):
    random = Random(rounds_played)
    path = keeper.store(played(table(), rounds_played))
    pad = fields_at(keeper, path)
    for address in addresses(app, keeper, path, "GET"):
        fields = pad | fields_at(keeper, address)
        for _ in range(ROUNDS // 2):
            query = spoiled(fields, random)
            assert keeper.get(address, query_string=query).status < 500, (address, query)
    assert keeper.get(f"{path}/log").status == 200


@at_any_stage_of_a_game
def test_no_form_gives_a_server_error(app, keeper, rounds_played):
    random = Random(rounds_played)
    sample = keeper.store(table())
    for sample_address in addresses(app, keeper, sample, "POST"):
        path = keeper.store(played(table(), rounds_played))
        address = sample_address.replace(sample, path)
        fields = None
        for _ in range(ROUNDS):
            fields = fields or fields_at(keeper, path) | fields_at(keeper, address)
            sent = spoiled(fields, random)
            status = keeper.post(with_its_query(address), sent).status
            assert status < 500, (address, sent)
            if status < 400:
                fields = None  # It went in, so the form is out of date.
        assert keeper.get(f"{path}/log").status in (200, 410)
    logs = (revisions.log(keeper.db, id) for id in catalogue.ids(keeper.db))
    codes = {revision.event.code for log in logs for revision, _ in log}
    assert codes - {"start"}  # Not all were refused.


def test_a_write_goes_in_whole_or_changes_nothing(keeper):
    random = Random(1)
    path = keeper.store(table(cards=[3] * 100))
    values = [*ODD, None, True, 0, 1, 2, -1, 10**30, 1.5, [], {}, {"1": 1}, {"9": 0}, {"x": []}]
    sound_writes = 0
    for number in range(ROUNDS * 40):
        before = revisions.head(keeper.db, game_id(path))
        action = next(demo.moves(before.game, random)) if number % 2 else OneMoreRound()
        if random.random() < 0.5:
            action = random.choice([*islice(demo.moves(before.game, random), 6)])
        action = action.as_data()
        write = {"id": f"w{number}", "after": before.id, "action": action}
        sound = number % 10 == 0 and action["do"] in (NoteTrump.code, OneMoreRound.code)
        if not sound:
            part = random.choice([write, action, action])
            part[random.choice(list(part))] = random.choice(values)
        sound_writes += sound
        status = keeper.push(path, [write]).status_code
        assert status in ((204,) if sound else (204, 404, 409, 412, 422)), write
        after = revisions.head(keeper.db, game_id(path))
        assert (after.id != before.id) == (status == 204) or write["id"] in ODD, write
    assert sound_writes >= ROUNDS


@pytest.mark.parametrize("host", ["[", "[::1", "localhost:x", "a b", "localhost:99999999", ""])
def test_an_odd_host_is_turned_away(stranger, host):
    assert stranger.get("/", headers={"Host": host}).status in (400, 403)


@pytest.mark.parametrize("end", ["x", "x/plain", "/plain/x", "%00"])
def test_an_address_of_nothing_is_not_found(keeper, end):
    assert keeper.get(keeper.store(table()) + end).status == 404
