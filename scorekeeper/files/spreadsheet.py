"""Finding the tables in a spreadsheet's tabs, and what the lines above them say."""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from scorekeeper.files import columns, hands, headings, long, results, typed, wide
from scorekeeper.files.found import Found
from scorekeeper.files.grid import Tab
from scorekeeper.files.lines import lines_in
from scorekeeper.files.points import NumberKind
from scorekeeper.files.rows import Row
from scorekeeper.refusal import Refusal, Remark, located
from scorekeeper.rules import limits

_NO_TITLE = re.compile(r"(sheet|ark|tabell|game|spill)[0-9]*|oppognedelva|ohhell|bondebridge|sep")


def read(tabs: Iterable[Tab], numbers: NumberKind | None) -> Found:
    found = Found(games=[])
    for tab in tabs:
        place = {"tab": tab.name} if tab.name else {}
        with located(**place):
            games = hands.games(list(_rows(tab)), numbers)
        if not games and not tab.name:
            raise _why_none(tab.rows)
        if not games:
            found.notes.append(Remark("no_game_in_tab", name=tab.name))
        for loaded in games:
            loaded.locate(**place)
            found.games.append(loaded)
        if len(found.games) > limits.GAMES_IN_A_FILE:
            raise Refusal("too_many_games", most=limits.GAMES_IN_A_FILE)
    if not found.games:
        raise Refusal("no_table")
    return found


def _rows(tab: Tab) -> Iterator[Row]:
    grid = tab.rows
    near = range(len(grid[: headings.WITHIN]))
    wide_at = next(
        (top for top in near if long.lacking(grid[top]) and columns.find(grid, top)), None
    )
    long_at = [top for top in near if not long.lacking(grid[top])]
    full = [top for top in long_at if long.has_hands(grid[top])]  # Any other table is its summary.
    if tops := full or [top for top in long_at if wide_at is None or top < wide_at]:
        facts = _facts([[tab.name]])
        return (_with_facts(row, facts) for row in long.read(grid, tops[0]))
    return iter(()) if wide_at is None else _wide_rows(tab, wide_at)


def _wide_rows(tab: Tab, top: int) -> Iterator[Row]:
    """More tables may follow the first, each a game of its own under a title of its own."""
    grid = tab.rows
    tables = {}
    at = top
    while at < len(grid):
        if found := columns.find(grid, at):
            tables[at] = found
        at += found.height if found else 1
    above = grid[:top]
    for start, end in pairwise([*tables, len(grid)]):
        facts = _facts([*above, [tab.name]])
        body = range(start + tables[start].height, end)
        lines = lines_in(grid, body, tables[start])
        rows = list(results.read(lines) if results.are_results(lines) else wide.read(lines))
        yield from (_with_facts(replace(row, game=f"{start} {row.game}"), facts) for row in rows)
        below_table = grid[rows[-1].line : end] if rows else []
        above = [cells for cells in below_table if sum(map(bool, cells)) == 1]


def _with_facts(row: Row, facts: dict[str, str]) -> Row:
    """Fill in the title, date and group from above the table, where the row has none."""
    lacking = {name: text for name, text in facts.items() if not getattr(row, name)}
    return replace(row, **lacking) if lacking else row  # type: ignore[arg-type]


def _facts(lines: list[list[str]]) -> dict[str, str]:
    """A title, a date and a group: each after its label, or else the first that looks like one."""
    facts: dict[str, str] = {}
    for line in lines:
        text, *after = [cell for cell in line if cell] or [""]
        if (label := headings.meaning(text)) in ("title", "date", "group"):
            facts.setdefault(str(label), "".join(after[:1]))
            continue
        for cell in [text, *after]:
            if _is_date(cell):
                facts.setdefault("date", cell)
        is_words = not _is_date(text) or re.search(r"[0-9][./-][0-9]", text)
        if headings.is_name(text) and is_words and not _NO_TITLE.fullmatch(headings.plain(text)):
            facts.setdefault("title", text[: limits.LONGEST_TITLE])
    return facts


def _is_date(text: str) -> bool:
    with suppress(Refusal):
        return bool(typed.date(text)) and not text.isdigit()
    return False


def _why_none(grid: list[list[str]]) -> Refusal:
    near = [long.lacking(cells) for cells in grid[: headings.WITHIN]]
    lacking = min(near, key=len, default=["player"] * 4)
    if not lacking or any(columns.find(grid, top) for top in range(len(near))):
        return Refusal("no_rows")
    if len(lacking) <= 2:
        return Refusal("missing_columns", columns=", ".join(lacking))
    return Refusal("no_table")
