"""The games that a file is compared with: those that are stored, and those that it would add."""

from collections import defaultdict
from dataclasses import dataclass

from scorekeeper.actions.events import Load, Replace
from scorekeeper.game import Game
from scorekeeper.store import catalogue, likeness, revisions
from scorekeeper.store.database import Database

GENERATED = "file-"  # Begins the id of a game that came without one.


@dataclass(frozen=True, kw_only=True)
class KnownGame:
    game: Game
    head: str = ""  # The id of its latest revision.
    is_from_file: bool = True  # Nobody has changed it since a file gave it.
    is_binned: bool = False


class KnownGames:
    def __init__(self, db: Database) -> None:
        self._db = db
        # What a preview has pretended to store.
        self._pretended: dict[str, Game] = {}
        self._pretended_by_fingerprint: dict[str, list[str]] = defaultdict(list)
        self._pretended_aliases: dict[str, str] = {}

    def get(self, game_id: str) -> KnownGame | None:
        """By its own id, or by the one that a later file has shown it to have."""
        if known := self._by_own_id(game_id):
            return known
        own_id = self._pretended_aliases.get(game_id) or catalogue.by_alias(self._db, game_id)
        return self._by_own_id(own_id) if own_id else None

    def alike(self, game: Game) -> list[str]:
        """The ids of those that share a fingerprint with it, unless they have another date."""
        pretended = [
            game_id
            for fingerprint in sorted(likeness.fingerprints(game))
            for game_id in self._pretended_by_fingerprint.get(fingerprint, ())
            if not game.date or self._pretended[game_id].date in (None, game.date)
        ]
        return list(dict.fromkeys(catalogue.alike(self._db, game) + pretended))

    def lacks_id(self, game_id: str) -> bool:
        """Whether the game came without an id, and no file has shown its id since."""
        if not game_id.startswith(GENERATED) or game_id in self._pretended_aliases.values():
            return False
        return not catalogue.has_alias(self._db, game_id)

    def pretend_stored(self, game: Game) -> None:
        self._pretended[game.id] = game
        for fingerprint in likeness.fingerprints(game):
            self._pretended_by_fingerprint[fingerprint].append(game.id)

    def pretend_alias(self, alias: str, game_id: str) -> None:
        self._pretended_aliases[alias] = game_id

    def _by_own_id(self, game_id: str) -> KnownGame | None:
        if game_id in self._pretended:
            return KnownGame(game=self._pretended[game_id])
        head = revisions.latest(self._db, game_id)
        if not head:
            return None
        return KnownGame(
            game=head.game,
            head=head.id,
            is_from_file=isinstance(head.event, Load | Replace),
            is_binned=not catalogue.head_id(self._db, game_id),
        )
