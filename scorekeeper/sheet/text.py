"""Fitting text into a box, for paper and pictures, which are laid out before they are drawn."""

from typing import NamedTuple

from scorekeeper.sheet.font import ems

LINE_SPACING = 1.2
_SHRINK = 0.95


class TextBlock(NamedTuple):
    text: str
    lines: list[str]
    size: float  # Of the font.

    @property
    def height(self) -> float:
        return len(self.lines) * self.size * LINE_SPACING


def fitted(text: str, width: float, height: float, largest: float) -> TextBlock:
    """The text in the largest font size that lets it fit in the box."""
    block = wrapped(text, width, largest)
    while block.height > height:
        block = wrapped(text, width, block.size * _SHRINK)
    return block


def wrapped(text: str, width: float, size: float) -> TextBlock:
    """Lines break between words, and within a word that is longer than a line."""
    room = width / size
    lines: list[str] = []
    for word in text.split():
        if lines and ems(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
            continue
        lines.append("")
        for letter in word:
            if lines[-1] and ems(lines[-1] + letter) > room:
                lines.append("")
            lines[-1] += letter
    return TextBlock(text, lines, size)
