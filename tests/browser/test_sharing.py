"""The result as text and as a picture, on plain HTTP."""

import datetime
import struct

import pytest
from playwright.sync_api import expect

from tests.games import table, with_round

TEXT = """Påske <i> · 3 April 2026
Anne wins with 22
1st Anne 22
2nd Bjørn 20
2nd Dina 20
4th Cato 0"""


@pytest.fixture
def finished(laptop):
    game = table(cards=[1, 1])
    for _ in game.rounds:
        game = with_round(game, bids=[1, 0, 1, 0], tricks=[1, 0, 0, 0])
    return laptop.store(game, title="Påske <i>", date=datetime.date(2026, 4, 3))


@pytest.fixture(params=["keeper", "watcher"])
def reader(request, tablet, laptop, finished):
    if request.param == "keeper":
        return tablet.open(finished)
    return tablet.visit(laptop.watch_link(finished))


def test_the_text_is_copied_also_without_the_laptop(reader, laptop):
    laptop.kill()
    reader.press("Share text")
    reader.sees("Copied")
    box = reader.page.get_by_role("textbox")
    box.evaluate("(box) => Object.assign(box, { readOnly: false, value: '' }).focus()")
    reader.page.keyboard.press("ControlOrMeta+V")
    expect(box).to_have_value(TEXT)


def test_the_picture_is_a_png_of_the_standings_and_the_chart(reader):
    with reader.page.expect_response("**/result.svg*") as drawn:
        reader.follow("Share picture")
    assert all(part in drawn.value.text() for part in ["Påske &lt;i&gt;", ">Anne", "<polyline"])
    with reader.page.expect_download() as saved:
        reader.follow("Save the picture")
    png = saved.value.path().read_bytes()
    assert png.startswith(b"\x89PNG") and struct.unpack(">I", png[16:20]) == (1200,)
    assert len(png) > 30_000  # An empty one takes a fraction of that.


def test_the_share_sheet_is_used_where_there_is_one(reader):
    reader.page.evaluate(
        """() => Object.assign(navigator, { canShare: () => true, share: async (data) => {
            window.shared = [...(window.shared ?? []), data.text ?? data.files[0].type] } })"""
    )
    reader.press("Share text")
    reader.follow("Share picture")
    reader.page.wait_for_function("() => window.shared.length === 2")
    assert reader.page.evaluate("window.shared") == [TEXT, "image/png"]
    expect(reader.page.get_by_role("dialog")).to_be_hidden()
