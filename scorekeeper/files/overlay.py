"""Laying a file over the stored game that it tells of. What it does not speak of stays."""

from dataclasses import replace
from itertools import zip_longest
from typing import TypeVar

from scorekeeper.files import points
from scorekeeper.files.found import Loaded
from scorekeeper.game import Game, Round, name_key

Value = TypeVar("Value")

_EDITS = 2  # So many hands' points may be changed in a file, and the scoring still be the same.


def laid_over(stored: Game, loaded: Loaded) -> Game:
    game, told = loaded.game, loaded.told
    rules = game.rules if "rules" in told else stored.rules
    if "points" in told:
        as_stored = points.under(stored.rules.scoring, game)
        game = as_stored if _one_offs(as_stored) <= _one_offs(game) + _EDITS else game
        rules = replace(rules, scoring=game.rules.scoring)
    tells_points = bool(told & {"points", "adjustments"})

    facts = game.title or stored.title, game.date or stored.date, game.group or stored.group
    known = {name_key(player.name): player for player in stored.players}
    if known.keys() != {name_key(player.name) for player in game.players}:
        return Game(stored.id, game.players, rules, game.rounds, *facts)
    ids = {player.id: known[name_key(player.name)].id for player in game.players}
    players = []
    for player in game.players:
        was = stored.player(ids[player.id])
        was = replace(was, gone=True, leaves=player.leaves) if player.gone else was
        start = player.start if tells_points else was.start
        players.append(replace(was, name=player.name, start=start))
    if "seats" not in told:
        players.sort(key=lambda player: [it.id for it in stored.players].index(player.id))

    def round_over(number: int, was: Round | None, now: Round) -> Round:
        now = _renumbered(now, ids)
        was = was or replace(now, trump=rules.fixed_trump(number))
        round = was if _entries(was) == _entries(now) else now
        dealers = [now.dealer] * ("dealers" in told) + [was.dealer, now.dealer]
        return replace(
            round,
            dealer=next(id for id in dealers if id in round.hands),
            trump=now.trump or was.trump,
            adjustments=now.adjustments if tells_points else was.adjustments,
        )

    pairs = enumerate(zip_longest(stored.rounds[: len(game.rounds)], game.rounds), 1)
    rounds = tuple(round_over(number, *pair) for number, pair in pairs)
    return Game(stored.id, tuple(players), rules, rounds, *facts)


def _one_offs(game: Game) -> int:
    return sum(len(round.adjustments) for round in game.rounds)


def _entries(round: Round) -> object:
    return round.cards, round.bids, round.taken, round.written


def _renumbered(round: Round, ids: dict[int, int]) -> Round:
    def moved(by_id: dict[int, Value]) -> dict[int, Value]:
        return {ids[id]: value for id, value in by_id.items()}

    return replace(
        round,
        dealer=ids[round.dealer],
        hands=moved(round.hands),
        adjustments=moved(round.adjustments),
        written=moved(round.written),
    )
