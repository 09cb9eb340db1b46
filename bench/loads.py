"""Loading a workbook through the Files page, while a table plays."""

import time
from concurrent.futures import ThreadPoolExecutor
from itertools import islice
from pathlib import Path

from bench.client import Pad, expect
from bench.games import next_bid, store_game
from bench.table import compare, report
from bench.timing import timed
from scorekeeper.files.exports import workbook
from scorekeeper.game.model import Game
from scorekeeper.store import catalogue, revisions
from scorekeeper.store.database import Database
from tests.serving import Server
from tests.tablet import Tablet

SAVE_EVERY = 0.2  # Seconds.


def workbooks(thousand_games: Path, scratch: Path) -> None:
    games = list(islice(revisions.every_game(Database(thousand_games)), 1000))
    time_for_100, _ = _load(games[:100], scratch / "100")
    time_for_1000, save_times = _load(games, scratch / "1000")
    compare("Load a workbook of 1,000 games, against 100", time_for_1000, time_for_100)
    report("The slowest save meanwhile", max(save_times), unit="ms")


def _load(games: list[Game], folder: Path) -> tuple[float, list[float]]:
    """The time to load the games as a workbook, and the time of each save meanwhile."""
    data = workbook.write(games)
    db = Database(folder)
    bid = next_bid(store_game(db, "tonight", rounds=18))
    save_times = []
    with Server(folder) as server, ThreadPoolExecutor(1) as pool:
        pad = Pad.at_head(Tablet(server).enter(), db, "tonight")
        uploader = Tablet(server).enter()
        upload = pool.submit(timed, lambda: expect(200, uploader.load(data)))
        while not upload.done():
            save_times.append(pad.timed_send(bid))
            time.sleep(SAVE_EVERY)
    loaded = len(catalogue.ids(db)) - 1  # Tonight's game was there before.
    if loaded != len(games):
        raise RuntimeError(f"{loaded} of {len(games)} games were loaded")
    return upload.result(), save_times
