import datetime

import pytest

from scorekeeper.game.actions.start import blank_game, new_game, play_again
from scorekeeper.game.actions.table import GoHome, Join
from scorekeeper.game.rules import STANDARD
from tests.games import ANNE, CATO, DINA, NAMES, cards, dealers, played, refused, table

TODAY = datetime.date(2026, 12, 18)


def test_the_second_seat_deals_first_and_the_deal_moves_left():
    assert dealers(table()) == "BCDAB"


def test_the_table_can_pick_the_first_dealer():
    assert dealers(new_game(NAMES[:4], STANDARD, dealer=DINA)).startswith("DABC")


def test_a_game_goes_down_and_up_from_the_offered_cards():
    assert cards(new_game(NAMES[:8], STANDARD)) == [6, 5, 4, 3, 2, 1, 2, 3, 4, 5, 6]


def test_a_fixed_rotation_gives_every_round_its_trump():
    game = table(cards=[3, 2, 1], trumps=("hearts", "none"))
    assert [round.trump for round in game.rounds] == ["hearts", "none", "hearts"]


def test_the_deck_must_reach():
    with refused("There are not enough cards for 13 each: 4 players can have 12."):
        table(cards=[13])


@pytest.mark.parametrize("count", [1, 13])
def test_a_table_has_two_to_twelve_players(count):
    with refused(f"A game takes 2 to 12 players, not {count}."):
        table([f"Player {seat}" for seat in range(count)])


def test_names_come_out_as_typed_but_for_stray_spaces():
    game = table(["  Anne  Marie ", "O'Brien", "<b>Bo</b>", "李明"])
    assert [player.name for player in game.players] == [
        "Anne Marie",
        "O'Brien",
        "<b>Bo</b>",
        "李明",
    ]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("a\u030ase", "åse is already at the table. Add an initial to tell them apart."),
        (" ", "A player needs a name."),
        ("Bo\x07", "The text has a character that cannot be printed."),
        ("x" * 41, f"“{'x' * 20}…” is too long: 40 characters is the most."),
    ],
)
def test_a_name_that_will_not_do_is_refused(name, cause):
    with refused(cause):
        table(["Åse", "Ola", name])


def test_playing_again_keeps_table_and_rules_and_moves_the_deal_on():
    last = played(table(bidding="fists"))
    game = play_again(last, TODAY)
    assert (game.players, game.rules, game.date) == (last.players, last.rules, TODAY)
    assert (dealers(game), game.played) == ("CDABC", ())


def test_playing_again_leaves_out_who_went_home():
    game = play_again(played(GoHome(player=CATO, number=2).apply(table())), TODAY)
    assert [player.name for player in game.players] == ["Anne", "Bjørn", "Dina"]


def test_playing_again_with_a_guest_fits_the_deck_and_starts_all_on_zero():
    last = Join(name="Even", left_of=ANNE, start=20, number=2).apply(table(cards=[12, 3]))
    game = play_again(played(last), TODAY)
    assert cards(game) == [10, 3]
    assert {player.start for player in game.players} == {0}


def test_a_blank_game_has_nameless_columns_after_the_names():
    game = blank_game(["Anne"], columns=3, rules=STANDARD)
    assert [player.name for player in game.players] == ["Anne", "", ""]
