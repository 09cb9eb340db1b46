import csv
from dataclasses import replace

import pytest
from hypothesis import given

from scorekeeper.files.exports import long_csv
from scorekeeper.game.actions.play import Adjust
from scorekeeper.game.actions.table import Join, SitOut
from tests.games import ANNE, CATO, finished_games, played, table, totals, with_bids, with_round
from tests.loading.reading import read


def test_there_is_a_row_for_each_player_and_round_also_for_who_sat_out():
    game = SitOut(player=CATO, number=1).apply(table(3, cards=[2, 1], trumps=("clubs",)))
    game = with_round(game, bids=[1, 0, None], tricks=[1, 1, None])
    assert long_csv.write(replace(game, id="friday")).splitlines() == [
        "\ufeffround,cards,player,bid,tricks,seat,dealer,trump,points,total,elva id,elva rules",
        '1,2,Anne,1,1,1,,clubs,11,11,friday,"{""scoring"": ""elva"", ""trumps"": [""clubs""], '
        '""decks"": 1, ""schedule"": {""shape"": ""list"", ""listed"": [2, 1]}}"',
        "1,2,Bjørn,0,1,2,yes,clubs,1,1,friday,",
        "1,2,Cato,,,3,,clubs,0,0,friday,",
        "2,1,Anne,,,1,,clubs,,,friday,",
        "2,1,Bjørn,,,2,,clubs,,,friday,",
        "2,1,Cato,,,3,yes,clubs,,,friday,",
    ]


@given(finished_games())
def test_rounds_and_totals_come_back(game):
    back = read(long_csv.write(game))
    assert (back.rounds, totals(back)) == (game.rounds, totals(game))


def test_a_game_in_progress_comes_back_at_the_same_spot():
    game = with_bids(played(table(), rounds=1), [None, None, None, 1])
    assert read(long_csv.write(game, separator=";")).rounds == game.rounds


def test_a_late_guests_start_and_a_fine_come_back():
    game = Join(name="Even", left_of=ANNE, start=20, number=3).apply(table())
    game = Adjust(number=2, points={ANNE: -7}).apply(game)
    game = played(game)
    back = read(long_csv.write(game))
    assert (totals(back), back.players[1].start) == (totals(game), 20)


@pytest.mark.parametrize("name", ["=1+1", "+Bo", "-", "@Bo", "'=Bo", "\uff1dBo"])
def test_no_name_runs_as_a_formula(name):
    text = long_csv.write(table(["Anne", name, "Cato"]))
    assert list(csv.reader(text.splitlines()))[2][2] == f"'{name}"
    assert read(text).players[1].name == name


@pytest.mark.parametrize("name", ['Bo "B", jr;', "'t Hart", "Total", "yes", "ß" * 40, '"rounds":'])
def test_any_name_comes_back_as_typed(name):
    game = played(table(["Anne", "Bjørn", name]))
    assert totals(read(long_csv.write(game))) == totals(game)
