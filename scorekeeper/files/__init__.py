"""The app's own files: `gamefile` is its JSON, and `exports` writes spreadsheets."""

import re
import unicodedata

from scorekeeper.game.model import Game
from scorekeeper.system.ids import digest

_LONGEST_TITLE_IN_NAME = 50


def file_name(game: Game) -> str:
    """A name, without an extension, that is safe in an HTTP header and on any disk."""
    title = (game.title or "opp og ned elva").lower()
    # Unicode can take the ring off an å, but has no plain letters for these two.
    title = title.replace("æ", "ae").replace("ø", "o")
    name = title[:_LONGEST_TITLE_IN_NAME]
    if game.date:
        name += f" {game.date}"
    ascii_name = unicodedata.normalize("NFKD", name).encode("ascii", errors="ignore").decode()
    words = re.findall(r"[a-z0-9]+", ascii_name)
    return "-".join(words) if words else "opp-og-ned-elva"


def unique_file_name(game: Game) -> str:
    """A file name that no other game has, even on a case-insensitive disk.

    It ends with the id, or with the id's hash if the id could run together with a title.
    """
    is_plain = re.fullmatch(r"[a-z0-9]+", game.id)
    return f"{file_name(game)}-{game.id if is_plain else digest(game.id)}"
