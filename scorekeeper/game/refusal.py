"""The one error type. It has a code and facts, from which `words.remarks` makes a sentence."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self


class Remark:
    """Something to tell the user, such as a warning about a file."""

    def __init__(self, code: str, **facts: object) -> None:
        self.code = code
        self.facts = facts

    def at(self, **place: object) -> Self:
        """A copy with location facts added, such as the file. Empty values are left out."""
        known = {name: where for name, where in place.items() if where}
        return type(self)(self.code, **(known | self.facts))


class Refusal(Remark, Exception):
    """Why something was not done. Nothing has changed."""


@contextmanager
def located(**place: object) -> Iterator[None]:
    """Add where it happened (file, game, row, round or form field) to any refusal inside."""
    try:
        yield
    except Refusal as refusal:
        refusal.facts = place | refusal.facts
        raise
