"""A game laid out as rows and cells, for the screen and for paper alike."""

from collections.abc import Sequence
from dataclasses import dataclass

from scorekeeper.game import Game, Hand, Round, Standing

_CORRECTED_MARK = "*"
_SLIP_MARK = "≠"
_TRUMP_MARK = "†"

_VISIBLE_LETTERS = 3  # So much of each part of a name can be read even in a narrow column.


@dataclass(frozen=True, kw_only=True)
class Cell:
    hand: Hand | None  # None for a player who sits the round out.
    deals: bool
    breaks_limit: bool
    adjustment: int
    total: int | None


@dataclass(frozen=True, kw_only=True)
class SheetRow:
    number: int
    round: Round
    current: bool
    cells: list[Cell]
    marks: str  # The signs that are shown after the number of cards.


@dataclass(frozen=True, kw_only=True)
class Sheet:
    standings: list[Standing]
    names: list[tuple[str, str]]  # As `name_parts` gives them.
    rows: list[SheetRow]
    begun: bool  # Whether any round is scored.

    @property
    def marks(self) -> set[str]:
        """Which of the rarer marks are on this sheet, for its legend."""
        cells = [cell for row in self.rows for cell in row.cells]
        occurrences = {
            "adjustment": any(cell.adjustment for cell in cells),
            "out": any(cell.hand is None for cell in cells),
            "limit": any(cell.breaks_limit for cell in cells),
            "corrected": any(row.round.corrected for row in self.rows),
            "slip": any(_SLIP_MARK in row.marks for row in self.rows),
            "trump": any(_TRUMP_MARK in row.marks for row in self.rows),
        }
        return {mark for mark, occurs in occurrences.items() if occurs}


def lay_out(game: Game) -> Sheet:
    running_totals = game.running_totals()
    current_number = game.number
    rows = []
    for round_number, round in enumerate(game.rounds, 1):
        totals = running_totals[round_number] if round.scored else {}
        row = SheetRow(
            number=round_number,
            round=round,
            current=round_number == current_number,
            cells=_cells(game, round, totals),
            marks=_marks(game, round_number),
        )
        rows.append(row)
    return Sheet(
        standings=game.standings(),
        names=name_parts(game.names),
        rows=rows,
        begun=current_number > 1,
    )


def _cells(game: Game, round: Round, totals: dict[int, int]) -> list[Cell]:
    """`totals` are those after the round, and are empty until it is scored."""
    limit_breaker = game.last_bidder(round) if game.breaks_limit(round) else None
    cells = []
    for player in game.players:
        hand = round.hands.get(player.id)
        adjustment = round.adjustments.get(player.id, 0)
        cell = Cell(
            hand=hand,
            deals=player.id == round.dealer and round.cards > 0,
            breaks_limit=player.id == limit_breaker,
            adjustment=adjustment,
            total=totals.get(player.id) if hand or adjustment else None,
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


def name_parts(names: Sequence[str]) -> list[tuple[str, str]]:
    """Split each name in two, so that the starts of the two parts are enough to tell who it is.

    Beside Per Berg and Kristian, Per Aas is split into "Per " and "Aas", and Kristine into
    "Kristi" and "ne". A narrow column can then shorten each part by itself.
    """
    parts = []
    for seat, name in enumerate(names):
        others = [other for other_seat, other in enumerate(names) if other_seat != seat]
        split = _split_position(name, others)
        parts.append((name[:split], name[split:]))
    return parts


def _split_position(name: str, others: Sequence[str]) -> int:
    shared = max(_common_prefix_length(name, other) for other in others)
    word_starts = [index + 1 for index, letter in enumerate(name) if letter in " -"]
    if shared <= _VISIBLE_LETTERS:
        return min(word_starts, default=len(name))
    # The second part begins with the word that differs, or else with the letter that does.
    nearby = [start for start in word_starts if shared - _VISIBLE_LETTERS < start <= shared + 1]
    return max(nearby, default=shared)


def _common_prefix_length(name: str, other: str) -> int:
    length = 0
    for letter, other_letter in zip(name, other, strict=False):
        if letter.lower() != other_letter.lower():
            break
        length += 1
    return length


def short_names(names: Sequence[str], letters: int) -> list[str]:
    """Names cut to about so many letters, such as "Anne. Berg.", for where CSS cannot cut them."""
    return [_short_name(first, second, letters) for first, second in name_parts(names)]


def _short_name(first: str, second: str, letters: int) -> str:
    """The first part gets half of the letters, and any that the second does not need."""
    short_first = _abbreviated(first, max(letters // 2, letters - len(second)))
    short_second = _abbreviated(second, letters - len(short_first))
    if second and short_first != first:
        return f"{short_first} {short_second}"
    return short_first + short_second


def _abbreviated(text: str, letters: int) -> str:
    if len(text) <= letters:
        return text
    return text[: letters - 1].rstrip(" -") + "."
