"""The subcommands and their flags."""

from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn, get_args

from scorekeeper import words
from scorekeeper.cli import commands, stored
from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules.scoring import PRESETS
from scorekeeper.loading.spreadsheets import Column, NumberKind, parse_flag
from scorekeeper.sheet.paper import PAPERS
from scorekeeper.words.remarks import say

_DEFAULT_PORT = 8052
_HIGHEST_PORT = 65535
_FILE_HELP = "JSON, CSV, xlsx, xls or ods"


class _Parser(ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """Point to the help, where argparse would print the whole usage."""
        self.exit(2, f"{self.prog}: {message}\nSee “{self.prog} --help”.\n")


def with_columns_joined(arguments: Sequence[str]) -> list[str]:
    """Turn `--columns -,date` into `--columns=-,date`, or argparse takes the value for a flag."""
    joined: list[str] = []
    for argument in arguments:
        if joined[-1:] == ["--columns"] and argument.startswith("-,"):
            joined[-1] += f"={argument}"
        else:
            joined.append(argument)
    return joined


def make_parser(version: str, default_paper: str) -> ArgumentParser:
    """In the flags that it parses, `run` is the function of the chosen subcommand."""
    parser = _Parser(prog="scorekeeper", description="Keeps score in Opp og Ned Elva (Oh Hell).")
    parser.add_argument("--version", action="version", version=f"scorekeeper {version}")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")

    def add_command(name: str, run: Callable[[Namespace], None]) -> ArgumentParser:
        command = subparsers.add_parser(name, help=run.__doc__, description=run.__doc__)
        command.set_defaults(run=run)
        return command

    serve = add_command("serve", commands.serve)
    _add_address(serve)
    _add_data_dir(serve)
    serve.add_argument("--public-url", metavar="U", help="the address of an HTTPS proxy in front")
    serve.add_argument("--open", action="store_true", help="open it in this computer’s browser")

    demo = add_command("demo", commands.demo)
    _add_address(demo)

    score = add_command("score", commands.score)
    _add_file(score)
    _add_reading_flags(score)
    score.add_argument("--json", action="store_true", help="print JSON, for other programs")
    score.add_argument("--scoring", choices=PRESETS, help="score it by this preset instead")

    pdf = add_command("pdf", commands.pdf)
    _add_file(pdf)
    _add_reading_flags(pdf)
    _add_printing_flags(pdf, default_paper)

    blank = add_command("blank", commands.blank)
    _add_printing_flags(blank, default_paper)
    blank.add_argument("--players", required=True, help="5, or 3-6 for a pack, or Ola,,Kari")
    blank.add_argument("--cards", metavar="N", type=int, help="cards in the first round")

    load = add_command("import", stored.load)
    _add_data_dir(load)
    _add_reading_flags(load)
    load.add_argument("files", metavar="FILE", type=Path, nargs="+", help=_FILE_HELP)
    answers = load.add_mutually_exclusive_group()
    for flag, answer, effect in [
        ("--replace", "theirs", "take the file’s"),
        ("--keep-both", "both", "keep both, as two games"),
    ]:
        explanation = f"where a file and a stored game disagree, {effect}"
        answers.add_argument(
            flag, dest="answer", action="store_const", const=answer, help=explanation
        )
    load.set_defaults(answer="ours")

    export = add_command("export", stored.export)
    _add_data_dir(export)
    export.add_argument("-o", "--output", metavar="FOLDER", type=Path, required=True)
    export.add_argument("--format", choices=["json", "csv", "xlsx"], default="json")

    restore = add_command("restore", stored.restore)
    _add_data_dir(restore)
    restore.add_argument(
        "backup", metavar="COPY", nargs="?", help="its number in the list, or a path"
    )
    return parser


def _add_address(command: ArgumentParser) -> None:
    command.add_argument("--host", metavar="H", help="where to listen (default: every network)")
    command.add_argument(
        "--port", metavar="P", type=port, default=_DEFAULT_PORT, help=f"default: {_DEFAULT_PORT}"
    )


def _add_data_dir(command: ArgumentParser) -> None:
    command.add_argument("--data-dir", metavar="D", help="the folder that the games are kept in")


def _add_file(command: ArgumentParser) -> None:
    command.add_argument("file", metavar="FILE", type=Path, help=_FILE_HELP)


def _add_reading_flags(command: ArgumentParser) -> None:
    command.add_argument("--as-written", action="store_true", help="take tricks that do not add up")
    command.add_argument(
        "--numbers",
        choices=get_args(NumberKind),
        help="whether a player's one number for a round is its points, or the running total",
    )
    command.add_argument(
        "--columns",
        metavar="ROLES",
        type=_columns,
        action="append",
        default=[],
        help="what each column of a spreadsheet holds, such as round,player,bid,tricks,points or "
        "date,Kari:total,Ola:total,- (a dash leaves one out)",
    )


def _columns(text: str) -> list[Column]:
    try:
        return parse_flag(text)
    except Refusal as refusal:
        raise ArgumentTypeError(say(refusal)) from None


def _add_printing_flags(command: ArgumentParser, default_paper: str) -> None:
    command.add_argument("-o", "--output", metavar="OUT.pdf", type=Path, required=True)
    command.add_argument("--paper", type=str.lower, choices=PAPERS, default=default_paper)
    command.add_argument("--lang", type=str.lower, choices=words.LANGUAGES)


def port(text: str) -> int:
    """argparse shows this function's name to the user, in "invalid port value"."""
    number = int(text)
    if not 0 <= number <= _HIGHEST_PORT:
        raise ValueError(text)
    return number
