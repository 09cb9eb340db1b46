"""The commands that work on the data folder. The docstrings are their help."""

import datetime
import sqlite3
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scorekeeper import files, words
from scorekeeper.cli.reading import label, opening, read, warn
from scorekeeper.files import gamefile, long_csv, workbook
from scorekeeper.game import Game
from scorekeeper.refusal import Refusal, Remark
from scorekeeper.store import backups, loading, revisions, upkeep
from scorekeeper.store.database import Database, is_storage_fault
from scorekeeper.system import folders
from scorekeeper.words import _
from scorekeeper.words.remarks import say


def load(flags: Namespace) -> None:
    """Add games from files to the stored ones."""
    found, outcomes = read(flags.files, flags), set()
    with _database(folders.data_folder(flags.data_dir)) as db:
        for result in loading.load(db, found, overwrite=flags.replace):
            print(f"{label(result.game)}: {say(Remark(result.outcome))}", flush=True)
            warn(result.warnings)
            outcomes.add(result.outcome)
    warn(found.notes)
    if "differs" in outcomes:
        print(_("To use the file’s version instead, import again with --replace."))


def export(flags: Namespace) -> None:
    """Write every stored game to a folder: a file each, or one workbook."""
    if not ((folder := folders.data_folder(flags.data_dir)) / "games.sqlite").exists():
        raise Refusal("no_data", folder=folder)
    with _database(folder) as db:
        games = [*revisions.every_game(db)]
        with opening(flags.output):
            for path, data in _exported(games, flags.format, flags.output):
                path.parent.mkdir(parents=True, exist_ok=True)
                folders.write_whole(path, data)
        if flags.format == "json":
            upkeep.note_download(db)
    print(_("Games written to %(folder)s: %(count)s", folder=flags.output, count=len(games)))


def restore(flags: Namespace) -> None:
    """List the automatic backups, or put one back."""
    data = folders.data_folder(flags.data_dir)
    copies = {str(backups.number(it)): it for it in backups.listed(data / "backups")}
    if not flags.copy:
        _list_backups(copies, data)
        return
    copy = copies.get(flags.copy.lstrip("0"), Path(flags.copy))
    if not copy.is_file():
        raise Refusal("no_such_backup")
    try:
        kept = backups.restore(copy, data / "games.sqlite", data / "backups")
    except (OSError, sqlite3.Error) as error:
        raise Refusal("bad_backup", path=copy, reason=error) from error
    games = words.games(backups.games_in(copy) or 0)
    print(_("Put back: %(copy)s, with %(games)s.", copy=copy.name, games=games))
    if kept:
        print(_("What it replaced is kept, and can be put back by its path: %(path)s", path=kept))


def _list_backups(copies: dict[str, Path], data: Path) -> None:
    if not copies:
        raise Refusal("no_backups", folder=data)
    for number, copy in copies.items():
        games = backups.games_in(copy)
        content = _("damaged") if games is None else words.games(games)
        made = datetime.datetime.fromtimestamp(copy.stat().st_mtime)
        print(f"{number:>5}  {backups.day(copy)} {made:%H:%M}  {content}")
    print(
        _("Put one back by its number: %(command)s", command=backups.restore_command(data, number))
    )


def _exported(games: list[Game], format: str, output: Path) -> Iterator[tuple[Path, bytes]]:
    if format == "xlsx":
        first = output if output.suffix.lower() == ".xlsx" else output / "opp-og-ned-elva.xlsx"
        for number, part in enumerate(workbook.parts(games), 1):
            yield first.with_stem(first.stem + f"-{number}" * (number > 1)), workbook.write(part)
        return
    output.mkdir(parents=True, exist_ok=True)
    for game in games:
        text = long_csv.write(game) if format == "csv" else gamefile.write(game)
        yield output / f"{files.file_name(game)}-{game.id}.{format}", text.encode()


@contextmanager
def _database(folder: Path) -> Iterator[Database]:
    db = Database(folder)
    try:
        warn(upkeep.alarms(db))
        yield db
    except sqlite3.Error as error:
        if not is_storage_fault(error):
            raise
        raise db.refusal(error) from error
    finally:
        db.close()
