import errno
import sqlite3

import pytest

from scorekeeper.store import catalogue, revisions
from tests.games import table
from tests.web.visitor import picked

MISTAKES = [FileNotFoundError(errno.ENOENT, "No such template"), KeyError("typo")]


def failing(error):
    def fail(*_):
        raise error

    return fail


@pytest.mark.parametrize("error", MISTAKES)
def test_a_mistake_is_raised_under_test_and_logged_otherwise(
    app, keeper, monkeypatch, caplog, error
):
    monkeypatch.setattr(catalogue, "in_progress", failing(error))
    with pytest.raises(type(error)):
        keeper.get("/")
    app.testing = False
    page = keeper.get("/")
    assert page.status == 500 and "Something went wrong in the app" in page
    assert caplog.records[-1].exc_info[1] is error


def test_a_typo_in_sql_is_no_fault_of_the_disks(keeper, monkeypatch):
    path = keeper.store(table())
    monkeypatch.setattr(revisions, "write", lambda db, *_: db.sql.execute("SELEKT 1"))
    with pytest.raises(sqlite3.OperationalError):
        keeper.submit(f"{path}/scoring", **picked("five"))


def test_a_full_disk_is_said_and_logged_and_the_form_is_kept(keeper, caplog):
    path = keeper.store(table())
    with keeper.db.transaction() as sql:
        sql.execute("PRAGMA max_page_count = 1")  # No more than it has.
    pages = (
        keeper.submit(f"{path}/scoring", {"scoring-made-base": str(n)}) for n in range(900, 999)
    )
    page = next(page for page in pages if page.status != 200)
    assert page.status == 503 and "Is the disk full" in page
    assert int(page.fields["scoring-made-base"]) >= 900
    assert "disk is full" in caplog.text
