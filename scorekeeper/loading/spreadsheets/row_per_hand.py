"""Tables with a row for each player in each round, as the app's own CSV is.

round  player  bid  tricks
1      Kari    2    2
1      Ola     0    1
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from scorekeeper.game.model import name_key
from scorekeeper.game.refusal import Refusal, located
from scorekeeper.game.rules import limits
from scorekeeper.loading.spreadsheets import hands
from scorekeeper.loading.spreadsheets.cells import Rows, number_in
from scorekeeper.loading.spreadsheets.hands import WrittenGame
from scorekeeper.loading.spreadsheets.reading import (
    AMOUNT_ROLES,
    GAME_ROLES,
    Columns,
    Reading,
    RowRole,
)


@dataclass(frozen=True, kw_only=True)
class _Line:
    number: int
    role: RowRole
    texts: dict[str, str]


def read(rows: Rows, reading: Reading) -> list[WrittenGame]:
    columns = reading.columns
    games = []
    for lines in _by_game(list(_lines(rows, reading)), columns):
        games.append(WrittenGame(is_result=columns.has_results))
        for line in lines:
            with located(row=line.number):
                name = hands.tidy_name(line.texts["player"])
                if not name:
                    raise Refusal("empty_cell", heading="player")
                if line.role == "play":
                    _read_play(line, name, games)
                else:
                    games[-1].read_amount(line.number, line.role, name, line.texts)
    return games


def _lines(rows: Rows, reading: Reading) -> Iterator[_Line]:
    """What holds for a whole round or game is often typed on its first row only."""
    above: dict[str, str] = {}
    for index, role in reading.rows.items():
        if role not in ("play", *AMOUNT_ROLES):
            continue
        texts = hands.texts_of(rows[index], reading.columns.shared)
        if texts.get("game", "") in ("", above.get("game")):
            same = ["id", "game", "date", "title"]
            if not texts.get("round"):
                same += ["round", "cards"]
            texts |= {key: above[key] for key in same if key in above and not texts[key]}
        if role == "play":
            above = texts
        yield _Line(number=index + 1, role=role, texts=texts)


def _by_game(lines: list[_Line], columns: Columns) -> list[list[_Line]]:
    """Dates tell games apart, unless a date has no round 1: then a game ran past midnight."""

    def grouped(*roles: str) -> list[list[_Line]]:
        groups: dict[object, list[_Line]] = defaultdict(list)
        key: tuple[str | None, ...] = ()
        for line in lines:
            if line.role == "play" or not groups:  # Any other row goes with the one above it.
                key = tuple(line.texts.get(role) for role in roles)
            groups[key].append(line)
        return list(groups.values())

    if "round" not in columns.shared:
        return grouped("id", "game", "date", "title")
    by_date = grouped("id", "game", "date")
    if all(any(number_in(line.texts["round"]) == 1 for line in game) for game in by_date):
        return by_date
    return grouped("id", "game")


def _read_play(line: _Line, name: str, games: list[WrittenGame]) -> None:
    """Read a hand. With no round column, the next round begins where a player comes again."""
    game = games[-1]
    if "round" in line.texts:
        round_number = hands.number(line.texts, "round", limits.ROUNDS)
        if round_number is None:
            raise Refusal("empty_cell", heading="round")
    else:
        round_number = len(game.rounds) or 1
        last_names = game.rounds[round_number].hands if game.rounds else ()
        if name_key(name) in map(name_key, last_names):
            if game.is_result:
                game = WrittenGame(is_result=True)
                games.append(game)
            else:
                round_number = limits.within(limits.ROUNDS, round_number + 1, "round_count")
    game.add_facts({role: line.texts.get(role, "") for role in GAME_ROLES})
    game.read_round(line.number, round_number, line.texts)
    game.read_hand(line.number, round_number, name, line.texts)
