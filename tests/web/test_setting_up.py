from dataclasses import replace
from random import Random

import pytest

from scorekeeper.cli import demo
from scorekeeper.game.actions.play import Adjust, Bid, NoteTrump
from scorekeeper.game.actions.table import Join, SetStart
from scorekeeper.game.rules.schedule import Schedule
from scorekeeper.game.rules.scoring import PRESETS, Formula, Scoring
from scorekeeper.store import catalogue
from tests import every_field
from tests.games import ANNE, CATO, NAMES, cards, dealers, played, table
from tests.store.steps import do
from tests.stored import game_id
from tests.web.visitor import picked, seats

FOUR = seats(NAMES[:4])


def start(keeper, changes=(), **more):
    return keeper.game(keeper.submit("/new", FOUR | dict(changes), **more).path)


def test_empty_boxes_are_skipped_and_the_second_name_deals(keeper):
    page = keeper.submit(
        "/new", seats(["Anne", "", " Bjørn ", "Cato", "", "Dina", "Even", "Frida"])
    )
    game = keeper.game(page.path)
    assert [player.name for player in game.players] == NAMES[:6]
    assert (cards(game)[0], dealers(game)[0]) == (8, "B")


@pytest.mark.parametrize(
    ("field", "typed", "message"),
    [
        ("name-3", "ANNE", "ANNE is already at the table"),
        ("name-3", "x" * 41, "40 characters is the most"),
        ("cards", "13", "not enough cards for 13 each: 4 players can have 12"),
        ("cards", "ten", "“ten” is not a whole number"),
        ("fewest", "11", "can’t be more than the most (10)"),
        ("listed", "3 0 3", "from 1 to 60, not 0"),
        ("date", "someday", "“someday” is not a date"),
        ("date", "0026-12-18", "The year in “0026-12-18” must be from 1900"),
        ("name-2", "\u200b", "A player needs a name."),
        ("scoring-made-base", "1.5", "“1.5” is not a whole number"),
    ],
)
def test_bad_input_is_shown_beside_its_field_and_everything_is_kept(keeper, field, typed, message):
    sent = FOUR | {"title": '"Fredag" <i>', field: typed}
    page = keeper.submit("/new", sent)
    assert page.status == 422 and message in page
    assert page.wrong_fields == [field]
    assert page.fields.items() >= sent.items()
    assert catalogue.ids(keeper.db) == []


def test_all_that_is_wrong_is_shown_at_once(keeper):
    typed = {"name-1": "Bo", "name-2": "bo", "cards": "26", "date": "x", "scoring-made-base": "y"}
    page = keeper.submit("/new", typed)
    assert page.wrong_fields == ["name-2", "cards", "date", "scoring-made-base"]
    assert "A game takes 2 to 12 players, not 1." in keeper.submit("/new", seats(["Bo"]))


def test_the_same_form_sent_twice_starts_one_game(keeper):
    fields = keeper.get("/new").fields | FOUR
    assert keeper.post("/new", fields).path == keeper.post("/new", fields).path


def test_house_rules_reach_the_game_and_are_offered_for_the_next(keeper):
    house = {"shape": "up-down", "fewest": "2", "turn": "twice", "limit": "3", "decks": "2"}
    house |= {"trumps-0": "spades", "trumps-1": "none", "scoring-missed-by_off": "-5, -15"}
    game = start(keeper, house, cards="3")
    assert cards(game) == [2, 3, 3, 2]
    assert [round.trump for round in game.rounds] == ["spades", "none"] * 2
    assert (game.rules.limit_from, game.rules.decks) == (3, 2)
    assert game.rules.scoring.missed == Formula(per_trick=1, by_off=(-5, -15))
    assert start(keeper, cards="3").rules == game.rules


@pytest.mark.parametrize("preset", PRESETS)
def test_picking_a_preset_is_enough(keeper, preset):
    assert start(keeper, **picked(preset)).rules.scoring == PRESETS[preset]


