"""One table of a spreadsheet: its cells, the guess at them, and what the user has corrected.

A table with a doubt is not loaded until the user has confirmed its reading, or changed it.
"""

from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from scorekeeper.files import typed
from scorekeeper.files.found import Loaded
from scorekeeper.game.refusal import Refusal, Remark, located
from scorekeeper.game.rules import limits
from scorekeeper.loading.spreadsheets import (
    games,
    labels,
    leftovers,
    placeholders,
    row_per_hand,
    side_by_side,
    totals,
    vocabulary,
)
from scorekeeper.loading.spreadsheets.cells import NO_SAVED_VALUE, Rows
from scorekeeper.loading.spreadsheets.guess import columns as column_guess
from scorekeeper.loading.spreadsheets.guess import rows as row_guess
from scorekeeper.loading.spreadsheets.guess import scores
from scorekeeper.loading.spreadsheets.guess.headings import Headings
from scorekeeper.loading.spreadsheets.guess.scores import NumberKind
from scorekeeper.loading.spreadsheets.hands import WrittenGame
from scorekeeper.loading.spreadsheets.leftovers import Leftovers
from scorekeeper.loading.spreadsheets.reading import (
    LEFT_OUT,
    Column,
    Columns,
    Reading,
    RowRole,
    column_letters,
)


@dataclass(kw_only=True)
class Outcome:
    """What a table gives, as it is read now."""

    reading: Reading
    doubts: list[Remark]
    games: dict[int, Loaded] = field(default_factory=dict)  # By the number of their first row.
    notes: list[Remark] = field(default_factory=list)
    left_out: Leftovers = field(default_factory=Leftovers)
    refusal: Refusal | None = None
    is_empty: bool = False  # It has no rounds, or nothing in them.


