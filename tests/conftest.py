import pytest
from hypothesis import HealthCheck, settings

from scorekeeper import words

settings.register_profile(
    "repeatable",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=40,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("repeatable")


@pytest.fixture(autouse=True)
def in_english():
    """A request or a command sets the language, and it would outlast the test."""
    words.language.set("en")
