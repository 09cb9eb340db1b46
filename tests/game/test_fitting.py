"""Finding a table's scoring from its points."""

from dataclasses import replace

import pytest

from scorekeeper.files.exports import long_csv
from scorekeeper.game.actions.play import Adjust
from scorekeeper.game.rules.scoring import PRESETS, Formula, Scoring
from tests.games import ANNE, down_and_up, played, table, totals
from tests.loading.reading import read

TEN = Formula(base=10, per_trick=1)
TABLES = [
    *PRESETS.values(),
    Scoring(made=Formula(base=10, per_trick=3), missed=Formula(per_off=-3)),
    Scoring(made=Formula(base=20, per_trick=10), missed=Formula(per_off=-10)),
    Scoring(made=TEN, missed=Formula(per_bid=-10), missed_zero=Formula(base=-5)),
    Scoring(made=Formula(by_bid=(5, 6, 8, 11, 15)), missed=Formula(base=-2)),
    Scoring(made=TEN, missed=Formula(base=-5), made_zero=Formula(base=5, per_card=1)),
    Scoring(
        made=Formula(per_trick=2, per_card=1),
        missed=Formula(base=-1, per_trick=1, per_off=-2),
        over=Formula(base=1),
    ),
]


def as_another_app_writes(game):
    """With points, and no word of which of them are one-off."""
    return "\n".join(",".join(line.split(",")[:10]) for line in long_csv.write(game).splitlines())


@pytest.mark.parametrize("scoring", TABLES)
def test_the_formula_is_found_and_only_the_rest_is_one_off(scoring):
    game = played(table(5, down_and_up(10) * 2, scoring=scoring))
    game = Adjust(number=7, points={ANNE: -25}).apply(game)
    back = read(as_another_app_writes(game))
    assert (back.rounds, totals(back)) == (game.rounds, totals(game))


def test_points_that_follow_no_rule_are_still_kept():
    game = played(table())
    odd = [
        replace(round, adjustments={id: (index * 7 + id) ** 2 % 23 for id in round.hands})
        for index, round in enumerate(game.rounds)
    ]
    game = replace(game, rounds=tuple(odd))
    assert totals(read(as_another_app_writes(game))) == totals(game)
