"""The commands that work on the data folder. Each command's docstring is its help text."""

import datetime
import sqlite3
from argparse import Namespace
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from scorekeeper import files, words
from scorekeeper.cli.reading import label, opening, read, warn
from scorekeeper.files import gamefile
from scorekeeper.files.exports import long_csv, workbook
from scorekeeper.game.model import Game
from scorekeeper.game.refusal import Refusal, Remark
from scorekeeper.loading import storing
from scorekeeper.store import backups, catalogue, leagues, revisions, upkeep
from scorekeeper.store.database import Database, is_storage_fault
from scorekeeper.system import folders
from scorekeeper.words import _, versions
from scorekeeper.words.remarks import say


def load(flags: Namespace) -> None:
    """Add games from files to the stored ones."""
    found = read(flags.files, flags)
    disputes = []
    with _database(folders.data_folder(flags.data_dir)) as db:
        for result in storing.load(db, found, flags.answer):
            file_name = found.games[result.index].file_name
            said = f"{label(result.game)}: {say(Remark(result.outcome))}"
            print(f"{file_name}: {said}" if file_name else said, flush=True)
            if result.dispute:
                _print_copies(result.dispute)
                disputes.append(result.dispute)
            warn(result.warnings)
        db.back_up_or_note_fault()
    warn(found.notes)
    not_taken = [dispute for dispute in disputes if dispute.answer == "ours"]
    if any(dispute.is_theirs_earlier for dispute in not_taken):
        print(_("An earlier copy replaces no game. To take it all the same, use the Files page."))
    if not all(dispute.is_theirs_earlier for dispute in not_taken):
        print(_("Import again with --replace to take the file’s, or --keep-both for two games."))


def _print_copies(dispute: storing.Dispute) -> None:
    for heading, game in ((_("Stored"), dispute.ours), (_("In the file"), dispute.theirs)):
        print(f"  {heading}: {versions.in_one_line(game)}")


def export(flags: Namespace) -> None:
    """Write every stored game to a folder: a file each, or one workbook."""
    folder = folders.data_folder(flags.data_dir)
    if not (folder / "games.sqlite").exists():
        raise Refusal("no_data", folder=folder)
    with _database(folder) as db:
        games = list(revisions.every_game(db))
        with opening(flags.output):
            for path, data in _exported(games, flags.format, flags.output):
                path.parent.mkdir(parents=True, exist_ok=True)
                folders.write_atomically(path, data)
            if flags.format == "json":  # Only JSON has everything, and so counts as a backup.
                _export_league(db, flags.output / "league.json")
                upkeep.note_download(db)
    print(_("Games written to %(folder)s: %(count)s", folder=flags.output, count=len(games)))


def restore(flags: Namespace) -> None:
    """List the automatic backups, or put one back."""
    folder = folders.data_folder(flags.data_dir)
    by_number = {str(backups.number(path)): path for path in backups.listed(folder / "backups")}
    if not flags.backup:
        _list_backups(by_number, folder)
    elif numbered := by_number.get(flags.backup.lstrip("0")):
        _restore_backup(numbered, folder)
    else:
        _restore_backup(Path(flags.backup), folder)


def _list_backups(by_number: dict[str, Path], folder: Path) -> None:
    if not by_number:
        raise Refusal("no_backups", folder=folder)
    readable = {}
    for number, backup in by_number.items():
        if contents := backups.contents(backup):
            readable[backup] = contents
        made_at = datetime.datetime.fromtimestamp(backup.stat().st_mtime)
        print(f"{number:>5}  {backups.day(backup)} {made_at:%H:%M}  {_described(contents)}")
    if best := backups.best(readable):
        command = backups.restore_command(folder, str(backups.number(best)))
        print(
            _("To put back the newest of those with the most games: %(command)s", command=command)
        )


def _described(contents: backups.Contents | None) -> str:
    if not contents:
        return _("damaged")
    games = words.games(len(contents.games))
    if contents.damaged:
        return _("%(games)s, %(count)s to be mended", games=games, count=len(contents.damaged))
    return games


def _restore_backup(backup: Path, folder: Path) -> None:
    if not backup.is_file():
        raise Refusal("no_such_backup")
    try:
        kept = backups.restore(backup, folder / "games.sqlite", folder / "backups")
    except (OSError, sqlite3.Error) as error:
        raise Refusal("bad_backup", path=backup, reason=error) from error
    with _database(folder) as db:
        games = words.games(len(catalogue.ids(db)))
    print(_("Put back: %(copy)s, with %(games)s.", copy=backup.name, games=games))
    if kept:
        print(_("What it replaced is kept, and can be put back by its path: %(path)s", path=kept))


def _exported(games: list[Game], file_format: str, output: Path) -> Iterator[tuple[Path, bytes]]:
    """The path and the content of each file to write."""
    if file_format == "xlsx":
        yield from _exported_workbooks(games, output)
        return
    output.mkdir(parents=True, exist_ok=True)
    for game in games:
        text = long_csv.write(game) if file_format == "csv" else gamefile.write(game)
        yield output / f"{files.unique_file_name(game)}.{file_format}", text.encode()


def _export_league(db: Database, path: Path) -> None:
    """Write the spellings and league choices, if there are any or an earlier export wrote some."""
    marked, choices = leagues.spellings(db), leagues.with_choices(db)
    if marked or choices or path.exists():
        (data,) = gamefile.write_backups([], marked, choices)
        folders.write_atomically(path, data)


def _exported_workbooks(games: list[Game], output: Path) -> Iterator[tuple[Path, bytes]]:
    """`output` is a workbook's path or a folder. Any workbooks after the first are numbered."""
    first_path = output if output.suffix.lower() == ".xlsx" else output / "opp-og-ned-elva.xlsx"
    if output.is_file():
        raise Refusal("output_exists")
    for number, part in enumerate(workbook.parts(games), 1):
        path = first_path if number == 1 else first_path.with_stem(f"{first_path.stem}-{number}")
        yield path, workbook.write(part)


@contextmanager
def _database(folder: Path) -> Iterator[Database]:
    """Open the database, and in the end print its alarms. A fault of the disk becomes a refusal."""
    db = Database(folder)
    try:
        yield db
        warn(upkeep.alarms(db))
    except sqlite3.Error as error:
        if not is_storage_fault(error):
            raise
        raise db.refusal(error) from error
    finally:
        db.close()
