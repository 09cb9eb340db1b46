"""What each row of a table is, given its columns. Sums are known by their numbers first."""

from collections import Counter
from collections.abc import Collection
from typing import cast

from scorekeeper.files import typed
from scorekeeper.files.sheets import hands, vocabulary
from scorekeeper.files.sheets.cells import Row, Rows, cell, count_numeric, is_numeric, number_in
from scorekeeper.files.sheets.labels import LABELLED_ROLES
from scorekeeper.files.sheets.reading import LEFT_OUT, ROUND_PARTS, Columns, RowRole
from scorekeeper.files.sheets.vocabulary import (
    is_aside,
    is_name,
    is_one_off,
    is_sum,
    meaning,
    plain,
)
from scorekeeper.game import name_key
from scorekeeper.refusal import Remark
from scorekeeper.rules.schedule import FULL_GAME

_Roles = dict[int, RowRole]
_Numbers = dict[int, int]  # A row's, by column.

_COUNTED_ROLES = ("play", "points", "adjust", "start")  # The rows that a sum takes in.
_LABEL_ROLES = (LEFT_OUT, "round", "cards", "date", "game", "title")


def guess(
    rows: Rows, heading_rows: Collection[int], columns: Columns, doubts: list[Remark]
) -> _Roles:
    first, last = min(heading_rows, default=-1), max(heading_rows, default=-1)
    roles: _Roles = {}
    body = {}
    for index, row in rows.items():
        if index < first:
            is_labelled = any(meaning(text) in LABELLED_ROLES for text in row)
            roles[index] = "labels" if count_numeric(row) < 2 or is_labelled else LEFT_OUT
        elif index <= last:
            roles[index] = "headings" if index in heading_rows else "sums"
        else:
            body[index] = row
    if columns.has_row_per_hand:
        return roles | _of_hands(body, rows.get(last, []), columns, doubts)
    if columns.has_results:
        return roles | _of_results(body, columns)
    return roles | _of_rounds(body, columns, doubts)


def label_of(row: Row, columns: Columns) -> str:
    """The first words to the left of the players' numbers, unless they name a dealer or a suit."""
    for index, column in columns.by_index.items():
        if column.player or index >= len(row):
            break
        if column.role in _LABEL_ROLES and vocabulary.has_letters(row[index]):
            return row[index]
    return ""


class _Tally:
    """What the players' columns come to in the rows so far."""

    def __init__(self) -> None:
        self.rows: list[_Numbers] = []
        self.sums: Counter[int] = Counter()

    def add(self, numbers: _Numbers) -> None:
        self.rows.append(numbers)
        self.sums.update(numbers)

    def is_all_of(self, numbers: _Numbers) -> bool:
        """Whether each is its column's sum, or its last running total."""
        last = self.rows[-1] if self.rows else {}
        return any(numbers.values()) and all(
            number in (self.sums[column], last.get(column)) for column, number in numbers.items()
        )

    def is_most_of(self, numbers: _Numbers) -> bool:
        """Whether at least half are their columns' sums. The rest may be slips."""
        right = sum(0 != number == self.sums[column] for column, number in numbers.items())
        return len(self.rows) > 1 and right >= len(numbers) / 2 > 0


def _own_numbers(row: Row, columns: Columns) -> _Numbers:
    indexes = (index for own in columns.players.values() for index in own.values())
    return {index: n for index in indexes if (n := number_in(cell(row, index))) is not None}


def _has_own_numbers(row: Row, columns: Columns) -> bool:
    indexes = (index for own in columns.players.values() for index in own.values())
    return any(is_numeric(cell(row, index)) for index in indexes)


# A row for each round


