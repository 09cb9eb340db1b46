"""The rows of a table with a row for each round. Sums are known by their numbers first.

Round    Kari  Ola
1        11    0
2        10    12
Halfway  21    12
"""

from collections import Counter
from typing import cast

from scorekeeper.files.sheets.cells import Row, Rows, cell, is_numeric, number_in
from scorekeeper.files.sheets.guess.tally import Numbers, Tally, label_of, own_cells, own_numbers
from scorekeeper.files.sheets.reading import LEFT_OUT, ROUND_PARTS, Columns, RowRole
from scorekeeper.files.sheets.vocabulary import (
    SPARE_ROUND,
    is_aside,
    is_fine,
    is_one_off,
    is_sum,
    meaning,
    plain,
)
from scorekeeper.rules.schedule import FULL_GAME

_COUNTED_ROLES = ("play", "points", "adjust", "start")  # The rows that a sum takes in.
_FOOT_ROWS = 3


class RoundRows:
    def __init__(self, body: Rows, columns: Columns, unclear: list[int]) -> None:
        """The index of each row that is only guessed at is added to `unclear`."""
        self.body = body
        self.columns = columns
        self.unclear = unclear
        self.labels = {index: label_of(row, columns) for index, row in body.items()}
        self.parts = self._parts_of_a_round()
        self.leads = [columns.shared[role] for role in ("round", "cards") if role in columns.shared]
        self.last_led = max((index for index in body if self._has_lead(index)), default=-1)
        self.foot = list(body)[-_FOOT_ROWS:]

        self.roles: dict[int, RowRole] = {}
        self.tally = Tally()
        self.is_summed = False  # Whether a row of sums has come since the last round.

    def guess(self) -> dict[int, RowRole]:
        for index, row in self.body.items():
            numbers = own_numbers(row, self.columns)
            role = self.roles[index] = self._role(index, numbers)
            if role == "play" and number_in(cell(row, self.columns.shared.get("round"))) == 1:
                self.tally = Tally()
            if role in _COUNTED_ROLES:
                self.tally.add(numbers)
            if role != LEFT_OUT:
                self.is_summed = role == "sums"
        self._find_result_on_top()
        return self.roles

    def _role(self, index: int, numbers: Numbers) -> RowRole:
        label = self.labels[index]
        if meaning(label) in self.parts:
            return cast(RowRole, meaning(label))
        if self._is_sum_along_the_foot(index, numbers):
            return "sums"
        is_spare = SPARE_ROUND.match(label) and (not numbers or "bid" in self._roles_of(numbers))
        if self._has_lead(index) or is_spare:
            return "play"
        if not own_cells(self.body[index], self.columns):
            return LEFT_OUT
        if self.leads and self._are_tricks_under_bids(index, numbers):
            return "tricks"
        if plain(label) == "start" or meaning(label) == "start":
            return "start"
        if is_one_off(label):
            return self._role_of_one_off(label, numbers)
        return self._role_by_numbers(index, numbers) if self.leads else self._role_unled(index)

    def _are_tricks_under_bids(self, index: int, numbers: Numbers) -> bool:
        """As on the app's paper, where they are left out under a bid that was made."""
        is_under_a_round = self.roles.get(index - 1) == "play" and not self.labels[index]
        roles = self.columns.roles
        has_bids_and_scores = "tricks" not in roles and bool(roles & {"points", "total"})
        is_under_bids = self._roles_of(numbers) == {"bid"}
        return is_under_a_round and has_bids_and_scores and is_under_bids

    def _role_of_one_off(self, label: str, numbers: Numbers) -> RowRole:
        are_new_totals = self._roles_of(numbers) == {"total"} and all(
            abs(number - self.tally.last.get(column, 0)) < abs(number)
            for column, number in numbers.items()
        )
        if are_new_totals:
            return "sums"
        if is_fine(label) and any(number > 0 for number in numbers.values()):
            self.is_summed = False  # It may be money, or points to take off. A later sum can tell.
            return LEFT_OUT
        return "adjust"

    def _role_by_numbers(self, index: int, numbers: Numbers) -> RowRole:
        """For a row that has no round number or cards, where the rounds have."""
        label = self.labels[index]
        is_among_rounds = not label and index < self.last_led
        if self._adds_up(numbers, is_among_rounds):
            self.unclear[:] = [at for at in self.unclear if self.roles[at] != "adjust"]
            return "sums"
        if is_aside(label) or (self.is_summed and not is_among_rounds):
            return LEFT_OUT
        is_mostly_sums = self.tally.rows > 1 and self.tally.share_of_sums(numbers) >= 0.5
        if is_sum(label) or (not is_among_rounds and is_mostly_sums) or self._are_scores(numbers):
            return "sums"
        # The cards are often typed once for rounds that have the same.
        is_round = is_among_rounds or {"bid", "tricks"} <= self._roles_of(numbers)
        is_first = not self.tally.rows
        if label or is_first or not is_round or "round" in self.columns.shared:
            self.unclear.append(index)
        return "adjust" if label else "play"

    def _role_unled(self, index: int) -> RowRole:
        """Where nothing numbers the rounds, any row is one unless it says otherwise."""
        label = self.labels[index]
        if is_aside(label) or (self.is_summed and index in self.foot and label):
            return LEFT_OUT
        follows_bare_sums = self.is_summed and not any(self.labels[at] for at in self.foot)
        if follows_bare_sums and index in self.foot[1:]:
            return LEFT_OUT
        return "sums" if is_sum(label) else "play"

    def _has_lead(self, index: int) -> bool:
        label, row = self.labels[index], self.body[index]
        has_number = any(is_numeric(cell(row, lead)) for lead in self.leads)
        return has_number and not (label and (is_sum(label) or is_aside(label)))

    def _roles_of(self, numbers: Numbers) -> set[str]:
        return {self.columns.by_index[column].role for column in numbers}

    def _adds_up(self, numbers: Numbers, is_among_rounds: bool) -> bool:
        """Whether each number is its column's sum, or its last running total."""
        if is_among_rounds:  # There, a round that is like the one before is the more likely.
            return self.tally.rows > 1 and self.tally.share_of_sums(numbers) == 1
        return any(numbers.values()) and all(
            number == self.tally.sums[column] or number == self._last_total(column)
            for column, number in numbers.items()
        )

    def _last_total(self, column: int) -> int | None:
        can_run = self.columns.by_index[column].role in ("points", "total")
        return self.tally.last.get(column) if can_run else None

    def _are_scores(self, numbers: Numbers) -> bool:
        """Under bids and tricks alone, one large number for each player is their total."""
        if self.columns.roles & {"points", "total"} or len(numbers) != len(self.columns.players):
            return False
        return max(map(abs, numbers.values())) > FULL_GAME

    def _is_sum_along_the_foot(self, index: int, numbers: Numbers) -> bool:
        """One formula for the whole row adds up any column of rounds or cards too."""
        if index not in self.foot or self.parts or self.tally.rows < 3:
            return False
        above = [self.body[at] for at, role in self.roles.items() if role == "play"]
        row = self.body[index]
        return self.tally.share_of_sums(numbers) == 1 and all(
            number_in(cell(row, lead)) == _column_sum(above, lead) for lead in self.leads
        )

    def _parts_of_a_round(self) -> set[str]:
        """Where a round has a row for its bids, one for its tricks and so on: those rows' words."""
        counts = Counter(map(meaning, self.labels.values()))
        has_one_each = all(len(own) == 1 for own in self.columns.players.values())
        if not has_one_each or not (counts["bid"] or counts["tricks"]):
            return set()
        parts: set[str] = set(ROUND_PARTS)
        return parts if counts["total"] >= counts["bid"] else parts - {"total"}

    def _find_result_on_top(self) -> None:
        """Some keep the totals right under the names."""
        top = next(iter(self.body), None)
        if top is None or top not in self.unclear:
            return
        self.tally = Tally()
        for index, role in self.roles.items():
            if index != top and role in _COUNTED_ROLES:
                self.tally.add(own_numbers(self.body[index], self.columns))
        numbers = own_numbers(self.body[top], self.columns)
        if self._adds_up(numbers, is_among_rounds=False) or self.tally.share_of_sums(numbers) > 0.5:
            self.roles[top] = "sums"
            self.unclear.remove(top)


def _column_sum(rows: list[Row], column: int) -> int:
    return sum(number_in(cell(row, column)) or 0 for row in rows)
