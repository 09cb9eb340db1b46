"""Taking in games from files, without making duplicates and without overwriting unasked."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from scorekeeper.actions.events import Load, Replace
from scorekeeper.files.convert import non_default_fields, to_file
from scorekeeper.files.found import Found, Loaded
from scorekeeper.files.overlay import laid_over
from scorekeeper.game import FACTS, Game, name_key
from scorekeeper.refusal import Refusal, Remark
from scorekeeper.store import catalogue, likeness, revisions, spellings
from scorekeeper.store.database import Database
from scorekeeper.store.revisions import Revision, Write
from scorekeeper.system.ids import digest, random_id

Outcome = Literal["added", "known", "filled_in", "differs", "replaced", "in_bin"]

_Claims = dict[str, int]
"""The games that this load has already matched or added, each with the index of its file."""

_GENERATED = "file-"  # Begins the id of a game that came without one.
_SCORING_WARNINGS = ("preset_found", "formula_found")


@dataclass(frozen=True, kw_only=True)
class LoadResult:
    game: Game  # With the id that it is stored under.
    outcome: Outcome
    warnings: list[Remark]
    head: str = ""  # The stored revision that it was compared with.


def load(db: Database, found: Found, overwrite: bool) -> Iterator[LoadResult]:
    """A game at a time, so that a table that is playing can save in between."""
    for result in preview(db, found, overwrite):
        if result.outcome == "added":
            revisions.create(db, result.game, Load())
        elif result.outcome in ("filled_in", "replaced"):
            write = Write(id=random_id(), after=result.head, event=Replace(by=result.game))
            revisions.write(db, result.game.id, write)
        yield result
    for spelling, name in found.spellings.items():
        with suppress(Refusal):  # It is marked already, or here they are two people.
            spellings.mark(db, spelling, name)


def preview(db: Database, found: Found, overwrite: bool) -> Iterator[LoadResult]:
    """What loading would do. Two games in one file are two games, however alike."""
    claims: _Claims = {}
    for loaded in found.games:
        result = _result(db, loaded, claims, overwrite)
        claims[result.game.id] = loaded.file
        yield result


def _result(db: Database, loaded: Loaded, claims: _Claims, overwrite: bool) -> LoadResult:
    warnings = [*loaded.warnings, *spellings.duplicates(db, loaded.game.names)]
    game_id = loaded.game.id or _generated_id(loaded, claims)
    head = revisions.latest(db, game_id) or _duplicate(db, loaded, claims)
    if not head:
        return LoadResult(game=replace(loaded.game, id=game_id), outcome="added", warnings=warnings)

    stored = head.game
    game = replace(loaded.game, id=stored.id) if loaded.game.id else laid_over(stored, loaded)
    if game.rules.scoring == stored.rules.scoring:
        warnings = [warning for warning in warnings if warning.code not in _SCORING_WARNINGS]

    outcome: Outcome
    if not catalogue.head_id(db, stored.id):
        outcome = "in_bin"
    elif to_file(game) == to_file(stored):
        outcome = "known"
    elif overwrite:
        outcome = "replaced"
    elif loaded.game.id != stored.id and _only_adds(head, game, loaded):
        outcome = "filled_in"
    else:
        outcome = "differs"
    return LoadResult(game=game, outcome=outcome, warnings=warnings, head=head.id)


def _generated_id(loaded: Loaded, claims: _Claims) -> str:
    """It follows from the content, so the same file gives the same id again."""
    game_id = _GENERATED + digest(to_file(loaded.game).model_dump_json(exclude_defaults=True))
    is_repeated_in_file = claims.get(game_id) == loaded.file
    return f"{game_id}-{len(claims)}" if is_repeated_in_file else game_id


def _duplicate(db: Database, loaded: Loaded, claims: _Claims) -> Revision | None:
    """The head of the stored game that has the same play, where one of the two has no id."""
    game = loaded.game
    candidates = []
    for game_id in catalogue.alike(db, game):
        one_lacks_an_id = not game.id or game_id.startswith(_GENERATED)
        is_free = claims.get(game_id) != loaded.file
        if one_lacks_an_id and is_free and (head := revisions.latest(db, game_id)):
            candidates.append(head)
    candidates.sort(key=lambda head: head.game.title != game.title)

    if not game.played:  # With no play to go by, everything else has to be the same.
        return next((head for head in candidates if _adds_nothing(head.game, loaded)), None)
    for head in candidates:
        if likeness.same_play(head.game, game):
            return head
    for head in candidates:
        if head.game.id not in claims and likeness.nearly_same_play(head.game, game):
            return head
    return None


def _adds_nothing(stored: Game, loaded: Loaded) -> bool:
    return not loaded.game.id and to_file(laid_over(stored, loaded)) == to_file(stored)


def _only_adds(head: Revision, game: Game, loaded: Loaded) -> bool:
    """Whether the file contradicts nothing that the stored game is known to have.

    A game file with an id may also overrule what was only assumed for a loaded spreadsheet.
    """
    stored = head.game
    known_facts = non_default_fields(stored, FACTS)
    if any(getattr(game, fact) != value for fact, value in known_facts.items()):
        return False
    if loaded.game.id and isinstance(head.event, Load):
        return likeness.same_play(game, stored) and _totals(game) == _totals(stored)
    stored_facts = {fact: getattr(stored, fact) for fact in FACTS}
    return to_file(replace(game, **stored_facts)) == to_file(stored)


def _totals(game: Game) -> dict[str, int]:
    return {name_key(standing.player.name): standing.total for standing in game.standings()}
