from itertools import pairwise

import pytest
from hypothesis import given

from scorekeeper.game.actions.table import Join
from scorekeeper.sheet.chart import LABEL_HEIGHT, draw
from tests.games import DINA, finished_games, played, table, with_round


@given(finished_games())
def test_labels_never_overlap_and_everything_is_in_the_picture(game):
    chart = draw(game, width=600, height=120)
    ys = [line.label_y for line in chart.lines]
    assert all(below - above > LABEL_HEIGHT - 0.01 for above, below in pairwise(ys))
    assert LABEL_HEIGHT / 2 <= ys[0] <= ys[-1] <= chart.height - LABEL_HEIGHT / 2
    for x, y in (point for line in chart.lines for point in line.points):
        assert 0 <= x <= chart.end_x
        assert 0 <= y <= chart.height


def test_labels_give_name_and_total_with_the_winner_first():
    game = table(["Anne", "Bjørn", "Wilhelmina Charlotte Amalie"], cards=[2])
    game = with_round(game, bids=[1, 0, 2], tricks=[0, 0, 2])
    labels = [f"{line.name} {line.standing.total}" for line in draw(game, 600, 200).lines]
    assert labels == ["Wilhelmina C. 12", "Bjørn 10", "Anne 0"]


def test_a_late_guests_line_starts_where_they_sat_down():
    game = played(Join(name="Even", left_of=DINA, start=0, number=4).apply(table()))
    lengths = {line.standing.player.name: len(line.points) for line in draw(game, 600, 200).lines}
    assert (lengths["Anne"], lengths["Even"]) == (6, 3)


@pytest.mark.parametrize("rounds", [0, 1])
def test_level_players_lie_on_the_average(rounds):
    game = table(3, cards=[3], bidding="fists")
    game = with_round(game, bids=[1, 1, 1], tricks=[1, 1, 1]) if rounds else game
    chart = draw(game, 600, 200)
    assert {y for line in chart.lines for _, y in line.points} == {chart.leads[0]}
