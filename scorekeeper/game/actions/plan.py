"""Changing the plan: this round's deal, the coming rounds, the decks and the scoring."""

from dataclasses import dataclass, replace

from scorekeeper.game.actions.base import Action
from scorekeeper.game.actions.dealing import (
    current_round,
    reassign_dealers,
    with_more_rounds,
    with_round,
)
from scorekeeper.game.actions.entries import with_dealer
from scorekeeper.game.actions.play import Adjust
from scorekeeper.game.model import Game, Hand, Round
from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules import Rules, limits, schedule


@dataclass(frozen=True, kw_only=True)
class ChangeDeal(Action):
    """Note who really dealt, and how many. Bids stay, unless they are too high for the cards."""

    code = "change_deal"
    on_tablet = True

    number: int
    dealer: int
    cards: int

    def apply(self, game: Game) -> Game:
        round = with_dealer(game, current_round(game, self.number), self.dealer)
        return reassign_dealers(game, with_round(game, self.number, _resized(round, self.cards)))


@dataclass(frozen=True, kw_only=True)
class Redeal(Action):
    """Deal the current round again, which clears its bids and trump."""

    code = "redeal"
    on_tablet = True
    is_play = True

    number: int
    dealer: int
    cards: int

    def apply(self, game: Game) -> Game:
        round = current_round(game, self.number)
        cleared = replace(
            round,
            hands=dict.fromkeys(round.hands, Hand()),
            trump=game.rules.fixed_trump(self.number),
            tapped={},
            redeals=round.redeals + 1,
        )
        deal = ChangeDeal(number=self.number, dealer=self.dealer, cards=self.cards)
        return deal.apply(with_round(game, self.number, cleared))


@dataclass(frozen=True, kw_only=True)
class PlanRounds(Action):
    """Set the cards of the rounds after the current one.

    A round that stays keeps its number, with its bonuses and with whoever sits it out.
    """

    code = "set_rounds"
    on_tablet = True

    cards: list[int]

    def apply(self, game: Game) -> Game:
        begun, coming = game.rounds[: game.number], game.rounds[game.number :]
        schedule.check_rounds([round.cards or 1 for round in begun] + self.cards)
        kept = [_resized(round, cards) for round, cards in zip(coming, self.cards, strict=False)]
        game = replace(game, rounds=(*begun, *kept, *coming[len(kept) :]))
        game = _cut(game, length=len(begun) + len(kept))
        return with_more_rounds(game, self.cards[len(kept) :])


@dataclass(frozen=True, kw_only=True)
class Shorten(Action):
    """Make the current round the turning round: the earlier card counts follow in reverse."""

    code = "shorten"
    on_tablet = True

    def apply(self, game: Game) -> Game:
        way_back = game.way_back()
        if way_back is None:
            raise Refusal("game_over" if game.finished else "no_shorter_way")
        return PlanRounds(cards=way_back).apply(game)


@dataclass(frozen=True, kw_only=True)
class OneMoreRound(Action):
    code = "add_round"
    on_tablet = True
    is_play = True

    def apply(self, game: Game) -> Game:
        limits.within(limits.ROUNDS, len(game.rounds) + 1, "round_count")
        return with_more_rounds(game, [game.rounds[-1].cards or 1])


@dataclass(frozen=True, kw_only=True)
class EndNow(Action):
    """Drop the rounds that are not scored, with their bonuses and fines."""

    code = "end_now"
    on_tablet = True

    def apply(self, game: Game) -> Game:
        _check_begun(game)
        return replace(game, rounds=game.played)


@dataclass(frozen=True, kw_only=True)
class EndKeepingPoints(Action):
    """Drop the rounds that are not scored, but keep their bonuses and fines."""

    code = "end_keeping_points"
    on_tablet = True

    def apply(self, game: Game) -> Game:
        _check_begun(game)
        return _cut(game, length=len(game.played))


@dataclass(frozen=True, kw_only=True)
class FitDeck(Action):
    """Shrink the rounds that need more cards than there are."""

    code = "fit_deck"
    on_tablet = True

    def apply(self, game: Game) -> Game:
        fitted = game
        for round_number in game.beyond_deck():
            round = game.round(round_number)
            most = game.rules.most_cards(len(round.hands))
            fitted = with_round(fitted, round_number, _resized(round, most))
        return reassign_dealers(game, fitted)


@dataclass(frozen=True, kw_only=True)
class AddDeck(Action):
    code = "add_deck"
    on_tablet = True

    def apply(self, game: Game) -> Game:
        decks = limits.within(limits.DECKS, game.rules.decks + 1)
        return replace(game, rules=replace(game.rules, decks=decks))


@dataclass(frozen=True, kw_only=True)
class ChangeRules(Action):
    """Take the scoring and the points rules from these rules. Every round is counted again."""

    code = "change_rules"
    on_tablet = True

    rules: Rules

    def apply(self, game: Game) -> Game:
        return replace(game, rules=game.rules.scored_like(self.rules))


def _check_begun(game: Game) -> None:
    if not game.played:
        raise Refusal("nothing_played")


def _cut(game: Game, length: int) -> Game:
    """Keep the first rounds. Bonuses and fines in those that are dropped move to the last one."""
    if length >= len(game.rounds):
        return game
    move_points = Adjust(number=length, points=game.adjustments_from(length))
    return move_points.apply(replace(game, rounds=game.rounds[:length]))


def _resized(round: Round, cards: int) -> Round:
    """The round with another number of cards, less any bids and tricks that are now too high."""
    limits.within(limits.CARDS, cards, "card_count")
    cleared = {player_id: Hand() for player_id, bid in round.bids.items() if bid > cards}
    tapped = {player_id: tricks for player_id, tricks in round.tapped.items() if tricks <= cards}
    return replace(round, cards=cards, hands=round.hands | cleared, tapped=tapped)
