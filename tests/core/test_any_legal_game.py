from hypothesis import given

from tests.games import finished_games

BY_HAND = {
    "elva": lambda bid, took: took + 10 * (bid == took),
    "exact-only": lambda bid, took: 10 + took if bid == took else 0,
    "five-for-zero": lambda bid, took: (10 + took if bid else 5) if bid == took else 0,
    "overtricks": lambda bid, took: 10 + took if bid == took else took if took > bid else 0,
    "five": lambda bid, took: 5 + took if bid == took else -abs(bid - took),
    "squares": lambda bid, took: 10 + took**2 if bid == took else -((bid - took) ** 2),
}


@given(finished_games())
def test_the_tricks_add_up_to_the_cards(game):
    for round in game.rounds:
        assert sum(hand.tricks for hand in round.hands.values()) == round.cards


@given(finished_games(biddings=["in-turn"]))
def test_somebody_misses_under_the_dealers_limit(game):
    assert all(game.missed(round) for round in game.rounds)


@given(finished_games())
def test_totals_agree_with_a_sum_by_hand(game):
    points = BY_HAND[game.rules.scoring.preset]
    for standing in game.standings():
        hands = [round.hands[standing.player.id] for round in game.rounds]
        assert standing.total == sum(points(hand.bid, hand.tricks) for hand in hands)


@given(finished_games())
def test_a_place_is_where_the_total_first_comes_in_the_ranking(game):
    ranking = sorted((standing.total for standing in game.standings()), reverse=True)
    assert all(s.place == ranking.index(s.total) + 1 for s in game.standings())
