"""PDFs, by WeasyPrint. It is slow to import and needs Pango, so it is loaded at first use."""

import contextlib
import io
import logging
import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from jinja2 import Environment, FileSystemLoader

from scorekeeper.game import Game
from scorekeeper.printing.layout import lay_out
from scorekeeper.refusal import Refusal, Remark
from scorekeeper.rendering import environment
from scorekeeper.system import folders

_MAC_LIBRARIES = "/opt/homebrew/lib:/usr/local/lib:/opt/local/lib:/usr/lib"


@dataclass(frozen=True)
class Pdf:
    data: bytes
    warning: Remark | None


def render(games: Sequence[Game], paper: str, full_rules: bool = False) -> Pdf:
    template = _templates().get_template("printing/document.html")
    facts = {"layouts": [lay_out(game, paper) for game in games], "full_rules": full_rules}
    data, lacking = _write(template.render(facts, warning=None))
    if not lacking:
        return Pdf(data, None)
    codes = [f"U+{ord(character):04X}" for character in sorted(lacking)[:3]]
    warning = Remark("no_font", characters=", ".join(codes))
    return Pdf(_write(template.render(facts, warning=warning))[0], warning)


def _write(html: str) -> tuple[bytes, set[str]]:
    """The PDF, and the characters that no font had. WeasyPrint tells of those in its log."""
    weasyprint, fonts, style = _engine()
    lacking = set()

    def note_missing_glyph(record: logging.LogRecord) -> bool:
        if record.msg.startswith(".notdef") and isinstance(record.args, tuple):
            lacking.add(str(record.args[0]))
        return False

    weasyprint.LOGGER.addFilter(note_missing_glyph)
    try:
        fetch_nothing = weasyprint.URLFetcher(allowed_protocols=())
        document = weasyprint.HTML(string=html, url_fetcher=fetch_nothing)
        data = document.write_pdf(stylesheets=[style], font_config=fonts, pdf_variant="pdf/ua-1")
    finally:
        weasyprint.LOGGER.removeFilter(note_missing_glyph)
    return data, lacking


@cache
def _engine() -> tuple[Any, Any, Any]:
    if sys.platform == "darwin":  # Set here, since macOS strips it from what `make` starts.
        os.environ.setdefault("DYLD_FALLBACK_LIBRARY_PATH", _MAC_LIBRARIES)
    try:
        with contextlib.redirect_stdout(io.StringIO()):  # Without Pango it prints a banner.
            import weasyprint
            from weasyprint.text.fonts import FontConfiguration
    except (ImportError, OSError) as error:
        raise Refusal("no_pango") from error
    fonts = FontConfiguration()  # One for all, or memory keeps growing.
    css = (folders.STATIC / "css" / "paper.css").read_text(encoding="utf-8")
    return weasyprint, fonts, weasyprint.CSS(string=css, font_config=fonts)


@cache
def _templates() -> Environment:
    loader = FileSystemLoader(folders.TEMPLATES)
    return environment.equip(Environment(loader=loader, autoescape=True))
