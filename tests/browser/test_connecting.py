"""The laptop's own browser, and its page with the QR code."""

import pytest
from playwright.sync_api import expect

from scorekeeper.system import network


@pytest.fixture
def own_browser(device, laptop):
    browser = device()
    browser.origin = f"http://localhost:{laptop.port}"
    return browser


@pytest.mark.parametrize("page", ["/", "/connect"])
def test_it_says_what_to_try_after_a_while_and_until_a_device_comes(
    own_browser, laptop, monkeypatch, page
):
    monkeypatch.setattr(network, "origins", lambda *_: ["http://192.168.1.7:8052"])
    own_browser.page.clock.install()
    advice = own_browser.visit(page).page.locator("#no-device")
    own_browser.page.clock.run_for(30_000)
    expect(advice).to_be_hidden()
    own_browser.page.clock.run_for(15_000)
    own_browser.sees("No tablet has come yet")
    expect(advice).to_contain_text("same Wi-Fi")
    laptop.app.test_client().get("/", environ_base={"REMOTE_ADDR": "192.168.1.20"})
    expect(advice).to_be_hidden()


def test_after_a_link_on_another_site_one_more_click_gets_in(own_browser):
    own_browser.page.goto(own_browser.origin, referer="http://elsewhere.test/")
    own_browser.follow("On that computer itself?")
    own_browser.sees("Shuffle the cards")
