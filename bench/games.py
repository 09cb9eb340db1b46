"""The games to measure on."""

import datetime
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from bench.client import write_id
from scorekeeper.cli import demo
from scorekeeper.game.actions import Action
from scorekeeper.game.actions.play import Bid, Score, TapTricks
from scorekeeper.game.actions.start import new_game
from scorekeeper.game.model import Game
from scorekeeper.game.rules import STANDARD
from scorekeeper.store import catalogue, revisions
from scorekeeper.store.database import Database
from scorekeeper.store.revisions import Write


def store_game(db: Database, game_id: str, rounds: int = 19) -> Game:
    """Store a game of five players and 19 rounds, of which so many are played, tap by tap."""
    random = Random(game_id)
    date = datetime.date(2026, 1, 1) - datetime.timedelta(days=random.randrange(10 * 365))
    names = random.sample(demo.NAMES, 5)
    game = replace(new_game(names, STANDARD), id=game_id, date=date, group="Club")
    with db.transaction():
        revisions.create(db, game)
        for action in taps(game, random):
            if action.number <= rounds:
                head = str(catalogue.head_id(db, game_id))
                revisions.write(db, game_id, Write(id=write_id(), after=head, event=action))
    return revisions.head(db, game_id).game


def taps(game: Game, random: Random) -> Iterator[Action]:
    """A game's moves, with a tap for each player who missed their bid."""
    bids: dict[int, int] = {}
    for action in demo.moves(game, random):
        if isinstance(action, Bid):
            bids |= action.bids
        elif isinstance(action, Score):
            for player_id, tricks in action.tricks.items():
                if tricks != bids[player_id]:
                    yield TapTricks(number=action.number, tricks={player_id: tricks})
        yield action


def next_bid(game: Game) -> Bid:
    """The first bid of the current round. It can be saved again and again."""
    return next(action for action in demo.moves(game, Random(1)) if isinstance(action, Bid))


def store_for_pdfs(db: Database, game: Game, count: int) -> list[str]:
    """Store the game so many times, and return the addresses of the PDFs.

    Each game has its own id, so none of the PDFs can come from the cache.
    """
    game_ids = [f"{game.id}-{number}" for number in range(count)]
    with db.transaction():
        for game_id in game_ids:
            revisions.create(db, replace(game, id=game_id))
    return [f"/games/{game_id}/sheet.pdf" for game_id in game_ids]
