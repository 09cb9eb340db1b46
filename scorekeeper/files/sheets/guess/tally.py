"""What the players' columns come to in the rows so far, to know a row of sums by its numbers."""

from collections import Counter

from scorekeeper.files.sheets import vocabulary
from scorekeeper.files.sheets.cells import Row, cell, is_numeric, number_in
from scorekeeper.files.sheets.reading import LEFT_OUT, Columns

Numbers = dict[int, int]
"""The players' whole numbers in one row, by column."""

_LEADS = ("round", "cards", "date", "game", "title")


class Tally:
    def __init__(self) -> None:
        self.rows = 0
        self.last: Numbers = {}
        self.sums: Counter[int] = Counter()
        self.counts: Counter[int] = Counter()
        self.highest: Numbers = {}
        self.lowest: Numbers = {}

    def add(self, numbers: Numbers) -> None:
        self.rows += 1
        self.last = numbers
        for column, number in numbers.items():
            self.sums[column] += number
            self.counts[column] += 1
            self.highest[column] = max(number, self.highest.get(column, number))
            self.lowest[column] = min(number, self.lowest.get(column, number))

    def average(self, column: int) -> float:
        return self.sums[column] / (self.counts[column] or 1)

    def share_of_sums(self, numbers: Numbers) -> float:
        """How many of the numbers are their columns' sums. Zeros say nothing either way."""
        telling = [column for column in numbers if numbers[column] or self.sums[column]]
        right = sum(numbers[column] == self.sums[column] for column in telling)
        return right / len(telling) if telling else 0


def own_cells(row: Row, columns: Columns) -> dict[int, str]:
    indexes = (index for own in columns.players.values() for index in own.values())
    return {index: text for index in indexes if is_numeric(text := cell(row, index))}


def own_numbers(row: Row, columns: Columns) -> Numbers:
    texts = own_cells(row, columns).items()
    return {index: number for index, text in texts if (number := number_in(text)) is not None}


def label_of(row: Row, columns: Columns) -> str:
    """The first words in a leading column, or in an unused one to the left of the players."""
    is_left_of_players = True
    for index, column in columns.by_index.items():
        is_left_of_players = is_left_of_players and not column.player
        is_unused = column.role == LEFT_OUT and is_left_of_players
        if (is_unused or column.role in _LEADS) and vocabulary.has_letters(cell(row, index)):
            return row[index]
    return ""
