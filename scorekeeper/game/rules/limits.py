"""How much a game can hold."""

import unicodedata
from typing import Annotated, TypeVar

from scorekeeper.game.refusal import Refusal

SEATS = range(2, 13)
PLAYERS = range(2, 21)  # In one game, counting those who came and went.
ROUNDS = range(1, 201)
CARDS = range(1, 61)
DECKS = range(1, 25)
DECK_SIZES = range(2, 1000)
POINTS = range(-99_999, 100_000)
YEARS = range(1900, 3000)
LONGEST_NAME = 40
LONGEST_TITLE = 100
LONGEST_LIST = 60
FILLED_LIST = range(1, LONGEST_LIST + 1)
GAMES_IN_A_FILE = 10_000
MOST_CELLS = 5_000_000  # In a workbook, counting the empty cells before the filled ones.
LARGEST_FILE = 20_000_000
LARGEST_COLLECTION = 100_000_000  # A backup, or what a workbook unpacks to.

# Types for the rules' fields. The range is that of the value, or of a tuple's length.
_Item = TypeVar("_Item")
Cards = Annotated[int, CARDS]
Points = Annotated[int, POINTS]
ShortList = Annotated[tuple[_Item, ...], range(LONGEST_LIST + 1)]

_FILLERS = "\u115f\u1160\u2800\u3164\uffa0"  # Letters and signs that print as nothing.
_INVISIBLE = ("Cf", "Mn", "Me", "Zs")  # Unicode's categories for formatting, marks and spaces.
_UNPRINTABLE = ("Cc", "Cs")  # Control characters and surrogates.


def within(allowed: range, value: int, code: str = "out_of_range") -> int:
    if value not in allowed:
        raise Refusal(code, value=value, least=allowed[0], most=allowed[-1])
    return value


def is_blank(text: str) -> bool:
    """Whether there is nothing to see: only spaces, marks and fillers, of any width."""
    return all(char in _FILLERS or unicodedata.category(char) in _INVISIBLE for char in text)


def tidy_text(text: str, longest: int) -> str:
    """A name or a title as typed, on one line and in one Unicode form."""
    text = unicodedata.normalize("NFC", " ".join(text.split()))
    for char in text[:longest]:
        if unicodedata.category(char) in _UNPRINTABLE or char in "\ufffe\uffff":
            raise Refusal("unprintable")
    if len(text) > longest:
        raise Refusal("too_long", text=text[:20], most=longest)
    return text
