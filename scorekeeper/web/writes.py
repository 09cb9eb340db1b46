"""The two ways that a write arrives from the pad: as JSON from its script, or as its form."""

from typing import Annotated, Literal, NotRequired

from pydantic import BaseModel, Field, ValidationError
from typing_extensions import TypedDict  # pydantic needs this one before Python 3.12.

from scorekeeper.actions import Action
from scorekeeper.history.summary import digest
from scorekeeper.refusal import Refusal
from scorekeeper.rules import Trump
from scorekeeper.store import revisions
from scorekeeper.web.context import db

Button = Literal["undo", "redo", "turn_round", "end_now", "one_more_round", "fit_deck", "add_deck"]
"""The actions that need no arguments."""

_Id = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")]
_Count = Annotated[int, Field(strict=True)]


class _Bid(TypedDict):
    do: Literal["bid"]
    number: _Count
    bids: Annotated[dict[int, _Count], Field(min_length=1)]
    as_played: NotRequired[bool]


class _Trump(TypedDict):
    do: Literal["trump"]
    number: _Count
    trump: Trump | None


class _Score(TypedDict):
    do: Literal["score"]
    number: _Count
    tricks: dict[int, _Count]


class _Button(TypedDict):
    do: Button


class _Write(BaseModel):
    id: _Id
    after: _Id
    action: _Bid | _Trump | _Score | _Button = Field(discriminator="do")


def from_script(game_id: str, body: bytes) -> None:
    try:
        write = _Write.model_validate_json(body)
    except ValidationError:
        raise Refusal("bad_write") from None
    revisions.write(db(), game_id, write.id, write.after, write.action)


def from_form(game_id: str, after: str, action: Action) -> str:
    """Returns the write's id. It comes from the content, so a form sent twice counts once."""
    id = digest(after, action)
    revisions.write(db(), game_id, id, after, action)
    return id
