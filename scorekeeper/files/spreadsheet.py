"""Games as CSV, with one row for each player in each round."""

import csv
import datetime
import io
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import replace
from difflib import SequenceMatcher
from itertools import accumulate, combinations
from typing import TypeVar

from scorekeeper.actions.plan import change_scoring
from scorekeeper.files import rows, typed
from scorekeeper.files.convert import to_game
from scorekeeper.files.rows import Row
from scorekeeper.files.schema import GameFile, RoundFile
from scorekeeper.game import Game, Hand, name_key
from scorekeeper.refusal import Refusal, Remark, located
from scorekeeper.rules import limits
from scorekeeper.rules.scoring import PRESETS

Key = TypeVar("Key", bound=Hashable)
Grid = list[list[Row | None]]  # By round, then by seat.

ALIKE = 0.75  # As much as one wrong letter in four.


def write(game: Game, separator: str = ",") -> str:
    text = io.StringIO()
    text.write("\ufeff")  # Without this mark Excel misreads æ, ø and å.
    writer = csv.writer(text, delimiter=separator)
    writer.writerow([*rows.REQUIRED, "seat", "dealer", "trump", "points", "total"])
    totals = game.running_totals()
    for number, round in enumerate(game.rounds, 1):
        for seat, player in enumerate(game.players, 1):
            id, hand = player.id, round.hands.get(player.id, Hand())
            name = f"'{player.name}" if rows.RUNS_AS_FORMULA.match(player.name) else player.name
            dealer = "yes" if id == round.dealer else ""
            result = [game.points(round, id), totals[number][id]] if round.scored else ["", ""]
            played = [number, round.cards, name, hand.bid, hand.tricks]
            writer.writerow([*played, seat, dealer, round.trump, *result])
    return text.getvalue()


def read(text: str) -> list[tuple[Game, list[Remark]]]:
    """One game, or several where a column of game numbers or of dates tells them apart."""
    table = rows.read(text)
    games = _grouped(table, lambda row: (row.game, row.date))
    if not all(any(row.round == 1 for row in game) for game in games.values()):
        games = _grouped(table, lambda row: (row.game, ""))  # The night ran past midnight.
    if len(games) > limits.GAMES_IN_A_FILE:
        raise Refusal("too_many_games", most=limits.GAMES_IN_A_FILE)
    found = []
    for number, game in enumerate(games.values(), 1):
        with located(**{"game": number} if len(games) > 1 else {}):
            found.append(_game(game))
    return found


def _grouped(table: Iterable[Row], key: Callable[[Row], Key]) -> dict[Key, list[Row]]:
    groups = defaultdict(list)
    for row in table:
        groups[key(row)].append(row)
    return groups


def _game(table: list[Row]) -> tuple[Game, list[Remark]]:
    remarks: list[Remark] = []
    table = sorted(table, key=lambda row: row.round)
    firsts = [own[0] for own in _grouped(table, lambda row: name_key(row.player)).values()]
    limits.within(limits.PLAYERS, len(firsts), "player_count")
    if all(row.seat is not None for row in firsts):
        firsts.sort(key=lambda row: row.seat or 0)
    names = [row.player for row in firsts]

    grid, rounds = _grid(table, names), []
    _check_spellings(grid)
    for number, seats in enumerate(grid, 1):
        with located(round=number):
            rounds.append(_round(seats, names))
    for name, own in zip(names, zip(*grid, strict=True), strict=True):
        if absent := [str(number) for number, row in enumerate(own, 1) if not row]:
            remarks.append(Remark("no_row", name=name, rounds=", ".join(absent)))

    game = to_game(GameFile(players=names, rounds=rounds, date=_date(table[0], remarks)))
    scored = grid[: len(game.played)]
    return _with_own_points(game, _as_totals(game, scored) or scored, remarks), remarks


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


