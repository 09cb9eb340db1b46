"""The script's rules give what Python's give, whatever the evening and its house rules."""

import datetime
import json
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from scorekeeper import create_app
from scorekeeper.files import file_name, typed
from scorekeeper.files.convert import to_file
from scorekeeper.game import actions
from scorekeeper.game.actions import TABLET_EVENTS, rematch_ids
from scorekeeper.game.actions.events import Redo, Undo
from scorekeeper.game.actions.play import Correct
from scorekeeper.game.actions.start import checked_name, new_game, play_again
from scorekeeper.game.actions.typing_in import possible_points
from scorekeeper.game.model import Game
from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules import STANDARD, Rules
from scorekeeper.game.rules.schedule import Schedule
from scorekeeper.league.records import records
from scorekeeper.league.summary import summarize
from scorekeeper.sheet.labels import labels
from scorekeeper.store import revisions
from scorekeeper.web import snapshot
from scorekeeper.web.forms.house_rules import rule_values
from scorekeeper.web.forms.setup import SetUpForm
from scorekeeper.words import changes, isolated, language, lesson, points_rules, remarks
from scorekeeper.words import rules as rule_words
from scorekeeper.words.script import phrases
from tests.games import NAMES, finished_games, on_paper, played, table, with_bids
from tests.loading.reading import found_in
from tests.script.evenings import (
    house_rules,
    on_the_laptop,
    on_the_tablet,
    table_actions,
    tablet_events,
)
from tests.script.node import running
from tests.store.steps import do
from tests.stored import game_id
from tests.web.visitor import Visitor, seats

TODAY = datetime.date(2026, 12, 18)
GAME, RULES = TypeAdapter(Game), TypeAdapter(Rules)


@pytest.fixture(scope="module")
def script():
    """Calls a function in rules.js."""
    with running("rules.js") as call:
        language.set("en")  # An earlier test may have left another.
        call("loadWords", phrases())
        yield lambda name, *values: call(name, *to_jsonable_python(values))


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    return create_app(tmp_path_factory.mktemp("data"))


@pytest.fixture(scope="module")
def laptop(app):
    return Visitor(app).enter()


def as_on_the_laptop(answer):
    """The script's game or refusal. A field that the script lacks gets its default."""
    return answer if "refused" in answer else GAME.validate_python(answer)


def outcome(function, *arguments):
    try:
        return function(*arguments)
    except Refusal as refusal:
        return {"refused": refusal.code}


def derived(head):
    """As `seen` in rules.js."""
    game = head.game
    numbers = range(1, len(game.rounds) + 1)
    facts = {
        "can_undo": bool(head.undo_to),
        "can_redo": bool(head.redo_to),
        "totals": game.running_totals(),
        "standings": [
            {name: value for name, value in vars(standing).items() if name != "player"}
            for standing in game.standings()
        ],
        "extras": sorted(game.extras()),
        "rule_marks": [points_rules.marks(game.rules, number) for number in numbers],
        "way_back": game.way_back(),
        "in_force": rule_words.in_force(game.rules, game),
        "is_unusual": rule_words.is_unusual(game.rules),
        "lesson": lesson.texts(game.rules, game),
        "example_trick": lesson.trick(game.rules),
        "example_hands": lesson.example_hands(game.rules.scoring),
        "beyond_deck": game.beyond_deck(),
        "slipped": [round.slipped for round in game.rounds],
        "departs": [game.departs_from_fixed_trump(number) for number in numbers],
        "breaks_limit": [game.breaks_limit(round) for round in game.rounds],
        "missed": [[player.id for player in game.missed(round)] for round in game.played],
    }
    if round := game.current:
        turn = game.turn(round)
        facts["turn"] = turn.id if turn else None
        facts["forbidden_bid"] = game.forbidden_bid(round)
        facts["bidding_order"] = [player.id for player in game.bidding_order(round)]
        facts["tricks"] = round.tricks
        facts["possible_points"] = sorted({*possible_points(game, game.number, round.dealer)})
    return to_jsonable_python(facts)


