"""Tests that need more than Python are skipped without it, with the reason. In CI they fail."""

import os

import pytest

from scorekeeper.game.refusal import Refusal
from scorekeeper.sheet import pdf


def needs(is_there, what):
    return pytest.mark.skipif(not is_there and not os.environ.get("CI"), reason=f"needs {what}")


def _has_pango():
    try:
        pdf._engine()
    except Refusal:
        return False
    return True


needs_pango = needs(
    os.environ.get("CI") or _has_pango(),
    "the Pango library; to play, the files in start/ bring it along",
)
