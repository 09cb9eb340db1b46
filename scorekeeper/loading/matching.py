"""Finding the game that a file's game is a copy of, and comparing the two.

A game is known if it is stored, or if an earlier file of the same load would store it.
"""

from collections import defaultdict
from collections.abc import Container, Iterator
from dataclasses import dataclass, replace

from scorekeeper.files.convert import non_default_fields, to_file
from scorekeeper.files.found import Loaded
from scorekeeper.game.actions.events import Load, Replace
from scorekeeper.game.merge import combined, likeness
from scorekeeper.game.model import FACTS, Game
from scorekeeper.loading.overlay import laid_over
from scorekeeper.store import catalogue, packing, revisions
from scorekeeper.store.database import Database

GENERATED_ID_PREFIX = "file-"  # Begins the id of a game that came without one.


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
        """Find a game by its own id, or by an alias that a later file gave it."""
        if known := self._by_own_id(game_id):
            return known
        own_id = self._pretended_aliases.get(game_id) or catalogue.by_alias(self._db, game_id)
        return self._by_own_id(own_id) if own_id else None

    def alike(self, game: Game) -> list[str]:
        """The ids of known games that share a fingerprint with this one, and have no other date."""
        pretended = [
            game_id
            for fingerprint in sorted(packing.fingerprints(game))
            for game_id in self._pretended_by_fingerprint.get(fingerprint, ())
            if not game.date or self._pretended[game_id].date in (None, game.date)
        ]
        return list(dict.fromkeys(catalogue.alike(self._db, game) + pretended))

    def lacks_id(self, game_id: str) -> bool:
        """Whether the game came without an id, and no file has shown its id since."""
        if (
            not game_id.startswith(GENERATED_ID_PREFIX)
            or game_id in self._pretended_aliases.values()
        ):
            return False
        return not catalogue.has_alias(self._db, game_id)

    def pretend_stored(self, game: Game) -> None:
        self._pretended[game.id] = game
        for fingerprint in packing.fingerprints(game):
            self._pretended_by_fingerprint[fingerprint].append(game.id)

    def pretend_alias(self, alias: str, game_id: str) -> None:
        self._pretended_aliases[alias] = game_id

    def _by_own_id(self, game_id: str) -> KnownGame | None:
        if game_id in self._pretended:
            return KnownGame(game=self._pretended[game_id])
        head = revisions.head_even_if_binned(self._db, game_id)
        if not head:
            return None
        return KnownGame(
            game=head.game,
            head=head.id,
            is_from_file=isinstance(head.event, Load | Replace),
            is_binned=not catalogue.head_id(self._db, game_id),
        )


@dataclass(frozen=True, kw_only=True)
class Match:
    """A file's game and the known game that it is a copy of. Both have the known game's id."""

    known: KnownGame
    from_file: Game  # With the known game's values for whatever the file lacks.
    combined: Game | None  # None if they disagree.

    @property
    def adds_nothing(self) -> bool:
        if not self.combined:
            return False
        return self.combined == self.known.game or to_file(self.combined) == to_file(
            self.known.game
        )


def find(known: KnownGames, loaded: Loaded, game_id: str, taken: Container[str]) -> Match | None:
    """The best match: a known game that agrees with the file, or else the one with its id.

    `taken` has the ids that belong to other games of the same file.
    """
    by_id = known.get(game_id)
    matches = [_compared(by_id, loaded, has_same_id=True)] if by_id else []
    if not (matches and matches[0].combined):
        matches += _by_play(known, loaded, taken)
    agreeing = [match for match in matches if match.combined]
    return next(iter(agreeing + matches), None)


def typed_result_of(known: KnownGames, game: Game) -> Game | None:
    """Another known game that is only this game's final result.

    The two could not be matched while this game was half played.
    """
    for candidate in _candidates(known, game, taken={game.id}):
        if (
            candidate.game.result_only
            and not candidate.is_binned
            and combined(game, candidate.game)
        ):
            return candidate.game
    return None


def _candidates(known: KnownGames, game: Game, taken: Container[str]) -> list[KnownGame]:
    """The known games that may be copies of this one, those with the same title first."""
    alike = (known.get(game_id) for game_id in known.alike(game) if game_id not in taken)
    return sorted(filter(None, alike), key=lambda candidate: candidate.game.title != game.title)


def _by_play(known: KnownGames, loaded: Loaded, taken: Container[str]) -> Iterator[Match]:
    for candidate in _candidates(known, loaded.game, taken):
        if _may_be_copy(known, candidate, loaded):
            match = _compared(candidate, loaded, has_same_id=False)
            # A deleted game does not block a fuller or corrected copy.
            if not candidate.is_binned or match.adds_nothing:
                yield match


def _may_be_copy(known: KnownGames, candidate: KnownGame, loaded: Loaded) -> bool:
    game, other = loaded.game, candidate.game
    if game.id and not known.lacks_id(other.id):
        # Two ids are two games, unless one was typed in from a sheet that has less of the other.
        return game.lacks_tricks != other.lacks_tricks and likeness.may_be_same(game, other)
    if game.played or other.played:
        return likeness.may_be_same(game, other)
    return _is_same_deal(candidate, loaded)


def _is_same_deal(known: KnownGame, loaded: Loaded) -> bool:
    """For unplayed games: whether the copy without an id adds nothing to the other."""
    if loaded.game.id:
        as_seated = Loaded(game=known.game, provides=frozenset({"seats"}))
        return known.is_from_file and _adds_nothing(as_seated, loaded.game)
    return _adds_nothing(loaded, known.game)


def _adds_nothing(loaded: Loaded, game: Game) -> bool:
    return to_file(laid_over(game, loaded)) == to_file(game)


def _compared(known: KnownGame, loaded: Loaded, has_same_id: bool) -> Match:
    stored = known.game
    if "everything" in loaded.provides:
        facts = non_default_fields(stored, FACTS) | non_default_fields(loaded.game, FACTS)
        from_file = replace(loaded.game, id=stored.id, **facts)
    else:
        from_file = laid_over(stored, loaded)
    if to_file(from_file) == to_file(stored):
        return Match(known=known, from_file=from_file, combined=stored)
    if loaded.game.id and known.is_from_file and not (has_same_id or stored.lacks_tricks):
        # The stored game's rules, seats and dealers were guessed, and the app's own file has them.
        stored = laid_over(from_file, Loaded(game=stored, provides=frozenset({"points"})))
    return Match(known=known, from_file=from_file, combined=combined(stored, from_file))
