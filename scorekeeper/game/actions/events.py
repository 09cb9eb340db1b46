"""The events whose game comes from elsewhere: set-up, a file, a tablet or an earlier revision."""

from dataclasses import dataclass
from typing import Literal

from scorekeeper.game.actions.base import Action, Event
from scorekeeper.game.model import Game

ConflictKind = Literal[
    # In one round. "rule" is all of its bids, where mixing them would break the dealer's limit.
    "bid",
    "rule",
    "took",
    "tricks",
    "trump",
    "dealer",
    "points",
    # A round with all that follow it.
    "round",
    "score",
    "plan",
    # The players.
    "name",
    "start",
    "leaves",
    "seats",
    # The game.
    "fact",
    "house_rule",
    "deleted",
    "game",
]


@dataclass(frozen=True, kw_only=True)
class Start(Event):
    code = "start"
    is_play = True


@dataclass(frozen=True, kw_only=True)
class Load(Event):
    """A new game came from a file."""

    code = "load"


@dataclass(frozen=True, kw_only=True)
class SetUpSheet(Event):
    """A new game was set up, to be typed in from paper."""

    code = "sheet"


@dataclass(frozen=True, kw_only=True)
class Replace(Action):
    """A file's version takes the place of the stored game."""

    code = "replace"

    by: Game | None = None  # Logs from database format 1 do not have it.

    def apply(self, game: Game) -> Game:
        return self.by or game


@dataclass(frozen=True, kw_only=True)
class SetUpAgain(Replace):
    """The user went back to set-up, and corrected a game before its first bid."""

    code = "set_up_again"


@dataclass(frozen=True, kw_only=True)
class Undo(Event):
    code = "undo"
    on_tablet = True


@dataclass(frozen=True, kw_only=True)
class Redo(Event):
    code = "redo"
    on_tablet = True


@dataclass(frozen=True, kw_only=True)
class PutBack(Event):
    """A tablet uploaded its whole game, because the server had lost some of its revisions."""

    code = "put_back"
    is_play = True


@dataclass(frozen=True, kw_only=True)
class Conflict:
    """Something that two devices changed differently."""

    key: str  # Has a checksum of both values, so that a pick holds only for what was shown.
    kind: ConflictKind
    number: int = 0  # The round. For the plan, the last round before it.
    player: int | None = None
    field: str = ""  # Which fact or house rule.


@dataclass(frozen=True, kw_only=True)
class Merged(Event):
    """Two devices' entries were put together."""

    code = "merge"

    overruled: tuple[Conflict, ...] = ()  # Where the user picked against the laptop's version.


@dataclass(frozen=True, kw_only=True)
class Picked(Merged):
    """A merge that dropped changes of one side, or of both. The log offers the lost versions."""

    code = "pick"

    pushed: str  # The id of the device's last revision.
    lost: tuple[str, ...]  # The ids of the revisions that were not merged in full.
    base: str | None = None  # The id of the last revision that both sides had, where it is known.


@dataclass(frozen=True, kw_only=True)
class Switched(Picked):
    """The user switched to a version from the log. The log now offers the version it replaced."""

    code = "switch"


@dataclass(frozen=True, kw_only=True)
class Separated(Event):
    """A new game came from a version of another game."""

    code = "separate"


@dataclass(frozen=True, kw_only=True)
class Damaged(Event):
    """A placeholder for an event that was damaged on the disk."""

    code = "damaged_step"
