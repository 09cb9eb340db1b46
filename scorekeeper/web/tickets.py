"""Ids for the games that a set-up form starts, derived from the form's random ticket.

So a form that is sent twice begins one game, and going back to the form can correct that game.
"""

from dataclasses import replace

from scorekeeper.game.actions.dealing import with_round
from scorekeeper.game.actions.events import SetUpAgain, SetUpSheet, Start
from scorekeeper.game.model import Game
from scorekeeper.store import revisions
from scorekeeper.store.database import Database
from scorekeeper.store.revisions import Revision, Write
from scorekeeper.system.ids import digest, random_id


def first_id(ticket: str) -> str:
    return digest(ticket)


def id_for(db: Database, ticket: str, typed: Game) -> str:
    """The id of a form's first game hashes the ticket alone. Later ids hash the set-up too."""
    game_id = first_id(ticket)
    is_first = _game_as_set_up(db, game_id) in (None, replace(typed, id=game_id))
    return game_id if is_first else digest(ticket, typed)


def sheet_id(ticket: str, typed: Game) -> str:
    """Always hash the set-up too: a sheet is stored only later, so which is first is unknown."""
    return digest(ticket, typed)


def can_correct(db: Database, ticket: str, game: Game) -> bool:
    """Whether the form may overwrite this game's set-up.

    The form knows seats, not player ids, so no player may have a bid, points or a starting total.
    """
    as_set_up = _game_as_set_up(db, game.id) if game.id == first_id(ticket) else None
    if not as_set_up or len(as_set_up.players) != len(game.players):  # A player has joined.
        return False
    has_starts = any(player.start for player in game.players)
    return not has_starts and not any(round.begun or round.adjustments for round in game.rounds)


def correct(db: Database, head: Revision, typed: Game) -> None:
    """Replace the game's set-up. The first round keeps its trump if its deal is unchanged."""
    game = replace(typed, id=head.game.id)
    old, new = head.game.round(1), game.round(1)
    is_same_deal = old.cards == new.cards and old.dealer == new.dealer
    if is_same_deal and head.game.rules.trumps == game.rules.trumps:
        game = with_round(game, 1, replace(new, trump=old.trump))
    if game != head.game:
        write = Write(id=random_id(), after=head.id, event=SetUpAgain(by=game))
        revisions.write(db, game.id, write)


def _game_as_set_up(db: Database, game_id: str) -> Game | None:
    for revision, _ in revisions.log(db, game_id):
        if isinstance(revision.event, Start | SetUpSheet | SetUpAgain):
            return revision.game
    return None
