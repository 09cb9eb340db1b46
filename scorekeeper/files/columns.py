"""The headings of a table in which the players stand side by side."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby

from scorekeeper.files import headings
from scorekeeper.files.headings import OWN, is_name, meaning
from scorekeeper.refusal import Refusal

LEADS = ("round", "cards", "date", "game")
_WIDEST = 200
_NUMBER = re.compile(r"[-−–(']?[0-9]")
_DATE = re.compile(r"[0-9]+[./ -]+\w+[./ -]+[0-9]+")

_Own = Iterator[tuple[str, str, int]]  # A name, what its column holds, and where that is.


@dataclass(frozen=True, kw_only=True)
class Columns:
    shared: dict[str, int]
    players: dict[str, dict[str, int]]
    height: int

    @property
    def first(self) -> int:
        return min(at for own in self.players.values() for at in own.values())


def find(grid: list[list[str]], top: int) -> Columns | None:
    """The columns, if a table's headings begin in this row."""
    if not any(grid[top]) or sum(map(str.isdigit, grid[top])) > 1:
        return None
    near = [row[:_WIDEST] for row in grid[top : top + 8]]
    width = max(map(len, near))
    upper, lower, *rest = [row + [""] * (width - len(row)) for row in [*near, []]]
    layouts = [
        (2, _names_over_words(upper, lower)),
        (2, _words_over_names(upper, lower)),
        (1, _names_with_words(upper)),
        (1, _names_alone(upper, [lower, *rest], top + 1)),
    ]
    for height, own in layouts:
        if len(players := _players(own, top + 1)) < 2:
            continue
        taken = {at for own_columns in players.values() for at in own_columns.values()}
        heads = [low or high for high, low in zip(upper, [upper, lower][height - 1], strict=True)]
        body = [lower, *rest][height - 1 :]
        free_heads = ["" if at in taken else head for at, head in enumerate(heads)]
        shared = _shared(free_heads, taken, body)
        if shared.keys() & LEADS or any(len(own_columns) > 1 for own_columns in players.values()):
            return Columns(shared=shared, players=players, height=height)
    return None


def _players(own: _Own, line: int) -> dict[str, dict[str, int]]:
    """Sums across the table have headings of the same kind, but no running total of their own."""
    found: dict[str, list[tuple[str, int]]] = {}
    for name, word, at in own:
        found.setdefault(name, []).append((word, at))
    players = {
        name: dict(columns) for name, columns in found.items() if is_name(name) or len(columns) > 2
    }
    for name in players if len(players) > 1 else ():
        if len(players[name]) < len(found[name]):
            raise Refusal("repeated_column", row=line, text=name[:40])
    return players


def _names_over_words(upper: list[str], lower: list[str]) -> _Own:
    """A name may stand over the first of its columns, over another, or over each."""
    words = {at: word for at, cell in enumerate(lower) if (word := meaning(cell)) in OWN}
    named = [at for at in words if upper[at]]
    starts = [next(run) for _, run in groupby(named, upper.__getitem__)]
    if len(starts) < 2:
        return
    width = starts[1] - starts[0]

    def blocks(shift: int) -> list[dict[str, int]]:
        spans = (reversed(range(start - shift, start - shift + width)) for start in starts)
        return [{str(words[at]): at for at in span if at in words} for span in spans]

    best = max(map(blocks, range(width)), key=lambda found: sum(map(len, found)))
    for start, block in zip(starts, best, strict=True):
        yield from ((upper[start], word, at) for word, at in block.items())


def _words_over_names(upper: list[str], lower: list[str]) -> _Own:
    word = None
    for at, (high, low) in enumerate(zip(upper, lower, strict=True)):
        word = meaning(high) if high else word
        if word and word in OWN and is_name(low):
            yield low, word, at


def _names_with_words(row: list[str]) -> _Own:
    split = {at: both for at, cell in enumerate(row) if (both := headings.name_and_word(cell))}
    yield from ((name, word, at) for at, (name, word) in split.items())
    names = {name for name, _ in split.values()}
    yield from ((cell, "points", at) for at, cell in enumerate(row) if cell in names)


def _names_alone(row: list[str], body: list[list[str]], line: int) -> _Own:
    """Only over numbers. One who came late, or has been away, may have none so far."""
    named = [at for at, cell in enumerate(row) if is_name(cell)]
    first = next((cells for cells in body if set(cells) - {"", "-"}), None)
    if first and sum(bool(_NUMBER.match(first[at])) for at in named) > 1:
        for at in range(named[0], named[-1]):
            if not row[at] and _NUMBER.match(first[at]):
                named_before = max(column for column in named if column < at)
                raise Refusal("nameless_column", row=line, name=row[named_before][:40])
        wordy = {at for at in named if is_name(first[at]) and not any(map(str.isdigit, first[at]))}
        wordy -= {at for at in named for cells in body if _NUMBER.match(cells[at])}
        yield from ((row[at], "points", at) for at in named if at not in wordy)


def _shared(heads: list[str], taken: set[int], body: list[list[str]]) -> dict[str, int]:
    """To the left of the players, a column with no heading is known by what it holds."""
    shared = headings.columns(["" if meaning(head) in OWN else head for head in heads])
    for at, head in enumerate(heads[: min(taken)]):
        sample = next((row[at] for row in body if _NUMBER.match(row[at])), "")
        if meaning(head) == "tricks":
            shared.setdefault("cards", at)
        elif sample and not headings.plain(head):
            if _DATE.match(sample):
                shared.setdefault("date", at)
            elif "round" in shared:
                shared.setdefault("cards", at)
            else:
                shared["round"] = at
    return shared
