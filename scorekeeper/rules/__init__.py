"""The rules of the game, as data and pure functions."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from scorekeeper.refusal import Refusal
from scorekeeper.rules import limits
from scorekeeper.rules.schedule import FULL_GAME, Schedule
from scorekeeper.rules.scoring import PRESETS, Scoring

Bidding = Literal["in-turn", "free", "fists"]
Trump = Literal["spades", "hearts", "diamonds", "clubs", "none"]
TRUMPS: tuple[Trump, ...] = ("spades", "hearts", "diamonds", "clubs", "none")

DECK = 52


@dataclass(frozen=True)
class Rules:
    scoring: Scoring
    bidding: Bidding = "in-turn"
    limit_from: int = 1  # The dealer's limit holds in rounds of this many cards or more.
    trumps: tuple[Trump, ...] = ()  # A fixed rotation. Without one, a card is turned up.
    decks: int = 1
    whole_deck: bool = False
    schedule: Schedule | None = None  # The plan that the rounds came from, for playing again.

    @property
    def in_turn(self) -> bool:
        return self.bidding != "fists"

    def forbidden_total(self, cards: int) -> int | None:
        """What the dealer may not make the bids add up to."""
        return cards if self.bidding == "in-turn" and cards >= self.limit_from else None

    def forbidden_bid(self, cards: int, earlier_bids: Sequence[int]) -> int | None:
        total = self.forbidden_total(cards)
        if total is None or sum(earlier_bids) > total:
            return None
        return total - sum(earlier_bids)

    def fixed_trump(self, number: int) -> Trump | None:
        return self.trumps[(number - 1) % len(self.trumps)] if self.trumps else None

    def most_cards(self, players: int) -> int:
        turned_up = 0 if self.whole_deck or self.trumps else 1
        return min((DECK * self.decks - turned_up) // players, limits.CARDS[-1])

    def offered_cards(self, players: int) -> int:
        return min(FULL_GAME, self.most_cards(players))

    def check_deck(self, cards: int, players: int) -> None:
        if cards > (most := self.most_cards(players)):
            raise Refusal("deck_too_small", cards=cards, players=players, most=most)


STANDARD = Rules(PRESETS["elva"])
