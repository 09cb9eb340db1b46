"""The real worker process, and what happens when it is slow, dies or hangs."""

import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from scorekeeper.printing import queue as pdf_queue
from tests.games import table
from tests.needs import needs_pango
from tests.web.visitor import Visitor, picked

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("own_pdf_queue")]


def is_worker(process):
    try:
        return "scorekeeper.printing.worker" in process.cmdline()
    except psutil.NoSuchProcess:  # It is a zombie, or has ended since it was listed.
        return False


@pytest.fixture
def workers():
    """Those that this test has started."""

    def running():
        return set(filter(is_worker, psutil.Process().children()))

    earlier = running()
    yield lambda: list(running() - earlier)
    for worker in running() - earlier:
        worker.kill()


@pytest.fixture
def address(keeper):
    return f"{keeper.store(table(cards=[1]))}/sheet.pdf"


def comes_true(condition):
    deadline = time.monotonic() + 15
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def is_pdf(page):
    return page.response.data.startswith(b"%PDF")


@needs_pango
def test_equal_requests_share_one_rendering(app, keeper, address, monkeypatch):
    jobs, hand_over = [], pdf_queue._hand_over

    def note_and_hand_over(*job):
        jobs.append(job)
        hand_over(*job)

    monkeypatch.setattr(pdf_queue, "_hand_over", note_and_hand_over)
    with ThreadPoolExecutor(10) as pool:
        pages = list(pool.map(lambda _: Visitor(app).enter().get(address), range(10)))
    assert all(map(is_pdf, [*pages, keeper.get(address)])) and len(jobs) == 1
    keeper.get(f"{address}?lang=nb")
    keeper.get(f"{address}?paper=letter")
    keeper.submit(address.replace("sheet.pdf", "scoring"), **picked("five"))
    keeper.get(address)
    assert len(jobs) == 4


@needs_pango
def test_the_worker_starts_at_first_use_and_goes_when_idle(keeper, address, workers, monkeypatch):
    monkeypatch.setattr(pdf_queue, "IDLE_AFTER", 1)
    assert workers() == []
    assert is_pdf(keeper.get(address)) and len(workers()) == 1
    assert comes_true(lambda: not workers())
    assert is_pdf(keeper.get("/blank.pdf?cards=1"))


@needs_pango
def test_a_worker_that_died_while_idle_costs_no_pdf(keeper, address, workers):
    keeper.get("/blank.pdf?cards=1")
    (worker,) = workers()
    worker.kill()
    assert comes_true(lambda: worker.status() == psutil.STATUS_ZOMBIE)
    assert is_pdf(keeper.get(address))


@needs_pango
def test_a_worker_that_hangs_is_killed_and_costs_one_pdf(keeper, address, workers, monkeypatch):
    keeper.get("/blank.pdf?cards=1")
    (worker,) = workers()
    with monkeypatch.context() as patch:
        patch.setattr(pdf_queue, "HUNG_AFTER", 0.5)
        worker.suspend()
        page = keeper.get(address)
    assert page.status == 503 and "The PDF could not be made" in page and "Cards Trump" in page
    assert is_pdf(keeper.get(address))


@pytest.mark.parametrize("bound", ["WAIT_SECONDS", "WAITERS"])
@needs_pango
def test_who_cannot_wait_is_told_to_come_again(app, keeper, address, monkeypatch, bound):
    with monkeypatch.context() as patch:
        patch.setattr(pdf_queue, bound, 0)
        app.extensions["pdf_queue"] = pdf_queue.PdfQueue()
        page = keeper.get(address)
    assert page.status == 503 and page.response.headers["Refresh"] == "2"
    assert comes_true(lambda: is_pdf(keeper.get(address)))
