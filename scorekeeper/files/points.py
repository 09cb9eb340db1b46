"""A spreadsheet's own points. They are kept: by the scoring that gives them, as far as one does."""

from dataclasses import replace
from functools import cache
from itertools import accumulate, pairwise
from typing import Literal

from scorekeeper.files.rows import Grid, Row
from scorekeeper.game import Game
from scorekeeper.refusal import Refusal, Remark, located
from scorekeeper.rules import STANDARD, fitting, limits
from scorekeeper.rules.fitting import PlayedHand
from scorekeeper.rules.schedule import FULL_GAME
from scorekeeper.rules.scoring import PRESETS, Scoring

NumberKind = Literal["points", "totals"]
"""What a sheet's one number for each player and round is."""

Points = dict[int, dict[int, int]]  # By round, and then by seat. Without bonuses and fines.
_Columns = list[list[Row]]  # Each player's rows.

_MOSTLY = 0.9
_CONVINCING_STEPS = 8  # Points that never fall for so long are running totals.


def own(
    grid: Grid, numbers: NumberKind | None, notes: list[Remark]
) -> tuple[list[int | None], Points]:
    """The starting totals, and the points of the rounds that were played."""
    columns = [[row for row in column if row] for column in zip(*grid, strict=True)]
    rows = [row for column in columns for row in column]
    made = any(row.tricks is not None and row.tricks == row.bid for row in rows)
    if made and not any(row.points or row.total for row in rows):  # Or no program computed them.
        return [_start(column) for column in columns], {}
    if all(row.total is None for row in rows) and (numbers or _reading(columns)) == "totals":
        columns = _as_totals(columns)
    starts: list[int | None] = []
    points: Points = {}
    for seat, column in enumerate(columns):
        start, amounts = _start_and_points(column, notes)
        starts.append(start)
        for row in column:
            if row.round in amounts:
                points.setdefault(row.round, {})[seat] = amounts[row.round] - (row.adjust or 0)
        if amounts and _final(column) not in (None, start + sum(amounts.values())):
            notes.append(Remark("sum_disagrees", name=column[0].player, sum=_final(column)))
    played = _played(grid, points)
    return starts, {number: points[number] for number in points if number <= played}


def with_scoring_of(game: Game, points: Points, notes: list[Remark]) -> Game:
    """With the scoring that comes nearest to the points, and one-off points for the rest."""
    given = {n: points[n] for n, round in enumerate(game.rounds, 1) if round.taken and n in points}
    examples: fitting.Examples = []
    for round_number, amounts in given.items():
        round = game.round(round_number)
        for seat, amount in amounts.items():
            if hand := round.hands.get(seat):
                played = PlayedHand(bid=hand.bid or 0, tricks=hand.tricks or 0, cards=round.cards)
                examples.append((played, amount))
    scoring = fitting.best(examples)
    if scoring != STANDARD.scoring:
        code = "preset_found" if scoring.preset else "formula_found"
        notes.append(Remark(code, preset=scoring.preset, scoring=scoring))
    fitted = _giving(game.with_scoring(scoring), given)
    pairs = enumerate(zip(game.rounds, fitted.rounds, strict=True), 1)
    if odd := [number for number, (before, after) in pairs if before != after]:
        notes.append(Remark("one_off_points", rounds=odd))
    return fitted


def with_sums_of(game: Game, grid: Grid, notes: list[Remark]) -> Game:
    """Where a row of sums is all that there is of points, a preset may give those."""
    finals = {
        seat: row.final
        for seats in grid
        for seat, row in enumerate(seats)
        if row and row.final is not None
    }

    def are_sums_of(counts: list[dict[int, int]]) -> bool:
        return all(
            sum(by_seat.get(seat, 0) for by_seat in counts) == final
            for seat, final in finals.items()
        )

    tricks = [round.taken for round in game.rounds]
    bids = [round.bids for round in game.rounds]
    if are_sums_of(tricks) or are_sums_of(bids):
        return game
    for preset in PRESETS.values():
        scored = game.with_scoring(preset)
        if finals.items() <= scored.totals().items():
            if preset != STANDARD.scoring:
                notes.append(Remark("preset_found", preset=preset.preset))
            return scored
    wrong = finals.items() - game.totals().items()
    for seat, final in sorted(wrong):
        notes.append(Remark("sum_disagrees", name=game.player(seat).name, sum=final))
    return game


def under(scoring: Scoring, game: Game) -> Game:
    """The same points by another scoring, with one-off points for the difference."""
    points = {
        number: {id: game.points(round, id) - round.adjustments.get(id, 0) for id in round.hands}
        for number, round in enumerate(game.played, 1)
    }
    return _giving(game.with_scoring(scoring), points)


