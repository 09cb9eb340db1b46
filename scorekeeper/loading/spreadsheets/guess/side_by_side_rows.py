"""The rows of a table with a row for each round or game. Sums are known by their numbers first.

Round    Kari  Ola        Date      Kari  Ola
1        11    0          1.2.2003  132   101
2        10    12         Easter    88    140
Halfway  21    12                   220   241
"""

from collections import Counter, defaultdict
from statistics import fmean
from typing import cast

from scorekeeper.files import typed
from scorekeeper.game.refusal import Remark
from scorekeeper.loading.spreadsheets import labels, vocabulary
from scorekeeper.loading.spreadsheets.cells import (
    Row,
    Rows,
    cell,
    count_numeric,
    is_numeric,
    number_in,
)
from scorekeeper.loading.spreadsheets.reading import LEFT_OUT, ROUND_PARTS, Columns, RowRole
from scorekeeper.loading.spreadsheets.vocabulary import is_aside, is_sum, meaning

_Numbers = dict[int, int]  # The players' whole numbers in one row, by column.

_COUNTED_ROLES = ("play", "points", "adjust", "start")  # The rows that a sum takes in.
_FOOT_ROWS = 8
_FAR_ABOVE = 1.4  # Nobody beats their best by this factor in the same game as everybody else.
_FAR_BELOW = 1 / 3


class _Tally:
    """What the players' columns come to in the rows so far."""

    def __init__(self) -> None:
        self.rows = 0
        self.numbers: dict[int, list[int]] = defaultdict(list)
        self.sums: Counter[int] = Counter()

    def add(self, numbers: _Numbers) -> None:
        self.rows += 1
        self.sums.update(numbers)
        for column, number in numbers.items():
            self.numbers[column].append(number)

    def share_of_sums(self, numbers: _Numbers) -> float:
        """The share of the numbers that equal their columns' sums. Zeros say nothing either way."""
        telling = [column for column in numbers if numbers[column] or self.sums[column]]
        right = sum(numbers[column] == self.sums[column] for column in telling)
        return right / len(telling) if telling else 0


