"""Short ways to read made-up files."""

import json

from scorekeeper import files
from scorekeeper.files import gamefile
from scorekeeper.words.remarks import say


def loaded(content):
    """The one game in a text, in bytes, or in what is to be written as JSON."""
    text = content if isinstance(content, str | bytes) else json.dumps(content)
    (one,) = files.read(text if isinstance(text, bytes) else text.encode()).without_slips().games
    return one


def read(content):
    return loaded(content).game


def games_in(data):
    return [found.game for found in files.read(data).games]


def warnings(content):
    return [say(warning) for warning in loaded(content).warnings]


def backup(games):
    (part,) = gamefile.write_backups(games, {})
    return part.decode()