def _giving(game: Game, points: Points) -> Game:
    rounds = list(game.rounds)
    for number, amounts in points.items():
        round = game.round(number)
        bare, rest = replace(round, adjustments={}), dict(round.adjustments)
        with located(round=number):
            for id, amount in amounts.items():
                difference = rest.get(id, 0) + amount - game.points(bare, id)
                rest[id] = limits.within(limits.POINTS, difference)
        rounds[number - 1] = replace(round, adjustments={id: n for id, n in rest.items() if n})
    return replace(game, rounds=tuple(rounds))


def _played(grid: Grid, points: Points) -> int:
    """Formulas may run on below the last round, and give points for a round that is only bid."""
    rounds = {number: [row for row in seats if row] for number, seats in enumerate(grid, 1)}
    with_tricks = {n for n, rows in rounds.items() if any(row.tricks is not None for row in rows)}

    def is_played(number: int) -> bool:
        rows, amounts = rounds[number], set(points.get(number, {}).values())
        if number in with_tricks or any(row.as_written for row in rows):
            return True
        has_bids = any(row.bid is not None for row in rows)
        if not with_tricks:
            return bool(amounts) and (amounts != {0} or has_bids or number == 1)
        is_under_way = number - 1 in with_tricks
        return bool(amounts) and (has_bids or len(amounts) > 1) and not is_under_way

    return max(filter(is_played, rounds), default=0)


def _reading(columns: _Columns) -> NumberKind:
    """A row of sums settles it, and so do numbers that make sense only one way."""
    written = [[row.points for row in column if row.points is not None] for column in columns]
    steps = [after - before for own in written for before, after in pairwise(own)]
    finals = [(_final(column), own) for column, own in zip(columns, written, strict=True) if own]
    if not steps or all(final == sum(own) for final, own in finals):
        return "points"
    if all(final == own[-1] for final, own in finals):
        return "totals"
    as_points, as_totals = _sense(columns), _sense(_as_totals(columns))
    never_fall = len(steps) >= _CONVINCING_STEPS and min(steps) >= 0
    if any(row.tricks is not None for column in columns for row in column):
        is_totals = as_totals > as_points if max(as_points, as_totals) > 0.5 else never_fall
    elif as_points < _MOSTLY and (as_totals >= _MOSTLY or never_fall):
        is_totals = True
    elif as_totals < _MOSTLY <= as_points:
        is_totals = False
    else:
        raise Refusal("points_or_totals")
    return "totals" if is_totals else "points"


def _sense(columns: _Columns) -> float:
    """The share of the hands whose points one scoring can give."""
    try:
        amounts = [_start_and_points(column, [])[1] for column in columns]
    except Refusal:
        return 0
    pairs = zip(columns, amounts, strict=True)
    hands = [(row, own[row.round]) for rows, own in pairs for row in rows if row.round in own]
    known = [
        (
            PlayedHand(bid=row.bid, tricks=row.tricks, cards=row.cards or 0),
            amount - (row.adjust or 0),
        )
        for row, amount in hands
        if row.bid is not None and row.tricks is not None
    ]
    if known:
        return fitting.fit(known)
    possible = cache(Scoring.possible)
    return max(
        sum(amount in possible(preset, row.bid, row.cards or FULL_GAME) for row, amount in hands)
        for preset in PRESETS.values()
    ) / len(hands)


def _as_totals(columns: _Columns) -> _Columns:
    return [[replace(row, points=None, total=row.points) for row in column] for column in columns]


def _start(column: list[Row]) -> int:
    return next((row.start for row in column if row.start), 0)


def _final(column: list[Row]) -> int | None:
    return next((row.final for row in column if row.final is not None), None)


def _start_and_points(own: list[Row], notes: list[Remark]) -> tuple[int, dict[int, int]]:
    """A player's starting total and points by round, from either column or from both."""
    points = {row.round: row.points for row in own if row.points is not None}
    totals = {row.round: row.total for row in own if row.total is not None}
    if not points:
        gaps = [row for row in own if row.total is None and row.tricks is not None]
        if totals and gaps:
            raise Refusal("empty_cell", row=gaps[0].line, heading="total")
        steps = [after - before for before, after in pairwise([_start(own), *totals.values()])]
        return _start(own), dict(zip(totals, steps, strict=True))
    sums = dict(zip(points, accumulate(points.values()), strict=True))
    starts = {total - sums[number] for number, total in totals.items() if number in sums}
    if len(starts) > 1:
        notes.append(Remark("totals_disagree", name=own[0].player))
    return limits.within(limits.POINTS, starts.pop()) if len(starts) == 1 else _start(own), points
