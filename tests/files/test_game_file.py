import json
from dataclasses import replace

import pytest
from hypothesis import given

from scorekeeper import files
from scorekeeper.files import gamefile
from scorekeeper.game.rules.scoring import PRESETS
from tests.games import dealers, finished_games, played, refused, table, totals
from tests.loading.reading import backup, found_in, read, warnings

PLAYERS = ["Anne", "Bjørn", "Cato"]
ROUND = {"cards": 2, "bids": [1, 0, 0], "tricks": [1, 1, 0]}
GAME = {"players": PLAYERS, "rounds": [ROUND]}


@given(finished_games())
def test_a_game_comes_back_whole(game):
    assert read(gamefile.write(game)) == game


def test_a_backup_gives_back_every_game():
    games = [replace(played(table(), rounds), id=f"game-{rounds}") for rounds in (0, 2, 5)]
    assert [one.game for one in found_in(backup(games).encode()).games] == games


def test_a_fault_in_a_backup_names_its_game():
    with refused("Game 2, round 1: “cards” is missing."):
        read({"games": [GAME, GAME | {"rounds": [{}]}]})


def test_only_players_rounds_and_cards_are_needed():
    game = read({"players": PLAYERS, "rounds": [{"cards": 1}] * 4})
    assert (dealers(game), game.rules.scoring) == ("BCAB", PRESETS["elva"])


def test_the_deal_moves_on_from_a_named_dealer_and_past_who_is_out():
    rounds = [{"cards": 1, "dealer": "cato"}, {"cards": 1, "out": ["Anne"]}]
    assert dealers(read(GAME | {"rounds": rounds})) == "CB"


def test_a_file_is_not_held_to_the_size_of_a_deck():
    assert read(GAME | {"rounds": [{"cards": 40}]}).beyond_deck() == []


def test_a_dealers_illegal_bid_is_kept_with_a_warning():
    game = GAME | {"rounds": [ROUND | {"bids": [1, 1, 0]}]}
    assert warnings(game) == ["Round 1: The bids add up to the cards. Kept as played."]
    assert warnings(game | {"rules": {"bidding": "fists"}}) == []


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_any_usual_encoding_gives_the_same_game(encoding):
    assert read(json.dumps(GAME, ensure_ascii=False).encode(encoding)) == read(GAME)


def test_words_in_any_case_and_numbers_as_text_or_with_decimals_are_understood():
    round = {"cards": "2", "trump": " Hearts ", "bids": [1.0, 0, 0], "tricks": [1, 1, 0]}
    rules = {"bidding": "Fists", "scoring": "FIVE"}
    game = read(GAME | {"format": "1", "rules": rules, "rounds": [round]})
    assert (game.round(1).trump, game.rules.bidding) == ("hearts", "fists")
    assert totals(game) == {"Anne": 6, "Bjørn": -1, "Cato": 5}


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"tricks": [1, 1, 1]}, "The tricks add up to 3, but must add up to 2."),
        ({"tricks": [1, 1, None]}, "The tricks for Cato are missing."),
        ({"bids": [3, 0, 0]}, "Anne can bid from 0 to 2, not 3."),
        ({"bids": [1, 0]}, "“bids” has 2 values, but there are 3 players."),
        ({"bids": [True, 0, 0]}, "“bids” cannot be true."),
        ({"bids": [0.5, 0, 0]}, "“bids” cannot be 0.5."),
        ({"cards": 61}, "“cards” cannot be 61: 60 is the most."),
        ({"dealer": "Ola"}, "Ola is not one of the players."),
        ({"out": ["Cato"]}, "Cato is not playing in this round."),
        ({"trick": []}, "“trick” is not a key of the game file."),
        (
            {"trump": "stars"},
            '“trump” cannot be "stars". Use one of: spades, hearts, diamonds, clubs, none.',
        ),
    ],
)
def test_a_fault_in_a_round_names_the_round_and_the_cause(change, cause):
    with refused(f"Round 2: {cause}"):
        read(GAME | {"rounds": [ROUND, ROUND | change]})


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (" \n", "The file is empty."),
        (
            b"PK\x03\x04\0\0",
            "This cannot be read as xlsx, xls or ods. It may be damaged, or have a password.",
        ),
        ('{\n"players": }', "This is not valid JSON: see line 2, column 12."),
        ('// Friday\n{"rounds": []}', "This is not valid JSON: see line 1, column 1."),
        ([GAME], "This is not a game: it should be an object with “players” and “rounds”."),
        ('{"title": "a", "title": "b"}', "The key “title” is there twice."),
        ({"date": "2026-12-18", "rounds": [ROUND]}, "“players” is missing."),
        ({"player": PLAYERS, "rounds": [ROUND]}, "“player” is not a key of the game file."),
        (
            GAME | {"format": 2, "jokers": 2},
            "The file’s format is from a newer version of the app. Upgrade to open it.",
        ),
        (
            GAME | {"rounds": [{"cards": 1}, ROUND]},
            "Round 2: It has entries, but round 1 before it has no tricks.",
        ),
    ],
)
def test_a_file_that_is_no_game_says_why(content, cause):
    with refused(cause):
        read(content)


@pytest.mark.parametrize(
    ("title", "name"),
    [("Påske på Røros", "paske-pa-roros"), ('../"a"\\b', "a-b"), ("李明", "opp-og-ned-elva")],
)
def test_a_files_name_is_safe_on_any_disk(title, name):
    assert files.file_name(replace(table(), title=title)) == name
