"""What each column of a table holds, by its heading and else by what stands in it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection
from itertools import groupby, pairwise
from typing import cast, get_args

from scorekeeper.files import typed
from scorekeeper.files.sheets import vocabulary
from scorekeeper.files.sheets.cells import (
    Row,
    cell,
    count_numeric,
    is_nothing,
    is_numeric,
    number_in,
)
from scorekeeper.files.sheets.guess.headings import Headings, OwnColumn
from scorekeeper.files.sheets.reading import (
    COLUMN_ROLES,
    GAME_ROLES,
    Column,
    ColumnRole,
    RoundRole,
    column_letters,
)
from scorekeeper.files.sheets.vocabulary import has_letters, is_name, meaning
from scorekeeper.game import name_key
from scorekeeper.refusal import Remark

_SHARED_ROLES = (*get_args(RoundRole), *GAME_ROLES)
_LEADS = ("round", "cards", "game", "date")
_ROLES_BY_COUNT: dict[int, list[ColumnRole]] = {
    1: ["points"],
    2: ["bid", "tricks"],
    3: ["bid", "tricks", "points"],
    4: ["bid", "tricks", "points", "total"],
}

_Heads = dict[int, str]  # The heading of each column that holds anything.
_Positions = dict[str, int]  # By role.


def guess(
    found: Headings, heading_rows: list[Row], body: list[Row], doubts: list[Remark]
) -> dict[int, Column]:
    """A column that is not among these is left out."""
    heads = _lowest_headings(heading_rows, body)
    if found.kind == "row per hand":
        return _as_columns(_known(heads, COLUMN_ROLES, doubts))
    if found.kind == "names and words":
        own = found.own
        taken = {column.position for column in own}
        heads = {position: head for position, head in heads.items() if position not in taken}
        return _side_by_side(_shared(heads, own[0].position, body, doubts), own, doubts)
    if found.kind == "unknown":
        doubts.append(Remark("unknown_headings"))
    return _under_names_alone(heads, body, doubts)


def _lowest_headings(heading_rows: list[Row], body: list[Row]) -> _Heads:
    """Of two rows of headings, the lower has the word."""
    heads = {position: "" for row in body for position, text in enumerate(row) if text}
    for row in heading_rows:
        heads |= {position: text for position, text in enumerate(row) if text}
    return dict(sorted(heads.items()))


def _known(heads: _Heads, roles: Collection[str], doubts: list[Remark]) -> _Positions:
    by_word = defaultdict(list)
    for position, head in heads.items():
        by_word[vocabulary.plain(head)].append(position)
    positions = {}
    for role, spellings in vocabulary.SPELLINGS.items():
        word = next((word for word in spellings if word in by_word), None)
        if word and role in roles:
            positions[role] = by_word[word][0]
            if len(by_word[word]) > 1:
                doubts.append(Remark("repeated_column", text=heads[positions[role]][:40]))
    return positions


def _as_columns(positions: _Positions) -> dict[int, Column]:
    return {position: Column(cast(ColumnRole, role)) for role, position in positions.items()}


def _side_by_side(
    shared: _Positions, own: list[OwnColumn], doubts: list[Remark]
) -> dict[int, Column]:
    columns = _as_columns(shared)
    seen = set()
    repeated = []
    for name, role, position in own:
        if (name_key(name), role) in seen:
            repeated.append(name)
        else:
            columns[position] = Column(cast(ColumnRole, role), name)
        seen.add((name_key(name), role))
    if repeated:
        doubts.append(Remark("repeated_column", text=repeated[0][:40]))
    return columns


def _shared(heads: _Heads, first_player: int, body: list[Row], doubts: list[Remark]) -> _Positions:
    """To the left of the players, a column with no heading is known by what it holds."""
    shared = _known(heads, _SHARED_ROLES, doubts)
    for position, head in heads.items():
        if position >= first_player:
            break
        sample = next(filter(is_numeric, _cells(body, position)), "")
        if meaning(head) == "tricks":
            shared.setdefault("cards", position)
        elif sample and not vocabulary.plain(head):
            if _is_date(sample):
                shared.setdefault("date", position)
            else:
                shared.setdefault("cards" if "round" in shared else "round", position)
    if "round" in shared and "cards" not in shared:
        role = _role_of_numbering(shared, body, doubts)
        shared[role] = shared.pop("round")
    return shared


def _role_of_numbering(shared: _Positions, body: list[Row], doubts: list[Remark]) -> str:
    """Under "Round" or "No." people also write the cards, or the number of each game."""
    numbered = [row for row in body if number_in(cell(row, shared["round"]))]
    numbers = [number_in(row[shared["round"]]) or 0 for row in numbered]
    steps = {after - before for before, after in pairwise(numbers)}
    days = {cell(row, shared.get("date")) for row in numbered}
    runs_on = len(set(numbers)) == len(numbers)
    if runs_on and all(days) and len(days) > min(2, len(numbers) / 2) >= 1 and "game" not in shared:
        return "game"
    if steps == {0, 1}:
        doubts.append(Remark("rounds_repeat"))
    counts_from_one = numbers[:1] == [1] and steps <= {1}
    return "cards" if numbers and steps <= {-1, 0, 1} and not counts_from_one else "round"


def _under_names_alone(heads: _Heads, body: list[Row], doubts: list[Remark]) -> dict[int, Column]:
    """Each heading that is no known word is a player, unless its column says otherwise."""
    named = [position for position, head in heads.items() if is_name(head)]
    numbering_doubts: list[Remark] = []
    shared = _shared(heads, named[0] if named else 1, body, numbering_doubts)
    free = [position for position in heads if position not in shared.values()]
    with_words = [position for position in free if _holds_words(body, position)]
    for position in with_words:
        if meaning(heads[position]) == "player" or _can_be_players(position, heads, shared, body):
            if not doubts:
                doubts.append(Remark("can_be_players", letters=column_letters(position)))
            return _per_hand(heads, body, position)
    doubts += numbering_doubts

    players = []
    for position in free:
        head, first = heads[position], next(filter(None, _cells(body, position)), "")
        is_between = bool(named) and named[0] < position < named[-1]
        if _is_date(first) and "date" not in shared:
            shared["date"] = position
        elif position in with_words:
            if position == free[0] and not shared:
                shared["title"] = position
        elif is_name(head) or not named:
            players.append(position)
        elif is_between and first and not head:
            doubts.append(Remark("nameless_column", letters=column_letters(position)))
        elif is_between and is_numeric(first) and list(heads.values()).count(head) == 1:
            doubts.append(Remark("may_be_player", text=head[:40]))
            players.append(position)

    _take_out_non_players(players, heads, shared, body, doubts)
    own = [OwnColumn(heads[at] or column_letters(at), "points", at) for at in players]
    return _side_by_side(shared, own, doubts)


def _take_out_non_players(
    players: list[int], heads: _Heads, shared: _Positions, body: list[Row], doubts: list[Remark]
) -> None:
    """A column that counts like the cards, or that is worked out from the others."""
    leads = [shared[role] for role in _LEADS if role in shared]
    rows = [row for row in body if not leads or any(is_numeric(cell(row, at)) for at in leads)]
    if len(players) > 2 and _counts_by_one(_numbers(rows, players[0])):
        doubts.append(Remark("may_be_player", text=heads[players[0]][:40]))
        shared.setdefault("cards", players.pop(0))
    # Among small numbers, one column can be the highest for a few rounds by chance.
    fewest_rows = 5 if shared.keys() & {"round", "cards"} else 2
    while len(rows) >= fewest_rows and len(players) > 2 and _is_last_derived(players, rows):
        doubts.append(Remark("may_be_player", text=heads[players.pop()][:40]))


def _counts_by_one(numbers: list[int]) -> bool:
    steps = {abs(after - before) for before, after in pairwise(numbers)}
    return len(set(numbers)) > 2 and steps <= {0, 1} and 0 < min(numbers) < 10


def _is_last_derived(players: list[int], rows: list[Row]) -> bool:
    """Whether the last column has the others' highest, lowest or sum in every row."""
    kinds: set[Callable[[list[int]], int]] = {max, min, sum}
    rows_with_numbers = 0
    for row in rows:
        *others, last = (number_in(cell(row, position)) for position in players)
        numbers = [number for number in others if number is not None]
        if any(numbers):
            kinds = {kind for kind in kinds if kind(numbers) == last}
            rows_with_numbers += 1
        if not kinds:
            return False
    return rows_with_numbers > 1


