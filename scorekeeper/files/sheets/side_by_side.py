"""Tables in which each player has columns of their own.

Round  Kari bid  Kari tricks  Ola bid  Ola tricks
1      2         2            0        1
2      0         1            1        1
"""

from collections.abc import Iterator
from dataclasses import dataclass

from scorekeeper.files.sheets import hands, vocabulary
from scorekeeper.files.sheets.cells import Row, Rows, cell, is_nothing, number_in
from scorekeeper.files.sheets.hands import Amount, WrittenGame
from scorekeeper.files.sheets.reading import (
    AMOUNT_ROLES,
    GAME_ROLES,
    ROUND_PARTS,
    Columns,
    Reading,
    RowRole,
)
from scorekeeper.refusal import Refusal, located
from scorekeeper.rules import limits


@dataclass(frozen=True, kw_only=True)
class _Line:
    """A row's cells by their role. Where a round takes several rows, those make one line."""

    number: int
    role: RowRole
    shared: dict[str, str]
    players: dict[str, dict[str, str]]


def read(rows: Rows, reading: Reading) -> list[WrittenGame]:
    columns = reading.columns
    games = [WrittenGame(is_result=columns.has_results)]
    starts: dict[str, int] = {}  # They belong to the game of the next round.
    for line in _lines(rows, reading):
        game = games[-1]
        with located(row=line.number):
            if line.role == "play":
                if game.rounds and _begins_game(line, game):
                    game = _add_game(games)
                _read_play(line, game)
                game.starts |= starts
                starts = {}
            elif line.role == "headings" and game.rounds:
                _add_game(games)
            elif line.role in AMOUNT_ROLES:
                for amount in _amounts(rows[line.number - 1], line, columns, game):
                    if line.role == "start":
                        starts[amount.name] = amount.points
                    else:
                        game.add_amount(line.role, amount)
    games[-1].starts |= starts
    return games


def _add_game(games: list[WrittenGame]) -> WrittenGame:
    """The date is often typed for the evening's first game only."""
    last = games[-1]
    games.append(WrittenGame(is_result=last.is_result, date_above=last.date_text))
    return games[-1]


def _begins_game(line: _Line, game: WrittenGame) -> bool:
    """A game begins with its own number or date, or where round 1 comes again."""

    def differs(role: str) -> bool:
        return line.shared.get(role, "") not in ("", game.facts.get(role))

    if game.is_result or differs("game"):
        return True
    if "round" in line.shared:
        return number_in(line.shared["round"]) == 1 and 1 in game.rounds
    return differs("date")


def _read_play(line: _Line, game: WrittenGame) -> None:
    round_number = hands.number(line.shared, "round", limits.ROUNDS)
    if round_number is None:
        if "round" in line.shared:
            raise Refusal("empty_cell", heading="round")
        round_number = limits.within(limits.ROUNDS, len(game.rounds) + 1, "round_count")
    if round_number in game.rounds:
        raise Refusal("repeated_round", number=round_number, other=game.rounds[round_number].line)
    game.add_facts({role: line.shared.get(role, "") for role in GAME_ROLES})
    game.read_round(line.number, round_number, line.shared)
    for seat, (name, texts) in enumerate(line.players.items()):
        was_away = game.is_result and all(map(is_nothing, texts.values()))
        if not was_away:
            game.read_hand(line.number, round_number, hands.tidy_name(name), texts, seat)


def _amounts(row: Row, line: _Line, columns: Columns, game: WrittenGame) -> list[Amount]:
    amounts = []
    for name, indexes in columns.players.items():
        index = hands.amount_column(row, indexes, line.role)
        if index is not None:
            amounts.append(game.amount(line.number, name, columns.by_index[index].role, row[index]))
    return amounts


def _lines(rows: Rows, reading: Reading) -> Iterator[_Line]:
    columns = reading.columns
    gathered: _Line | None = None  # The round whose rows are being put together.
    parts: set[RowRole] = set()
    has_tricks_under_bids = "bid" in columns.roles and "tricks" in reading.rows.values()
    for index, role in reading.rows.items():
        if role in ("-", "labels") or (role == "tricks" and has_tricks_under_bids):
            continue
        line = _line(index + 1, role, rows[index], columns)
        if role == "play" and has_tricks_under_bids:
            below = rows[index + 1] if reading.rows.get(index + 1) == "tricks" else []
            _add_tricks(line, below, columns)
        if gathered and (role not in ROUND_PARTS or role in parts or _disagree(gathered, line)):
            yield gathered
            gathered, parts = None, set()
        if role not in ROUND_PARTS:
            yield line
        else:
            gathered = _joined(gathered, line) if gathered else line
            parts.add(role)
    if gathered:
        yield gathered


def _add_tricks(line: _Line, below: Row, columns: Columns) -> None:
    """Under a bid that was made there is nothing, so a round that all made has no row below."""
    bids = [number_in(texts.get("bid", "")) or 0 for texts in line.players.values()]
    all_made = sum(bids) == number_in(line.shared.get("cards", ""))
    for name, texts in line.players.items():
        is_scored = texts.get("total") or texts.get("points")
        if below or (all_made and is_scored):
            texts["tricks"] = cell(below, columns.players[name].get("bid")) or texts.get("bid", "")


def _line(number: int, role: RowRole, row: Row, columns: Columns) -> _Line:
    shared = hands.texts_of(row, columns.shared)
    for lead in ("round", "cards"):
        if label := vocabulary.SPARE_ROUND.match(shared.get(lead, "")):
            del shared[lead]  # The round is the next, and its cards may follow the label.
            shared.setdefault("cards", label.string[label.end() :])
    if role not in ROUND_PARTS:
        players = {name: hands.texts_of(row, own) for name, own in columns.players.items()}
        return _Line(number=number, role=role, shared=shared, players=players)

    # The row's word says what its numbers are. "Points" may run, if the columns say so.
    players = {}
    for name, indexes in columns.players.items():
        column_role, index = next(iter(indexes.items()))
        players[name] = {column_role if role == "points" else role: cell(row, index)}
    shared = {key: "" if vocabulary.meaning(text) == role else text for key, text in shared.items()}
    return _Line(number=number, role="play", shared=shared, players=players)


def _disagree(one: _Line, other: _Line) -> bool:
    return any(text and other.shared[role] not in ("", text) for role, text in one.shared.items())


def _joined(one: _Line, other: _Line) -> _Line:
    return _Line(
        number=one.number,
        role="play",
        shared={role: text or other.shared[role] for role, text in one.shared.items()},
        players={name: texts | other.players[name] for name, texts in one.players.items()},
    )
