"""Which of a file's tables hold games. The others are shopping lists, leagues and templates."""

from scorekeeper.loading.spreadsheets import overview
from scorekeeper.loading.spreadsheets.placeholders import LOWEST_WINNING_TOTAL
from scorekeeper.loading.spreadsheets.table import Table


def with_games(tables: list[Table]) -> set[Table]:
    filled = [table for table in tables if not table.outcome.is_empty]
    known = {table for table in filled if table.headings.is_recognised}
    certain = {table for table in known if not _goes_by_title(table)}
    if not certain or len(certain) == len(filled):
        return known
    players = {name for table in certain for name, _ in _totals(table)}
    return {table for table in filled if table in certain or _has_scores_of(table, players)}


def _goes_by_title(table: Table) -> bool:
    """Whether only a year or a title says what each row is. Any list can have such a column."""
    columns = table.outcome.reading.columns
    return columns.has_results and not columns.roles & {"date", "game"}


def _has_scores_of(table: Table, players: set[str]) -> bool:
    totals = [total for name, total in _totals(table) if name in players]
    return len(totals) > 1 and max(totals) >= LOWEST_WINNING_TOTAL


def _totals(table: Table) -> list[tuple[str, int]]:
    games = (loaded.game for loaded in table.outcome.games.values())
    return [total for game in games for total in overview.totals_of(game)]