class Evening:
    """One game, played both in the laptop's store and by the script."""

    def __init__(self, script, laptop, game):
        self.script, self.laptop = script, laptop
        self.head = revisions.head(laptop.db, game_id(laptop.store(game, group="Hytta")))
        self.catch_up()

    def catch_up(self):
        with self.laptop.client.application.test_request_context():
            self.script("load", snapshot.of(self.head))
        self.check()

    def store(self, event):
        do(self.laptop.db, event, game=self.head.game.id)
        self.head = revisions.head(self.laptop.db, self.head.game.id)

    def do_on_the_laptop(self, action):
        with suppress(Refusal):
            self.store(action)
        self.catch_up()

    def do_on_both(self, event):
        before, answer = self.head.game, self.script("write", event.as_data())
        try:
            self.store(event)
        except Refusal as refusal:
            assert answer == {"refused": remarks.say(refusal)}, event
            return
        assert "said" in answer, event
        self.check()
        if not isinstance(event, Undo | Redo | Correct):  # The laptop says more of these.
            assert answer["said"] == changes.describe(event, before, self.head.game)

    def check(self):
        seen = self.script("seen")
        assert as_on_the_laptop(seen["game"]) == self.head.game
        seen["derived"]["extras"].sort()
        assert seen["derived"] == derived(self.head)


@settings(max_examples=120)
@given(rules=house_rules, players=st.integers(1, 13), seed=st.integers(0, 9999))
def test_an_evening_goes_the_same_on_the_tablet(script, laptop, rules, players, seed):
    names, random = [*NAMES, "Mia"][:players], Random(seed)
    game = outcome(new_game, names, rules)
    assert as_on_the_laptop(script("newGame", names, rules)) == game
    if not isinstance(game, Game):
        return

    old_sheet = [{"points": [3] * players}, {"bid": [0] * players, "tricks": [1] * players}]
    evening = Evening(script, laptop, on_paper(game, *old_sheet[: min(seed % 3, len(game.rounds))]))
    with laptop.db.transaction():  # Spares a wait for the disk at each step.
        for _ in range(snapshot.STEPS):
            if random.random() < 0.15:
                evening.do_on_the_laptop(on_the_laptop(evening.head.game, random))
            else:
                evening.do_on_both(on_the_tablet(evening.head.game, random))

    check_playing_again(script, evening.head.game)
    check_game_file(script, evening.head.game)


def test_much_coming_and_going_goes_the_same_on_the_tablet(script, laptop):
    with laptop.db.transaction():
        for seed in range(60):
            random = Random(seed)
            evening = Evening(script, laptop, table(random.randint(3, 5)))
            for _ in range(25):
                game = evening.head.game
                is_play = random.random() < 0.4
                event = (
                    on_the_tablet(game, random)
                    if is_play
                    else random.choice(table_actions(game, random))
                )
                evening.do_on_both(event)


def check_playing_again(script, game):
    with_no_schedule = replace(game, id="a-again-9", rules=replace(game.rules, schedule=None))
    for last in (game, with_no_schedule):
        rematch = as_on_the_laptop(script("playAgain", last, TODAY))
        assert rematch == outcome(play_again, last, TODAY)
    assert script("followingId", game.id) == rematch_ids.following(game.id)


def check_game_file(script, game):
    (loaded,) = found_in(json.dumps(script("toFile", game)).encode()).games
    assert to_file(loaded.game) == to_file(game)


def test_the_script_has_each_action_that_a_tablet_does_and_no_other(script):
    on_tablet = {code for code, kind in TABLET_EVENTS.items() if issubclass(kind, actions.Action)}
    in_script = set(script("actionCodes"))
    missing, extra = on_tablet - in_script, in_script - on_tablet
    assert not missing, f"Add {missing} to ACTIONS in static/js/game/actions.js"
    assert not extra, f"{extra} has no class with `on_tablet = True`"


