"""A table's own points. They are kept: a scoring gives what it can, and one-off points the rest."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Literal

from scorekeeper.game.actions.dealing import with_round
from scorekeeper.game.model import Game
from scorekeeper.game.refusal import located
from scorekeeper.game.rules import fitting, limits
from scorekeeper.game.rules.fitting import PlayedHand
from scorekeeper.game.rules.schedule import FULL_GAME
from scorekeeper.game.rules.scoring import PRESETS, Scoring
from scorekeeper.loading.spreadsheets.hands import WrittenGame

Points = dict[int, dict[int, int]]
"""By round, and then by seat. Without bonuses and fines."""

_possible = cache(Scoring.possible)


def per_round(written: WrittenGame, kind: Literal["points", "totals"] | None = None) -> Points:
    """From the column of points, or else from the steps between the running totals.

    `kind` says how to take a hand's one number, whatever its column's role.
    """
    scored = {number for number, round in written.rounds.items() if round.has_scores}
    points: Points = {number: {} for number in sorted(scored)}
    for seat, name in enumerate(written.names):
        hands = written.hands_of(name)
        has_points = any(hand.points is not None for hand in hands.values())
        are_totals = kind == "totals" if kind else not has_points
        one_offs = [amount for amount in written.one_offs if amount.name == name]
        last_total = written.starts.get(name, 0)
        for number, hand in hands.items():
            gain = hand.score if kind or are_totals else hand.points
            if gain is None:
                if hand.bid is not None and number in scored:  # Some leave a 0 blank.
                    points[number][seat] = 0
                continue
            if are_totals:  # A total includes the rows of one-off points above it.
                total = gain - sum(fine.points for fine in one_offs if fine.after_round < number)
                gain, last_total = total - last_total, total
            points[number][seat] = gain - hand.adjust
    return points


def examples(written: WrittenGame, points: Points) -> list[fitting.Examples]:
    """For each round, the hands whose tricks are known, with their points."""
    names, by_round = written.names, []
    for number, gains in points.items():
        round = written.rounds[number]
        cards = round.cards or sum(hand.tricks or 0 for hand in round.hands.values())
        hands = [(round.hands[names[seat]], gain) for seat, gain in gains.items()]
        by_round.append(
            [
                (PlayedHand(hand.bid, hand.tricks, cards), gain)
                for hand, gain in hands
                if hand.bid is not None and hand.tricks is not None
            ]
        )
    return by_round


def nearest_preset(
    written: WrittenGame, points: Points, most_cards: int = FULL_GAME
) -> tuple[Scoring, list[tuple[int, int]]]:
    """The preset that best fits a game without tricks, and the (round, seat) of each misfit."""
    names = written.names

    def impossible(scoring: Scoring) -> list[tuple[int, int]]:
        found = []
        for number, gains in points.items():
            round = written.rounds[number]
            for seat, gain in gains.items():
                bid = round.hands[names[seat]].bid
                if gain not in _possible(scoring, bid, round.cards or most_cards):
                    found.append((number, seat))
        return found

    by_preset = [(preset, impossible(preset)) for preset in PRESETS.values()]
    return min(by_preset, key=lambda pair: len(pair[1]))


def differences(game: Game, points: Points) -> Iterator[tuple[int, int, int]]:
    """The round and seat of each hand whose points its scoring does not give, and by how much."""
    counted = game.points()
    for number, amounts in points.items():
        for seat, amount in amounts.items():
            expected = counted[number][seat] - game.round(number).adjustments.get(seat, 0)
            if amount != expected:
                yield number, seat, amount - expected


def adjusted_to(game: Game, points: Points) -> Game:
    """The game, with the one-off points that make each hand's points equal to `points`."""
    for number, seat, difference in list(differences(game, points)):
        game = with_one_off(game, number, seat, difference)
    return game


def with_one_off(game: Game, round_number: int, seat: int, points: int) -> Game:
    round = game.round(round_number)
    adjustments = dict(round.adjustments)
    with located(round=round_number):
        adjustments[seat] = limits.within(limits.POINTS, adjustments.get(seat, 0) + points)
    if not adjustments[seat]:
        del adjustments[seat]
    return with_round(game, round_number, replace(round, adjustments=adjustments))
