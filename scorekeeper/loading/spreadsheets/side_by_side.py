"""Tables in which each player has columns of their own.

Round  Kari bid  Kari tricks  Ola bid  Ola tricks
1      2         2            0        1
2      0         1            1        1
"""

from collections.abc import Iterator
from dataclasses import dataclass

from scorekeeper.game.refusal import Refusal, Remark, located
from scorekeeper.game.rules import limits
from scorekeeper.loading.spreadsheets import hands, vocabulary
from scorekeeper.loading.spreadsheets.cells import Row, Rows, cell, is_nothing, number_in
from scorekeeper.loading.spreadsheets.hands import WrittenGame
from scorekeeper.loading.spreadsheets.reading import (
    AMOUNT_ROLES,
    GAME_ROLES,
    ROUND_PARTS,
    Columns,
    Reading,
    RowRole,
)


@dataclass(frozen=True, kw_only=True)
class _Line:
    """A row's cells by their role. Where a round takes several rows, those make one line."""

    number: int
    role: RowRole
    shared: dict[str, str]
    players: dict[str, dict[str, str]]


def read(rows: Rows, reading: Reading) -> list[WrittenGame]:
    games = [WrittenGame(is_result=reading.columns.has_results)]
    last_play = max((at + 1 for at, role in reading.rows.items() if role == "play"), default=0)
    for line in _lines(rows, reading):
        game = games[-1]
        is_above_game = line.role == "headings" or (
            line.role == "start" and line.number < last_play
        )
        if game.rounds and (is_above_game or (line.role == "play" and _begins_game(line, game))):
            game = WrittenGame(is_result=game.is_result, date_above=game.date_text)
            games.append(game)
        with located(row=line.number):
            if line.role == "play":
                _read_play(line, game)
            elif line.role in AMOUNT_ROLES:
                for name, texts in line.players.items():
                    game.read_amount(line.number, line.role, hands.tidy_name(name), texts)
    return games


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
        if not (game.is_result and all(map(is_nothing, texts.values()))):
            game.read_hand(line.number, round_number, hands.tidy_name(name), texts, seat)
        elif any(map(vocabulary.has_letters, texts.values())):  # Such as "n/a".
            game.notes.append(Remark("absent", row=line.number, names=[name]))


def _lines(rows: Rows, reading: Reading) -> Iterator[_Line]:
    gathered: _Line | None = None  # The round whose rows are being put together.
    for index, role in reading.rows.items():
        if role in ("-", "labels"):
            continue
        line = _line(index + 1, role, rows[index], reading.columns)
        if gathered and role in ROUND_PARTS and _can_join(gathered, line):
            gathered = _joined(gathered, line)
        else:
            yield from filter(None, [gathered])
            gathered = line
    yield from filter(None, [gathered])


def _line(number: int, role: RowRole, row: Row, columns: Columns) -> _Line:
    shared = hands.texts_of(row, columns.shared)
    for lead in ("round", "cards"):
        if label := vocabulary.SPARE_ROUND.match(shared.get(lead, "")):
            del shared[lead]  # The round is the next, and its cards may follow the label.
            shared.setdefault("cards", label.string[label.end() :])
    if role not in ROUND_PARTS:
        players = {name: hands.texts_of(row, own) for name, own in columns.players.items()}
        return _Line(number=number, role=role, shared=shared, players=players)

    # The row's label says what its numbers are. "Points" may be running totals, by the columns.
    players = {}
    for name, indexes in columns.players.items():
        column_role, index = next(iter(indexes.items()))
        players[name] = {column_role if role == "points" else role: cell(row, index)}
    shared = {key: "" if vocabulary.meaning(text) == role else text for key, text in shared.items()}
    return _Line(number=number, role="play", shared=shared, players=players)


def _can_join(one: _Line, other: _Line) -> bool:
    """Whether the other row has more of the same round."""
    is_same = all(text in ("", one.shared.get(role) or text) for role, text in other.shared.items())
    is_more = all(
        one.players[name].keys().isdisjoint(texts) for name, texts in other.players.items()
    )
    return one.role == "play" and is_same and is_more


def _joined(one: _Line, other: _Line) -> _Line:
    """Join two rows of a round. As on the app's paper, no tricks under a scored bid means made."""
    players = {name: texts | other.players[name] for name, texts in one.players.items()}
    for name, texts in players.items():
        if texts.get("tricks") == "" and len(one.players[name]) > 1:
            texts["tricks"] = texts.get("bid", "")
    shared = {role: text or other.shared.get(role, "") for role, text in one.shared.items()}
    return _Line(number=one.number, role="play", shared=shared, players=players)