def _of_rounds(body: Rows, columns: Columns, doubts: list[Remark]) -> _Roles:
    labels = {index: label_of(row, columns) for index, row in body.items()}
    parts = _parts_of_a_round(labels.values(), columns)
    leads = [columns.shared[role] for role in ("round", "cards") if role in columns.shared]
    last_index = max(body, default=0)
    roles: _Roles = {}
    tally = _Tally()
    unconfirmed: list[int] = []  # Rows that are guessed at, until a row of sums bears them out.
    is_summed = False  # Whether a row of sums has come since the last round.
    for index, row in body.items():
        label, numbers = labels[index], _own_numbers(row, columns)
        lead = next((cell(row, at) for at in leads if is_numeric(cell(row, at))), "")
        is_foot = index == last_index and len(tally.rows) > 2 and not parts

        role: RowRole
        if meaning(label) in parts:
            role = cast(RowRole, meaning(label))
        elif is_foot and _sums_all(row, numbers, leads, body, tally):
            role = "sums"
        elif lead and not (is_sum(label) or is_aside(label)):
            role = "play"
        elif not _has_own_numbers(row, columns):
            role = LEFT_OUT
        elif plain(label) == "start" or meaning(label) == "start":
            role = "start"
        elif is_one_off(label):
            role = "adjust"
        elif leads and tally.is_all_of(numbers):
            role = "sums"
            unconfirmed = [at for at in unconfirmed if roles[at] != "adjust"]
        elif is_summed or is_aside(label):
            role = LEFT_OUT
        elif is_sum(label) or (
            leads and (tally.is_most_of(numbers) or _are_scores(numbers, columns))
        ):
            role = "sums"
        elif leads:
            role = "adjust" if label else "play"
            unconfirmed.append(index)
        else:
            role = "play"

        roles[index] = role
        if role == "play" and number_in(cell(row, columns.shared.get("round"))) == 1:
            tally = _Tally()
        if role in _COUNTED_ROLES:
            tally.add(numbers)
        if role != LEFT_OUT:
            is_summed = role == "sums" and (bool(leads) or index == last_index)

    top = next(iter(body), None)
    if top in unconfirmed and _is_result_on_top(top, body, roles, columns):
        roles[unconfirmed.pop(0)] = "sums"
    doubts += [Remark("row_unclear", row=index + 1) for index in unconfirmed]
    return roles


def _parts_of_a_round(labels: Collection[str], columns: Columns) -> set[str]:
    """Where a round has a row for its bids, one for its tricks and so on: those rows' words."""
    counts = Counter(map(meaning, labels))
    has_one_each = all(len(own) == 1 for own in columns.players.values())
    if not has_one_each or not (counts["bid"] or counts["tricks"]):
        return set()
    parts: set[str] = set(ROUND_PARTS)
    return parts if counts["total"] >= counts["bid"] else parts - {"total"}


def _are_scores(numbers: _Numbers, columns: Columns) -> bool:
    """Under bids and tricks alone, one large number for each player is their total."""
    has_scores = columns.roles & {"points", "total"}
    is_one_each = len(numbers) == len(columns.players)
    return not has_scores and is_one_each and max(map(abs, numbers.values())) > FULL_GAME


def _sums_all(row: Row, numbers: _Numbers, leads: list[int], body: Rows, tally: _Tally) -> bool:
    """A sum that is drawn out along the whole foot adds up the rounds and the cards too."""
    for lead in leads:
        column = [number_in(cell(above, lead)) or 0 for above in body.values()]
        if 2 * (number_in(cell(row, lead)) or 0) != sum(column):
            return False
    return any(numbers.values()) and all(n == tally.sums[at] for at, n in numbers.items())


def _is_result_on_top(top: int, body: Rows, roles: _Roles, columns: Columns) -> bool:
    """Some keep the totals right under the names."""
    below = _Tally()
    for index, role in roles.items():
        if index != top and role in _COUNTED_ROLES:
            below.add(_own_numbers(body[index], columns))
    numbers = _own_numbers(body[top], columns)
    return below.is_all_of(numbers) or below.is_most_of(numbers)


# A row for each game


