"""The rows of a table with a row for each hand. After the last there may be sums, or a summary.

Round  Player  Points
1      Kari    11
1      Ola     0
Total  Kari    11
"""

from scorekeeper.game.model import name_key
from scorekeeper.loading.spreadsheets import hands, vocabulary
from scorekeeper.loading.spreadsheets.cells import Row, Rows, cell, count_numeric, is_numeric
from scorekeeper.loading.spreadsheets.reading import LEFT_OUT, Columns, RowRole
from scorekeeper.loading.spreadsheets.vocabulary import is_aside, is_name, is_one_off, is_sum, plain


def guess(body: Rows, heading_row: Row, columns: Columns) -> dict[int, RowRole]:
    shared = columns.shared
    is_own_file = "rules" in shared
    last_hand = next((at for at in reversed(list(body)) if _is_hand(body[at], columns)), -1)
    has_one_game = _has_one_game(body, columns)
    headings = list(map(plain, heading_row))

    roles: dict[int, RowRole] = dict.fromkeys(body, LEFT_OUT)
    players: set[str] = set()
    last_round = ""
    for index, row in body.items():
        name, label = cell(row, shared["player"]), columns.label_of(row)
        round_text = cell(row, shared.get("round"))
        is_player = name_key(name) in players
        has_round = is_numeric(round_text)

        if not _count_numbers(row, columns):
            filled = sum(map(bool, row))
            if list(map(plain, row[: len(headings)])) == headings:
                roles[index] = "headings"
            # The player sits out. The other filled cell is the dealer.
            elif is_player and not label and filled <= 2:
                roles[index] = "play"
            elif filled > 1 and index > last_hand:
                break  # These are the headings of another table.
        elif not has_round and (is_sum(label) or is_one_off(label)):
            has_amount = hands.amount_role(hands.texts_of(row, columns.scores), "sums")
            if is_player and has_amount and has_one_game:
                roles[index] = "sums" if is_sum(label) else "adjust"
        elif name or (has_round and count_numeric(row) > 1):
            # The round numbers may be summed too, so a foot can have what looks like one.
            is_in_a_round = has_round and (index < last_hand or round_text == last_round == "1")
            is_hand = is_own_file or is_player or is_name(name) or is_in_a_round
            if is_hand or not any(is_sum(text) or is_aside(text) for text in row):
                roles[index] = "play"
                players.add(name_key(name))
                last_round = round_text or last_round
    return roles


def _count_numbers(row: Row, columns: Columns) -> int:
    indexes = [columns.shared.get("round"), columns.shared.get("cards"), *columns.scores.values()]
    return count_numeric([cell(row, index) for index in indexes])


def _is_hand(row: Row, columns: Columns) -> bool:
    needed = 2 if columns.shared.keys() & {"round", "cards"} else 1
    is_named = vocabulary.has_letters(cell(row, columns.shared["player"]))
    return is_named and _count_numbers(row, columns) >= needed


def _has_one_game(body: Rows, columns: Columns) -> bool:
    """Whether the table has one game. Below several, a player's sum is not the last game's."""
    indexes = [columns.shared[role] for role in ("id", "game", "date") if role in columns.shared]
    return all(len({cell(row, index) for row in body.values()} - {""}) < 2 for index in indexes)