def test_a_case_that_gives_nothing_is_still_offered_next_time(keeper):
    scoring = Scoring(made=Formula(base=1), missed=Formula(base=2), missed_zero=Formula())
    game = table()
    keeper.store(game, rules=replace(game.rules, scoring=scoring))
    assert start(keeper).rules.scoring == scoring


def test_playing_again_twice_leads_to_the_same_game(keeper):
    path = keeper.store(played(table()))
    first, second = (keeper.submit(path, to=f"{path}/again").path for _ in range(2))
    assert first == second != path


def test_set_up_has_a_field_for_every_house_rule(keeper):
    """It offers the last game's rules, so a rule with no field would be lost on the way."""
    schedule = Schedule(shape="up", most=3, fewest=2, turn="twice")
    rules = replace(every_field.RULES, bidding="fists", schedule=schedule, deck_size=36)
    keeper.store(table(), rules=rules)
    started = keeper.submit("/new", seats(NAMES[:4]), cards="3")
    assert keeper.game(started.path).rules == rules


@pytest.fixture
def gone_back(keeper):
    """The path of a game, and the fields of the form that began it, with a name corrected."""
    fields = keeper.get("/new").fields | FOUR
    return keeper.post("/new", fields).path, fields | {"name-1": "Ane", "cards": "3"}


def test_a_form_that_was_gone_back_to_asks_and_can_correct_its_game(keeper, gone_back):
    path, fields = gone_back
    assert "You have started a game already." in keeper.post("/new", fields)
    for _ in range(2):
        assert keeper.post("/new", fields | {"earlier": "correct"}).path == path
    game = keeper.game(path)
    assert (game.names[0], game.cards[0], len(catalogue.ids(keeper.db))) == ("Ane", 3, 1)


@pytest.mark.parametrize(
    "entry",
    [
        Bid(number=1, bids={CATO: 7}),
        Adjust(number=3, points={ANNE: -5}),
        SetStart(player=ANNE, start=20),
        Join(name="Eva", left_of=ANNE, start=0, number=1),
    ],
)
@pytest.mark.parametrize("changed", [seats(["Bjørn", "Anne"]), {"name-5": "Even"}])
def test_once_a_player_has_a_number_set_up_changes_nothing(keeper, gone_back, entry, changed):
    path, fields = gone_back
    do(keeper.db, entry, game=game_id(path))
    game = keeper.game(path)
    page = keeper.post("/new", fields | changed | {"earlier": "correct"})
    assert "Carry on Start another game" in page and "Correct" not in page
    assert path in [link["href"] for link in page.find("a")]
    assert (keeper.game(path), len(catalogue.ids(keeper.db))) == (game, 1)


@pytest.mark.parametrize(("typed", "first", "trump"), [("3", 3, None), ("", 10, "clubs")])
def test_a_tapped_trump_stays_only_for_the_same_deal(keeper, gone_back, typed, first, trump):
    path, fields = gone_back
    do(keeper.db, NoteTrump(number=1, trump="clubs"), game=game_id(path))
    keeper.post("/new", fields | {"cards": typed, "earlier": "correct"})
    game = keeper.game(path)
    assert (game.names[0], game.cards[0], game.current.trump) == ("Ane", first, trump)


@pytest.mark.parametrize("is_changed", [True, False])
def test_going_back_from_a_rematch_asks_before_another_game_begins(keeper, gone_back, is_changed):
    path, fields = gone_back
    do(keeper.db, *demo.moves(keeper.game(path), Random(1)), game=game_id(path))
    rematch = keeper.submit(path, to=f"{path}/again").path
    do(keeper.db, Bid(number=1, bids={ANNE: 1}), game=game_id(rematch))
    page = keeper.post("/new", fields if is_changed else fields | FOUR | {"cards": ""})
    assert "Carry on Start another game" in page and keeper.get("/resume").path == rematch


