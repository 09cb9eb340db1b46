"""What a reading leaves out. Every number is read, derivable from those that are, or reported."""

from collections import defaultdict
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, islice

from scorekeeper.game.refusal import Remark
from scorekeeper.loading.spreadsheets import hands, vocabulary
from scorekeeper.loading.spreadsheets.cells import (
    Row,
    Rows,
    cell,
    holds_number,
    is_numeric,
    number_in,
)
from scorekeeper.loading.spreadsheets.hands import WrittenGame, WrittenRound
from scorekeeper.loading.spreadsheets.reading import (
    AMOUNT_ROLES,
    LEFT_OUT,
    ROUND_PARTS,
    Columns,
    Reading,
    RowRole,
    column_letters,
)

_PLAY_ROLES = ("play", *ROUND_PARTS)
_ROUNDS_LOOKED_AT = 200


@dataclass(kw_only=True)
class Leftovers:
    columns: list[int] = field(default_factory=list)
    rows: list[int] = field(default_factory=list)
    cells: list[tuple[int, int]] = field(default_factory=list)  # In rows and columns that are read.


def find(
    rows: Rows,
    reading: Reading,
    labels: dict[str, str],
    games: list[WrittenGame],
    doubts: list[Remark],
) -> Leftovers:
    """A column of numbers that is left out, and does not follow from the others, is a doubt."""
    found, not_understood = Leftovers(), []
    play = {index: rows[index] for index, role in reading.rows.items() if role in _PLAY_ROLES}
    derived = vocabulary.own_derived_headings() if vocabulary.is_own_workbook(rows) else ()
    for column in reading.columns.unused:
        heading = heading_of(column, rows, reading)
        if heading in derived:  # It follows from the workbook's own rules.
            continue
        texts = {index: text for index, row in play.items() if (text := cell(row, column))}
        numbers = {index: text for index, text in texts.items() if holds_number(text)}
        if numbers and not _is_derived(games, numbers):
            not_understood.append(column)
        if column in not_understood or (texts and vocabulary.is_name(heading)):
            found.columns.append(column)
    if not_understood:
        names = named(not_understood, rows, reading)
        doubts.append(Remark("columns_not_understood", columns=names))

    for index, role in reading.rows.items():
        row = rows[index]
        if role == "play" or _are_places(index, rows, reading):
            continue
        is_number = is_numeric if role in ("labels", "headings") else holds_number
        numeric = {column for column, text in enumerate(row) if text and is_number(text)}
        if role == LEFT_OUT and numeric:
            found.rows.append(index)
        else:
            unread = numeric.difference(_read_columns(row, role, reading.columns, labels))
            found.cells += [(index, column) for column in sorted(unread - set(found.columns))]
    return found


def notes(found: Leftovers, rows: Rows, reading: Reading) -> list[Remark]:
    remarks = []
    if found.columns:
        remarks.append(Remark("columns_left_out", columns=named(found.columns, rows, reading)))
    for _, run in groupby(enumerate(found.rows), key=lambda pair: pair[1] - pair[0]):
        first, *others = (index for _, index in run)
        if others:
            remarks.append(Remark("rows_left_out", first=first + 1, last=others[-1] + 1))
        else:
            texts = " ".join(text for text in rows[first] if text)
            remarks.append(Remark("row_left_out", number=first + 1, text=texts[:40]))
    if found.cells:
        addresses = [f"{column_letters(column)}{row + 1}" for row, column in found.cells]
        remarks.append(Remark("cells_left_out", cells=addresses))
    return remarks


def named(columns: list[int], rows: Rows, reading: Reading) -> list[str]:
    """The columns as the user sees them named, such as "D (Pot)"."""
    headings = {column_letters(column): heading_of(column, rows, reading) for column in columns}
    return [f"{letters} ({text[:40]})" if text else letters for letters, text in headings.items()]


def heading_of(column: int, rows: Rows, reading: Reading) -> str:
    texts = (cell(rows[index], column) for index in reading.headings)
    return " ".join(dict.fromkeys(filter(None, texts)))


def _is_derived(games: list[WrittenGame], texts: dict[int, str]) -> bool:
    """Whether a column, given by row, has the same derived value, such as a sum, in every row."""
    by_line: dict[int, set[tuple[Hashable, int]]] = defaultdict(set)
    rounds = ((game, round) for game in games for round in game.rounds.values())
    for game, round in islice(rounds, _ROUNDS_LOOKED_AT):
        for line, way, value in _derived_values(game, round):
            by_line[line].add((way, value))
    ways = [
        {way for way, value in by_line[index + 1] if value == number_in(text)}
        for index, text in texts.items()
        if index + 1 in by_line
    ]
    return len(ways) > 1 and bool(set.intersection(*ways))


def _derived_values(game: WrittenGame, round: WrittenRound) -> Iterator[tuple[int, Hashable, int]]:
    """Values that people derive from a round: each one's row, its kind, and the value."""
    values: dict[Hashable, int] = {"players": len(round.hands)}
    for role in ("bid", "tricks", "points", "total"):
        numbers = [getattr(hand, role) or 0 for hand in round.hands.values()] or [0]
        values |= {(role, way): way(numbers) for way in (sum, max, min)}
    over = values["bid", sum] - (round.cards or values["tricks", sum])
    values |= {"over": over, "under": -over}
    is_side_by_side = len({hand.line for hand in round.hands.values()}) == 1
    for name, hand in round.hands.items():
        off = (hand.tricks or 0) - (hand.bid or 0)
        own = {"off": off, "short": -off, "distance": abs(off), "made": off == 0}
        own["final"] = sum(other.points or 0 for other in game.hands_of(name).values())
        owner = name if is_side_by_side else ""
        yield from ((hand.line, way, value) for way, value in values.items())
        yield from ((hand.line, (owner, way), value) for way, value in own.items())


def _are_places(index: int, rows: Rows, reading: Reading) -> bool:
    """Whether the row has only the places that the sums right above it give."""
    if (reading.rows.get(index - 1), reading.rows[index]) != ("sums", LEFT_OUT):
        return False
    totals, places = (
        [number for text in rows[at] if (number := number_in(text)) is not None]
        for at in (index - 1, index)
    )
    return places == [1 + sum(other > total for other in totals) for total in totals]


def _read_columns(row: Row, role: RowRole, columns: Columns, labels: dict[str, str]) -> list[int]:
    """The columns that are read in a row whose role is not "play"."""
    if role in ("labels", "headings"):
        texts = labels.values() if role == "labels" else columns.players
        return [column for column, text in enumerate(row) if text in texts]
    if role in AMOUNT_ROLES:
        owners = [columns.scores] if columns.has_row_per_hand else columns.players.values()
        read = ((own, hands.amount_role(hands.texts_of(row, own), role)) for own in owners)
        return [own[column_role] for own, column_role in read if column_role]
    if role in ROUND_PARTS and not columns.has_row_per_hand:
        firsts = [min(own.values()) for own in columns.players.values()]
        return [*columns.shared.values(), *firsts]
    return []
