"""The rows of a table with a row for each game. One with no date may be a game, or sums.

Date      Kari  Ola
1.2.2003  132   101
Easter    88    140
          220   241
"""

from scorekeeper.files import typed
from scorekeeper.files.sheets.cells import Row, Rows, cell, is_numeric
from scorekeeper.files.sheets.guess.tally import Numbers, Tally, label_of, own_cells, own_numbers
from scorekeeper.files.sheets.reading import LEFT_OUT, Columns, RowRole
from scorekeeper.files.sheets.vocabulary import is_aside, is_sum

_FOOT_ROWS = 8
_NEARLY = 0.15  # A sum that is off by no more than this share is a slip.
_FAR_ABOVE = 1.4  # Nobody beats their best by this factor in the same game as everybody else.
_FAR_BELOW = 1 / 3


def guess(body: Rows, columns: Columns, unclear: list[int]) -> dict[int, RowRole]:
    """The index of each row that is only guessed at is added to `unclear`."""
    dated = {index for index, row in body.items() if _is_dated(row, columns)}
    last_dated = max(dated, default=-1)
    foot = [index for index in list(body)[-_FOOT_ROWS:] if index > last_dated]
    roles: dict[int, RowRole] = {}
    tally, since_sums = Tally(), Tally()
    for index, row in body.items():
        label, numbers = label_of(row, columns), own_numbers(row, columns)
        has_decimals = len(own_cells(row, columns)) > len(numbers)
        is_at_foot = index in foot
        is_summed = tally.rows > 0 and since_sums.rows == 0

        role: RowRole
        if index in dated:
            role = "play" if numbers or has_decimals else LEFT_OUT
        elif not numbers or has_decimals:
            role = LEFT_OUT
        elif is_sum(label) or any(_are_sums(numbers, of, is_at_foot) for of in (tally, since_sums)):
            role = "sums"
        elif is_summed or is_aside(label) or (label and is_at_foot and _is_no_game(numbers, tally)):
            role = LEFT_OUT
        elif is_at_foot and _is_far_above(numbers, tally):
            role = "sums"
            if not _are_nearly_sums(numbers, tally):
                unclear.append(index)
        else:
            role = "play"

        roles[index] = role
        if role == "play":
            tally.add(numbers)
            since_sums.add(numbers)
        elif role == "sums":
            since_sums = Tally()
    return roles


def _is_dated(row: Row, columns: Columns) -> bool:
    """Whether it has a date, a year or a game's number."""
    texts = [cell(row, columns.shared.get(role)) for role in ("date", "game", "title")]
    has_lead = any(text and (is_numeric(text) or typed.is_date(text)) for text in texts)
    return has_lead and not is_sum(label_of(row, columns))


def _are_sums(numbers: Numbers, tally: Tally, is_at_foot: bool) -> bool:
    share = tally.share_of_sums(numbers)
    if tally.rows < 2:
        return is_at_foot and share == 1
    return share > 0.5


def _are_nearly_sums(numbers: Numbers, tally: Tally) -> bool:
    return all(
        abs(number - tally.sums[column]) <= _NEARLY * abs(number)
        for column, number in numbers.items()
    )


def _is_far_above(numbers: Numbers, tally: Tally) -> bool:
    regulars = [column for column in numbers if tally.counts[column] > 1]
    return len(regulars) > 1 and all(
        numbers[column] > _FAR_ABOVE * tally.highest[column] > 0 for column in regulars
    )


def _is_no_game(numbers: Numbers, tally: Tally) -> bool:
    """Whether it has each player's best, worst or average, or small counts such as their wins."""
    if all(0 <= number < _FAR_BELOW * tally.average(column) for column, number in numbers.items()):
        return True
    return tally.rows > 1 and all(
        number in (tally.highest.get(column), tally.lowest.get(column))
        or abs(number - tally.average(column)) < 1
        for column, number in numbers.items()
    )
