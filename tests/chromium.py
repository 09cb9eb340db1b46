"""Finding and starting Chromium. `python -m tests.chromium` fetches one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

# Unlike localhost it is not a secure context, which is how a tablet sees the laptop.
TABLE_HOST = "table.test"

USUAL = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
    r"C:\Program Files (x86)\Microsoft\Edge\Application\msedge.exe",
]
MISSING = """\
The browser tests need Chromium or Chrome. Install one of these:
  Debian, Raspberry Pi OS:  sudo apt install chromium chromium-headless-shell
  Fedora:                   sudo dnf install chromium
  macOS:                    brew install --cask google-chrome
  Anywhere:                 .venv/bin/python -m playwright install --with-deps chromium
If yours is somewhere unusual, set CHROMIUM to its path."""


def find_chromium(playwright):
    if chosen := os.environ.get("CHROMIUM"):
        return shutil.which(chosen)
    places = [*USUAL, playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, places)), None)


def launch_chromium(playwright):
    return playwright.chromium.launch(**launch_options(playwright))


def headless_shell_options(playwright):
    """The same engine with no windows or toolbars, where it is installed. It is twice as quick."""
    options = launch_options(playwright)
    shell = shutil.which("chromium-headless-shell")
    if shell and not os.environ.get("CHROMIUM"):
        options["executable_path"] = Path(shell)
    return options


def launch_options(playwright):
    if not (path := find_chromium(playwright)):
        raise RuntimeError(MISSING)
    rules = f"MAP {TABLE_HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE localhost, EXCLUDE 127.0.0.1"
    args = [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-quic",
        "--disable-sync",
        "--no-proxy-server",
        "--ignore-certificate-errors",  # The test's own proxy signs its own.
        f"--host-resolver-rules={rules}",
    ]
    return {"executable_path": Path(path), "args": args}


if __name__ == "__main__":
    with sync_playwright() as playwright:
        if not find_chromium(playwright) and "CHROMIUM" not in os.environ:
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"])
        if not find_chromium(playwright):
            sys.exit(MISSING)
