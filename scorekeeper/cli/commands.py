"""The commands that serve, score and print. Each command's docstring is its help text.

The server is imported only where it is used, so that the other commands need not wait for Flask.
"""

import datetime
import json
import re
import tempfile
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from scorekeeper import create_app
from scorekeeper.cli.reading import label, opening, read, warn
from scorekeeper.files import typed
from scorekeeper.files.exports import workbook
from scorekeeper.files.found import Found, Loaded
from scorekeeper.game.actions.start import blank_game
from scorekeeper.game.model import Game
from scorekeeper.game.refusal import Refusal, Remark
from scorekeeper.game.rules import STANDARD, limits
from scorekeeper.game.rules.schedule import Schedule
from scorekeeper.game.rules.scoring import PRESETS, Scoring
from scorekeeper.sheet.pdf import render
from scorekeeper.store import keys
from scorekeeper.store.database import Database
from scorekeeper.words import _, play
from scorekeeper.words.remarks import say

_PLAYER_COUNTS = re.compile(r"\s*(?P<first>-?\d+)(?:-(?P<last>\d+))?\s*")  # Such as 5 or 3-6.
_PDF_SIGNATURE = b"%PDF"


def serve(flags: Namespace) -> None:
    """Run the score keeper, for a tablet to open."""
    from scorekeeper.cli import server

    # Behind a proxy, only the proxy should reach the server.
    default_host = "127.0.0.1" if flags.public_url else "0.0.0.0"
    app = create_app(flags.data_dir, public_url=flags.public_url)
    server.serve(app, flags.host or default_host, flags.port, open_browser=flags.open)


def demo(flags: Namespace) -> None:
    """Run a throw-away copy with a few made-up games."""
    from scorekeeper.cli import server
    from scorekeeper.cli.demo import fill

    with tempfile.TemporaryDirectory(prefix="elva-demo-", ignore_cleanup_errors=True) as folder:
        folder_id = keys.folder_id(Path(folder), prefix=keys.DEMO)
        fill(Database(Path(folder)), datetime.date.today(), id_prefix=folder_id)
        print(_("This is a demo. Its games are thrown away when it stops."), end="\n\n")
        app = create_app(folder)
        # All ports of a host share their cookies, and the real server's must not be overwritten.
        app.config["SESSION_COOKIE_NAME"] = "scorekeeper-demo"
        server.serve(app, flags.host or "0.0.0.0", flags.port)


def score(flags: Namespace) -> None:
    """Print the totals and the winner of each game in a file."""
    found = _read_games(flags)
    games = found.games
    if flags.scoring:
        games = [_rescored(loaded, PRESETS[flags.scoring]) for loaded in games]
    if flags.json:
        _print_json(games, found.notes)
    else:
        _print_text(games, found.notes)


def pdf(flags: Namespace) -> None:
    """Make a PDF with the sheet of each game in a file."""
    found = _read_games(flags)
    _write_pdf([loaded.game for loaded in found.games], flags)
    for loaded in found.games:
        warn(loaded.warnings)
    warn(found.notes)


def blank(flags: Namespace) -> None:
    """Make a blank sheet as a PDF, or as xlsx if the output's name ends so."""
    games = _blank_games(flags.players, flags.cards)
    if flags.output.suffix.lower() == ".xlsx":
        _write_output(flags.output, workbook.write(games))
    else:
        _write_pdf(games, flags)


def _read_games(flags: Namespace) -> Found:
    found = read([flags.file], flags)
    if not found.games:
        raise Refusal("no_games", file=flags.file)
    return found


def _rescored(loaded: Loaded, scoring: Scoring) -> Loaded:
    warnings = list(loaded.warnings)
    if any(round.written for round in loaded.game.rounds):
        warnings.append(Remark("written_stay"))
    return replace(loaded, game=loaded.game.with_scoring(scoring), warnings=warnings)


def _print_json(games: list[Loaded], notes: list[Remark]) -> None:
    """One game is printed as an object, and several as a list."""
    results = [_as_json(loaded.game, loaded.warnings + notes) for loaded in games]
    print(json.dumps(results if len(results) > 1 else results[0], ensure_ascii=False))


def _as_json(game: Game, warnings: list[Remark]) -> dict[str, object]:
    winners = game.leaders() if game.finished else []
    return {
        "totals": {standing.player.name: standing.total for standing in game.standings()},
        "winners": [winner.player.name for winner in winners],
        "finished": game.finished,
        "warnings": [say(warning) for warning in warnings],
    }


def _print_text(games: list[Loaded], notes: list[Remark]) -> None:
    for loaded in games:
        if len(games) > 1:
            print(f"\n{label(loaded.game)}")
        _print_standings(loaded.game)
        warn(loaded.warnings)
    warn(notes)


def _print_standings(game: Game) -> None:
    width = max(len(name) for name in game.names)
    for standing in sorted(game.standings(), key=lambda standing: standing.place):
        print(f"{play.place(standing):>4}  {standing.player.name:{width}} {standing.total:>5}")
    if game.finished:
        print(play.result(game))
    else:
        played = len(game.played)
        print(_("After %(played)s of %(all)s rounds", played=played, all=len(game.rounds)))


def _blank_games(players: str, cards: int | None) -> list[Game]:
    """One game for a list of names or a number of players, or one for each number in a range."""
    schedule = None if cards is None else Schedule(most=cards)
    rules = replace(STANDARD, schedule=schedule)
    counts = _PLAYER_COUNTS.fullmatch(players)
    if not counts:
        names = players.strip(" ,").split(",")
        return [blank_game(names, len(names), rules)]

    first = _player_count(counts["first"])
    last = _player_count(counts["last"]) if counts["last"] else first
    fewest, most = sorted([first, last])
    # The smallest table must be able to deal the cards. A larger one gets as many as it can deal.
    games = [blank_game([], fewest, rules)]
    for count in range(fewest + 1, most + 1):
        games.append(blank_game([], count, rules.dealable(count)))
    return games


def _player_count(text: str) -> int:
    return limits.within(limits.SEATS, typed.whole_number(text), "player_count")


def _write_pdf(games: list[Game], flags: Namespace) -> None:
    rendered = render(games, flags.paper)
    _write_output(flags.output, rendered.data)
    if rendered.warning:
        warn([rendered.warning])


def _write_output(path: Path, data: bytes) -> None:
    """Only a PDF is overwritten. Any other file, such as a workbook, may have been filled in."""
    with opening(path):
        if path.is_file() and path.stat().st_size and not _is_pdf(path):
            raise Refusal("output_exists")
        path.write_bytes(data)


def _is_pdf(path: Path) -> bool:
    with path.open("rb") as file:
        return file.read(len(_PDF_SIGNATURE)) == _PDF_SIGNATURE
