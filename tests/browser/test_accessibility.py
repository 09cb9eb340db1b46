"""Every screen passes axe."""

from axe_playwright_python.sync_playwright import Axe

from tests.browser.tablet import LANDSCAPE, PHONE
from tests.browser.test_loading import MISREAD, upload
from tests.browser.test_screens import PANELS, every_screen, last_round
from tests.games import LONG_NAMES
from tests.stored import game_id

WCAG = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]

VIOLATIONS = """async (runOnly) =>
    (await axe.run({ runOnly, resultTypes: ["violations"] })).violations"""


def test_axe_finds_nothing_on_a_light_tablet_or_a_dark_phone(tablet, laptop):
    axe = Axe().axe_script
    found = []

    def look(where):
        tablet.page.evaluate(axe)
        # These stay over whichever row is scrolling by, which axe takes for a small target.
        tablet.page.locator(".closing, .number-pad").evaluate_all(
            "(bars) => bars.forEach((bar) => { bar.style.position = 'static' })"
        )
        for (width, height), scheme in [(LANDSCAPE, "light"), (PHONE, "dark")]:
            tablet.page.set_viewport_size({"width": width, "height": height})
            tablet.page.emulate_media(color_scheme=scheme)
            for fault in tablet.wait_until_drawn().page.evaluate(VIOLATIONS, WCAG):
                found.append((where, scheme, fault["id"], fault["nodes"][0]["html"]))

    tablet.visit("/")
    look("locked")
    tablet.open()
    # axe takes its time over every cell, so only one of the games is long.
    screens = every_screen(laptop, cards=[10, 1, 10])
    for path in [*screens, laptop.store(last_round(LONG_NAMES[:5], 10))]:
        tablet.visit(path)
        look(path)
    upload(tablet, MISREAD)
    look("an upload")
    tablet.visit(screens[0]).page.get_by_text("Menu").tap()
    tablet.page.get_by_text("More", exact=True).tap()
    look("menu")
    for panel in PANELS:
        tablet.visit(f"{screens[0]}#{game_id(screens[0])}/{panel}").sees("Back to the game")
        look(panel)
    assert found == []
