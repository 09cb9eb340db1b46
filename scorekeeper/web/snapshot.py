"""A game at one revision, as the play screen's script needs it to play on by itself."""

from itertools import islice

from flask import get_template_attribute
from pydantic_core import to_jsonable_python

from scorekeeper.game import Game
from scorekeeper.store import revisions, upkeep
from scorekeeper.store.revisions import Change, Revision
from scorekeeper.web.context import db
from scorekeeper.words import changes, rules

STEPS = 40  # How far back, or forward again, a tablet can go without the laptop.


def of(head: Revision) -> dict[str, object]:
    game = head.game
    undo, redo, overruled = [], [], []
    for change in islice(revisions.undoable(db(), head), STEPS):
        undo.append(_said(change) | _difference(change.after, change.before))
        if said := changes.overruled(change.action, change.before, change.after):
            overruled.append({"id": change.first.id, "number": change.first.number, "said": said})
    for change in islice(revisions.redoable(db(), head), STEPS):
        redo.append(_said(change) | _difference(change.before, change.after))
    notes = {
        "rules": rules.is_unusual(game.rules) and _html("parts/rules.html", "in_force", game.rules),
        "finale": game.finished and _html("parts/board.html", "finale", game),
    }
    return {
        "revision": head.id,
        "number": head.number,
        "restored": upkeep.restored(db()),
        "game": to_jsonable_python(game),
        "undo": undo,
        "redo": redo,
        "overruled": overruled,
        "notes": notes,
    }


def _said(change: Change) -> dict[str, object]:
    return {"said": changes.describe(change.action, change.before, change.after)}


def _difference(game: Game, to: Game) -> dict[str, object]:
    changed = {k: v for k, v in vars(to).items() if k != "rounds" and v != getattr(game, k)}
    rounds = {n: round for n, round in enumerate(to.rounds) if (round,) != game.rounds[n : n + 1]}
    return dict(to_jsonable_python({"changed": changed, "rounds": rounds}), length=len(to.rounds))


def _html(template: str, macro: str, subject: object) -> str:
    return str(get_template_attribute(template, macro)(subject))
