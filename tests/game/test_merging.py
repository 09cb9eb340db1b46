"""Bjørn deals three cards. Cato, Dina and Anne bid before him."""

from dataclasses import replace
from functools import reduce

import pytest

from scorekeeper.files.convert import to_file, to_game
from scorekeeper.game import actions
from scorekeeper.game.actions.dealing import with_player
from scorekeeper.game.actions.events import Conflict
from scorekeeper.game.actions.plan import (
    AddDeck,
    ChangeDeal,
    EndKeepingPoints,
    EndNow,
    PlanRounds,
    Redeal,
)
from scorekeeper.game.actions.play import Adjust, Bid, Correct, NoteTrump, Score, TapTricks
from scorekeeper.game.actions.retired import TurnRound
from scorekeeper.game.actions.table import ChangeSeat, GoHome, Join, Rename, SitOut
from scorekeeper.game.merge import merge
from scorekeeper.game.rules.scoring import PRESETS
from scorekeeper.words import conflicts, versions
from tests.games import (
    ANNE,
    BJORN,
    CATO,
    DINA,
    cards,
    change_scoring,
    dealers,
    down_and_up,
    played,
    table,
    totals,
    with_bids,
    with_round,
)

NEW = table()
BID = with_bids(NEW, [1, 0, 1, 0])
SCORED = with_round(NEW, [1, 0, 1, 0], [1, 0, 1, 1])


def after(game, *done):
    return reduce(actions.apply, done, game)


def renamed(game, first_name):
    return after(game, Rename(names=[first_name, *game.names[1:]], title="", date=None))


def merged(base, ours, theirs):
    result, mirrored = merge(base, ours, theirs, {}), merge(base, theirs, ours, {})
    assert (result.open, result.game) == ((), mirrored.game)
    return result.game


def asked(base, ours, theirs):
    shown = conflicts.question(merge(base, ours, theirs, {}))["conflicts"]
    return [(conflict["subject"], conflict["ours"], conflict["theirs"]) for conflict in shown]


def subjects(*sides):
    return [subject for subject, _, _ in asked(*sides)]


def picking(side, base, ours, theirs):
    picks = {}
    while (result := merge(base, ours, theirs, picks)).open:
        picks |= {conflict.key: side for conflict in result.open}
    return result.game


def test_what_one_side_changed_goes_in():
    game = merged(NEW, SCORED, after(NEW, NoteTrump(number=1, trump="clubs")))
    assert game.round(1) == replace(SCORED.round(1), trump="clubs")


def test_what_both_entered_alike_is_no_question():
    further = with_round(SCORED, [0, 0, 0, 0], [2, 0, 0, 0])
    assert merged(NEW, further, SCORED) == further


def test_a_skipped_zero_against_a_bid_is_picked():
    sides = (
        NEW,
        after(NEW, Bid(number=1, bids={DINA: 1})),
        after(NEW, Bid(number=1, bids={CATO: 2})),
    )
    assert asked(*sides) == [("Round 1: what did Cato bid?", "0", "2")]
    assert picking("ours", *sides).current.bids == {CATO: 0, DINA: 1}
    assert picking("theirs", *sides).current.bids == {CATO: 2, DINA: 1}


def test_a_pick_holds_only_for_the_numbers_that_were_shown():
    ours, theirs, later = (after(NEW, Bid(number=1, bids={CATO: bid})) for bid in (0, 2, 3))
    (conflict,) = merge(NEW, ours, theirs, {}).open
    assert merge(NEW, ours, later, {conflict.key: "ours"}).open


def test_two_corrections_of_a_rounds_tricks_are_both_shown_and_never_mixed():
    base = with_round(table(cards=[5, 4]), [0, 0, 0, 0], [1, 2, 1, 1])
    ours, theirs = (
        after(
            base, Correct(number=1, bids={}, tricks=dict(enumerate(tricks)), dealer=1, trump=None)
        )
        for tricks in ([1, 2, 0, 2], [2, 1, 1, 1])
    )
    assert asked(base, ours, theirs) == [
        (
            "Round 1: which tricks are right?",
            "Anne 1\nBjørn 2\nCato 0\nDina 2",
            "Anne 2\nBjørn 1\nCato 1\nDina 1",
        )
    ]
    assert picking("ours", base, ours, theirs) == ours


def test_taps_for_different_players_both_go_in():
    ours, theirs = (after(BID, TapTricks(number=1, tricks={one: 2})) for one in (ANNE, DINA))
    assert merged(BID, ours, theirs).current.tapped == {ANNE: 2, DINA: 2}


def test_a_tap_that_agrees_with_the_others_score_is_no_question():
    assert merged(BID, after(BID, TapTricks(number=1, tricks={DINA: 1})), SCORED) == SCORED


