"""The rules for points as spreadsheet formulas, without their leading equals sign.

They must give what `Game.points` gives.
"""

from dataclasses import dataclass

from scorekeeper.rules import limits
from scorekeeper.rules.scoring import Formula, Scoring
from scorekeeper.rules.streaks import Streak, Streaks


@dataclass(frozen=True, kw_only=True)
class HandCells:
    """The addresses, such as E8, of the cells that a hand's points depend on."""

    bid: str
    tricks: str
    cards: str


def for_points(scoring: Scoring, cells: HandCells) -> str:
    def with_special_case(usual: str, condition: str, special: Formula | None) -> str:
        if special is None:
            return usual
        return f"IF({condition},{_sum_of_terms(special, cells)},{usual})"

    made = _sum_of_terms(scoring.made, cells)
    made = with_special_case(made, f"{cells.bid}=0", scoring.made_zero)

    missed = _sum_of_terms(scoring.missed, cells)
    missed = with_special_case(missed, f"{cells.tricks}>{cells.bid}", scoring.over)
    missed = with_special_case(missed, f"{cells.bid}=0", scoring.missed_zero)
    return f"IF({cells.bid}={cells.tricks},{made},{missed})"


def for_run(streaks: Streaks, cells: HandCells, runs_above: str) -> str:
    """A player's run after this hand. It is empty unless the tricks are filled in."""
    # Asked for a number that is higher than any run, LOOKUP gives the last one in the range.
    before = f"IFERROR(LOOKUP({limits.ROUNDS.stop},{runs_above}),0)"
    after = f"IF({cells.bid}={cells.tricks},MAX({before},0)+1,MIN({before},0)-1)"
    return f'IF({cells.tricks}="","",IF({_counts(streaks, cells)},{after},{before}))'


def for_streak_points(streaks: Streaks, cells: HandCells, run: str) -> str:
    made = _points_at(streaks.made, length=run)
    missed = _points_at(streaks.missed, length=f"-{run}")
    return f"IF({_counts(streaks, cells)},IF({run}>0,{made},{missed}),0)"


def _counts(streaks: Streaks, cells: HandCells) -> str:
    return f"AND(COUNT({cells.bid}:{cells.tricks})=2,{cells.cards}>={streaks.from_cards})"


def _points_at(streak: Streak | None, length: str) -> str:
    if not streak:
        return "0"
    points = _lookup(f"{length}/{streak.every}", (0, *streak.points))
    return f"IF(MOD({length},{streak.every})=0,{points},0)"


def _sum_of_terms(formula: Formula, cells: HandCells) -> str:
    off = f"ABS({cells.bid}-{cells.tricks})"
    products = [
        (formula.per_trick, cells.tricks),
        (formula.per_trick_squared, f"{cells.tricks}^2"),
        (formula.per_bid, cells.bid),
        (formula.per_off, off),
        (formula.per_off_squared, f"{off}^2"),
        (formula.per_card, cells.cards),
    ]
    terms = []
    if formula.base:
        terms.append(str(formula.base))
    terms += [f"{points}*{quantity}" for points, quantity in products if points]
    if any(formula.by_off):
        terms.append(_lookup(off, (0, *formula.by_off)))  # The list begins at missing by 1.
    if any(formula.by_bid):
        terms.append(_lookup(cells.bid, formula.by_bid))
    return "+".join(terms) if terms else "0"


def _lookup(index: str, points: tuple[int, ...]) -> str:
    """The entry at an index that counts from 0. Past the end of the list, the last one repeats."""
    entries = ",".join(str(entry) for entry in points)
    return f"CHOOSE(MIN({index}+1,{len(points)}),{entries})"
