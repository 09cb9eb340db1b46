"""What reading a file gives."""

from dataclasses import dataclass, field
from typing import Literal

from scorekeeper.game import Game
from scorekeeper.refusal import Refusal, Remark

Topic = Literal["rules", "seats", "dealers", "adjustments", "points"]


@dataclass(frozen=True, kw_only=True)
class Loaded:
    game: Game
    warnings: list[Remark] = field(default_factory=list)
    slips: list[Remark] = field(default_factory=list)  # Those that the file does not own up to.
    provides: frozenset[Topic] = frozenset()  # What the file has. The rest is defaults.
    file: int = 0  # Which one, of several that are read together.

    @property
    def has_assumed_scoring(self) -> bool:
        return not self.provides & {"rules", "points"} and self.game.rules.scoring.preset == "elva"

    def locate(self, **place: object) -> None:
        for slip in self.slips:
            slip.facts |= place


@dataclass(frozen=True)
class Found:
    games: list[Loaded]
    notes: list[Remark] = field(default_factory=list)
    spellings: dict[str, str] = field(default_factory=dict)

    @property
    def slips(self) -> list[Remark]:
        return [slip for loaded in self.games for slip in loaded.slips]

    def without_slips(self) -> "Found":
        if self.slips:
            raise Refusal("slips", slips=self.slips)
        return self

    def take(self, other: "Found") -> None:
        self.games.extend(other.games)
        self.notes.extend(other.notes)
        self.spellings.update(other.spellings)
