"""Starting a game."""

import datetime
import re
from collections.abc import Sequence
from dataclasses import replace

from scorekeeper.actions.dealing import next_dealer, with_more_rounds
from scorekeeper.game import Game, Player, name_key
from scorekeeper.refusal import Refusal
from scorekeeper.rules import Rules, limits
from scorekeeper.rules.schedule import Schedule

FIRST_DEALER = 1  # The first seat keeps score, and the seat to its left deals.
_AGAIN = re.compile(r"(.*)-again-([0-9]{1,6})")


def checked_name(typed: str, taken: Sequence[str]) -> str:
    name = limits.tidy_text(typed, limits.LONGEST_NAME)
    if not name:
        raise Refusal("no_name")
    if name_key(name) in map(name_key, taken):
        raise Refusal("same_name", name=name)
    return name


def checked_names(typed: Sequence[str]) -> list[str]:
    names: list[str] = []
    for text in typed:
        names.append(checked_name(text, names))
    return names


def seated(names: Sequence[str]) -> tuple[Player, ...]:
    """Players whose ids are the seats that they start in."""
    return tuple(Player(seat, name) for seat, name in enumerate(checked_names(names)))


def new_game(names: Sequence[str], rules: Rules, dealer: int = FIRST_DEALER) -> Game:
    """A game that has all its rounds, and no id until it is stored."""
    limits.within(limits.SEATS, len(names), "player_count")
    return _planned(seated(names), rules, dealer)


def play_again(game: Game, today: datetime.date) -> Game:
    """The same table and rules, with the deal moved on and no more cards than the deck gives."""
    present = [player.id for player in game.present]
    limits.within(limits.SEATS, len(present), "player_count")
    as_played = Schedule("list", listed=tuple(game.cards)) if all(game.cards) else Schedule()
    rules = replace(game.rules, schedule=game.rules.schedule or as_played).dealable(len(present))
    dealer = present.index(next_dealer(game, game.rounds[-1].dealer, present))
    names = [player.name for player in game.present]
    again = new_game(names, rules, dealer)
    return replace(again, id=next_id(game.id), title=game.title, date=today, group=game.group)


def next_id(id: str) -> str:
    """The id of the game after this one, the same on every device that plays again."""
    first, count = match.groups() if (match := _AGAIN.fullmatch(id)) else (id, "0")
    return f"{first[-50:]}-again-{int(count) + 1}"


def blank_game(
    names: Sequence[str], columns: int, rules: Rules, dealer: int = FIRST_DEALER
) -> Game:
    """A game to print and fill in by pen. A seat with no name stays a column to write in."""
    seats = range(limits.within(limits.SEATS, max(columns, len(names)), "player_count"))
    taken = [seat for seat, name in enumerate(names) if name.strip()]
    named = dict(zip(taken, checked_names([names[seat] for seat in taken]), strict=True))
    return _planned(tuple(Player(seat, named.get(seat, "")) for seat in seats), rules, dealer)


def _planned(players: tuple[Player, ...], rules: Rules, dealer: int) -> Game:
    schedule = rules.schedule or Schedule(most=rules.offered_cards(len(players)))
    cards = schedule.cards(len(players))
    rules.check_deck(max(cards), len(players))
    game = Game("", players, replace(rules, schedule=schedule), ())
    return with_more_rounds(game, cards, game.player(dealer).id)
