"""A game laid out as rows and cells, for the screen and for paper alike."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

from scorekeeper.game.model import Game, Hand, Round, Standing
from scorekeeper.game.rules.extras import ADJUSTMENT, Extra
from scorekeeper.words import points_rules, signed

_CORRECTED_MARK = "*"
_SLIP_MARK = "≠"
_TRUMP_MARK = "†"


@dataclass(frozen=True, kw_only=True)
class Cell:
    hand: Hand | None  # None for a player who sits the round out.
    deals: bool
    breaks_limit: bool
    extras: str  # Such as "(−5)[+10]".
    total: int | None


@dataclass(frozen=True, kw_only=True)
class SheetRow:
    number: int
    round: Round
    current: bool
    cells: list[Cell]
    marks: str  # The signs that are shown after the number of cards.
    rule_marks: str  # The points rules' marks, such as "×2", in smaller type.


@dataclass(frozen=True, kw_only=True)
class Sheet:
    standings: list[Standing]
    rows: list[SheetRow]
    extras: list[Extra]
    begun: bool  # Whether any round is scored.

    @cached_property
    def widest_total(self) -> str:
        """The longest total as text. At least three digits, which most games reach."""
        totals = [cell.total for row in self.rows for cell in row.cells if cell.total]
        totals += [standing.total for standing in self.standings]
        return max(["000", *map(str, totals)], key=len)

    @cached_property
    def widest_extras(self) -> str:
        return max((cell.extras for row in self.rows for cell in row.cells), key=len)

    @cached_property
    def marks(self) -> set[str]:
        """Which of the rarer marks are on this sheet, for its legend."""
        cells = [cell for row in self.rows for cell in row.cells]
        occurrences = {
            "adjustment": any(extra.kind == ADJUSTMENT for extra in self.extras),
            "points_rule": any(extra.kind != ADJUSTMENT for extra in self.extras),
            "out": any(cell.hand is None for cell in cells),
            "no_trump": any(row.round.trump == "none" for row in self.rows),
            "limit": any(cell.breaks_limit for cell in cells),
            "corrected": any(row.round.corrected for row in self.rows),
            "slip": any(_SLIP_MARK in row.marks for row in self.rows),
            "trump": any(_TRUMP_MARK in row.marks for row in self.rows),
        }
        return {mark for mark, occurs in occurrences.items() if occurs}


def lay_out(game: Game) -> Sheet:
    running_totals, extras = game.running_totals(), game.extras()
    extras_texts = _extras_texts(extras)
    current_number = game.number
    rows = []
    for round_number, round in enumerate(game.rounds, 1):
        totals = running_totals[round_number] if round.scored else {}
        row = SheetRow(
            number=round_number,
            round=round,
            current=round_number == current_number,
            cells=_cells(game, round, totals, extras_texts[round_number]),
            marks=_marks(game, round_number),
            rule_marks=points_rules.marks(game.rules, round_number),
        )
        rows.append(row)
    return Sheet(standings=game.standings(), rows=rows, extras=extras, begun=current_number > 1)


def _extras_texts(extras: list[Extra]) -> dict[int, dict[int, str]]:
    """By round number, and then by player id."""
    texts: dict[int, dict[int, str]] = defaultdict(lambda: defaultdict(str))
    for extra in extras:
        points = signed(extra.points)
        text = f"({points})" if extra.kind == ADJUSTMENT else f"[{points}]"
        texts[extra.round_number][extra.player_id] += text
    return texts


def _cells(game: Game, round: Round, totals: dict[int, int], extras: dict[int, str]) -> list[Cell]:
    """`totals` are those after the round, and are empty until it is scored."""
    limit_breaker = game.last_bidder(round) if game.breaks_limit(round) else None
    cells = []
    for player in game.players:
        hand = round.hands.get(player.id)
        cell = Cell(
            hand=hand,
            deals=player.id == round.dealer and round.cards > 0,
            breaks_limit=player.id == limit_breaker,
            extras=extras[player.id],
            total=totals.get(player.id) if hand or extras[player.id] else None,
        )
        cells.append(cell)
    return cells


def _marks(game: Game, round_number: int) -> str:
    round = game.round(round_number)
    marks = ""
    if round.corrected:
        marks += _CORRECTED_MARK
    if round.slipped:
        marks += _SLIP_MARK
    if game.departs_from_fixed_trump(round_number):
        marks += _TRUMP_MARK
    return marks
