"""Taking in games from files, without making twins and without overwriting unasked."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain
from typing import Literal

from scorekeeper.files.convert import to_file
from scorekeeper.files.found import Found, Loaded
from scorekeeper.files.overlay import laid_over
from scorekeeper.game import Game, name_key
from scorekeeper.refusal import Refusal, Remark
from scorekeeper.store import catalogue, likeness, revisions, spellings
from scorekeeper.store.database import Database
from scorekeeper.store.revisions import Revision
from scorekeeper.system.ids import digest, random_id

Outcome = Literal["added", "known", "filled_in", "differs", "replaced", "in_bin"]

_MADE_UP = "file-"  # Begins the id of a game that came without one.
_FACTS = ("title", "date", "group")
_OF_SCORING = ("preset_found", "formula_found")


@dataclass(frozen=True)
class LoadResult:
    game: Game  # With the id that it is stored under.
    outcome: Outcome
    warnings: list[Remark]
    head: str = ""


def load(db: Database, found: Found, overwrite: bool) -> Iterator[LoadResult]:
    """A game at a time, so that a table that is playing can save in between."""
    for result in foresee(db, found, overwrite):
        if result.outcome == "added":
            revisions.create(db, result.game, "load")
        elif result.outcome in ("filled_in", "replaced"):
            action = {"do": "replace", "by": result.game}
            revisions.write(db, result.game.id, random_id(), result.head, action)
        yield result
    for spelling, name in found.spellings.items():
        with suppress(Refusal):  # It is marked already, or here they are two people.
            spellings.mark(db, spelling, name)


def foresee(db: Database, found: Found, overwrite: bool) -> Iterator[LoadResult]:
    """What loading would do. Two games in one file are two games, however alike."""
    taken: dict[str, int] = {}  # By which file.
    for loaded in found.games:
        result = _result(db, loaded, taken, overwrite)
        taken[result.game.id] = loaded.file
        yield result


def _result(db: Database, loaded: Loaded, taken: dict[str, int], overwrite: bool) -> LoadResult:
    game = loaded.game
    warnings = [*loaded.warnings, *spellings.doubled(db, [p.name for p in game.players])]
    id = game.id or _MADE_UP + digest(to_file(game).model_dump_json(exclude_defaults=True))
    if not game.id and taken.get(id) == loaded.file:
        id = f"{id}-{len(taken)}"
    head = revisions.latest(db, id) or _twin(db, loaded, taken)
    if not head:
        return LoadResult(replace(game, id=id), "added", warnings)
    stored = head.game
    game = replace(game, id=stored.id) if game.id else laid_over(stored, loaded)
    if game.rules.scoring == stored.rules.scoring:
        warnings = [it for it in warnings if it.code not in _OF_SCORING]

    outcome: Outcome = "replaced" if overwrite else "differs"
    if not catalogue.head_id(db, stored.id):
        outcome = "in_bin"
    elif to_file(game) == to_file(stored):
        outcome = "known"
    elif not overwrite and loaded.game.id != stored.id and _only_adds(head, game, loaded):
        outcome = "filled_in"
    return LoadResult(game, outcome, warnings, head.id)


def _twin(db: Database, loaded: Loaded, taken: dict[str, int]) -> Revision | None:
    """Where one of the two came without an id, a game is known by what was played."""
    game = loaded.game
    ids = [id for id in catalogue.alike(db, game) if not game.id or id.startswith(_MADE_UP)]
    heads = [
        head for id in ids if taken.get(id) != loaded.file and (head := revisions.latest(db, id))
    ]
    heads.sort(key=lambda head: head.game.title != game.title)
    if not game.played:  # Nothing but all the rest tells two such games apart.
        return next((it for it in heads if _is_same_deal(it.game, loaded)), None)
    same = [it for it in heads if likeness.same_play(it.game, game)]
    free = (it for it in heads if it.game.id not in taken)
    return next(chain(same, (it for it in free if likeness.nearly_same_play(it.game, game))), None)


def _is_same_deal(stored: Game, loaded: Loaded) -> bool:
    return not loaded.game.id and to_file(laid_over(stored, loaded)) == to_file(stored)


def _only_adds(head: Revision, game: Game, loaded: Loaded) -> bool:
    """The app's own copy also knows better than what was assumed for a spreadsheet."""
    stored = head.game
    lacking = {it: getattr(stored, it) for it in _FACTS if not getattr(stored, it)}
    game = replace(game, **lacking)
    is_own_copy, is_untouched = bool(loaded.game.id), head.action["do"] == "load"
    if not (is_own_copy and is_untouched):
        return to_file(game) == to_file(stored)
    same_facts = all(getattr(game, it) == getattr(stored, it) for it in _FACTS)
    return same_facts and likeness.same_play(game, stored) and _totals(game) == _totals(stored)


def _totals(game: Game) -> dict[str, int]:
    return {name_key(it.player.name): it.total for it in game.standings()}
