"""Typing in a sheet of paper. It is taken as it is written, and nothing is made up."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from scorekeeper.actions.dealing import next_dealer
from scorekeeper.actions.play import with_bids, with_tricks, with_written
from scorekeeper.game import Game, Hand, Round
from scorekeeper.refusal import Refusal
from scorekeeper.rules import limits


def next_round(
    game: Game, was: Round, out: Collection[int], numbers: Mapping[str, Mapping[int, int]]
) -> Game:
    """Add a round to a game that has those before it.

    `numbers` are by column and player id. The columns are those of "bid", "tricks", "points" and
    "total" that the sheet has. What they leave unchanged of the round as it was, stays.
    """
    hands = {player.id: Hand() for player in game.players if player.id not in out}
    limits.within(limits.PLAYERS, len(hands), "table_size")
    dealer = was.dealer if was.dealer in hands else next_dealer(game, was.dealer, hands)
    bids = numbers.get("bid", {id: bid for id, bid in was.bids.items() if id in hands})
    round = with_bids(game, replace(was, hands=hands, dealer=dealer, written={}, tapped={}), bids)
    is_same = round.bids == was.bids and hands.keys() == was.hands.keys()

    before = game.running_totals()[-1]
    points = numbers.get("points") or {
        id: n - before[id] for id, n in numbers.get("total", {}).items()
    }
    if tricks := numbers.get("tricks"):
        round = with_tricks(game, round, tricks)
    elif is_same and was.scored and points == {id: game.points(was, id) for id in hands}:
        round = was
    elif points:
        bare = {id: amount - was.adjustments.get(id, 0) for id, amount in points.items()}
        round = with_written(game, round, bare)
    elif was.written and "tricks" in numbers:
        round = with_written(
            game, round, {id: was.written[id] for id in hands if id in was.written}
        )
    elif is_same and not was.scored:
        round = was
    if not (round.cards or round.scored):
        raise Refusal("points_missing", name=game.player(dealer).name)
    if (round.scored or round.bids) and game.current:
        raise Refusal("gap", number=game.number)
    return replace(game, rounds=(*game.rounds, round))
