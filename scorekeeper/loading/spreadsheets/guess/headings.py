"""Finding the rows that are a table's headings. Words that repeat mark out the players.

Names over words      Words over names        Names with words        Names alone
Kari      Ola         Bids       Tricks       Kari bid  Kari took     Round  Kari  Ola
bid took  bid took    Kari Ola   Kari Ola
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, islice, pairwise
from typing import NamedTuple

from scorekeeper.loading.spreadsheets import cells, vocabulary
from scorekeeper.loading.spreadsheets.cells import Row, Rows, cell, count_numeric, number_in
from scorekeeper.loading.spreadsheets.guess import leads
from scorekeeper.loading.spreadsheets.reading import SCORE_ROLES
from scorekeeper.loading.spreadsheets.vocabulary import has_letters, is_name, meaning, plain

_ROWS_LOOKED_AT = 60  # From the first of the headings on.
_GAP = re.compile(r"[\s_:(/–-]+")
_LONGEST_HEADING = 100


class Owned(NamedTuple):
    """A column's player, and the heading word that it shares with other players' columns."""

    name: str
    word: str


Players = dict[int, Owned]  # By column.


@dataclass(frozen=True, kw_only=True)
class Headings:
    rows: tuple[int, ...]
    players: Players = field(default_factory=dict)  # Empty for names alone.
    player_column: int | None = None  # In a table with a row for each hand.
    is_recognised: bool = True  # Whether they look like a score sheet's headings.


def find(rows: Rows) -> list[Headings]:
    """The headings of each table. Beside a table with a row per hand, any other is its summary."""
    found = list(_of_own_workbook(rows))
    indexes = [index for index in rows if not found or index > found[0].rows[-1]]
    for position, index in enumerate(indexes):
        is_taken = bool(found) and index <= found[-1].rows[-1]
        if is_taken or count_numeric(rows[index]) > 1 or sum(map(has_letters, rows[index])) < 2:
            continue
        near = indexes[position : position + _ROWS_LOOKED_AT]
        body = [rows[below] for below in near[1:]]
        column = leads.player_column(rows[index], body) if index < cells.HEADINGS_WITHIN else None
        if column is None:
            headings = _side_by_side(near, rows[index], body)
            if headings and not (found and _is_page_break(rows, found[-1], headings)):
                found.append(headings)
        elif not found or "round" in map(meaning, rows[index]):
            return [Headings(rows=(index,), player_column=column)]
    return found or [_unknown(rows)]


def _is_page_break(rows: Rows, earlier: Headings, later: Headings) -> bool:
    """Whether the same headings come again, and the first column's count goes on below them."""
    above = next((rows[at] for at in range(later.rows[0] - 1, -1, -1) if at in rows), [])
    last, first = (number_in(cell(row, 0)) for row in (above, rows.get(later.rows[-1] + 1, [])))
    is_numbered = "round" in (meaning(cell(rows[at], 0)) for at in later.rows)
    return is_numbered and rows[earlier.rows[0]] == rows[later.rows[0]] and last == (first or 0) - 1


def _of_own_workbook(rows: Rows) -> Iterator[Headings]:
    """In the app's own tabs, any text over the row that begins Round, Cards is a name."""
    if vocabulary.is_own_workbook(rows):
        for upper, lower in pairwise(islice(rows, cells.HEADINGS_WITHIN)):
            is_lower = list(map(meaning, rows[lower][:2])) == ["round", "cards"]
            if is_lower and (players := _names_over_words(rows[upper], rows[lower])):
                yield Headings(rows=(upper, lower), players=players)
                return


def _unknown(rows: Rows) -> Headings:
    """Fallback headings: the last row of words above the first row with numbers."""
    words_row: tuple[int, ...] = ()
    for index, row in rows.items():
        if count_numeric(row) > 1 or (words_row and count_numeric(row)):
            break
        if sum(map(has_letters, row)) > 1 and not count_numeric(row):
            words_row = (index,)
    return Headings(rows=words_row, is_recognised=False)


def _side_by_side(near: list[int], first: Row, body: list[Row]) -> Headings | None:
    for index, lower in zip(near[1:3], body, strict=False):  # The totals may stand between.
        if count_numeric(lower) < 2:
            players = _words_over_names(first, lower) or _names_over_words(first, lower)
            if players := _complete_players(players):
                return Headings(rows=(near[0], index), players=players)
            break
    ways = [
        _complete_players(_names_with_words(first, body, is_word_last))
        for is_word_last in (True, False)
    ]
    players = max(ways, key=_likelihood)
    has_several_each = len({owned.word for owned in players.values()}) > 1
    if has_several_each or (leads.has_lead(first, body) and _has_numbers_under_names(first, body)):
        return Headings(rows=(near[0],), players=players)
    return None


