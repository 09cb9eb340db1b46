"""Tests that need more than Python are skipped without it, with the reason. In CI they fail."""

import os
import subprocess
import sys

import pytest


def needs(is_there, what):
    return pytest.mark.skipif(not is_there and not os.environ.get("CI"), reason=f"needs {what}")


def _has_pango():
    check = "from scorekeeper.printing import pdf; pdf._engine()"
    return not subprocess.run([sys.executable, "-c", check], capture_output=True).returncode


needs_pango = needs(os.environ.get("CI") or _has_pango(), "the Pango library")
