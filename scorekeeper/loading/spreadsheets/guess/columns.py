"""What each column of a table holds."""

from collections import defaultdict
from typing import cast, get_args

from scorekeeper.game.model import name_key
from scorekeeper.game.refusal import Remark
from scorekeeper.loading.spreadsheets import cells, vocabulary
from scorekeeper.loading.spreadsheets.cells import Row, Rows, cell, is_numeric, number_in
from scorekeeper.loading.spreadsheets.guess import arithmetic, leads
from scorekeeper.loading.spreadsheets.guess.headings import Headings, Owned, Players
from scorekeeper.loading.spreadsheets.reading import (
    GAME_ROLES,
    LEADING_ROLES,
    LEFT_OUT,
    Column,
    ColumnRole,
    Columns,
    RoundRole,
    column_letters,
)
from scorekeeper.loading.spreadsheets.vocabulary import is_name, meaning

_SHARED_ROLES = (*get_args(RoundRole), *GAME_ROLES)
_ROWS_LOOKED_AT = 200

_Heads = dict[int, str]  # The heading of each column that holds anything.
_Positions = dict[str, int]  # By role, or by word.


def guess(rows: Rows, found: Headings, doubts: list[Remark]) -> Columns:
    heads = dict.fromkeys(cells.filled_columns(rows), "")
    for index in found.rows:  # Of two rows of headings, the lower one wins.
        heads |= {position: text for position, text in enumerate(rows[index]) if text}
    body = [row for index, row in rows.items() if index > max(found.rows, default=-1)]
    if not found.is_recognised:
        doubts.append(Remark("unknown_headings"))
    if found.player_column is None:
        used = _side_by_side(found, heads, body, doubts)
    else:
        used = _row_per_hand(found.player_column, heads, body[:_ROWS_LOOKED_AT], doubts)
    return Columns({position: used.get(position, Column(LEFT_OUT)) for position in heads})


def _side_by_side(
    found: Headings, heads: _Heads, body: list[Row], doubts: list[Remark]
) -> dict[int, Column]:
    others = {position: head for position, head in heads.items() if position not in found.players}
    shared = _shared(others, body[:_ROWS_LOOKED_AT], min(found.players, default=None))
    lead = min((shared[role] for role in LEADING_ROLES if role in shared), default=None)
    led = [row for row in body if is_numeric(cell(row, lead))] or body
    free = {position: head for position, head in heads.items() if position not in shared.values()}
    players = found.players or _names_alone(free, led)
    return _as_columns(shared) | _own_columns(players, led[:_ROWS_LOOKED_AT], shared, doubts)


def _own_columns(
    players: Players, rounds: list[Row], shared: _Positions, doubts: list[Remark]
) -> dict[int, Column]:
    """Of two columns with the same name and word, the second is left out."""
    words = {position: word for position, (_, word) in players.items()}
    known = {words[position]: role for role, position in _by_word(words).items()}
    by_word: dict[str, _Positions] = defaultdict(dict)
    for position, (name, word) in sorted(players.items()):
        by_word[known.get(word, word)].setdefault(name_key(name), position)
    series = {
        word: [[number_in(cell(row, at)) for at in positions.values()] for row in rounds]
        for word, positions in by_word.items()
    }
    cards = [number_in(cell(row, shared.get("cards"))) for row in rounds]
    roles = arithmetic.roles(series, cards, doubts)
    return {
        position: Column(role, players[position].name)
        for word, role in roles.items()
        for position in by_word[word].values()
    }


