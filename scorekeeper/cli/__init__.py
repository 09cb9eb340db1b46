"""The `scorekeeper` command: it runs a subcommand, and turns a refusal into an exit status."""

import ctypes
import io
import locale
import os
import sys
from collections.abc import Sequence

from scorekeeper import words
from scorekeeper.cli import reading
from scorekeeper.cli.parser import make_parser, with_columns_joined
from scorekeeper.game.refusal import Refusal
from scorekeeper.sheet.paper import usual_paper
from scorekeeper.words.remarks import say

VERSION = "1.2.0"


def main(arguments: Sequence[str] | None = None) -> int:
    parser = make_parser(version=VERSION, default_paper=usual_paper(_locale()))
    flags = parser.parse_args(with_columns_joined(sys.argv[1:] if arguments is None else arguments))
    # Only some of the commands have --json and --lang.
    _set_up_output(is_json=getattr(flags, "json", False))
    chosen_language = getattr(flags, "lang", None)
    words.language.set(chosen_language or words.best_language(_locale()))
    try:
        flags.run(flags)
    except Refusal as refusal:
        print(f"scorekeeper: {say(refusal)}", file=sys.stderr)
        if hint := reading.hint(refusal):
            print(hint, file=sys.stderr)
        return 1
    except (BrokenPipeError, KeyboardInterrupt):
        return 1
    return 0


def _set_up_output(is_json: bool) -> None:
    """JSON is always UTF-8. Other output is in the terminal's encoding, which may lack a letter."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8" if is_json else None, errors="replace")


def _locale() -> list[str]:
    """The terminal's language tag, such as `nb_NO`, in a list that is empty if it has none."""
    for variable in ("LC_ALL", "LC_MESSAGES", "LANG"):
        if setting := os.environ.get(variable):
            tag, _, _encoding = setting.partition(".")
            return [tag]
    if sys.platform == "win32":  # Windows sets none of those variables.
        locale_id = ctypes.windll.kernel32.GetUserDefaultLCID()
        return [locale.windows_locale.get(locale_id, "")]
    return []
