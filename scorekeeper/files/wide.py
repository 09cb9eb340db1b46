"""The table with columns for each player, and a row for each round."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, takewhile

from scorekeeper.files import headings
from scorekeeper.files.lines import Line, is_aside, number_in
from scorekeeper.files.rows import Row


def read(lines: list[Line]) -> Iterator[Row]:
    return _numbered(_with_cards(_rounds(lines)))


def _rounds(lines: list[Line]) -> list[Line]:
    """The lines that are rounds, with what a line of starting totals or of sums says."""
    rounds: list[Line] = []
    start = None
    last = _last_round(lines)
    for line in lines:
        label = next((text for text in line.label if text), "")
        if _is_start(line):
            start = line
        elif headings.is_sum(label) or line.number > last:
            is_first = rounds and not any("final" in own for own in rounds[-1].players.values())
            if is_first and (not label or headings.is_sum(label)):
                rounds[-1].copy_numbers("final", line)
        elif line.lead.isdigit() or (line.is_filled and not is_aside(label)):
            rounds.append(line)
    if start and rounds:
        rounds[0].copy_numbers("start", start)
    return rounds


def _last_round(lines: list[Line]) -> int:
    """Numbers that are no sums count as a round, to be refused by name and not passed over."""
    if not any(line.shared.keys() & {"round", "cards"} for line in lines):
        return max((line.number for line in lines), default=0)
    above_sums = takewhile(lambda line: not any(map(headings.is_sum, line.label)), lines)
    named = [
        line for line in above_sums if line.has_numbers and any(map(headings.is_name, line.label))
    ]
    numbered = [line for line in lines if line.lead[:1].isdigit()]
    last = max((line.number for line in named + numbered), default=0)
    bare = [line for line in lines if line.number > last and line.is_filled and not any(line.label)]
    return bare[-1].number if len(bare) > 1 or (bare and not _sums_up(bare[0], lines)) else last


def _is_start(line: Line) -> bool:
    return "start" in map(headings.plain, line.label)


def _sums_up(foot: Line, lines: list[Line]) -> bool:
    """Whether its bids, if it has any, are the sums of those above."""
    return all(
        number_in(own["bid"])
        == sum(number_in(line.players[name]["bid"]) or 0 for line in lines if line.lead)
        for name, own in foot.players.items()
        if own.get("bid")
    )


def _with_cards(rounds: list[Line]) -> list[Line]:
    """People also call a round by its cards. Those go down as well as up, or do not begin at 1."""
    counts = [number_in(line.shared.get("round", "")) or 0 for line in rounds]
    steps = {after - before for before, after in pairwise(counts)}
    if not rounds or "cards" in rounds[0].shared or not all(counts):
        return rounds
    if not steps <= {-1, 0, 1} or (counts[0] == 1 and steps <= {1}):
        return rounds
    return [_round_as_cards(line) for line in rounds]


def _round_as_cards(line: Line) -> Line:
    shared = dict(line.shared)
    shared["cards"] = shared.pop("round")
    return replace(line, shared=shared)


def _numbered(rounds: list[Line]) -> Iterator[Row]:
    """Another game begins with its own number or date, or where round 1 comes again."""
    game = 0
    seen: set[str] = set()
    above = {"game": "", "date": ""}
    for line in rounds:
        now = {word: line.shared.get(word) or above[word] for word in above}
        number = line.shared.get("round")
        begins = now != above if number is None else number_in(number) == 1 and number in seen
        if begins or now["game"] != above["game"]:
            game, seen = game + 1, set()
        above, number = now, str(len(seen) + 1) if number is None else number
        seen.add(number)
        yield from line.rows(round=number, game=str(game), date=now["date"])