def test_the_random_evening_tries_each_event_that_a_tablet_does():
    games = [table(), with_bids(table(), [0, 0, 0, 0])]
    tried = {event.code for game in games for event, _ in tablet_events(game, Random(1))}
    untried = TABLET_EVENTS.keys() - tried
    assert not untried, f"Add {untried} to `tablet_events` in evenings.py"


def test_fields_that_the_script_does_not_know_are_carried(script):
    game = to_jsonable_python(replace(played(table()), id="first")) | {"host": "Åse"}
    game["players"][0]["colour"] = "red"
    game["rounds"][0] |= {"note": "Misdeal", "seconds": {"0": 12}}

    rematch = script("playAgain", game, TODAY)
    assert (rematch["host"], rematch["players"][0]["colour"]) == ("Åse", "red")
    file = script("toFile", game)
    assert (file["host"], file["rounds"][0]["note"]) == ("Åse", "Misdeal")


def test_typed_cards_drop_the_last_games_list_of_rounds(script):
    rules = script("chosenRules", table().rules, {"players": 4, "cards": 4, "withFists": False})
    assert RULES.validate_python(rules) == replace(STANDARD, schedule=Schedule(most=4))


@given(offered=house_rules, cards=st.none() | st.integers(3, 5), with_fists=st.booleans())
def test_the_offline_set_up_gives_the_rules_that_the_laptops_does(
    script, app, offered, cards, with_fists
):
    sent = seats(NAMES[:4]) | {"bidding": "fists" if with_fists else "in-turn"}
    if cards:
        sent |= {"cards": cards, "listed": ""}
    with app.test_request_context():
        form = SetUpForm(rule_values(offered) | sent)
        form.validate()
    choices = {"players": 4, "cards": cards, "withFists": with_fists}
    assert RULES.validate_python(script("chosenRules", offered, choices)) == form.rules


@given(st.lists(st.text("aAå -李😀", min_size=1, max_size=12), min_size=2, max_size=6))
def test_names_are_shortened_alike_and_no_two_discs_are_the_same(script, names):
    assert script("labels", names) == labels(names)
    assert len(set(script("initials", names))) == len(names)


@given(st.text("a שׁ\u202e\u202c\u2066\u2069", max_size=6))
def test_texts_are_isolated_alike(script, text):
    assert script("isolated", text) == isolated(text)


@pytest.mark.parametrize(
    "text", ["5", " −5 ", "–5", "-05", "+5", "\uff15", "5x", "1.5", "100000", "--5"]
)
def test_a_typed_number_is_read_alike(script, text):
    assert script("wholeNumber", text) == outcome(typed.whole_number, text)


@pytest.mark.parametrize(
    "text", [" Per  Olav ", "A\u030ase", "ÅSE", "STRASSE", " ", "a" * 41, "a\x07"]
)
def test_a_typed_name_is_checked_alike(script, text):
    taken = ["Åse", "Straße"]
    assert script("checkedName", text, taken) == outcome(checked_name, text, taken)


@settings(max_examples=30)
@given(st.lists(finished_games(), max_size=3))
def test_the_tablet_adds_up_its_games_as_the_league_does(script, games):
    games = [*games, played(table(), 1)]
    league = records([summarize(game) for game in games], {}).values()
    assert {tuple(row.values()) for row in script("tally", games)} == {
        (record.name, len(record.games), record.wins, record.points)
        for record in league
        if record.games
    }


@given(title=st.text('aZ9 -/."ÆØÅæøåéßİ²ﬁ東🂡', max_size=80), date=st.none() | st.dates())
@example(title="Påske på hytta", date=TODAY)
def test_a_download_is_named_alike(script, title, date):
    game = replace(table(), title=title, date=date)
    assert script("fileName", game) == file_name(game)