def _can_be_players(position: int, heads: _Heads, shared: _Positions, body: list[Row]) -> bool:
    """Whether the column's words differ within each round or game, and come again in the next."""
    leads = [shared[role] for role in _LEADS if role in shared]
    rows = [row for row in body if has_letters(cell(row, position)) and any(map(is_numeric, row))]
    words = Counter(row[position] for row in rows)
    are_headings_too = words.keys() & set(heads.values())  # Such as who was the host.
    if are_headings_too or any(meaning(word) or vocabulary.is_aside(word) for word in words):
        return False
    if not leads or len(rows) < len(body) / 2:
        return not leads and len(words) > 1 and min(words.values()) > 1
    runs = [
        [row[position] for row in run]
        for _, run in groupby(rows, key=lambda row: [cell(row, lead) for lead in leads])
    ]
    return all(len(set(run)) == len(run) > 1 for run in runs if run) and bool(runs)


def _per_hand(heads: _Heads, body: list[Row], player: int) -> dict[int, Column]:
    """Columns of numbers with unknown headings get the roles in their usual order."""
    positions = _known(heads, COLUMN_ROLES, doubts=[]) | {"player": player}
    unknown = [
        position
        for position in heads
        if position > player and position not in positions.values() and _numbers(body, position)
    ]
    if not positions.keys() & {"points", "total"}:
        usual = _ROLES_BY_COUNT.get(len(unknown) + len(positions.keys() & {"bid", "tricks"}), [])
        lacking = [role for role in usual if role not in positions]
        positions |= dict(zip(lacking, unknown, strict=False))
    return _as_columns(positions)


def _holds_words(body: list[Row], position: int) -> bool:
    texts = [text for text in _cells(body, position) if not is_nothing(text)]
    return sum(map(has_letters, texts)) > count_numeric(texts)


def _is_date(text: str) -> bool:
    return number_in(text) is None and typed.is_date(text)


def _cells(body: list[Row], position: int) -> list[str]:
    return [row[position] for row in body if position < len(row)]


def _numbers(body: list[Row], position: int) -> list[int]:
    return [number for number in map(number_in, _cells(body, position)) if number is not None]
