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


def for_set_up(last: Game | None, on_paper: bool) -> dict[str, object]:
    return {
        "date": None if on_paper else datetime.date.today(),
        "group": last.group if last else None,
    }


def for_next_sheet(sheet: Game) -> dict[str, object]:
    """Cards that were simply the most for that table are left to follow the next one's size."""
    schedule, usual_cards = sheet.rules.schedule, sheet.rules.offered_cards(len(sheet.players))
    has_own_cards = schedule and schedule.shape != "list" and schedule.most != usual_cards
    return {
        "date": sheet.date,
        "group": sheet.group,
        "cards": schedule.most if schedule and has_own_cards else None,
    }