def test_tapped_tricks_that_add_up_can_be_put_in_a_round_that_was_scored_otherwise():
    sides = BID, after(BID, TapTricks(number=1, tricks={ANNE: 2})), with_bids(SCORED, [0, 0, 0, 0])
    tricks = "Anne 2\nBjørn 0\nCato 1\nDina 0", "Anne 1\nBjørn 0\nCato 1\nDina 1"
    assert asked(*sides) == [("Round 1: which tricks are right?", *tricks)]
    game = picking("ours", *sides)
    assert totals(game) == {"Anne": 2, "Bjørn": 10, "Cato": 11, "Dina": 10}
    assert game.current.all_bid


def test_the_other_device_is_told_only_the_numbers_that_were_replaced():
    ours = after(BID, TapTricks(number=1, tricks={ANNE: 2}))
    picked = merge(BID, ours, SCORED, {}).open
    assert conflicts.overruled(picked, SCORED, picking("ours", BID, ours, SCORED)) == [
        "Round 1: the tricks were changed from Anne 1, Dina 1 to Anne 2, Dina 0."
    ]


def test_a_bid_is_told_of_once_when_the_whole_set_was_picked():
    picked = [Conflict(key="", kind=kind, number=1, player=CATO) for kind in ("bid", "rule")]
    assert conflicts.overruled(picked, BID, with_bids(NEW, [1, 0, 0, 0])) == [
        "Round 1: the bids were changed from Cato 1 to Cato 0."
    ]


def test_the_bids_that_an_undone_score_would_take_along_are_shown():
    ((_, _, theirs),) = asked(SCORED, BID, after(SCORED, Bid(number=2, bids={DINA: 2})))
    assert theirs.endswith("At round 2 of 5\nDina bid 2")


def test_a_version_is_told_from_the_game_by_what_was_entered_in_it():
    version = with_bids(NEW, [None, None, 2, None])
    assert versions.differences(version, SCORED) == ["Round 1: Cato bid 2"]
    assert versions.differences(BID, SCORED) == []


def test_one_tap_against_a_score_is_one_question_with_no_tricks_that_nobody_entered():
    ours = after(BID, TapTricks(number=1, tricks={ANNE: 0}))
    assert asked(BID, ours, SCORED) == [
        (
            "Is round 1 over?",
            "No, not yet\nAnne took 0 so far\nAt round 1 of 5",
            "Yes, it is scored\nAnne took 1\nBjørn took 0\nCato took 1\nDina took 1\n"
            "At round 2 of 5",
        )
    ]
    assert (picking("ours", BID, ours, SCORED), picking("theirs", BID, ours, SCORED)) == (
        ours,
        SCORED,
    )


def test_an_undone_score_under_the_others_later_bid_is_one_question():
    sides = SCORED, BID, after(SCORED, Bid(number=2, bids={DINA: 1}))
    assert subjects(*sides) == ["Is round 1 over?"]
    assert (picking("ours", *sides), picking("theirs", *sides)) == sides[1:]


def test_bids_that_together_break_the_dealers_limit_are_picked_together():
    base = with_bids(NEW, [0, 0, 1, 0])
    ours, theirs = (after(base, Bid(number=1, bids={one: 1})) for one in (ANNE, DINA))
    ((subject, shown, _),) = asked(base, ours, theirs)
    assert subject.startswith("Round 1: put together, the bids add up to the cards")
    assert shown == "Anne 1\nBjørn 0\nCato 1\nDina 0"


def test_one_deals_tricks_are_never_put_on_anothers_bids():
    redealt = with_bids(after(BID, Redeal(number=1, dealer=BJORN, cards=3)), [1, 0, 0, 0])
    assert subjects(BID, SCORED, redealt) == ["How did the game go on from round 1?"]


def test_a_redeal_that_only_one_side_noted_is_no_question_if_the_bids_agree():
    redealt = with_bids(after(NEW, Redeal(number=1, dealer=BJORN, cards=3)), [1, 0, 1, 0])
    assert totals(merged(NEW, SCORED, redealt)) == totals(SCORED)


@pytest.mark.parametrize("most", [3, 5])
def test_the_side_whose_deal_is_picked_gives_the_rest_of_the_plan(most):
    base = played(table(cards=down_and_up(most)), 1)
    sides = base, after(base, TurnRound()), played(base, 3)
    assert subjects(*sides) == ["How did the game go on from round 3?"]
    assert picking("theirs", *sides) == sides[2]
    turned = picking("ours", *sides)
    assert (cards(turned), turned.number) == ([most, most - 1, most], 3)


