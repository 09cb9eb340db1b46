"""Finding the rows that are a table's headings, and the players' names in them.

Names over words      Words over names        Names with words        Names alone
Kari      Ola         Bids       Tricks       Kari bid  Kari took     Round  Kari  Ola
bid took  bid took    Kari Ola   Kari Ola
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import groupby, islice, pairwise
from typing import Literal, NamedTuple

from scorekeeper.files.sheets import vocabulary
from scorekeeper.files.sheets.cells import (
    HEADINGS_WITHIN,
    Row,
    Rows,
    cell,
    count_numeric,
    is_nothing,
    is_numeric,
)
from scorekeeper.files.sheets.reading import SCORE_ROLES
from scorekeeper.files.sheets.vocabulary import OWN_WORKBOOK_HEADING, has_letters, is_name, meaning

_LEADING_ROLES = ("round", "cards", "date", "game", "title")
_ROWS_LOOKED_AT = 8  # From the first of the headings on.


class OwnColumn(NamedTuple):
    name: str
    role: str
    position: int


@dataclass(frozen=True, kw_only=True)
class Headings:
    rows: tuple[int, ...]
    kind: Literal["row per hand", "names and words", "names alone", "unknown"]
    own: list[OwnColumn] = field(default_factory=list)  # For names and words.


def are_of_hands(row: Row) -> bool:
    """Whether these are the headings of a table with a row for each hand, or for each result."""
    roles = set(map(meaning, row))
    has_score = roles & {"points", "total"} or {"bid", "tricks"} <= roles
    has_results = roles & {"game", "date", "title"} and not roles & {"cards", "bid", "tricks"}
    return bool("player" in roles and has_score and ("round" in roles or has_results))


def have_bids_and_tricks(row: Row) -> bool:
    return {"round", "bid", "tricks"} <= set(map(meaning, row))


def of_own_workbook(rows: Rows) -> Headings | None:
    """The app's own tabs need no guess: the names stand over the row that begins Round, Cards."""
    if next(iter(rows.values()))[0] != OWN_WORKBOOK_HEADING:
        return None
    for upper, lower in pairwise(islice(rows, HEADINGS_WITHIN)):
        if list(map(meaning, rows[lower][:2])) == ["round", "cards"]:
            own = _players(_names_over_words(rows[upper], rows[lower]))
            return Headings(rows=(upper, lower), kind="names and words", own=own) if own else None
    return None


def side_by_side(rows: Rows) -> Iterator[Headings]:
    """Those of each table in which the players have columns of their own."""
    indexes = list(rows)
    position = 0
    while position < len(indexes):
        near = indexes[position : position + _ROWS_LOOKED_AT]
        found = _beginning_at(near, rows)
        if found:
            yield found
        position += near.index(found.rows[-1]) + 1 if found else 1


def unknown(rows: Rows) -> Headings:
    """The last row of words above the first with numbers."""
    words_row: tuple[int, ...] = ()
    for index, row in rows.items():
        if count_numeric(row) > 1 or (words_row and count_numeric(row)):
            break
        if sum(map(has_letters, row)) > 1 and not count_numeric(row):
            words_row = (index,)
    return Headings(rows=words_row, kind="unknown")


def _beginning_at(near: list[int], rows: Rows) -> Headings | None:
    first, second, third = (rows[near[at]] if at < len(near) else [] for at in range(3))
    if own := _players(_names_over_words(first, second)):
        return Headings(rows=(near[0], near[1]), kind="names and words", own=own)
    if count_numeric(first) > 1:
        return None
    are_totals_between = count_numeric(second) > 1
    if are_totals_between and (own := _players(_names_over_words(first, third))):
        return Headings(rows=(near[0], near[2]), kind="names and words", own=own)
    if own := _players(_words_over_names(first, second)):
        return Headings(rows=(near[0], near[1]), kind="names and words", own=own)
    own = _players(_names_with_words(first))
    has_several_each = len(own) > len({column.name for column in own})
    body = [rows[index] for index in near[1:]]
    if own and (has_several_each or _has_lead(first, own[0].position, body)):
        return Headings(rows=(near[0],), kind="names and words", own=own)
    if _are_names_alone(first, body):
        return Headings(rows=(near[0],), kind="names alone")
    return None


def _players(own: Iterable[OwnColumn]) -> list[OwnColumn]:
    """None unless there are two. Sums across the table have such headings too, but few columns."""
    by_name: dict[str, list[OwnColumn]] = {}
    for column in own:
        by_name.setdefault(column.name, []).append(column)
    players = [
        columns
        for name, columns in by_name.items()
        if is_name(name) or not has_letters(name) or len(columns) > 2
    ]
    found = [column for columns in players for column in columns] if len(players) > 1 else []
    return sorted(found, key=lambda column: column.position)


def _names_over_words(upper: Row, lower: Row) -> Iterator[OwnColumn]:
    """A name may stand over the first of its columns, over another, or over each."""
    roles = {at: role for at, text in enumerate(lower) if (role := meaning(text)) in SCORE_ROLES}
    named = [at for at in roles if cell(upper, at)]
    name_positions = [next(run) for _, run in groupby(named, key=lambda at: upper[at])]
    if len(name_positions) < 2 or len(set(roles.values())) == len(roles):
        return
    width = name_positions[1] - name_positions[0]

    def columns_from(offset: int) -> list[OwnColumn]:
        """If each player's columns begin so far to the left of their name."""
        found = []
        for name_position in name_positions:
            first = name_position - offset
            by_role = {roles[at]: at for at in reversed(range(first, first + width)) if at in roles}
            found += [OwnColumn(upper[name_position], role, at) for role, at in by_role.items()]
        return found

    yield from max(map(columns_from, range(min(width, len(roles)))), key=len)


def _words_over_names(upper: Row, lower: Row) -> Iterator[OwnColumn]:
    role = None
    for position, name in enumerate(lower):
        if word := cell(upper, position):
            role = meaning(word)
        if role in SCORE_ROLES and is_name(name):
            yield OwnColumn(name, role, position)


def _names_with_words(row: Row) -> Iterator[OwnColumn]:
    """Beside "Kari bid", a plain "Kari" has her points."""
    worded = [
        OwnColumn(*name_and_role, position)
        for position, text in enumerate(row)
        if (name_and_role := vocabulary.name_and_role(text))
    ]
    yield from worded
    names = {column.name for column in worded}
    yield from (OwnColumn(text, "points", at) for at, text in enumerate(row) if text in names)


def _are_names_alone(row: Row, body: list[Row]) -> bool:
    """Two of them must have numbers in the first row that has any cell of theirs filled."""
    named = [position for position, text in enumerate(row) if is_name(text)]
    for below in body:
        texts = [cell(below, position) for position in named]
        if not all(map(is_nothing, texts)):
            return count_numeric(texts) > 1 and _has_lead(row, named[0], body)
    return False


def _has_lead(row: Row, first_player: int, body: list[Row]) -> bool:
    """Whether a column says which round or game each row is, by its heading or by its numbers."""
    if any(meaning(text) in _LEADING_ROLES for text in row):
        return True
    for position, text in enumerate(row[:first_player]):
        has_numbers = any(is_numeric(cell(below, position)) for below in body)
        if meaning(text) == "tricks" or (has_numbers and not vocabulary.plain(text)):
            return True
    return False