def _of_results(body: Rows, columns: Columns) -> _Roles:
    leads = [columns.shared[role] for role in ("date", "game", "title") if role in columns.shared]
    roles: _Roles = {}
    tally, since_sums = _Tally(), _Tally()
    is_summed = False
    for index, row in body.items():
        label, numbers = label_of(row, columns), _own_numbers(row, columns)
        texts = [cell(row, lead) for lead in leads]
        adds_up = tally.is_most_of(numbers) or since_sums.is_most_of(numbers)
        repeats_only_game = not label and [numbers] == tally.rows

        role: RowRole
        if not _has_own_numbers(row, columns):
            role = LEFT_OUT
        elif any(is_numeric(text) or typed.is_date(text) for text in texts) and not is_sum(label):
            role = "play"
        elif is_sum(label) or adds_up or repeats_only_game:
            role = "sums"
        elif is_summed or is_aside(label) or _is_statistic(row, numbers, columns, tally):
            role = LEFT_OUT
        else:
            role = "play"

        roles[index] = role
        if role == "play":
            tally.add(numbers)
            since_sums.add(numbers)
        elif role == "sums":
            since_sums = _Tally()
        if role != LEFT_OUT:
            is_summed = role == "sums"
    return roles


def _is_statistic(row: Row, numbers: _Numbers, columns: Columns, tally: _Tally) -> bool:
    """Whether a row has each player's best, worst, average, games or wins."""
    texts = [cell(row, index) for own in columns.players.values() for index in own.values()]
    if count_numeric(texts) > len(numbers):  # No score has decimals.
        return True
    if len(tally.rows) < 2:
        return False
    for column, number in numbers.items():
        games = [game for game in tally.rows if column in game]
        scores = [game[column] for game in games] or [0]
        wins = sum(game[column] == max(game.values()) for game in games)
        is_average = abs(number - sum(scores) / len(scores)) < 1
        if not is_average and number not in (max(scores), min(scores), len(games), wins):
            return False
    return True


# A row for each hand


def _of_hands(body: Rows, heading_row: Row, columns: Columns, doubts: list[Remark]) -> _Roles:
    shared = columns.shared
    counted = [shared[role] for role in ("round", "cards") if role in shared]
    counted += columns.scores.values()

    def is_hand(row: Row) -> bool:
        name = cell(row, shared["player"])
        numbers = count_numeric([cell(row, index) for index in counted])
        is_named = vocabulary.has_letters(name) or (name and "rules" in shared)
        return bool(is_named) and numbers >= min(2, len(counted))

    last_hand = next((index for index in reversed(list(body)) if is_hand(body[index])), -1)
    game_columns = [shared[role] for role in ("id", "game", "date") if role in shared]
    has_one_game = all(len({cell(row, at) for row in body.values()}) < 3 for at in game_columns)
    headings = list(map(plain, heading_row))
    roles: _Roles = {}
    players: set[str] = set()
    is_past_end = False  # Another table has begun, such as a summary.
    for index, row in body.items():
        name, label = cell(row, shared["player"]), label_of(row, columns)
        is_known = name_key(name) in players
        has_round = is_numeric(cell(row, shared.get("round")))
        has_numbers = any(is_numeric(cell(row, at)) for at in counted)
        may_be_foot = not is_known and not is_name(name) and (index >= last_hand or not has_round)
        is_foot = may_be_foot and any(is_sum(text) or is_aside(text) for text in row)

        role: RowRole
        if is_past_end or (is_foot and "rules" not in shared):
            role = LEFT_OUT
        elif not has_numbers and list(map(plain, row))[: len(headings)] == headings:
            role = "headings"
        elif not has_numbers:
            filled = sum(map(bool, row))
            role = "play" if is_known and not label and filled <= 2 else LEFT_OUT
            is_past_end = role == LEFT_OUT and filled > 1 and index > last_hand
        elif not has_round and (is_sum(label) or is_one_off(label)):
            has_amount = hands.amount_column(row, columns.scores, "sums") is not None
            own_role: RowRole = "sums" if is_sum(label) else "adjust"
            role = own_role if is_known and has_amount and has_one_game else LEFT_OUT
        elif name or (has_round and count_numeric(row) > 1):
            role = "play"
        else:
            role = LEFT_OUT

        roles[index] = role
        if role == "play":
            players.add(name_key(name))
    return roles