@pytest.mark.parametrize("side", ["ours", "theirs"])
def test_a_game_that_both_were_playing_is_never_ended(side):
    sides = BID, after(BID, PlanRounds(cards=[])), SCORED
    assert len(asked(*sides)) == 1
    assert not picking(side, *sides).finished


def test_a_guest_and_a_new_plan_go_together():
    ours = after(BID, PlanRounds(cards=[4, 5, 6, 7, 8]))
    game = merged(BID, ours, after(BID, Join(name="Even", left_of=ANNE, start=0, number=2)))
    assert [(round.cards, len(round.hands)) for round in game.rounds[::5]] == [(3, 4), (8, 5)]
    assert dealers(game) == "BCDAEB"


def test_two_plans_are_one_question():
    sides = NEW, after(NEW, PlanRounds(cards=[4, 5])), after(NEW, PlanRounds(cards=[1]))
    assert asked(*sides) == [
        ("Which rounds come after round 1?", "2 rounds more: 4 5", "1 round more: 1")
    ]


@pytest.mark.parametrize(("side", "rounds"), [("ours", 1), ("theirs", 5)])
def test_ending_a_game_in_which_the_other_has_bid_is_picked(side, rounds):
    sides = SCORED, after(SCORED, EndNow()), after(SCORED, Bid(number=2, bids={DINA: 1}))
    ((_, ours, _),) = asked(*sides)
    assert ours == "The game ends after round 1"
    assert len(picking(side, *sides).rounds) == rounds


def test_a_fine_that_an_early_end_moved_is_not_counted_twice():
    base = after(SCORED, Adjust(number=3, points={ANNE: -5}))
    theirs = played(base)
    assert picking("theirs", base, after(base, EndKeepingPoints()), theirs) == theirs


def test_a_fine_to_come_that_was_undone_stays_undone_under_a_new_plan():
    fined = after(NEW, Adjust(number=3, points={ANNE: -5}))
    game = merged(fined, NEW, after(fined, PlanRounds(cards=[2, 1, 4])))
    assert (cards(game), game.round(3).adjustments) == ([3, 2, 1, 4], {})


def test_each_players_fine_is_a_unit():
    annes, bjorns = (after(SCORED, Adjust(number=1, points={one: -5})) for one in (ANNE, BJORN))
    assert merged(SCORED, annes, bjorns).round(1).adjustments == {ANNE: -5, BJORN: -5}
    both = after(SCORED, Adjust(number=1, points={ANNE: -10, BJORN: -5}))
    assert asked(SCORED, annes, both) == [
        ("Round 1: which bonus or fine is right for Anne?", "Anne −5", "Anne −10")
    ]


def test_a_guest_whose_name_is_typed_in_two_ways_is_one_guest():
    ours, theirs = (
        after(SCORED, Join(name=name, left_of=DINA, start=0, number=2)) for name in ("Eva", "eva")
    )
    result = merge(SCORED, played(ours, 3), theirs, {})
    assert (result.open, result.game.rounds) == ((), played(ours, 3).rounds)
    assert result.game.names[4:] == ["eva"]


def test_with_no_base_a_title_on_the_shorter_one_is_kept():
    longer = played(SCORED, 3)
    assert merged(None, replace(SCORED, title="Easter"), longer) == replace(longer, title="Easter")


def test_a_dealer_who_was_noted_goes_in_beside_the_others_play():
    ours = with_round(SCORED, [0, 0, 0, 0], [2, 0, 0, 0])
    game = merged(NEW, ours, after(NEW, ChangeDeal(number=1, dealer=DINA, cards=3)))
    assert dealers(game) == "DCDAB"


def test_a_guest_on_the_lowest_total_follows_a_score_beside_a_new_name():
    base = after(BID, Join(name="Even", left_of=ANNE, start=None, number=2))
    game = merged(
        base, after(base, Score(number=1, tricks=SCORED.round(1).taken)), renamed(base, "Ane")
    )
    assert totals(game) == {"Ane": 11, "Even": 1, "Bjørn": 10, "Cato": 11, "Dina": 1}


def test_another_deck_and_another_scoring_go_together():
    rules = merged(NEW, after(NEW, AddDeck()), after(NEW, change_scoring(PRESETS["five"]))).rules
    assert (rules.decks, rules.scoring) == (2, PRESETS["five"])


def test_each_field_of_a_player_is_a_unit():
    leaving = after(NEW, GoHome(player=ANNE, number=3))
    assert merged(NEW, leaving, renamed(NEW, "Ane")) == renamed(leaving, "Ane")
    sides = NEW, renamed(NEW, "Ane"), renamed(NEW, "Anna")
    assert asked(*sides) == [("Which name is right?", "Ane", "Anna")]


