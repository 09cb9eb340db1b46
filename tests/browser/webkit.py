"""A scorekeeper's hands and eyes in Safari's engine."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.chromium import TABLE_HOST

DRIVER = shutil.which("WebKitWebDriver")
_BINDINGS = next(Path("/usr/lib").glob("*/girepository-1.0/WebKit2-4.1.typelib"), None)
INSTALLED = bool(DRIVER and _BINDINGS and shutil.which("Xvfb"))


@contextmanager
def started(profile, laptop):
    """The laptop is its proxy, which makes the table's host lead there."""
    command = ["Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1400x1000x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as screen:
        try:
            options = webdriver.WebKitGTKOptions()
            options.binary_location = "/usr/bin/python3"
            for argument in (Path(__file__).with_name("persistent_webkit.py"), profile, laptop.url):
                options.add_argument(str(argument))
            direct = {k: v for k, v in os.environ.items() if not k.lower().endswith("_proxy")}
            env = direct | {"DISPLAY": f":{screen.stdout.readline().strip()}", "LC_ALL": "C.UTF-8"}
            service = webdriver.WebKitGTKService(DRIVER, env=env)
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                yield Safari(driver, laptop)
        finally:
            screen.terminate()


class Safari:
    def __init__(self, driver, laptop):
        self.driver, self.key = driver, laptop.key
        self._wait = WebDriverWait(driver, 15, 0.05, [WebDriverException]).until

    def open(self, path):
        """The driver may come back before the page's scripts have run."""
        self.driver.get(f"http://{TABLE_HOST}{path}?key={self.key}")
        self._wait(lambda it: it.execute_script("return document.readyState") == "complete")

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def find(self, selector):
        shown = "return arguments[0].getClientRects().length"
        return self._wait(
            lambda it: next((e for e in self.all(selector) if it.execute_script(shown, e)), None),
            selector,
        )

    def leave_by(self, selector):
        """And wait as a person would. Any sooner, and the next tap might be a double tap."""
        self.find(selector).click()
        time.sleep(0.6)

    def sees(self, selector, text):
        self._wait(lambda _: any(text in it.text for it in self.all(selector)), text)

    def set_up(self, names, cards):
        for seat, name in enumerate(names, 1):
            self.find(f"#name-{seat}").send_keys(name)
        self.find("#cards").send_keys(str(cards))

    def play(self, game, number):
        round = game.round(number)
        self.sees(".dealer", f"Round {number} of {len(game.rounds)}")
        for label, counts in [("Bid", round.bids), ("Tricks", round.tricks)]:
            for player in game.bidding_order(round):
                keys = f"[aria-label='{label} for {player.name}']"
                self.find(f"{keys} [value='{counts[player.id]}']").click()
        self.find(".score").click()

    def totals(self):
        return [int(total.text) for total in self.all("tfoot b")]
