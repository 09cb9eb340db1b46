"""The result of reading a file.

A slip is a round whose tricks do not add up to its cards.
"""

from dataclasses import dataclass, field
from typing import Literal

from scorekeeper.game.model import Game
from scorekeeper.game.refusal import Refusal, Remark
from scorekeeper.league.ranking import League

Topic = Literal["rules", "seats", "dealers", "adjustments", "points", "everything"]
"""What a file can provide. A game file with an id has everything, so it needs no stored game."""

Answer = Literal["ours", "theirs", "both"]
"""Which to keep where two copies of a game disagree. Ours is the one that is here already."""


@dataclass(frozen=True, kw_only=True)
class Loaded:
    """One game from a file."""

    game: Game
    warnings: list[Remark] = field(default_factory=list)
    slips: list[Remark] = field(default_factory=list)  # Only the slips not marked "as written".
    provides: frozenset[Topic] = frozenset()  # The topics that the file lacks have defaults.
    file: int = 0  # The index of its file, where several are read together.
    file_name: str = ""  # Set only where several files are read together.
    as_read: Game | None = None  # Before the user changed its title, date or group.
    # The game counted from its points, where the sheet's own totals differ from them.
    recounted: "Loaded | None" = None
    answer: Answer | None = None  # If the user has given one for this very game.

    @property
    def has_assumed_scoring(self) -> bool:
        """Whether the game has the standard scoring only because the file shows no other."""
        if "rules" in self.provides or "points" in self.provides:
            return False
        return self.game.rules.scoring.preset == "elva"

    def locate(self, **place: object) -> None:
        """Add where the game is in its file, such as the tab, to each slip."""
        for slip in self.slips:
            slip.facts |= place


@dataclass(frozen=True, kw_only=True)
class Found:
    """Everything that was found in one file, or in several."""

    games: list[Loaded]
    notes: list[Remark] = field(default_factory=list)
    spellings: dict[str, str] = field(default_factory=dict)
    leagues: list[League] = field(default_factory=list)

    @property
    def slips(self) -> list[Remark]:
        return [slip for loaded in self.games for slip in loaded.slips]

    def without_slips(self) -> "Found":
        """Refuse everything if any game has a slip."""
        if self.slips:
            raise Refusal("slips", slips=self.slips)
        return self
