"""A hand's own points come from the scoring. All other points are extras.

An extra is a bonus or fine that was typed in, or comes from a points rule. A points rule is a
module beside this one that has the functions of `PointsRule`, and is listed in `POINTS_RULES`.
"""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple, Protocol

if TYPE_CHECKING:
    from scorekeeper.game.model import Game, Hand

ADJUSTMENT = "adjustment"  # The kind of a bonus or fine.


class Extra(NamedTuple):
    round_number: int
    player_id: int
    points: int
    kind: str  # `ADJUSTMENT`, or the name of a points rule.


class PointsRule(Protocol):
    """A points rule's functions. They are called only for a game that has the rule in force."""

    def extras(self, game: "Game") -> Iterator[Extra]:
        """The rule's points in the scored rounds. Written points include them, and get none."""

    def possible_points(self, game: "Game", round_number: int, hand: "Hand") -> Sequence[int]:
        """The points that the rule could give this hand, whatever the others. Likeliest first."""
