from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.tablet import Tablet
from tests.chromium import headless_shell_options
from tests.games import table
from tests.laptop import Laptop, LaptopProcess

expect.set_options(timeout=15_000)


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    return playwright.chromium.launch(**headless_shell_options(playwright))


@pytest.fixture
def laptop(request, tmp_path):
    """It has no games yet. A test that is marked `real_process` gets the real command."""
    kind = LaptopProcess if request.node.get_closest_marker("real_process") else Laptop
    with kind(tmp_path / "data") as laptop:
        yield laptop


@pytest.fixture
def device(browser, laptop):
    """Makes tablets and phones. No script on any of them may fail, or break the page's policy."""
    made = []

    def make(*size, **options):
        made.append(Tablet(browser, laptop, *size, **options))
        return made[-1]

    yield make
    for tablet in made:
        tablet.context.close()
    assert [fault for tablet in made for fault in tablet.faults] == []


@pytest.fixture
def tablet(device):
    return device()


@pytest.fixture
def path(tablet, laptop):
    """Three cards. Cato, Dina and Anne bid, and then Bjørn, who deals."""
    path = laptop.store(table())
    tablet.open(path)
    return path


@pytest.fixture
def switched_on(playwright, laptop, tmp_path):
    """A browser that keeps its cache, storage and clock from one start to the next."""

    def new_context(**options):
        options |= headless_shell_options(playwright)
        return playwright.chromium.launch_persistent_context(tmp_path / "profile", **options)

    clock_ahead = 0

    @contextmanager
    def switch_on():
        nonlocal clock_ahead
        tablet = Tablet(SimpleNamespace(new_context=new_context), laptop)
        with tablet.context:
            tablet.move_clock(clock_ahead)
            yield tablet.open("/start")
        clock_ahead = tablet.clock_ahead
        assert tablet.faults == []

    return switch_on
