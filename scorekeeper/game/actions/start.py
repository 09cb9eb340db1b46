"""Starting a game."""

import datetime
from collections.abc import Sequence
from dataclasses import replace

from scorekeeper.game.actions import rematch_ids
from scorekeeper.game.actions.dealing import next_dealer, with_more_rounds
from scorekeeper.game.model import Game, Player, name_key
from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules import Rules, limits
from scorekeeper.game.rules.schedule import Schedule

FIRST_DEALER = 1  # The first seat keeps score, and the seat to its left deals.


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
        names.append(checked_name(text, taken=names))
    return names


def seated(names: Sequence[str]) -> tuple[Player, ...]:
    """Players whose ids are the seats that they start in."""
    return tuple(Player(id=seat, name=name) for seat, name in enumerate(checked_names(names)))


def new_game(names: Sequence[str], rules: Rules, dealer: int = FIRST_DEALER) -> Game:
    """A game that has all its rounds, and no id until it is stored."""
    limits.within(limits.SEATS, len(names), "player_count")
    return _with_planned_rounds(Game(players=seated(names), rules=rules), dealer)


def play_again(game: Game, today: datetime.date) -> Game:
    """The next game at this table, with the deal moved on and no more cards than the deck gives.

    Every field of the game and of its players is carried over, unless it is set here.
    """
    present = game.present
    limits.within(limits.SEATS, len(present), "player_count")
    seats = {player.id: seat for seat, player in enumerate(present)}
    players = tuple(_reset_for_rematch(player, seats[player.id]) for player in present)
    rules = replace(game.rules, schedule=_schedule_of(game)).dealable(len(players))
    rematch = replace(game, date=today, players=players, rules=rules)
    dealer = seats[next_dealer(game, game.rounds[-1].dealer, seats)]
    rematch = _with_planned_rounds(rematch, dealer)
    return replace(rematch, id=rematch_ids.first(game.id, rematch))


def blank_game(
    names: Sequence[str], columns: int, rules: Rules, dealer: int = FIRST_DEALER
) -> Game:
    """A game to print and fill in by pen. A seat with no name stays a column to write in."""
    size = limits.within(limits.SEATS, max(columns, len(names)), "player_count")
    named: dict[int, str] = {}
    for seat, name in enumerate(names):
        if name.strip():
            named[seat] = checked_name(name, taken=list(named.values()))
    players = tuple(Player(id=seat, name=named.get(seat, "")) for seat in range(size))
    return _with_planned_rounds(Game(players=players, rules=rules), dealer)


def _reset_for_rematch(player: Player, seat: int) -> Player:
    return replace(player, id=seat, start=0, gone=False, leaves=0, arrives=0, on_lowest=False)


def _schedule_of(game: Game) -> Schedule:
    """The game's schedule. A game from a file may have none: then its own cards, if known."""
    if game.rules.schedule:
        return game.rules.schedule
    return Schedule(shape="list", listed=tuple(game.cards)) if all(game.cards) else Schedule()


def _with_planned_rounds(game: Game, dealer: int) -> Game:
    """Replace the game's rounds with the unplayed rounds that its schedule gives."""
    rules, size = game.rules, len(game.players)
    schedule = rules.schedule or Schedule(most=rules.offered_cards(size))
    cards = schedule.cards(size)
    rules.check_deck(max(cards), size)
    game = replace(game, rules=replace(rules, schedule=schedule), rounds=())
    return with_more_rounds(game, cards, first_dealer=game.player(dealer).id)
