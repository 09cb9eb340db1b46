"""Random house rules, and random things for a table to do."""

import datetime
from dataclasses import fields, is_dataclass, replace
from types import NoneType, UnionType
from typing import Annotated, Literal, Union, get_args, get_origin

from hypothesis import strategies as st

from scorekeeper.files.convert import to_file, to_game
from scorekeeper.game.actions import TABLET_EVENTS, events, plan, play, retired, table, typing_in
from scorekeeper.game.actions.compound import Compound
from scorekeeper.game.actions.dealing import with_round
from scorekeeper.game.actions.entries import with_written
from scorekeeper.game.rules import STANDARD, TRUMPS, Rules, limits
from scorekeeper.game.rules.scoring import PRESETS
from tests.every_field import RULES as EVERY_RULE
from tests.games import STREAKS

DAY = datetime.date(2026, 12, 18)

# Where the whole of a field's range would give few games that can be played, or very long ones.
LIKELY = {
    "limit_from": st.integers(1, 3),
    "decks": st.integers(1, 2),
    "deck_size": st.sampled_from([32, 36, 52, 52, 60]),
    "most": st.integers(2, 7),
    "every": st.integers(2, 3),
    "points": st.lists(st.integers(-9, 12), min_size=1, max_size=3).map(tuple),
    "from_cards": st.integers(1, 3),
    "double_rounds": st.sets(st.integers(1, 6), max_size=3).map(sorted).map(tuple),
    "fewest": st.integers(1, 3),
    "listed": st.lists(st.integers(1, 6), min_size=1, max_size=5).map(tuple),
}


def any_value(annotation):
    """A strategy for a type in `rules`, so that a new house rule is tried by itself."""
    origin, arguments = get_origin(annotation), get_args(annotation)
    if is_dataclass(annotation):
        return st.builds(
            annotation, **{field.name: _any_field(field) for field in fields(annotation)}
        )
    if annotation == limits.Points:
        return st.integers(-9, 12)
    if origin is Annotated and arguments[0] is int:
        return st.sampled_from(arguments[1])
    if origin is Annotated:
        return any_value(arguments[0])
    if origin is tuple:
        return st.lists(any_value(arguments[0]), max_size=3).map(tuple)
    if origin in (Union, UnionType):
        return st.one_of(map(any_value, arguments))
    assert origin is Literal or annotation in (bool, NoneType), f"give {annotation} a range"
    return st.from_type(annotation)


def _any_field(field):
    if field.name == "schedule":  # Set-up always gives a game one.
        return any_value(get_args(field.type)[0])
    if field.name == "streaks":  # And one with streaks of neither kind gets none.
        return any_value(field.type).map(lambda rule: rule or None)
    return LIKELY[field.name] if field.name in LIKELY else any_value(field.type)


house_rules = any_value(Rules)

BUTTONS = [
    kind
    for kind in TABLET_EVENTS.values()
    if not fields(kind) and kind not in (events.Undo, events.Redo)
]


def tablet_events(game, random):
    """Events with their weights: mostly what a table would do next, and at times what is refused.

    An event with no arguments is among them by itself. Player ids are in ascending order, as in
    any object that the script sends.
    """
    round = game.current or game.rounds[-1]
    number = min(game.number, len(game.rounds))
    correction = _correction(game, random.randint(1, number), random)
    if random.random() < 0.06:
        number = random.randint(0, len(game.rounds) + 1)
    player = _somebody(game, round, random)
    counts = {player_id: _count(round, random) for player_id in [*round.hands, player]}
    all_bids = {player_id: counts[player_id] for player_id in sorted(round.hands)}
    as_played = random.random() < 0.3
    cards = random.choice([0, 1, 2, 5, 19])
    score = play.Score(number=number, tricks=_shared_out(round, random))
    return [
        (
            score if round.all_bid else play.Bid(number=number, bids=all_bids, as_played=as_played),
            7,
        ),
        (play.Bid(number=number, bids={player: counts[player]}, as_played=as_played), 3),
        (play.TapTricks(number=number, tricks={player: counts[player]}), 1),
        (play.NoteTrump(number=number, trump=random.choice([None, *TRUMPS])), 1),
        (correction, 2),
        (plan.ChangeDeal(number=number, dealer=player, cards=cards), 0.5),
        (plan.Redeal(number=number, dealer=player, cards=cards), 0.5),
        (plan.PlanRounds(cards=random.choices(range(9), k=random.randint(0, 4))), 1),
        (retired.OldPlanRounds(cards=random.choices(range(9), k=2)), 0.2),
        (events.Undo(), 2),
        (events.Redo(), 1),
        *[(button(), 2 / len(BUTTONS)) for button in BUTTONS],
        *[(action, 0.5) for action in table_actions(game, random)],
    ]


