import time

import pytest
from playwright.sync_api import expect, sync_playwright

from scorekeeper.store import revisions
from scorekeeper.store.database import Database
from tests.browser.tablet import Tablet
from tests.chromium import launch_chromium
from tests.games import table
from tests.serving import Server
from tests.stored import StoredGames, game_id

expect.set_options(timeout=15_000)


class Laptop(Server, StoredGames):
    """A server whose games the tests can put in and look at directly."""

    def start(self):
        super().start()
        self.db = Database(self.data_dir)
        return self

    def log(self, path):
        return [it.event.code for it, _ in revisions.log(self.db, game_id(path))][::-1]

    def comes_to(self, path, *log):
        """Wait until these actions, and no others, are stored."""
        self.comes_to_have(lambda: self.log(path)[1:], list(log))

    def comes_to_have(self, look, expected):
        deadline = time.monotonic() + 15
        while look() != expected and time.monotonic() < deadline:
            time.sleep(0.05)
        assert look() == expected


@pytest.fixture(scope="package")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="package")
def browser(playwright):
    return launch_chromium(playwright)


@pytest.fixture
def laptop(tmp_path):
    with Laptop(tmp_path / "data") as laptop:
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
