"""`kill -9` under writes. FULL_SIZE=1 does it 200 times."""

import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from functools import reduce
from http.client import HTTPException
from random import Random

from scorekeeper import actions, demo
from scorekeeper.store import backups, tables
from scorekeeper.store.database import Database
from tests.server.steps import FULL_SIZE, with_games, written
from tests.serving import Server
from tests.store.steps import stored
from tests.tablet import Tablet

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
        game, id, _, action = self._waiting
        assert self.tablet.write(*self._waiting).status == 204  # After a lost entry it is 409.
        self.acknowledged[game][id] = action
        self._waiting = next(self._writes)

    def play_until_cut_off(self):
        try:
            while True:
                self.send()
        except (OSError, HTTPException):
            return

    def _of(self, game):
        after = game.id
        for step, action in enumerate(demo.moves(game, Random(game.id))):
            yield game.id, f"step-{step}", after, action
            after = f"step-{step}"


def test_kills_lose_no_acknowledged_entry_and_damage_no_game(tmp_path):
    games = with_games(tmp_path, *(f"game-{n}" for n in range(KILLS * TABLES * 3)))
    random = Random(9)
    with ThreadPoolExecutor(TABLES) as pool, Server(tmp_path) as server:
        playing = [Table(Tablet(server).enter(), games[n::TABLES]) for n in range(TABLES)]
        for _ in range(KILLS):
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
    for game in games:
        sent = acknowledged.get(game.id, {})
        assert stored(db, game.id) == reduce(actions.apply, sent.values(), game)
        assert not sent or written(tmp_path, game.id) == list(sent)
    assert db.sql.execute("PRAGMA integrity_check").fetchone()[0] == "ok"
    for backup in backups.listed(tmp_path / "backups"):
        (place := tmp_path / backup.stem).mkdir()
        backup.rename(place / "games.sqlite")
        tables.check_everything(Database(place).sql)
    assert "Traceback" not in server.output
    print(f"{KILLS} kills, {sum(map(len, acknowledged.values()))} entries acknowledged")
