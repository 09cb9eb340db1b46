import pytest

from scorekeeper import create_app
from tests.web.visitor import Visitor


@pytest.fixture
def app(tmp_path):
    app = create_app(tmp_path / "data")
    app.testing = True  # So a mistake in the code is raised, and not shown as a page.
    return app


@pytest.fixture
def keeper(app):
    """A tablet that has scanned the QR code."""
    visitor = Visitor(app)
    visitor.get(f"/?key={visitor.key}")
    return visitor


@pytest.fixture
def stranger(app):
    return Visitor(app)
