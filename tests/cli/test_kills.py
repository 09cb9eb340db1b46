"""`kill -9` under writes and merges, and under PDFs. FULL_SIZE=1 does it 200 times."""

import json
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import reduce
from http.client import HTTPException
from random import Random

import psutil
import pytest

from scorekeeper.cli import demo
from scorekeeper.game import actions
from scorekeeper.game.actions.play import NoteTrump
from scorekeeper.store import backups, tables
from scorekeeper.store.database import Database
from tests.cli.steps import with_games, written
from tests.needs import needs_pango
from tests.serving import Server, workers_of
from tests.sizes import FULL_SIZE
from tests.store.steps import bid, stored
from tests.tablet import Tablet

pytestmark = pytest.mark.slow

KILLS = 200 if FULL_SIZE else 6
TABLES = 3


class Table:
    """Plays game after game. As on the pad, an unanswered write is sent again unchanged."""

    def __init__(self, tablet, games):
        self.tablet = tablet
        self.acknowledged = defaultdict(dict)
        self._writes = (write for game in games for write in self._of(game))
        self._waiting = next(self._writes)

    def send(self):
        game, id, after, action = self._waiting
        after = after or json.loads(self.tablet.get(f"/games/{game}/board").body)["revision"]
        assert self.tablet.write(game, id, after, action).status == 204  # After a lost entry, 412.
        self.acknowledged[game][id] = action
        self._waiting = next(self._writes)

    def play_until_cut_off(self):
        try:
            while True:
                self.send()
        except (OSError, HTTPException):
            return

    def _of(self, game):
        """Each round's first bid is made beside its trump, as on another device, and is merged."""
        after, before_trump = game.id, None
        for step, action in enumerate(demo.moves(game, Random(game.id))):
            id = f"step-{step}"
            yield game.id, id, before_trump or after, action
            if before_trump:
                after, before_trump = None, None  # The next is made on the merge.
            else:
                before_trump = after if isinstance(action, NoteTrump) else None
                after = id


def test_kills_lose_no_acknowledged_entry_and_damage_no_game(tmp_path):
    games = with_games(tmp_path, *(f"game-{n}" for n in range(KILLS * TABLES * 3)))
    random = Random(9)
    with ThreadPoolExecutor(TABLES) as pool, Server(tmp_path) as server:
        playing = [Table(Tablet(server).enter(), games[n::TABLES]) for n in range(TABLES)]
        for _ in range(KILLS):
            # A server's first write is slow, and most kills would come before it.
            playing[0].send()
            plays = [pool.submit(table.play_until_cut_off) for table in playing]
            time.sleep(random.uniform(0, 0.3))
            server.kill()
            for play in plays:
                play.result()
            server.start()
        for table in playing:
            table.send()

    db = Database(tmp_path)
    acknowledged = {id: sent for table in playing for id, sent in table.acknowledged.items()}
    merges = 0
    for game in games:
        sent = acknowledged.get(game.id, {})
        assert stored(db, game.id) == reduce(actions.apply, sent.values(), game)
        ids = written(tmp_path, game.id) if sent else []
        assert [id for id in ids if id.startswith("step-")] == list(sent)
        merges += len(ids) - len(sent)
    assert db.sql.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
    for backup in backups.listed(tmp_path / "backups"):
        place = tmp_path / backup.stem
        place.mkdir()
        backup.rename(place / "games.sqlite")
        sql = Database(place).sql
        tables.check_pages(sql, "integrity_check")
        tables.check_games(sql)
    assert merges and "Traceback" not in server.output
    print(f"{KILLS} kills, {sum(map(len, acknowledged.values()))} entries, {merges} merged")


@needs_pango
def test_a_killed_worker_costs_one_pdf_and_a_killed_server_leaves_no_worker(tmp_path):
    with_games(tmp_path, "game")
    random, statuses = Random(9), []
    with ThreadPoolExecutor(1) as pool, Server(tmp_path) as server:
        tablet, after = Tablet(server).enter(), "game"
        for number in range(KILLS // 4 + 1):
            asked = pool.submit(tablet.get, f"/blank.pdf?cards=2&title={number}")
            while not workers_of(server.process):
                time.sleep(0.01)
            time.sleep(random.uniform(0, 1))
            for worker in workers_of(server.process):
                worker.kill()
            assert tablet.write("game", f"w{number}", after, bid(2, number % 2)).status == 204
            after = f"w{number}"
            statuses.append(asked.result().status)
            again = (tablet.wait_for(f"/blank.pdf?cards=1&title={number}").body for _ in range(2))
            assert any(body.startswith(b"%PDF") for body in again)
            workers = server.process.children(recursive=True)
            server.kill()
            assert all(map(has_ended, psutil.wait_procs(workers, 3)[1]))
            server.start()
    assert set(statuses) <= {200, 503} and "Traceback" not in server.output
    print(f"{len(statuses)} workers killed, {statuses.count(503)} PDFs lost")


def has_ended(process):
    """Where nothing adopts orphans, as in a container, it stays listed."""
    with suppress(psutil.NoSuchProcess):
        return process.status() == psutil.STATUS_ZOMBIE
    return True
