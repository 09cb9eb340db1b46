"""The points rule for rounds that count double. Each hand's own points are given once more."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Annotated

from scorekeeper.game.rules import limits
from scorekeeper.game.rules.extras import Extra

if TYPE_CHECKING:
    from scorekeeper.game.model import Game, Hand

NUMBERS = range(1, 100_000)  # Round numbers. A number past the last round does nothing.

DoubleRounds = Annotated[tuple[Annotated[int, NUMBERS], ...], range(limits.ROUNDS.stop)]


def extras(game: "Game") -> Iterator[Extra]:
    for round_number, round in enumerate(game.played, 1):
        if round_number in game.rules.double_rounds:
            for player_id, hand in round.hands.items():
                points = game.own_points(round, hand)
                yield Extra(round_number, player_id, points, kind="double_rounds")


def possible_points(game: "Game", round_number: int, hand: "Hand") -> list[int]:
    is_double = round_number in game.rules.double_rounds
    return [game.own_points(game.round(round_number), hand) if is_double else 0]
