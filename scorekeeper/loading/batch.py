"""The files that are read together, with the user's corrections, and the games that they give."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from scorekeeper.files.found import Answer, Found, Loaded
from scorekeeper.game.refusal import Refusal, Remark, located
from scorekeeper.game.rules import limits
from scorekeeper.loading import source, spreadsheets
from scorekeeper.loading.source import Source
from scorekeeper.loading.spreadsheets import (
    ROUND_PARTS,
    Column,
    Columns,
    NumberKind,
    RowRole,
    Table,
)

# For a warning's code, the game field that settles the warning once it is set.
_FACT_OF = {"date_left_out": "date", "date_to_come": "date", "date_as_title": "title"}


@dataclass(frozen=True, kw_only=True)
class Offer:
    """A game that can be loaded."""

    key: str  # Identifies the game across the user's corrections.
    loaded: Loaded
    table: Table | None = None
    line: int = 0  # Where it begins in its table.
    is_ticked: bool = True
    is_repeat: bool = False  # A result that only repeats other games, or sums them up.
    can_recount: bool = False
    is_recounted: bool = False


class Batch:
    def __init__(
        self, named: Iterable[tuple[object, bytes]], numbers: NumberKind | None = None
    ) -> None:
        """Each file is given as its name and its content."""
        self.sources: list[Source] = []
        for name, data in named:
            with located(file=name):
                self.sources.append(source.read(name, data, numbers))
        self.tables = [table for read in self.sources for table in read.tables]
        self.file_of = {table: read.name for read in self.sources for table in read.tables}

        # The user's choices for each game, by the key of its offer.
        self.ticks: dict[str, bool] = {}
        self.recounts: dict[str, bool] = {}
        self.answers: dict[str, Answer] = {}
        self.facts: dict[str, dict[str, Any]] = defaultdict(dict)
        self.group_for_all = ""

    # Corrections

    def alike(self, table: Table) -> list[Table]:
        """The tables that are laid out like this one, itself included."""
        layout = table.layout
        return [other for other in self.tables if other.layout == layout]

    def correct_columns(self, table: Table, columns: Columns, confirms: bool) -> None:
        for alike in self.alike(table):
            alike.set_columns(columns, confirms)

    def correct_row(self, table: Table, index: int, role: RowRole) -> None:
        """Set a row's role. A row such as "Fines" changes in every alike table with its label."""
        label, old_role = _label(table, index), table.outcome.reading.rows[index]
        if label and old_role not in ("play", *ROUND_PARTS):
            for other in self.alike(table):
                roles = other.outcome.reading.rows
                same = [at for at in roles if roles[at] == old_role and _label(other, at) == label]
                for other_index in same if other is not table else []:
                    other.set_row(other_index, role)
        table.set_row(index, role)

    def set_group_for_all(self, group: str) -> None:
        self.group_for_all = group
        for facts in self.facts.values():
            facts.pop("group", None)

    def take_flags(self, flags: Sequence[list[Column]]) -> None:
        """Apply `--columns` flags. In each file a flag goes to one layout, doubtful ones first."""
        for flag in flags:
            if not any(table.columns_by_flag(flag) for table in self.tables):
                counts = sorted(
                    {len(table.outcome.reading.columns.by_index) for table in self.tables}
                )
                raise Refusal("flag_length", given=len(flag), columns=counts or [0])
        for read in self.sources:
            waiting = sorted(
                read.tables, key=lambda table: (table.is_passed_over, not table.doubts)
            )
            for flag in flags:
                for table, columns in _columns_from_flag(waiting, flag).items():
                    table.set_columns(columns)
                    table.is_passed_over = table.is_passed_over and table.outcome.is_empty
                waiting = [table for table in waiting if not table.is_confirmed]

    # Results

    @property
    def unsure(self) -> list[Table]:
        """The tables with a doubt that the user has not settled."""
        return [table for table in self.tables if table.doubts]

    def offers(self) -> list[Offer]:
        return [offer for index in range(len(self.sources)) for offer in self._offers(index)]

    def found(self, offers: list[Offer]) -> Found:
        """The games that are ticked, and notes on all that is left out."""
        repeats = defaultdict(list)
        for offer in offers:
            if offer.is_repeat and not offer.is_ticked:
                repeats[offer.table].append(offer.line)
        everything = Found(games=[offer.loaded for offer in offers if offer.is_ticked])
        for read in self.sources:
            notes = list(read.found.notes)
            for table in read.tables:
                notes += table.notes
                if lines := repeats.get(table):
                    notes.append(Remark("overview", rows=lines, **table.place))
            everything.notes.extend(note.at(file=read.name) for note in notes)
            everything.spellings.update(read.found.spellings)
            everything.leagues.extend(read.found.leagues)
        return everything

    def check_faults(self) -> None:
        for table in self.tables:
            if not table.is_passed_over and table.outcome.refusal:
                refusal = table.outcome.refusal.at(file=self.file_of[table], **table.place)
                if table.outcome.left_out.columns:
                    refusal.facts["flags"] = [table.outcome.reading.columns.as_flag()]
                raise refusal

    def checked(self) -> Found:
        """For a command, which cannot be shown a guess: any doubt is refused.

        The refusal's `flags` are the values of `--columns` that the guess would give.
        """
        if unsure := self.unsure:
            table = unsure[0]
            file_name = self.file_of[table]
            layouts = {other.layout: other for other in unsure if self.file_of[other] == file_name}
            flags = [other.outcome.reading.columns.as_flag() for other in layouts.values()]
            doubt = table.doubts[0].at(file=file_name, **table.place)
            raise Refusal(doubt.code, **doubt.facts, flags=flags)
        self.check_faults()
        return self.found(self.offers())

    def _offers(self, file_index: int) -> list[Offer]:
        read = self.sources[file_index]
        offers = {offer.key: offer for offer in _uncorrected_offers(read, file_index)}
        if len(offers) > limits.GAMES_IN_A_FILE:
            raise Refusal("too_many_games", file=read.name, most=limits.GAMES_IN_A_FILE)
        games = {key: offer.loaded.game for key, offer in offers.items() if offer.table}
        repeated = spreadsheets.repeated_results(games)
        counted_once = {key: game for key, game in games.items() if key not in repeated}
        for key in [*repeated, *spreadsheets.league_tables(counted_once)]:
            offers[key] = replace(offers[key], is_repeat=True)
        from_overview = {}
        for key, whole_key in repeated.items():
            result, whole = games[key], games[whole_key]
            from_overview[whole_key] = {
                "date": whole.date or result.date,
                "group": whole.group or result.group,
            }
        return [
            self._corrected(offer, file_index, from_overview.get(key, {}))
            for key, offer in offers.items()
        ]

    def _corrected(self, offer: Offer, file_index: int, facts: dict[str, Any]) -> Offer:
        recounted = offer.loaded.recounted
        is_recounted = bool(recounted) and self.recounts.get(offer.key, False)
        loaded = recounted if recounted and is_recounted else offer.loaded
        if self.group_for_all:
            facts = facts | {"group": self.group_for_all}
        facts = facts | self.facts.get(offer.key, {})
        slips = [slip.at(file=self.sources[file_index].name) for slip in loaded.slips]
        return replace(
            offer,
            loaded=replace(
                loaded,
                game=replace(loaded.game, **facts),
                slips=slips,
                warnings=[note for note in loaded.warnings if _FACT_OF.get(note.code) not in facts],
                file=file_index,
                file_name=str(self.sources[file_index].name) if self.sources[1:] else "",
                as_read=offer.loaded.game,
                answer=self.answers.get(offer.key),
            ),
            is_ticked=self.ticks.get(offer.key, not offer.is_repeat),
            can_recount=bool(recounted),
            is_recounted=is_recounted,
        )


def _label(table: Table, index: int) -> str:
    return table.outcome.reading.columns.label_of(table.rows[index])


def _columns_from_flag(tables: list[Table], flag: list[Column]) -> dict[Table, Columns]:
    """The columns for the first table that the flag fits, and for those with its headings.

    If that table has doubts, the others must also have the same guess, so that sure ones stay.
    """
    fitting = {table: columns for table in tables if (columns := table.columns_by_flag(flag))}
    first = next(iter(fitting), None)
    if first and first.doubts:
        return {table: fitting[table] for table in fitting if table.layout == first.layout}
    return {
        table: fitting[table]
        for table in fitting
        if first and table.heading_texts == first.heading_texts
    }


def _uncorrected_offers(read: Source, file_index: int) -> Iterator[Offer]:
    for number, loaded in enumerate(read.found.games):
        yield Offer(key=f"{file_index}-{number}", loaded=loaded)
    for table_index, table in enumerate(read.tables):
        if table.is_passed_over:
            continue
        has_results = table.outcome.reading.columns.has_results
        for number, (line, loaded) in enumerate(table.outcome.games.items()):
            key = f"{file_index}-{table_index}-{line if has_results else number}"
            yield Offer(key=key, loaded=loaded, table=table, line=line)
