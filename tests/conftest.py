import gc

import pytest
from flask import Flask
from hypothesis import HealthCheck, settings
from jinja2 import FileSystemBytecodeCache

from scorekeeper import words
from scorekeeper.sheet import pdf_queue as pdf_queue
from scorekeeper.system import network, worker

settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


def pytest_collection_finish():
    """All that is imported by now stays, so the garbage collector need not go through it again."""
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def templates_compiled_once(tmp_path_factory):
    """Each test makes an app of its own, and each app would compile the templates again."""
    cache = FileSystemBytecodeCache(str(tmp_path_factory.mktemp("templates")))
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(Flask.jinja_options, "bytecode_cache", cache)
        yield


@pytest.fixture(autouse=True)
def patient_with_pdfs(monkeypatch):
    """The PDF worker has a low priority, so on a busy machine it can take very long."""
    monkeypatch.setattr(pdf_queue, "WAIT_SECONDS", worker.HUNG_AFTER)


@pytest.fixture(autouse=True)
def on_loopback_only(monkeypatch):
    monkeypatch.setattr(network, "_OUTSIDE_ADDRESS", "127.0.0.1")


@pytest.fixture(autouse=True)
def in_english():
    """A request or a command sets the language, and it would outlast the test."""
    words.language.set("en")
