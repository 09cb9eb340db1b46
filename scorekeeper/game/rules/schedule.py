"""How many cards each round has."""

from dataclasses import dataclass, replace
from typing import Literal

from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules import limits

Shape = Literal["down-up", "up-down", "down", "up", "list"]
Turn = Literal["once", "twice", "per-player"]

FULL_GAME = 10


@dataclass(frozen=True, kw_only=True)
class Schedule:
    shape: Shape = "down-up"
    most: limits.Cards = FULL_GAME
    fewest: limits.Cards = 1
    turn: Turn = "once"  # How often the turning round, or the last one of a slope, is played.
    listed: tuple[limits.Cards, ...] = ()  # The rounds, if the shape is "list".

    def cards(self, players: int) -> list[int]:
        if self.shape == "list":
            check_rounds(list(self.listed))
            return list(self.listed)
        limits.within(limits.CARDS, self.most, "card_count")
        limits.within(limits.CARDS, self.fewest, "card_count")
        if self.fewest > self.most:
            raise Refusal("turn_above_start", fewest=self.fewest, most=self.most)
        slope = list(range(self.fewest, self.most + 1))
        if self.shape in ("down", "down-up"):
            slope.reverse()
        *way_out, turning = slope
        way_back = way_out[::-1] if self.shape in ("down-up", "up-down") else []
        return way_out + [turning] * self.turns(players) + way_back

    @property
    def is_standard(self) -> bool:
        """Down to one card and up again, from any number, and whether or not it is listed."""
        cards = self.cards(players=2)
        return cards == Schedule(most=cards[0]).cards(players=2)

    def turns(self, players: int) -> int:
        return {"once": 1, "twice": 2, "per-player": players}[self.turn]

    def capped(self, most: int) -> "Schedule":
        """This schedule, with no round of more than `most` cards."""
        return replace(
            self,
            most=min(self.most, most),
            fewest=min(self.fewest, most),
            listed=tuple(min(cards, most) for cards in self.listed),
        )


def check_rounds(cards: list[int]) -> None:
    limits.within(limits.ROUNDS, len(cards), "round_count")
    for count in cards:
        limits.within(limits.CARDS, count, "card_count")
