"""Whether a table's one number for each hand is the round's points or a running total."""

from functools import cache
from itertools import pairwise
from typing import Literal

from scorekeeper.files.sheets.hands import WrittenGame, WrittenHand
from scorekeeper.game import name_key
from scorekeeper.rules import fitting
from scorekeeper.rules.fitting import PlayedHand
from scorekeeper.rules.schedule import FULL_GAME
from scorekeeper.rules.scoring import PRESETS, Scoring

NumberKind = Literal["points", "totals"]

_MOSTLY = 0.9
_CONVINCING_STEPS = 8  # Points that never fall for so long are running totals.
_GAMES_LOOKED_AT = 5

_Gain = tuple[WrittenHand, int, int]  # A hand, its round's cards, and the points that it gained.


def kind_of_numbers(games: list[WrittenGame]) -> NumberKind | None:
    """The first game that shows it decides. None if none does."""
    with_steps = [game for game in games if _steps(game)][:_GAMES_LOOKED_AT]
    kinds = (kind for game in with_steps if (kind := _kind_in(game)))
    return next(kinds, None) if with_steps else "points"


def totals_follow_points(games: list[WrittenGame]) -> bool:
    """A column headed "Total" may have the final total on every row, or the sum of the bids."""
    follows = []
    for game in games[:_GAMES_LOOKED_AT]:
        for name in game.names:
            hands = [hand for hand in game.hands_of(name).values() if hand.total is not None]
            for before, after in pairwise(hands):
                if after.points:
                    follows.append((after.total or 0) - (before.total or 0) == after.points)
    return len(follows) < 2 or sum(follows) >= len(follows) / 2


def _kind_in(game: WrittenGame) -> NumberKind | None:
    """A row of sums settles it, and so do numbers that make sense only one way."""
    if kind := _kind_by_sums(game):
        return kind
    as_points, as_totals = _sense(_gains(game, "points")), _sense(_gains(game, "totals"))
    steps = _steps(game)
    never_fall = len(steps) >= _CONVINCING_STEPS and min(steps) >= 0
    if any(hand.tricks is not None for hand, _, _ in _gains(game, "points")):
        is_totals = as_totals > as_points if max(as_points, as_totals) > 0.5 else never_fall
        return "totals" if is_totals else "points"
    if as_points < _MOSTLY and (as_totals >= _MOSTLY or never_fall):
        return "totals"
    return "points" if as_totals < _MOSTLY <= as_points else None


def _kind_by_sums(game: WrittenGame) -> NumberKind | None:
    """Most of the last sums must be right one way. The others may be slips."""
    finals = {name_key(amount.name): amount.points for amount in game.sums}
    for amount in game.one_offs:
        if name_key(amount.name) in finals:
            finals[name_key(amount.name)] -= amount.points
    as_points = as_totals = 0
    for name in game.names:
        numbers = _numbers(game, name)
        if numbers and name_key(name) in finals:
            as_points += finals[name_key(name)] == game.starts.get(name, 0) + sum(numbers)
            as_totals += finals[name_key(name)] == numbers[-1]
    if max(as_points, as_totals) <= len(finals) / 2:
        return None
    return "points" if as_points >= as_totals else "totals"


def _numbers(game: WrittenGame, name: str) -> list[int]:
    return [hand.points for hand in game.hands_of(name).values() if hand.points is not None]


def _steps(game: WrittenGame) -> list[int]:
    pairs = (pair for name in game.names for pair in pairwise(_numbers(game, name)))
    return [after - before for before, after in pairs]


def _gains(game: WrittenGame, kind: NumberKind) -> list[_Gain]:
    gains = []
    for name in game.names:
        last_total = game.starts.get(name, 0)
        for number, hand in game.hands_of(name).items():
            if hand.points is not None:
                gain = hand.points - last_total if kind == "totals" else hand.points
                gains.append((hand, game.rounds[number].cards or 0, gain - hand.adjust))
                last_total = hand.points
    return gains


def _sense(gains: list[_Gain]) -> float:
    """The share of the hands whose points one scoring can give."""
    examples = [
        (PlayedHand(hand.bid, hand.tricks, cards), gain)
        for hand, cards, gain in gains
        if hand.bid is not None and hand.tricks is not None
    ]
    if examples:
        return fitting.fit(examples)
    possible = cache(Scoring.possible)
    return max(
        sum(gain in possible(preset, hand.bid, cards or FULL_GAME) for hand, cards, gain in gains)
        for preset in PRESETS.values()
    ) / len(gains)
