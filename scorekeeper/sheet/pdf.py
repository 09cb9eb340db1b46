"""PDFs, by WeasyPrint. It is slow to import and needs Pango, so it is loaded at first use."""

import contextlib
import io
import logging
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader

from scorekeeper.game.model import Game
from scorekeeper.game.refusal import Refusal, Remark
from scorekeeper.sheet import environment, font
from scorekeeper.sheet.paper import best_layout
from scorekeeper.system import folders, pango

_STYLE_SHEETS = ("paper.css", "rules.css")
_MOST_CHARACTERS_NAMED = 3  # In the warning about characters that no font has.


@dataclass(frozen=True, kw_only=True)
class Pdf:
    data: bytes
    warning: Remark | None


def render(games: Sequence[Game], paper: str, full_rules: bool = False) -> Pdf:
    """If no font has some of the characters, the PDF is made again with a warning on it."""
    template = _templates().get_template("printing/document.html")
    layouts = [best_layout(game, paper) for game in games]
    html = template.render(layouts=layouts, full_rules=full_rules, warning=None)
    data, missing_characters = _convert(html)
    if not missing_characters:
        return Pdf(data=data, warning=None)

    named = sorted(missing_characters)[:_MOST_CHARACTERS_NAMED]
    code_points = [f"U+{ord(character):04X}" for character in named]
    warning = Remark("no_font", characters=", ".join(code_points))
    html = template.render(layouts=layouts, full_rules=full_rules, warning=warning)
    data, _ = _convert(html)
    return Pdf(data=data, warning=warning)


def _convert(html: str) -> tuple[bytes, set[str]]:
    """The PDF, and the characters that no font had. WeasyPrint reports those only in its log."""
    weasyprint, fonts, style = _engine()
    missing_characters = set()

    def note_missing_glyph(record: logging.LogRecord) -> bool:
        if record.msg.startswith(".notdef") and isinstance(record.args, tuple):
            character, *_ = record.args
            missing_characters.add(str(character))
        return False  # Nothing of its log is printed.

    weasyprint.LOGGER.addFilter(note_missing_glyph)
    try:
        fetch_nothing = weasyprint.URLFetcher(allowed_protocols=())
        document = weasyprint.HTML(string=html, url_fetcher=fetch_nothing)
        data = document.write_pdf(stylesheets=[style], font_config=fonts, pdf_variant="pdf/ua-1")
    finally:
        weasyprint.LOGGER.removeFilter(note_missing_glyph)
    return data, missing_characters


@cache
def _engine() -> tuple[Any, Any, Any]:
    """The WeasyPrint module, its font configuration and our style sheet."""
    pango.add_to_search_path()
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # Without Pango it prints a banner.
            import weasyprint
            from weasyprint.text.fonts import FontConfiguration
    except (ImportError, OSError) as error:
        raise Refusal("no_pango") from error
    fonts = FontConfiguration()  # Every PDF shares this one, or else memory keeps growing.
    # Tabular figures are set in @font-face. In a style rule they would leak memory for each text.
    css = f"""@font-face {{
        font-family: Figtree; font-weight: 300 900; font-feature-settings: "tnum";
        src: url({font.data_url()});
    }}"""
    for name in _STYLE_SHEETS:
        css += (folders.STATIC / "css" / name).read_text(encoding="utf-8")
    fetch_data = weasyprint.URLFetcher(allowed_protocols=["data"])
    return weasyprint, fonts, weasyprint.CSS(string=css, font_config=fonts, url_fetcher=fetch_data)


@cache
def _templates() -> Environment:
    loader = FileSystemLoader(folders.TEMPLATES)
    return environment.configure(Environment(loader=loader, autoescape=True))
