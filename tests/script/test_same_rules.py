"""The script's copy of the rules gives what Python gives, whatever the evening and its rules."""

import datetime
import json
from dataclasses import fields, replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic_core import to_jsonable_python

from scorekeeper import create_app, files
from scorekeeper.actions.start import new_game, play_again
from scorekeeper.files.convert import to_file
from scorekeeper.refusal import Refusal
from scorekeeper.rendering.sheet import name_parts
from scorekeeper.rules import TRUMPS, Rules
from scorekeeper.rules.schedule import Schedule
from scorekeeper.rules.scoring import PRESETS, Formula, Scoring
from scorekeeper.store import revisions
from scorekeeper.web.snapshot import STEPS
from tests.games import NAMES, on_paper
from tests.script.node import running
from tests.store.steps import do, from_data
from tests.stored import game_id
from tests.web.visitor import Visitor

amounts = st.integers(-9, 12)
lists = st.lists(amounts, max_size=3).map(tuple)
terms = [field.name for field in fields(Formula) if field.default == 0]
formulas = st.builds(Formula, **dict.fromkeys(terms, amounts), by_off=lists, by_bid=lists)
special_cases = dict.fromkeys(["made_zero", "missed_zero", "over"], st.none() | formulas)
house_rules = st.builds(
    Rules,
    scoring=st.builds(Scoring, made=formulas, missed=formulas, **special_cases),
    bidding=st.sampled_from(["in-turn", "in-turn", "free", "fists", "fists"]),
    limit_from=st.integers(1, 3),
    trumps=st.lists(st.sampled_from(TRUMPS), max_size=3).map(tuple),
    decks=st.integers(1, 2),
    whole_deck=st.booleans(),
    schedule=st.builds(
        Schedule,
        shape=st.sampled_from(["down-up", "up-down", "down", "up", "list"]),
        most=st.integers(2, 7),
        fewest=st.integers(1, 3),
        turn=st.sampled_from(["once", "twice", "per-player"]),
        listed=st.lists(st.integers(1, 6), min_size=1, max_size=5).map(tuple),
    ),
    deck_size=st.sampled_from([32, 36, 52, 52, 60]),
    dealer_first=st.booleans(),
    fists_limit=st.booleans(),
)
TODAY = datetime.date(2026, 12, 18)


@pytest.fixture(scope="module")
def script():
    with running("rules.js") as call:
        yield call


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    return Visitor(create_app(tmp_path_factory.mktemp("data")), "http://localhost")


def outcome(work):
    try:
        return to_jsonable_python(work())
    except Refusal as refusal:
        return {"refused": refusal.code}


def seen(head):
    game, round = head.game, head.game.current
    return {
        "game": game,
        "steps": [bool(head.undo_to), bool(head.redo_to)],
        "totals": game.running_totals(),
        "standings": game.standings(),
        "way_back": game.way_back(),
        "marks": [
            [it.slipped, game.departs_from_fixed_trump(n)] for n, it in enumerate(game.rounds, 1)
        ],
        "beyond_deck": game.beyond_deck(),
        "breaks_limit": [game.breaks_limit(it) for it in game.rounds],
        "missed": [[player.id for player in game.missed(it)] for it in game.played],
        "round": round
        and [game.turn(round), game.forbidden_bid(round), game.bidding_order(round), round.tricks],
    }


