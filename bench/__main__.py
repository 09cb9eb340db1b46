import platform
import sqlite3
import sys
import tempfile
from pathlib import Path

from bench import loads, night, single, tablet
from bench.tools import report, row, store_game
from scorekeeper.store.database import Database


def thousand_games(folder: Path) -> None:
    db = Database(folder)
    with db.transaction():
        for number in range(1000):
            store_game(db, f"{number:016}")
    db.settle()
    report("Database of 1,000 games, with every tap", db.path.stat().st_size / 1e6, 100, "MB")


# Not in the system's temporary folder, which may be in memory, where a commit costs nothing.
with tempfile.TemporaryDirectory(prefix="bench-", dir="instance") as scratch:
    few, many = Path(scratch, "few").absolute(), Path(scratch, "many").absolute()
    print(f"Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}, {sys.platform}\n")
    row("Measure", "The app", "Baseline", "Result", "Target")
    row("---", *["---:"] * 4)
    thousand_games(many)
    single.saves(few, many)
    single.scoring(few)
    single.polls_and_pdfs(few)
    single.saves_beside_pdfs(few)
    single.starts(few, many)
    single.lists(many)
    loads.workbooks(many, Path(scratch).absolute())
    night.night(Path(scratch, "night").absolute())
    tablet.play_screen(few)
