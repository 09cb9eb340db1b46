"""What the play screen's script may send, as JSON."""

from typing import Annotated, Any, Literal, NotRequired, TypeVar

from flask import request
from pydantic import BaseModel, ConfigDict, Field, ValidationError
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12.

from scorekeeper.merge import Side
from scorekeeper.refusal import Refusal
from scorekeeper.rules import Trump

Button = Literal[
    "undo",
    "redo",
    "turn_round",
    "end_now",
    "end_keeping_points",
    "one_more_round",
    "fit_deck",
    "add_deck",
]
"""The actions that need no arguments."""

_Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
_Count = Annotated[int, Field(strict=True)]
_Counts = Annotated[dict[int, _Count], Field(min_length=1)]


class _Timed(TypedDict):
    time: NotRequired[Annotated[int, Field(ge=0)]]  # In seconds, by the tablet's clock.


class _Bid(_Timed):
    do: Literal["bid"]
    number: _Count
    bids: _Counts
    as_played: NotRequired[bool]


class _Trump(_Timed):
    do: Literal["trump"]
    number: _Count
    trump: Trump | None


class _Tricks(_Timed):
    do: Literal["took", "score"]
    number: _Count
    tricks: _Counts


class _Correct(_Timed):
    do: Literal["correct"]
    number: _Count
    bids: _Counts
    tricks: _Counts
    dealer: _Count
    trump: Trump | None
    as_played: bool


class _Deal(_Timed):
    do: Literal["change_deal", "redeal"]
    number: _Count
    dealer: _Count
    cards: _Count


class _Plan(_Timed):
    do: Literal["plan_rounds"]
    cards: list[_Count]


class _Button(_Timed):
    do: Button


class _Start(_Timed):
    do: Literal["start"]
    game: dict[str, Any]  # A game file.


_Change = _Bid | _Trump | _Tricks | _Correct | _Deal | _Plan | _Button


class _Sent(BaseModel):
    model_config = ConfigDict(defer_build=True)


class _Link(_Sent):
    id: _Id
    after: str = Field(pattern=r"^[A-Za-z0-9_-]{0,70}$")  # Empty for a new game.


class Write(_Link):
    action: _Change | _Start = Field(discriminator="do")


class _Step(_Link):
    action: _Change = Field(discriminator="do")


class Chain(_Sent):
    """Writes that were made one on top of the other, and what the user picked where they clash."""

    writes: list[_Step] = Field(min_length=1)
    picks: dict[str, Side]


class Held(_Sent):
    """A game that the laptop has lost some of, as a game file, with its tapped tricks by seat."""

    id: _Id
    game: dict[str, Any]
    tapped: dict[int, _Count]


Body = TypeVar("Body", bound=_Sent)


def read(kind: type[Body]) -> Body:
    try:
        return kind.model_validate_json(request.get_data())
    except ValidationError:
        raise Refusal("bad_write") from None
