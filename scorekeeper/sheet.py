"""A game laid out as rows and cells, for the screen and for paper alike."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from scorekeeper.game import Game, Hand, Round, Standing, name_key


@dataclass(frozen=True)
class Cell:
    hand: Hand | None  # None for a player who sits the round out.
    deals: bool
    breaks_limit: bool
    adjustment: int
    total: int | None


@dataclass(frozen=True)
class Row:
    number: int
    round: Round
    current: bool
    cells: list[Cell]


@dataclass(frozen=True)
class Sheet:
    standings: list[Standing]
    initials: list[str]
    rows: list[Row]
    begun: bool

    @property
    def marks(self) -> set[str]:
        """The rarer marks that are on this sheet, for its legend."""
        cells = [cell for row in self.rows for cell in row.cells]
        found = {
            "adjustment": any(cell.adjustment for cell in cells),
            "out": any(cell.hand is None for cell in cells),
            "limit": any(cell.breaks_limit for cell in cells),
            "corrected": any(row.round.corrected for row in self.rows),
        }
        return {mark for mark, there in found.items() if there}


def lay_out(game: Game) -> Sheet:
    totals, current = game.running_totals(), game.number
    rows = []
    for number, round in enumerate(game.rounds, 1):
        breaks_limit = game.breaks_limit(round)
        cells = []
        for player in game.players:
            hand, adjustment = round.hands.get(player.id), round.adjustments.get(player.id, 0)
            deals = player.id == round.dealer
            total = totals[number][player.id] if round.scored and (hand or adjustment) else None
            cells.append(Cell(hand, deals, deals and breaks_limit, adjustment, total))
        rows.append(Row(number, round, number == current, cells))
    names = [player.name for player in game.players]
    return Sheet(game.standings(), initials(names), rows, begun=current > 1)


_SHORTENINGS: list[Callable[[str], str]] = [
    lambda name: name[:1],
    lambda name: "".join(word[0] for word in name.replace("-", " ").split()[:3]) or name[:1],
    lambda name: name[:2],
    lambda name: name[:3],
    lambda name: name[:1] + name[-1:],
    lambda name: name[:2] + name[-1:],
]


def initials(names: Sequence[str]) -> list[str]:
    """The shortest forms that tell the names apart. If none does, the seat's number is added."""
    return [name and _short(name, seat, names) for seat, name in enumerate(names, 1)]


def _short(name: str, seat: int, names: Sequence[str]) -> str:
    alike = [other for other in names if name_key(other[:1]) == name_key(name[:1])]
    for shorten in _SHORTENINGS:
        if len({name_key(shorten(other)) for other in alike}) == len(alike):
            return shorten(name)
    return f"{name[:1]}{seat}"