def test_a_form_never_corrects_another_tables_game(keeper, gone_back):
    path, fields = gone_back
    catalogue.set_binned(keeper.db, game_id(path), True)
    others = keeper.store(table(["Liv", "Jon"]))
    keeper.get(others)
    assert "Carry on" in keeper.post("/new", fields | {"earlier": "correct"})
    assert keeper.game(others).names == ["Liv", "Jon"]


def test_a_correction_can_be_corrected_back(keeper, gone_back):
    path, fields = gone_back
    keeper.post("/new", fields | {"earlier": "correct"})
    keeper.post("/new", fields | FOUR | {"cards": "", "earlier": "correct"})
    assert keeper.game(path).names == NAMES[:4]


def test_a_form_that_was_gone_back_to_can_start_one_more_game(keeper, gone_back):
    path, fields = gone_back
    other = keeper.post("/new", fields | {"earlier": "keep"}).path
    assert keeper.post("/new", fields).path == other != path
    assert (keeper.game(path).names[0], keeper.game(other).names[0]) == ("Anne", "Ane")


def test_the_first_dealer_is_offered_by_name_and_the_scoring_is_said(keeper):
    page = keeper.get("/new", query_string=FOUR)
    assert "First dealerAnneBjørnCatoDina".replace(" ", "") in page.text.replace(" ", "")
    assert page.fields["dealer"] == ""
    assert "Points: A made bid gives 10 points plus 1 per trick taken. A missed bid gives" in page


def test_abandoned_games_stand_below_new_game(keeper):
    for _ in range(3):
        keeper.store(table())
    text = keeper.get("/").text
    assert text.index("New game") < text.index("Also in progress")


@pytest.fixture
def after_a_club_night(keeper):
    for group, preset in [("", "five"), ("Hytta", "exact-only"), ("Club", "squares")]:
        keeper.store(table(scoring=PRESETS[preset], trumps=("clubs",) * len(group)), group=group)


@pytest.mark.parametrize("page", ["/new", "/type"])
@pytest.mark.parametrize(
    ("group", "preset", "trumps"),
    [("Club", "squares", 4), ("hytta ", "exact-only", 5), ("", "five", 0), ("New", "five", 0)],
)
def test_a_game_gets_its_own_groups_last_rules(
    keeper, after_a_club_night, page, group, preset, trumps
):
    shown = keeper.submit(page, FOUR, group=group)
    if page == "/type":
        sheet = shown.path + shown.find("form")[0]["action"].replace("has=tricks", "has=result")
        shown = keeper.submit(sheet, {f"result-{seat}": "50" for seat in range(4)})
    rules = keeper.game(shown.path).rules
    assert (rules.scoring.preset, len(rules.trumps)) == (preset, trumps)
    assert keeper.get(page, query_string={"group": group}).fields["scoring-preset"] == preset


def test_rules_that_the_user_has_changed_stay_when_the_group_changes(keeper, after_a_club_night):
    rules = start(keeper, group="", decks="2").rules
    assert (rules.scoring.preset, rules.decks) == ("squares", 2)


@pytest.mark.parametrize("cards", [0, 99])
def test_too_many_or_too_few_cards_are_answered_with_the_decks_limit(keeper, cards):
    assert f"from 1 to 12, not {cards}." in keeper.submit("/new", **seats(NAMES[:4]), cards=cards)


def test_points_for_missing_are_a_reward_only_if_that_is_meant(keeper):
    fields = seats(NAMES[:4]) | {"streaks-missed_every": 3}
    asked = keeper.submit("/new", **fields, **{"streaks-missed_points": "10"})
    assert "Did you mean a fine? Then type −10. For a reward, type +10." in asked
    path = keeper.submit("/new", **fields, **{"streaks-missed_points": "+10"}).path
    assert keeper.game(path).rules.streaks.missed.points == (10,)
    assert keeper.submit(f"{path}/scoring").path == path  # It is not asked again.
