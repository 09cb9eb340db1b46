"""Twelve writers on one game. With FULL_SIZE=1, each gets 100 entries in."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from itertools import pairwise

import pytest

from scorekeeper.store import catalogue, revisions
from scorekeeper.store.database import Database
from tests.cli.steps import with_games, written
from tests.games import table
from tests.serving import Server
from tests.sizes import FULL_SIZE
from tests.store.steps import bid, stored
from tests.tablet import Tablet

pytestmark = pytest.mark.slow

WRITERS = 12
ENTRIES = 100 if FULL_SIZE else 3

on_one_or_two_servers = pytest.mark.parametrize(
    "count", [1, 2], ids=["one server", "two servers on the same data"]
)


def run_race(race, folder, count):
    with ExitStack() as stack, ThreadPoolExecutor(WRITERS) as pool:
        servers = [stack.enter_context(Server(folder)) for _ in range(count)]
        tablets = [Tablet(servers[writer % count]).enter() for writer in range(WRITERS)]
        list(pool.map(race, range(WRITERS), tablets))


@on_one_or_two_servers
def test_racing_pushes_are_all_merged_and_count_once(tmp_path, count):
    """Each writer bids for a player of its own, so no two conflict."""
    db = Database(tmp_path)
    revisions.create(db, replace(table(WRITERS, bidding="fists"), id="game"))

    def race(writer, tablet):
        for entry in range(ENTRIES):
            after = catalogue.head_id(db, "game")
            write = ("game", f"bid-{writer}-{entry}", after, bid(writer, entry % 3 + 1))
            assert tablet.write(*write).status == 204
            assert tablet.write(*write).status == 204  # As if the answer had been lost.
            assert stored(db).current.bids[writer] == entry % 3 + 1

    run_race(race, tmp_path, count)
    assert stored(db).current.bids == dict.fromkeys(range(WRITERS), (ENTRIES - 1) % 3 + 1)
    ids = written(tmp_path)
    entries = [id for id in ids if id.startswith("bid-")]
    assert len(entries) == WRITERS * ENTRIES
    print(f"{len(entries)} entries, {len(ids) - len(entries)} merges")


@on_one_or_two_servers
def test_racing_forms_lose_and_double_nothing(tmp_path, count):
    """A form is saved only on the latest revision, so most are refused and sent again."""
    db, conflicts = Database(tmp_path), []
    revisions.create(db, replace(table(WRITERS, bidding="fists"), id="game"))

    def race(writer, tablet):
        for entry in range(ENTRIES):
            status = 409
            while status == 409:
                fields = {"do": "bid", "number": 1, f"hand-{writer}": entry % 3 + 1}
                fields["after"] = catalogue.head_id(db, "game")
                status = tablet.post("/games/game/plain", fields).status
                conflicts.append(status == 409)
            assert status == 303
            assert (
                tablet.post("/games/game/plain", fields).status == 303
            )  # As if the answer was lost.

    run_race(race, tmp_path, count)
    oldest_first = [revision for revision, _ in revisions.log(db, "game")][::-1]
    assert len(oldest_first) == 1 + WRITERS * ENTRIES
    assert all(later.undo_to == earlier.number for earlier, later in pairwise(oldest_first))
    print(f"{WRITERS * ENTRIES} entries, {sum(conflicts)} conflicts")


def test_one_write_sent_by_all_at_once_counts_once(tmp_path):
    with_games(tmp_path, "game")
    with Server(tmp_path) as server, ThreadPoolExecutor(WRITERS) as pool:
        tablet = Tablet(server).enter()
        sent = [pool.submit(tablet.write, "game", "a", "game", bid(2, 1)) for _ in range(WRITERS)]
        assert {answer.result().status for answer in sent} == {204}
    assert written(tmp_path) == ["a"]