class SideBySideRows:
    def __init__(self, body: Rows, columns: Columns) -> None:
        self.body = body
        self.columns = columns
        self.labels = {index: columns.label_of(row) for index, row in body.items()}
        self.parts = self._parts_of_a_round()
        roles = ("date", "game", "title") if columns.has_results else ("round", "cards")
        self.leads = [columns.shared[role] for role in roles if role in columns.shared]
        self.led = {index for index in body if self._has_lead(index)}
        last_led = max(self.led, default=-1)
        self.foot = [index for index in list(body)[-_FOOT_ROWS:] if index > last_led]

        self.roles: dict[int, RowRole] = {}
        self.unclear: list[int] = []  # The rows whose role is only guessed at.
        self.settled = 0  # How many of `unclear` came before the last correct row of sums.
        self.sum_of_leads = 0
        self.tally, self.since_sums = _Tally(), _Tally()

    def guess(self, doubts: list[Remark]) -> dict[int, RowRole]:
        for index in self._in_order_of_counting():
            row = self.body[index]
            numbers = _own_numbers(row, self.columns)
            role = self.roles[index] = self._role(index, numbers)
            if role == "play" and number_in(cell(row, self.columns.shared.get("round"))) == 1:
                self.tally = _Tally()
            if role in _COUNTED_ROLES:
                self.tally.add(numbers)
                self.since_sums.add(numbers)
                self.sum_of_leads += self._lead_of(row) or 0
            elif role == "sums":
                self.since_sums = _Tally()
        for position, index in enumerate(self.unclear):
            if position >= self.settled or self.roles[index] == "play":
                doubts.append(Remark("row_unclear", row=index + 1))
        doubts += [
            Remark("date_below", row=at + 1) for at in self.body if self.roles[at] == "labels"
        ]
        return dict(sorted(self.roles.items()))

    def _in_order_of_counting(self) -> list[int]:
        """The row indexes. A row of totals right under the names goes last, after what it sums."""
        indexes = list(self.body)
        if self.led and not self.columns.has_results and indexes[0] not in self.led:
            label = self.labels[indexes[0]]
            if not label or is_sum(label):
                indexes.append(indexes.pop(0))
        return indexes

    def _role(self, index: int, numbers: _Numbers) -> RowRole:
        row, label, roles = self.body[index], self.labels[index], self._roles_of(numbers)
        if meaning(label) in self.parts:
            return cast(RowRole, meaning(label))
        is_lead_summed = self.tally.rows > 2 and self._lead_of(row) == self.sum_of_leads
        if is_lead_summed and self.tally.share_of_sums(numbers) == 1:
            return "sums"  # One formula for the whole row adds up the rounds or the cards too.
        is_spare = vocabulary.SPARE_ROUND.match(label) and (not numbers or "bid" in roles)
        if index in self.led or is_spare:
            is_filled = any(cell(row, at) for at in self.columns.own)
            return "play" if is_filled or not self.columns.has_results else LEFT_OUT
        if not numbers:
            return "labels" if "date" in labels.read([row], tab_name="") else LEFT_OUT
        if self._are_tricks_under_bids(index, roles):
            return "tricks"
        if vocabulary.plain(label) == "start" or meaning(label) == "start":
            return "start"
        if vocabulary.is_one_off(label):
            return self._role_of_one_off(index, numbers)
        if is_sum(label) or (self._are_sums(index, numbers) and not is_aside(label)):
            if self.tally.share_of_sums(numbers) == 1:
                self.settled = len(self.unclear)
            return "sums"
        has_decimals = count_numeric([cell(row, at) for at in self.columns.own]) > len(numbers)
        if is_aside(label) or (label and has_decimals):
            return LEFT_OUT
        if index in self.foot and self.tally.rows and not self.since_sums.rows:  # Below the sums.
            are_places = len(roles) == 1 and set(numbers.values()) <= set(range(len(numbers) + 1))
            self.unclear += [] if are_places else [index]
            return LEFT_OUT
        if self.columns.has_results:
            return self._role_among_games(index, numbers)
        if len(numbers) == len(self.columns.players) and roles == {"tricks"}:
            return "sums"  # With no column for the points, they stand under the tricks.
        return self._role_among_rounds(index, roles)

    def _are_sums(self, index: int, numbers: _Numbers) -> bool:
        """Whether a row has sums. Among the rounds, a repeated row is taken for another round."""
        tallies = [tally for tally in (self.tally, self.since_sums) if tally.rows > 1]
        share = max((tally.share_of_sums(numbers) for tally in tallies), default=0)
        if self.labels[index] or index in self.foot or index < min(self.led, default=0):
            are_last = all([numbers[at]] == self.tally.numbers[at][-1:] for at in numbers)
            are_totals = are_last and self._roles_of(numbers) <= {"points", "total"}
            return share > 0.5 or (are_totals and any(numbers.values()))
        return share == 1

    def _role_of_one_off(self, index: int, numbers: _Numbers) -> RowRole:
        last = {column: [0, *self.tally.numbers[column]][-1] for column in numbers}
        are_near_last = all(abs(number - last[at]) < abs(number) for at, number in numbers.items())
        if are_near_last and self._roles_of(numbers) == {"total"}:
            return "sums"
        if vocabulary.is_fine(self.labels[index]) and max(numbers.values()) > 0:
            self.unclear.append(index)  # It may be money, or points to take off.
            return LEFT_OUT
        return "adjust"

    def _role_among_rounds(self, index: int, roles: set[str]) -> RowRole:
        """The role of a row without a lead. Equal rounds often have their cards typed only once."""
        label = self.labels[index]
        is_round = index not in self.foot or {"bid", "tricks"} <= roles
        is_plain = is_round and not label and "round" not in self.columns.shared
        if self.leads and not (is_plain and index > min(self.led, default=index)):
            self.unclear.append(index)
        return "adjust" if label and self.leads else "play"

    def _role_among_games(self, index: int, numbers: _Numbers) -> RowRole:
        """The role of a row without a lead. At the foot, it needs a game's numbers to be a game."""
        earlier = {column: self.tally.numbers[column] for column in numbers}
        if index not in self.foot or not all(earlier.values()):
            return "play"
        are_high = all(numbers[at] > _FAR_ABOVE * max(earlier[at]) > 0 for at in numbers)
        are_low = all(abs(numbers[at]) < _FAR_BELOW * fmean(earlier[at]) for at in numbers)
        are_repeated = all(numbers[at] in earlier[at] for at in numbers)  # Such as each one's best.
        if self.tally.rows > 1 and all(abs(numbers[at] - fmean(earlier[at])) < 1 for at in numbers):
            return LEFT_OUT  # They are the averages.
        if are_high and self.tally.rows > 1:
            self.unclear.append(index)
            return "sums"
        return LEFT_OUT if self.labels[index] and (are_low or are_repeated) else "play"

    def _are_tricks_under_bids(self, index: int, roles: set[str]) -> bool:
        """Whether the row has tricks under bids. The app's paper omits them for a made bid."""
        is_under_a_round = self.roles.get(index - 1) == "play" and not self.labels[index]
        has_scores = self.columns.roles & {"tricks", "points", "total"} in ({"points"}, {"total"})
        return bool(self.leads) and is_under_a_round and has_scores and roles == {"bid"}

    def _lead_of(self, row: Row) -> int | None:
        return number_in(cell(row, min(self.leads, default=None)))

    def _has_lead(self, index: int) -> bool:
        """Whether a row has a lead: a round's number or cards, or a game's date, year or number."""
        label, texts = self.labels[index], [cell(self.body[index], lead) for lead in self.leads]
        is_led = any(text and (is_numeric(text) or typed.is_date(text)) for text in texts)
        return is_led and not (label and (is_sum(label) or is_aside(label)))

    def _roles_of(self, numbers: _Numbers) -> set[str]:
        return {self.columns.by_index[column].role for column in numbers}

    def _parts_of_a_round(self) -> set[str]:
        """Where a round has a row for its bids, one for its tricks and so on: those rows' words."""
        counts = Counter(map(meaning, self.labels.values()))
        has_one_each = all(len(own) == 1 for own in self.columns.players.values())
        if not has_one_each or not (counts["bid"] or counts["tricks"]):
            return set()
        parts: set[str] = set(ROUND_PARTS)
        return parts if counts["total"] >= counts["bid"] else parts - {"total"}


def _own_numbers(row: Row, columns: Columns) -> _Numbers:
    return {at: number for at in columns.own if (number := number_in(cell(row, at))) is not None}
