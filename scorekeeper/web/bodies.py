"""The JSON request bodies that the script sends. Each action's class defines its arguments."""

from dataclasses import asdict
from itertools import pairwise
from typing import Annotated, Any, Literal, Self, TypeVar

from flask import request
from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from scorekeeper.files import whole_game
from scorekeeper.files.schema import RulesFile
from scorekeeper.game.actions import EVENTS, TABLET_EVENTS, Event
from scorekeeper.game.actions.compound import Compound
from scorekeeper.game.actions.events import Start
from scorekeeper.game.actions.plan import ChangeRules
from scorekeeper.game.merge import Side
from scorekeeper.game.model import Game
from scorekeeper.game.refusal import Refusal
from scorekeeper.store import packing
from scorekeeper.store.revisions import Write

_Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,70}$")]


class _Sent(BaseModel):
    model_config = ConfigDict(defer_build=True)


class _Timed(_Sent):
    time: Annotated[int, Field(ge=0)] | None = None  # In seconds, by the tablet's clock.


class SentEvent(_Timed, extra="allow"):
    """`do` is the event's code, and any extra keys are its arguments."""

    do: str


class SentWhole(_Timed):
    do: Literal["start", "put_back"]
    game: dict[str, Any]  # The game as it is stored.


class SentWrite(_Sent):
    id: _Id
    after: _Id | Literal[""]  # Empty for a whole game.
    action: SentWhole | SentEvent = Field(union_mode="left_to_right")

    def as_write(self) -> Write:
        """Refuses an event that tablets may not send, or whose arguments have the wrong type."""
        try:
            event = packing.parse_event(self.action.model_dump(), TABLET_EVENTS, strict=True)
            _check_ranges(event)
        except (KeyError, TypeError, ValueError):
            raise Refusal("bad_write") from None
        return Write(id=self.id, after=self.after, event=event, time=self.action.time)


def _check_ranges(event: Event) -> None:
    """Validate any new rules as a game file's are. Raises ValueError."""
    for part in event.parts if isinstance(event, Compound) else [event]:
        if isinstance(part, ChangeRules):
            RulesFile.model_validate(asdict(part.rules))


class SentPush(_Sent):
    """A chain of writes, each based on the one before. The first may carry a whole game."""

    writes: list[SentWrite] = Field(min_length=1)
    picks: dict[str, Side] = {}  # The side that the user picked, by conflict key.
    more: bool = False  # The chain goes on in the next push, so it is not merged yet.
    is_own_start: bool = False  # The chain began with a start, in this push or in an earlier one.

    @model_validator(mode="after")
    def _check_chain(self) -> Self:
        is_linked = all(later.after == earlier.id for earlier, later in pairwise(self.writes))
        if not is_linked or len({write.id for write in self.writes}) < len(self.writes):
            raise ValueError("the writes are not a chain")
        return self

    @property
    def starts_game(self) -> bool:
        return self.writes[0].action.do == Start.code

    def whole_game(self, game_id: str) -> tuple[Write, Game] | None:
        first = self.writes[0]
        if not isinstance(first.action, SentWhole):
            return None
        game = whole_game.checked(first.action.game)
        if game.id != game_id or (self.starts_game and first.id != game_id):
            raise Refusal("bad_write")
        return Write(id=first.id, event=EVENTS[first.action.do](), time=first.action.time), game

    def chain(self) -> list[Write]:
        """The writes, without a first one that carries a whole game."""
        has_whole = isinstance(self.writes[0].action, SentWhole)
        return [write.as_write() for write in (self.writes[1:] if has_whole else self.writes)]


class SentDeletion(_Sent):
    revision: _Id  # The tablet's revision when it deleted the game.


Body = TypeVar("Body", bound=_Sent)


def read(kind: type[Body]) -> Body:
    try:
        return kind.model_validate_json(request.get_data())
    except ValidationError:
        raise Refusal("bad_write") from None
