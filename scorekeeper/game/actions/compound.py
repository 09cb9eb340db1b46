"""Several actions as one step, so that one Undo takes back all that one Save did."""

from collections.abc import Iterable
from dataclasses import dataclass

from scorekeeper.game.actions.base import Action, apply
from scorekeeper.game.model import Game


@dataclass(frozen=True, kw_only=True)
class Compound(Action):
    code = "compound"
    on_tablet = True

    parts: tuple[Action, ...]

    def apply(self, game: Game) -> Game:
        for part in self.parts:
            game = apply(game, part)
        return game

    def as_data(self) -> dict[str, object]:
        return {"do": self.code, "parts": [part.as_data() for part in self.parts]}


def as_one_step(game: Game, actions: Iterable[Action]) -> Action | None:
    """Bundle the actions, leaving out those that change nothing. None if no action is left."""
    parts = []
    for action in actions:
        before, game = game, apply(game, action)
        if game != before:
            parts.append(action)
    if not parts:
        return None
    return parts[0] if len(parts) == 1 else Compound(parts=tuple(parts))
