"""The play screen in Chromium, as a slow tablet on a slow network has it."""

import re
from collections.abc import Iterable, Iterator
from itertools import repeat
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Browser, Locator, Page, sync_playwright

from bench.games import store_game
from bench.table import compare, report
from bench.timing import p95
from scorekeeper.cli import demo
from scorekeeper.game.actions.play import Bid, Score
from scorekeeper.game.model import Game
from scorekeeper.store import revisions
from scorekeeper.store.database import Database
from tests.chromium import TABLE_HOST, launch_chromium
from tests.serving import Server

# Times each tap, from when the finger lifts until the frame after its click is drawn.
STOPWATCH = """
window.taps = [];
addEventListener("click", ({ isTrusted, timeStamp }) => {
  if (!isTrusted) return;
  const drawn = new MessageChannel();
  drawn.port1.onmessage = () => taps.push(performance.now() - timeStamp);
  requestAnimationFrame(() => drawn.port2.postMessage(null));
}, { capture: true });
"""
MIDDLE = """key => {
  key.scrollIntoView({ block: "nearest" });
  const { x, y, width, height } = key.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}"""
ONE_BUTTON = "<button onclick='this.textContent++'>0</button>"
SLOW_NETWORK = {"offline": False, "latency": 300, "downloadThroughput": -1, "uploadThroughput": -1}
SLOW_CPU = {"rate": 4}


def play_screen(folder: Path) -> None:
    db = Database(folder)
    game = store_game(db, "tapped", rounds=12)
    with Server(folder) as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        url = f"http://{TABLE_HOST}:{server.port}/games/tapped?key={server.key}"
        ours = _load_and_play(browser, url, game)
        baseline = _tap_one_button(browser, count=len(ours))
    if not revisions.head(db, game.id).game.finished:
        raise RuntimeError("The taps did not finish the game")
    compare("Tap to paint, 4 × slower CPU, 300 ms delay", median(ours), median(baseline))
    compare("The same, p95", p95(ours), p95(baseline))


def _load_and_play(browser: Browser, url: str, game: Game) -> list[float]:
    """Report the size of the first load, play the game to its end, and return the taps' times."""
    page = browser.new_page(viewport={"width": 1180, "height": 820}, has_touch=True)
    page.add_init_script(STOPWATCH)
    devtools = page.context.new_cdp_session(page)
    sizes = []
    devtools.send("Network.enable")
    devtools.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    page.goto(url)
    page.wait_for_timeout(500)
    kilobytes = sum(sizes) / 1000
    report("The play screen’s first load, headers included", kilobytes, unit="kB")

    devtools.send("Emulation.setCPUThrottlingRate", SLOW_CPU)
    devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
    tap_times = _tap(page, _keys_to_finish(page, game))
    page.close()
    return tap_times


def _tap_one_button(browser: Browser, count: int) -> list[float]:
    page = browser.new_page(has_touch=True)
    page.add_init_script(STOPWATCH)
    page.goto(f"data:text/html,{ONE_BUTTON}")
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", SLOW_CPU)
    button = page.get_by_role("button")
    return _tap(page, repeat(button, count))


def _tap(page: Page, keys: Iterable[Locator]) -> list[float]:
    """Tap each key, and return the times that the stopwatch took."""
    for key in keys:
        x, y = key.evaluate(MIDDLE)  # The key is found beforehand, so that the search is not timed.
        page.wait_for_timeout(300)
        page.touchscreen.tap(x, y)
        page.wait_for_timeout(300)
    page.wait_for_timeout(2000)
    return list(page.evaluate("taps"))


def _keys_to_finish(page: Page, game: Game) -> Iterator[Locator]:
    def number_key(label: str, player_id: int, number: int) -> Locator:
        row = page.get_by_role("radiogroup", name=f"{label} for {game.player(player_id).name}")
        return row.get_by_role("radio", name=str(number), exact=True)

    for action in demo.moves(game, Random(1)):
        if isinstance(action, Bid):
            for player_id, bid in action.bids.items():
                yield number_key("Bid", player_id, bid)
        elif isinstance(action, Score):
            for player_id, tricks in action.tricks.items():
                yield number_key("Tricks", player_id, tricks)
            yield page.get_by_role("button", name=re.compile("^Score round"))
