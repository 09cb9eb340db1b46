"""Changing the plan: this round's deal, the coming rounds, the decks and the scoring."""

from collections.abc import Sequence
from dataclasses import replace

from scorekeeper.actions.dealing import current_round, deal_follows, with_more_rounds, with_round
from scorekeeper.actions.play import adjust, with_dealer
from scorekeeper.game import Game, Hand, Round
from scorekeeper.refusal import Refusal
from scorekeeper.rules import limits, schedule
from scorekeeper.rules.scoring import Scoring


def change_deal(game: Game, number: int, dealer: int, cards: int) -> Game:
    """Note who really dealt, and how many. Bids stay, unless they are too high for the cards."""
    round = with_dealer(game, current_round(game, number), dealer)
    return deal_follows(game, with_round(game, number, _resized(round, cards)))


def redeal(game: Game, number: int, dealer: int, cards: int) -> Game:
    round = current_round(game, number)
    hands = dict.fromkeys(round.hands, Hand())
    trump = game.rules.fixed_trump(number)
    cleared = replace(round, hands=hands, trump=trump, tapped={}, redeals=round.redeals + 1)
    return change_deal(with_round(game, number, cleared), number, dealer, cards)


def plan_rounds(game: Game, cards: Sequence[int]) -> Game:
    """Set the cards of the rounds after the current one."""
    begun, coming = game.rounds[: game.number], game.rounds[game.number :]
    schedule.checked([*(round.cards or 1 for round in begun), *cards])
    kept = map(_resized, coming, cards)
    game = _cut(
        replace(game, rounds=(*begun, *kept, *coming[len(cards) :])), len(begun) + len(cards)
    )
    return with_more_rounds(game, cards[len(coming) :])


def turn_round(game: Game) -> Game:
    if not game.current:
        raise Refusal("game_over")
    return plan_rounds(game, game.way_back())


def one_more_round(game: Game) -> Game:
    limits.within(limits.ROUNDS, len(game.rounds) + 1, "round_count")
    return with_more_rounds(game, [game.rounds[-1].cards or 1])


def end_now(game: Game) -> Game:
    if not game.played:
        raise Refusal("nothing_played")
    return replace(game, rounds=game.played)


def end_keeping_points(game: Game) -> Game:
    return _cut(game, len(end_now(game).rounds))


def fit_deck(game: Game) -> Game:
    """Shrink the rounds that need more cards than there are."""
    fitted = game
    for number in game.beyond_deck():
        round = game.round(number)
        most = game.rules.most_cards(len(round.hands))
        fitted = with_round(fitted, number, _resized(round, most))
    return deal_follows(game, fitted)


def add_deck(game: Game) -> Game:
    decks = limits.within(limits.DECKS, game.rules.decks + 1)
    return replace(game, rules=replace(game.rules, decks=decks))


def change_scoring(game: Game, scoring: Scoring) -> Game:
    return replace(game, rules=replace(game.rules, scoring=scoring))


def _cut(game: Game, rounds: int) -> Game:
    """Bonuses and fines in the rounds that are dropped move to the last one."""
    if rounds >= len(game.rounds):
        return game
    return adjust(replace(game, rounds=game.rounds[:rounds]), rounds, game.points_from(rounds))


def _resized(round: Round, cards: int) -> Round:
    limits.within(limits.CARDS, cards, "card_count")
    too_high = {player: Hand() for player, bid in round.bids.items() if bid > cards}
    tapped = {player: tricks for player, tricks in round.tapped.items() if tricks <= cards}
    return replace(round, cards=cards, hands=round.hands | too_high, tapped=tapped)
