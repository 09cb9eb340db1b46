"""One request at a time, each beside its baseline."""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from bench.tools import Pad, compare, expect, medians, p95, report, store_copies, store_game, timed
from scorekeeper.actions.events import Undo
from scorekeeper.actions.start import new_game
from scorekeeper.cli import demo
from scorekeeper.rules import STANDARD
from scorekeeper.store import catalogue
from scorekeeper.store.database import Database
from tests.serving import Server
from tests.tablet import Tablet

BARE = [sys.executable, "-m", "bench.bare"]


def saves(one: Path, thousand: Path) -> None:
    for folder in (one, thousand):
        game = store_game(Database(folder), "last", rounds=18)
    _, bid, *_ = demo.moves(game, Random(1))
    with Server(one, command=BARE) as bare, Server(one) as small, Server(thousand) as large:
        pads = [_pad(server, "last") for server in (small, large)]
        pads.append(Pad(Tablet(bare), "last", ""))
        few, many, baseline = medians(2000, *(partial(timed, partial(p.send, bid)) for p in pads))
    compare("Save a bid in the last round", few, baseline, 1.5)
    compare("The same with 1,000 stored games", many, few, 1.2)


def scoring(one: Path) -> None:
    """The heaviest entry. Not in the last round, where each would start a backup."""
    game = store_game(Database(one), "scoring", rounds=17)
    *bids, score = (action for action in demo.moves(game, Random(1)) if action.number == 18)
    with Server(one, command=BARE) as bare, Server(one) as server:
        pad, bare_pad = _pad(server, "scoring"), Pad(Tablet(bare), "scoring", "")
        for bid in bids:
            pad.send(bid)

        def score_and_undo() -> float:
            took = timed(partial(pad.send, score))
            pad.send(Undo())
            return took

        ours, baseline = medians(500, score_and_undo, partial(timed, partial(bare_pad.send, score)))
    compare("Score the round before the last", ours, baseline, 3)


def polls_and_pdfs(one: Path) -> None:
    db = Database(one)
    pdfs = store_copies(db, store_game(db, "done"), 22)
    board = f"/watch/{catalogue.watch_key(db, 'done')}/board"
    seen = {"If-None-Match": f'"{catalogue.head_id(db, "done")}"'}
    with Server(one, command=BARE) as bare, Server(one) as server:
        ours, baseline = medians(
            2000,
            partial(_get, Tablet(server), board, 304, **seen),
            partial(_get, Tablet(bare), "/poll", 304, **seen),
        )
        compare("A watcher’s poll with nothing new", ours, baseline, 2)
        tablet = Tablet(server).enter()
        ours, baseline = medians(
            21, lambda: _get(tablet, pdfs.pop()), partial(_get, Tablet(bare), "/sheet.pdf")
        )
        compare("Completed PDF, 5 players, 19 rounds", ours, baseline, 2.5)
        again, page = medians(
            201,
            partial(_get, tablet, "/games/done/sheet.pdf"),
            partial(_get, tablet, "/games/done"),
        )
        compare("The same PDF again, against the game’s page", again, page, 2)


def saves_beside_pdfs(one: Path) -> None:
    """Twenty watchers ask at once, and a bid is saved every 20 ms until all have the PDF."""
    db = Database(one)
    game = store_game(db, "beside", rounds=18)
    _, bid, *_ = demo.moves(game, Random(1))
    big = demo.played(new_game([f"Player {n}" for n in range(10)], STANDARD), Random(1))
    with Server(one) as server, ThreadPoolExecutor(20) as pool:
        pad, quiet, busy = _pad(server, "beside"), [], []

        def save() -> float:
            time.sleep(0.02)
            return timed(partial(pad.send, bid))

        for pdf in store_copies(db, replace(big, id="big"), 15):
            quiet += [save() for _ in range(30)]
            asked = [pool.submit(_get, pad.tablet, pdf) for _ in range(20)]
            while not all(it.done() for it in asked):
                busy.append(save())
            for it in asked:
                it.result()
    compare("Save, p95, while 20 ask for a ten-player PDF", p95(busy), p95(quiet), 2)


def starts(one: Path, thousand: Path) -> None:
    def start(server: Server) -> float:
        try:
            return timed(lambda: _get(Tablet(server.start()), "/", Host="localhost"))
        finally:
            server.stop()

    servers = Server(one), Server(thousand), Server(one, command=BARE)
    few, many, baseline = medians(11, *(partial(start, server) for server in servers))
    compare("Start to first page", few, baseline, 2.5)
    compare("The same with 1,000 stored games", many, baseline, None)


def lists(thousand: Path) -> None:
    with Server(thousand) as server:
        tablet = Tablet(server).enter()
        pages = ["/", "/league", "/league?group=Club&first=2010-09-01&sort=average"]
        home, league, season = medians(21, *(partial(_get, tablet, page) for page in pages))
    report("Home page with 1,000 games", home, 50, "ms")
    report("League table with 1,000 games", league, 300, "ms")
    report("The same for a group and a span with all of them", season, 300, "ms")


def _pad(server: Server, game: str) -> Pad:
    head = catalogue.head_id(Database(server.data_dir), game)
    return Pad(Tablet(server).enter(), game, str(head))


def _get(tablet: Tablet, path: str, status: int = 200, **headers: str) -> float:
    return timed(lambda: expect(status, tablet.get(path, **headers)))
