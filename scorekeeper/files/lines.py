"""A line in a table whose players stand side by side."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from scorekeeper.files import headings, typed
from scorekeeper.files.columns import Columns
from scorekeeper.files.rows import NOTHING, Row, parsed
from scorekeeper.refusal import Refusal

_BID_AND_TRICKS = re.compile(r"([0-9]+)\s*[/→]\s*([0-9]+)")


@dataclass(frozen=True, kw_only=True)
class Line:
    number: int
    label: list[str]  # What stands to the left of the players.
    shared: dict[str, str]
    players: dict[str, dict[str, str]]

    @property
    def lead(self) -> str:
        return self.shared.get("round") or self.shared.get("cards", "")

    @property
    def is_filled(self) -> bool:
        return any(text not in NOTHING for own in self.players.values() for text in own.values())

    @property
    def has_one_each(self) -> bool:
        return all(len(own) == 1 for own in self.players.values())

    @property
    def has_numbers(self) -> bool:
        return any(number_in(text) for own in self.players.values() for text in own.values())

    def copy_numbers(self, word: str, other: "Line") -> None:
        """Note on this line the one number that another has for each player, such as their sum."""
        for name, own in other.players.items():
            filled = [text for text in own.values() if text]
            text = own.get("total") or own.get("points") or (filled[0] if len(filled) == 1 else "")
            if number_in(text) is not None:
                self.players[name][word] = text

    def rows(self, **facts: str) -> Iterator[Row]:
        for seat, (name, own) in enumerate(self.players.items()):
            if both := _BID_AND_TRICKS.fullmatch(own.get("points", "")):
                own = own | {"points": "", "bid": both[1], "tricks": both[2]}
            cells = self.shared | own | facts | {"player": name, "seat": str(seat)}
            yield parsed(self.number, cells, side_by_side=True)


def lines_in(grid: list[list[str]], body: range, columns: Columns) -> list[Line]:
    lines = [_line(at + 1, grid[at], columns) for at in body if any(grid[at])]
    is_labelled = any(_word(line) in ("bid", "tricks") for line in lines)
    if is_labelled and all(line.has_one_each for line in lines):
        return _folded(lines)
    return lines


def is_aside(label: str) -> bool:
    return label[:1].isalpha() and not headings.is_name(label)


def number_in(text: str) -> int | None:
    with suppress(Refusal):
        return typed.whole_number(text)
    return None


def _line(number: int, cells: list[str], columns: Columns) -> Line:
    def texts(places: dict[str, int]) -> dict[str, str]:
        return {word: cells[at] if at < len(cells) else "" for word, at in places.items()}

    players = {name: texts(own) for name, own in columns.players.items()}
    return Line(
        number=number, label=cells[: columns.first], shared=texts(columns.shared), players=players
    )


def _word(line: Line) -> str | None:
    return next((word for word in map(headings.meaning, line.label) if word in headings.OWN), None)


def _folded(lines: list[Line]) -> list[Line]:
    """Where a round has a row for its bids, one for its tricks and so on, they become one."""
    counts = Counter(map(_word, lines))
    words = [word for word in counts if word and (word != "total" or counts[word] >= counts["bid"])]
    folded: list[Line] = []
    rest: list[str] = []  # The words that the last round has no row for yet.
    for line in lines:
        word = _word(line)
        if word not in rest:
            if word == words[0]:  # A new round begins.
                label = [text for text in line.label if headings.meaning(text) != word]
                rest = list(words)
            else:
                label = list(line.label)
                rest = []
            empty = {name: dict.fromkeys(words, "") for name in line.players}
            folded.append(replace(line, label=label, players=empty))
        for name, own in line.players.items():
            folded[-1].players[name][word or "points"] = "".join(own.values())
        rest = [other for other in rest if other != word]
    return folded
