"""A few true things to say when a game is over."""

from collections.abc import Iterable
from itertools import groupby

from scorekeeper.game import Game, Player
from scorekeeper.refusal import Remark


def highlights(game: Game) -> list[Remark]:
    standings = [standing for standing in game.standings() if standing.placed]
    first, second, *_ = sorted((standing.total for standing in standings), reverse=True)
    made = {standing.player: standing.made for standing in standings}
    runs = {player: _longest_run(game, player) for player in made}
    lowest = _lowest_places(game)
    comebacks = {s.player: lowest.get(s.player.id, s.place) - s.place for s in standings}
    return [
        *([Remark("margin", amount=first - second)] if first > second else []),
        *_best("most_made", made, least=1),
        *_best("longest_run", runs, least=2),
        *_best("comeback", comebacks, least=2),
    ]


def _best(code: str, amounts: dict[Player, int], least: int) -> Iterable[Remark]:
    best = max(amounts.values())
    names = [player.name for player, amount in amounts.items() if amount == best]
    if best >= least and len(names) < min(len(amounts), 4):
        yield Remark(code, names=names, amount=best)


def _longest_run(game: Game, player: Player) -> int:
    """Bids made in a row. Sitting out neither adds to a run nor ends it."""
    made = [round.hands[player.id].made for round in game.played if player.id in round.hands]
    return max((len(list(run)) for was_made, run in groupby(made) if was_made), default=0)


def _lowest_places(game: Game) -> dict[int, int]:
    """By player id: held after a round that they played, among those who had come by then."""
    arrivals = game.arrivals()
    lowest: dict[int, int] = {}
    for number, totals in enumerate(game.running_totals()[1:], 1):
        there = [total for id, total in totals.items() if arrivals[id] < number]
        for id in game.round(number).hands:
            place = 1 + sum(total > totals[id] for total in there)
            lowest[id] = max(place, lowest.get(id, 1))
    return lowest
