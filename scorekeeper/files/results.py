"""The table with a row for each game, which has only the final totals."""

from collections.abc import Iterator

from scorekeeper.files import headings
from scorekeeper.files.lines import Line, is_aside
from scorekeeper.files.rows import Row


def are_results(lines: list[Line]) -> bool:
    if not all(line.has_one_each and "cards" not in line.shared for line in lines):
        return False
    return not any("round" in line.shared for line in lines) or _are_numbered_games(lines)


def read(lines: list[Line]) -> Iterator[Row]:
    """Whoever has no number was away."""
    dated = [line.number for line in lines if any(map(str.isdigit, line.shared.get("date", "")))]

    def is_foot(line: Line) -> bool:
        below_all = line.number > max(dated, default=line.number) and line.shared.get("date")
        return bool(below_all) or any(map(is_aside, line.label))

    games = [
        list(line.rows(round="1", game=str(line.number), title=_title(line)))
        for line in lines
        if line.is_filled and not is_foot(line)
    ]
    numbers = [[row.points or row.total or 0 for row in game] for game in games]
    sums = [sum(column) for column in zip(*numbers[:-1], strict=True)]
    if games and sums == numbers[-1] and not games[-1][0].date:
        games.pop()
    yield from (row for game in games for row in game if (row.points, row.total) != (None, None))


def _are_numbered_games(lines: list[Line]) -> bool:
    """The numbers run on from day to day, where those of rounds would begin again."""
    numbered = [line for line in lines if line.lead.isdigit()]
    days = {line.shared.get("date") for line in numbered}
    runs_on = len({line.lead for line in numbered}) == len(numbered)
    return runs_on and all(days) and len(days) > min(2, len(numbered) / 2) >= 1


def _title(line: Line) -> str:
    named = line.shared.get("game", "")
    return line.shared.get("title") or (named if headings.is_name(named) else "")
