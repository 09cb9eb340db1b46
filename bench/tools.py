"""Games to measure on, the stopwatch, and the lines of the table."""

import datetime
import secrets
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from random import Random
from statistics import median, quantiles

from scorekeeper.actions import Action, Event
from scorekeeper.actions.play import Bid, Score, TapTricks
from scorekeeper.actions.start import new_game
from scorekeeper.cli import demo
from scorekeeper.game import Game
from scorekeeper.rules import STANDARD
from scorekeeper.store import catalogue, revisions
from scorekeeper.store.database import Database
from scorekeeper.store.revisions import Write
from tests.tablet import Answer, Tablet

Job = Callable[[], object]


def store_game(db: Database, id: str, rounds: int = 19) -> Game:
    """Five players and 19 rounds, of which so many are played, tap by tap."""
    random = Random(id)
    date = datetime.date(2026, 1, 1) - datetime.timedelta(random.randrange(3650))
    game = replace(new_game(random.sample(demo.NAMES, 5), STANDARD), id=id, date=date, group="Club")
    with db.transaction():
        revisions.create(db, game)
        for action in taps(game, random):
            if action.number <= rounds:
                write = Write(id=write_id(), after=str(catalogue.head_id(db, id)), event=action)
                revisions.write(db, id, write)
    return revisions.head(db, id).game


def taps(game: Game, random: Random) -> Iterator[Action]:
    """A game's moves, with a tap for each player who missed."""
    bids: dict[int, int] = {}
    for action in demo.moves(game, random):
        if isinstance(action, Bid):
            bids |= action.bids
        elif isinstance(action, Score):
            for player_id, tricks in action.tricks.items():
                if tricks != bids[player_id]:
                    yield TapTricks(number=action.number, tricks={player_id: tricks})
        yield action


def store_copies(db: Database, game: Game, count: int) -> list[str]:
    """The addresses of their PDFs. Each has to be made, since no two games are alike."""
    ids = [f"{game.id}-{number}" for number in range(count)]
    with db.transaction():
        for id in ids:
            revisions.create(db, replace(game, id=id))
    return [f"/games/{id}/sheet.pdf" for id in ids]


def write_id() -> str:
    """As long as those that the pad makes."""
    return secrets.token_hex(10)


class Pad:
    """Sends one game's writes, each after the one before."""

    def __init__(self, tablet: Tablet, game: str, head: str) -> None:
        self.tablet, self.game, self.head = tablet, game, head

    def send(self, event: Event) -> None:
        id = write_id()
        expect(204, self.tablet.write(self.game, id, self.head, event))
        self.head = id


def expect(status: int, answer: Answer) -> Answer:
    if answer.status != status:
        raise RuntimeError(f"Expected {status}, got {answer.status}: {answer.body[:200]!r}")
    return answer


def timed(job: Job) -> float:
    """In milliseconds."""
    began = time.perf_counter()
    job()
    return (time.perf_counter() - began) * 1000


def medians(times: int, *measures: Callable[[], float]) -> list[float]:
    """They take turns, so that whatever else the computer does slows all of them alike."""
    random = Random(1)
    found: dict[Callable[[], float], list[float]] = {measure: [] for measure in measures}
    for _ in range(1 + times):
        for measure in random.sample(measures, len(measures)):
            found[measure].append(measure())
    return [median(values[1:]) for values in found.values()]  # The first turn warms up.


def p95(values: Sequence[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1]


def compare(name: str, ours: float, baseline: float, most: float | None) -> None:
    _line(name, f"{ours:.2f} ms", f"{baseline:.2f} ms", ours / baseline, most, "×")


def report(name: str, value: float, most: float | None, unit: str) -> None:
    _line(name, "", "", value, most, unit)


def _line(name: str, ours: str, base: str, value: float, most: float | None, unit: str) -> None:
    target = "" if most is None else f"{most:g} {unit}{'' if value <= most else ' MISSED'}"
    digits = 2 if unit == "×" else 1
    row(name, ours, base, f"{value:.{digits}f} {unit}", target)


def row(name: str, *cells: str) -> None:
    print(f"| {name:48} |", *(f"{cell:>10} |" for cell in cells), flush=True)
