"""A whole game, played on a server that a start file has started."""

from random import Random

from scorekeeper.cli import demo
from scorekeeper.game.actions.start import new_game
from scorekeeper.game.rules import STANDARD
from tests import stored
from tests.tablet import Tablet

NAMES = ["Åse", "Bjørn", "Cato", "Dina"]
GAME = demo.played(new_game(NAMES, STANDARD), Random(1))


def play(window):
    """The game's path."""
    tablet = Tablet(window).enter()
    seats = {f"name-{seat}": name for seat, name in enumerate(NAMES, 1)}
    path = tablet.post("/new", seats | {"title": "Påske"}).headers["Location"]
    game_id = head = stored.game_id(path)
    for number, move in enumerate(demo.moves(new_game(NAMES, STANDARD), Random(1))):
        assert tablet.write(game_id, f"{game_id}-{number}", head, move).status == 204
        head = f"{game_id}-{number}"
    return path
