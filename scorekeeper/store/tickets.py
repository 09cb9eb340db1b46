"""The games that one set-up form has begun. Their ids are made from the form's random ticket.

So a form that is sent twice begins one game, and going back to the form can correct that game.
"""

from dataclasses import dataclass, replace

from scorekeeper.actions import Action
from scorekeeper.actions.events import SetUpAgain, SetUpSheet, Start
from scorekeeper.actions.table import Rename
from scorekeeper.game import Game
from scorekeeper.store import catalogue, revisions
from scorekeeper.store.database import Database
from scorekeeper.store.revisions import Revision, Write
from scorekeeper.system.ids import digest, random_id


@dataclass(frozen=True, kw_only=True)
class EarlierGame:
    head: Revision
    as_set_up: Game

    @property
    def game(self) -> Game:
        return self.head.game

    @property
    def has_entries(self) -> bool:
        return self.game != self.as_set_up

    def correction(self, typed: Game) -> Action:
        """All of it, or once it has entries, the names, title and date that were typed anew."""
        if not self.has_entries:
            return SetUpAgain(by=replace(typed, id=self.game.id))
        before = self.as_set_up
        retyped = {
            old.id: new.name
            for old, new in zip(before.players, typed.players, strict=True)
            if old.name != new.name
        }
        return Rename(
            names=[retyped.get(player.id, player.name) for player in self.game.players],
            title=self.game.title if typed.title == before.title else typed.title,
            date=self.game.date if typed.date == before.date else typed.date,
        )


def id_for(db: Database, ticket: str, typed: Game) -> str:
    """The form's first game is known by the ticket alone, and any other also by what was typed."""
    first_id = digest(ticket)
    is_first = _as_set_up(db, first_id) in (None, replace(typed, id=first_id))
    return first_id if is_first else digest(ticket, typed)


def correctable(db: Database, ticket: str, typed: Game) -> EarlierGame | None:
    """The form's first game, if what is typed now is new, and could correct it."""
    first_id = digest(ticket)
    as_set_up = _as_set_up(db, first_id)
    if not as_set_up or catalogue.is_over(db, first_id):
        return None
    if catalogue.head_id(db, id_for(db, ticket, typed)):
        return None
    earlier = EarlierGame(head=revisions.head(db, first_id), as_set_up=as_set_up)
    if earlier.has_entries and len(typed.players) != len(as_set_up.players):
        return None
    return earlier


def correct(db: Database, earlier: EarlierGame, typed: Game) -> None:
    action = earlier.correction(typed)
    if action.apply(earlier.game) != earlier.game:
        write = Write(id=random_id(), after=earlier.head.id, event=action)
        revisions.write(db, earlier.game.id, write)


def _as_set_up(db: Database, game_id: str) -> Game | None:
    for revision, _ in revisions.log(db, game_id):
        if isinstance(revision.event, Start | SetUpSheet | SetUpAgain):
            return revision.game
    return None
