"""How many cards each round has."""

from dataclasses import dataclass
from typing import Literal

from scorekeeper.refusal import Refusal
from scorekeeper.rules import limits

Shape = Literal["down-up", "up-down", "down", "up", "list"]
Turn = Literal["once", "twice", "per-player"]

FULL_GAME = 10


@dataclass(frozen=True)
class Schedule:
    shape: Shape = "down-up"
    most: int = FULL_GAME
    fewest: int = 1
    turn: Turn = "once"  # How often the turning round, or the last one of a slope, is played.
    listed: tuple[int, ...] = ()

    def cards(self, players: int) -> list[int]:
        if self.shape == "list":
            return checked(list(self.listed))
        limits.within(limits.CARDS, self.most, "card_count")
        limits.within(limits.CARDS, self.fewest, "card_count")
        if self.fewest > self.most:
            raise Refusal("turn_above_start", fewest=self.fewest, most=self.most)
        climb = list(range(self.fewest, self.most + 1))
        *there, turning = climb if self.shape in ("up", "up-down") else climb[::-1]
        back = there[::-1] if self.shape in ("down-up", "up-down") else []
        return there + [turning] * self.turns(players) + back

    @property
    def is_standard(self) -> bool:
        """Down to one card and up again, from any number, and whether or not it is listed."""
        cards = self.cards(players=2)
        return cards == Schedule(most=cards[0]).cards(players=2)

    def turns(self, players: int) -> int:
        return {"once": 1, "twice": 2, "per-player": players}[self.turn]


def checked(cards: list[int]) -> list[int]:
    limits.within(limits.ROUNDS, len(cards), "round_count")
    return [limits.within(limits.CARDS, count, "card_count") for count in cards]
