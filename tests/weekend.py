"""What a tablet holds after playing with no laptop, for the tests and the benchmark."""

import json
from itertools import count
from random import Random

from pydantic_core import to_jsonable_python

from scorekeeper.cli import demo

FRIDAY_NIGHT = 1_797_620_400_000  # Milliseconds.


def every_move(game):
    return demo.moves(game, Random(1))


def stored_on_tablet(games, folder, moves=every_move, started=True):
    """The items of its localStorage. Unless `started`, the laptop has the games' starts."""
    items, clock = {}, count(FRIDAY_NIGHT, 10_000)
    for game in games:
        snapshot = {"revision": game.id, "number": 0, "undo": [], "redo": [], "notes": {}}
        snapshot["game"] = to_jsonable_python(game)
        items[f"game /games/{game.id}"] = {"folder": folder, "snapshot": snapshot}
        writes = [{"id": game.id, "after": "", "action": {"do": "start"}}] if started else []
        after = game.id
        for step, action in enumerate(moves(game)):
            writes.append({"id": f"{game.id}-{step}", "after": after, "action": action.as_data()})
            after = writes[-1]["id"]
        for write in writes:
            items[f"write /games/{game.id} {write['id']}"] = write | {
                "said": "",
                "order": next(clock),
            }
    return {key: json.dumps(value) for key, value in items.items()}
