from scorekeeper.game.actions.table import Join, SitOut
from scorekeeper.words.awards import in_words
from tests.games import ANNE, CATO, table, with_round


def said(game):
    return [" · ".join(award.values()) for award in in_words(game)]


def test_one_who_is_best_at_everything_gets_the_first_three():
    game = table(3, cards=[1, 2, 3], bidding="fists")
    game = with_round(game, bids=[1, 1, 0], tricks=[0, 1, 0])
    game = with_round(game, bids=[2, 1, 1], tricks=[2, 0, 0])
    game = with_round(game, bids=[3, 1, 1], tricks=[3, 0, 0])
    assert said(game) == [
        "Most bids made · Anne · 2 bids",
        "Longest run · Anne · 2 made in a row",
        "Boldest bid made · Anne · 3 tricks",
    ]


def test_they_go_to_different_players_where_those_were_best():
    game = table(3, cards=[5, 5, 5], bidding="fists")
    game = with_round(game, bids=[1, 3, 0], tricks=[1, 3, 1])
    game = with_round(game, bids=[1, 1, 0], tricks=[1, 0, 4])
    game = with_round(game, bids=[1, 1, 0], tricks=[1, 0, 4])
    assert said(game) == [
        "Most bids made · Anne · 3 bids",
        "Boldest bid made · Bjørn · 3 tricks",
        "Most tricks taken · Cato · 9 tricks",
    ]


def test_what_everybody_shares_gets_no_award():
    game = with_round(table(3, cards=[6], bidding="fists"), bids=[2, 2, 2], tricks=[2, 2, 2])
    assert said(game) == []


def test_sitting_out_does_not_end_a_run():
    game = SitOut(player=ANNE, number=2).apply(table(3, cards=[1, 1, 1], bidding="fists"))
    game = with_round(game, bids=[1, 1, 1], tricks=[1, 0, 0])
    game = with_round(game, bids=[None, 0, 1], tricks=[None, 1, 0])
    game = with_round(game, bids=[1, 1, 1], tricks=[1, 0, 0])
    assert "Longest run · Anne · 2 made in a row" in said(game)


def test_a_comeback_counts_from_the_lowest_place():
    game = table(3, cards=[2, 3], bidding="fists")
    game = with_round(game, bids=[1, 0, 0], tricks=[0, 1, 1])
    game = with_round(game, bids=[1, 0, 0], tricks=[1, 1, 1])
    assert said(game) == [
        "Biggest comeback · Anne · up 2 places",
        "Most tricks taken · Bjørn and Cato · 2 tricks",
    ]


def test_nobody_is_behind_a_guest_who_has_not_come_yet():
    game = table(3, cards=[1, 1], bidding="fists")
    game = with_round(game, bids=[1, 0, 1], tricks=[0, 1, 0])  # Anne is second, after Bjørn.
    game = Join(name="Dina", left_of=CATO, start=5, number=2).apply(game)
    game = with_round(game, bids=[1, 1, 1, 1], tricks=[1, 0, 0, 0])
    assert said(game) == []
