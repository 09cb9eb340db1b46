"""The table with columns for each player, and a row for each round or for each game."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile

from scorekeeper.files import headings, typed
from scorekeeper.files.columns import Columns
from scorekeeper.files.rows import NOTHING, Row, parsed
from scorekeeper.refusal import Refusal

_BID_AND_TRICKS = re.compile(r"([0-9]+)\s*[/→]\s*([0-9]+)")


@dataclass(frozen=True)
class _Line:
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
    def has_numbers(self) -> bool:
        return any(_number(text) for own in self.players.values() for text in own.values())

    def tell(self, word: str, other: "_Line") -> None:
        """Note on this line the one number that another has for each player, such as their sum."""
        for name, own in other.players.items():
            filled = [text for text in own.values() if text]
            text = own.get("total") or own.get("points") or (filled[0] if len(filled) == 1 else "")
            if _number(text) is not None:
                self.players[name][word] = text

    def rows(self, **facts: str) -> Iterator[Row]:
        for seat, (name, own) in enumerate(self.players.items()):
            if both := _BID_AND_TRICKS.fullmatch(own.get("points", "")):
                own = own | {"points": "", "bid": both[1], "tricks": both[2]}
            cells = self.shared | own | facts | {"player": name, "seat": str(seat)}
            yield parsed(self.number, cells, side_by_side=True)


def read(grid: list[list[str]], body: range, columns: Columns) -> list[Row]:
    lines = [_line(at + 1, grid[at], columns) for at in body if any(grid[at])]
    one_number = all(len(own) == 1 for own in columns.players.values())
    if one_number and any(_word(line) in ("bid", "tricks") for line in lines):
        lines, one_number = _folded(lines), False
    counts_games = "round" not in columns.shared or _are_numbered_games(lines)
    if one_number and counts_games and "cards" not in columns.shared:
        return [*_results(lines)]
    rounds = _rounds(lines, has_lead=bool(columns.shared.keys() & {"round", "cards"}))
    return [*_numbered(_with_cards(rounds))]


def _line(number: int, cells: list[str], columns: Columns) -> _Line:
    def texts(places: dict[str, int]) -> dict[str, str]:
        return {word: cells[at] if at < len(cells) else "" for word, at in places.items()}

    players = {name: texts(own) for name, own in columns.players.items()}
    return _Line(number, cells[: columns.first], texts(columns.shared), players)


def _word(line: _Line) -> str | None:
    return next((it for it in map(headings.meaning, line.label) if it in headings.OWN), None)


def _folded(lines: list[_Line]) -> list[_Line]:
    """Where a round has a row for its bids, one for its tricks and so on, they become one."""
    counts = Counter(map(_word, lines))
    words = [it for it in counts if it and (it != "total" or counts[it] >= counts["bid"])]
    folded: list[_Line] = []
    rest: list[str] = []  # The words that the last round has no row for yet.
    for line in lines:
        word = _word(line)
        if word not in rest:
            begins, rest = word == words[0], []
            label = [it for it in line.label if not (begins and headings.meaning(it) == word)]
            empty = {name: dict.fromkeys(words, "") for name in line.players}
            folded.append(replace(line, label=label, players=empty))
            rest += words * begins
        for name, own in line.players.items():
            folded[-1].players[name][word or "points"] = own["points"]
        rest = [it for it in rest if it != word]
    return folded


def _are_numbered_games(lines: list[_Line]) -> bool:
    """The numbers run on from day to day, where those of rounds would begin again."""
    numbered = [line for line in lines if line.lead.isdigit()]
    days = {line.shared.get("date") for line in numbered}
    runs_on = len({line.lead for line in numbered}) == len(numbered)
    return runs_on and all(days) and len(days) > min(2, len(numbered) / 2) >= 1


def _results(lines: list[_Line]) -> Iterator[Row]:
    """A row for each game. Whoever has no number was away."""
    dated = [it.number for it in lines if any(map(str.isdigit, it.shared.get("date", "")))]

    def is_foot(line: _Line) -> bool:
        below_all = line.number > max(dated, default=line.number) and line.shared.get("date")
        return bool(below_all) or any(map(_is_aside, line.label))

    games = [
        [*line.rows(round="1", game=str(line.number), title=_title(line))]
        for line in lines
        if line.is_filled and not is_foot(line)
    ]
    numbers = [[row.points or row.total or 0 for row in game] for game in games]
    sums = [sum(column) for column in zip(*numbers[:-1], strict=True)]
    if games and sums == numbers[-1] and not games[-1][0].date:
        games.pop()
    yield from (row for game in games for row in game if (row.points, row.total) != (None, None))


def _title(line: _Line) -> str:
    named = line.shared.get("game", "")
    return line.shared.get("title") or (named if headings.is_name(named) else "")


def _is_aside(label: str) -> bool:
    return label[:1].isalpha() and not headings.is_name(label)


def _rounds(lines: list[_Line], has_lead: bool) -> list[_Line]:
    """The lines that are rounds, with what a line of starting totals or of sums says."""
    rounds: list[_Line] = []
    start = None
    last_led = max((line.number for line in lines if line.lead[:1].isdigit()), default=0)
    for line in takewhile(lambda it: not any(map(headings.is_sum, it.label)), lines):
        if line.has_numbers and any(map(headings.is_name, line.label)) and not _is_start(line):
            last_led = max(last_led, line.number)  # Such as "Bonus", which must not go unseen.
    bare = [it for it in lines if it.number > last_led and it.is_filled and not any(it.label)]
    if len(bare) > 1 or (bare and not _sums_up(bare[0], lines)):
        last_led = bare[-1].number  # They are rounds, and will be told that they lack a number.
    for line in lines:
        labels = [text for text in line.label if text]
        if _is_start(line):
            start = line
        elif any(map(headings.is_sum, labels[:1])) or (has_lead and line.number > last_led):
            is_first = rounds and not any("final" in own for own in rounds[-1].players.values())
            if is_first and (not labels or headings.is_sum(labels[0])):
                rounds[-1].tell("final", line)
        elif line.lead.isdigit() or (line.is_filled and not any(map(_is_aside, labels[:1]))):
            rounds.append(line)
    if start and rounds:
        rounds[0].tell("start", start)
    return rounds


def _is_start(line: _Line) -> bool:
    return "start" in map(headings.plain, line.label)


def _sums_up(foot: _Line, lines: list[_Line]) -> bool:
    """Whether its bids, if it has any, are the sums of those above."""
    return all(
        _number(own["bid"]) == sum(_number(it.players[name]["bid"]) or 0 for it in lines if it.lead)
        for name, own in foot.players.items()
        if own.get("bid")
    )


def _with_cards(rounds: list[_Line]) -> list[_Line]:
    """People also call a round by its cards. Those go down as well as up, or do not begin at 1."""
    counts = [_number(line.shared.get("round", "")) or 0 for line in rounds]
    steps = {after - before for before, after in pairwise(counts)}
    if not rounds or "cards" in rounds[0].shared or not all(counts):
        return rounds
    if not steps <= {-1, 0, 1} or (counts[0] == 1 and steps <= {1}):
        return rounds
    renamed = ({"cards" if k == "round" else k: v for k, v in it.shared.items()} for it in rounds)
    return [replace(line, shared=shared) for line, shared in zip(rounds, renamed, strict=True)]


def _numbered(rounds: list[_Line]) -> Iterator[Row]:
    """Another game begins with its own number or date, or where round 1 comes again."""
    game, seen, above = 0, set[str](), {"game": "", "date": ""}
    for line in rounds:
        now = {word: line.shared.get(word) or above[word] for word in above}
        number = line.shared.get("round")
        begins = now != above if number is None else _number(number) == 1 and number in seen
        if begins or now["game"] != above["game"]:
            game, seen = game + 1, set()
        above, number = now, str(len(seen) + 1) if number is None else number
        seen.add(number)
        yield from line.rows(round=number, game=str(game), date=now["date"])


def _number(text: str) -> int | None:
    with suppress(Refusal):
        return typed.whole_number(text)
    return None
