"""A game laid out as rows and cells, for the screen and for paper alike."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile

from scorekeeper.game import Game, Hand, Round, Standing


@dataclass(frozen=True)
class Cell:
    hand: Hand | None  # None for a player who sits the round out.
    deals: bool
    breaks_limit: bool
    adjustment: int
    total: int | None


@dataclass(frozen=True)
class SheetRow:
    number: int
    round: Round
    current: bool
    cells: list[Cell]
    marks: str  # After the number of cards.


@dataclass(frozen=True)
class Sheet:
    standings: list[Standing]
    names: list[tuple[str, str]]
    rows: list[SheetRow]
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
            "slip": any("≠" in row.marks for row in self.rows),
            "trump": any("†" in row.marks for row in self.rows),
        }
        return {mark for mark, there in found.items() if there}


def lay_out(game: Game) -> Sheet:
    totals, current = game.running_totals(), game.number
    rows = []
    for number, round in enumerate(game.rounds, 1):
        breaker = game.last_bidder(round) if game.breaks_limit(round) else None
        cells = []
        for player in game.players:
            hand, adjustment = round.hands.get(player.id), round.adjustments.get(player.id, 0)
            deals = player.id == round.dealer and round.cards > 0
            total = totals[number][player.id] if round.scored and (hand or adjustment) else None
            cells.append(Cell(hand, deals, player.id == breaker, adjustment, total))
        marks = (
            "*" * round.corrected
            + "≠" * round.slipped
            + "†" * game.departs_from_fixed_trump(number)
        )
        rows.append(SheetRow(number, round, number == current, cells, marks))
    names = [player.name for player in game.players]
    return Sheet(game.standings(), name_parts(names), rows, begun=current > 1)


def name_parts(names: Sequence[str]) -> list[tuple[str, str]]:
    """Each name in two parts, so that the starts of the two tell who it is: Per A, Kristi ne."""
    return [_parts(name, [*names[:seat], *names[seat + 1 :]]) for seat, name in enumerate(names)]


def short_names(names: Sequence[str], letters: int) -> list[str]:
    """For where the width of text is not known: Anne. Berg."""

    def cut(text: str, most: int) -> str:
        return text if len(text) <= most else f"{text[: most - 1].rstrip(' -')}."

    def short(first: str, second: str) -> str:
        head = cut(first, max(letters // 2, letters - len(second)))
        gap = " " if second and head != first else ""
        return head + gap + cut(second, letters - len(head))

    return [short(*parts) for parts in name_parts(names)]


def _parts(name: str, others: Sequence[str]) -> tuple[str, str]:
    def alike(other: str) -> int:
        pairs = zip(name, other, strict=False)
        return len(list(takewhile(lambda pair: pair[0].lower() == pair[1].lower(), pairs)))

    shared = max(map(alike, others))
    words = [at + 1 for at, letter in enumerate(name) if letter in " -"]
    if shared > 3:  # The second part begins with the word that differs, or else with the letter.
        cut = max((at for at in words if shared - 3 < at <= shared + 1), default=shared)
    else:
        cut = min(words, default=len(name))
    return name[:cut], name[cut:]
