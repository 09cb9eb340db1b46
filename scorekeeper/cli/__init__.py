"""The `scorekeeper` command: its flags, and how it ends."""

import argparse
import ctypes
import io
import locale
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn, get_args

from scorekeeper import words
from scorekeeper.cli import commands, stored
from scorekeeper.files.points import NumberKind
from scorekeeper.printing.layout import PAPERS, usual_paper
from scorekeeper.refusal import Refusal
from scorekeeper.rules.scoring import PRESETS
from scorekeeper.words import N_
from scorekeeper.words.remarks import say

VERSION = "1.1.0"
PORT = 8052

_KINDS = "JSON, CSV, xlsx, xls or ods"
_HINTS = {
    "slips": N_("Mend the file, or take it as it is with --as-written."),
    "points_or_totals": N_("Say which, with --numbers points or --numbers totals."),
}


def main(arguments: Sequence[str] | None = None) -> int:
    flags = _parser().parse_args(arguments)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # JSON is UTF-8 everywhere. Elsewhere, a name may not fit the terminal's encoding.
        sys.stdout.reconfigure(
            encoding="utf-8" if vars(flags).get("json") else None, errors="replace"
        )
    words.language.set(getattr(flags, "lang", None) or words.best_language(_locale()))
    try:
        flags.run(flags)
    except Refusal as refusal:
        print(f"scorekeeper: {say(refusal)}", file=sys.stderr)
        if refusal.code in _HINTS:
            print(words.gettext(_HINTS[refusal.code]), file=sys.stderr)
        return 1
    except (BrokenPipeError, KeyboardInterrupt):
        return 1
    return 0


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}\nSee “{self.prog} --help”.\n")


def _parser() -> argparse.ArgumentParser:
    parser = _Parser(prog="scorekeeper", description="Keeps score in Opp og Ned Elva (Oh Hell).")
    parser.add_argument("--version", action="version", version=f"scorekeeper {VERSION}")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(name: str, run: Callable[..., None], *shared: _Parser) -> argparse.ArgumentParser:
        about = run.__doc__
        added = subparsers.add_parser(name, help=about, description=about, parents=shared)
        added.set_defaults(run=run)
        return added

    data, address, file, reading, sheet = (_Parser(add_help=False) for _ in range(5))
    data.add_argument("--data-dir", metavar="D", help="the folder that the games are kept in")
    address.add_argument("--host", metavar="H", help="where to listen (default: every network)")
    address.add_argument("--port", metavar="P", type=port, default=PORT, help=f"default: {PORT}")
    file.add_argument("file", metavar="FILE", type=Path, help=_KINDS)
    reading.add_argument("--as-written", action="store_true", help="take tricks that do not add up")
    reading.add_argument(
        "--numbers", choices=get_args(NumberKind), help="what the one number a hand is"
    )
    sheet.add_argument("-o", "--output", metavar="OUT.pdf", type=Path, required=True)
    sheet.add_argument("--paper", type=str.lower, choices=PAPERS, default=usual_paper(_locale()))
    sheet.add_argument("--lang", type=str.lower, choices=words.LANGUAGES)

    serve = command("serve", commands.serve, address, data)
    serve.add_argument("--public-url", metavar="U", help="the address of an HTTPS proxy in front")
    command("demo", commands.demo, address)

    score = command("score", commands.score, file, reading)
    score.add_argument("--json", action="store_true", help="print JSON, for other programs")
    score.add_argument("--scoring", choices=PRESETS, help="score it by this preset instead")

    command("pdf", commands.pdf, file, reading, sheet)
    blank = command("blank", commands.blank, sheet)
    blank.add_argument("--players", required=True, help="5, or 3-6 for a pack, or Ola,,Kari")
    blank.add_argument("--cards", metavar="N", type=int, help="cards in the first round")

    load = command("import", stored.load, data, reading)
    load.add_argument("files", metavar="FILE", type=Path, nargs="+", help=_KINDS)
    load.add_argument("--replace", action="store_true", help="let changed copies replace games")

    export = command("export", stored.export, data)
    export.add_argument("-o", "--output", metavar="FOLDER", type=Path, required=True)
    export.add_argument("--format", choices=["json", "csv", "xlsx"], default="json")

    restore = command("restore", stored.restore, data)
    restore.add_argument(
        "copy", metavar="COPY", nargs="?", help="its number in the list, or a path"
    )
    return parser


def port(text: str) -> int:
    if not 0 <= int(text) <= 65535:
        raise ValueError(text)
    return int(text)


def _locale() -> list[str]:
    """The terminal's, as a list of one language tag or none."""
    settings = (os.environ.get(name, "") for name in ("LC_ALL", "LC_MESSAGES", "LANG"))
    tags = [setting.split(".")[0] for setting in settings if setting]
    if sys.platform == "win32":  # It has none of those settings.
        tags.append(locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultLCID(), ""))
    return tags[:1]
