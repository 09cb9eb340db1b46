"""One table of a spreadsheet: its cells, the guess at them, and what the user has corrected."""

from collections.abc import Hashable
from dataclasses import dataclass, field
from functools import cached_property

from scorekeeper.files.found import Loaded
from scorekeeper.files.sheets import games, labels, leftovers, row_per_hand, side_by_side, totals
from scorekeeper.files.sheets.cells import Rows
from scorekeeper.files.sheets.guess import Proposal, scores, tally
from scorekeeper.files.sheets.guess import rows as row_guess
from scorekeeper.files.sheets.guess.scores import NumberKind
from scorekeeper.files.sheets.hands import WrittenGame
from scorekeeper.files.sheets.leftovers import Leftovers
from scorekeeper.files.sheets.reading import LEFT_OUT, Column, Columns, Reading, RowRole
from scorekeeper.files.sheets.vocabulary import OWN_WORKBOOK_HEADING
from scorekeeper.refusal import Refusal, Remark, located
from scorekeeper.rules import limits

_POINTS_OR_TOTALS = "points_or_totals"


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
    def __init__(self, proposal: Proposal, tab_name: str, numbers: NumberKind | None) -> None:
        """`numbers` is the user's word on whether one number a hand is points or totals."""
        self.proposal = proposal
        self.tab_name = tab_name
        self.is_passed_over = False
        self._numbers = numbers
        self._columns: Columns | None = None  # The user's.
        self._row_roles: dict[int, RowRole] = {}  # The user's.
        self._outcome: Outcome | None = None
        self._guessed_columns = self.outcome.reading.columns
        self._unanswered = [
            doubt for doubt in self.outcome.doubts if doubt.code == _POINTS_OR_TOTALS
        ]

    @property
    def rows(self) -> Rows:
        return self.proposal.rows

    @property
    def place(self) -> dict[str, str]:
        return {"tab": self.tab_name} if self.tab_name else {}

    @cached_property
    def headings(self) -> Hashable:
        """It is equal for tables that have the same headings over the same columns."""
        texts = tuple(tuple(self.rows[index]) for index in self.proposal.heading_rows)
        return (texts, tuple(self.proposal.columns.by_index)) if texts else self

    @cached_property
    def layout(self) -> Hashable:
        """It is equal for tables that also have the same guess. Corrections leave it as it is."""
        return self.headings, self._guessed_columns.as_flag()

    @property
    def outcome(self) -> Outcome:
        self._outcome = self._outcome or self._read()
        return self._outcome

    @property
    def is_corrected(self) -> bool:
        return self._columns is not None

    @property
    def needs_help(self) -> bool:
        return not self.is_passed_over and bool(self.outcome.doubts)

    @property
    def notes(self) -> list[Remark]:
        if not self.is_passed_over:
            return [note.at(**self.place) for note in self.outcome.notes]
        code = "table_empty" if self.outcome.is_empty else "table_passed_over"
        return [Remark(code, first=min(self.rows) + 1, last=max(self.rows) + 1, **self.place)]

    def columns_by_flag(self, flag: list[Column]) -> Columns | None:
        """None if the flag does not fit. It may skip the empty columns, or have "-" for them."""
        filled = list(self.proposal.columns.by_index)
        if len(flag) == len(filled):
            return Columns(dict(zip(filled, flag, strict=True)))
        unused = (column for index, column in enumerate(flag) if index not in filled)
        if len(flag) > filled[-1] and all(column.role == LEFT_OUT for column in unused):
            return Columns({index: flag[index] for index in filled})
        return None

    def set_columns(self, columns: Columns, settles_numbers: bool = True) -> None:
        """A change to a name, say, does not settle whether the numbers are points or totals."""
        self._columns = columns
        if settles_numbers:
            self._unanswered = []
        self._outcome = None

    def set_row(self, index: int, role: RowRole) -> None:
        self._row_roles[index] = role
        self._outcome = None

    def label_of(self, index: int) -> str:
        return tally.label_of(self.rows[index], self.outcome.reading.columns)

    def _read(self) -> Outcome:
        doubts = list(self._unanswered if self._columns else self.proposal.doubts)
        columns = self._columns or self.proposal.columns
        row_roles, row_doubts = row_guess.guess(self.rows, self.proposal.heading_rows, columns)
        doubts += [doubt for doubt in row_doubts if not self._is_settled(doubt)]
        reading = Reading(columns=columns, rows=row_roles | self._row_roles)
        doubts += self._overlong_rows(reading)
        outcome = Outcome(reading=reading, doubts=doubts)
        label_rows = [self.rows[index] for index, role in reading.rows.items() if role == "labels"]
        facts = labels.read(label_rows, self.tab_name)
        try:
            written = self._written(reading)
            is_own_file = "rules" in facts or "rules" in columns.roles
            if not is_own_file and (self._numbers or not self._columns):
                written = self._with_scores_guessed(written, outcome)
            self._add_games(written, facts, outcome)
        except Refusal as refusal:
            outcome.refusal = refusal
            outcome.games = {}
            outcome.is_empty = refusal.code in ("no_rows", "nothing_filled_in")
        outcome.left_out = leftovers.find(self.rows, outcome.reading, facts)
        outcome.notes += leftovers.notes(outcome.left_out, self.rows, outcome.reading)
        return outcome

    def _overlong_rows(self, reading: Reading) -> list[Remark]:
        """In CSV, a separator too many moves the rest of its row one column along."""
        if self.tab_name or self._columns or not reading.columns.has_row_per_hand:
            return []
        widths = [len(self.rows[index]) for index in self.proposal.heading_rows]
        for index, role in reading.rows.items():
            if widths and role == "play" and any(self.rows[index][widths[0] :]):
                return [Remark("too_many_cells", row=index + 1)]
        return []

    def _is_settled(self, doubt: Remark) -> bool:
        """Whoever has said what the columns are has seen the table, and so has its rows."""
        return bool(self._columns) or int(str(doubt.facts["row"])) - 1 in self._row_roles

    def _written(self, reading: Reading) -> list[WrittenGame]:
        reading.columns.check()
        reader = row_per_hand if reading.columns.has_row_per_hand else side_by_side
        written = [game for game in reader.read(self.rows, reading) if game.rounds]
        if not written:
            raise Refusal("no_rows")
        if len(written) > limits.GAMES_IN_A_FILE:
            raise Refusal("too_many_games", most=limits.GAMES_IN_A_FILE)
        return written

    def _with_scores_guessed(
        self, written: list[WrittenGame], outcome: Outcome
    ) -> list[WrittenGame]:
        """This part of the guess needs the hands. If it changes a role, they are read again."""
        columns = outcome.reading.columns
        has_totals = "total" in columns.roles or "total" in outcome.reading.rows.values()
        if "points" not in columns.roles:
            return written
        if has_totals:
            if scores.totals_follow_points(written):
                return written
            columns = columns.with_role_changed("total", LEFT_OUT)
        elif columns.has_results:
            columns = columns.with_role_changed("points", "total")
        else:
            kind = self._numbers or scores.kind_of_numbers(written)
            if kind is None:
                outcome.doubts.append(Remark(_POINTS_OR_TOTALS))
            if kind != "totals":
                return written
            columns = columns.with_role_changed("points", "total")
        outcome.reading = Reading(columns=columns, rows=outcome.reading.rows)
        return self._written(outcome.reading)

    def _add_games(
        self, written: list[WrittenGame], facts: dict[str, str], outcome: Outcome
    ) -> None:
        columns = outcome.reading.columns
        blank = [game.line for game in written if games.is_blank(game, facts, columns)]
        outcome.is_empty = len(blank) == len(written)
        if self.rows[min(self.rows)][0] == OWN_WORKBOOK_HEADING:  # It is a game to be played.
            blank = []
            outcome.is_empty = outcome.is_empty and not facts.get("date")
        elif outcome.is_empty:
            raise Refusal("nothing_filled_in")
        elif blank:
            outcome.notes.append(Remark("blank_games", rows=blank))

        for number, game in enumerate(written, 1):
            if blank and games.is_blank(game, facts, columns):
                continue
            place = {"game": number} if len(written) > 1 else {}
            with located(**place):
                loaded = outcome.games[game.line] = games.to_game(game, facts)
            loaded.locate(**place, **self.place)
            for warning in loaded.warnings:
                if warning.code == totals.SUMS_FAR_OFF and not self._is_settled(warning):
                    outcome.doubts.append(warning)
        if columns.has_results:
            outcome.notes += totals.check_sums_of_results(written)
