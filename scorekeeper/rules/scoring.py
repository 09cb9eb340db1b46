"""One formula gives the points at every table; a table's scoring is only its numbers."""

from dataclasses import dataclass
from typing import Literal

Case = Literal["made", "made_zero", "missed", "missed_zero", "over"]
CASES: tuple[Case, ...] = ("made", "made_zero", "missed", "missed_zero", "over")


@dataclass(frozen=True)
class Formula:
    base: int = 0
    per_trick: int = 0
    per_trick_squared: int = 0
    per_bid: int = 0
    per_off: int = 0
    per_off_squared: int = 0
    per_card: int = 0
    by_off: tuple[int, ...] = ()  # For missing by 1, 2, 3 and so on. The last one repeats.
    by_bid: tuple[int, ...] = ()  # For a bid of 0, 1, 2 and so on. The last one repeats.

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
            + sum(self.by_off[:off][-1:])
            + sum(self.by_bid[: bid + 1][-1:])
        )


@dataclass(frozen=True)
class Scoring:
    made: Formula
    missed: Formula
    made_zero: Formula | None = None
    missed_zero: Formula | None = None
    over: Formula | None = None

    @property
    def cases(self) -> dict[Case, Formula]:
        return {case: formula for case in CASES if (formula := getattr(self, case))}

    @property
    def preset(self) -> str | None:
        return next((name for name, scoring in PRESETS.items() if scoring == self), None)

    def points(self, bid: int, tricks: int, cards: int) -> int:
        if bid == tricks:
            formula = self.made_zero if bid == 0 and self.made_zero else self.made
        elif bid == 0 and self.missed_zero:
            formula = self.missed_zero
        else:
            formula = self.over if tricks > bid and self.over else self.missed
        return formula.points(bid, tricks, cards)

    def possible(self, bid: int | None, cards: int) -> set[int]:
        """What a hand can give, with any tricks. Without a bid, with any bid."""
        bids = range(cards + 1) if bid is None else [bid]
        return {self.points(it, tricks, cards) for it in bids for tricks in range(cards + 1)}


_TEN_AND_TRICKS = Formula(base=10, per_trick=1)

PRESETS = {
    "elva": Scoring(_TEN_AND_TRICKS, Formula(per_trick=1)),
    "exact-only": Scoring(_TEN_AND_TRICKS, Formula()),
    "five-for-zero": Scoring(_TEN_AND_TRICKS, Formula(), made_zero=Formula(base=5)),
    "overtricks": Scoring(_TEN_AND_TRICKS, Formula(), over=Formula(per_trick=1)),
    "five": Scoring(Formula(base=5, per_trick=1), Formula(per_off=-1)),
    "squares": Scoring(Formula(base=10, per_trick_squared=1), Formula(per_off_squared=-1)),
}
