"""What can be done to a game. Each action is a function from a game to a game, or refuses."""

from collections.abc import Callable, Mapping
from typing import Any

from scorekeeper.actions import plan, play, table
from scorekeeper.actions.dealing import with_guests_on_lowest
from scorekeeper.game import Game

Action = Mapping[str, Any]
"""An action as data: its code under "do", its arguments, and from a tablet its "time"."""

# The codes are stored in the log, so they stay as they are.
ACTIONS: dict[str, Callable[..., Game]] = {
    "bid": play.bid,
    "trump": play.note_trump,
    "took": play.took,
    "score": play.score,
    "correct": play.correct,
    "adjust": play.adjust,
    "join": table.join,
    "go_home": table.go_home,
    "come_back": table.come_back,
    "sit_out": table.sit_out,
    "change_seat": table.change_seat,
    "rename": table.rename,
    "regroup": table.regroup,
    "set_start": table.set_start,
    "change_deal": plan.change_deal,
    "redeal": plan.redeal,
    "plan_rounds": plan.plan_rounds,
    "turn_round": plan.turn_round,
    "one_more_round": plan.one_more_round,
    "end_now": plan.end_now,
    "end_keeping_points": plan.end_keeping_points,
    "fit_deck": plan.fit_deck,
    "add_deck": plan.add_deck,
    "change_scoring": plan.change_scoring,
    "replace": lambda _game, by: by,
    "type_in": lambda _game, by: by,
}

ENTRIES = ("bid", "trump", "took")
"""The taps within a round. They change no total."""


def apply(game: Game, action: Action) -> Game:
    arguments = {name: value for name, value in action.items() if name != "time"}
    return with_guests_on_lowest(ACTIONS[arguments.pop("do")](game, **arguments))
