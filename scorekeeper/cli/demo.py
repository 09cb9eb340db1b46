"""Made-up games, to look around in."""

import datetime
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from scorekeeper import actions
from scorekeeper.actions import Action
from scorekeeper.actions.play import Bid, NoteTrump, Score
from scorekeeper.actions.start import new_game
from scorekeeper.game import Game
from scorekeeper.rules import STANDARD, TRUMPS
from scorekeeper.store import revisions
from scorekeeper.store.database import Database
from scorekeeper.store.revisions import Write

NAMES = ["Ingrid", "Ola", "Åse", "Magnus", "Kari", "Bjørn"]
_TITLES = ["Easter at the cabin", "", "Rainy Sunday", "Ola’s birthday", "", "Friday night"]


def fill(db: Database, today: datetime.date) -> None:
    """A few finished games, and one that is in its sixth round."""
    random = Random(7)
    with db.transaction():
        for number, title in enumerate(_TITLES, 1):
            weeks_ago = len(_TITLES) - number
            names = random.sample(NAMES, random.randint(4, 6)) if weeks_ago else NAMES[:5]
            date = today - datetime.timedelta(weeks=weeks_ago)
            game = replace(new_game(names, STANDARD), id=f"demo-{number}", title=title, date=date)
            if weeks_ago:
                revisions.create(db, played(game, random))
                continue
            revisions.create(db, game)
            after = game.id
            for step, action in zip(range(39), moves(game, random), strict=False):
                write = Write(id=f"step-{step}", after=after, event=action)
                revisions.write(db, game.id, write)
                after = write.id


def played(game: Game, random: Random, rounds: int | None = None) -> Game:
    """The game after so many rounds, or at its end."""
    for action in moves(game, random):
        if rounds is not None and game.number > rounds:
            break
        game = actions.apply(game, action)
    return game


def moves(game: Game, random: Random) -> Iterator[Action]:
    """Legal actions to the end of the game, by players who guess right more often than not."""
    for number, round in enumerate(game.rounds[game.number - 1 :], game.number):
        order = [player.id for player in game.bidding_order(round)]
        winners = random.choices(order, k=round.cards)
        tricks = {player: winners.count(player) for player in order}
        yield NoteTrump(number=number, trump=random.choice(TRUMPS[:4]))
        bids: list[int] = []
        forbidden = game.rules.forbidden_total(round.cards)
        for player in order:
            guess = min(max(tricks[player] + random.choice([-1, 0, 0, 0, 0, 1]), 0), round.cards)
            if player == order[-1] and sum(bids) + guess == forbidden:
                guess = guess - 1 if guess else 1
            bids.append(guess)
            yield Bid(number=number, bids={player: guess})
        yield Score(number=number, tricks=tricks)
