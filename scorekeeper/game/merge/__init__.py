"""Putting together what two devices made of one game.

Three games are compared: the base that both began from, ours and theirs. They are taken apart into
units, such as a bid or a scored round's tricks, and each unit of the result is one side's.
"""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from itertools import pairwise

from scorekeeper.game.actions.events import Conflict
from scorekeeper.game.merge import players, rounds
from scorekeeper.game.merge.choosing import Chooser, Side, Sides, Unmergeable
from scorekeeper.game.merge.copies import combined
from scorekeeper.game.model import FACTS, Game, name_key
from scorekeeper.game.rules import limits

__all__ = ["Merge", "Side", "combined", "merge"]

MOST_CONFLICTS = 5  # With more conflicts, the user picks between the two whole games.


@dataclass(frozen=True, kw_only=True)
class Merge:
    ours: Game
    theirs: Game
    game: Game  # The result, once no conflict is open.
    open: tuple[Conflict, ...] = ()
    overruled: tuple[Conflict, ...] = ()  # The conflicts where ours was picked.
    losers: frozenset[Side] = frozenset()  # The sides that lost a change.
    is_given_up: bool = False  # The user picked theirs in every conflict.


def merge(base: Game | None, ours: Game, theirs: Game, picks: Mapping[str, Side]) -> Merge:
    """There is no base after a backup has been restored. `picks` are by the conflicts' keys."""
    if ours in (base, theirs):
        return Merge(ours=ours, theirs=theirs, game=theirs)
    if theirs == base:
        return Merge(ours=ours, theirs=theirs, game=ours)
    if not base and (game := combined(theirs, ours)):
        copies: dict[Side, Game] = {"ours": ours, "theirs": theirs}
        losers = frozenset(side for side, copy in copies.items() if copy != game)
        return Merge(ours=ours, theirs=theirs, game=game, losers=losers)

    chooser = Chooser(picks)
    try:
        if not base:
            raise Unmergeable
        game = _by_units(Sides(base=base, ours=ours, theirs=theirs), chooser)
    except Unmergeable:
        chooser = Chooser(picks)
        game = chooser.ask(ours, theirs, kind="game")
    return Merge(
        ours=ours,
        theirs=theirs,
        game=game,
        open=tuple(chooser.open),
        overruled=tuple(chooser.picked["ours"]),
        losers=chooser.losers,
        is_given_up=chooser.losers == {"ours"},
    )


def _by_units(games: Sides[Game], chooser: Chooser) -> Game:
    facts = {fact: chooser.choose(games.attribute(fact), kind="fact", field=fact) for fact in FACTS}
    rules = chooser.by_field(games.attribute("rules"), kind="house_rule")
    game = replace(games.theirs, **facts, rules=rules, players=players.merged(games, chooser))
    game = replace(game, rounds=rounds.merged(game, games, chooser))
    if chooser.conflicts > MOST_CONFLICTS:
        raise Unmergeable
    if chooser.open:
        return games.theirs
    game = players.settled(game, games, chooser.losers)
    if not _is_playable(game):
        raise Unmergeable
    return game


def _is_playable(game: Game) -> bool:
    """Two legal changes can be illegal together, as when each side sends a player home."""
    if any(later.begun and not earlier.scored for earlier, later in pairwise(game.rounds)):
        return False
    staying = [player for player in game.players if not player.gone]
    names = {name_key(name) for name in game.names}
    sizes = [len(staying), *(len(round.hands) for round in game.rounds)]
    return len(names) == len(game.players) and all(size in limits.PLAYERS for size in sizes)
