"""A short game in Safari's engine."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.games import NAMES, played, table, totals

DRIVER = shutil.which("WebKitWebDriver")
BROWSER = next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)

pytestmark = pytest.mark.skipif(
    not (DRIVER and BROWSER and shutil.which("Xvfb")) and "CI" not in os.environ,
    reason="needs Debian's webkit2gtk-driver and xvfb",
)


@pytest.fixture
def webkit():
    with subprocess.Popen(
        ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"],
        stdout=subprocess.PIPE,
        text=True,
    ) as screen:
        try:
            options = webdriver.WebKitGTKOptions()
            options.binary_location = str(BROWSER)
            options.add_argument("--automation")
            direct = {k: v for k, v in os.environ.items() if not k.lower().endswith("_proxy")}
            env = direct | {"DISPLAY": f":{screen.stdout.readline().strip()}", "LC_ALL": "C.UTF-8"}
            service = webdriver.WebKitGTKService(DRIVER, env=env)
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                driver.set_window_size(1180, 860)
                driver.implicitly_wait(15)
                yield driver
        finally:
            screen.terminate()


def test_a_short_game(webkit, laptop):
    def find(selector):
        return webkit.find_element(By.CSS_SELECTOR, selector)

    def sees(selector, text):
        wait = WebDriverWait(webkit, 15, ignored_exceptions=[StaleElementReferenceException])
        wait.until(lambda _: text in find(selector).text)

    game = played(table(cards=[2, 1, 2]))
    webkit.get(f"{laptop.url}/new?lang=en")
    for seat, name in enumerate(NAMES[:4], 1):
        find(f"#name-{seat}").send_keys(name)
    find("#cards").send_keys("2")
    sees("#schedule", "3 rounds")
    find(".actions .primary").click()

    for number, round in enumerate(game.rounds, 1):
        sees(".dealer", f"Round {number} of 3")
        for label, count in [("Bid", "bid"), ("Tricks", "tricks")]:
            for player in game.bidding_order(round):
                value = getattr(round.hands[player.id], count)
                find(f"[aria-label='{label} for {player.name}'] [value='{value}']").click()
        find(".score").click()

    sees(".result h1", "with")
    shown = webkit.find_elements(By.CSS_SELECTOR, "tfoot b")
    assert [int(total.text) for total in shown] == list(totals(game).values())
