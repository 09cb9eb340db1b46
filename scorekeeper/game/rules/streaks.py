"""The points rule for a run of made bids, or of missed ones.

A run is counted with a sign: 3 is three bids made in a row, and -2 is two missed.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Annotated

from scorekeeper.game.rules import limits
from scorekeeper.game.rules.extras import Extra

if TYPE_CHECKING:
    from scorekeeper.game.model import Game, Hand, Round

LENGTHS = range(2, limits.ROUNDS.stop)


@dataclass(frozen=True, kw_only=True)
class Streak:
    every: Annotated[int, LENGTHS]
    # For a run's first, second and later stretches of that length. The last one repeats.
    points: Annotated[tuple[limits.Points, ...], limits.FILLED_LIST]


@dataclass(frozen=True, kw_only=True)
class Streaks:
    made: Streak | None = None
    missed: Streak | None = None
    from_cards: limits.Cards = 1

    def __bool__(self) -> bool:
        return bool(self.made or self.missed)

    def counts(self, round: "Round") -> bool:
        """Whether the round extends or ends runs. A round whose cards are not known does."""
        return round.cards == 0 or round.cards >= self.from_cards

    def points_at(self, run: int) -> int:
        """The points for the hand that has brought a run to this length."""
        streak = self.made if run > 0 else self.missed
        if not streak or not run or run % streak.every:
            return 0
        stretches = abs(run) // streak.every
        return streak.points[min(stretches, len(streak.points)) - 1]


def extras(game: "Game") -> Iterator[Extra]:
    streaks, runs_by_round = _streaks_of(game), runs(game)
    for round_number, round in enumerate(game.played, 1):
        if streaks.counts(round):
            for player_id in round.hands:
                points = streaks.points_at(runs_by_round[round_number][player_id])
                yield Extra(round_number, player_id, points, kind="streaks")


def possible_points(game: "Game", round_number: int, hand: "Hand") -> list[int]:
    streaks = _streaks_of(game)
    streak = streaks.made if hand.made else streaks.missed
    return [0, *streak.points] if streak and streaks.counts(game.round(round_number)) else [0]


def runs(game: "Game") -> list[dict[int, int]]:
    """Everybody's run at the start, and then after each scored round."""
    runs_by_round = [{player.id: 0 for player in game.players}]
    for round in game.played:
        before = runs_by_round[-1]
        hands = round.hands if _streaks_of(game).counts(round) else {}
        after = {player_id: _run_after(before[player_id], hands[player_id]) for player_id in hands}
        runs_by_round.append(before | after)
    return runs_by_round


def _run_after(run: int, hand: "Hand") -> int:
    if hand.tricks is None:
        return 0
    return max(run, 0) + 1 if hand.made else min(run, 0) - 1


def _streaks_of(game: "Game") -> Streaks:
    return game.rules.streaks or Streaks()
