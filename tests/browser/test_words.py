"""What the screens say, as it comes out."""

import datetime

from scorekeeper.game.actions.play import Adjust
from tests.games import played, table, with_bids

RIGHT_TO_LEFT_OVERRIDE = "\u202e"

# Whether the text's letters are drawn from left to right, wherever it stands on the page.
READS_ONWARDS = """(text) => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const results = [];
    for (let node = walker.nextNode(); node; node = walker.nextNode()) {
        const at = node.data.indexOf(text);
        if (at < 0 || !node.parentElement.checkVisibility()) continue;
        const [first, second] = [at, at + 1].map((index) => {
            const letter = new Range();
            letter.setStart(node, index);
            letter.setEnd(node, index + 1);
            return letter.getBoundingClientRect().left;
        });
        results.push(first < second);
    }
    return results.length > 0 && results.every(Boolean);
}"""


def test_an_override_in_a_name_or_a_title_turns_nothing_beside_it_round(tablet, laptop):
    names = [f"Anne{RIGHT_TO_LEFT_OVERRIDE}xy", "Bjørn"]
    game = Adjust(number=1, points={0: 900}).apply(played(table(names, [1])))
    title = f"Jul\u2069{RIGHT_TO_LEFT_OVERRIDE}abc"
    path = laptop.store(game, title=title, date=datetime.date(2026, 12, 18), group="Hytta")
    for page in [path, f"{path}/sheet", laptop.watch_link(path), "/games"]:
        tablet.open(page).wait_until_drawn()
        for text in ["with 9", "18 December", "Hytta"]:
            assert tablet.page.evaluate(READS_ONWARDS, text), (page, text)


def test_a_row_of_keys_has_its_public_name_in_any_script(tablet, laptop):
    tablet.open(laptop.store(table(["Anne", "Bjørn", "שרה"]))).bid(**{"שרה": 2})
    tablet.sees("2 of 3 tricks bid")


def test_the_pad_says_why_a_bid_has_been_cleared(tablet, laptop):
    tablet.open(laptop.store(with_bids(table(), [1, 2, 1, 0]))).follow("Cato")
    tablet.pick("When", "Round 1")
    tablet.press("Sits out round")
    tablet.sees("Bjørn must bid again: 2 would now make the bids add up.")
    tablet.bid(Bjørn=3)
    tablet.menu("Deal and rounds")
    tablet.fill("Cards each", 2)
    tablet.press("Save the deal")
    tablet.sees("Bjørn must bid again, since there are fewer cards.")