def test_a_bid_never_goes_to_whoever_got_the_players_id_from_a_file():
    base = after(NEW, ChangeSeat(player=ANNE, left_of=CATO))
    loaded = replace(to_game(to_file(base)), title="Loaded")
    ours = after(base, Bid(number=1, bids={CATO: 2}))
    assert subjects(base, ours, loaded) == ["Which one is to go on?"]


def test_more_than_a_handful_of_conflicts_are_two_games():
    result = merge(NEW, played(NEW, seed=1), played(NEW, seed=2), {})
    assert conflicts.question(result)["are_two_games"]
    assert len(result.open) == 1


@pytest.mark.parametrize("shorter", [NEW, BID, SCORED])
def test_with_no_base_the_one_that_is_played_further_goes_on(shorter):
    longer = played(SCORED, 4)
    assert merged(None, shorter, longer) == longer


@pytest.mark.parametrize(
    "change",
    [
        Redeal(number=2, dealer=CATO, cards=2),
        PlanRounds(cards=[1, 1]),
        GoHome(player=DINA, number=5),
        SitOut(player=DINA, number=5),
        ChangeSeat(player=ANNE, left_of=CATO),
    ],
)
def test_with_no_base_a_change_that_only_the_shorter_has_is_asked_about(change):
    assert subjects(None, after(SCORED, change), played(SCORED, 3)) == ["Which one is to go on?"]


def test_a_player_who_was_sent_home_stays_if_the_rounds_with_them_are_picked():
    ours, theirs = played(SCORED, 3), after(SCORED, GoHome(player=DINA, number=2))
    assert subjects(SCORED, ours, theirs) == ["How did the game go on from round 2?"]
    assert picking("ours", SCORED, ours, theirs) == ours
    assert picking("theirs", SCORED, ours, theirs) == theirs


def test_a_player_who_went_home_is_not_put_in_rounds_that_were_added_unasked():
    base = after(played(table(cards=[1, 1]), 1), SitOut(player=DINA, number=2))
    ours, theirs = after(base, GoHome(player=DINA, number=2)), after(base, PlanRounds(cards=[1, 2]))
    assert DINA not in merged(base, ours, theirs).round(3).hands
    assert subjects(base, ours, played(theirs)) == ["Which one is to go on?"]


def test_with_no_base_two_that_differ_are_both_shown():
    other = with_round(NEW, [1, 0, 1, 0], [2, 0, 1, 0])
    assert asked(None, other, with_round(SCORED, [0, 0, 0, 0], [2, 0, 0, 0])) == [
        (
            "Which one is to go on?",
            "At round 2 of 5\nTotals:\nAnne 2\nBjørn 10\nCato 11\nDina 10",
            "At round 3 of 5\nTotals:\nAnne 13\nBjørn 20\nCato 21\nDina 11",
        )
    ]


@pytest.mark.parametrize("edit", [{"name": "Eva"}, {"start": 7}])
def test_a_guest_that_one_side_took_back_and_the_other_edited_is_asked_about(edit):
    base = after(SCORED, Join(name="Even", left_of=ANNE, start=0, number=2))
    edited = with_player(base, replace(base.player(4), **edit))
    assert merged(base, SCORED, replace(base, title="Easter")).names == SCORED.names
    assert [conflict.kind for conflict in merge(base, SCORED, edited, {}).open] == ["game"]


def test_a_dash_in_a_title_does_not_hide_it_from_the_differences():
    assert versions.differences(replace(NEW, title="Oslo – Bergen"), NEW) == [
        "Title: Oslo – Bergen"
    ]


@pytest.mark.parametrize(("cards_played", "cards_left"), [([3, 2], [3]), ([3, 2, 1, 2], [3, 2, 2])])
def test_picking_the_later_rounds_never_leaves_the_earlier_ones_unscored(cards_played, cards_left):
    base = played(table(cards=cards_played))
    ours = after(base, Adjust(number=len(cards_played), points={ANNE: 5}))
    assert picking("ours", base, ours, table(cards=cards_left)) == ours


def test_a_round_whose_cards_are_unknown_is_described_without_them():
    game = replace(SCORED, rounds=(replace(SCORED.round(1), cards=0),))
    text = versions.of(Conflict(key="", kind="round", number=1), game)
    assert text.startswith("Bjørn deals\n")


def test_a_dealer_who_sat_the_round_out_gives_way_to_the_one_that_it_was_played_under():
    without_dina = with_round(
        after(NEW, SitOut(player=DINA, number=1)), [1, 0, 1, None], [1, 1, 1, None]
    )
    dina_deals = after(NEW, ChangeDeal(number=1, dealer=DINA, cards=3))
    assert merged(NEW, without_dina, dina_deals).round(1).dealer == BJORN
