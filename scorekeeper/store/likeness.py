"""Recognising a game by what was played, for a file that has no id."""

from scorekeeper.game import Game, Round, name_key
from scorekeeper.system.ids import digest

_FEWEST_ALIKE = 3  # Rounds. Two games can have fewer alike by chance.
_SHARE_ALIKE = 0.75

_Hands = dict[str, tuple[int | None, int | None, int | None]]
"""Bid, tricks and written points, by the key of the player's name."""


def fingerprints(game: Game) -> tuple[str, str]:
    """Of its opening and its ending. A duplicate with a correction still has one of the two.

    A bare result has its day in place of an ending.
    """
    names, played = sorted(map(name_key, game.names)), game.played
    opening = [_play(game, round) for round in played[:2]]
    ending = [_play(game, round) for round in played[-2:]]
    is_dated_result = game.result_only and game.date
    return digest(names, opening), digest(names, game.date if is_dated_result else ending)


def same_play(one: Game, other: Game) -> bool:
    plays = [[_play(game, round) for round in game.rounds] for game in (one, other)]
    return plays[0] == plays[1]


def nearly_same_play(one: Game, other: Game) -> bool:
    """One may have a round in four corrected, or have gone on where the other is unfinished."""
    if one.result_only and other.result_only:
        differing = _hands(one, one.rounds[0]).items() - _hands(other, other.rounds[0]).items()
        return len(differing) == 1
    shorter, longer = sorted((one, other), key=lambda game: game.number)
    if shorter.finished and shorter.number < longer.number:
        return False
    pairs = zip(one.played, other.played, strict=False)
    alike = [_play(one, ours) == _play(other, theirs) for ours, theirs in pairs]
    return sum(alike) >= max(_FEWEST_ALIKE, _SHARE_ALIKE * len(alike))


def mostly_other_play(one: Game, other: Game) -> bool:
    """Whether both have played a few rounds, and most of those differ. The names do not count."""
    alike = [
        list(_hands(one, ours).values()) == list(_hands(other, theirs).values())
        for ours, theirs in zip(one.played, other.played, strict=False)
    ]
    return len(alike) > 1 and sum(alike) < len(alike) / 2


def _play(game: Game, round: Round) -> tuple[int, _Hands]:
    return round.cards, _hands(game, round)


def _hands(game: Game, round: Round) -> _Hands:
    """Those that have anything entered."""
    return {
        name_key(game.player(player_id).name): (hand.bid, hand.tricks, round.written.get(player_id))
        for player_id, hand in round.hands.items()
        if hand.bid is not None or player_id in round.written
    }
