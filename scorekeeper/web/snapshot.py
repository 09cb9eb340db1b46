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
    """Tablets store this, and old copies of the script read it, so its keys stay as they are."""
    game = head.game
    undoable = list(islice(revisions.undoable(db(), head), STEPS))
    redoable = list(islice(revisions.redoable(db(), head), STEPS))
    notes = {
        "rules": rules.is_unusual(game.rules) and _html("parts/rules.html", "in_force", game.rules),
        "finale": game.finished and _html("parts/board.html", "finale", game),
    }
    return {
        "revision": head.id,
        "number": head.number,
        "restored": upkeep.restore_token(db()),
        "game": to_jsonable_python(game),
        "undo": [_step(change, change.after, change.before) for change in undoable],
        "redo": [_step(change, change.before, change.after) for change in redoable],
        "overruled": _overruled(undoable),
        "notes": notes,
    }


def _step(change: Change, start: Game, end: Game) -> dict[str, object]:
    """An undo or a redo: its sentence, and only the fields and rounds that it changes."""
    changed_fields = {
        name: value
        for name, value in vars(end).items()
        if name != "rounds" and value != getattr(start, name)
    }
    changed_rounds = {
        index: round
        for index, round in enumerate(end.rounds)
        if index >= len(start.rounds) or round != start.rounds[index]
    }
    return {
        "said": changes.describe(change.event, change.before, change.after),
        "changed": to_jsonable_python(changed_fields),
        "rounds": to_jsonable_python(changed_rounds),
        "length": len(end.rounds),
    }


def _overruled(recent: list[Change]) -> list[dict[str, object]]:
    """The merges that replaced something, so that the device that entered it can say so."""
    return [
        {"id": change.origin.id, "number": change.origin.number, "said": sentences}
        for change in recent
        if (sentences := changes.overruled(change.event, change.before, change.after))
    ]


def _html(template: str, macro: str, subject: object) -> str:
    return str(get_template_attribute(template, macro)(subject))
