"""The table with a row for each player in each round."""

from collections.abc import Iterator

from scorekeeper.files import headings, rows
from scorekeeper.files.rows import Row
from scorekeeper.refusal import Refusal

_MAIN = ("round", "cards", "player", "bid", "tricks", "points", "total")


def lacking(cells: list[str]) -> list[str]:
    """The columns that these headings would need as well."""
    found = {headings.meaning(cell) for cell in cells}
    needed = ["player"] if found & {"points", "total"} else ["player", "bid", "tricks"]
    results = found & {"game", "date"} and not found & {"cards", "bid", "tricks"}
    return [name for name in (needed if results else ["round", *needed]) if name not in found]


def has_hands(cells: list[str]) -> bool:
    return {"round", "bid", "tricks"} <= {headings.meaning(cell) for cell in cells}


def read(grid: list[list[str]], top: int) -> Iterator[Row]:
    header = grid[top]
    columns = headings.columns(header)
    above = empty = dict.fromkeys(headings.SPELLINGS, "")
    body = list(_body(grid, top, columns))
    players = set()
    for line, cells in body:
        cell = empty | {name: cells[at] for name, at in columns.items() if at < len(cells)}
        if _is_aside(cell, cells, at_foot=line == body[-1][0] and cell["player"] not in players):
            continue
        if any(cells[len(header) :]):
            raise Refusal("too_many_cells", row=line)
        above = cell = _filled_down(cell, above)
        players.add(cell["player"])
        yield rows.parsed(line, cell if "round" in columns else cell | {"round": "1"})


def _body(
    grid: list[list[str]], top: int, columns: dict[str, int]
) -> Iterator[tuple[int, list[str]]]:
    """After the last hand there may be another table, such as a summary, with its own headings."""
    main = [columns[name] for name in _MAIN if name in columns]
    names_at = columns["player"]
    meanings = list(map(headings.meaning, grid[top]))
    lines = [(line, cells) for line, cells in enumerate(grid[top + 1 :], top + 2) if any(cells)]

    def is_hand(cells: list[str]) -> bool:
        numbers = sum(cells[at][:1].isdigit() for at in main if at < len(cells))
        return numbers >= min(2, len(main) - 1) and "".join(cells[names_at:][:1])[:1].isalpha()

    last_hand = next((line for line, cells in reversed(lines) if is_hand(cells)), 0)
    players: set[str] = set()
    for line, cells in lines:
        if not any(cell[:1].isdigit() for cell in cells):
            if list(map(headings.meaning, cells)) == meanings:
                continue
            known = sum(cell in players or bool(headings.meaning(cell)) for cell in cells if cell)
            if known > 1 and line > last_hand and not _sits_out(cells, names_at, players):
                return
        players.update(cells[names_at:][:1])
        yield line, cells


def _sits_out(cells: list[str], names_at: int, players: set[str]) -> bool:
    """A player's row with nothing in it but, at most, the dealer's name."""
    return bool(players.intersection(cells[names_at:][:1])) and sum(map(bool, cells)) <= 2


def _is_aside(cell: dict[str, str], cells: list[str], at_foot: bool) -> bool:
    """A line of text, or a row of sums. At the foot, the round numbers may be summed too."""
    if cell["round"][:1].isdigit() and not at_foot:
        return False
    return sum(bool(cell[name]) for name in _MAIN) <= 1 or any(map(headings.is_sum, cells))


def _filled_down(cell: dict[str, str], above: dict[str, str]) -> dict[str, str]:
    """What holds for a whole round or game is often typed on its first row only."""
    if cell["game"] not in ("", above["game"]):
        return cell
    same = ["game", "date"] if cell["round"] else ["game", "date", "round", "cards"]
    return cell | {name: above[name] for name in same if not cell[name]}