def on_the_tablet(game, random):
    """Mostly what a table would do next, and at times what the rules refuse."""
    number = min(game.number, len(game.rounds))
    earlier = random.randint(1, number)
    if random.random() < 0.06:
        number = random.randint(0, len(game.rounds) + 1)
    round, past = game.current or game.rounds[-1], game.round(earlier)

    def somebody(round):
        return (
            random.choice(game.players).id
            if random.random() < 0.1
            else random.choice([*round.hands])
        )

    def count():
        return random.randint(0, round.cards + (random.random() < 0.1))

    def shared_out(round):
        winners = random.choices([*round.hands], k=round.cards + (random.random() < 0.1))
        return {id: winners.count(id) for id in round.hands if random.random() < 0.98}

    trump, as_played = random.choice([None, *TRUMPS]), random.random() < 0.3
    bid = {"do": "bid", "number": number, "as_played": as_played}
    deal = {"number": number, "dealer": somebody(round), "cards": random.choice([0, 1, 2, 5, 19])}
    score = {"do": "score", "number": number, "tricks": shared_out(round)}
    correct = {"do": "correct", "number": earlier, "trump": trump, "as_played": as_played}
    correct |= {"bids": shared_out(past), "tricks": shared_out(past), "dealer": somebody(past)}
    if random.random() < 0.2 and past.taken:  # Saved as it stands.
        correct |= {
            "bids": past.bids,
            "tricks": past.taken,
            "dealer": past.dealer,
            "trump": past.trump,
        }
    bids = bid | {"bids": {id: count() for id in round.hands}}
    buttons = [
        "turn_round",
        "one_more_round",
        "end_now",
        "end_keeping_points",
        "fit_deck",
        "add_deck",
    ]
    return random.choice(
        [
            *[score if round.all_bid else bids] * 7,
            *[bid | {"bids": {somebody(round): count()}}] * 3,
            *[{"do": random.choice(["undo", "undo", "redo"])}] * 3,
            *[{"do": random.choice(buttons)}, correct] * 2,
            {"do": "took", "number": number, "tricks": {somebody(round): count()}},
            {"do": "trump", "number": number, "trump": trump},
            {"do": random.choice(["change_deal", "redeal"]), **deal},
            {"do": "plan_rounds", "cards": random.choices(range(9), k=random.randint(0, 4))},
        ]
    )


def on_the_laptop(game, random):
    one, other = (player.id for player in random.sample(game.players, 2))
    guest = {
        "name": f"Guest {len(game.players)}",
        "left_of": one,
        "start": random.choice([20, None]),
    }
    later = min(game.number + random.randint(0, 2), len(game.rounds))
    return random.choice(
        [
            {"do": "join", "number": later, **guest},
            {"do": random.choice(["go_home", "sit_out"]), "player": one, "number": later},
            {"do": "change_seat", "player": one, "left_of": other},
            {"do": "adjust", "number": random.randint(1, len(game.rounds)), "points": {one: -4}},
            {"do": "change_scoring", "scoring": random.choice([*PRESETS.values()])},
        ]
    )


@settings(max_examples=120)
@given(rules=house_rules, players=st.integers(1, 13), seed=st.integers(0, 9999))
def test_an_evening_goes_the_same_on_the_tablet(script, laptop, rules, players, seed):
    names, random = [*NAMES, "Mia"][:players], Random(seed)
    begun = outcome(lambda: new_game(names, rules))
    assert script("newGame", names, to_jsonable_python(rules)) == begun
    if "refused" in begun:
        return
    old_sheet = [{"points": [3] * players}, {"bid": [0] * players, "tricks": [1] * players}]
    game = new_game(names, rules)
    path = laptop.store(
        on_paper(game, *old_sheet[: min(seed % 3, len(game.rounds))]), group="Hytta"
    )
    id = game_id(path)

    def catch_up():
        script("load", laptop.get(f"{path}/board").response.json)

    catch_up()
    for _ in range(STEPS):
        game = laptop.game(path)
        if random.random() < 0.15:
            outcome(
                lambda game=game: do(
                    laptop.db, from_data(to_jsonable_python(on_the_laptop(game, random))), game=id
                )
            )
            catch_up()
        else:
            action = on_the_tablet(game, random)
            in_python = outcome(lambda action=action: do(laptop.db, from_data(action), game=id))
            assert script("write", action) == in_python, action
        assert script("seen") == to_jsonable_python(seen(revisions.head(laptop.db, id)))

    game = laptop.game(path)
    for last in game, replace(game, id="a-again-9", rules=replace(game.rules, schedule=None)):
        again = script("playAgain", to_jsonable_python(last), str(TODAY))
        assert again == outcome(lambda last=last: play_again(last, TODAY))
    (loaded,) = files.read(json.dumps(script("toFile", to_jsonable_python(game))).encode()).games
    assert to_file(loaded.game) == to_file(game)


@given(st.lists(st.text("aAå -李😀", min_size=1, max_size=9), min_size=2, max_size=6))
def test_names_are_parted_alike(script, names):
    assert script("nameParts", names) == to_jsonable_python(name_parts(names))
