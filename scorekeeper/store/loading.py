"""Taking in games from files, without making duplicates and without overwriting unasked."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from scorekeeper.actions.events import Load, Replace
from scorekeeper.files.convert import non_default_fields, to_file
from scorekeeper.files.exports import long_csv
from scorekeeper.files.found import Found, Loaded, Topic
from scorekeeper.files.overlay import laid_over
from scorekeeper.game import FACTS, Game, name_key
from scorekeeper.refusal import Refusal, Remark
from scorekeeper.store import catalogue, leagues, likeness, revisions, spellings
from scorekeeper.store.database import Database
from scorekeeper.store.known_games import GENERATED, KnownGame, KnownGames
from scorekeeper.store.revisions import Write
from scorekeeper.system.ids import digest, random_id

Outcome = Literal["added", "known", "filled_in", "differs", "replaced", "in_bin"]

_Claims = dict[str, int]
"""The games that this load has already matched or added, each with the index of its file."""

_SCORING_WARNINGS = ("preset_found", "formula_found")


@dataclass(frozen=True, kw_only=True)
class LoadResult:
    game: Game  # With the id that it is stored under.
    outcome: Outcome
    warnings: list[Remark]
    head: str = ""  # The stored revision that it was compared with.
    alias: str = ""  # The file's id for a game that was stored without one.


def load(db: Database, found: Found, overwrite: bool) -> Iterator[LoadResult]:
    """A game at a time, so that a table that is playing can save in between."""
    for result in _results(db, KnownGames(db), found, overwrite):
        if result.outcome == "added":
            revisions.create(db, result.game, Load())
        elif result.outcome in ("filled_in", "replaced"):
            write = Write(id=random_id(), after=result.head, event=Replace(by=result.game))
            revisions.write(db, result.game.id, write)
        if result.alias:
            catalogue.add_alias(db, result.alias, result.game.id)
        yield result
    for spelling, name in found.spellings.items():
        with suppress(Refusal):  # It is marked already, or here they are two people.
            spellings.mark(db, spelling, name)
    for league in found.leagues:
        leagues.take_in(db, league, overwrite)


def preview(db: Database, found: Found, overwrite: bool) -> Iterator[LoadResult]:
    """What loading would do."""
    known = KnownGames(db)
    for result in _results(db, known, found, overwrite):
        if result.outcome in ("added", "filled_in", "replaced"):
            known.pretend_stored(result.game)
        if result.alias:
            known.pretend_alias(result.alias, result.game.id)
        yield result


def _results(
    db: Database, known: KnownGames, found: Found, overwrite: bool
) -> Iterator[LoadResult]:
    """Two games in one file are two games, however alike."""
    claims: _Claims = {}
    for loaded in found.games:
        if _is_reused_sheet(loaded, known, claims):
            loaded = replace(loaded, game=replace(loaded.game, id=""))
        result = _result(known, loaded, claims, overwrite)
        claims[result.game.id] = loaded.file
        duplicates = spellings.duplicates(db, loaded.game.names)
        yield replace(result, warnings=result.warnings + duplicates)


def _is_reused_sheet(loaded: Loaded, known: KnownGames, claims: _Claims) -> bool:
    """One of our spreadsheets keeps its id when it is copied, cleared and used for another game."""
    if not loaded.game.id or "everything" in loaded.provides:
        return False
    stored = known.get(loaded.game.id)
    if not stored:
        return False
    return claims.get(stored.game.id) == loaded.file or likeness.mostly_other_play(
        stored.game, loaded.game
    )


def _result(known: KnownGames, loaded: Loaded, claims: _Claims, overwrite: bool) -> LoadResult:
    game_id = loaded.game.id or _generated_id(loaded, claims)
    by_id = known.get(game_id)
    match = by_id or _duplicate(known, loaded, claims)
    if not match:
        game = replace(loaded.game, id=game_id)
        return LoadResult(game=game, outcome="added", warnings=loaded.warnings)

    stored = match.game
    is_whole = "everything" in loaded.provides
    game = replace(loaded.game, id=stored.id) if is_whole else laid_over(stored, loaded)
    warnings = loaded.warnings
    if game.rules.scoring == stored.rules.scoring:
        warnings = [warning for warning in warnings if warning.code not in _SCORING_WARNINGS]
    warnings = warnings + _streak_warnings(stored, game, loaded)

    outcome: Outcome
    if match.is_binned:
        outcome = "in_bin"
    elif to_file(game) == to_file(stored):
        outcome = "known"
    elif overwrite:
        outcome = "replaced"
    elif _only_adds(match, game, loaded, has_same_id=bool(by_id and loaded.game.id)):
        outcome = "filled_in"
    else:
        outcome = "differs"
    is_same_game = outcome != "differs" or likeness.same_play(stored, game)
    alias = loaded.game.id if is_same_game and not by_id else ""
    return LoadResult(game=game, outcome=outcome, warnings=warnings, head=match.head, alias=alias)


def _streak_warnings(stored: Game, game: Game, loaded: Loaded) -> list[Remark]:
    """A file that has no points of its own cannot show whether its one-off points are streaks."""
    if not stored.rules.streaks:
        return []
    if not game.rules.streaks:
        return [Remark("streaks_dropped")]
    old, new = ([round.adjustments for round in each.rounds] for each in (stored, game))
    if any(new) and new != old and not loaded.provides & {"rules", "points"}:
        return [Remark("streaks_and_one_offs")]
    return []


def _generated_id(loaded: Loaded, claims: _Claims) -> str:
    """It follows from the content, so the same file gives the same id again."""
    file = to_file(loaded.as_read or loaded.game)
    game_id = GENERATED + digest(file.model_dump_json(exclude_defaults=True))
    is_repeated_in_file = claims.get(game_id) == loaded.file
    return f"{game_id}-{len(claims)}" if is_repeated_in_file else game_id


def _duplicate(known: KnownGames, loaded: Loaded, claims: _Claims) -> KnownGame | None:
    """The known game that has the same play, where one of the two has no id."""
    game = loaded.game
    candidates = []
    for game_id in known.alike(game):
        if claims.get(game_id) == loaded.file:
            continue
        one_lacks_an_id = not game.id or known.lacks_id(game_id)
        if one_lacks_an_id and (candidate := known.get(game_id)):
            candidates.append(candidate)
    candidates.sort(key=lambda candidate: candidate.game.title != game.title)

    if not game.played:
        return next((other for other in candidates if _is_same_deal(other, loaded)), None)
    for other in candidates:
        if likeness.same_play(other.game, game):
            return other
    for other in candidates:
        if other.game.id not in claims and likeness.nearly_same_play(other.game, game):
            return other
    return None


def _is_same_deal(known: KnownGame, loaded: Loaded) -> bool:
    """With no play to go by, the one without an id must say nothing that the other does not."""
    if loaded.game.id:
        return known.is_from_file and _is_contained(known.game, loaded.game, topics=("seats",))
    return to_file(laid_over(known.game, loaded)) == to_file(known.game)


def _is_contained(game: Game, other: Game, topics: Iterable[Topic] = ()) -> bool:
    """Whether the other has all that the game says. It speaks of `topics` even by default."""
    merged = laid_over(other, Loaded(game=game, provides=frozenset(topics)))
    return to_file(merged) == to_file(other)


def _only_adds(known: KnownGame, game: Game, loaded: Loaded, has_same_id: bool) -> bool:
    """Whether the file contradicts nothing that the stored game is known to have."""
    stored = known.game
    if has_same_id:  # A game file has a little more than the same game's spreadsheet.
        has_same_sheet = long_csv.write(game) == long_csv.write(stored)
        return known.is_from_file and has_same_sheet and _is_contained(stored, game)
    known_facts = non_default_fields(stored, FACTS)
    if any(getattr(game, fact) != value for fact, value in known_facts.items()):
        return False
    if loaded.game.id and known.is_from_file:  # It overrules what was assumed for a spreadsheet.
        return likeness.same_play(game, stored) and _totals(game) == _totals(stored)
    stored_facts = {fact: getattr(stored, fact) for fact in FACTS}
    return to_file(replace(game, **stored_facts)) == to_file(stored)


def _totals(game: Game) -> dict[str, int]:
    return {name_key(standing.player.name): standing.total for standing in game.standings()}
