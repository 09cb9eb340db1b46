"""From a spreadsheet's rows to games."""

import datetime
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import combinations
from typing import TypeVar

from scorekeeper.files import points, typed
from scorekeeper.files.convert import to_loaded
from scorekeeper.files.found import Loaded
from scorekeeper.files.rows import Grid, Row
from scorekeeper.files.schema import GameFile, RoundFile
from scorekeeper.game import name_key
from scorekeeper.refusal import Refusal, Remark, located
from scorekeeper.rules import limits

Key = TypeVar("Key", bound=Hashable)

ALIKE = 0.75  # As much as one wrong letter in four.


def games(table: list[Row], numbers: points.NumberKind | None) -> list[Loaded]:
    """One game, or several where their numbers or dates tell them apart."""
    groups = _grouped(table, lambda row: (row.game, row.date))
    if not all(any(row.round == 1 for row in game) for game in groups.values()):
        groups = _grouped(table, lambda row: (row.game, ""))  # The night ran past midnight.
    if len(groups) > limits.GAMES_IN_A_FILE:
        raise Refusal("too_many_games", most=limits.GAMES_IN_A_FILE)
    found = []
    for number, rows in enumerate(groups.values(), 1):
        place = {"game": number} if len(groups) > 1 else {}
        with located(**place):
            found.append(_game(sorted(rows, key=lambda row: row.round), numbers))
        found[-1].locate(**place)
    return found


def _grouped(table: Iterable[Row], key: Callable[[Row], Key]) -> dict[Key, list[Row]]:
    groups = defaultdict(list)
    for row in table:
        groups[key(row)].append(row)
    return groups


def _game(table: list[Row], numbers: points.NumberKind | None) -> Loaded:
    remarks: list[Remark] = []
    firsts = [own[0] for own in _grouped(table, lambda row: name_key(row.player)).values()]
    with located(**{"row": table[0].line} if len(firsts) == 1 else {}):
        limits.within(limits.PLAYERS, len(firsts), "player_count")
    if has_seats := all(row.seat is not None for row in firsts):
        firsts.sort(key=lambda row: row.seat or 0)
    names = [row.player for row in firsts]

    grid = _grid(table, names)
    _check_spellings(grid)
    for name, own in zip(names, zip(*grid, strict=True), strict=True):
        if absent := [str(number) for number, row in enumerate(own, 1) if not row]:
            remarks.append(Remark("no_row", name=name, rounds=", ".join(absent)))
    starts, written = points.own(grid, numbers, remarks)
    rounds = []
    for number, seats in enumerate(grid, 1):
        with located(round=number):
            rounds.append(_round(seats, names, written.get(number)))
    while len(rounds) > 1 and _is_unused(rounds[-1]):
        rounds.pop()

    file = GameFile(
        players=names,
        start=starts,
        rounds=rounds,
        title=table[0].title,
        group=table[0].group,
        date=_date(table[0], remarks),
    )
    loaded = to_loaded(file)
    for slip in loaded.slips:
        slip.facts["row"] = next(row.line for row in table if row.round == slip.facts["round"])
    game = points.with_scoring_of(loaded.game, written, remarks)
    game = game if written else points.with_sums_of(game, grid, remarks)
    provides = set(loaded.provides)
    if not has_seats:
        provides.remove("seats")
    if written:
        provides.add("points")
    return replace(
        loaded,
        game=game,
        warnings=remarks + loaded.warnings,
        provides=frozenset(provides),
    )


def _grid(table: list[Row], names: list[str]) -> Grid:
    seats = {name_key(name): seat for seat, name in enumerate(names)}
    grid: Grid = [[None] * len(names) for _ in range(table[-1].round)]
    for row in table:
        seat = seats[name_key(row.player)]
        if grid[row.round - 1][seat]:
            raise Refusal("repeated_row", row=row.line, round=row.round, name=row.player)
        grid[row.round - 1][seat] = row
    return grid


def _check_spellings(grid: Grid) -> None:
    """Two names that look alike and never share a round may be one player with a typo."""
    by_player = [[row for row in own if row] for own in zip(*grid, strict=True)]
    by_player.sort(key=lambda own: (len(own), -own[0].round))
    for rarer, usual in combinations(by_player, 2):
        if {row.round for row in rarer} & {row.round for row in usual}:
            continue
        row, other = rarer[0], usual[0].player
        one, two = name_key(row.player), name_key(other)
        if one in two or two in one or SequenceMatcher(a=one, b=two).ratio() >= ALIKE:
            raise Refusal(
                "names_alike", row=row.line, round=row.round, name=row.player, other=other
            )


def _round(seats: list[Row | None], names: list[str], own: dict[int, int] | None) -> RoundFile:
    """`own` is the file's points, by seat. They are the round's score if it has no tricks."""
    given = [row for row in seats if row]
    if not given:
        raise Refusal("missing_round")
    tricks = [row.tricks if row else None for row in seats]
    has_tricks = any(count is not None for count in tricks)
    cards = _agreed(given, "cards", lambda row: row.cards).cards or sum(filter(None, tricks))
    written = {} if has_tricks else own or {}

    def is_out(seat: int, row: Row) -> bool:
        played = row.bid is not None or row.tricks is not None or seat in written
        return (has_tricks or bool(written)) and not played

    with located(row=given[0].line):
        cards = cards and limits.within(limits.CARDS, cards, "card_count")
    return RoundFile.model_construct(
        cards=cards or None,
        dealer=_agreed(given, "dealer", lambda row: row.dealer and name_key(row.dealer)).dealer,
        trump=_agreed(given, "trump", lambda row: row.trump).trump,
        bids=[row.bid if row else None for row in seats],
        tricks=tricks,
        points=[written.get(seat) for seat in range(len(seats))] if written else None,
        adjust=[row.adjust if row else None for row in seats],
        out=[names[seat] for seat, row in enumerate(seats) if not row or is_out(seat, row)],
        as_written=any(row.as_written for row in given),
    )


def _is_unused(round: RoundFile) -> bool:
    return not (round.cards or round.points) and all(bid is None for bid in round.bids or ())


def _agreed(given: list[Row], column: str, value: Callable[[Row], object]) -> Row:
    """A row that has the round's value, in a column where the rows must not differ."""
    saying = [row for row in given if value(row) is not None]
    for row in saying:
        if value(row) != value(saying[0]):
            raise Refusal("rows_disagree", row=row.line, other=saying[0].line, heading=column)
    return (saying or given)[0]


def _date(row: Row, remarks: list[Remark]) -> datetime.date | None:
    try:
        return typed.date(row.date) if row.date else None
    except Refusal:
        remarks.append(Remark("date_left_out", text=row.date[:40]))
        return None
