"""Who is at the table, where they sit, and what the game is called."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass, replace

from scorekeeper.game.actions.base import Action
from scorekeeper.game.actions.dealing import (
    dealer_is_settled,
    lowest_total,
    reassign_dealers,
    unplayed_round,
    with_player,
    with_round,
)
from scorekeeper.game.actions.start import checked_name, checked_names
from scorekeeper.game.model import Game, Hand, Player
from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules import limits


@dataclass(frozen=True, kw_only=True)
class Join(Action):
    """Seat a late guest, who plays from this round on."""

    code = "join"
    on_tablet = True

    name: str
    left_of: int
    start: int | None  # None for the lowest total.
    number: int

    def apply(self, game: Game) -> Game:
        name = checked_name(self.name, taken=game.names)
        limits.within(limits.PLAYERS, len(game.players) + 1, "player_count")
        start = lowest_total(game)
        if self.start is not None:
            start = limits.within(limits.POINTS, self.start)
        guest = Player(
            id=max(player.id for player in game.players) + 1,
            name=name,
            start=start,
            arrives=self.number if self.number > game.number else 0,
            on_lowest=self.start is None,
        )
        seated = _seated(game, guest, self.left_of)
        return reassign_dealers(game, _from_round_on(seated, guest, self.number))


@dataclass(frozen=True, kw_only=True)
class SetStart(Action):
    code = "set_start"
    on_tablet = True

    player: int
    start: int

    def apply(self, game: Game) -> Game:
        start = limits.within(limits.POINTS, self.start)
        return with_player(game, replace(game.player(self.player), start=start, on_lowest=False))


@dataclass(frozen=True, kw_only=True)
class GoHome(Action):
    """Leave before this round, keeping total and place."""

    code = "go_home"
    on_tablet = True

    player: int
    number: int

    def apply(self, game: Game) -> Game:
        player = game.player(self.player)
        if not player.is_there(self.number):
            raise Refusal("sits_out", name=player.name)
        leaving = replace(player, gone=True, leaves=self.number)
        return _with_deal_passed_on(game, _from_round_on(game, leaving, self.number))


@dataclass(frozen=True, kw_only=True)
class ComeBack(Action):
    """Play every round from this one on, whatever was planned."""

    code = "come_back"
    on_tablet = True

    player: int
    number: int

    def apply(self, game: Game) -> Game:
        staying = replace(_arriving(game, self.player, self.number), gone=False, leaves=0)
        return _with_deal_passed_on(game, _from_round_on(game, staying, self.number))


@dataclass(frozen=True, kw_only=True)
class Rejoin(Action):
    """End one absence, from this round on. A plan to sit out or go home after that stands."""

    code = "rejoin"
    on_tablet = True

    player: int
    number: int

    def apply(self, game: Game) -> Game:
        player = _arriving(game, self.player, self.number)
        if not player.is_there(self.number):
            return ComeBack(player=self.player, number=self.number).apply(game)
        unplayed_round(game, self.number)
        absence: list[int] = []
        for round_number in range(self.number, len(game.rounds) + 1):
            if player.is_there(round_number) and player.id not in game.round(round_number).hands:
                absence.append(round_number)
            elif absence:
                break
        rejoined = _dealt_in(with_player(game, player), player.id, absence, plays=True)
        return _with_deal_passed_on(game, rejoined)


@dataclass(frozen=True, kw_only=True)
class SitOut(Action):
    code = "sit_out"
    on_tablet = True

    player: int
    number: int

    def apply(self, game: Game) -> Game:
        if self.player not in game.round(self.number).hands:
            raise Refusal("sits_out", name=game.player(self.player).name)
        one_round = range(self.number, self.number + 1)
        return _with_deal_passed_on(game, _dealt_in(game, self.player, one_round, plays=False))


@dataclass(frozen=True, kw_only=True)
class ChangeSeat(Action):
    code = "change_seat"
    on_tablet = True

    player: int
    left_of: int

    def apply(self, game: Game) -> Game:
        if self.player == self.left_of:
            raise Refusal("own_neighbour")
        return reassign_dealers(game, _seated(game, game.player(self.player), self.left_of))


@dataclass(frozen=True, kw_only=True)
class Rename(Action):
    """Set the names, in seat order, with the title and the date."""

    code = "rename"
    on_tablet = True

    names: list[str]
    title: str
    date: datetime.date | None

    def apply(self, game: Game) -> Game:
        if len(self.names) != len(game.players):
            raise Refusal("moved_on")
        renamed = zip(game.players, checked_names(self.names), strict=True)
        return replace(
            game,
            players=tuple(replace(player, name=name) for player, name in renamed),
            title=limits.tidy_text(self.title, limits.LONGEST_TITLE),
            date=self.date,
        )


@dataclass(frozen=True, kw_only=True)
class Regroup(Action):
    code = "regroup"
    on_tablet = True

    group: str

    def apply(self, game: Game) -> Game:
        return replace(game, group=limits.tidy_text(self.group, limits.LONGEST_NAME))


def _with_deal_passed_on(before: Game, after: Game) -> Game:
    """The deal skips an absent player, and returns to them if they are back before the bidding.

    A dealer who follows from the seat order is derived again. Any other is kept in `absent_dealer`.
    """
    round = after.round(before.number)
    has_left = round.dealer not in round.hands
    if round.absent_dealer is not None and round.absent_dealer in round.hands:
        has_bids = before.round(before.number).bids
        dealer = round.dealer if has_bids else round.absent_dealer
        round = replace(round, dealer=dealer, absent_dealer=None)
    elif has_left and round.absent_dealer is None and dealer_is_settled(before, round):
        round = replace(round, absent_dealer=round.dealer)
    return reassign_dealers(before, with_round(after, before.number, round))


def _arriving(game: Game, player_id: int, round_number: int) -> Player:
    """The player, with `arrives` set to this round if they have no hand until then."""
    until_then = game.rounds[game.number - 1 : round_number - 1]
    is_away = until_then and not any(player_id in round.hands for round in until_then)
    return replace(game.player(player_id), arrives=round_number if is_away else 0)


def _seated(game: Game, player: Player, left_of: int) -> Game:
    players = [other for other in game.players if other != player]
    players.insert(players.index(game.player(left_of)) + 1, player)
    return replace(game, players=tuple(players))


def _from_round_on(game: Game, player: Player, round_number: int) -> Game:
    """Deal a player in from this round on, or out if they are going home."""
    game = with_player(game, player)
    _check_size(len([other for other in game.players if not other.gone]))
    unplayed_round(game, round_number)
    remaining = range(round_number, len(game.rounds) + 1)
    return _dealt_in(game, player.id, remaining, plays=not player.gone)


def _dealt_in(game: Game, player_id: int, round_numbers: Iterable[int], *, plays: bool) -> Game:
    rounds = list(game.rounds)
    for round_number in round_numbers:
        round = unplayed_round(game, round_number)
        hands, tapped = dict(round.hands), dict(round.tapped)
        if plays:
            hands.setdefault(player_id, Hand())
        else:
            hands.pop(player_id, None)
            tapped.pop(player_id, None)
        _check_size(len(hands))
        rounds[round_number - 1] = replace(round, hands=hands, tapped=tapped)
    return replace(game, rounds=tuple(rounds))


def _check_size(players: int) -> None:
    limits.within(limits.SEATS, players, "table_size")
