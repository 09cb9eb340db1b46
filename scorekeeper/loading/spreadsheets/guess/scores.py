"""Whether a hand's only number is points or a running total, and whether a column is a player's."""

from collections import defaultdict
from itertools import chain, pairwise
from math import gcd
from typing import Literal, cast, get_args

from scorekeeper.game.refusal import Remark
from scorekeeper.game.rules import fitting
from scorekeeper.loading.spreadsheets import points
from scorekeeper.loading.spreadsheets.hands import WrittenGame

NumberKind = Literal["points", "totals"]

_MOSTLY = 0.9
_CONVINCING_STEPS = 8  # Numbers that never fall over this many hands are running totals.
_GAMES_LOOKED_AT = 5
_MOST_GAMES_A_NIGHT = 3
_FAR_APART = 3  # The factor by which a total must stand out in one game. Less over several.


def kind_of_numbers(games: list[WrittenGame], usual: NumberKind) -> NumberKind | None:
    """Points or totals, by the first game that shows which. None if no game does.

    With only one round the two are the same, so `usual` is returned.
    """
    with_steps = [game for game in games if len(points.per_round(game)) > 1][:_GAMES_LOOKED_AT]
    kinds = (kind for game in with_steps if (kind := _kind_by_sums(game) or _kind_by_scoring(game)))
    return next(kinds, None) if with_steps else usual


def _kind_by_sums(game: WrittenGame) -> NumberKind | None:
    """The kind under which most players' final sums are right. The other sums may be slips."""
    finals = {game.seat_of(amount): amount for amount in game.sums}
    for kind in get_args(NumberKind):
        gains = points.per_round(game, kind).values()
        right = 0
        for seat, final in finals.items():
            others = [amount.points for amount in game.one_offs if amount.name == final.name]
            others.append(game.starts.get(final.name, 0))
            right += final.points == sum(others) + sum(by_seat.get(seat, 0) for by_seat in gains)
        if right > len(finals) / 2:
            return cast(NumberKind, kind)
    return None


def _kind_by_scoring(game: WrittenGame) -> NumberKind | None:
    """The kind under which one scoring explains the most numbers, if that is clear."""
    gains, steps = points.per_round(game, "points"), points.per_round(game, "totals")
    as_points, as_totals = _scoring_fit(game, gains), _scoring_fit(game, steps)
    later_steps = [step for by_seat in list(steps.values())[1:] for step in by_seat.values()]
    never_fall = len(later_steps) >= _CONVINCING_STEPS and min(later_steps) >= 0
    if game.has_tricks and max(as_points, as_totals) > 0.5:
        return "totals" if as_totals > as_points else "points"
    if as_points < _MOSTLY and (as_totals >= _MOSTLY or never_fall):
        return "totals"
    return "points" if as_totals < _MOSTLY <= as_points else None


def _scoring_fit(game: WrittenGame, gains: points.Points) -> float:
    """The share of the hands whose points one scoring can give."""
    if game.has_tricks:
        return fitting.fit(points.examples(game, gains))
    _, impossible = points.nearest_preset(game, gains)
    return 1 - len(impossible) / sum(map(len, gains.values()))


def doubts_under_names(games: list[WrittenGame]) -> list[Remark]:
    """Doubts for a table headed by names only, where any column is taken for a player.

    Any dated row is taken for a game there, too.
    """
    if not games[0].is_result:
        return [Remark("may_be_player", text=name) for name in _unlike_in_rounds(games[0])]
    totals: dict[str, list[int]] = defaultdict(list)
    for game in games:
        for name, hand in game.rounds[1].hands.items():
            totals[name] += [abs(hand.score)] if hand.score else []  # A 0 may mean away.
    doubts = [Remark("may_be_player", text=name) for name in totals if _stands_out(name, totals)]
    are_places = 0 < max(chain(*totals.values()), default=0) <= len(games[0].names)
    are_running = all(len(own) > 2 and own == sorted(set(own)) for own in totals.values())
    if are_places or are_running:
        doubts.append(Remark("may_not_be_totals"))
    if len(games) > _MOST_GAMES_A_NIGHT * len({tuple(game.facts.items()) for game in games}):
        doubts.append(Remark("games_or_rounds"))
    return doubts


def _stands_out(name: str, totals: dict[str, list[int]]) -> bool:
    """Whether a column looks like money: it alone has round numbers, or all lie far off."""
    own = totals[name]
    others = [total for other in totals if other != name for total in totals[other]]
    if not own or len(others) < 2 * len(own):
        return False
    factor = max(1, _FAR_APART / len(own))
    is_round = len(own) > 2 and gcd(*own) % 10 == 0 and gcd(*others) == 1
    return is_round or min(own) > factor * max(others) or factor * max(own) < min(others)


def _unlike_in_rounds(game: WrittenGame) -> list[str]:
    """The names whose columns may be no player's.

    Such a column never makes a bid, has points that no hand or no other player gets, or keeps the
    tricks from adding up.
    """
    gains = points.per_round(game)
    if len(gains) < 2 or len(game.names) < 3:
        return []
    preset, impossible = points.nearest_preset(game, gains)
    least_made = min(preset.points(bid, bid, cards=1) for bid in (0, 1))
    unlike = []
    for seat, name in enumerate(game.names):
        own = {number: by_seat[seat] for number, by_seat in gains.items() if seat in by_seat}
        possible = [gain for number, gain in own.items() if (number, seat) not in impossible]
        is_alone = len(own) - len(possible) > max(1, len(impossible) / 2)
        never_makes = len(own) > 2 and max(possible, default=0) < least_made
        upsets = _tricks_go_by_one(gains, without=seat) and not _tricks_go_by_one(gains, None)
        others = {gain for hands in gains.values() for at, gain in hands.items() if at != seat}
        if is_alone or never_makes or upsets or (len(own) > 3 and others.isdisjoint(own.values())):
            unlike.append(name)
    return unlike


def _tricks_go_by_one(gains: points.Points, without: int | None) -> bool:
    """With the standard scoring, the last digit of a hand's points is its tricks."""
    rounds = gains.values()
    sums = [sum(gain % 10 for seat, gain in hands.items() if seat != without) for hands in rounds]
    return len(sums) > 3 and all(abs(after - before) == 1 for before, after in pairwise(sums))
