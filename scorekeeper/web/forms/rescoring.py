"""The form that gives a game other numbers for its scoring, or for its streaks."""

from collections.abc import Iterator

from scorekeeper.actions import Action
from scorekeeper.actions.plan import ChangeScoring, ChangeStreaks
from scorekeeper.game import Game
from scorekeeper.refusal import Refusal
from scorekeeper.web.forms import Values
from scorekeeper.web.forms.change import ChangeForm
from scorekeeper.web.forms.scoring import ScoringFields, scoring_values
from scorekeeper.web.forms.streaks import StreakFields, streak_values
from scorekeeper.words import rules


class ScoringForm(ChangeForm, ScoringFields, StreakFields):
    @classmethod
    def values_in(cls, game: Game) -> Values:
        return scoring_values(game.rules.scoring) | streak_values(game.rules.streaks)

    @classmethod
    def edits_in(cls, sent: dict[str, str], seen: dict[str, str]) -> dict[str, str]:
        """The scoring is one value, so an edit to it takes none of another device's numbers."""
        edits = super().edits_in(sent, seen)
        return seen | edits if edits.keys() & seen.keys() else edits

    def refuse_changed_too(self, names: list[str]) -> None:
        theirs = self.game.rules
        in_words = f"{rules.scoring(theirs.scoring)} {rules.streaks(theirs.streaks)}".strip(" .")
        self.refuse(Refusal("changed_too", value=in_words), self["preset"])

    def actions(self) -> Iterator[Action]:
        if scoring := self.scoring:
            yield ChangeScoring(scoring=scoring)
        yield ChangeStreaks(streaks=self.streaks)
