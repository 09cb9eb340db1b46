"""Actions that no screen offers, but that logs and a tablet's unsent writes can hold.

They are a stored format, and go on giving what the tablet showed. Those that add rounds deal a
guest into each of them, also before the guest is to arrive.
"""

from dataclasses import dataclass, replace

from scorekeeper.game.actions.base import Action
from scorekeeper.game.actions.plan import OneMoreRound, PlanRounds
from scorekeeper.game.model import Game
from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules.scoring import Scoring
from scorekeeper.game.rules.streaks import Streaks


@dataclass(frozen=True, kw_only=True)
class OldPlanRounds(PlanRounds):
    code = "plan_rounds"

    def apply(self, game: Game) -> Game:
        return super().apply(_with_everybody_arrived(game))


@dataclass(frozen=True, kw_only=True)
class OldOneMoreRound(OneMoreRound):
    code = "one_more_round"

    def apply(self, game: Game) -> Game:
        return super().apply(_with_everybody_arrived(game))


@dataclass(frozen=True, kw_only=True)
class TurnRound(Action):
    """After the current round, go one card at a time back to the first round's cards."""

    code = "turn_round"
    on_tablet = True

    def apply(self, game: Game) -> Game:
        round = game.current
        if not round:
            raise Refusal("game_over")
        first = game.rounds[0].cards or round.cards
        step = 1 if round.cards < first else -1
        slope = range(round.cards + step, first + step, step)
        turning = [round.cards] * game.turning_rounds_left(round)
        return OldPlanRounds(cards=[*turning, *slope]).apply(game)


@dataclass(frozen=True, kw_only=True)
class ChangeScoring(Action):
    code = "change_scoring"
    on_tablet = True

    scoring: Scoring

    def apply(self, game: Game) -> Game:
        return game.with_scoring(self.scoring)


@dataclass(frozen=True, kw_only=True)
class ChangeStreaks(Action):
    code = "change_streaks"

    streaks: Streaks | None

    def apply(self, game: Game) -> Game:
        return replace(game, rules=replace(game.rules, streaks=self.streaks))


def _with_everybody_arrived(game: Game) -> Game:
    return replace(game, players=tuple(replace(player, arrives=0) for player in game.players))
