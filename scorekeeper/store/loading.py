"""Taking in games from files, without making twins and without overwriting unasked."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from scorekeeper.digest import digest
from scorekeeper.files import Loaded
from scorekeeper.files.convert import to_file
from scorekeeper.game import Game, name_key
from scorekeeper.history.summary import Summary, summarize
from scorekeeper.refusal import Refusal, Remark
from scorekeeper.store import catalogue, revisions
from scorekeeper.store.database import Database

Outcome = Literal["added", "known", "differs", "replaced", "in_bin"]

_MADE_UP = "file-"  # Begins the id of a game that came without one.


@dataclass(frozen=True)
class Result:
    game: Game  # With the id that it is stored under.
    outcome: Remark
    warnings: list[Remark]


def load(db: Database, games: Iterable[Loaded], overwrite: bool) -> list[Result]:
    """All of the games or none."""
    results = []
    with db.transaction():
        for loaded in games:
            game, outcome = _load(db, loaded.game, overwrite)
            results.append(Result(game, Remark(outcome), loaded.warnings))
    return results


def _load(db: Database, game: Game, overwrite: bool) -> tuple[Game, Outcome]:
    summary, same = summarize(game), False
    if twin := _twin(db, summary):
        game, same = replace(game, id=twin.id), _totals(twin) == _totals(summary)
    elif not game.id:
        game = replace(game, id=_MADE_UP + digest(to_file(game).model_dump_json()))
    try:
        head = revisions.head(db, game.id)
    except Refusal as refusal:
        if refusal.code == "binned":
            return game, "in_bin"
        revisions.create(db, game, "load")
        return game, "added"
    if same or to_file(head.game) == to_file(game):
        return game, "known"
    if not overwrite:
        return game, "differs"
    revisions.write(db, game.id, catalogue.new_key(), head.id, {"do": "replace", "by": game})
    return game, "replaced"


def _twin(db: Database, loaded: Summary) -> Summary | None:
    """Where one of the two came without an id, a game is known by what was played."""
    if loaded.id and (not loaded.played or catalogue.head_id(db, loaded.id)):
        return None
    alike = (stored for stored in catalogue.played_alike(db, loaded) if _fits(loaded, stored))
    return next((s for s in alike if not loaded.id or s.id.startswith(_MADE_UP)), None)


def _fits(loaded: Summary, stored: Summary) -> bool:
    """Whether title and date agree, as far as both tell of them."""
    pairs = [(loaded.title, stored.title), (loaded.date, stored.date)]
    return all(one == other for one, other in pairs if one and other)


def _totals(summary: Summary) -> dict[str, int]:
    return {name_key(result.name): result.total for result in summary.results}
