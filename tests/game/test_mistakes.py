from dataclasses import replace

import pytest

from scorekeeper.game.actions.plan import ChangeDeal, Redeal
from scorekeeper.game.actions.play import Adjust, Correct, NoteTrump
from scorekeeper.game.rules.scoring import PRESETS
from tests.games import (
    ANNE,
    BJORN,
    CATO,
    DINA,
    by_id,
    dealers,
    played,
    refused,
    table,
    totals,
    with_bids,
    with_round,
)

BIDS, TRICKS = [2, 0, 0, 2], [2, 0, 0, 1]


@pytest.fixture
def game():
    """Anne has 12, Bjørn and Cato 10, and Dina 1."""
    return with_round(table(), BIDS, TRICKS)


def corrected(game, bids=BIDS, tricks=TRICKS, dealer=BJORN, trump=None, as_played=False):
    return Correct(
        number=1,
        bids=by_id(game, bids),
        tricks=by_id(game, tricks),
        dealer=dealer,
        trump=trump,
        as_played=as_played,
    ).apply(game)


def test_later_totals_follow_a_correction_in_a_finished_game_too(game):
    game = played(game)
    fixed = corrected(game, tricks=[1, 0, 0, 2])
    assert totals(fixed)["Dina"] == totals(game)["Dina"] + 11
    assert fixed.round(1).corrected
    assert fixed.rounds[1:] == game.rounds[1:]


def test_a_correction_that_changes_nothing_leaves_no_mark(game):
    assert corrected(game) == game


def test_corrected_tricks_must_add_up(game):
    with refused("The tricks add up to 4, but must add up to 3."):
        corrected(game, tricks=[2, 0, 0, 2])


def test_a_correction_to_the_forbidden_bid_has_to_be_meant(game):
    with refused("Bjørn can’t bid 0: the bids would add up to 3."):
        corrected(game, bids=TRICKS)
    game = corrected(game, bids=TRICKS, as_played=True)
    assert game.breaks_limit(game.round(1))


def test_a_round_kept_as_played_is_not_asked_about_again(game):
    game = corrected(game, bids=TRICKS, as_played=True)
    assert corrected(game, bids=TRICKS, trump="clubs").round(1).trump == "clubs"


def test_only_a_scored_round_is_corrected():
    with refused("Round 1 is not scored yet."):
        corrected(table())


def test_the_deal_moves_on_from_a_corrected_dealer(game):
    assert dealers(corrected(game, dealer=DINA)) == "DABCD"


def test_the_deal_moves_on_from_who_really_dealt(game):
    assert dealers(ChangeDeal(number=2, dealer=BJORN, cards=2).apply(game)) == "BBCDA"


def test_fewer_cards_clear_only_the_bids_that_are_too_high():
    game = ChangeDeal(number=1, dealer=BJORN, cards=2).apply(with_bids(table(), [3, None, 1, 0]))
    assert game.current.bids == {CATO: 1, DINA: 0}


def test_other_cards_check_the_dealers_bid_again():
    game = ChangeDeal(number=1, dealer=BJORN, cards=2).apply(with_bids(table(), [1, 1, 0, 0]))
    assert game.turn(game.current).name == "Bjørn"


def test_a_redeal_clears_bids_and_trump(game):
    dealt = NoteTrump(number=2, trump="hearts").apply(with_bids(game, [1, 0, 0, 0]))
    again = Redeal(number=2, dealer=game.current.dealer, cards=game.current.cards).apply(dealt)
    assert again.current == replace(game.current, redeals=1)


def test_a_redeal_keeps_the_trump_of_a_rotation():
    game = Redeal(number=1, dealer=BJORN, cards=3).apply(table(trumps=("clubs",)))
    assert game.current.trump == "clubs"


def test_bonuses_and_fines_go_on_top_of_the_formula(game):
    game = Adjust(number=1, points={ANNE: -15, DINA: 5}).apply(game)
    assert totals(game) == {"Anne": -3, "Bjørn": 10, "Cato": 10, "Dina": 6}


def test_a_fine_counts_once_its_round_is_scored(game):
    assert totals(Adjust(number=2, points={ANNE: -15}).apply(game)) == totals(game)


def test_new_scoring_holds_for_the_played_rounds_too(game):
    game = game.with_scoring(PRESETS["five"])
    assert totals(game) == {"Anne": 7, "Bjørn": 5, "Cato": 5, "Dina": -1}
