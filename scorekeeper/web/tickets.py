"""The games that one set-up form has begun. Their ids are made from the form's random ticket.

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
    """The form's first game is known by the ticket alone, and any other also by what was typed."""
    game_id = first_id(ticket)
    is_first = _as_set_up(db, game_id) in (None, replace(typed, id=game_id))
    return game_id if is_first else digest(ticket, typed)


def sheet_id(ticket: str, typed: Game) -> str:
    """A sheet is stored later than it is set up, so the form's first cannot be told from others."""
    return digest(ticket, typed)


def can_correct(db: Database, ticket: str, game: Game) -> bool:
    """Set-up knows seats, not players. So it must not touch a game in which any has a number."""
    as_set_up = _as_set_up(db, game.id) if game.id == first_id(ticket) else None
    if not as_set_up or len(as_set_up.players) != len(game.players):  # A guest has come.
        return False
    has_starts = any(player.start for player in game.players)
    return not has_starts and not any(round.begun or round.adjustments for round in game.rounds)


def correct(db: Database, head: Revision, typed: Game) -> None:
    """A trump that was tapped stays, if the deal is the same."""
    game = replace(typed, id=head.game.id)
    old, new = head.game.round(1), game.round(1)
    if (old.cards, old.dealer, head.game.rules.trumps) == (
        new.cards,
        new.dealer,
        game.rules.trumps,
    ):
        game = with_round(game, 1, replace(new, trump=old.trump))
    if game != head.game:
        write = Write(id=random_id(), after=head.id, event=SetUpAgain(by=game))
        revisions.write(db, game.id, write)


def _as_set_up(db: Database, game_id: str) -> Game | None:
    for revision, _ in revisions.log(db, game_id):
        if isinstance(revision.event, Start | SetUpSheet | SetUpAgain):
            return revision.game
    return None
