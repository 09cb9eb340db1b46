"""Recognising copies of a game by their play, without ids. `copies.combined` then compares them."""

from collections.abc import Iterator
from itertools import islice

from scorekeeper.game.model import Game, Round, name_key

_FEWEST_ALIKE = 3  # Rounds, or totals. Two games can have fewer alike by chance.
_SHARE_ALIKE = 0.75
_MOST_CORRECTED = 2  # Totals. A trick that is moved changes two.

_Hands = dict[str, tuple[int | None, int | None, int | None]]
"""Bid, tricks and written points, by the key of the player's name."""


def traits(game: Game) -> Iterator[tuple[object, ...]]:
    """Values to fingerprint. Two copies share at least one, even if corrected or played on."""
    names, played = sorted(map(name_key, game.names)), game.played
    if not played:
        yield "not begun", names
        return
    opening = [_play(game, round) for round in played[:2]]
    opening_points = [_by_name(game, points) for points in islice(game.points().values(), 2)]
    yield "ending", [_play(game, round) for round in played[-2:]]
    for rounds in (opening, opening_points):
        yield "opening", rounds
        if game.date:
            yield "first round", game.date, rounds[0]
    if game.finished:
        totals = _totals_by_name(game)
        yield "all totals", totals
        if len(names) > _FEWEST_ALIKE:
            yield from (("all totals but one", totals | {name: None}) for name in names)
        if occasion := game.date or game.title:
            yield from (("one total", occasion, names, total) for total in totals.items())


def same_play(one: Game, other: Game) -> bool:
    plays = [[_play(game, round) for round in game.rounds] for game in (one, other)]
    return plays[0] == plays[1]


def may_be_same(one: Game, other: Game) -> bool:
    """Whether they can be one game: up to a quarter of the rounds may differ.

    Either may also have been played further, or be only the other's final result.
    """
    if one.result_only or other.result_only:
        return one.finished and other.finished and _may_be_same_result(one, other)
    alike = _rounds_alike(one, other)
    if not alike:
        return False
    return all(alike) or sum(alike) >= max(_FEWEST_ALIKE, _SHARE_ALIKE * len(alike))


def mostly_same_play(one: Game, other: Game) -> bool:
    """Whether both have scored a round, and at least half of those are alike."""
    alike = _rounds_alike(one, other)
    return any(alike) and sum(alike) >= len(alike) / 2


def mostly_other_play(one: Game, other: Game) -> bool:
    """Whether both have played a few rounds, and most differ both by name and by seat."""
    alike = []
    for our_round, their_round in zip(one.played, other.played, strict=False):
        ours, theirs = _hands(one, our_round), _hands(other, their_round)
        alike.append(ours == theirs or list(ours.values()) == list(theirs.values()))
    return len(alike) > 1 and sum(alike) < len(alike) / 2


def _totals_by_name(game: Game) -> dict[str, int]:
    return _by_name(game, game.totals())


def _may_be_same_result(one: Game, other: Game) -> bool:
    """A total or two may be corrected, if the day or the title shows that it is one game."""
    alike = len(_totals_by_name(one).items() & _totals_by_name(other).items())
    differing = max(len(one.players), len(other.players)) - alike
    has_same_day = one.date is not None and one.date == other.date
    has_same_title = one.title != "" and one.title == other.title
    if has_same_day or has_same_title:
        return differing <= min(alike, _MOST_CORRECTED)
    return differing == 0 or (differing == 1 and alike >= _FEWEST_ALIKE)


def _rounds_alike(one: Game, other: Game) -> list[bool]:
    """Whether each round that both have scored is alike. Without tricks, the points decide."""
    our_points, their_points = one.points(), other.points()
    alike = []
    for number, (ours, theirs) in enumerate(zip(one.played, other.played, strict=False), 1):
        if ours.written or theirs.written:
            alike.append(_by_name(one, our_points[number]) == _by_name(other, their_points[number]))
        else:
            alike.append(_play(one, ours) == _play(other, theirs))
    return alike


def _by_name(game: Game, numbers: dict[int, int]) -> dict[str, int]:
    return {name_key(player.name): numbers[player.id] for player in game.players}


def _play(game: Game, round: Round) -> tuple[int, _Hands]:
    return round.cards, _hands(game, round)


def _hands(game: Game, round: Round) -> _Hands:
    """The hands that have a bid or written points."""
    return {
        name_key(game.player(player_id).name): (hand.bid, hand.tricks, round.written.get(player_id))
        for player_id, hand in round.hands.items()
        if hand.bid is not None or player_id in round.written
    }
