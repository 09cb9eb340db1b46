"""The one typeface, which comes in a package so that every computer has it."""

import base64
import unicodedata
from functools import cache

import fontpkg

PATH = fontpkg.path("Figtree")  # One file has every weight.

_BOLD = 700
_OTHER_LETTER_EMS = 1.05  # For a letter that falls back on the system's fonts. Most are narrower.


@cache
def data_url() -> str:
    """The font as a data URL, for a PDF or a picture, which can fetch nothing."""
    return f"data:font/ttf;base64,{base64.b64encode(PATH.read_bytes()).decode()}"


def ems(text: str) -> float:
    """The width of the text in bold. An em is a width equal to the font size."""
    widths = _letter_widths()
    visible = (letter for letter in text if unicodedata.category(letter) not in ("Cf", "Mn"))
    return sum(widths.get(letter, _OTHER_LETTER_EMS) for letter in visible)


@cache
def _letter_widths() -> dict[str, float]:
    from fontTools.ttLib import TTFont  # Imported late, so that the app starts sooner.

    with TTFont(PATH) as font:
        glyphs = font.getGlyphSet(location={"wght": _BOLD})
        widths = {
            chr(code): glyphs[name].width / font["head"].unitsPerEm
            for code, name in font.getBestCmap().items()
        }
    return widths | dict.fromkeys("123456789", widths["0"])  # The figures are set tabular.
