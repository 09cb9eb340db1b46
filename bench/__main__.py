"""Run every measurement, and print the results as a Markdown table."""

import platform
import sqlite3
import sys
import tempfile
from pathlib import Path

from bench import loads, night, single, tablet, weekend
from bench.games import store_game
from bench.table import MEGABYTE, print_headings, report
from scorekeeper.store.database import Database
from tests.store.steps import wait_for_backups


def store_thousand_games(folder: Path) -> None:
    db = Database(folder)
    with db.transaction():
        for number in range(1000):
            store_game(db, f"{number:016}")
    wait_for_backups()
    db.settle()
    size = db.path.stat().st_size / MEGABYTE
    report("Database of 1,000 games, with every tap", size, unit="MB")


def measure_everything(scratch: Path) -> None:
    few_games = scratch / "few"
    thousand_games = scratch / "many"
    print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {sys.platform}\n")
    print_headings()
    store_thousand_games(thousand_games)
    single.saves(few_games, thousand_games)
    single.scoring(few_games)
    single.polls_and_pdfs(few_games)
    single.saves_beside_pdfs(few_games)
    single.starts(few_games, thousand_games)
    single.lists(thousand_games)
    loads.workbooks(thousand_games, scratch)
    night.night(scratch / "night")
    weekend.thirty_games(scratch / "weekend", scratch / "singly")
    weekend.longest_game(scratch / "longest")
    tablet.play_screen(few_games)


# The system's temporary folder is not used: it may be in memory, where a commit costs nothing.
with tempfile.TemporaryDirectory(prefix="bench-", dir="instance") as scratch:
    measure_everything(Path(scratch).absolute())