class Table:
    def __init__(
        self, rows: Rows, headings: Headings, tab_name: str, numbers: NumberKind | None
    ) -> None:
        """`numbers` is the user's choice of whether a hand's only number is points or a total."""
        self.rows = rows
        self.headings = headings
        self.tab_name = tab_name
        self.is_passed_over = False
        self.is_confirmed = False
        self._numbers = numbers
        self._row_roles: dict[int, RowRole] = {}  # The user's corrections.
        self._outcome: Outcome | None = None
        self._column_doubts: list[Remark] = []
        self._columns = column_guess.guess(rows, headings, self._column_doubts)
        self._guess_scores()
        self._guessed_columns = self._columns

    @property
    def place(self) -> dict[str, str]:
        return {"tab": self.tab_name} if self.tab_name else {}

    @cached_property
    def heading_texts(self) -> Hashable:
        """A key that is equal for tables with the same headings over the same columns."""
        texts = tuple(tuple(self.rows[index]) for index in self.headings.rows)
        return (texts, tuple(self._columns.by_index)) if texts else self

    @cached_property
    def layout(self) -> Hashable:
        """A key like `heading_texts`, plus the guessed columns. Corrections do not change it."""
        return self.heading_texts, self._guessed_columns.as_flag()

    @property
    def outcome(self) -> Outcome:
        self._outcome = self._outcome or self._read()
        return self._outcome

    @property
    def doubts(self) -> list[Remark]:
        """The unsettled doubts. Correcting a row settles the doubts about that row."""
        if self.is_passed_over or self.is_confirmed:
            return []
        settled = {index + 1 for index in self._row_roles}
        return [doubt for doubt in self.outcome.doubts if doubt.facts.get("row") not in settled]

    @property
    def notes(self) -> list[Remark]:
        if not self.is_passed_over:
            return [note.at(**self.place) for note in self.outcome.notes]
        code = "table_empty" if self.outcome.is_empty else "table_passed_over"
        return [Remark(code, first=min(self.rows) + 1, last=max(self.rows) + 1, **self.place)]

    def columns_by_flag(self, flag: list[Column]) -> Columns | None:
        """The columns that a `--columns` flag gives, or None if it does not fit.

        The flag may skip the empty columns, or have "-" for them.
        """
        filled = list(self._columns.by_index)
        unused = (column for index, column in enumerate(flag) if index not in filled)
        if len(flag) == len(filled):
            columns = Columns(dict(zip(filled, flag, strict=True)))
        elif len(flag) > filled[-1] and all(column.role == LEFT_OUT for column in unused):
            columns = Columns({index: flag[index] for index in filled})
        else:
            return None
        are_totals = self._numbers == "totals" and columns.has_one_number
        return columns.with_numbers("totals") if are_totals else columns

    def set_columns(self, columns: Columns, confirms: bool = True) -> None:
        """`confirms` is False for a change that settles no doubt, such as a new name."""
        self._columns = columns
        self.is_confirmed |= confirms
        self._outcome = None

    def set_row(self, index: int, role: RowRole) -> None:
        was_unreadable = bool(self.outcome.refusal)
        self._row_roles[index] = role
        self._outcome = None
        if was_unreadable and not self.is_confirmed:
            self._guess_scores()

    def _guess_scores(self) -> None:
        """Guess points or totals from the hands. A "Total" heading holds unless they refute it."""
        columns = self._columns
        usual: NumberKind = "totals" if "total" in columns.roles else "points"
        if columns.has_results and usual == "points":
            self._columns = columns.with_numbers("totals")
        elif columns.has_one_number and "total" not in (reading := self._reading([])).rows.values():
            with suppress(Refusal):
                kind = self._numbers or scores.kind_of_numbers(self._written(reading), usual)
                self._columns = columns.with_numbers(kind or usual)
                if not self._numbers and (usual, kind) in [("points", None), ("totals", "points")]:
                    self._column_doubts.append(Remark("points_or_totals"))

    def _reading(self, doubts: list[Remark]) -> Reading:
        roles = row_guess.guess(self.rows, self.headings.rows, self._columns, doubts)
        return Reading(columns=self._columns, rows=roles | self._row_roles)

    def _read(self) -> Outcome:
        doubts = list(self._column_doubts)
        reading = self._reading(doubts)
        outcome = Outcome(reading=reading, doubts=doubts)
        label_rows = [self.rows[index] for index, role in reading.rows.items() if role == "labels"]
        facts = labels.read(label_rows, self.tab_name)
        written = []
        try:
            written = self._written(reading)
            if not self._is_own_file:
                doubts += self._doubts_about(written, reading)
            self._add_games(written, facts, outcome)
        except Refusal as refusal:
            outcome.refusal = refusal
            outcome.games = {}
            outcome.is_empty = refusal.code in ("no_rows", "nothing_filled_in")
        outcome.left_out = leftovers.find(self.rows, reading, facts, written, doubts)
        outcome.notes += leftovers.notes(outcome.left_out, self.rows, reading)
        return outcome

    @property
    def _is_own_file(self) -> bool:
        return vocabulary.is_own_workbook(self.rows) or "rules" in self._columns.roles

    def _written(self, reading: Reading) -> list[WrittenGame]:
        columns = reading.columns
        columns.check()
        reader = row_per_hand if columns.has_row_per_hand else side_by_side
        written = [game for game in reader.read(self.rows, reading) if game.rounds]
        if not written:
            raise Refusal("no_rows")
        if not columns.roles & {"tricks", "points", "total", "result"}:
            named = leftovers.named(columns.unused, self.rows, reading)
            raise Refusal("only_marks", columns=named) if named else Refusal("only_bids")
        if len(written) > limits.GAMES_IN_A_FILE:
            raise Refusal("too_many_games", most=limits.GAMES_IN_A_FILE)
        for game in written:
            placeholders.clear_uncomputed_scores(game)
            placeholders.clear_unplayed_rounds(game, has_bids="bid" in columns.roles)
            if not self._is_own_file:  # In the app's own files a guest may be yet to play.
                placeholders.remove_absent_players(game)
        return written

    def _doubts_about(self, written: list[WrittenGame], reading: Reading) -> Iterator[Remark]:
        for index, role in reading.rows.items():
            row = self.rows[index]
            if role == "play" and NO_SAVED_VALUE in row:
                address = f"{column_letters(row.index(NO_SAVED_VALUE))}{index + 1}"
                yield Remark("no_saved_value", cell=address)
                break
        if not self.headings.players and not reading.columns.has_row_per_hand:
            yield from scores.doubts_under_names(written)
        is_numbered = bool(reading.columns.roles & {"round", "game"})
        for game in written:
            yield from placeholders.gaps(game)
            if len(game.rounds) == 1 and not game.is_result and len(written) > 1:
                yield Remark("round_alone", row=game.line)
            opening = [round.cards for round in game.rounds.values()][:2]
            for round, after in pairwise(list(game.rounds.values())[2:]):
                begins_again = [round.cards, after.cards] == opening and round.cards != after.cards
                if begins_again and not is_numbered:
                    yield Remark("cards_begin_again", row=round.line)

    def _add_games(
        self, written: list[WrittenGame], facts: dict[str, str], outcome: Outcome
    ) -> None:
        blank = [game for game in written if game.is_blank]
        outcome.is_empty = len(blank) == len(written) and not (facts.get("id") or facts.get("date"))
        # Here a blank game is one that is yet to be played.
        if self._is_own_file or self._columns.has_row_per_hand:
            blank = []
        elif len(blank) == len(written):
            raise Refusal("nothing_filled_in")
        elif blank:
            outcome.notes.append(Remark("blank_games", rows=[game.line for game in blank]))

        order = typed.date_order(game.date_text for game in written)
        for number, game in enumerate(written, 1):
            if blank and game.is_blank:
                continue
            place = {"game": number} if len(written) > 1 else {}
            with located(**place):
                loaded = outcome.games[game.line] = games.to_game(game, facts, order)
            loaded.locate(**place, **self.place)
            kept = [note.facts["row"] for note in loaded.warnings if note.code == "sum_kept"]
            if len(kept) > len(game.names) / 2:  # The row may be something else than the result.
                outcome.doubts.append(Remark("sums_far_off", row=kept[-1]))
        if self._columns.has_results:
            outcome.notes += totals.check_sums_of_results(written)
