"""Made-up games, and short ways to play and read them."""

from contextlib import contextmanager
from dataclasses import replace
from itertools import zip_longest
from random import Random

import pytest
from hypothesis import strategies as st

from scorekeeper.cli import demo
from scorekeeper.game.actions import typing_in
from scorekeeper.game.actions.plan import ChangeRules
from scorekeeper.game.actions.play import Bid, Score
from scorekeeper.game.actions.start import new_game
from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules import STANDARD
from scorekeeper.game.rules.schedule import Schedule
from scorekeeper.game.rules.scoring import PRESETS
from scorekeeper.game.rules.streaks import Streak, Streaks
from scorekeeper.words.remarks import say

NAMES = [
    "Anne",
    "Bjørn",
    "Cato",
    "Dina",
    "Even",
    "Frida",
    "Geir",
    "Hege",
    "Ivar",
    "Åse",
    "Kjell",
    "Liv",
]
LONG_NAMES = [f"{name}-Wilhelmine Maximiliansen"[:20] for name in NAMES]
FAMILY = [
    "Bestefar",
    "Ingebjørg",
    "Per Arne",
    "Per Olav",
    "Anne-Marie Berg",
    "Anne-Marie Dahl",
    "Tante Gunn",
    "Ingrid",
    "Kristian",
    "Kristine",
    "Onkel Torbjørn",
    "Ingeborg",
]
ANNE, BJORN, CATO, DINA, EVEN = range(5)
STREAKS = Streaks(
    made=Streak(every=2, points=(5,)), missed=Streak(every=2, points=(-10, -30)), from_cards=2
)


def table(players=4, cards=(3, 2, 1, 2, 3), **rules):
    """A game about to begin. Bjørn deals first. `players` is a number, or their names."""
    names = NAMES[:players] if isinstance(players, int) else players
    schedule = Schedule(shape="list", listed=tuple(cards))
    return new_game(names, replace(STANDARD, schedule=schedule, **rules))


def down_and_up(most):
    return Schedule(most=most).cards(players=4)


def played(game, rounds=None, seed=1):
    """The game after so many rounds of legal play, or at its end."""
    return demo.played(game, Random(seed), rounds)


def with_bids(game, bids):
    """Bid in the current round. `bids` is in seat order, with None for no bid."""
    return Bid(number=game.number, bids=by_id(game, bids)).apply(game)


def with_round(game, bids, tricks):
    """Bid and score the current round, both in seat order."""
    game = with_bids(game, bids)
    return Score(number=game.number, tricks=by_id(game, tricks)).apply(game)


def change_scoring(scoring):
    return ChangeRules(rules=replace(STANDARD, scoring=scoring))


def rule_points(game, rule):
    """What a points rule gives, by round number and then by player id."""
    by_round = {}
    for extra in game.extras():
        if extra.kind == rule:
            by_round.setdefault(extra.round_number, {})[extra.player_id] = extra.points
    return by_round


def by_id(game, values):
    pairs = zip(game.players, values, strict=True)
    return {player.id: value for player, value in pairs if value is not None}


def totals(game):
    return {standing.player.name: standing.total for standing in game.standings()}


def cards(game):
    return [round.cards for round in game.rounds]


def dealers(game):
    """The dealers' first letters, round by round."""
    return "".join(game.player(round.dealer).name[0] for round in game.rounds)


@contextmanager
def refused(sentence):
    """Expect a refusal that says exactly this."""
    with pytest.raises(Refusal) as caught:
        yield
    assert say(caught.value) == sentence


def on_paper(game, *rounds):
    """With these rounds typed in, each a dict from a column to its numbers in seat order."""
    typed = replace(game, rounds=())
    for planned, columns in zip_longest(game.rounds, rounds, fillvalue={}):
        numbers = {column: by_id(game, values) for column, values in columns.items()}
        typed = typing_in.next_round(typed, planned, (), numbers)
    return typed


def result(**totals):
    """A finished game of which only the totals are known."""
    return on_paper(table(list(totals), [1]), {"total": list(totals.values())})


any_streak = st.builds(
    Streak,
    every=st.integers(2, 4),
    points=st.lists(st.integers(-30, 30), min_size=1, max_size=3).map(tuple),
)
any_streaks = st.builds(
    Streaks, made=st.none() | any_streak, missed=any_streak, from_cards=st.integers(1, 3)
)


@st.composite
def finished_games(draw):
    game = table(
        players=draw(st.integers(2, 12)),
        cards=draw(st.lists(st.integers(1, 10), min_size=1, max_size=8)),
        decks=4,
        deck_size=draw(st.sampled_from([32, 52, 60])),
        dealer_first=draw(st.booleans()),
        fists_limit=draw(st.booleans()),
        bidding=draw(st.sampled_from(["in-turn", "free", "fists"])),
        double_rounds=draw(st.lists(st.integers(1, 9), max_size=2).map(tuple)),
        streaks=draw(st.none() | any_streaks),
        scoring=draw(st.sampled_from(list(PRESETS.values()))),
    )
    return played(game, seed=draw(st.integers(0, 9999)))
