"""Ten card nights at once, and the server's memory through 100 PDFs."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random

from bench.tools import Pad, expect, p95, report, store_copies, store_game, timed
from scorekeeper.cli import demo
from scorekeeper.game import Game
from scorekeeper.store import catalogue
from scorekeeper.store.database import Database
from tests.serving import Server
from tests.tablet import Tablet

TABLES, WATCHERS, SECONDS = 10, 8, 40
TAP_EVERY, POLL_EVERY = 2, 0.8  # Seconds. The watch screen polls this often.
GZIP = {"Accept-Encoding": "gzip"}


def night(folder: Path) -> None:
    """Any wrong answer ends the benchmark, so a figure here also means no error."""
    db = Database(folder)
    pdfs = cycle(store_copies(db, store_game(db, "done"), 100))
    games = [store_game(db, f"table-{number}", rounds=14) for number in range(TABLES)]
    links = [catalogue.watch_key(db, game.id) for game in games]
    with Server(folder) as server, ThreadPoolExecutor(TABLES * (WATCHERS + 1)) as pool:
        tablet = Tablet(server).enter()
        for path in ("/", "/games/table-0", f"/watch/{links[0]}", "/league") * 20:
            expect(200, tablet.get(path))
        report("Memory before the first PDF", _memory(server), 60, "MB")

        pads = [Pad(tablet, game.id, str(catalogue.head_id(db, game.id))) for game in games]
        tables = [pool.submit(_play, pad, game) for pad, game in zip(pads, games, strict=True)]
        watchers = [pool.submit(_watch, server, link, n) for link in links for n in range(WATCHERS)]
        made = 0
        while made < 100 or not all(table.done() for table in tables):
            expect(200, tablet.get(next(pdfs)))
            made += 1
        (worker,) = server.process.children()
        in_worker = float(worker.memory_info().rss) / 1e6
        for watcher in watchers:
            watcher.result()
        saves = [took for table in tables for took in table.result()]
        while server.process.children():
            time.sleep(1)
        afterwards = _memory(server)
    report("Ten card nights and non-stop PDFs: save, p95", p95(saves), 100, "ms")
    report("The worker’s memory after 100 PDFs", in_worker, None, "MB")
    report("The server’s memory then, once the worker has gone", afterwards, 65, "MB")


def _play(pad: Pad, game: Game) -> list[float]:
    saves = []
    for _, action in zip(_beats(TAP_EVERY, game.id), demo.moves(game, Random(1)), strict=False):
        saves.append(timed(partial(pad.send, action)))
        expect(200, pad.tablet.get(f"/games/{game.id}/board", **GZIP))
    return saves


def _watch(server: Server, link: str, seat: int) -> None:
    phone, seen = Tablet(server), ""
    for _ in _beats(POLL_EVERY, f"{link} {seat}"):
        answer = phone.get(f"/watch/{link}/board", **GZIP, **{"If-None-Match": seen})
        if answer.status != 304:
            seen = expect(200, answer).headers["ETag"]


def _beats(every: float, seed: str) -> Iterator[None]:
    """By the clock, so that a slow server gets no less to do."""
    first = time.monotonic() + Random(seed).uniform(0, every)
    for beat in range(round(SECONDS / every)):
        time.sleep(max(0, first + beat * every - time.monotonic()))
        yield


def _memory(server: Server) -> float:
    return float(server.process.memory_info().rss) / 1e6
