"""What can be done to a game. Each action is a class that turns a game into another, or refuses."""

from scorekeeper.game.actions import compound, events, plan, play, retired, table, typing_in
from scorekeeper.game.actions.base import EVENTS, Action, Event, apply

__all__ = [
    "EVENTS",
    "TABLET_EVENTS",
    "Action",
    "Event",
    "apply",
    "compound",
    "events",
    "plan",
    "play",
    "retired",
    "table",
    "typing_in",
]

TABLET_EVENTS = {code: kind for code, kind in EVENTS.items() if kind.on_tablet}
