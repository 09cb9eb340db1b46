"""One formula gives the points at every table; a table's scoring is only its numbers."""

from dataclasses import dataclass
from typing import Literal, get_args

from scorekeeper.game.rules.limits import Points, ShortList

Case = Literal["made", "made_zero", "missed", "missed_zero", "over"]
CASES: tuple[Case, ...] = get_args(Case)


@dataclass(frozen=True, kw_only=True)
class Formula:
    base: Points = 0
    per_trick: Points = 0
    per_trick_squared: Points = 0
    per_bid: Points = 0
    per_off: Points = 0
    per_off_squared: Points = 0
    per_card: Points = 0
    by_off: ShortList[Points] = ()  # For missing by 1, 2, 3 and so on. The last one repeats.
    by_bid: ShortList[Points] = ()  # For a bid of 0, 1, 2 and so on. The last one repeats.

    def points(self, bid: int, tricks: int, cards: int) -> int:
        off = abs(bid - tricks)
        return (
            self.base
            + self.per_trick * tricks
            + self.per_trick_squared * tricks**2
            + self.per_bid * bid
            + self.per_off * off
            + self.per_off_squared * off**2
            + self.per_card * cards
            + (_listed(self.by_off, off - 1) if off else 0)
            + _listed(self.by_bid, bid)
        )


@dataclass(frozen=True, kw_only=True)
class Scoring:
    made: Formula
    made_zero: Formula | None = None
    missed: Formula
    missed_zero: Formula | None = None
    over: Formula | None = None

    @property
    def cases(self) -> dict[Case, Formula]:
        return {case: formula for case in CASES if (formula := getattr(self, case))}

    @property
    def preset(self) -> str | None:
        return next((name for name, scoring in PRESETS.items() if scoring == self), None)

    def points(self, bid: int, tricks: int, cards: int) -> int:
        return self._formula(bid, tricks).points(bid, tricks, cards)

    def possible(self, bid: int | None, cards: int) -> set[int]:
        """The points that a hand can get with any tricks, and with any bid if `bid` is None."""
        counts = range(cards + 1)
        bids = counts if bid is None else [bid]
        return {self.points(any_bid, tricks, cards) for any_bid in bids for tricks in counts}

    def _formula(self, bid: int, tricks: int) -> Formula:
        """The first case that fits the hand, of those that this scoring has."""
        if bid == tricks:
            return self.made_zero if bid == 0 and self.made_zero else self.made
        if bid == 0 and self.missed_zero:
            return self.missed_zero
        if tricks > bid and self.over:
            return self.over
        return self.missed


def _listed(points: tuple[int, ...], index: int) -> int:
    """Past the end of the list its last value repeats. An empty one gives nothing."""
    return points[min(index, len(points) - 1)] if points else 0


_TEN_AND_TRICKS = Formula(base=10, per_trick=1)
_TRICKS = Formula(per_trick=1)
_NOTHING = Formula()

PRESETS = {
    "elva": Scoring(made=_TEN_AND_TRICKS, missed=_TRICKS),
    "exact-only": Scoring(made=_TEN_AND_TRICKS, missed=_NOTHING),
    "five-for-zero": Scoring(made=_TEN_AND_TRICKS, made_zero=Formula(base=5), missed=_NOTHING),
    "overtricks": Scoring(made=_TEN_AND_TRICKS, missed=_NOTHING, over=_TRICKS),
    "five": Scoring(made=Formula(base=5, per_trick=1), missed=Formula(per_off=-1)),
    "squares": Scoring(
        made=Formula(base=10, per_trick_squared=1), missed=Formula(per_off_squared=-1)
    ),
}
