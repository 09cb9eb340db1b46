"""A few feats that are worth naming when a game is over."""

from dataclasses import dataclass
from itertools import combinations
from typing import Literal

from scorekeeper.game.model import Game, Player

_AWARDS = 3
_MOST_WINNERS = 3  # A feat that more players share is not worth an award.

Feat = Literal["most_made", "longest_run", "boldest_bid", "comeback", "most_zeros", "most_tricks"]


@dataclass(frozen=True, kw_only=True)
class Award:
    feat: Feat
    winners: list[Player]
    amount: int


def awards(game: Game) -> list[Award]:
    """Up to three awards, chosen so that as few players as possible win more than one."""
    won = [award for feat, amounts in _feats(game).items() if (award := _award(feat, amounts))]
    return list(min(combinations(won, min(_AWARDS, len(won))), key=_repeated_winners))


def _repeated_winners(chosen: tuple[Award, ...]) -> int:
    winners = [player for award in chosen for player in award.winners]
    return len(winners) - len(set(winners))


def _feats(game: Game) -> dict[Feat, dict[Player, int]]:
    """Each player's amount of each feat, with the most notable feat first."""
    standings = {standing.player: standing for standing in game.standings() if standing.placed}
    hands = {
        player: [round.hands[player.id] for round in game.played if player.id in round.hands]
        for player in standings
    }
    made = {player: [hand.bid or 0 for hand in hands[player] if hand.made] for player in standings}
    lowest_places = _lowest_places(game)
    return {
        "most_made": {player: standing.made for player, standing in standings.items()},
        "longest_run": {player: _longest_run(game, player) for player in standings},
        "boldest_bid": {player: max(bids, default=0) for player, bids in made.items()},
        "comeback": {
            player: lowest_places.get(player.id, standing.place) - standing.place
            for player, standing in standings.items()
        },
        "most_zeros": {player: bids.count(0) for player, bids in made.items()},
        "most_tricks": {
            player: sum(hand.tricks or 0 for hand in own) for player, own in hands.items()
        },
    }


def _award(feat: Feat, amounts: dict[Player, int]) -> Award | None:
    """The award for the highest amount, unless that is only 1 or too many players share it."""
    highest = max(amounts.values(), default=0)
    winners = [player for player, amount in amounts.items() if amount == highest]
    if highest <= 1 or len(winners) > _MOST_WINNERS or len(winners) == len(amounts):
        return None
    return Award(feat=feat, winners=winners, amount=highest)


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
