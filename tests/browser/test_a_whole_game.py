import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.games import NAMES, played, table, totals
from tests.needs import needs_pango

FETCH_PDF = """async (address) => {
    let answer = await fetch(address);
    while (answer.headers.has("Retry-After")) answer = await fetch(address); // A busy machine.
    return [...new Uint8Array(await answer.arrayBuffer())];
}"""


def fewest_taps(round):
    """One for the dealer's bid and for each other bid above 0, one a miss, and one to score."""
    bids = [id for id, hand in round.hands.items() if id == round.dealer or hand.bid > 0]
    misses = [hand for hand in round.hands.values() if not hand.made]
    return len(bids) + len(misses) + 1


@needs_pango
@pytest.mark.real_process
def test_seven_players_from_the_first_name_to_the_pdf_in_the_fewest_taps(tablet, laptop):
    game = played(table(7, [7, 6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6, 7]))
    tablet.set_up(NAMES[:7])
    tablet.sees("13 rounds")
    tablet.press("Start game")
    tablet.sees("Round 1 of 13")
    assert tablet.page.evaluate("isSecureContext") is False
    tablet.page.evaluate("window.neverReloaded = true")

    tablet.taps = 0
    for round in game.rounds:
        tablet.play(game, round)

    tablet.sees(f"{game.leaders()[0].player.name} wins")
    tablet.sees_totals(*totals(game).values())
    assert tablet.taps == sum(fewest_taps(round) for round in game.rounds)
    assert tablet.page.evaluate("window.neverReloaded && scrollY === 0")
    pdf = tablet.page.evaluate(FETCH_PDF, tablet.link("PDF").get_attribute("href"))
    text = PdfReader(io.BytesIO(bytes(pdf))).pages[0].extract_text()
    assert f"{game.leaders()[0].player.name} wins" in text


def test_a_browser_that_is_too_old_for_the_script_is_led_to_the_plain_page(tablet, laptop):
    path = laptop.store(played(table(), 1))
    tablet.context.add_init_script("delete Array.prototype.at")
    tablet.open(laptop.watch_link(path)).follow("See the score sheet")
    tablet.sees("Print from the browser")
    tablet.open(path).follow("Keep score on a plain page")
    tablet.bid(Dina=1)
    tablet.press("Save bids")
    laptop.comes_to(path, "bid")
    assert tablet.faults and all(".at is not a function" in str(fault) for fault in tablet.faults)
    tablet.faults.clear()


def test_without_scripts(device):
    tablet = device(java_script_enabled=False)
    tablet.set_up(NAMES[:4], cards=2)
    tablet.press("Update the preview")
    tablet.sees("3 rounds")
    tablet.press("Start game")

    tablet.bid(Cato=1, Anne=1, Bjørn=0)
    tablet.press("Save bids")
    tablet.sees("Bjørn can’t bid 0: the bids would add up to 2.")
    expect(tablet.number("Bid for Anne", 1)).to_be_checked()
    tablet.bid(Bjørn=2)
    tablet.press("Save bids")
    tablet.follow("Change a bid")
    tablet.bid(Bjørn=1)
    tablet.press("Save bids")
    tablet.score(Dina=1)
    tablet.sees("The tricks add up to 4, but must add up to 2.")
    tablet.score(Anne=0, Bjørn=0)
    tablet.sees_totals(0, 0, 11, 1)

    for dealer, misses in [("Cato", {"Anne": 1}), ("Dina", {"Dina": 2})]:
        tablet.bid(**{dealer: 0})
        tablet.press("Save bids")
        tablet.score(**misses)
    tablet.sees("Cato wins with 31")
    tablet.press("Undo")
    tablet.sees("Round 3 of 3")


@pytest.mark.parametrize("name", ["O'Brien", "<b>Bo</b>", "李明", "%(name)s $&"])
def test_a_name_comes_out_as_typed(tablet, laptop, name):
    tablet.open(laptop.store(table(["Anne", "Bjørn", name])))
    tablet.sees(f"{name} to bid.")
    tablet.bid(**{name: 1, "Bjørn": 0})
    tablet.took(**{name: 3})
    tablet.sees(f"only {name} missed")
