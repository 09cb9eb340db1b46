"""The play screen in Chromium, as a slow tablet on a slow network has it."""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from random import Random
from statistics import median

from playwright.sync_api import Locator, Page, sync_playwright

from bench.tools import compare, p95, report, store_game
from scorekeeper.cli import demo
from scorekeeper.game import Game
from scorekeeper.store import revisions
from scorekeeper.store.database import Database
from tests.chromium import TABLE_HOST, launch_chromium
from tests.serving import Server

# From the finger's lifting until the frame after its click is drawn.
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


def play_screen(folder: Path) -> None:
    db = Database(folder)
    game = store_game(db, "tapped", rounds=12)
    with Server(folder) as server, sync_playwright() as playwright:
        browser = launch_chromium(playwright)
        page = browser.new_page(viewport={"width": 1180, "height": 820}, has_touch=True)
        page.add_init_script(STOPWATCH)
        devtools, sizes = page.context.new_cdp_session(page), []
        devtools.send("Network.enable")
        devtools.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        page.goto(f"http://{TABLE_HOST}:{server.port}/games/tapped?key={server.key}")
        page.wait_for_timeout(500)
        report("The play screen’s first load, headers included", sum(sizes) / 1000, 45, "kB")

        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        devtools.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        taps = _tap(page, _keys(page, game))
        page.close()

        page = browser.new_page(has_touch=True)
        page.add_init_script(STOPWATCH)
        page.goto(f"data:text/html,{ONE_BUTTON}")
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
        baseline = _tap(page, [page.get_by_role("button")] * len(taps))
    if not revisions.head(db, game.id).game.finished:
        raise RuntimeError("The taps did not finish the game")
    compare("Tap to paint, 4 × slower CPU, 300 ms delay", median(taps), median(baseline), 1.75)
    compare("The same, p95", p95(taps), p95(baseline), 2)


def _tap(page: Page, keys: Iterable[Locator]) -> list[float]:
    for key in keys:
        middle = key.evaluate(MIDDLE)  # Found beforehand, so that the search is not timed.
        page.wait_for_timeout(300)
        page.touchscreen.tap(*middle)
        page.wait_for_timeout(300)
    page.wait_for_timeout(2000)
    return list(page.evaluate("taps"))


def _keys(page: Page, game: Game) -> Iterator[Locator]:
    for action in demo.moves(game, Random(1)):
        for label, kind in (("Bid", "bids"), ("Tricks", "tricks")):
            for player, count in getattr(action, kind, {}).items():
                row = page.get_by_role("radiogroup", name=f"{label} for {game.player(player).name}")
                yield row.get_by_role("radio", name=str(count), exact=True)
        if action.code == "score":
            yield page.get_by_role("button", name=re.compile("^Score round"))