def _round(seats: list[Row | None], names: list[str]) -> RoundFile:
    given = [row for row in seats if row]
    if not given:
        raise Refusal("missing_round")
    _agreed(given, "cards", lambda row: row.cards)
    dealing = _agreed(given, "dealer", lambda row: row.dealer and name_key(row.dealer))
    noting = _agreed(given, "trump", lambda row: row.trump)
    scored = any(row.tricks is not None for row in given)
    return RoundFile(
        cards=given[0].cards,
        dealer=dealing.dealer,
        trump=noting.trump,
        bids=[row.bid if row else None for row in seats],
        tricks=[row.tricks if row else None for row in seats],
        out=[
            name
            for name, row in zip(names, seats, strict=True)
            if not row or (scored and row.bid is None and row.tricks is None)
        ],
    )


def _agreed(given: list[Row], column: str, value: Callable[[Row], object]) -> Row:
    """A row that speaks for its round in a column where the rows must not differ."""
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


def _as_totals(game: Game, grid: Grid) -> Grid | None:
    """The rows read anew, if a column such as "Score" has a preset's running totals."""
    given = [(seat, row) for seats in grid for seat, row in enumerate(seats) if row]
    if any(row.total is not None for _, row in given):
        return None
    for preset in PRESETS.values():
        totals = change_scoring(game, preset).running_totals()
        if all(row.points == totals[row.round][seat] for seat, row in given):
            return [
                [row and replace(row, points=None, total=row.points) for row in seats]
                for seats in grid
            ]
    return None


def _with_own_points(game: Game, grid: Grid, remarks: list[Remark]) -> Game:
    """Keep the file's totals: by the preset that gives them, or else with one-off points."""
    own: dict[tuple[int, int], int] = {}  # By round and seat.
    players = list(game.players)
    for seat, column in enumerate(zip(*grid, strict=True)):
        start, points = _start_and_points([row for row in column if row], remarks)
        players[seat] = replace(players[seat], start=start)
        own |= {(number, seat): amount for number, amount in points.items()}
    game = replace(game, players=tuple(players))

    def differences(game: Game) -> dict[tuple[int, int], int]:
        by_rule = {(n, seat): game.points(game.round(n), seat) for n, seat in own}
        return {hand: own[hand] - by_rule[hand] for hand in own if own[hand] != by_rule[hand]}

    by_preset = (change_scoring(game, preset) for preset in PRESETS.values())
    game = min(by_preset, key=lambda game: len(differences(game)))
    rest = differences(game)
    if rest or game.rules.scoring.preset != "elva":
        code = "one_off_points" if rest else "preset_found"
        remarks.append(Remark(code, preset=game.rules.scoring.preset))
    adjustments: dict[int, dict[int, int]] = defaultdict(dict)
    for (number, seat), amount in rest.items():
        with located(round=number):
            adjustments[number][seat] = limits.within(limits.POINTS, amount)
    rounds = (replace(r, adjustments=adjustments[n]) for n, r in enumerate(game.rounds, 1))
    return replace(game, rounds=tuple(rounds))


def _start_and_points(own: list[Row], remarks: list[Remark]) -> tuple[int, dict[int, int]]:
    """A player's starting total and points by round, from either column or from both."""
    points = {row.round: row.points for row in own if row.points is not None}
    totals = {row.round: row.total for row in own if row.total is not None}
    if not points:
        gaps = [row for row in own if row.total is None and row.tricks is not None]
        if totals and gaps:
            raise Refusal("empty_cell", row=gaps[0].line, heading="total")
        before = [0, *totals.values()]
        return 0, {number: total - before[at] for at, (number, total) in enumerate(totals.items())}
    sums = dict(zip(points, accumulate(points.values()), strict=True))
    starts = {total - sums[number] for number, total in totals.items() if number in sums}
    if len(starts) > 1:
        remarks.append(Remark("totals_disagree", name=own[0].player))
    return limits.within(limits.POINTS, starts.pop()) if len(starts) == 1 else 0, points
