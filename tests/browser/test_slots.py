"""The script finds the parts of the screen by name, never by position."""

from scorekeeper.game.actions.play import Adjust
from tests.games import ANNE, FAMILY, played, table, with_bids
from tests.stored import game_id

# A line for each element that is not hidden: its tag, classes, attributes and own text.
OUTLINE = """(root) => {
    const LEFT_OUT = "[hidden], .notice, .extra";
    const outline = (element) => {
        const classes = [...element.classList].filter((name) => !name.startsWith("more-"));
        const attributes = [...element.attributes]
            .filter(({ name }) => !["class", "checked", "style"].includes(name))
            .map(({ name, value }) => `${name}=${value}`);
        if (element.checked) attributes.push("checked");
        const texts = [...element.childNodes].filter((node) => node instanceof Text);
        const text = texts.map((node) => node.textContent).join("").replace(/\\s+/g, " ").trim();
        const line = [element.localName, ...classes.sort(), ...attributes.sort()].join(" ");
        const shown = [...element.children].filter((child) => !child.matches(LEFT_OUT));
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

FINED = Adjust(number=3, points={ANNE: -5}).apply(played(table(FAMILY, trumps=("hearts",)), 1))


def outline(tablet, selector):
    tablet.wait_until_drawn()
    return tablet.page.locator(selector).evaluate(OUTLINE)


def open_offline_page(tablet, path):
    offline_page = tablet.open(path).page.locator("html").get_attribute("data-copy")
    tablet.visit(f"{offline_page}#{game_id(path)}")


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
