"""What the forms that change a game have in common, and the one that changes its scoring."""

from collections.abc import Iterable, Iterator
from typing import Any, Self

from wtforms import Field

from scorekeeper.game.actions import Action
from scorekeeper.game.actions.plan import ChangeRules
from scorekeeper.game.model import Game
from scorekeeper.game.refusal import Refusal
from scorekeeper.web.forms import Form, Values
from scorekeeper.web.forms.points_rules import PointsForm
from scorekeeper.words import rules


class ChangeForm(Form):
    """Applies only the fields that the user edited, so it keeps other devices' changes."""

    game: Game  # As it stands now.
    stored: dict[str, str]  # What the fields would hold with no edits.
    is_edited: bool

    @classmethod
    def fields_for(cls, game: Game) -> dict[str, Field]:
        """The fields that depend on the game, such as one for each player."""
        return {}

    @classmethod
    def values_in(cls, game: Game) -> Values:
        """What the fields start with."""
        return {}

    @classmethod
    def edits_in(cls, sent: dict[str, str], seen: dict[str, str]) -> dict[str, str]:
        return {name: text for name, text in sent.items() if text != seen.get(name)}

    def refuse_changed_too(self, names: list[str]) -> None:
        """Put an error on each edited field that another device has changed as well."""
        for name in names:
            theirs = self.stored[name] or "–"
            self.refuse(Refusal("changed_too", value=theirs), getattr(self, name, None))

    def actions(self) -> Iterator[Action]:
        """The actions that save the form. The caller drops those that would change nothing."""
        raise NotImplementedError

    @classmethod
    def of(cls, game: Game, drawn: Game, sent: dict[str, str]) -> Self:
        """The form for the game as it stands, with the edits that the user made to `drawn`."""
        seen, stored = cls._texts_in(drawn), cls._texts_in(game)
        edits = cls.edits_in(sent, seen)

        form = cls.having(cls.fields_for(game))(stored | edits)
        form.game, form.stored = game, stored
        edited = edits.keys() & stored.keys()
        form.is_edited = bool(edited)
        if form.is_submitted() or form.is_edited:
            form.validate()
        if names := [name for name in edited if stored[name] not in (seen.get(name), edits[name])]:
            form.refuse_changed_too(names)
        return form

    def by_player(self, prefix: str, player_ids: Iterable[int]) -> dict[int, Any]:
        """What the fields named `PREFIX-ID` hold."""
        return {player_id: self[f"{prefix}-{player_id}"].data for player_id in player_ids}

    @classmethod
    def _texts_in(cls, game: Game) -> dict[str, str]:
        values = cls.values_in(game)
        return {name: "" if value is None else str(value) for name, value in values.items()}


class ScoringForm(ChangeForm, PointsForm):
    @classmethod
    def values_in(cls, game: Game) -> Values:
        return cls.points_values(game.rules)

    @classmethod
    def edits_in(cls, sent: dict[str, str], seen: dict[str, str]) -> dict[str, str]:
        """Any edit counts as an edit of every field, so two devices' scorings are never mixed."""
        edits = super().edits_in(sent, seen)
        return seen | edits if edits.keys() & seen.keys() else edits

    def refuse_changed_too(self, names: list[str]) -> None:
        theirs = rules.points(self.game.rules).removesuffix(".")
        self.refuse(Refusal("changed_too", value=theirs), self.scoring.form.preset)

    def actions(self) -> Iterator[Action]:
        yield ChangeRules(rules=self.points)
