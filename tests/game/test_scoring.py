import pytest

from scorekeeper.game.rules.scoring import PRESETS, Formula, Scoring


@pytest.mark.parametrize(("bid", "took", "points"), [(3, 3, 13), (0, 0, 10), (3, 2, 2), (1, 4, 4)])
def test_every_trick_is_a_point_and_an_exact_bid_is_ten_more(bid, took, points):
    assert PRESETS["elva"].points(bid, took, cards=5) == points


@pytest.mark.parametrize(
    ("preset", "points"),
    [
        ("elva", [12, 0, 4, 10]),
        ("exact-only", [12, 0, 0, 10]),
        ("five-for-zero", [12, 0, 0, 5]),
        ("overtricks", [12, 0, 4, 10]),
        ("five", [7, -2, -2, 5]),
        ("squares", [14, -4, -4, 10]),
    ],
)
def test_presets_give_their_worked_examples(preset, points):
    hands = [(2, 2), (2, 0), (2, 4), (0, 0)]
    assert [PRESETS[preset].points(bid, took, cards=5) for bid, took in hands] == points


def test_overtricks_gives_nothing_for_too_few():
    assert PRESETS["overtricks"].points(bid=3, tricks=2, cards=5) == 0


def test_a_miss_can_cost_by_the_bid_with_its_own_price_for_a_missed_zero():
    scoring = Scoring(made=Formula(), missed=Formula(per_bid=-10), missed_zero=Formula(base=-5))
    assert [scoring.points(bid, 1, cards=5) for bid in (3, 0)] == [-30, -5]


def test_the_last_of_the_points_by_distance_repeats():
    scoring = Scoring(made=Formula(), missed=Formula(by_off=(-5, -15, -35, -75)))
    assert [scoring.points(0, took, cards=7) for took in range(6)] == [0, -5, -15, -35, -75, -75]


def test_a_hand_takes_its_numbers_whole_from_the_first_case_that_fits():
    scoring = Scoring(
        made_zero=Formula(base=1),
        made=Formula(base=2),
        missed_zero=Formula(base=3),
        over=Formula(base=4),
        missed=Formula(base=5),
    )
    hands = [(0, 0), (1, 1), (0, 1), (1, 2), (2, 1)]
    assert [scoring.points(bid, took, cards=5) for bid, took in hands] == [1, 2, 3, 4, 5]


def test_points_can_follow_the_size_of_the_round():
    assert Formula(base=10, per_card=1).points(bid=0, tricks=0, cards=7) == 17


def test_changed_numbers_are_no_preset():
    assert PRESETS["five"].preset == "five"
    assert Scoring(made=Formula(base=11), missed=Formula()).preset is None
