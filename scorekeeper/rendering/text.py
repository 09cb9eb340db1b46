"""Fitting text where nothing measures it for us. An em is a width equal to the font size."""

import textwrap
import unicodedata
from typing import NamedTuple


class Lines(NamedTuple):
    texts: list[str]
    size: float  # Of the font.


def wrapped(text: str, width: float, sizes: list[float]) -> Lines:
    """In the first font size if that takes one line, in the second if two, and else in the last."""
    for most_lines, size in enumerate(sizes, 1):
        letters = int(len(text) * width / (ems(text) * size))
        lines = textwrap.wrap(text, max(letters, 1), break_on_hyphens=False)
        if len(lines) <= most_lines:
            break
    widest = max(map(ems, lines))
    return Lines(lines, min(size, width / widest))


def ems(text: str) -> float:
    """A generous guess at the width of bold text, since the fonts are the computer's own."""
    return max(1, sum(_letter_ems(letter) for letter in text))


def _letter_ems(letter: str) -> float:
    is_full_width = unicodedata.east_asian_width(letter) in ("W", "F")
    if letter in "MWmwÆæ@" or is_full_width:
        return 1.05
    if letter.isupper():
        return 0.78
    if letter in "iljtfr '.":
        return 0.4
    return 0.66
