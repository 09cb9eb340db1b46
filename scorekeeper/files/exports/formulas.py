"""The scoring as a spreadsheet formula, without its leading equals sign."""

from dataclasses import dataclass

from scorekeeper.game.rules.scoring import Formula, Scoring


@dataclass(frozen=True, kw_only=True)
class HandCells:
    """The addresses, such as E8, of the cells that a hand's points depend on."""

    bid: str
    tricks: str
    cards: str
    round_number: str

    @property
    def is_played(self) -> str:
        """The condition that both the bid and the tricks are filled in."""
        return f"COUNT({self.bid}:{self.tricks})=2"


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
        terms.append(lookup(off, (0, *formula.by_off)))  # The list begins at missing by 1.
    if any(formula.by_bid):
        terms.append(lookup(cells.bid, formula.by_bid))
    return "+".join(terms) if terms else "0"


def lookup(index: str, points: tuple[int, ...]) -> str:
    """The entry at an index that counts from 0. Past the end of the list, the last one repeats."""
    entries = ",".join(str(entry) for entry in points)
    return f"CHOOSE(MIN({index}+1,{len(points)}),{entries})"
