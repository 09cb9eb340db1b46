import pytest

from scorekeeper.game.actions.plan import ChangeDeal, OneMoreRound, PlanRounds
from scorekeeper.game.actions.play import Bid
from scorekeeper.game.actions.table import (
    ChangeSeat,
    ComeBack,
    GoHome,
    Join,
    Rejoin,
    Rename,
    SitOut,
)
from tests.games import (
    ANNE,
    BJORN,
    CATO,
    DINA,
    EVEN,
    dealers,
    played,
    refused,
    table,
    totals,
    with_bids,
    with_round,
)


def after_round_one():
    """Bjørn has dealt, and Anne leads on 12."""
    return with_round(table(), bids=[2, 0, 0, 2], tricks=[2, 0, 0, 1])


def plays_in(game, player):
    return [number for number, round in enumerate(game.rounds, 1) if player in round.hands]


def test_a_guest_who_sits_down_left_of_the_last_dealer_deals():
    game = Join(name="Even", left_of=BJORN, start=0, number=2).apply(after_round_one())
    assert dealers(game) == "BECDA"


def test_after_a_change_of_seats_the_last_dealers_new_neighbour_deals():
    game = played(ChangeDeal(number=1, dealer=ANNE, cards=3).apply(table()), rounds=1)
    assert dealers(ChangeSeat(player=CATO, left_of=ANNE).apply(game)) == "ACBDA"


def test_the_dealer_stays_once_bidding_has_begun():
    game = Bid(number=2, bids={DINA: 1}).apply(after_round_one())
    assert dealers(Join(name="Even", left_of=BJORN, start=0, number=2).apply(game)) == "BCDAB"


def test_a_dealer_that_the_table_picked_stays():
    game = ChangeDeal(number=2, dealer=ANNE, cards=2).apply(after_round_one())
    assert dealers(Join(name="Even", left_of=BJORN, start=0, number=2).apply(game)) == "BABEC"


def test_a_late_guest_who_starts_on_20_and_makes_a_bid_of_1_has_31():
    game = Join(name="Even", left_of=DINA, start=20, number=2).apply(after_round_one())
    game = with_round(game, bids=[0, 0, 0, 0, 1], tricks=[1, 0, 0, 0, 1])
    assert totals(game)["Even"] == 31
    assert plays_in(game, EVEN) == [2, 3, 4, 5]


def test_a_guest_cannot_join_a_scored_round():
    with refused("Round 1 was scored meanwhile. Pick a later one."):
        Join(name="Even", left_of=DINA, start=0, number=1).apply(after_round_one())


def test_there_is_no_thirteenth_seat():
    with refused("A round takes 2 to 12 players, not 13."):
        Join(name="Mia", left_of=ANNE, start=0, number=1).apply(table(12))


def test_who_goes_home_keeps_total_and_place():
    game = GoHome(player=ANNE, number=2).apply(after_round_one())
    anne = game.standings()[0]
    assert (anne.total, anne.place) == (12, 1)
    assert totals(played(game))["Anne"] == 12


def test_who_goes_home_is_in_no_later_round_and_deals_none():
    game = GoHome(player=CATO, number=2).apply(after_round_one())
    game = OneMoreRound().apply(game)
    assert (plays_in(game, CATO), dealers(game)) == ([1], "BDABDA")


def test_who_went_home_can_come_back():
    game = GoHome(player=CATO, number=2).apply(after_round_one())
    game = ComeBack(player=CATO, number=4).apply(game)
    assert plays_in(OneMoreRound().apply(game), CATO) == [1, 4, 5, 6]


def test_two_players_must_stay():
    game = GoHome(player=ANNE, number=1).apply(table(3))
    with refused("A round takes 2 to 12 players, not 1."):
        GoHome(player=CATO, number=1).apply(game)


def test_the_deal_passes_over_who_sits_out():
    game = SitOut(player=CATO, number=2).apply(after_round_one())
    assert (plays_in(game, CATO), dealers(game)) == ([1, 3, 4, 5], "BDABC")


