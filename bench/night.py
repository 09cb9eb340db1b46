"""Ten card nights at once, and the server's memory through 100 PDFs."""

import time
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from itertools import cycle
from pathlib import Path
from random import Random

from psutil import Process

from bench.client import Pad, expect
from bench.games import store_for_pdfs, store_game
from bench.table import MEGABYTE, report
from bench.timing import p95
from scorekeeper.cli import demo
from scorekeeper.game.model import Game
from scorekeeper.store import catalogue
from scorekeeper.store.database import Database
from tests.serving import Server, workers_of
from tests.tablet import Tablet

TABLES = 10
WATCHERS = 8  # At each table.
PDFS = 100

# In seconds.
DURATION = 40
TAP_EVERY = 2
POLL_EVERY = 0.8  # The watch screen polls this often.

GZIP = {"Accept-Encoding": "gzip"}


def night(folder: Path) -> None:
    """Any wrong answer ends the benchmark, so a figure here also means that there was no error."""
    db = Database(folder)
    pdfs = store_for_pdfs(db, store_game(db, "done"), PDFS)
    games = [store_game(db, f"table-{number}", rounds=14) for number in range(TABLES)]
    watch_keys = [catalogue.watch_key(db, game.id) for game in games]
    with Server(folder) as server, ThreadPoolExecutor(TABLES * (WATCHERS + 1)) as pool:
        tablet = Tablet(server).enter()
        _warm_up(tablet, ["/", "/games/table-0", f"/watch/{watch_keys[0]}", "/league"])
        report("Memory before the first PDF", _memory(server.process), unit="MB")

        pads = [Pad.at_head(tablet, db, game.id) for game in games]
        tables = [pool.submit(_play, pad, game) for pad, game in zip(pads, games, strict=True)]
        watchers = [
            pool.submit(_watch, server, watch_key, seat)
            for watch_key in watch_keys
            for seat in range(WATCHERS)
        ]
        _fetch_pdfs(tablet, pdfs, tables)
        (worker,) = workers_of(server.process)
        worker_memory = _memory(worker)

        for watcher in watchers:
            watcher.result()
        save_times = [save_time for table in tables for save_time in table.result()]
        while workers_of(server.process):
            time.sleep(1)
        server_memory = _memory(server.process)
        trackers_memory = sum(map(_memory, server.process.children()))
    report("Ten card nights and non-stop PDFs: save, p95", p95(save_times), unit="ms")
    report("The worker’s memory after 100 PDFs", worker_memory, unit="MB")
    report("The server’s memory then, once the worker has gone", server_memory, unit="MB")
    report("The two processes that clean up after workers", trackers_memory, unit="MB")


def _warm_up(tablet: Tablet, paths: list[str]) -> None:
    for _ in range(20):
        for path in paths:
            expect(200, tablet.get(path))


def _fetch_pdfs(tablet: Tablet, paths: list[str], tables: list[Future[list[float]]]) -> None:
    """Fetch every PDF, and then go round again for as long as any table is playing."""
    for fetched, path in enumerate(cycle(paths), 1):
        expect(200, tablet.get(path))
        if fetched >= len(paths) and all(table.done() for table in tables):
            return


def _play(pad: Pad, game: Game) -> list[float]:
    """Returns the time of each save."""
    save_times = []
    beats = _beats(TAP_EVERY, seed=game.id)
    for _, action in zip(beats, demo.moves(game, Random(1)), strict=False):
        save_times.append(pad.timed_send(action))
        expect(200, pad.tablet.get(f"/games/{game.id}/board", **GZIP))
    return save_times


def _watch(server: Server, watch_key: str, seat: int) -> None:
    phone = Tablet(server)
    etag = ""
    for _ in _beats(POLL_EVERY, seed=f"{watch_key} {seat}"):
        headers = GZIP | {"If-None-Match": etag}
        answer = phone.get(f"/watch/{watch_key}/board", **headers)
        if answer.status != 304:
            etag = expect(200, answer).headers["ETag"]


def _beats(interval: float, seed: str) -> Iterator[None]:
    """Yield at fixed times by the clock, so that a slow server gets no less to do."""
    first_beat = time.monotonic() + Random(seed).uniform(0, interval)
    for beat in range(round(DURATION / interval)):
        time.sleep(max(0, first_beat + beat * interval - time.monotonic()))
        yield


def _memory(process: Process) -> float:
    return float(process.memory_info().rss) / MEGABYTE
