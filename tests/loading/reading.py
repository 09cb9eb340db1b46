"""Short ways to read made-up files."""

import json

from scorekeeper.files import gamefile
from scorekeeper.loading.batch import Batch
from scorekeeper.loading.spreadsheets.reading import parse_flag
from scorekeeper.words.remarks import say


def found_in(content, numbers=None, columns=None):
    """What a command finds in a text or in bytes, with the flags of these names."""
    batch = Batch([("", content if isinstance(content, bytes) else content.encode())], numbers)
    batch.take_flags([parse_flag(columns)] if columns else [])
    return batch.checked()


def loaded(content):
    """The one game in a text, in bytes, or in what is to be written as JSON."""
    text = content if isinstance(content, str | bytes) else json.dumps(content)
    (one,) = found_in(text).without_slips().games
    return one


def read(content):
    return loaded(content).game


def games_in(data):
    return [found.game for found in found_in(data).games]


def warnings(content):
    return [say(warning) for warning in loaded(content).warnings]


def notes(content):
    """All that is said of a file: about each game, and then about what is left out."""
    found = found_in(content)
    remarks = [warning for one in found.games for warning in one.warnings] + found.notes
    return [say(remark) for remark in remarks]


def backup(games):
    (part,) = gamefile.write_backups(games, {})
    return part.decode()