def _likelihood(players: Players) -> tuple[int, int]:
    """Known words count first, and then columns that follow one with the same name."""
    names = [owned.name for owned in players.values()]
    known = sum(_is_known(owned.word) for owned in players.values())
    return known, sum(before == after for before, after in pairwise(names))


def _is_known(word: str) -> bool:
    return meaning(word) in SCORE_ROLES and not is_name(word)


def _complete_players(players: Players) -> Players:
    """Keep the players with a name and a full set of columns, if two have. Sums have neither.

    A word that is not known counts only beside another, since it may be a surname.
    """
    words = defaultdict(set)
    for name, word in players.values():
        if is_name(name) or name.isdigit():
            words[name].add(word)
    worded = [own for own in words.values() if any(own)]
    owners = Counter(word for own in worded for word in own)
    usual = {word for word, count in owners.items() if count > max(1, len(worded) / 2)}
    if len(usual) < 2 and not any(map(_is_known, usual)):
        return {}
    names = {name for name, own in words.items() if usual <= own}
    return {
        position: owned
        for position, owned in players.items()
        if owned.name in names and owned.word in usual and len(names) > 1
    }


def _names_over_words(upper: Row, lower: Row) -> Players:
    """A player's columns begin where the first word comes again. The name is over any of them."""
    counts = Counter(filter(None, map(plain, lower)))
    words = {at: plain(text) for at, text in enumerate(lower) if counts[plain(text)] > 1}
    names = [name for name, _ in groupby(filter(None, (cell(upper, at) for at in words)))]
    for position, word in list(words.items()):  # Such as "Tricks" for the cards, before the names.
        if cell(upper, position) or counts[word] <= len(names):
            break
        del words[position]
    first_word = next(iter(words.values()), None)
    starts = [position for position, word in words.items() if word == first_word]
    players: Players = {}
    for start, end in pairwise([*starts, len(lower)]):
        by_word = {words[at]: at for at in reversed(range(start, end)) if at in words}
        name = next(filter(None, (cell(upper, at) for at in sorted(by_word.values()))), "")
        players |= {position: Owned(name, word) for word, position in by_word.items() if name}
    return players


def _words_over_names(upper: Row, lower: Row) -> Players:
    players, word = {}, ""
    for position, name in enumerate(lower):
        word = plain(cell(upper, position)) or word
        if _is_known(word) and is_name(name):
            players[position] = Owned(name, word)
    return players


def _names_with_words(row: Row, body: list[Row], is_word_last: bool) -> Players:
    """A column with only a word, or with no heading, is that of the name to its left."""
    texts = _with_blanks_numbered(row, body)
    splits = [list(_splits(text, is_word_last)) for text in texts]
    counts = Counter(owned.word for ways in splits for owned in ways)

    def preference(owned: Owned) -> tuple[int, int]:
        return (len(texts) if _is_known(owned.word) else counts[owned.word], -len(owned.name))

    players: Players = {}
    for position, ways in enumerate(splits):
        repeated = [owned for owned in ways if counts[owned.word] > 1]
        if not repeated:
            players[position] = Owned(texts[position], "")  # It may be a name alone.
            continue
        name, word = max(repeated, key=preference)
        to_the_left = Owned(players[position - 1].name if position else "", word)
        is_theirs = not name and to_the_left not in players.values()
        players[position] = to_the_left if is_theirs else Owned(name, word)
    return players


def _with_blanks_numbered(row: Row, body: list[Row]) -> Row:
    """Name each column that has numbers and no heading by its distance from the last heading."""
    texts, distance = [], 0
    for position in range(max(map(len, [row, *body]))):
        text = cell(row, position)
        distance = 0 if text else distance + 1
        is_filled = not text and count_numeric([cell(below, position) for below in body]) > 0
        texts.append(str(distance) if is_filled else text)
    return texts


def _splits(text: str, is_word_last: bool) -> Iterator[Owned]:
    """Each way to read a heading such as "Kari meldt", "Bid: Kari" or "Kari (running total)"."""
    if not text or len(text) > _LONGEST_HEADING:
        return
    yield Owned("", plain(text.replace("(", " ")))
    for gap in _GAP.finditer(text):
        start, rest = text[: gap.start()], text[gap.end() :].rstrip(")")
        name, word = (start, rest) if is_word_last else (rest, start)
        yield Owned(re.sub(r"['’]s$", "", name), plain(word))


def _has_numbers_under_names(row: Row, body: list[Row]) -> bool:
    """Whether the first row that has anything under the names has numbers under two of them."""
    named = [position for position, text in enumerate(row) if is_name(text)]
    theirs = ([cell(below, position) for position in named] for below in body)
    filled = (texts for texts in theirs if not all(map(cells.is_nothing, texts)))
    return count_numeric(next(filled, [])) > 1
