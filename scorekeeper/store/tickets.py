"""The games that one set-up form has begun. The form has a random ticket, which their ids are of.

So a form that is sent twice begins one game, and one that was gone back to can correct its game.
"""

from dataclasses import replace

from scorekeeper.actions import Action
from scorekeeper.actions.events import SetUpAgain
from scorekeeper.actions.table import Rename
from scorekeeper.game import Game
from scorekeeper.store import catalogue, revisions
from scorekeeper.store.database import Database
from scorekeeper.store.revisions import Revision, Write
from scorekeeper.system.ids import digest, random_id


def id_for(db: Database, ticket: str, game: Game) -> str:
    """The form's first game is known by the ticket alone, and any other also by what was typed."""
    first_id = digest(ticket)
    start, head = revisions.first(db, first_id), revisions.latest(db, first_id)
    if not (start and head) or replace(game, id=first_id) in (start.game, head.game):
        return first_id
    return digest(ticket, game)


def correctable(db: Database, ticket: str, game: Game) -> Revision | None:
    """The form's first game, if this one is new and may be meant to take its place."""
    first_id = digest(ticket)
    if not catalogue.head_id(db, first_id) or catalogue.head_id(db, id_for(db, ticket, game)):
        return None
    head = revisions.head(db, first_id)
    has_same_seats = len(head.game.players) == len(game.players)
    is_correctable = has_same_seats or not head.game.rounds[0].begun
    return head if is_correctable and not head.game.finished else None


def correct(db: Database, earlier: Revision, game: Game) -> None:
    """All of it, or once the bidding has begun, what the players and the game are called."""
    game_id = earlier.game.id
    action: Action = SetUpAgain(by=replace(game, id=game_id))
    if earlier.game.rounds[0].begun:
        action = Rename(names=game.names, title=game.title, date=game.date)
    if action.apply(earlier.game) != earlier.game:
        revisions.write(db, game_id, Write(id=random_id(), after=earlier.id, event=action))
