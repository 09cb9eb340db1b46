"""One request at a time, each beside its baseline.

`few_games` and `thousand_games` are data folders.
"""

import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from random import Random

from bench.client import Pad, expect, timed_get
from bench.games import next_bid, store_for_pdfs, store_game
from bench.table import compare, report
from bench.timing import medians, p95, timed
from scorekeeper.cli import demo
from scorekeeper.game.actions.events import Undo
from scorekeeper.game.actions.start import new_game
from scorekeeper.game.rules import STANDARD
from scorekeeper.store import catalogue
from scorekeeper.store.database import Database
from tests.serving import Server
from tests.tablet import Tablet

BARE = [sys.executable, "-m", "bench.bare"]


def saves(few_games: Path, thousand_games: Path) -> None:
    store_game(Database(few_games), "last", rounds=18)
    bid = next_bid(store_game(Database(thousand_games), "last", rounds=18))
    with (
        Server(few_games, command=BARE) as bare,
        Server(few_games) as small,
        Server(thousand_games) as large,
    ):
        small_pad = _pad(small, "last")
        large_pad = _pad(large, "last")
        bare_pad = Pad(Tablet(bare), "last", head="")
        with_few, with_thousand, baseline = medians(
            lambda: small_pad.timed_send(bid),
            lambda: large_pad.timed_send(bid),
            lambda: bare_pad.timed_send(bid),
            repeats=2000,
        )
    compare("Save a bid in the last round", with_few, baseline)
    compare("Save with 1,000 stored games, against few", with_thousand, with_few)


def scoring(few_games: Path) -> None:
    """Scoring is the heaviest entry. The last round is not used, since it would start a backup."""
    game = store_game(Database(few_games), "scoring", rounds=17)
    *bids, score = (action for action in demo.moves(game, Random(1)) if action.number == 18)
    with Server(few_games, command=BARE) as bare, Server(few_games) as server:
        pad = _pad(server, "scoring")
        bare_pad = Pad(Tablet(bare), "scoring", head="")
        for bid in bids:
            pad.send(bid)

        def score_and_undo() -> float:
            score_time = pad.timed_send(score)
            pad.send(Undo())
            return score_time

        ours, baseline = medians(score_and_undo, lambda: bare_pad.timed_send(score), repeats=500)
    compare("Score the round before the last", ours, baseline)


def polls_and_pdfs(few_games: Path) -> None:
    db = Database(few_games)
    pdfs = store_for_pdfs(db, store_game(db, "done"), count=22)
    with Server(few_games, command=BARE) as bare, Server(few_games) as server:
        _unchanged_poll(db, Tablet(server), Tablet(bare))
        tablet = Tablet(server).enter()
        _new_pdf(tablet, Tablet(bare), pdfs)
        _cached_pdf(tablet)


def _unchanged_poll(db: Database, phone: Tablet, bare: Tablet) -> None:
    board = f"/watch/{catalogue.watch_key(db, 'done')}/board"
    headers = {"If-None-Match": f'"{catalogue.head_id(db, "done")}"'}
    ours, baseline = medians(
        lambda: timed_get(phone, board, status=304, **headers),
        lambda: timed_get(bare, "/poll", status=304, **headers),
        repeats=2000,
    )
    compare("A watcher’s poll with nothing new", ours, baseline)


def _new_pdf(tablet: Tablet, bare: Tablet, pdfs: list[str]) -> None:
    ours, baseline = medians(
        lambda: timed_get(tablet, pdfs.pop()),
        lambda: timed_get(bare, "/sheet.pdf"),
        repeats=len(pdfs) - 1,  # One goes to warming up.
    )
    compare("Completed PDF, 5 players, 19 rounds", ours, baseline)


def _cached_pdf(tablet: Tablet) -> None:
    pdf, page = medians(
        lambda: timed_get(tablet, "/games/done/sheet.pdf"),
        lambda: timed_get(tablet, "/games/done"),
        repeats=201,
    )
    compare("The same PDF again, against the game’s page", pdf, page)


def saves_beside_pdfs(few_games: Path) -> None:
    """Twenty watchers ask at once, and a bid is saved every 20 ms until all have the PDF."""
    watchers = 20
    db = Database(few_games)
    bid = next_bid(store_game(db, "beside", rounds=18))
    names = [f"Player {seat}" for seat in range(10)]
    big_game = replace(demo.played(new_game(names, STANDARD), Random(1)), id="big")
    quiet_times, busy_times = [], []
    with Server(few_games) as server, ThreadPoolExecutor(watchers) as pool:
        pad = _pad(server, "beside")

        def pause_and_save() -> float:
            time.sleep(0.02)
            return pad.timed_send(bid)

        for pdf in store_for_pdfs(db, big_game, count=15):
            quiet_times += [pause_and_save() for _ in range(30)]
            requests = [pool.submit(timed_get, pad.tablet, pdf) for _ in range(watchers)]
            while not all(request.done() for request in requests):
                busy_times.append(pause_and_save())
            for request in requests:
                request.result()  # This raises any error that the request met.
    busy, quiet = p95(busy_times), p95(quiet_times)
    compare("Save, p95, while 20 ask for a ten-player PDF", busy, quiet)


def starts(few_games: Path, thousand_games: Path) -> None:
    small = Server(few_games)
    large = Server(thousand_games)
    bare = Server(few_games, command=BARE)
    with_few, with_thousand, baseline = medians(
        lambda: _time_to_first_page(small),
        lambda: _time_to_first_page(large),
        lambda: _time_to_first_page(bare),
        repeats=11,
    )
    compare("Start to first page", with_few, baseline)
    compare("Start with 1,000 stored games", with_thousand, baseline)


def _time_to_first_page(server: Server) -> float:
    def start_and_get() -> None:
        tablet = Tablet(server.start())
        tablet.get(f"/?key={server.key}")
        expect(200, tablet.get("/", Host="localhost"))

    try:
        return timed(start_and_get)
    finally:
        server.stop()


def lists(thousand_games: Path) -> None:
    with Server(thousand_games) as server:
        tablet = Tablet(server).enter()
        club = "/league?group=Club"
        timed_get(tablet, f"{club}&first=2010-09-01&sort=average", status=303)  # It is remembered.
        home, league, season = medians(
            lambda: timed_get(tablet, "/"),
            lambda: timed_get(tablet, "/league?all_games=on"),
            lambda: timed_get(tablet, club),
            repeats=21,
        )
    report("Home page with 1,000 games", home, unit="ms")
    report("League table with 1,000 games", league, unit="ms")
    report("The same 1,000 games, picked by group and dates", season, unit="ms")


def _pad(server: Server, game_id: str) -> Pad:
    return Pad.at_head(Tablet(server).enter(), Database(server.data_dir), game_id)
