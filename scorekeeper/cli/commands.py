"""What each command does. The docstrings are their help."""

import datetime
import json
import sqlite3
import sys
import tempfile
from argparse import Namespace
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from scorekeeper import create_app, files, folders, words
from scorekeeper.actions.plan import change_scoring
from scorekeeper.actions.start import blank_game
from scorekeeper.files import gamefile, spreadsheet, typed
from scorekeeper.game import Game
from scorekeeper.paper.pdf import render
from scorekeeper.refusal import Refusal, Remark, located
from scorekeeper.rules import STANDARD
from scorekeeper.rules.schedule import Schedule
from scorekeeper.rules.scoring import PRESETS
from scorekeeper.store import catalogue, loading, revisions
from scorekeeper.store.database import Database, is_storage_fault
from scorekeeper.words import _, play
from scorekeeper.words.remarks import say

Command = Callable[[Namespace], None]


def serve(flags: Namespace) -> None:
    """Run the score keeper, for a tablet to open."""
    from scorekeeper import server  # The other commands need not wait for Flask.

    host = flags.host or ("127.0.0.1" if flags.public_url else "0.0.0.0")
    server.serve(create_app(flags.data_dir, public_url=flags.public_url), host, flags.port)


def demo(flags: Namespace) -> None:
    """Run a throw-away copy with a few made-up games."""
    from scorekeeper.demo import fill

    with tempfile.TemporaryDirectory(prefix="elva-demo-", ignore_cleanup_errors=True) as folder:
        fill(Database(Path(folder)), datetime.date.today())
        print(_("This is a demo. Its games are thrown away when it stops."), end="\n\n")
        serve(Namespace(**vars(flags), data_dir=folder, public_url=None))


def score(flags: Namespace) -> None:
    """Print a game's totals and winner."""
    loaded = _one_game(flags.file)
    game = change_scoring(loaded.game, PRESETS[flags.scoring]) if flags.scoring else loaded.game
    if flags.json:
        result = {
            "totals": {standing.player.name: standing.total for standing in game.standings()},
            "winners": [leader.player.name for leader in game.leaders() if game.finished],
            "finished": game.finished,
            "warnings": [say(warning) for warning in loaded.warnings],
        }
        print(json.dumps(result, ensure_ascii=False))
        return
    width = max(len(player.name) for player in game.players)
    for standing in sorted(game.standings(), key=lambda standing: standing.place):
        place = words.ordinal(standing.place)
        print(f"{place:>4}  {standing.player.name:{width}} {standing.total:>5}")
    so_far = _("After %(played)s of %(all)s rounds", played=game.number - 1, all=len(game.rounds))
    print(play.result(game) if game.finished else so_far)
    _warn(loaded.warnings)


def pdf(flags: Namespace) -> None:
    """Make a game's sheet as a PDF."""
    loaded = _one_game(flags.file)
    with _opening(flags.output):
        if flags.output.exists() and flags.output.samefile(flags.file):
            raise Refusal("own_output")
    _write_pdf(loaded.game, flags)
    _warn(loaded.warnings)


def blank(flags: Namespace) -> None:
    """Make a blank sheet as a PDF."""
    names = [name for name in flags.players.split(",") if name.strip()]
    columns = len(names)
    if flags.players.strip().lstrip("-").isdigit():
        names, columns = [], typed.whole_number(flags.players)
    schedule = None if flags.cards is None else Schedule(most=flags.cards)
    _write_pdf(blank_game(names, columns, replace(STANDARD, schedule=schedule)), flags)


def load(flags: Namespace) -> None:
    """Add games from files to the stored ones."""
    games = [loaded for path in flags.files for loaded in _read(path)]
    with _database(flags) as db:
        results = loading.load(db, games, overwrite=flags.replace)
    for result in results:
        game = result.game
        label = game.title or words.listed(player.name for player in game.players)
        print(f"{label}{f', {game.date}' if game.date else ''}: {say(result.outcome)}")
        _warn(result.warnings)
    if any(result.outcome.code == "differs" for result in results):
        print(_("To use the file’s version instead, import again with --replace."))


def export(flags: Namespace) -> None:
    """Write every stored game to a folder, one file each."""
    write = spreadsheet.write if flags.format == "csv" else gamefile.write
    with _database(flags) as db:
        games = [revisions.head(db, id).game for id in catalogue.ids(db)]
    with _opening(flags.output):
        flags.output.mkdir(parents=True, exist_ok=True)
        for game in games:
            path = flags.output / f"{files.file_name(game)}-{game.id}.{flags.format}"
            path.write_bytes(write(game).encode())
    print(_("Games written to %(folder)s: %(count)s", folder=flags.output, count=len(games)))


@contextmanager
def _opening(path: Path) -> Iterator[None]:
    with located(file=path):
        try:
            yield
        except OSError as error:
            raise Refusal("cannot_open", reason=error.strerror) from error


@contextmanager
def _database(flags: Namespace) -> Iterator[Database]:
    db = Database(folders.data_folder(flags.data_dir))
    try:
        yield db
    except sqlite3.Error as error:
        if not is_storage_fault(error):
            raise
        raise db.refusal(error) from error


def _read(path: Path) -> list[files.Loaded]:
    with _opening(path), path.open("rb") as file:
        return files.read(file.read(files.LARGEST + 1))


def _one_game(path: Path) -> files.Loaded:
    games = _read(path)
    if len(games) != 1:
        raise Refusal("several_games", file=path, count=len(games))
    return games[0]


def _write_pdf(game: Game, flags: Namespace) -> None:
    made = render(game, flags.paper)
    with _opening(flags.output):
        flags.output.write_bytes(made.data)
    _warn([made.warning] if made.warning else [])


def _warn(warnings: Iterable[Remark]) -> None:
    for warning in warnings:
        print(say(warning), file=sys.stderr)
