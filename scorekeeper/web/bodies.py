"""What the play screen's script may send, as JSON. The actions' own classes say what each holds."""

from typing import Annotated, Any, Literal, TypeVar

from flask import request
from pydantic import BaseModel, ConfigDict, Field, StrictInt, ValidationError

from scorekeeper.actions import TABLET_EVENTS
from scorekeeper.merge import Side
from scorekeeper.refusal import Refusal
from scorekeeper.store import packing
from scorekeeper.store.revisions import Write

_Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]


class _Sent(BaseModel):
    model_config = ConfigDict(defer_build=True)


class _Timed(_Sent):
    time: Annotated[int, Field(ge=0)] | None = None  # In seconds, by the tablet's clock.


class SentEvent(_Timed, extra="allow"):
    """Its other keys are the event's arguments."""

    do: str


class SentStart(_Timed):
    do: Literal["start"]
    game: dict[str, Any]  # A game file.


class SentWrite(_Sent):
    id: _Id
    after: str = Field(pattern=r"^[A-Za-z0-9_-]{0,70}$")  # Empty for a new game.
    action: SentStart | SentEvent = Field(union_mode="left_to_right")

    def as_write(self) -> Write:
        """Refuses an event that a tablet does not do, or whose arguments are of the wrong type."""
        if self.action.do not in TABLET_EVENTS:
            raise Refusal("bad_write")
        try:
            event = packing.schema_of(self.action.do).validate_json(
                self.action.model_dump_json(), strict=True
            )
        except ValidationError:
            raise Refusal("bad_write") from None
        return Write(id=self.id, after=self.after, event=event, time=self.action.time)


class SentChain(_Sent):
    """Writes that were made one on top of the other, and the user's picks for their conflicts."""

    writes: list[SentWrite] = Field(min_length=1)
    picks: dict[str, Side]


class SentGame(_Sent):
    """A game that the laptop has lost some of, as a game file, with its tapped tricks by seat."""

    id: _Id
    game: dict[str, Any]
    tapped: dict[int, StrictInt]


Body = TypeVar("Body", bound=_Sent)


def read(kind: type[Body]) -> Body:
    try:
        return kind.model_validate_json(request.get_data())
    except ValidationError:
        raise Refusal("bad_write") from None