def on_the_tablet(game, random):
    choices, weights = zip(*tablet_events(game, random), strict=True)
    return random.choices(choices, weights)[0]


def table_actions(game, random):
    """One of each action of the forms about players and points."""
    one, other = (player.id for player in random.sample(game.players, 2))
    later = min(game.number + random.randint(0, 2), len(game.rounds))
    guest, start = f"Guest {len(game.players)}", random.choice([20, None])
    names = [
        f"Name {random.randint(1, 99)}" if each.id == one else each.name for each in game.players
    ]
    preset = random.choice([*PRESETS.values()])
    title, date = random.choice([game.title, "Easter", "Friday"]), random.choice([game.date, DAY])
    return [
        table.Join(name=guest, left_of=one, start=start, number=later),
        table.GoHome(player=one, number=later),
        table.ComeBack(player=one, number=later),
        table.Rejoin(player=one, number=later),
        table.SitOut(player=one, number=later),
        table.SetStart(player=one, start=random.randint(1, 3)),
        table.ChangeSeat(player=one, left_of=other),
        table.Rename(names=random.choice([names, game.names]), title=title, date=date),
        table.Regroup(group=random.choice(["Club", "Cabin"])),
        play.Adjust(
            number=random.randint(1, len(game.rounds)), points={one: random.randint(-4, -3)}
        ),
        plan.ChangeRules(
            rules=random.choice([STANDARD, EVERY_RULE, replace(game.rules, scoring=preset)])
        ),
        retired.ChangeScoring(scoring=preset),
        Compound(
            parts=(
                table.Rename(names=names, title=title, date=date),
                table.SitOut(player=one, number=later),
            )
        ),
    ]


def laptop_actions(game, random):
    """Those, and one of each action that only the laptop does."""
    return [
        *table_actions(game, random),
        retired.ChangeStreaks(streaks=random.choice([STREAKS, None])),
        typing_in.TypeIn(by=_with_written_round(game, random)),
        events.Replace(by=replace(to_game(to_file(game)), title="From a file")),
        events.SetUpAgain(by=replace(game, title="The set-up was corrected")),
    ]


def on_the_laptop(game, random):
    return random.choice(laptop_actions(game, random))


def _with_written_round(game, random):
    round_number = random.randint(1, min(game.number, len(game.rounds)))
    round = game.round(round_number)
    points = {player_id: random.randint(0, 12) for player_id in round.hands}
    return with_round(game, round_number, with_written(game, round, points))


def _correction(game, round_number, random):
    round = game.round(round_number)
    if round.taken and random.random() < 0.2:  # Saved as it stands.
        bids, tricks, dealer, trump = round.bids, round.taken, round.dealer, round.trump
    else:
        bids, tricks = _shared_out(round, random), _shared_out(round, random)
        dealer, trump = _somebody(game, round, random), random.choice([None, *TRUMPS])
    return play.Correct(
        number=round_number,
        bids=bids,
        tricks=tricks,
        dealer=dealer,
        trump=trump,
        as_played=random.random() < 0.3,
    )


def _somebody(game, round, random):
    """At times one who sits the round out."""
    if random.random() < 0.1:
        return random.choice(game.players).id
    return random.choice([*round.hands])


def _most(round, random):
    """At times one more than the cards."""
    return round.cards + 1 if random.random() < 0.1 else round.cards


def _count(round, random):
    return random.randint(0, _most(round, random))


def _shared_out(round, random):
    """At times with a player left out."""
    winners = random.choices([*round.hands], k=_most(round, random))
    counted = [player_id for player_id in sorted(round.hands) if random.random() < 0.98]
    return {player_id: winners.count(player_id) for player_id in counted}
