"""Sixteen writers on one game. With FULL_SIZE=1, each gets 100 entries in."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from itertools import pairwise

import pytest

from scorekeeper.store import catalogue
from scorekeeper.store.database import Database
from tests.server.steps import with_games, written
from tests.serving import Server
from tests.sizes import FULL_SIZE
from tests.store.steps import bid
from tests.tablet import Tablet

pytestmark = pytest.mark.slow

WRITERS = 16
ENTRIES = 100 if FULL_SIZE else 3


@pytest.mark.parametrize("count", [1, 2], ids=["one server", "two servers on the same data"])
def test_racing_writers_lose_and_double_nothing(tmp_path, count):
    with_games(tmp_path, "game")
    db, followed, conflicts = Database(tmp_path), {}, []

    def race(writer, tablet):
        for entry in range(ENTRIES):
            id, status = f"{writer}-{entry}", 409
            while status == 409:
                write = ("game", id, catalogue.head_id(db, "game"), bid(2, entry % 10))
                status = tablet.write(*write).status
                conflicts.append(status == 409)
            assert status == 204
            assert tablet.write(*write).status == 204  # As if the answer had been lost.
            followed[id] = write[2]

    with ExitStack() as stack, ThreadPoolExecutor(WRITERS) as pool:
        servers = [stack.enter_context(Server(tmp_path)) for _ in range(count)]
        tablets = [Tablet(servers[writer % count]).enter() for writer in range(WRITERS)]
        list(pool.map(race, range(WRITERS), tablets))

    ids = written(tmp_path)
    assert len(ids) == WRITERS * ENTRIES
    assert {id: after for after, id in pairwise(["game", *ids])} == followed
    print(f"{len(ids)} entries, {sum(conflicts)} conflicts")


def test_one_write_sent_by_all_at_once_counts_once(tmp_path):
    with_games(tmp_path, "game")
    with Server(tmp_path) as server, ThreadPoolExecutor(WRITERS) as pool:
        tablet = Tablet(server).enter()
        sent = [pool.submit(tablet.write, "game", "a", "game", bid(2, 1)) for _ in range(WRITERS)]
        assert {answer.result().status for answer in sent} == {204}
    assert written(tmp_path) == ["a"]
