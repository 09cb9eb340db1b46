"""The real worker process, and what happens when it is slow, dies or hangs."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from scorekeeper.sheet import pdf_queue
from scorekeeper.system import worker as worker_module
from tests.games import table
from tests.needs import needs_pango
from tests.serving import workers_of
from tests.web.visitor import Visitor, picked

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("own_pdf_queue")]


@pytest.fixture
def workers():
    """Those that this test has started."""

    def running():
        return set(workers_of(psutil.Process()))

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


def hang(_job):
    time.sleep(600)


def is_pdf(page):
    return page.response.data.startswith(b"%PDF")


@needs_pango
def test_equal_requests_share_one_rendering(app, keeper, address, monkeypatch):
    jobs, run = [], worker_module.Worker.run

    def note_and_run(*job):
        jobs.append(job)
        return run(*job)

    monkeypatch.setattr(worker_module.Worker, "run", note_and_run)
    with ThreadPoolExecutor(10) as pool:
        pages = list(pool.map(lambda _: Visitor(app).enter().get(address), range(10)))
    assert all(map(is_pdf, [*pages, keeper.get(address)])) and len(jobs) == 1
    keeper.get(f"{address}?lang=nb")
    keeper.get(f"{address}?paper=letter")
    keeper.submit(address.replace("sheet.pdf", "scoring"), **picked("five"))
    keeper.get(address)
    assert len(jobs) == 4


@needs_pango
def test_the_worker_starts_at_first_use_and_goes_when_idle(
    app, keeper, address, workers, monkeypatch
):
    monkeypatch.setattr(worker_module, "IDLE_AFTER", 1)
    app.extensions["pdf_queue"] = pdf_queue.PdfQueue()
    assert workers() == []
    assert is_pdf(keeper.get(address)) and len(workers()) == 1
    assert comes_true(lambda: not workers())
    assert is_pdf(keeper.get("/blank.pdf?cards=1"))


@needs_pango
def test_a_worker_that_died_while_idle_costs_no_pdf(keeper, address, workers):
    keeper.get("/blank.pdf?cards=1")
    (worker,) = workers()
    worker.kill()
    assert is_pdf(keeper.get(address))


@needs_pango
@pytest.mark.skipif(os.name != "posix", reason="Windows cannot delete the current folder")
def test_the_folder_that_the_app_started_in_may_be_deleted(keeper, address, tmp_path, monkeypatch):
    download = tmp_path / "download"
    download.mkdir()
    monkeypatch.chdir(download)
    download.rmdir()
    assert is_pdf(keeper.get(address))


@needs_pango
def test_a_worker_that_hangs_is_killed_and_costs_one_pdf(keeper, address, workers, monkeypatch):
    keeper.get("/blank.pdf?cards=1")
    (worker,) = workers()
    with monkeypatch.context() as patch:
        patch.setattr(worker_module, "HUNG_AFTER", 2)
        patch.setattr(pdf_queue, "_render", hang)
        page = keeper.get(address)
    assert page.status == 503 and "The PDF could not be made" in page and "Cards Trump" in page
    assert not worker.is_running() and is_pdf(keeper.get(address))


@pytest.mark.parametrize("bound", ["WAIT_SECONDS", "MOST_WAITING"])
@needs_pango
def test_who_cannot_wait_is_told_to_come_again(app, keeper, address, monkeypatch, bound):
    with monkeypatch.context() as patch:
        patch.setattr(pdf_queue, bound, 0)
        app.extensions["pdf_queue"] = pdf_queue.PdfQueue()
        page = keeper.get(address)
    assert page.status == 503 and page.response.headers["Refresh"] == "2"
    assert comes_true(lambda: is_pdf(keeper.get(address)))


@needs_pango
def test_the_worker_runs_neither_the_main_script_nor_a_file_in_the_current_folder(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        """
import os
from pathlib import Path
from scorekeeper import create_app
print("Started")
client = create_app("data").test_client()
client.get("/?key=" + Path("data/entry.key").read_text())
print(client.get("/blank.pdf").data[:4].decode(), os.environ.get("PYTHONSAFEPATH", ""))
"""
    )
    folder = tmp_path / "downloads"
    folder.mkdir()
    (folder / "random.py").write_text("print('Imported')")
    output = subprocess.check_output([sys.executable, script], cwd=folder, text=True)
    assert output.split() == ["Started", "%PDF"]
