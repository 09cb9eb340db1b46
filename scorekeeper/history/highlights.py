"""A few things that are worth saying when a game is over."""

from scorekeeper.game import Game, Player
from scorekeeper.refusal import Remark

_MOST_NAMES = 3  # A feat that more players share is not worth mentioning.


def highlights(game: Game) -> list[Remark]:
    standings = [standing for standing in game.standings() if standing.placed]
    lowest_places = _lowest_places(game)
    bids_made, longest_runs, places_climbed = {}, {}, {}
    for standing in standings:
        player = standing.player
        bids_made[player] = standing.made
        longest_runs[player] = _longest_run(game, player)
        places_climbed[player] = lowest_places.get(player.id, standing.place) - standing.place

    remarks = [
        _winning_margin([standing.total for standing in standings]),
        _best("most_made", bids_made, least=1),
        _best("longest_run", longest_runs, least=2),
        _best("comeback", places_climbed, least=2),
    ]
    return [remark for remark in remarks if remark]


def _winning_margin(totals: list[int]) -> Remark | None:
    first, second, *_ = sorted(totals, reverse=True)
    return Remark("margin", amount=first - second) if first > second else None


def _best(code: str, amounts: dict[Player, int], least: int) -> Remark | None:
    """Who has the highest amount, unless it is too low or too many players share it."""
    highest = max(amounts.values())
    names = [player.name for player, amount in amounts.items() if amount == highest]
    if highest < least or len(names) > _MOST_NAMES or len(names) == len(amounts):
        return None
    return Remark(code, names=names, amount=highest)


def _longest_run(game: Game, player: Player) -> int:
    """The most bids made in a row. Sitting out neither adds to a run nor ends it."""
    longest = run = 0
    for round in game.played:
        if hand := round.hands.get(player.id):
            run = run + 1 if hand.made else 0
            longest = max(longest, run)
    return longest


def _lowest_places(game: Game) -> dict[int, int]:
    """The lowest place that each player held after a round that they played, by player id.

    A late guest is not ranked against the others until their first round.
    """
    arrivals = game.arrivals()
    running_totals = game.running_totals()
    lowest_places: dict[int, int] = {}
    for round_number in range(1, len(running_totals)):
        totals = running_totals[round_number]
        ranked_totals = [
            total for player_id, total in totals.items() if arrivals[player_id] < round_number
        ]
        for player_id in game.round(round_number).hands:
            place = 1 + sum(total > totals[player_id] for total in ranked_totals)
            lowest_places[player_id] = max(place, lowest_places.get(player_id, 1))
    return lowest_places
