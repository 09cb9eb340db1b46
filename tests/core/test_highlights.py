from scorekeeper.actions.table import Join, SitOut
from scorekeeper.history.highlights import highlights
from scorekeeper.words.remarks import say
from tests.games import ANNE, CATO, table, with_round


def said(game):
    return [say(remark) for remark in highlights(game)]


def test_the_end_names_margin_most_made_longest_run_and_comeback():
    game = table(3, cards=[1, 2, 3], bidding="fists")
    game = with_round(game, bids=[1, 1, 0], tricks=[0, 1, 0])
    game = with_round(game, bids=[2, 1, 1], tricks=[2, 0, 0])
    game = with_round(game, bids=[3, 1, 1], tricks=[3, 0, 0])
    assert said(game) == [
        "Winning margin: 14",
        "Most bids made: Anne, with 2",
        "Longest run: Anne, 2 bids made in a row",
        "Biggest comeback: Anne, up 2 places",
    ]


def test_what_everybody_shares_is_no_highlight():
    game = with_round(table(3, cards=[3], bidding="fists"), bids=[1, 1, 1], tricks=[1, 1, 1])
    assert said(game) == []


def test_sitting_out_does_not_end_a_run():
    game = SitOut(player=ANNE, number=2).apply(table(3, cards=[1, 1, 1], bidding="fists"))
    game = with_round(game, bids=[1, 1, 1], tricks=[1, 0, 0])
    game = with_round(game, bids=[None, 0, 1], tricks=[None, 1, 0])
    game = with_round(game, bids=[1, 1, 1], tricks=[1, 0, 0])
    assert "Longest run: Anne, 2 bids made in a row" in said(game)


def test_nobody_is_behind_a_guest_who_has_not_come_yet():
    game = table(3, cards=[1, 3], bidding="fists")
    game = with_round(game, bids=[0, 1, 1], tricks=[0, 1, 0])
    game = Join(name="Dina", left_of=CATO, start=15, number=2).apply(game)
    game = with_round(game, bids=[3, 1, 1, 1], tricks=[3, 0, 0, 0])
    assert said(game)[0] == "Winning margin: 8"
    assert not any("comeback" in sentence for sentence in said(game))
