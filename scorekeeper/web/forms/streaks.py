"""The fields for the streak rule."""

from typing import Any

from wtforms import Field

from scorekeeper.rules import limits
from scorekeeper.rules.streaks import Streak, Streaks
from scorekeeper.web.forms import Form
from scorekeeper.web.forms.fields import Number, NumberList
from scorekeeper.words import _, _l

_OUTCOMES = ("made", "missed")
_FIELDS = {
    "streak-made-every": Number(
        _l("Bids made in a row"), limits.STREAK_LENGTHS, description=_l("Such as 5")
    ),
    "streak-made-points": NumberList(
        _l("Points for making so many"),
        limits.POINTS,
        limits.LONGEST_LIST,
        description=_l("Such as 5, or 5 10 20 if a longer run gives more"),
    ),
    "streak-missed-every": Number(
        _l("Bids missed in a row"), limits.STREAK_LENGTHS, description=_l("Such as 3")
    ),
    "streak-missed-points": NumberList(
        _l("Points for missing so many"),
        limits.POINTS,
        limits.LONGEST_LIST,
        description=_l("With a minus for a fine, such as −10 or −10 −30 −50"),
    ),
    "streak-cards": Number(
        _l("Fewest cards for a round to count"),
        limits.CARDS,
        default=1,
        description=_l("A smaller round neither adds to a run nor ends it"),
    ),
}


def streak_values(streaks: Streaks | None) -> dict[str, object]:
    streaks = streaks or Streaks()
    values: dict[str, object] = {"streak-cards": streaks.from_cards}
    for outcome in _OUTCOMES:
        streak = getattr(streaks, outcome)
        values[f"streak-{outcome}-every"] = streak.every if streak else ""
        style = "+d" if outcome == "missed" else "d"
        points = [format(amount, style) for amount in streak.points] if streak else []
        values[f"streak-{outcome}-points"] = " ".join(points)
    return values


class StreakFields(Form.having(_FIELDS)):  # type: ignore[misc]
    @property
    def streak_rows(self) -> list[tuple[Field, ...]]:
        return [*map(self._streak_pair, _OUTCOMES), (self["streak-cards"],)]

    @property
    def has_streak_fields(self) -> bool:
        """Whether any of them is filled in or wrong."""
        pairs = [field for outcome in _OUTCOMES for field in self._streak_pair(outcome)]
        return any(field.data or field.errors for field in pairs) or bool(
            self["streak-cards"].errors
        )

    @property
    def streaks(self) -> Streaks | None:
        """As far as the fields allow."""
        made, missed = (self._streak(outcome) for outcome in _OUTCOMES)
        if not (made or missed):
            return None
        return Streaks(made=made, missed=missed, from_cards=self["streak-cards"].data or 1)

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        for every, points in map(self._streak_pair, _OUTCOMES):
            if every.errors or points.errors:
                continue
            if every.data and not points.data:
                points.errors = [_("Give the streak its points, or empty the field before.")]
            if points.data and not every.data:
                every.errors = [_("Say how many in a row it takes, or empty the next field.")]
        self._ask_if_fine_was_meant(self["streak-missed-points"])
        return not self.errors

    def _ask_if_fine_was_meant(self, field: Field) -> None:
        rewards = [points for points in field.data or () if points > 0]
        if not field.errors and len(rewards) > "".join(field.raw_data or ()).count("+"):
            question = _(
                "Did you mean a fine? Then type −%(points)s. For a reward, type +%(points)s.",
                points=rewards[0],
            )
            field.errors = [question]

    def _streak(self, outcome: str) -> Streak | None:
        every, points = (field.data for field in self._streak_pair(outcome))
        return Streak(every=every, points=points) if every and points else None

    def _streak_pair(self, outcome: str) -> tuple[Field, Field]:
        return self[f"streak-{outcome}-every"], self[f"streak-{outcome}-points"]
