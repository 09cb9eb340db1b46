import tracemalloc

import pytest

from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules import limits
from tests.games import refused
from tests.loading.reading import read

HEADER = "round,cards,player,bid,tricks\n"
ROWS_OF_30 = [f"1,1,P{n},0,0\n" for n in range(30)]


def game(players=3, rounds=1):
    return {"players": [f"P{n}" for n in range(players)], "rounds": [{"cards": 60}] * rounds}


def test_the_largest_game_opens():
    largest = read(game(players=20, rounds=200))
    assert (len(largest.players), len(largest.rounds)) == (20, 200)


PAST_A_LIMIT = {
    "The file is too large: 20 MB is the most.": lambda: b" " * (limits.LARGEST_FILE + 1),
    "The file is nested too deeply: 12 levels is the most.": lambda: "[" * 13 + "]" * 13,
    "The file has a number that is far too long.": lambda: f'{{"format": {"9" * 5000}}}',
    "A game takes 2 to 20 players, not 21.": lambda: game(players=21),
    "A game has 1 to 200 rounds, not 201.": lambda: game(rounds=201),
    "The file has too many values: 50000 for each game is the most.": lambda: {
        "start": [0] * 50_000
    },
    "The file has too many games: 10000 is the most.": lambda: {"games": [{}] * 10_001},
    "The file has too many rows: 200000 is the most.": lambda: HEADER + "\n" * 200_000,
    "Row 2, column “round”: Use a number from 1 to 200, not 201.": lambda: HEADER + "201,1,A,0,0",
    "Row 22: With P20 the game has too many players: 20 is the most.": lambda: (
        HEADER + "".join(ROWS_OF_30)
    ),
    "Row 504: The file has too many values: 500 for each game is the most.": lambda: (
        HEADER + "1,1,Anne,0,0\n1,1,Liv,0,1\n" + "Fine,,Anne,,-5\n" * 500 + "Total,,Anne,,0\n"
    ),
    "The table has too many columns: 1000 is the most.": lambda: "Date" + ",Liv" * 1000,
}


@pytest.mark.parametrize("cause", PAST_A_LIMIT)
def test_a_file_past_a_limit_is_told_the_limit(cause):
    with refused(cause):
        read(PAST_A_LIMIT[cause]())


def test_a_spreadsheet_has_the_same_limit_of_games(monkeypatch):
    monkeypatch.setattr(limits, "GAMES_IN_A_FILE", 2)
    with refused("The file has too many games: 2 is the most."):
        read(f"game,{HEADER}" + "".join(f"{game},1,1,Anne,0,0\n" for game in range(3)))


def test_nesting_too_deep_for_the_parser_is_refused_the_same_way():
    with refused("The file is nested too deeply: 12 levels is the most."):
        read("[" * 100_000)


@pytest.mark.parametrize("value", ["{}", "[]", '"ab"', "1.5", '{"rounds":[]}'])
def test_a_backup_of_millions_of_values_is_refused_before_it_is_parsed(value):
    data = ('{"games": [' + f"{value}," * 1_000_000 + "{}]}").encode()
    tracemalloc.start()
    with pytest.raises(Refusal, match="too_many"):
        read(data)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 3 * len(data)
