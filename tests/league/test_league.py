import pytest

from scorekeeper.league import ranking
from scorekeeper.league.ranking import League
from tests.games import result, table, with_round
from tests.league.test_records import records_of

GAMES = [
    result(Ola=112, Bo=100, Liv=90),
    result(Jon=190, Mia=150, Bo=-20),
    result(Mia=30, Liv=20, Bo=10),
]


def ranked(games, rank_by="wins"):
    rows = ranking.table(records_of(*games).values(), League(rank_by=rank_by).ranking)
    return " ".join(f"{row.rank or '-'}{row.name}" for row in rows)


@pytest.mark.parametrize(
    ("rank_by", "order"),
    [
        ("wins", "1Jon 2Ola 3Mia 4Liv 5Bo"),
        ("place", "1Jon 2Ola 3Mia 4Liv 5Bo"),
        ("points", "1Jon 2Mia 3Ola 4Liv 5Bo"),
        ("average", "1Jon 2Ola 3Mia 4Liv 5Bo"),
        ("games", "1Bo 2Mia 3Liv 4Jon 5Ola"),
        ("made", "-Bo -Jon -Liv -Mia -Ola"),
    ],
)
def test_the_numbers_follow_the_figure_that_is_chosen(rank_by, order):
    assert ranked(GAMES, rank_by) == order


def test_those_who_are_level_share_a_rank():
    assert ranked([result(Ola=9, Bo=1), result(Liv=9, Jon=2)]) == "1Liv 1Ola 3Jon 4Bo"


def test_bids_made_break_no_tie():
    on_the_tablet = with_round(table(2, [1]), bids=[1, 1], tricks=[1, 0])
    assert ranked([on_the_tablet, result(Ola=190, Bo=100)]) == "1Ola 2Anne 3Bo 4Bjørn"


def test_one_who_has_finished_no_game_has_no_rank_by_its_figures():
    games = [with_round(table(2), bids=[3, 1], tricks=[3, 0]), result(Ola=-5, Bo=-9)]
    assert ranked(games, "points") == "1Ola 2Bo -Anne -Bjørn"
    assert ranked(games, "made") == "1Anne 2Bjørn -Bo -Ola"


def test_a_tie_break_that_is_not_known_for_all_who_are_level_decides_nothing():
    finished = with_round(table(2, [1]), bids=[1, 1], tricks=[1, 0])
    unfinished = with_round(table(["Liv", "Jon"]), bids=[3, 1], tricks=[3, 0])
    assert ranked([finished, unfinished], "made") == "1Anne 1Liv 3Bjørn 3Jon"
