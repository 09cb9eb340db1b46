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
    advice = own_browser.open(page).page.locator("#no-device")
    own_browser.page.clock.run_for(30_000)
    expect(advice).to_be_hidden()
    own_browser.page.clock.run_for(15_000)
    own_browser.sees("No tablet has come yet")
    expect(advice).to_contain_text("same Wi-Fi")
    laptop.app.test_client().get("/", environ_base={"REMOTE_ADDR": "192.168.1.20"})
    expect(advice).to_be_hidden()


def test_with_no_key_it_is_told_where_that_is_and_can_type_it(own_browser, laptop):
    own_browser.visit("/").sees("The key is in the score keeper’s window")
    own_browser.fill("Or type the key from the end of the address", laptop.key)
    own_browser.press("Let me in")
    own_browser.sees("Shuffle the cards")
