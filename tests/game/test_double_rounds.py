from dataclasses import replace

from scorekeeper.game.actions.plan import ChangeRules, OneMoreRound
from scorekeeper.game.actions.play import Adjust
from scorekeeper.game.actions.typing_in import impossible_hands
from scorekeeper.game.rules import STANDARD
from scorekeeper.game.rules.scoring import PRESETS
from scorekeeper.words import rules
from tests.games import ANNE, BJORN, STREAKS, on_paper, table, totals, with_round

MADE_2_AND_TOOK_1 = {"bid": [2, 0], "tricks": [2, 1]}


def annes_and_bjorns(game):
    return [tuple(points.values()) for points in game.points().values()]


def test_a_made_2_gives_24_and_a_miss_that_took_1_gives_2():
    game = on_paper(table(2, [3] * 3, double_rounds=(2,)), *[MADE_2_AND_TOOK_1] * 3)
    assert annes_and_bjorns(game) == [(12, 1), (24, 2), (12, 1)]


def test_negative_points_count_twice_too():
    game = table(2, [3], double_rounds=(1,), scoring=PRESETS["five"])
    assert annes_and_bjorns(on_paper(game, MADE_2_AND_TOOK_1)) == [(14, -2)]


def test_streaks_bonuses_and_fines_count_once():
    game = table(2, [3] * 2, double_rounds=(2,), streaks=STREAKS)
    game = Adjust(number=2, points={ANNE: 7}).apply(on_paper(game, *[MADE_2_AND_TOOK_1] * 2))
    assert annes_and_bjorns(game)[1] == (24 + 5 + 7, 2 - 10)


def test_a_number_that_is_repeated_counts_once():
    game = on_paper(table(2, [3], double_rounds=(1, 1)), MADE_2_AND_TOOK_1)
    assert annes_and_bjorns(game) == [(24, 2)]


def test_a_number_past_the_last_round_does_nothing_until_there_is_such_a_round():
    game = on_paper(table(2, [3], double_rounds=(2, 500)), MADE_2_AND_TOOK_1)
    assert totals(game) == {"Anne": 12, "Bjørn": 1}
    game = with_round(OneMoreRound().apply(game), [2, 0], [2, 1])
    assert totals(game) == {"Anne": 36, "Bjørn": 3}


def test_written_points_are_not_doubled_again_and_must_look_doubled():
    game = on_paper(table(2, [3], double_rounds=(1,)), {"points": [24, 1]})
    assert annes_and_bjorns(game) == [(24, 1)]
    assert impossible_hands(game) == [(1, BJORN)]


def test_the_rule_can_be_changed_during_a_game_and_nothing_else_is():
    game = on_paper(table(2, [3, 3], decks=2), MADE_2_AND_TOOK_1)
    changed = ChangeRules(rules=replace(STANDARD, double_rounds=(1,))).apply(game)
    assert changed.rules == replace(game.rules, double_rounds=(1,))
    assert totals(changed) == {"Anne": 24, "Bjørn": 2}


def test_the_rule_is_said_in_words():
    in_force = dict(rules.in_force(replace(STANDARD, double_rounds=(19, 4, 4))))
    assert in_force["Double rounds"] == "A hand’s points count twice in rounds 4 and 19, marked ×2."
