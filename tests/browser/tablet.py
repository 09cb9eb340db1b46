"""A scorekeeper's hands and eyes, by the names that a screen reader would use."""

import re
import time
from contextlib import suppress
from urllib.parse import urlsplit

from playwright.sync_api import Error, expect

from tests.chromium import TABLE_HOST

LANDSCAPE, UPRIGHT, SMALL, PHONE = (1180, 820), (820, 1180), (1024, 768), (390, 844)

# Milliseconds. The scripts ignore a tap that comes sooner than this after the tap before it, or
# after a change from another device.
DOUBLE_TAP, TIME_TO_NOTICE = 450, 600

LEADS_AWAY = """(control) =>
    control.matches("a[href^='/']:not([data-alone], [target]), [formaction], .again") ||
    control.matches(".page form[method] button:not([type=button])")"""

# Playwright's own clock would also replace timers, animation frames and `performance`, which the
# pages use to draw and to notice Back.
MOVE_CLOCK = "{ const now = Date.now; Date.now = () => now() + %d; }"

NEXT_FRAME = "() => new Promise((done) => requestAnimationFrame(() => setTimeout(done)))"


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
        self.clock_ahead = 0  # Milliseconds.
        self._loads = 0
        self.new_page()

    def new_page(self):
        self.page = self.context.new_page()
        self.page.on("pageerror", self.faults.append)
        self.page.on("domcontentloaded", self._note_load)
        self.page.on("console", self._note_policy_violation)

    def open(self, path="/"):
        """As by scanning the QR code."""
        self.page.goto(f"{self.origin}{path}?key={self.key}")
        return self

    def visit(self, path):
        self.page.goto(self.origin + path)
        return self

    def tap(self, target, **options):
        screen = self._screen()
        leads_away = self.scripts and target.evaluate(LEADS_AWAY)
        self._touch(target, **options)
        if leads_away:  # The page first asks whether the laptop is there.
            self._allow_time_for(lambda: self._screen() != screen)
        if self._screen() != screen or not self.scripts:
            self._look_at_new_screen()

    def move_clock(self, milliseconds):
        """Let time pass at once, in the open pages and in all that are opened later."""
        if not self.scripts:
            return
        self.clock_ahead += milliseconds
        self.context.add_init_script(MOVE_CLOCK % milliseconds)
        for page in self.context.pages:
            with suppress(Error):  # The page is on its way out, and the next one has the script.
                page.evaluate(MOVE_CLOCK % milliseconds)

    def wait_until_drawn(self):
        """The sheet is drawn a frame after the pad. A check that does not retry needs this."""
        self.page.evaluate(NEXT_FRAME)
        return self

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
        item = menu.locator("a, button").filter(has_text=name)
        if menu.locator("details :is(a, button)").filter(has_text=name).count():
            self.tap(menu.get_by_text("More", exact=True))
        self.tap(item)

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
            self._touch(self.number(f"Bid for {name}", count))
        if self.page.get_by_text("Tap again if all the others bid 0.").first.is_visible():
            self.move_clock(DOUBLE_TAP)
            self._touch(self.number(f"Bid for {name}", count))

    def go_back(self):
        """And let the page bring itself up to date."""
        loads = self._loads
        self.page.go_back()
        self._allow_time_for(lambda: self._loads >= loads + 2)  # With a laptop, a form reloads.
        self._look_at_new_screen()

    def took(self, **tricks):
        for name, count in tricks.items():
            self._touch(self.number(f"Tricks for {name}", count))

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
        for_the_eye = self.page.get_by_text(text).locator(":scope:not(.spoken)")
        expect(for_the_eye.filter(visible=True).first).to_be_visible()

    @property
    def notice(self):
        return self.page.locator(".pad .notice")

    @property
    def question(self):
        return self.page.get_by_role("alertdialog")

    def answer(self, name):
        """On the card, which takes no tap until it can have been read."""
        expect(self.button(name)).to_be_visible()
        self.move_clock(TIME_TO_NOTICE)
        self.press(name)

    def takes_in(self, text):
        """What another device did. A tap any sooner would be held."""
        self.sees(text)
        self.move_clock(TIME_TO_NOTICE)

    def sees_totals(self, *totals):
        sheet = self.page.get_by_role("table", name="Score sheet")
        expect(sheet.locator("tfoot b")).to_have_text([str(total) for total in totals])

    def _touch(self, target, **options):
        """Enough for a number key, which never leads to another screen."""
        self.taps += 1
        target.tap(**options)

    def _screen(self):
        """Changes when a page loads, and when the play screen opens another game or a form."""
        return self._loads, urlsplit(self.page.url).fragment

    def _allow_time_for(self, has_happened):
        """For what may never happen, as when the laptop is away."""
        deadline = time.monotonic() + 2
        while not has_happened() and time.monotonic() < deadline:
            self.page.wait_for_timeout(20)

    def _look_at_new_screen(self):
        """As a person would. Any sooner, and the next tap might be a double tap."""
        self.page.wait_for_load_state()
        self.move_clock(DOUBLE_TAP)

    def _note_load(self, _page):
        self._loads += 1

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.faults.append(message.text)