@pytest.mark.parametrize("leaving", [SitOut, GoHome])
def test_the_deal_returns_to_a_first_dealer_who_is_back_in_time(leaving):
    game = leaving(player=BJORN, number=1).apply(table())
    assert dealers(game)[0] == "C"
    assert ComeBack(player=BJORN, number=1).apply(game) == table()

    game = SitOut(player=CATO, number=1).apply(game)
    assert dealers(ComeBack(player=BJORN, number=1).apply(game))[0] == "B"


def test_a_later_sit_out_leaves_this_rounds_stand_in_dealer_alone():
    game = SitOut(player=CATO, number=2).apply(played(table(5), 1))
    game = ChangeSeat(player=EVEN, left_of=BJORN).apply(game)
    assert dealers(SitOut(player=ANNE, number=5).apply(game))[:2] == "BE"


def test_who_only_sits_one_round_out_is_in_the_rounds_that_are_added():
    game = SitOut(player=ANNE, number=2).apply(after_round_one())
    game = PlanRounds(cards=[1]).apply(ComeBack(player=ANNE, number=5).apply(game))
    assert plays_in(OneMoreRound().apply(game), ANNE) == [1, 3, 4]


def test_the_deal_does_not_return_once_the_table_has_bid_or_picked_another():
    game = SitOut(player=BJORN, number=1).apply(table())
    back = ComeBack(player=BJORN, number=1)
    assert dealers(back.apply(Bid(number=1, bids={DINA: 1}).apply(game)))[0] == "C"
    assert dealers(back.apply(ChangeDeal(number=1, dealer=ANNE, cards=3).apply(game)))[0] == "A"


def test_who_is_to_come_in_round_5_is_not_dealt_into_an_added_round_4():
    game = Join(name="Even", left_of=DINA, start=0, number=5).apply(after_round_one())
    game = ComeBack(player=ANNE, number=5).apply(GoHome(player=ANNE, number=2).apply(game))
    game = PlanRounds(cards=[1]).apply(game)
    game = OneMoreRound().apply(OneMoreRound().apply(game))
    assert (plays_in(game, EVEN), plays_in(game, ANNE)) == ([5], [1, 5])


def test_who_sits_out_cannot_bid():
    game = SitOut(player=CATO, number=1).apply(table())
    with refused("Cato is not playing in this round."):
        Bid(number=1, bids={CATO: 1}).apply(game)


def test_the_dealers_bid_is_checked_again_when_a_bidder_drops_out():
    game = SitOut(player=CATO, number=1).apply(with_bids(table(), [1, 2, 1, 0]))
    assert game.turn(game.current).name == "Bjørn"


def test_nobody_sits_left_of_themselves():
    with refused("Pick two different players."):
        ChangeSeat(player=ANNE, left_of=ANNE).apply(table())


def test_new_names_leave_the_rounds_alone():
    game = after_round_one()
    rename = Rename(names=["Bjørn", "Anne", "Cato", "Di"], title=" At  the cabin ", date=None)
    renamed = rename.apply(game)
    assert totals(renamed) == {"Bjørn": 12, "Anne": 10, "Cato": 10, "Di": 1}
    assert (renamed.title, renamed.rounds) == ("At the cabin", game.rounds)


def test_coming_back_ends_one_absence_and_leaves_the_later_plans():
    planned = SitOut(player=ANNE, number=3).apply(GoHome(player=ANNE, number=5).apply(table()))
    game = SitOut(player=ANNE, number=1).apply(planned)
    assert Rejoin(player=ANNE, number=1).apply(game) == planned


def test_who_has_gone_home_rejoins_for_the_rest_of_the_game():
    game = Rejoin(player=ANNE, number=4).apply(GoHome(player=ANNE, number=2).apply(table()))
    assert [ANNE in round.hands for round in game.rounds] == [True, False, False, True, True]
    assert not game.player(ANNE).gone
