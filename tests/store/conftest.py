import pytest

from scorekeeper.store.database import Database
from tests.store.steps import wait_for_backups


@pytest.fixture
def db(tmp_path):
    yield Database(tmp_path)
    wait_for_backups()
