"""Made-up games, for the demo, the tests and the benchmark."""

import datetime
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice
from random import Random

from scorekeeper.game import actions
from scorekeeper.game.actions import Action
from scorekeeper.game.actions.play import Bid, NoteTrump, Score
from scorekeeper.game.actions.start import new_game
from scorekeeper.game.model import Game
from scorekeeper.game.rules import STANDARD, TRUMPS
from scorekeeper.store import revisions
from scorekeeper.store.database import Database
from scorekeeper.store.revisions import Write

NAMES = ["Ingrid", "Ola", "Åse", "Magnus", "Kari", "Bjørn"]
_FINISHED_TITLES = ["Easter at the cabin", "", "Rainy Sunday", "Ola’s birthday", ""]
_MOVES_TONIGHT = 39  # With five players this stops in the bidding of the sixth round.

_SUITS = [trump for trump in TRUMPS if trump != "none"]
_BID_ERRORS = [-1, 0, 0, 0, 0, 1]  # A player guesses right four times in six.


def fill(db: Database, today: datetime.date, id_prefix: str = "demo") -> None:
    """Store a finished game for each of the last few weeks, and one that is being played."""
    random = Random(7)
    with db.transaction():
        for index, title in enumerate(_FINISHED_TITLES):
            names = random.sample(NAMES, random.randint(4, 6))
            date = today - datetime.timedelta(weeks=len(_FINISHED_TITLES) - index)
            game = _new_game(f"{id_prefix}-{index + 1}", names, title, date)
            revisions.create(db, played(game, random))
        tonight = _new_game(f"{id_prefix}-tonight", NAMES[:5], "Friday night", today)
        _store_half_played(db, tonight, random)


def _new_game(game_id: str, names: list[str], title: str, date: datetime.date) -> Game:
    return replace(new_game(names, STANDARD), id=game_id, title=title, date=date)


def _store_half_played(db: Database, game: Game, random: Random) -> None:
    """Each move is stored as a revision of its own, so that there is something to undo."""
    revisions.create(db, game)
    head = game.id
    for step, action in enumerate(islice(moves(game, random), _MOVES_TONIGHT)):
        write = Write(id=f"step-{step}", after=head, event=action)
        revisions.write(db, game.id, write)
        head = write.id


def played(game: Game, random: Random, rounds: int | None = None) -> Game:
    """The game played to its end, or through the round numbered `rounds`."""
    for action in moves(game, random):
        if rounds is not None and game.number > rounds:
            break
        game = actions.apply(game, action)
    return game


def moves(game: Game, random: Random) -> Iterator[Action]:
    """Legal actions from the current round to the end of the game."""
    for round_number in range(game.number, len(game.rounds) + 1):
        yield from _round_moves(game, round_number, random)


def _round_moves(game: Game, round_number: int, random: Random) -> Iterator[Action]:
    """The tricks are drawn first, so that the bids can be close to them."""
    round = game.round(round_number)
    bidders = [player.id for player in game.bidding_order(round)]
    trick_winners = random.choices(bidders, k=round.cards)
    tricks = {player_id: trick_winners.count(player_id) for player_id in bidders}
    yield NoteTrump(number=round_number, trump=random.choice(_SUITS))

    forbidden_total = game.rules.forbidden_total(round.cards)
    total_bid = 0
    for player_id in bidders:
        guess = tricks[player_id] + random.choice(_BID_ERRORS)
        bid = min(max(guess, 0), round.cards)
        if player_id == bidders[-1] and total_bid + bid == forbidden_total:
            bid = bid - 1 if bid > 0 else 1
        total_bid += bid
        yield Bid(number=round_number, bids={player_id: bid})
    yield Score(number=round_number, tricks=tricks)
