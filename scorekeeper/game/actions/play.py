"""What happens in a round: bids, trump, tricks, and putting them right afterwards."""

from dataclasses import dataclass, replace

from scorekeeper.game.actions.base import Action
from scorekeeper.game.actions.dealing import (
    current_round,
    reassign_dealers,
    recheck_limit,
    with_round,
)
from scorekeeper.game.actions.entries import with_bids, with_dealer, with_tapped, with_tricks
from scorekeeper.game.model import Game, Hand, Round
from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules import Trump, limits


@dataclass(frozen=True, kw_only=True)
class Bid(Action):
    """Enter or change bids. When bidding in turn, a skipped player gets a 0 marked `skipped`."""

    code = "bid"
    on_tablet = True
    is_tap = True
    is_play = True

    number: int
    bids: dict[int, int]
    as_played: bool = False  # Keep the bids even if they break the dealer's limit.

    def apply(self, game: Game) -> Game:
        if not self.bids:
            raise Refusal("number_missing")
        before = current_round(game, self.number)
        round = with_bids(game, before, self.bids)
        if game.rules.in_turn:
            round = self._with_skipped_zeros(game, round)
        if game.last_bidder(round) in self.bids or not game.rules.in_turn:
            if not self.as_played:
                _check_limit(game, round)
        elif round.bids != before.bids:
            round = recheck_limit(game, round)
        return with_round(game, self.number, round)

    def _with_skipped_zeros(self, game: Game, round: Round) -> Round:
        order = [player.id for player in game.bidding_order(round)]
        furthest = max(order.index(player_id) for player_id in self.bids)
        zeros = {
            player_id: Hand(bid=0, skipped=True)
            for player_id in order[:furthest]
            if player_id not in round.bids
        }
        return replace(round, hands=round.hands | zeros)


@dataclass(frozen=True, kw_only=True)
class NoteTrump(Action):
    code = "trump"
    on_tablet = True
    is_tap = True
    is_play = True

    number: int
    trump: Trump | None

    def apply(self, game: Game) -> Game:
        round = current_round(game, self.number)
        trump = self.trump or game.rules.fixed_trump(self.number)
        return with_round(game, self.number, replace(round, trump=trump))


@dataclass(frozen=True, kw_only=True)
class TapTricks(Action):
    """Note tricks as they are tapped. They need not add up until the round is scored."""

    code = "took"
    on_tablet = True
    is_tap = True
    is_play = True

    number: int
    tricks: dict[int, int]

    def apply(self, game: Game) -> Game:
        if not self.tricks:
            raise Refusal("number_missing")
        round = with_tapped(game, current_round(game, self.number), self.tricks)
        return with_round(game, self.number, round)


@dataclass(frozen=True, kw_only=True)
class Score(Action):
    code = "score"
    on_tablet = True
    is_play = True

    number: int
    tricks: dict[int, int]

    def apply(self, game: Game) -> Game:
        round = with_tricks(game, current_round(game, self.number), self.tricks)
        _check_sum(round)
        return with_round(game, self.number, round)


@dataclass(frozen=True, kw_only=True)
class Correct(Action):
    """Change a scored round. A wrong sum of tricks or a forbidden bid that it had may stand."""

    code = "correct"
    on_tablet = True

    number: int
    bids: dict[int, int]
    tricks: dict[int, int]
    dealer: int
    trump: Trump | None
    as_played: bool = False

    def apply(self, game: Game) -> Game:
        before = game.round(self.number)
        if not before.scored:
            raise Refusal("not_played", number=self.number)
        round = with_bids(game, before, self.bids)
        round = with_tricks(game, round, self.tricks)
        if round.taken != before.taken:
            _check_sum(round)
        round = replace(round, trump=self.trump or game.rules.fixed_trump(self.number))
        round = with_dealer(game, round, self.dealer)
        if round == before:
            return game
        if not (self.as_played or game.breaks_limit(before)):
            _check_limit(game, round)
        corrected = with_round(game, self.number, replace(round, corrected=True))
        return reassign_dealers(game, corrected)


@dataclass(frozen=True, kw_only=True)
class Adjust(Action):
    """Set a round's bonuses and fines. They count once the round is scored."""

    code = "adjust"
    on_tablet = True

    number: int
    points: dict[int, int]

    def apply(self, game: Game) -> Game:
        adjustments = {
            game.player(player_id).id: limits.within(limits.POINTS, amount)
            for player_id, amount in self.points.items()
            if amount
        }
        round = replace(game.round(self.number), adjustments=adjustments)
        return with_round(game, self.number, round)


def _check_sum(round: Round) -> None:
    if round.slipped:
        raise Refusal("tricks_sum", taken=sum(round.taken.values()), cards=round.cards)


def _check_limit(game: Game, round: Round) -> None:
    if game.breaks_limit(round):
        last = game.player(game.last_bidder(round))
        code = "forbidden_bid" if game.rules.in_turn else "bids_add_up"
        raise Refusal(code, name=last.name, bid=round.bids[last.id], cards=round.cards)