def _row_per_hand(
    player: int, heads: _Heads, body: list[Row], doubts: list[Remark]
) -> dict[int, Column]:
    known = _by_word(heads)
    if "rules" in known:  # The app's own CSV needs no guess.
        return _as_columns(known)
    are_numbered = all(cell(row, known.get("round")) for row in body)
    # A single game may be sorted by player.
    if are_numbered and not known.keys() & {"game", "date"}:
        body = sorted(body, key=lambda row: number_in(cell(row, known["round"])) or 0)
    rounds = leads.rounds_of_hands(body, player)
    others = {position: head for position, head in heads.items() if position != player}
    candidates = {
        position: head
        for position, head in others.items()
        if meaning(head) in _SHARED_ROLES or leads.is_shared(position, rounds)
    }
    first_hands = [hands[0] for hands in rounds]
    shared = _shared(candidates, first_hands, first_player=max(heads) + 1, has_hands=True)
    if not shared.keys() & set(LEADING_ROLES) or (len(rounds) < 2 and "player" not in known):
        doubts.append(Remark("can_be_players", letters=column_letters(player)))

    words = {position: role for role, position in known.items() if position not in shared.values()}
    own = {words.get(at, str(at)): at for at in others if at in words or at not in candidates}
    series = {
        word: [[number_in(cell(row, position)) for row in hands] for hands in rounds]
        for word, position in own.items()
    }
    cards = [number_in(cell(row, shared.get("cards"))) for row in first_hands]
    roles = arithmetic.roles(series, cards, doubts)
    return _as_columns(shared | {"player": player} | {roles[word]: own[word] for word in roles})


def _shared(
    heads: _Heads, rounds: list[Row], first_player: int | None, has_hands: bool = False
) -> _Positions:
    """Find the shared columns by their headings, and left of the players also by their content."""
    shared = {role: at for role, at in _by_word(heads).items() if role in _SHARED_ROLES}
    for position, head in heads.items():
        if first_player is not None and position >= first_player:
            break
        if position in shared.values():
            continue
        role = leads.role_by_content(head, [cell(row, position) for row in rounds])
        if meaning(head) == "tricks" or (role == "round" and "round" in shared):
            role = "cards"
        if role and role not in shared:
            shared[role] = position
        elif first_player is None and is_name(head) and _has_numbers(rounds, position):
            break  # The names begin here.
    if "round" in shared and "cards" not in shared and not has_hands:
        role = _role_of_numbering(shared, rounds)
        shared[role] = shared.pop("round")
    return shared


def _by_word(heads: _Heads) -> _Positions:
    """Of two headings for one role, the one whose word is the more usual has it."""
    first_with = {vocabulary.plain(head): at for at, head in reversed(heads.items())}
    return {
        role: first_with[word]
        for role, spellings in vocabulary.SPELLINGS.items()
        for word in reversed(spellings)
        if word in first_with
    }


def _role_of_numbering(shared: _Positions, body: list[Row]) -> ColumnRole:
    """Under "Round" or "No." people also write the cards, or the number of each game."""
    texts = [cell(row, shared["round"]) for row in body]
    numbers = [number for text in texts if (number := number_in(text))]
    days = {cell(row, shared.get("date")) for row in body if number_in(cell(row, shared["round"]))}
    runs_on = len(set(numbers)) == len(numbers)
    if runs_on and all(days) and len(days) > min(2, len(numbers) / 2) >= 1 and "game" not in shared:
        return "game"
    counts_up = numbers[:1] == [1] and numbers == sorted(numbers)
    return "cards" if not counts_up and leads.role_by_content("", texts) == "cards" else "round"


def _names_alone(heads: _Heads, rows: list[Row]) -> Players:
    """Each name over numbers, or over nothing, is a player. With no names, each column is."""
    has_names = any(map(is_name, heads.values()))
    positions = [
        position
        for position, head in heads.items()
        if is_name(head) or not has_names
        if _has_numbers(rows, position) or not any(cell(row, position) for row in rows)
    ]
    table = [[number_in(cell(row, position)) for position in positions] for row in rows]
    if len(positions) > 2 and arithmetic.is_last_derived(table):
        positions.pop()
    return {at: Owned(heads[at] or column_letters(at), "") for at in positions}


def _has_numbers(rows: list[Row], position: int) -> bool:
    return any(cells.holds_number(cell(row, position)) for row in rows)


def _as_columns(positions: _Positions) -> dict[int, Column]:
    return {position: Column(cast(ColumnRole, role)) for role, position in positions.items()}
