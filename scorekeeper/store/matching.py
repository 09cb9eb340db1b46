"""Finding the known game that a file's game is a copy of, and comparing the two."""

from collections.abc import Container, Iterator
from dataclasses import dataclass, replace

from scorekeeper.files.convert import non_default_fields, to_file
from scorekeeper.files.found import Loaded
from scorekeeper.files.overlay import laid_over
from scorekeeper.game import FACTS, Game
from scorekeeper.merge import combined
from scorekeeper.store import likeness
from scorekeeper.store.known_games import KnownGame, KnownGames


@dataclass(frozen=True, kw_only=True)
class Match:
    """Both games have the known one's id."""

    known: KnownGame
    from_file: Game  # With the known game's values for what the file does not speak of.
    combined: Game | None  # None if they disagree.


def find(known: KnownGames, loaded: Loaded, game_id: str, taken: Container[str]) -> Match | None:
    """One that agrees with the file comes first, and then the one with its id.

    `taken` has the ids of the games that are other games of the same file.
    """
    by_id = known.get(game_id)
    matches = [_compared(by_id, loaded, has_same_id=True)] if by_id else []
    if not (matches and matches[0].combined):
        matches += _by_play(known, loaded, taken)
    agreeing = [match for match in matches if match.combined]
    return next(iter(agreeing + matches), None)


def _by_play(known: KnownGames, loaded: Loaded, taken: Container[str]) -> Iterator[Match]:
    game = loaded.game
    alike = (known.get(game_id) for game_id in known.alike(game) if game_id not in taken)
    candidates = [candidate for candidate in alike if candidate]
    candidates.sort(key=lambda candidate: candidate.game.title != game.title)
    for candidate in candidates:
        other = candidate.game
        both_have_ids = bool(game.id) and not known.lacks_id(other.id)
        if both_have_ids and game.lacks_tricks == other.lacks_tricks:
            continue
        if not (likeness.may_be_same(other, game) or _is_same_deal(candidate, loaded)):
            continue
        match = _compared(candidate, loaded, has_same_id=False)
        # A typed-in result has an id of its own, so only its totals can show that it is this game.
        # And a game that was deleted does not keep a corrected one out.
        if match.combined or not (both_have_ids or candidate.is_binned):
            yield match


def _is_same_deal(known: KnownGame, loaded: Loaded) -> bool:
    """With no play to go by, the one without an id must say nothing that the other does not."""
    if loaded.game.played or known.game.played:
        return False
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
        # The stored game's rules, seats and dealers were only assumed, and one of our files knows.
        stored = laid_over(from_file, Loaded(game=stored, provides=frozenset({"points"})))
    return Match(known=known, from_file=from_file, combined=combined(stored, from_file))
