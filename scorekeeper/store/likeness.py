"""Knowing a game by what was played, for a file that has no id."""

from scorekeeper.game import Game, Round, name_key
from scorekeeper.system.ids import digest

_TELLING = 3  # Rounds. Two games can have fewer alike by chance.


def prints(game: Game) -> tuple[str, str]:
    """Of its opening and its ending. A copy with a correction still has one of the two.

    A bare result has its day in place of an ending.
    """
    names, played = sorted(name_key(player.name) for player in game.players), game.played
    opening, ending = ([_play(game, it) for it in part] for part in (played[:2], played[-2:]))
    return digest(names, opening), digest(names, (game.result_only and game.date) or ending)


def same_play(one: Game, other: Game) -> bool:
    return [_play(one, it) for it in one.rounds] == [_play(other, it) for it in other.rounds]


def nearly_same_play(one: Game, other: Game) -> bool:
    """One may have a round in four corrected, or have gone on where the other is unfinished."""
    if one.result_only and other.result_only:
        differing = _play(one, one.rounds[0])[1].items() - _play(other, other.rounds[0])[1].items()
        return len(differing) == 1
    shorter, longer = sorted((one, other), key=lambda game: game.number)
    if shorter.finished and shorter.number < longer.number:
        return False
    pairs = zip(one.played, other.played, strict=False)
    alike = [_play(one, mine) == _play(other, theirs) for mine, theirs in pairs]
    return sum(alike) >= max(_TELLING, 0.75 * len(alike))


def _play(game: Game, round: Round) -> tuple[int, dict[str, object]]:
    names = {player.id: name_key(player.name) for player in game.players}
    entered = (id for id in round.hands if id in round.bids or id in round.written)
    hands: dict[str, object] = {
        names[id]: (round.hands[id].bid, round.hands[id].tricks, round.written.get(id))
        for id in entered
    }
    return round.cards, hands
