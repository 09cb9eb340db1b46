"""The game file's shape, format 1. It is for people to read and type, so it is not the model.

`convert` carries a new field of `Game` or `Round` to and from the key of the same name.
The rules have the same shape in the file as in the model, so their schema is derived.
"""

import datetime
from dataclasses import MISSING, fields, is_dataclass
from functools import partial
from types import UnionType
from typing import Annotated, Any, Literal, Union, get_args, get_origin

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    create_model,
    field_validator,
)

from scorekeeper.files import typed
from scorekeeper.game.rules import Rules, Trump, limits
from scorekeeper.league.ranking import Figure

FORMAT = 1
ID_PATTERN = r"^[A-Za-z0-9_-]{1,64}$"


def _no_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("not a number")
    return value


def _keyword(value: object) -> object:
    return typed.keyword(value) if isinstance(value, str) else value


def _number_in(allowed: range) -> Any:
    return Field(ge=allowed[0], le=allowed[-1])


def _length_in(allowed: range) -> Any:
    return Field(min_length=allowed[0], max_length=allowed[-1])


def _text_up_to(longest: int) -> AfterValidator:
    return AfterValidator(partial(limits.tidy_text, longest=longest))


AnyCase = BeforeValidator(_keyword)
Suit = Annotated[Trump, AnyCase]
Whole = Annotated[int, BeforeValidator(_no_boolean)]
Points = Annotated[Whole, _number_in(limits.POINTS)]
Cards = Annotated[Whole, _number_in(limits.CARDS)]
# The same limits as the form fields with these names.
Name = Annotated[str, _text_up_to(limits.LONGEST_NAME)]
Text = Annotated[str, _text_up_to(limits.LONGEST_TITLE)]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


def _schema_of(model: Any) -> Any:
    """The fields of a dataclass in `rules`, as a file may spell them.

    A field may be left out if it has a default, or is a dataclass itself.
    """
    keys: dict[str, Any] = {}
    for field in fields(model):
        type_in_file = _type_in_file(field.type)
        if field.default is not MISSING:
            keys[field.name] = (type_in_file, field.default)
        elif is_dataclass(field.type):
            keys[field.name] = (type_in_file | None, None)
        else:
            keys[field.name] = (type_in_file, ...)
    return create_model(f"{model.__name__}File", __base__=Part, **keys)


def _type_in_file(annotation: Any) -> Any:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if annotation is int:
        return Whole
    if is_dataclass(annotation):
        return _schema_of(annotation)
    if origin is Literal:
        return Annotated[annotation, AnyCase]
    if origin is tuple:
        return tuple[_type_in_file(arguments[0]), ...]  # type: ignore[misc]
    if origin in (Union, UnionType):
        return _type_in_file(arguments[0]) | None
    if origin is Annotated:
        inner, allowed = arguments
        limit = _number_in(allowed) if inner is int else _length_in(allowed)
        return Annotated[_type_in_file(inner), limit]
    return annotation


class RulesFile(_schema_of(Rules)):  # type: ignore[misc]
    """A preset's name under `scoring` is spelled out before this is read."""

    # None means as many as the rounds need.
    decks: Annotated[Whole, _number_in(limits.DECKS)] | None = None


class RoundFile(Part):
    cards: Cards | None = None  # A round that has only `points` may do without.
    dealer: str | None = None
    trump: Suit | None = None
    bids: list[Whole | None] | None = None
    tricks: list[Whole | None] | None = None
    points: list[Points | None] | None = None
    adjust: list[Points | None] | None = None
    out: list[str] | None = None
    skipped: list[str] | None = None
    corrected: bool = False
    as_written: bool = False


class GameFile(Part):
    format: Annotated[Whole, Field(ge=1, le=FORMAT)] = FORMAT
    id: Annotated[str, Field(pattern=ID_PATTERN)] | None = None
    title: Text | None = None
    date: datetime.date | None = None
    group: Name | None = None
    players: list[str]
    start: list[Points | None] | None = None
    on_lowest: list[str] | None = None
    gone: list[str] | None = None
    leaves: list[Annotated[Whole, _number_in(limits.ROUNDS)] | None] | None = None
    arrives: list[Annotated[Whole, _number_in(limits.ROUNDS)] | None] | None = None
    rules: RulesFile | None = None
    rounds: list[RoundFile]


class LeagueFile(Part):
    """In a backup. It has the fields of `League`."""

    group: Name | None = None
    rank_by: Annotated[Figure, AnyCase] = "wins"
    first: datetime.date | None = None
    last: datetime.date | None = None
    tonight: bool = False

    @field_validator("first", "last")
    @classmethod
    def _check_day(cls, day: datetime.date | None, info: ValidationInfo) -> datetime.date | None:
        first = info.data.get("first") or day
        if day and first and (day.year not in limits.YEARS or day < first):
            raise ValueError("not a day that a span can have")
        return day


class BackupFile(Part):
    """All of a backup but its `games`, which are read one at a time."""

    format: object = None
    spellings: dict[str, str] = {}
    leagues: list[LeagueFile] = []
