"""Reading a form. The rules do the checking; this keeps what was typed, and where it was wrong."""

import datetime
import sqlite3
from collections.abc import Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import TypeVar

from flask import request

from scorekeeper.actions.start import checked_name
from scorekeeper.files import typed
from scorekeeper.refusal import Refusal, located
from scorekeeper.rules import limits
from scorekeeper.web import errors
from scorekeeper.web.context import db
from scorekeeper.words.remarks import say

Choice = TypeVar("Choice", bound=str)


class Form:
    def __init__(self, defaults: Mapping[str, object] | None = None) -> None:
        sent = request.form if request.method == "POST" else request.args
        self.values = {name: str(v) for name, v in (defaults or {}).items() if v is not None}
        # The last value counts, so that a ticked box overrides the hidden field before it.
        self.values |= {name: values[-1] for name, values in sent.lists()}
        self.refusal: Refusal | None = None

    def __getitem__(self, name: str) -> str:
        return self.values.get(name, "")

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """If this is refused, carry on below, to show the form again with the reason."""
        try:
            yield
        except Refusal as refusal:
            self.refusal = refusal
        except sqlite3.Error as error:
            self.refusal = db().refusal(error)

    @property
    def status(self) -> int:
        return errors.status(self.refusal) if self.refusal else 200

    def error(self, field: str | None = None) -> str:
        """The message to show beside a field or, with no field, above the form."""
        there = self.refusal and self.refusal.facts.get("field") == field
        return say(self.refusal) if self.refusal and there else ""

    def text(self, name: str, longest: int) -> str:
        with located(field=name):
            return limits.tidy_text(self[name], longest)

    def names(self, fields: Sequence[str], taken: Sequence[str] = ()) -> list[str]:
        names: list[str] = []
        for field in fields:
            with located(field=field):
                names.append(checked_name(self[field], [*taken, *names]))
        return names

    def number(self, name: str, allowed: range = limits.POINTS, default: int | None = None) -> int:
        with located(field=name):
            if self[name].strip():
                return typed.whole_number(self[name], allowed)
            if default is None:
                raise Refusal("number_missing")
            return default

    def numbers(self, name: str, allowed: range = limits.POINTS) -> tuple[int, ...]:
        with located(field=name):
            return typed.whole_numbers(self[name], allowed)

    def date(self, name: str) -> datetime.date | None:
        with located(field=name):
            return typed.date(self[name]) if self[name].strip() else None

    def choice(self, name: str, choices: Collection[Choice]) -> Choice:
        for choice in choices:
            if choice == self[name]:
                return choice
        raise Refusal("not_a_choice", text=self[name][:20])

    def pick(self, name: str) -> int:
        """A number from a list or a row of keys, such as a player's id."""
        return typed.whole_number(self[name])

    def picks(self, prefix: str, ids: Collection[int]) -> dict[int, int]:
        """By player, for those whose row has a key ticked."""
        return {id: self.pick(f"{prefix}-{id}") for id in ids if self[f"{prefix}-{id}"]}
