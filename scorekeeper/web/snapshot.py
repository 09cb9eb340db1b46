"""A game at one revision, as the play screen's script needs it to play on by itself."""

from itertools import islice

from flask import render_template
from pydantic_core import to_jsonable_python

from scorekeeper.game.actions.events import Picked, SetUpSheet
from scorekeeper.game.model import Game
from scorekeeper.store import revisions, upkeep
from scorekeeper.store.revisions import Change, Revision
from scorekeeper.web import folder
from scorekeeper.web.context import db
from scorekeeper.words import awards, changes

STEPS = 40  # How many steps a tablet can undo or redo without the laptop.


def of(head: Revision) -> dict[str, object]:
    """Tablets store the snapshot, so a change to its keys needs a migration.

    That goes in static/js/sync/migration.js.
    """
    game = head.game
    undo, overruled = [], []
    # One change at a time: holding forty games at once sets off the garbage collector.
    for change in islice(revisions.undoable(db(), head), STEPS):
        undo.append(_step(change, change.after, change.before))
        if sentences := changes.overruled(change.event, change.before, change.after):
            overruled.append(_overruled(change, sentences))
    redoable = islice(revisions.redoable(db(), head), STEPS)
    notes = {
        **_chart_and_awards(game),
        "isSheet": game.finished and revisions.first_event(db(), game.id) == SetUpSheet(),
    }
    return {
        "revision": head.id,
        "number": head.number,
        "folder": folder.own_id(),
        "restored": upkeep.restore_token(db()),
        "game": to_jsonable_python(game),
        "undo": undo,
        "redo": [_step(change, change.before, change.after) for change in redoable],
        "overruled": overruled,
        "notes": notes,
    }


def for_watchers(head: Revision) -> dict[str, object]:
    """The game alone, with no steps to undo."""
    game = head.game
    return {"game": to_jsonable_python(game), "notes": _chart_and_awards(game)}


def _chart_and_awards(game: Game) -> dict[str, object]:
    """The parts of the screen that the script cannot compute."""
    return {
        "chart": render_template("board/chart.html", game=game) if len(game.played) > 1 else "",
        "awards": awards.in_words(game) if game.finished else [],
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


def _overruled(merge: Change, sentences: list[str]) -> dict[str, object]:
    """A notice of what a merge replaced, for the device whose entries were overruled.

    `pushed` lets the device that resolved the conflict recognise its own merge.
    """
    pushed = merge.event.pushed if isinstance(merge.event, Picked) else None
    return {"pushed": pushed, "number": merge.origin.number, "said": sentences}
