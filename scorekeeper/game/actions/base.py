"""What every event and action has: a code, arguments and traits."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import ClassVar

from scorekeeper.game.actions.dealing import with_guests_on_lowest
from scorekeeper.game.model import Game

EVENTS: dict[str, type["Event"]] = {}
"""Every kind of event, by its code. A class is added here by being defined."""


@dataclass(frozen=True, kw_only=True)
class Event:
    """An entry in a game's log. Its fields are its arguments.

    Codes and arguments are stored, in logs and in a tablet's unsent writes. So a released one
    keeps its names and its meaning, and other behaviour is a new class. The argument `number` is
    always a round's, counted from 1. `player`, `dealer` and `left_of` are player ids.
    """

    code: ClassVar[str]

    on_tablet: ClassVar[bool] = False
    """A tablet can apply the event offline and send it later. The script has the same rule."""

    is_tap: ClassVar[bool] = False
    """The event is a tap within a round, which changes no total."""

    is_play: ClassVar[bool] = False
    """The event shows that the game is being played now, and not just edited."""

    def __init_subclass__(cls) -> None:
        if code := vars(cls).get("code"):
            assert code not in EVENTS, f"two events have the code {code}"
            EVENTS[code] = cls

    def as_data(self) -> dict[str, object]:
        """The event as a dict, in the form that is stored and sent."""
        return {"do": self.code, **vars(self)}


@dataclass(frozen=True, kw_only=True)
class Action(Event, ABC):
    """An event whose result follows from the game and the arguments alone."""

    @abstractmethod
    def apply(self, game: Game) -> Game:
        """The changed game. Raises `Refusal` if the rules do not allow it."""


def apply(game: Game, action: Action) -> Game:
    """Apply the action, and then update the starting total of any guest who has yet to play."""
    return with_guests_on_lowest(action.apply(game))
