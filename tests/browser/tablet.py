"""A scorekeeper's hands and eyes, by the names that a screen reader would use."""

import re
import time

from playwright.sync_api import expect

from tests.chromium import TABLE_HOST

LANDSCAPE, UPRIGHT, SMALL, PHONE = (1180, 820), (820, 1180), (1024, 768), (390, 844)

LEADS_AWAY = """(it) => it.matches("a[href^='/']:not([data-alone], [target]), [formaction]") ||
    it.matches(".page form[method] button:not([type=button])")"""


class Tablet:
    def __init__(self, browser, server, size=LANDSCAPE, **options):
        options = {"locale": "en-GB", "has_touch": True} | options
        self.context = browser.new_context(
            viewport={"width": size[0], "height": size[1]}, **options
        )
        self.context.set_default_timeout(20_000)
        self.origin = f"http://{TABLE_HOST}:{server.port}"
        self.key = server.key
        self.scripts = options.get("java_script_enabled", True)
        self.taps = 0
        self.faults = []
        self._loads = 0
        self.new_page()

    def new_page(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", self.faults.append)
        self.page.on("framenavigated", self._note_load)
        self.page.on("console", self._note_policy_violation)

    def open(self, path="/"):
        """As by scanning the QR code."""
        self.page.goto(f"{self.origin}{path}?key={self.key}")
        return self

    def visit(self, path):
        self.page.goto(self.origin + path)
        return self

    def tap(self, target, **options):
        self.taps += 1
        loads = self._loads
        leads_away = target.evaluate(LEADS_AWAY) if self.scripts else False
        target.tap(**options)
        deadline = time.monotonic() + 1
        while leads_away and self._loads == loads and time.monotonic() < deadline:
            self.page.wait_for_timeout(20)  # The page first asks whether the laptop is there.
        if self._loads != loads:  # As a person would. Any sooner, and it might be a double tap.
            self.page.wait_for_load_state()
            self.page.wait_for_timeout(450)

    def button(self, name):
        return self.page.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))

    def link(self, name):
        return self.page.get_by_role("link", name=name)

    def number(self, group, count):
        keys = self.page.get_by_role("radiogroup", name=group, exact=True)
        return keys.get_by_role("radio", name=str(count), exact=True)

    def press(self, name):
        self.tap(self.button(name))

    def follow(self, name):
        self.tap(self.link(name))

    def menu(self, name):
        menu = self.page.locator(".menu")
        self.tap(menu.get_by_text("Menu", exact=True))
        self.tap(menu.locator("a, button").filter(has_text=name))

    def field(self, label):
        return self.page.get_by_label(label, exact=True).filter(visible=True)

    def fill(self, label, text):
        self.field(label).fill(str(text))

    def pick(self, label, option):
        self.field(label).select_option(label=option)

    def set_up(self, names, cards=None):
        self.open().follow("New game")
        for seat, name in enumerate(names, 1):
            self.fill(f"Player {seat}", name)
        if cards:
            self.fill("Starting cards", cards)

    def bid(self, **bids):
        for name, count in bids.items():
            self.tap(self.number(f"Bid for {name}", count))
        if self.page.get_by_text("Tap again if all the others bid 0.").first.is_visible():
            self.page.wait_for_timeout(450)
            self.tap(self.number(f"Bid for {name}", count))

    def go_back(self):
        """And let the page bring itself up to date."""
        self.page.go_back()
        self.page.wait_for_timeout(700)

    def took(self, **tricks):
        for name, count in tricks.items():
            self.tap(self.number(f"Tricks for {name}", count))

    def score(self, **tricks):
        self.took(**tricks)
        self.press("Score round")

    def play(self, game, round):
        """Enter a scored round of a game, in as few taps as the pad allows."""
        order = [(player.name, round.hands[player.id]) for player in game.bidding_order(round)]
        self.bid(**{name: hand.bid for name, hand in order[:-1] if hand.bid})
        self.bid(**{name: hand.bid for name, hand in order[-1:]})
        self.score(**{name: hand.tricks for name, hand in order if not hand.made})

    def sees(self, text):
        seen = self.page.locator(":not(.spoken):visible")
        expect(self.page.get_by_text(text).and_(seen).first).to_be_visible()

    @property
    def notice(self):
        return self.page.locator(".pad .notice")

    @property
    def question(self):
        return self.page.get_by_role("alertdialog")

    def takes_in(self, text):
        """What another device did. A tap any sooner would be held."""
        self.sees(text)
        self.page.wait_for_timeout(600)

    def sees_totals(self, *totals):
        sheet = self.page.get_by_role("table", name="Score sheet")
        expect(sheet.locator("tfoot b")).to_have_text([str(total) for total in totals])

    def _note_load(self, _frame):
        self._loads += 1

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)
