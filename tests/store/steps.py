"""What the tests of the store do to it."""

import threading
from contextlib import contextmanager
from dataclasses import replace

import pytest

from scorekeeper.game.actions.play import Bid
from scorekeeper.game.actions.start import new_game
from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules import STANDARD
from scorekeeper.store import catalogue, revisions
from scorekeeper.store.revisions import Write
from scorekeeper.system.ids import random_id

NAMES = ["Ingrid", "Ola", "Åse", "Magnus"]  # Ola deals, so Åse, who is player 2, bids first.


def start(db, id="game", **facts):
    game = replace(new_game(NAMES, STANDARD), id=id, **facts)
    revisions.create(db, game)
    return game


def bid(player, tricks):
    return Bid(number=1, bids={player: tricks})


def do(db, *actions, game="game"):
    for action in actions:
        write = Write(id=random_id(), after=catalogue.head_id(db, game), event=action)
        revisions.write(db, game, write)


def stored(db, game="game"):
    return revisions.head(db, game).game


def wait_for_backups():
    for thread in threading.enumerate():
        if thread.name == "backup":
            thread.join()


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.code == code
