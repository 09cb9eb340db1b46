"""Bjørn deals three cards. Cato, Dina and Anne bid before him."""

from dataclasses import replace

import pytest

from scorekeeper.actions.plan import ChangeDeal, EndNow, PlanRounds, Redeal
from scorekeeper.actions.play import Adjust, Bid, NoteTrump, TapTricks
from scorekeeper.actions.table import ChangeSeat, Join
from scorekeeper.files.convert import to_file, to_game
from scorekeeper.merge import Merge
from scorekeeper.words import conflicts
from tests.games import ANNE, BJORN, CATO, DINA, cards, table, totals, with_bids, with_round

NEW = table()
BID = with_bids(NEW, [1, 0, 1, 0])
SCORED = with_round(NEW, [1, 0, 1, 0], [1, 0, 1, 1])


def merged(base, ours, theirs):
    merge = Merge(base, ours, theirs, {})
    assert merge.open == []
    return merge.game


def asked(base, ours, theirs):
    return [
        (conflicts.subject(it, ours), conflicts.version(it, ours), conflicts.version(it, theirs))
        for it in Merge(base, ours, theirs, {}).open
    ]


def picking(side, base, ours, theirs):
    picks = {}
    while (merge := Merge(base, ours, theirs, picks)).open:
        picks |= {conflict.key: side for conflict in merge.open}
    return merge.game


def test_what_one_side_changed_goes_in():
    game = merged(NEW, SCORED, NoteTrump(number=1, trump="clubs").apply(NEW))
    assert game.round(1) == replace(SCORED.round(1), trump="clubs")


def test_what_both_entered_alike_is_no_question():
    further = with_round(SCORED, [0, 0, 0, 0], [2, 0, 0, 0])
    assert merged(NEW, further, SCORED) == further


def test_a_skipped_zero_against_a_bid_is_picked():
    sides = NEW, Bid(number=1, bids={DINA: 1}).apply(NEW), Bid(number=1, bids={CATO: 2}).apply(NEW)
    assert asked(*sides) == [("Round 1, the bid of Cato", "0", "2")]
    assert picking("ours", *sides).current.bids == {CATO: 0, DINA: 1}
    assert picking("theirs", *sides).current.bids == {CATO: 2, DINA: 1}


def test_a_pick_holds_only_for_the_numbers_that_were_shown():
    ours = Bid(number=1, bids={CATO: 0}).apply(NEW)
    (conflict,) = Merge(NEW, ours, Bid(number=1, bids={CATO: 2}).apply(NEW), {}).open
    assert Merge(NEW, ours, Bid(number=1, bids={CATO: 3}).apply(NEW), {conflict.key: "ours"}).open


def test_tapped_tricks_can_be_applied_to_a_round_that_was_scored_otherwise():
    sides = BID, TapTricks(number=1, tricks={ANNE: 2}).apply(BID), with_bids(SCORED, [0, 0, 0, 0])
    tricks = "Anne 2, Bjørn 0, Cato 1, Dina 0", "Anne 1, Bjørn 0, Cato 1, Dina 1"
    assert asked(*sides) == [("Round 1, the tricks", *tricks)]
    game = picking("ours", *sides)
    assert totals(game) == {"Anne": 2, "Bjørn": 10, "Cato": 11, "Dina": 10}
    assert game.current.all_bid


def test_bids_that_together_break_the_dealers_limit_are_picked_as_a_round():
    base = with_bids(NEW, [0, 0, 1, 0])
    sides = (
        base,
        Bid(number=1, bids={ANNE: 1}).apply(base),
        Bid(number=1, bids={DINA: 1}).apply(base),
    )
    ((subject, ours, _),) = asked(*sides)
    assert subject == "Round 1, which would break a rule if mixed"
    assert ours == "3 cards · Bjørn deals · Cato 1, Dina 0, Anne 1, Bjørn 0"


def test_one_deals_tricks_are_never_put_on_anothers_bids():
    redealt = with_bids(Redeal(number=1, dealer=BJORN, cards=3).apply(BID), [1, 0, 0, 0])
    assert [subject for subject, *_ in asked(BID, SCORED, redealt)] == ["Round 1, the deal"]


