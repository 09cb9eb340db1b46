import pytest

from scorekeeper import create_app
from scorekeeper.sheet.pdf_queue import PdfQueue
from tests.web.visitor import Visitor


@pytest.fixture(scope="session")
def shared_pdf_queue():
    """A new queue's worker takes seconds to start."""
    return PdfQueue()


@pytest.fixture
def own_pdf_queue(app):
    """For a test of the worker itself. This one has not started it yet."""
    app.extensions["pdf_queue"] = PdfQueue()


@pytest.fixture
def app(tmp_path, shared_pdf_queue):
    app = create_app(tmp_path / "data")
    app.extensions["pdf_queue"] = shared_pdf_queue
    app.testing = True  # So a mistake in the code is raised, and not shown as a page.
    return app


@pytest.fixture
def keeper(app):
    """A tablet that has scanned the QR code."""
    return Visitor(app).enter()


@pytest.fixture
def stranger(app):
    return Visitor(app)
