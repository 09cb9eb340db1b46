"""The commands that serve, score and print. The docstrings are their help."""

import datetime
import json
import re
import tempfile
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from scorekeeper import create_app
from scorekeeper.actions.start import blank_game
from scorekeeper.cli.reading import label, opening, read, warn
from scorekeeper.files import typed, workbook
from scorekeeper.files.found import Found
from scorekeeper.game import Game
from scorekeeper.printing.pdf import render
from scorekeeper.refusal import Refusal, Remark
from scorekeeper.rules import STANDARD, limits
from scorekeeper.rules.schedule import Schedule
from scorekeeper.rules.scoring import PRESETS
from scorekeeper.store.database import Database
from scorekeeper.words import _, play
from scorekeeper.words.remarks import say


def serve(flags: Namespace, **config: str) -> None:
    """Run the score keeper, for a tablet to open."""
    from scorekeeper.cli import server  # The other commands need not wait for Flask.

    host = flags.host or ("127.0.0.1" if flags.public_url else "0.0.0.0")
    app = create_app(flags.data_dir, public_url=flags.public_url)
    app.config.update(config)
    server.serve(app, host, flags.port)


def demo(flags: Namespace) -> None:
    """Run a throw-away copy with a few made-up games."""
    from scorekeeper.cli.demo import fill

    with tempfile.TemporaryDirectory(prefix="elva-demo-", ignore_cleanup_errors=True) as folder:
        fill(Database(Path(folder)), datetime.date.today())
        print(_("This is a demo. Its games are thrown away when it stops."), end="\n\n")
        own = Namespace(**vars(flags), data_dir=folder, public_url=None)
        serve(own, SESSION_COOKIE_NAME="scorekeeper-demo")  # A host's ports share their cookies.


def score(flags: Namespace) -> None:
    """Print the totals and the winner of each game in a file."""
    found, results = _games(flags), []
    for loaded in found.games:
        game, warnings = loaded.game, loaded.warnings
        if flags.scoring:
            game = game.with_scoring(PRESETS[flags.scoring])
            warnings = warnings + [Remark("written_stay")] * any(it.written for it in game.rounds)
        if flags.json:
            results.append(_as_json(game, warnings + found.notes))
            continue
        if len(found.games) > 1:
            print(f"\n{label(game)}")
        _print_standings(game)
        warn(warnings)
    if flags.json:
        print(json.dumps(results if len(results) > 1 else results[0], ensure_ascii=False))
    else:
        warn(found.notes)


def pdf(flags: Namespace) -> None:
    """Make a PDF with the sheet of each game in a file."""
    found = _games(flags)
    with opening(flags.output):
        if flags.output.exists() and flags.file.exists() and flags.output.samefile(flags.file):
            raise Refusal("own_output")
    _write_pdf([loaded.game for loaded in found.games], flags)
    warn([warning for loaded in found.games for warning in loaded.warnings] + found.notes)


def blank(flags: Namespace) -> None:
    """Make a blank sheet as a PDF, or as xlsx if the output's name ends so."""
    names = flags.players.strip(" ,").split(",")
    sizes = [len(names)]
    if counts := re.fullmatch(r"\s*(-?\d+)(?:-(\d+))?\s*", flags.players):
        ends = (typed.whole_number(it) for it in counts.groups() if it)
        sizes = sorted(limits.within(limits.SEATS, size, "player_count") for size in ends)
        names = []
    rules = replace(STANDARD, schedule=None if flags.cards is None else Schedule(most=flags.cards))
    larger = range(sizes[0] + 1, sizes[-1] + 1)
    games = [blank_game(names, sizes[0], rules)]
    games += [blank_game(names, size, rules.dealable(size)) for size in larger]
    if flags.output.suffix.lower() == ".xlsx":
        with opening(flags.output):
            flags.output.write_bytes(workbook.write(games))
    else:
        _write_pdf(games, flags)


def _games(flags: Namespace) -> Found:
    if not (found := read([flags.file], flags)).games:
        raise Refusal("no_games", file=flags.file)
    return found


def _as_json(game: Game, warnings: list[Remark]) -> dict[str, object]:
    return {
        "totals": {standing.player.name: standing.total for standing in game.standings()},
        "winners": [leader.player.name for leader in game.leaders() if game.finished],
        "finished": game.finished,
        "warnings": [say(warning) for warning in warnings],
    }


def _print_standings(game: Game) -> None:
    width = max(len(player.name) for player in game.players)
    for standing in sorted(game.standings(), key=lambda standing: standing.place):
        print(f"{play.place(standing):>4}  {standing.player.name:{width}} {standing.total:>5}")
    so_far = _("After %(played)s of %(all)s rounds", played=game.number - 1, all=len(game.rounds))
    print(play.result(game) if game.finished else so_far)


def _write_pdf(games: list[Game], flags: Namespace) -> None:
    made = render(games, flags.paper)
    with opening(flags.output):
        flags.output.write_bytes(made.data)
    warn([made.warning] if made.warning else [])
