"""The columns that say which round, game or player a row is about, known by what they hold."""

from collections import Counter
from itertools import pairwise
from statistics import median

from scorekeeper.files import typed
from scorekeeper.game.rules import limits
from scorekeeper.loading.spreadsheets.cells import Row, cell, count_numeric, is_numeric, number_in
from scorekeeper.loading.spreadsheets.reading import LEADING_ROLES, ColumnRole
from scorekeeper.loading.spreadsheets.vocabulary import has_letters, is_name, meaning, plain

_MOSTLY = 0.75
_PLAYERS_WITHIN = 20  # Columns from the left.
_FEWEST_FOR_A_PATTERN = 4  # Rows. In fewer, a player's numbers may count evenly by chance.


def role_by_content(heading: str, texts: list[str]) -> ColumnRole | None:
    """Guess a column's role from one cell per round or game. With no heading, fewer will do."""
    first = next(filter(None, texts), "")
    if number_in(first) is None and typed.is_date(first):
        return "date"
    numbers = [number for number in map(number_in, texts) if number is not None]
    if len(numbers) < (_FEWEST_FOR_A_PATTERN if plain(heading) else 1):
        return None
    steps = [after - before for before, after in pairwise(numbers)]
    if numbers[0] == 1 and steps.count(1) >= _MOSTLY * len(steps):
        return "round"
    if all(number in limits.YEARS for number in numbers):
        return "title"
    sizes = Counter(abs(step) for step in steps if step)
    is_even = any(sizes[size] >= max(1, _MOSTLY * sizes.total()) for size in (1, 2))
    are_few = not plain(heading) or (min(numbers) < 5 and median(numbers) < 10)  # Unlike points.
    are_cards = is_even and are_few and min(numbers) > 0 and sizes.total() >= len(steps) / 2
    return "cards" if are_cards else None


def has_lead(headings: Row, body: list[Row]) -> bool:
    """Whether a column says which round or game each row is."""
    if any(meaning(text) in LEADING_ROLES for text in headings):
        return True
    first = min((at for row in body for at, text in enumerate(row) if is_numeric(text)), default=0)
    heading = cell(headings, first)
    is_lead = role_by_content(heading, [cell(row, first) for row in body]) is not None
    return is_lead or meaning(heading) == "tricks"


def player_column(headings: Row, body: list[Row]) -> int | None:
    """In a table with a row for each hand, the names differ within a round, and then come again."""
    roles = list(map(meaning, headings))
    if "player" in roles:
        has_lead = any(role in LEADING_ROLES for role in roles)
        if has_lead and {"bid", "points", "total"}.intersection(roles):
            return roles.index("player")
    if not body or not count_numeric(body[0]):
        return None
    rows = [row for row in body if count_numeric(row) > 1]
    for position, heading in enumerate(headings[:_PLAYERS_WITHIN]):
        names = [cell(row, position) for row in rows]
        is_unknown = roles[position] == "player" or is_name(heading)
        are_headings_too = any(
            has_letters(name) and name in text for name in names[:3] for text in headings
        )
        are_names = sum(map(is_name, names)) >= max(2, _MOSTLY * len(names))
        if is_unknown and are_names and not are_headings_too:
            rounds = rounds_of_hands(rows, position)
            if any(is_shared(at, rounds) for at in range(len(headings)) if at != position):
                return position
    return None


def rounds_of_hands(rows: list[Row], player_column: int) -> list[list[Row]]:
    """Group the rows into rounds. A new round begins where a name comes again."""
    rounds: list[dict[str, Row]] = []
    for row in rows:
        name = cell(row, player_column)
        if has_letters(name):
            if not rounds or name in rounds[-1]:
                rounds.append({})
            rounds[-1][name] = row
    return [list(hands.values()) for hands in rounds]


def is_shared(column: int, rounds: list[list[Row]]) -> bool:
    """Whether the column mostly has one number or date for all the hands of a round."""
    values = [{cell(row, column) for row in hands} - {""} for hands in rounds if len(hands) > 1]
    shared = sum(len(texts) == 1 and is_numeric(*texts) for texts in values)
    return shared >= _MOSTLY * len(rounds) > 0
