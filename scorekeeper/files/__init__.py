"""Games as files: JSON and CSV, in and out."""

import re
import unicodedata
from dataclasses import dataclass

from scorekeeper.files import gamefile, spreadsheet, typed
from scorekeeper.game import Game
from scorekeeper.refusal import Refusal, Remark

LARGEST = 20_000_000
_MEANT_AS_JSON = re.compile(r'\A\s*(\{|\[\s*[\[\]{"])|"rounds"\s*:')


@dataclass(frozen=True)
class Loaded:
    game: Game
    warnings: list[Remark]


def read(data: bytes) -> list[Loaded]:
    """Every game in a file. What kind of file it is shows in its content, whatever its name."""
    if len(data) > LARGEST:
        raise Refusal("too_large", most=LARGEST // 1_000_000)
    text = typed.decoded(data)
    if not text.strip():
        raise Refusal("empty_file")
    if _MEANT_AS_JSON.search(text):
        return [Loaded(game, _broken_limits(game)) for game in gamefile.read(text)]
    return [Loaded(game, notes + _broken_limits(game)) for game, notes in spreadsheet.read(text)]


def file_name(game: Game) -> str:
    """A name, without its ending, that is safe in a header and on any disk."""
    title = (game.title or "opp og ned elva").lower().replace("æ", "ae").replace("ø", "o")
    plain = unicodedata.normalize("NFKD", f"{title[:50]} {game.date or ''}")
    words = re.findall(r"[a-z0-9]+", plain.encode("ascii", "ignore").decode())
    return "-".join(words) or "opp-og-ned-elva"


def _broken_limits(game: Game) -> list[Remark]:
    return [
        Remark("kept_as_played", round=number)
        for number, round in enumerate(game.rounds, 1)
        if game.breaks_limit(round)
    ]
