"""Fields that read what is typed the way that a file's cells are read."""

import datetime
from collections.abc import Iterable, Mapping
from typing import Any

from wtforms import Field, SelectChoice, SelectField
from wtforms.widgets import TextInput

from scorekeeper.files import typed
from scorekeeper.game.actions.start import checked_name
from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules import limits
from scorekeeper.web.forms import Form
from scorekeeper.words import _l, rules
from scorekeeper.words.remarks import say


class Text(Field):
    """A field that redisplays its raw input. `data` is the default if empty, or None if invalid."""

    widget = TextInput()

    def parse(self, text: str) -> Any:
        return limits.tidy_text(text, limits.LONGEST_TITLE)

    def process_formdata(self, valuelist: list[str]) -> None:
        try:
            if valuelist and valuelist[0].strip():
                self.data = self.parse(valuelist[0])
        except Refusal as refusal:
            self.data = None
            raise ValueError(say(refusal)) from None

    @property
    def is_filled(self) -> bool:
        """Whether anything is typed in the field, valid or not."""
        return bool(self._value().strip())

    def _value(self) -> str:
        return self.raw_data[0] if self.raw_data else ""


class Name(Text):
    def __init__(self, label: str, **options: Any) -> None:
        as_typed = {"autocapitalize": "words", "autocorrect": "off", "spellcheck": "false"}
        super().__init__(label, render_kw=as_typed, **options)

    def parse(self, text: str) -> str:
        if limits.is_blank(name := checked_name(text, taken=())):
            raise Refusal("no_name")
        return name


class Group(Text):
    def __init__(self, **options: Any) -> None:
        super().__init__(
            _l("Group (optional)"), default="", render_kw={"list": "groups"}, **options
        )

    def parse(self, text: str) -> str:
        return limits.tidy_text(text, limits.LONGEST_NAME)


class Number(Text):
    def __init__(self, label: str = "", allowed: range = limits.POINTS, **options: Any) -> None:
        """A text input: a phone's keypad has no minus, and `type=number` drops a "−"."""
        keypad = {} if -1 in allowed else {"inputmode": "numeric"}
        super().__init__(label, render_kw=keypad, **options)
        self.allowed = allowed

    def parse(self, text: str) -> Any:
        return typed.whole_number(text, self.allowed)


class NumberList(Text):
    def __init__(self, label: str, allowed: range, longest: int, **options: Any) -> None:
        super().__init__(label, default=(), **options)
        self.allowed, self.longest = allowed, longest

    @staticmethod
    def text(numbers: Iterable[int]) -> str:
        """The numbers as the field shows them."""
        return " ".join(map(str, numbers))

    def parse(self, text: str) -> tuple[int, ...]:
        if len(numbers := typed.whole_numbers(text, self.allowed)) > self.longest:
            raise Refusal("list_too_long", most=self.longest)
        return numbers


class Date(Text):
    widget = TextInput()
    widget.input_type = "date"

    def parse(self, text: str) -> datetime.date:
        return typed.date(text)


class PastDate(Date):
    def parse(self, text: str) -> datetime.date:
        date = typed.date(text)
        if typed.is_in_future(date):
            raise Refusal("future_date")
        return date


def choices(labels: Mapping[Any, str]) -> list[SelectChoice]:
    return [SelectChoice(str(value), label) for value, label in labels.items()]


def trump_choices(nothing: str) -> list[SelectChoice]:
    return choices({"": nothing} | {trump: _l(name) for trump, name in rules.TRUMPS.items()})


def trump_choice(label: str, nothing: str) -> SelectField:
    return SelectField(label, choices=trump_choices(nothing), default="")


def check_names(form: Form, fields: Iterable[Field]) -> list[str]:
    """The names in these fields. A name that is repeated gets an error where it is repeated."""
    names: list[str] = []
    for field in fields:
        if field.data:
            with form.attempt(field):
                names.append(checked_name(field.data, names))
    return names
