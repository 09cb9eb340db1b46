"""A tablet that has played with no laptop is opened by its icon, in Chromium."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random

from playwright.sync_api import Page, Request, sync_playwright

from bench.client import Pad, write_id
from bench.games import next_bid, store_game, taps
from bench.table import compare, report
from scorekeeper.cli import demo
from scorekeeper.game.actions import Action
from scorekeeper.game.actions.play import NoteTrump
from scorekeeper.game.actions.start import new_game
from scorekeeper.game.model import Game
from scorekeeper.game.rules import STANDARD
from scorekeeper.game.rules.schedule import Schedule
from scorekeeper.store import catalogue, keys, revisions
from scorekeeper.store.database import Database
from scorekeeper.store.revisions import Write
from tests.chromium import TABLE_HOST, launch_chromium
from tests.serving import Server
from tests.tablet import Tablet
from tests.weekend import stored_on_tablet

SAVE_EVERY = 0.1  # Seconds.
PATIENCE = 300_000  # Milliseconds.


def thirty_games(folder: Path, other_folder: Path) -> None:
    games = [replace(new_game(demo.NAMES[:5], STANDARD), id=write_id()) for _ in range(30)]
    db = Database(folder)
    requests: list[Request] = []
    with Server(folder) as server, _tablet(server, games, started=True) as page:
        page.on("requestfinished", lambda request: requests.append(request))
        page.goto(f"http://{TABLE_HOST}:{server.port}/start")
        page.get_by_text("Earlier games").wait_for()
        calls = [request for request in requests if request.resource_type == "fetch"]
        batched = sum(call.timing["responseEnd"] - call.timing["requestStart"] for call in calls)
    if len(catalogue.finished(db, limit=catalogue.NO_LIMIT)) != len(games):
        raise RuntimeError("Not every game arrived")

    single_saves = _saved_singly(games, other_folder)
    name = f"30 games played offline, {len(single_saves):,} writes"
    report(name, len(calls), unit="requests")
    compare("The server’s time for that, against single saves", batched, sum(single_saves))


def longest_game(folder: Path) -> None:
    """The laptop has noted another trump in its first round."""
    names = [f"Player {seat}" for seat in range(12)]
    rules = replace(STANDARD, schedule=Schedule(shape="list", listed=(4,) * 50))
    game = replace(new_game(names, rules), id="longest")
    game = replace(game, rounds=game.rounds[:48] * 4 + game.rounds[:8])  # The deal goes round.
    db = Database(folder)
    revisions.create(db, game)
    trump = Write(id=write_id(), after=game.id, event=NoteTrump(number=1, trump="none"))
    revisions.write(db, game.id, trump)
    bid = next_bid(store_game(db, "other-table", rounds=18))

    with Server(folder) as server, ThreadPoolExecutor(1) as pool:
        pad = Pad.at_head(Tablet(server).enter(), db, "other-table")

        def save_meanwhile() -> list[float]:
            times, deadline = [], time.monotonic() + PATIENCE / 1000
            while not catalogue.is_over(db, game.id) and time.monotonic() < deadline:
                times.append(pad.timed_send(bid))
                time.sleep(SAVE_EVERY)
            return times

        with _tablet(server, [game], started=False) as page:
            saves = pool.submit(save_meanwhile)
            began = time.monotonic()
            page.goto(f"http://{TABLE_HOST}:{server.port}/start")
            ours = page.get_by_role("button", name="This device")
            ours.wait_for()
            page.wait_for_timeout(700)  # The card takes no tap at first.
            ours.tap()  # With more than one question this fails.
            slowest = max(saves.result())
            seconds = time.monotonic() - began
    if not catalogue.is_over(db, game.id):
        raise RuntimeError("The game did not go in after one question")
    report("Send 200 offline rounds of 12 players, with a conflict", seconds, unit="s")
    report("Another table’s slowest save meanwhile", slowest, unit="ms")


def _taps_of(game: Game) -> Iterator[Action]:
    return taps(game, Random(1))


@contextmanager
def _tablet(server: Server, games: list[Game], *, started: bool) -> Iterator[Page]:
    storage = stored_on_tablet(games, keys.folder_id(server.data_dir), _taps_of, started)
    with sync_playwright() as playwright:
        page = launch_chromium(playwright).new_page(has_touch=True)
        page.set_default_timeout(PATIENCE)
        page.goto(f"http://{TABLE_HOST}:{server.port}/rules?key={server.key}")
        page.evaluate("(items) => { Object.assign(localStorage, items) }", storage)
        yield page


def _saved_singly(games: list[Game], folder: Path) -> list[float]:
    """The time of each save, as if the laptop had been there."""
    db = Database(folder)
    for game in games:
        revisions.create(db, game)
    with Server(folder) as server:
        tablet = Tablet(server).enter()
        pads = [Pad(tablet, game.id, head=game.id) for game in games]
        return [
            pad.timed_send(action)
            for pad, game in zip(pads, games, strict=True)
            for action in _taps_of(game)
        ]
