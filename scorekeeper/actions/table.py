"""Who is at the table, where they sit, and what the game is called."""

import datetime
from collections.abc import Sequence
from dataclasses import replace

from scorekeeper.actions.dealing import deal_follows, lowest_total, unplayed_round
from scorekeeper.actions.start import checked_name, checked_names
from scorekeeper.game import Game, Hand, Player
from scorekeeper.refusal import Refusal
from scorekeeper.rules import limits


def join(game: Game, name: str, left_of: int, start: int | None, number: int) -> Game:
    """Seat a late guest, who plays from this round on. With no start, it is the lowest total."""
    name = checked_name(name, [player.name for player in game.players])
    limits.within(limits.PLAYERS, len(game.players) + 1, "player_count")
    id = max(player.id for player in game.players) + 1
    total = lowest_total(game) if start is None else limits.within(limits.POINTS, start)
    guest = Player(id, name, total, on_lowest=start is None)
    return deal_follows(game, _stays(_seat(game, guest, left_of), id, number, gone=False))


def set_start(game: Game, player: int, start: int) -> Game:
    total = limits.within(limits.POINTS, start)
    return _with_player(game, replace(game.player(player), start=total, on_lowest=False))


def go_home(game: Game, player: int, number: int) -> Game:
    """Leave before this round, keeping total and place."""
    return deal_follows(game, _stays(game, player, number, gone=True))


def come_back(game: Game, player: int, number: int) -> Game:
    """Play every round from this one on, after going home or meaning to sit out."""
    return deal_follows(game, _stays(game, player, number, gone=False))


def sit_out(game: Game, player: int, number: int) -> Game:
    if player not in game.round(number).hands:
        raise Refusal("sits_out", name=game.player(player).name)
    return deal_follows(game, _dealt_in(game, player, range(number, number + 1), plays=False))


def change_seat(game: Game, player: int, left_of: int) -> Game:
    if player == left_of:
        raise Refusal("own_neighbour")
    return deal_follows(game, _seat(game, game.player(player), left_of))


def rename(game: Game, names: Sequence[str], title: str, date: datetime.date | None) -> Game:
    """Set the names, in seat order, with the title and the date."""
    renamed = zip(game.players, checked_names(names), strict=True)
    players = tuple(replace(player, name=name) for player, name in renamed)
    title = limits.tidy_text(title, limits.LONGEST_TITLE)
    return replace(game, players=players, title=title, date=date)


def regroup(game: Game, group: str) -> Game:
    return replace(game, group=limits.tidy_text(group, limits.LONGEST_NAME))


def _with_player(game: Game, player: Player) -> Game:
    return replace(game, players=tuple(player if p.id == player.id else p for p in game.players))


def _seat(game: Game, player: Player, left_of: int) -> Game:
    others = [other for other in game.players if other != player]
    others.insert(others.index(game.player(left_of)) + 1, player)
    return replace(game, players=tuple(others))


def _stays(game: Game, id: int, number: int, *, gone: bool) -> Game:
    player = game.player(id)
    if gone and not player.is_there(number):
        raise Refusal("sits_out", name=player.name)
    game = _with_player(game, replace(player, gone=gone, leaves=number if gone else 0))
    _check_size(sum(not it.gone for it in game.players))
    unplayed_round(game, number)
    return _dealt_in(game, id, range(number, len(game.rounds) + 1), plays=not gone)


def _dealt_in(game: Game, id: int, numbers: range, *, plays: bool) -> Game:
    game.player(id)
    rounds = list(game.rounds)
    for number in numbers:
        round = unplayed_round(game, number)
        others = {player: hand for player, hand in round.hands.items() if player != id}
        hands = {id: Hand()} | round.hands if plays else others
        _check_size(len(hands))
        tapped = {player: tricks for player, tricks in round.tapped.items() if player in hands}
        rounds[number - 1] = replace(round, hands=hands, tapped=tapped)
    return replace(game, rounds=tuple(rounds))


def _check_size(players: int) -> None:
    limits.within(limits.SEATS, players, "table_size")
