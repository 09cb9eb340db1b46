"""The rules of the game, as data and pure functions.

A number's annotation has the range that it may be in. The game file's schema follows from these.
"""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, get_args

from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules import double_rounds, limits, streaks
from scorekeeper.game.rules.double_rounds import DoubleRounds
from scorekeeper.game.rules.extras import PointsRule
from scorekeeper.game.rules.schedule import FULL_GAME, Schedule
from scorekeeper.game.rules.scoring import PRESETS, Scoring
from scorekeeper.game.rules.streaks import Streaks

Bidding = Literal["in-turn", "free", "fists"]  # "free" is in turn, with no limit on the dealer.
Trump = Literal["spades", "hearts", "diamonds", "clubs", "none"]
TRUMPS: tuple[Trump, ...] = get_args(Trump)

DECK = 52

POINTS_RULES: dict[str, PointsRule] = {"streaks": streaks, "double_rounds": double_rounds}
"""The house rules that give points beside the scoring, by the name of their field in `Rules`."""


@dataclass(frozen=True, kw_only=True)
class Rules:
    bidding: Bidding = "in-turn"
    scoring: Scoring
    limit_from: limits.Cards = 1  # The dealer's limit holds in rounds of this many cards or more.
    trumps: limits.ShortList[Trump] = ()  # A fixed rotation. Without one, a card is turned up.
    decks: Annotated[int, limits.DECKS] = 1
    whole_deck: bool = False
    schedule: Schedule | None = None  # The plan that the rounds came from, for playing again.
    deck_size: Annotated[int, limits.DECK_SIZES] = DECK
    dealer_first: bool = False  # The dealer bids first, and not last.
    fists_limit: bool = False  # The limit holds with fists too.
    streaks: Streaks | None = None
    double_rounds: DoubleRounds = ()

    @property
    def in_turn(self) -> bool:
        return self.bidding != "fists"

    @property
    def has_limit(self) -> bool:
        return self.bidding == "in-turn" if self.in_turn else self.fists_limit

    @property
    def points_rules(self) -> dict[str, PointsRule]:
        """The points rules that are in force."""
        return {name: rule for name, rule in POINTS_RULES.items() if getattr(self, name)}

    def forbidden_total(self, cards: int) -> int | None:
        """What the bids may not add up to."""
        return cards if self.has_limit and cards >= self.limit_from else None

    def fixed_trump(self, round_number: int) -> Trump | None:
        return self.trumps[(round_number - 1) % len(self.trumps)] if self.trumps else None

    def most_cards(self, players: int) -> int:
        turned_up = 0 if self.whole_deck or self.trumps else 1
        return min((self.deck_size * self.decks - turned_up) // players, limits.CARDS[-1])

    def offered_cards(self, players: int) -> int:
        return min(FULL_GAME, self.most_cards(players)) or 1

    def dealable(self, players: int) -> "Rules":
        """These rules, with the schedule capped at the cards that the deck gives each player."""
        if not self.schedule:
            return self
        return replace(self, schedule=self.schedule.capped(self.most_cards(players) or 1))

    def scored_like(self, other: "Rules") -> "Rules":
        """These rules, with the scoring and the points rules of `other`."""
        return replace(self, **{name: getattr(other, name) for name in ("scoring", *POINTS_RULES)})

    def check_deck(self, cards: int, players: int) -> None:
        most = self.most_cards(players)
        if cards > most:
            raise Refusal("deck_too_small", cards=cards, players=players, most=most)


STANDARD = Rules(scoring=PRESETS["elva"])
