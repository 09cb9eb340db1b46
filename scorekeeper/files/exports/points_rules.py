"""The columns that each player gets in a workbook, for each points rule."""

from collections.abc import Callable
from dataclasses import dataclass

from scorekeeper.files.exports import formulas
from scorekeeper.files.exports.formulas import HandCells
from scorekeeper.game.model import Game
from scorekeeper.game.rules import Rules, limits, streaks
from scorekeeper.game.rules.streaks import Streak
from scorekeeper.words import N_


@dataclass(frozen=True, kw_only=True)
class RuleCells(HandCells):
    above: str  # The range of the cells above the formula's own.
    left: str  # The cell to the left of it.


@dataclass(frozen=True, kw_only=True)
class RuleColumn:
    rule: str  # Its name in `POINTS_RULES`.
    heading: str
    formula: Callable[[Rules, RuleCells], str]  # For a hand whose bid and tricks are filled in.
    # For a helper column, which has no points: its values at the start, and after each round.
    steps: Callable[[Game], list[dict[int, int]]] | None = None

    @property
    def has_points(self) -> bool:
        return self.steps is None

    def values(self, game: Game) -> dict[tuple[int, int], int]:
        """What the formula comes to, by round number and player id. A 0 may be left out."""
        if self.steps:
            return {
                (round_number, player_id): value
                for round_number, step in enumerate(self.steps(game))
                for player_id, value in step.items()
            }
        own = [extra for extra in game.extras() if extra.kind == self.rule]
        return {(extra.round_number, extra.player_id): extra.points for extra in own}


def _run(rules: Rules, cells: RuleCells) -> str:
    assert rules.streaks, "the rule is in force"
    # Asked for a number that is higher than any run, LOOKUP gives the last one in the range.
    before = f"IFERROR(LOOKUP({limits.ROUNDS.stop},{cells.above}),0)"
    after = f"IF({cells.bid}={cells.tricks},MAX({before},0)+1,MIN({before},0)-1)"
    return f"IF({cells.cards}>={rules.streaks.from_cards},{after},{before})"


def _streak_points(rules: Rules, cells: RuleCells) -> str:
    assert rules.streaks, "the rule is in force"
    run = cells.left
    made = _points_at(rules.streaks.made, length=run)
    missed = _points_at(rules.streaks.missed, length=f"-{run}")
    return f"IF({cells.cards}>={rules.streaks.from_cards},IF({run}>0,{made},{missed}),0)"


def _points_at(streak: Streak | None, length: str) -> str:
    if not streak:
        return "0"
    points = formulas.lookup(f"{length}/{streak.every}", (0, *streak.points))
    return f"IF(MOD({length},{streak.every})=0,{points},0)"


def _double_points(rules: Rules, cells: RuleCells) -> str:
    is_double = ",".join(f"{cells.round_number}={number}" for number in rules.double_rounds)
    return f"IF(OR({is_double}),{formulas.for_points(rules.scoring, cells)},0)"


COLUMNS = [
    RuleColumn(rule="streaks", heading=N_("in a row"), formula=_run, steps=streaks.runs),
    RuleColumn(rule="streaks", heading=N_("streak"), formula=_streak_points),
    RuleColumn(rule="double_rounds", heading=N_("double"), formula=_double_points),
]


def columns(rules: Rules) -> list[RuleColumn]:
    """The columns of the points rules that are in force."""
    return [column for column in COLUMNS if column.rule in rules.points_rules]
