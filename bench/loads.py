"""Loading a workbook through the Files page, while a table plays."""

import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random

from bench.tools import Pad, compare, expect, report, store_game, timed
from scorekeeper.cli import demo
from scorekeeper.files import workbook
from scorekeeper.store import catalogue, revisions
from scorekeeper.store.database import Database
from tests.serving import Server
from tests.tablet import Tablet


def workbooks(thousand: Path, scratch: Path) -> None:
    games = [*islice(revisions.every_game(Database(thousand)), 1000)]
    few, _ = _load(workbook.write(games[:100]), 100, scratch / "100")
    many, saves = _load(workbook.write(games), 1000, scratch / "1000")
    compare("Load a workbook of 1,000 games, against 100", many, few, 12)
    report("The slowest save meanwhile", max(saves), 500, "ms")


def _load(data: bytes, count: int, folder: Path) -> tuple[float, list[float]]:
    db = Database(folder)
    _, bid, *_ = demo.moves(store_game(db, "tonight", rounds=18), Random(1))
    with Server(folder) as server, ThreadPoolExecutor(1) as pool:
        pad = Pad(Tablet(server).enter(), "tonight", str(catalogue.head_id(db, "tonight")))
        loader, saves = Tablet(server).enter(), []
        loading = pool.submit(timed, lambda: expect(200, loader.upload(data)))
        while not loading.done():
            saves.append(timed(partial(pad.send, bid)))
            time.sleep(0.2)
    if len(catalogue.ids(db)) != count + 1:
        raise RuntimeError(f"{len(catalogue.ids(db)) - 1} of {count} games were loaded")
    return loading.result(), saves
