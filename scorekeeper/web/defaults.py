"""The initial values of the forms for a new game and a blank sheet."""

from scorekeeper.game.model import Game, name_key
from scorekeeper.game.rules import STANDARD
from scorekeeper.store import catalogue
from scorekeeper.web.context import db, stored_game
from scorekeeper.web.forms import Values
from scorekeeper.web.forms.house_rules import rule_values


def last_game(group: str | None = None) -> Game | None:
    """The game started last, in `group` if given. A new group falls back on ungrouped games."""
    game_id = catalogue.started_last(db(), group)
    if group and not game_id:
        game_id = catalogue.started_last(db(), group="")
    return stored_game(game_id) if game_id else None


def values_like(game: Game | None, with_cards: bool) -> dict[str, object]:
    """The field values for the game's rules, or for the standard rules.

    `with_cards` carries over its starting cards too, as a game on paper most likely had the same.
    """
    values = rule_values(game.rules if game else STANDARD)
    if with_cards:
        values["last_cards"] = _chosen_cards(game) or ""
    return values | {"rules_of": game.group if game else ""}


def filled_in(sent: Values, with_cards: bool = False) -> dict[str, object]:
    """The sent values, with the rules of the group's last game unless the user has edited those."""
    group = " ".join(str(sent["group"]).split()) if "group" in sent else None
    if "scoring-preset" not in sent:  # The form is being shown for the first time.
        last = last_game(group)
        offered = values_like(last, with_cards) | {"group": last.group if last else None}
        if sent.get("cards") or sent.get("players"):  # The URL says what to deal.
            offered |= {"listed": "", "last_cards": ""}
        return offered | dict(sent)

    drawn_for = sent.get("rules_of")
    if group is None or drawn_for is None or name_key(group) == name_key(str(drawn_for)):
        return dict(sent)
    drawn = values_like(last_game(str(drawn_for)), with_cards)
    is_changed = any(str(sent[name]) != str(drawn[name]) for name in drawn.keys() & sent.keys())
    return dict(sent) if is_changed else dict(sent) | values_like(last_game(group), with_cards)


def _chosen_cards(game: Game | None) -> int | None:
    """The game's largest deal. None if that was the default, which depends on the table's size."""
    schedule = game.rules.schedule if game else None
    if not (game and schedule) or schedule.shape == "list":
        return None
    return schedule.most if schedule.most != game.rules.offered_cards(len(game.players)) else None
