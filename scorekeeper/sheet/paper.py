"""The sizes of paper, in millimetres, and the way to lay a game's sheet out on one."""

from collections.abc import Iterable
from itertools import chain

from scorekeeper.game.model import Game
from scorekeeper.sheet import grid
from scorekeeper.sheet.completed_layout import CompletedLayout
from scorekeeper.sheet.layout import Layout
from scorekeeper.sheet.pen_layout import PenLayout

PAPERS = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
_LETTER_REGIONS = {"US", "CA", "MX", "PH", "CL", "CO", "CR", "GT", "PA", "PR", "SV", "VE"}


def usual_paper(tags: Iterable[str]) -> str:
    """The paper of the first language's region: `en,en-US` gives Letter, and `nb,en-US` A4."""
    return "letter" if _region(tags) in _LETTER_REGIONS else "a4"


def _region(tags: Iterable[str]) -> str | None:
    first_language = None
    for tag in tags:
        language, *subtags = tag.replace("_", "-").upper().split("-")
        if first_language is None:
            first_language = language
        regions = [subtag for subtag in subtags if len(subtag) == 2]
        if language == first_language and regions:
            return regions[0]
    return None


def best_layout(game: Game, paper: str) -> Layout:
    """Prefer portrait and a single table, if there is room. Narrow columns are the last resort."""
    short_side, long_side = PAPERS[paper]
    kind = CompletedLayout if game.finished else PenLayout
    rows_and_cells = grid.lay_out(game)
    layouts = [
        kind(game=game, sheet=rows_and_cells, width=width, height=height, parts=parts)
        for parts in (1, 2)
        for width, height in [(short_side, long_side), (long_side, short_side)]
    ]
    usable = [layout for layout in layouts if layout.column >= layout.least_column]
    if not usable:
        return max(layouts, key=lambda layout: layout.column)
    roomy = (layout for layout in usable if layout.fits and layout.is_roomy)
    on_one_page = (layout for layout in usable if layout.fits)
    return next(chain(roomy, on_one_page, usable))
