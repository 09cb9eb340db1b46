"""The game file's shape, format 1. It is for people to read and type, so it is not the model."""

import datetime
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

from scorekeeper.files import typed
from scorekeeper.rules import DECK, Bidding, Trump, limits
from scorekeeper.rules.schedule import FULL_GAME, Shape, Turn

FORMAT = 1


def _no_boolean(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("not a number")
    return value


def _number_in(allowed: range) -> Any:
    return Field(ge=allowed[0], le=allowed[-1])


AnyCase = BeforeValidator(lambda value: typed.keyword(value) if isinstance(value, str) else value)
Suit = Annotated[Trump, AnyCase]
Whole = Annotated[int, BeforeValidator(_no_boolean)]
Points = Annotated[Whole, _number_in(limits.POINTS)]
Cards = Annotated[Whole, _number_in(limits.CARDS)]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True)


class FormulaFile(Part):
    base: Points = 0
    per_trick: Points = 0
    per_trick_squared: Points = 0
    per_bid: Points = 0
    per_off: Points = 0
    per_off_squared: Points = 0
    per_card: Points = 0
    by_off: Annotated[tuple[Points, ...], Field(max_length=limits.LONGEST_LIST)] = ()
    by_bid: Annotated[tuple[Points, ...], Field(max_length=limits.LONGEST_LIST)] = ()


class ScoringFile(Part):
    made: FormulaFile | None = None
    made_zero: FormulaFile | None = None
    missed: FormulaFile | None = None
    missed_zero: FormulaFile | None = None
    over: FormulaFile | None = None


class ScheduleFile(Part):
    shape: Annotated[Shape, AnyCase] = "down-up"
    most: Cards = FULL_GAME
    fewest: Cards = 1
    turn: Annotated[Turn, AnyCase] = "once"
    listed: tuple[Cards, ...] = ()


class RulesFile(Part):
    bidding: Annotated[Bidding, AnyCase] = "in-turn"
    scoring: ScoringFile | None = None  # A preset's name is spelled out before this is read.
    limit_from: Cards = 1
    trumps: Annotated[tuple[Suit, ...], Field(max_length=limits.LONGEST_LIST)] = ()
    decks: Annotated[Whole, _number_in(limits.DECKS)] | None = None
    whole_deck: bool = False
    schedule: ScheduleFile | None = None
    deck_size: Annotated[Whole, _number_in(limits.DECK_SIZES)] = DECK
    dealer_first: bool = False
    fists_limit: bool = False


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
    id: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{1,64}$")] | None = None
    title: str | None = None
    date: datetime.date | None = None
    group: str | None = None
    players: list[str]
    start: list[Points | None] | None = None
    on_lowest: list[str] | None = None
    gone: list[str] | None = None
    leaves: list[Annotated[Whole, _number_in(limits.ROUNDS)] | None] | None = None
    rules: RulesFile | None = None
    rounds: list[RoundFile]
