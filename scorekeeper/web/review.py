"""The data for an upload's review page: one page of games, and the tables they come from."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil

from scorekeeper.game.model import Game
from scorekeeper.game.refusal import Remark
from scorekeeper.loading import storing
from scorekeeper.loading.batch import Offer
from scorekeeper.loading.spreadsheets import LEFT_OUT, Columns, Table
from scorekeeper.loading.storing import Dispute, LoadResult
from scorekeeper.store.database import Database
from scorekeeper.web.uploads import Upload

GAMES_ON_A_PAGE = 50

_MOST_OTHER_TABLES = 20  # Tables with a fault or no game, besides those of the page's games.
_FIRST_TABLES = 3  # How many tables are shown of those that share a layout.
_FIRST_ROWS, _LAST_ROWS = 3, 2
_MOST_ODD_ROWS = 30
_MOST_ROWS = 600  # Of the table that is shown in full.


@dataclass(frozen=True, kw_only=True)
class ShownTable:
    number: int
    table: Table
    name: str
    file: object  # The file's name, or empty if the upload has only one file.
    rows: list[int]
    only_game: Game | None  # Set if the table has just one game, whose totals are then shown.

    def located(self, *remarks: Remark | None) -> list[Remark]:
        """The remarks, with their file and tab added. Empty for a table that is passed over."""
        if self.table.is_passed_over:
            return []
        return [remark.at(file=self.file, **self.table.place) for remark in remarks if remark]

    @cached_property
    def hidden_after(self) -> dict[int, int]:
        """The number of hidden rows after each row that is shown."""
        shown = set(self.rows)
        counts: dict[int, int] = defaultdict(int)
        last_shown = self.rows[0]
        for index in self.table.rows:
            if index in shown:
                last_shown = index
            else:
                counts[last_shown] += 1
        return dict(counts)

    def is_left_out(self, row: int, column: int) -> bool:
        reading = self.table.outcome.reading
        if self.table.is_passed_over or reading.rows[row] == LEFT_OUT:
            return True
        is_in_unused_column = reading.columns.by_index[column].role == LEFT_OUT
        if is_in_unused_column and reading.rows[row] in ("play", "headings"):
            return True
        return (row, column) in self._unread_cells

    @cached_property
    def _unread_cells(self) -> set[tuple[int, int]]:
        return set(self.table.outcome.left_out.cells)


@dataclass(frozen=True, kw_only=True)
class Section:
    """Tables that share a layout, and so one row of fields for the columns' roles."""

    tables: list[ShownTable]
    alike_count: int  # All tables with this layout, also on other pages.
    folded_count: int  # This page's tables with this layout that are not shown.

    @property
    def number(self) -> int:
        return self.tables[0].number

    @property
    def columns(self) -> Columns:
        return self.tables[0].table.outcome.reading.columns

    @property
    def faults(self) -> list[Remark]:
        """The refusals that keep these tables from being read."""
        return [
            fault for shown in self.tables for fault in shown.located(shown.table.outcome.refusal)
        ]

    @property
    def doubts(self) -> list[Remark]:
        return [doubt for shown in self.tables for doubt in shown.located(*shown.table.doubts)]


@dataclass(frozen=True, kw_only=True)
class Row:
    """One game of one file."""

    offer: Offer
    result: LoadResult | None  # None if it is not ticked.
    game: Game  # For the first of several copies of a game, the result of loading them all.
    is_extra_copy: bool = False  # An earlier row has the same game, with no dispute.

    @property
    def dispute(self) -> Dispute | None:
        return self.result.dispute if self.result else None

    @property
    def has_note(self) -> bool:
        result = self.result
        return bool(result and (result.warnings or result.dispute or result.outcome == "in_bin"))


