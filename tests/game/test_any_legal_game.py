from contextlib import nullcontext
from itertools import chain, groupby, islice, repeat

from hypothesis import given, settings
from hypothesis import strategies as st

from tests.games import finished_games, table, with_bids, with_round
from tests.store.steps import refused

BY_HAND = {
    "elva": lambda bid, took: 10 + took if bid == took else took,
    "exact-only": lambda bid, took: 10 + took if bid == took else 0,
    "five-for-zero": lambda bid, took: (10 + took if bid else 5) if bid == took else 0,
    "overtricks": lambda bid, took: 10 + took if bid == took else took if took > bid else 0,
    "five": lambda bid, took: 5 + took if bid == took else -abs(bid - took),
    "squares": lambda bid, took: 10 + took**2 if bid == took else -((bid - took) ** 2),
}


counts = st.lists(st.integers(0, 2), min_size=4, max_size=4)


@given(counts)
@settings(max_examples=81)
def test_a_round_is_scored_just_when_the_tricks_add_up(tricks):
    with nullcontext() if sum(tricks) == 3 else refused("tricks_sum"):
        assert with_round(table(), [0] * 4, tricks).round(1).scored


@given(counts)
@settings(max_examples=81)
def test_bids_stand_just_when_somebody_has_to_miss(bids):
    with nullcontext() if sum(bids) != 3 else refused("forbidden_bid"):
        assert with_bids(table(), bids).current.all_bid


@given(finished_games())
def test_totals_agree_with_a_sum_by_hand(game):
    points = BY_HAND[game.rules.scoring.preset]
    for standing in game.standings():
        hands = [round.hands[standing.player.id] for round in game.rounds]
        for_hands = sum(
            points(hand.bid, hand.tricks) * (2 if number in game.rules.double_rounds else 1)
            for number, hand in enumerate(hands, 1)
        )
        assert standing.total == for_hands + streak_points_by_hand(game, standing.player.id)


def streak_points_by_hand(game, player_id):
    rule = game.rules.streaks
    if not rule:
        return 0
    hands = [round.hands[player_id] for round in game.rounds if round.cards >= rule.from_cards]
    total = 0
    for made, run in groupby(hand.bid == hand.tricks for hand in hands):
        if streak := rule.made if made else rule.missed:
            stretches = len(list(run)) // streak.every
            total += sum(islice(chain(streak.points, repeat(streak.points[-1])), stretches))
    return total


@given(finished_games())
def test_a_place_is_where_the_total_first_comes_in_the_ranking(game):
    ranking = sorted((standing.total for standing in game.standings()), reverse=True)
    assert all(standing.place == ranking.index(standing.total) + 1 for standing in game.standings())
