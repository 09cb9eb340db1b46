"""A scorekeeper's hands and eyes in Safari's engine."""

import os
import shutil
import subprocess
import time
from contextlib import contextmanager
from pathlib import Path

from selenium import webdriver
from selenium.common.exceptions import TimeoutException, WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.chromium import TABLE_HOST

DRIVER = shutil.which("WebKitWebDriver")
_BINDINGS = next(Path("/usr/lib").glob("*/girepository-1.0/WebKit2-4.1.typelib"), None)
INSTALLED = bool(DRIVER and _BINDINGS and shutil.which("Xvfb"))


def _environment(display):
    without_proxies = {
        name: value for name, value in os.environ.items() if not name.lower().endswith("_proxy")
    }
    return without_proxies | {
        "DISPLAY": f":{display}",
        "LC_ALL": "C.UTF-8",
        # With no graphics card, compositing compiles shaders for seconds before the first frame.
        "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
    }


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
            display = screen.stdout.readline().strip()
            service = webdriver.WebKitGTKService(DRIVER, env=_environment(display))
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                yield Safari(driver, laptop)
        finally:
            screen.terminate()


class Safari:
    """Selenium reads a page once, whatever state it is in. So every look here waits and retries."""

    def __init__(self, driver, laptop):
        self.driver, self.key = driver, laptop.key

    def open(self, path):
        """The driver may come back before the page's scripts have run."""
        self.driver.get(f"http://{TABLE_HOST}{path}?key={self.key}")
        self.comes_to_have(lambda: self.evaluate("document.readyState"), "complete")

    def evaluate(self, expression, *arguments):
        return self.driver.execute_script(f"return {expression}", *arguments)

    def wait_for(self, look, what):
        return WebDriverWait(self.driver, 30, 0.05, [WebDriverException]).until(
            lambda _driver: look(), what
        )

    def comes_to_have(self, look, expected):
        try:
            self.wait_for(lambda: look() == expected, repr(expected))
        except TimeoutException:
            assert look() == expected

    def texts(self, selector):
        return [element.text for element in self.driver.find_elements(By.CSS_SELECTOR, selector)]

    def find(self, selector):
        """The first that is shown."""
        shown = """[...document.querySelectorAll(arguments[0])]
            .find((element) => element.getClientRects().length)"""
        return self.wait_for(lambda: self.evaluate(shown, selector), selector)

    def leave_by(self, selector):
        """And wait as a person would. Any sooner, and the next tap might be a double tap."""
        self.find(selector).click()
        time.sleep(0.6)

    def sees(self, selector, text):
        self.wait_for(lambda: any(text in shown for shown in self.texts(selector)), text)

    def sees_totals(self, *totals):
        self.comes_to_have(lambda: self.texts("tfoot b"), [str(total) for total in totals])

    def sees_property(self, selector, name, value):
        self.comes_to_have(lambda: self.find(selector).get_property(name), value)

    def set_up(self, names, cards):
        for seat, name in enumerate(names, 1):
            self.find(f"#name-{seat}").send_keys(name)
        self.find("#cards").send_keys(str(cards))

    def play(self, game, number):
        round = game.round(number)
        self.sees(".deal", f"Round {number} of {len(game.rounds)}")
        for label, counts in [("Bid", round.bids), ("Tricks", round.tricks)]:
            for player in game.bidding_order(round):
                keys = f"[aria-label='{label} for {player.name}']"
                self.find(f"{keys} [value='{counts[player.id]}']").click()
        self.find(".score").click()
