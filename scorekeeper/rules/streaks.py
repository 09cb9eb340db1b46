"""Points for a run of made bids, or of missed ones.

A run is counted with a sign: 3 is three bids made in a row, and -2 is two missed.
"""

from dataclasses import dataclass
from typing import Annotated

from scorekeeper.rules import limits


@dataclass(frozen=True, kw_only=True)
class Streak:
    every: Annotated[int, limits.STREAK_LENGTHS]
    # For a run's first, second and later stretches of that length. The last one repeats.
    points: Annotated[tuple[limits.Points, ...], limits.FILLED_LIST]

    def points_at(self, length: int) -> int:
        stretches, rest = divmod(length, self.every)
        if rest or not stretches:
            return 0
        return self.points[min(stretches, len(self.points)) - 1]


@dataclass(frozen=True, kw_only=True)
class Streaks:
    made: Streak | None = None
    missed: Streak | None = None
    from_cards: limits.Cards = 1

    def counts(self, cards: int) -> bool:
        """Whether such a round counts. One whose cards are not known, and so are 0, does."""
        return cards == 0 or cards >= self.from_cards

    def points_at(self, run: int) -> int:
        """For the hand that has brought a run this far."""
        streak = self.made if run > 0 else self.missed
        return streak.points_at(abs(run)) if streak else 0


def run_after(run: int, made: bool) -> int:
    return max(run, 0) + 1 if made else min(run, 0) - 1