def test_a_redeal_that_only_one_side_noted_is_no_question_if_the_bids_agree():
    redealt = with_bids(Redeal(number=1, dealer=BJORN, cards=3).apply(NEW), [1, 0, 1, 0])
    assert totals(merged(NEW, SCORED, redealt)) == totals(SCORED)


def test_picks_that_leave_a_hole_lead_to_a_pick_of_the_whole_game():
    ours = with_bids(with_round(SCORED, [0, 0, 0, 0], [2, 0, 0, 0]), [0, 0, 0, 0])
    sides = SCORED, ours, PlanRounds(cards=[]).apply(EndNow().apply(SCORED))
    picks = {conflict.key: "theirs" for conflict in Merge(*sides, {}).open}
    picks[[*picks][-1]] = "ours"
    assert [conflict.kind for conflict in Merge(*sides, picks).open] == ["game"]


def test_a_guest_and_a_new_plan_go_together():
    ours = PlanRounds(cards=[4, 5]).apply(BID)
    game = merged(BID, ours, Join(name="Even", left_of=ANNE, start=0, number=2).apply(BID))
    assert (cards(game), len(game.round(3).hands)) == ([3, 4, 5], 5)


def test_two_plans_are_one_question():
    sides = NEW, PlanRounds(cards=[4, 5]).apply(NEW), PlanRounds(cards=[1]).apply(NEW)
    assert asked(*sides) == [("Coming rounds", "4 5", "1")]


@pytest.mark.parametrize(("side", "rounds"), [("ours", 1), ("theirs", 5)])
def test_ending_a_game_in_which_the_other_has_bid_is_picked(side, rounds):
    sides = SCORED, EndNow().apply(SCORED), Bid(number=2, bids={DINA: 1}).apply(SCORED)
    assert asked(*sides)[0][:2] == ("Round 2, the deal", "Not played")
    assert len(picking(side, *sides).rounds) == rounds


def test_an_undone_score_under_the_others_later_bids_is_picked_as_a_whole():
    sides = SCORED, BID, Bid(number=2, bids={DINA: 1}).apply(SCORED)
    assert [subject for subject, *_ in asked(*sides)] == ["The whole game"]
    assert picking("ours", *sides) == BID


def test_rounds_that_are_picked_against_an_early_end_keep_the_game_going():
    ours = with_round(SCORED, [0, 0, 0, 0], [2, 0, 0, 0])
    assert picking("ours", SCORED, ours, EndNow().apply(SCORED)) == ours


def test_a_bid_never_goes_to_whoever_got_the_players_id_from_a_file():
    base = ChangeSeat(player=ANNE, left_of=CATO).apply(NEW)
    sides = (
        base,
        Bid(number=1, bids={CATO: 2}).apply(base),
        replace(to_game(to_file(base)), title="Loaded"),
    )
    assert [subject for subject, *_ in asked(*sides)] == ["The whole game"]


def test_a_round_keeps_the_dealer_that_it_was_played_with():
    ours = with_round(SCORED, [0, 0, 0, 0], [2, 0, 0, 0])
    game = merged(NEW, ours, ChangeDeal(number=1, dealer=DINA, cards=3).apply(NEW))
    assert [round.dealer for round in game.played] == [BJORN, CATO]


def test_a_fine_to_come_that_was_undone_stays_undone_under_a_new_plan():
    fined = Adjust(number=3, points={ANNE: -5}).apply(NEW)
    game = merged(fined, NEW, PlanRounds(cards=[2, 1, 4]).apply(fined))
    assert (cards(game), game.round(3).adjustments) == ([3, 2, 1, 4], {})


def test_a_guest_on_the_lowest_total_follows_the_rounds_that_the_other_scored():
    game = merged(NEW, SCORED, Join(name="Even", left_of=ANNE, start=None, number=2).apply(NEW))
    assert totals(game)["Even"] == min(totals(SCORED).values()) == 1
