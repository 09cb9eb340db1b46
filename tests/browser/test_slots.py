"""The script draws the same play screen as the server does, and finds its parts by name."""

from dataclasses import replace

from scorekeeper.actions.plan import ChangeDeal
from scorekeeper.actions.play import Adjust, Bid, NoteTrump, TapTricks
from scorekeeper.actions.table import SitOut
from scorekeeper.game import FACTS
from tests import every_field
from tests.games import ANNE, CATO, DINA, FAMILY, STREAKS, played, table, with_bids
from tests.store.steps import do
from tests.stored import game_id

# A line for each element that is not hidden: its tag, classes, attributes and own text.
OUTLINE = """(root) => {
    const LEFT_OUT = "[hidden], [type=hidden], .without-script, .notice, .extra";
    const SCRIPTS_OWN = ["long", "off", "outlined", "goes-on"];
    const outline = (element) => {
        const classes = [...element.classList].filter((name) => !SCRIPTS_OWN.includes(name));
        const attributes = [...element.attributes]
            .filter(({ name }) => !["class", "checked", "style"].includes(name))
            .map(({ name, value }) => `${name}=${value}`);
        if (element.checked) attributes.push("checked");
        // The script splits the label of Undo in two, to shorten it.
        const isWhole = element.matches(".two-parts");
        const texts = [...element.childNodes].filter((node) => isWhole || node instanceof Text);
        const text = texts.map((node) => node.textContent).join("").replace(/\\s+/g, " ").trim();
        const line = [element.localName, ...classes.sort(), ...attributes.sort()].join(" ");
        const children = isWhole ? [] : [...element.children];
        const shown = children.filter((child) => !child.matches(LEFT_OUT));
        return [[line, text], ...shown.flatMap(outline)];
    };
    return outline(root);
}"""

# Before the script runs, every element gets one more child at each end, in the templates too.
ADD_SPANS = """document.addEventListener("readystatechange", () => {
    if (document.readyState !== "interactive") return;
    const templates = [...document.querySelectorAll("template")].map(({ content }) => content);
    const extra = () => Object.assign(document.createElement("span"), { className: "extra" });
    for (const root of [document.body, ...templates]) {
        for (const element of root.querySelectorAll(":not(script, svg, svg *, select, option)")) {
            element.prepend(extra());
            element.append(extra());
        }
    }
})"""

EVERY_FACT = {fact: getattr(every_field.GAME, fact) for fact in FACTS}
ALL_BID = with_bids(table(), [1, 0, 1, 0])
FINED = Adjust(number=3, points={ANNE: -5}).apply(played(table(FAMILY, trumps=("hearts",)), 1))

# A game, the events that follow, and the texts that only the script keeps up with, tap by tap.
SCENES = {
    "first bids": (table(), [], {}),
    "skipped zero": (table(), [Bid(number=1, bids={DINA: 1})], {}),
    "forbidden key": (table(), [Bid(number=1, bids={ANNE: 1})], {"deals": "deals · not 2"}),
    "fists": (table(bidding="fists"), [Bid(number=1, bids={ANNE: 1, CATO: 2})], {}),
    "tricks": (
        ALL_BID,
        [NoteTrump(number=1, trump="clubs"), TapTricks(number=1, tricks={DINA: 1})],
        {"bid 0": "bid 0, took 1", "Score round": "Score round: only Dina missed"},
    ),
    "short deck": (table(), [ChangeDeal(number=1, dealer=CATO, cards=14)], {}),
    "full menu": (replace(FINED, title="Jul"), [SitOut(player=DINA, number=2)], {}),
    "streaks": (played(table(cards=[2] * 9, streaks=STREAKS), 6), [], {}),
    "finished": (replace(played(table(bidding="free")), **EVERY_FACT), [], {}),
}


def outline(tablet, selector):
    tablet.wait_until_drawn()
    lines = tablet.page.locator(selector).evaluate(OUTLINE)
    return [(line.replace(" aria-disabled=false", ""), text) for line, text in lines]


def open_offline_page(tablet, path):
    """It comes with no game, so all that it shows is the script's drawing."""
    offline_page = tablet.open(path).page.locator("html").get_attribute("data-copy")
    tablet.visit(f"{offline_page}#{game_id(path)}")


def test_the_script_draws_the_pad_as_the_server_does(device, laptop):
    scripted, plain = device(), device()
    plain.page.route("**/*.js", lambda route: route.abort())
    for scene, (game, events, script_texts) in SCENES.items():
        path = laptop.store(game)
        do(laptop.db, *events, game=game_id(path))
        open_offline_page(scripted, path)
        by_server = outline(plain.open(path), ".board")
        by_script = outline(scripted, ".board")

        assert [line for line, _ in by_script] == [line for line, _ in by_server], scene
        texts = zip(by_server, by_script, strict=True)
        differing = {server: script for (_, server), (_, script) in texts if server != script}
        assert differing == script_texts, scene


def test_one_more_span_in_any_element_misplaces_nothing(device, laptop):
    usual, padded = device(), device()
    padded.context.add_init_script(ADD_SPANS)
    path = laptop.store(with_bids(FINED, [0] * 12))
    for tablet in (usual, padded):
        open_offline_page(tablet, path)
    assert padded.page.locator(".hand > .extra").count() == 24

    for place in [game_id(path), f"{game_id(path)}/correct/1", "/"]:
        for tablet in (usual, padded):
            tablet.page.evaluate("(place) => { location.hash = place }", place)
        assert outline(padded, "main") == outline(usual, "main"), place