class Review:
    def __init__(
        self, db: Database, upload: Upload, page: int, full_table: int | None, all_tabs: bool
    ) -> None:
        """`full_table` is the number of a table to show every row of."""
        self.batch = batch = upload.batch
        self.offers = batch.offers()
        self.found = batch.found(self.offers)
        self.rows = _rows(self.offers, storing.preview(db, self.found, upload.answer))
        self.game_count = len({row.result.game.id for row in self.rows if row.result})
        self.disputes = [row.dispute for row in self.rows if row.dispute]

        self.page_count = ceil(len(self.rows) / GAMES_ON_A_PAGE) or 1
        self.page = min(max(page, 1), self.page_count)
        first = (self.page - 1) * GAMES_ON_A_PAGE
        self.rows_on_page = self.rows[first : first + GAMES_ON_A_PAGE]
        self.sections = self._sections(full_table, all_tabs)
        self.has_faults = any(section.faults for section in self.sections)
        self.is_unfolded = (
            upload.is_corrected
            or full_table is not None
            or all_tabs
            or any(map(_needs_a_look, batch.tables))
            or len(self.found.games) < len(self.offers)
        )

    @property
    def noted_on_other_pages(self) -> int:
        return sum(row.has_note for row in self.rows) - sum(
            row.has_note for row in self.rows_on_page
        )

    def file_name(self, index: int) -> str:
        return str(self.batch.sources[index].name)

    def _sections(self, full_table: int | None, all_tabs: bool) -> list[Section]:
        tables = self.batch.tables
        others = [table for table in tables if _has_question(table)]
        others += [table for table in tables if table.is_passed_over]
        others = others[:_MOST_OTHER_TABLES]
        on_page = {row.offer.table for row in self.rows_on_page}

        alike_counts: dict[object, int] = defaultdict(int)
        folded_counts: dict[object, int] = defaultdict(int)
        by_layout: dict[object, list[ShownTable]] = defaultdict(list)
        for number, table in enumerate(tables):
            layout = table.layout
            alike_counts[layout] += 1
            has_room = all_tabs or len(by_layout.get(layout, ())) < _FIRST_TABLES
            if table in on_page and not (has_room or table in others):
                folded_counts[layout] += 1
            elif table in on_page or table in others:
                by_layout[layout].append(self._shown(number, in_full=number == full_table))
        return [
            Section(
                tables=shown, alike_count=alike_counts[layout], folded_count=folded_counts[layout]
            )
            for layout, shown in by_layout.items()
        ]

    def _shown(self, number: int, in_full: bool) -> ShownTable:
        table = self.batch.tables[number]
        file_name = str(self.batch.file_of[table])
        file = file_name if len(self.batch.sources) > 1 else ""
        games = [offer.loaded.game for offer in self.offers if offer.table is table]
        return ShownTable(
            number=number,
            table=table,
            name=" · ".join(filter(None, [file, table.tab_name])) or file_name,
            file=file,
            rows=_rows_to_show(table, in_full),
            only_game=games[0] if len(games) == 1 else None,
        )


def _rows(offers: list[Offer], results: Iterable[LoadResult]) -> list[Row]:
    """A row for each offer: disputed games first, and extra copies last."""
    ticked = [offer for offer in offers if offer.is_ticked]
    rows = {offer.key: Row(offer=offer, result=None, game=offer.loaded.game) for offer in offers}
    first_copies: dict[str, str] = {}  # The row's key, by the game's id.
    for result in results:
        key = ticked[result.index].key
        first = first_copies.setdefault(result.game.id, key)
        is_extra_copy = first != key and not result.dispute
        game = rows[key].game if is_extra_copy else result.game
        rows[key] = replace(rows[key], result=result, game=game, is_extra_copy=is_extra_copy)
        if first != key and result.is_stored:
            rows[first] = replace(rows[first], game=result.game)
    return sorted(rows.values(), key=lambda row: (not row.dispute, row.is_extra_copy))


def _needs_a_look(table: Table) -> bool:
    has_one_offs = "adjust" in table.outcome.reading.rows.values()
    return bool(table.notes) or has_one_offs or _has_question(table)


def _has_question(table: Table) -> bool:
    return bool(table.doubts or (table.outcome.refusal and not table.is_passed_over))


def _rows_to_show(table: Table, in_full: bool) -> list[int]:
    """The first and last rows of play, rows with another role, and rows that a remark names."""
    outcome = table.outcome
    roles = outcome.reading.rows
    play = [index for index, role in roles.items() if role == "play"]
    odd = [index for index, role in roles.items() if role != "play"]
    rows = {*play[:_FIRST_ROWS], *play[-_LAST_ROWS:], *odd[:_MOST_ODD_ROWS], *odd[-_LAST_ROWS:]}

    warnings = [warning for loaded in outcome.games.values() for warning in loaded.warnings]
    remarks = [*filter(None, [outcome.refusal]), *table.doubts, *warnings][:_MOST_ODD_ROWS]
    lines = (remark.facts.get("row") for remark in remarks)
    rows |= {line - 1 for line in lines if isinstance(line, int) and line - 1 in roles}
    every_row = list(roles)
    if in_full:
        rows |= set(every_row[:_MOST_ROWS])
    for above, row, below in zip(every_row, every_row[1:], every_row[2:], strict=False):
        if above in rows and below in rows:  # A button to show it would take as much room.
            rows.add(row)
    return sorted(rows)
