"""What the forms for a new game and a blank sheet start out with."""

import datetime

from scorekeeper.game import Game
from scorekeeper.rules import STANDARD, Rules
from scorekeeper.store import catalogue
from scorekeeper.web.context import db, stored_game
from scorekeeper.web.forms import Values


def last_game(sent: Values) -> Game | None:
    """None once the form comes back, since all that was offered is then in its fields."""
    game_id = None if "preset" in sent else catalogue.started_last(db())
    return stored_game(game_id) if game_id else None


def rules_of(game: Game | None) -> Rules:
    return game.rules if game else STANDARD


def for_new_game(last: Game | None) -> dict[str, object]:
    return {"date": datetime.date.today(), "group": last.group if last else None}


def for_sheet(last: Game | None) -> dict[str, object]:
    """A table on paper is most likely to play as the last one did. Its date is not guessed."""
    return {"group": last.group, "cards": chosen_cards(last)} if last else {}


def chosen_cards(game: Game) -> int | None:
    """None if they were simply the most for that table, and so depend on its size."""
    schedule = game.rules.schedule
    if not schedule or schedule.shape == "list":
        return None
    return schedule.most if schedule.most != game.rules.offered_cards(len(game.players)) else None
