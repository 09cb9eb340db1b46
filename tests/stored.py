"""Putting games in a database and looking at them, by the path of their play screen."""

import json
import secrets
from dataclasses import replace

from scorekeeper.files import gamefile
from scorekeeper.store import catalogue, revisions


def game_id(path):
    return path.split("/")[2]


def as_files(db):
    """Every game as its game file, by id."""
    return {game.id: json.loads(gamefile.write(game)) for game in revisions.every_game(db)}


class StoredGames:
    """For a class that has a `db`."""

    def store(self, game, **changes):
        game = replace(game, id=secrets.token_hex(8), **changes)
        revisions.create(self.db, game)
        return f"/games/{game.id}"

    def game(self, path):
        return revisions.head(self.db, game_id(path)).game

    def watch_link(self, path):
        return f"/watch/{catalogue.watch_key(self.db, game_id(path))}"
