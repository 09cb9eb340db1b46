"""Requests as a tablet sends them. A wrong answer ends the benchmark."""

import secrets

from bench.timing import timed
from scorekeeper.game.actions import Event
from scorekeeper.store import catalogue
from scorekeeper.store.database import Database
from tests.tablet import Answer, Tablet


class Pad:
    """Sends one game's writes, each after the one before."""

    def __init__(self, tablet: Tablet, game_id: str, head: str) -> None:
        self.tablet = tablet
        self.game_id = game_id
        self.head = head

    @classmethod
    def at_head(cls, tablet: Tablet, db: Database, game_id: str) -> "Pad":
        """A pad that goes on from the game's latest revision."""
        return cls(tablet, game_id, head=str(catalogue.head_id(db, game_id)))

    def send(self, event: Event) -> None:
        new_head = write_id()
        expect(204, self.tablet.write(self.game_id, new_head, self.head, event))
        self.head = new_head

    def timed_send(self, event: Event) -> float:
        return timed(lambda: self.send(event))


def write_id() -> str:
    """An id that is as long as those that the play screen makes."""
    return secrets.token_hex(10)


def timed_get(tablet: Tablet, path: str, status: int = 200, **headers: str) -> float:
    return timed(lambda: expect(status, tablet.get(path, **headers)))


def expect(status: int, answer: Answer) -> Answer:
    if answer.status != status:
        raise RuntimeError(f"Expected {status}, got {answer.status}: {answer.body[:200]!r}")
    return answer
