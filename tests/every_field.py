"""A game in which every field is off its default somewhere.

`off_default` gives a new field of a plain type a value by itself. For another type, it asks.
"""

import datetime
from dataclasses import MISSING, fields

from scorekeeper.game.model import Game, Hand, Player, Round
from scorekeeper.game.rules import Rules
from scorekeeper.game.rules.schedule import Schedule
from scorekeeper.game.rules.scoring import CASES, Formula, Scoring
from scorekeeper.game.rules.streaks import Streak, Streaks
from tests.games import ANNE, BJORN, CATO, DINA

DAY = datetime.date(2026, 12, 18)
PLAIN_VALUES = {int: 2, str: "Ås", datetime.date: DAY}


def default_of(field):
    return field.default if field.default_factory is MISSING else field.default_factory()


def off_default(model, **given):
    """With the given fields, and every other one at something else than its default."""
    values = dict(given)
    for field in fields(model):
        if field.name in given:
            continue
        default = default_of(field)
        kind = type(default) if default is not None else field.type.__args__[0]
        if kind is bool:
            values[field.name] = not default
        elif kind is int:
            values[field.name] = (default or 1) + 1
        else:
            assert kind in PLAIN_VALUES, f"Give {model.__name__}.{field.name} a value here"
            values[field.name] = PLAIN_VALUES[kind]
    return model(**values)


def player(id, name, **given):
    usual = {"start": 0, "gone": False, "leaves": 0, "arrives": 0, "on_lowest": False}
    return off_default(Player, id=id, name=name, **usual | given)


def round(dealer, hands, **given):
    usual = {"adjustments": {}, "corrected": False, "tapped": {}, "redeals": 0, "written": {}}
    usual["absent_dealer"] = None
    return off_default(Round, cards=2, dealer=dealer, hands=hands, trump="hearts", **usual | given)


def hand(bid=None, tricks=None, skipped=False):
    return off_default(Hand, bid=bid, tricks=tricks, skipped=skipped)


FORMULA = off_default(Formula, by_off=(-5, -9), by_bid=(5, 6))
STREAK = off_default(Streak, every=2, points=(5, -7))
RULES = off_default(
    Rules,
    bidding="free",
    scoring=off_default(Scoring, **dict.fromkeys(CASES, FORMULA)),
    streaks=off_default(Streaks, made=STREAK, missed=STREAK),
    double_rounds=(1, 2),
    trumps=("clubs", "none"),
    schedule=off_default(Schedule, shape="up", most=3, turn="twice", listed=(4, 1)),
)
GAME = off_default(
    Game,
    id="every-field",
    rules=RULES,
    players=(
        player(ANNE, "Anne", start=7),
        player(BJORN, "Bjørn"),
        player(CATO, "Cato", arrives=1),
        player(DINA, "Dina", gone=True, leaves=2, on_lowest=True),
    ),
    rounds=(
        round(
            BJORN,
            {ANNE: hand(1, 1), BJORN: hand(0, 1), CATO: hand(0, 0), DINA: hand(2, 0)},
            adjustments={CATO: -5},
            corrected=True,
        ),
        round(
            CATO,
            {ANNE: hand(1), BJORN: hand(0), CATO: hand(0)},
            written={ANNE: 11, BJORN: 1, CATO: 10},
        ),
        round(
            ANNE,
            {ANNE: hand(1), BJORN: hand(0, skipped=True), CATO: hand(2)},
            tapped={CATO: 1},
            redeals=1,
            absent_dealer=DINA,
        ),
        round(BJORN, {ANNE: hand(), BJORN: hand(), CATO: hand()}, adjustments={ANNE: 3}),
    ),
)
