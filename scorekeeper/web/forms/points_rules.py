"""The fields for each points rule, and the form that has them beside the scoring."""

from dataclasses import replace
from typing import Any

from wtforms import FormField

from scorekeeper.game.rules import POINTS_RULES, STANDARD, Rules, double_rounds, limits, streaks
from scorekeeper.game.rules.scoring import PRESETS
from scorekeeper.game.rules.streaks import Streak, Streaks
from scorekeeper.web.forms import Form, Subform, Values, prefixed
from scorekeeper.web.forms.fields import Number, NumberList
from scorekeeper.web.forms.scoring import ScoringFields
from scorekeeper.words import _, _l


class StreakFields(Subform):
    made_every = Number(_l("Bids made in a row"), streaks.LENGTHS, description=_l("Such as 5"))
    made_points = NumberList(
        _l("Points for making so many"),
        limits.POINTS,
        limits.LONGEST_LIST,
        description=_l("Such as 5, or 5 10 20 if a longer run gives more"),
    )
    missed_every = Number(_l("Bids missed in a row"), streaks.LENGTHS, description=_l("Such as 3"))
    missed_points = NumberList(
        _l("Points for missing so many"),
        limits.POINTS,
        limits.LONGEST_LIST,
        description=_l("With a minus for a fine, such as −10 or −10 −30 −50"),
    )
    from_cards = Number(
        _l("Fewest cards for a round to count"),
        limits.CARDS,
        default=1,
        description=_l("A smaller round neither adds to a run nor ends it"),
    )

    @staticmethod
    def values_for(rule: Streaks | None) -> dict[str, object]:
        rule = rule or Streaks()
        made, missed = rule.made, rule.missed
        return {
            "made_every": made.every if made else "",
            "made_points": NumberList.text(made.points) if made else "",
            "missed_every": missed.every if missed else "",
            "missed_points": " ".join(f"{points:+}" for points in missed.points) if missed else "",
            "from_cards": rule.from_cards,
        }

    @property
    def value(self) -> Streaks | None:
        made, missed = (
            Streak(every=every.data, points=points.data) if every.data and points.data else None
            for every, points in self._pairs
        )
        return Streaks(made=made, missed=missed, from_cards=self.from_cards.data or 1) or None

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        for every, points in self._pairs:
            if every.errors or points.errors:
                continue
            if every.data and not points.data:
                points.errors = [_("Give the streak its points, or empty the field before.")]
            if points.data and not every.data:
                every.errors = [_("Say how many in a row it takes, or empty the next field.")]
        self._ask_if_fine_was_meant(self.missed_points)
        return not self.errors

    @property
    def _pairs(self) -> list[tuple[Number, NumberList]]:
        return [(self.made_every, self.made_points), (self.missed_every, self.missed_points)]

    def _ask_if_fine_was_meant(self, field: NumberList) -> None:
        rewards = [points for points in field.data or () if points > 0]
        if not field.errors and len(rewards) > "".join(field.raw_data or ()).count("+"):
            question = _(
                "Did you mean a fine? Then type −%(points)s. For a reward, type +%(points)s.",
                points=rewards[0],
            )
            field.errors = [question]


class DoubleRoundFields(Subform):
    numbers = NumberList(
        _l("The numbers of the rounds"),
        double_rounds.NUMBERS,
        limits.ROUNDS[-1],
        description=_l("Such as 5 for the fifth round. For several, put spaces between."),
    )

    @staticmethod
    def values_for(numbers: tuple[int, ...]) -> dict[str, object]:
        return {"numbers": NumberList.text(numbers)}

    @property
    def value(self) -> tuple[int, ...] | None:
        return tuple(sorted(set(self.numbers.data or ()))) or None


class PointsForm(Form):
    """Each subform is named like its field in `Rules`.

    A subform's `values_for` turns that rule into form values. Its `value` is the rule as entered,
    or None if the subform is empty or invalid.
    """

    scoring = FormField(ScoringFields)
    streaks = FormField(StreakFields, _l("Points for streaks"))
    double_rounds = FormField(DoubleRoundFields, _l("Rounds that count double"))

    def __init__(self, values: Values) -> None:
        picked = str(values.get("scoring-preset"))
        if picked in PRESETS and picked != values["scoring-numbers_of"]:
            values = {**values, **prefixed("scoring", ScoringFields.values_for(PRESETS[picked]))}
        super().__init__(values)

    @classmethod
    def points_values(cls, rules: Rules) -> dict[str, object]:
        values: dict[str, object] = {}
        for name in ("scoring", *POINTS_RULES):
            subform_class = getattr(cls, name).args[0]
            values |= prefixed(name, subform_class.values_for(getattr(rules, name)))
        return values

    @property
    def points_rules(self) -> list[Any]:
        return [self[name] for name in POINTS_RULES]

    @property
    def points(self) -> Rules:
        """The standard rules, overridden by each subform that has a value."""
        values = {name: self[name].value for name in ("scoring", *POINTS_RULES)}
        return replace(STANDARD, **{name: value for name, value in values.items() if value})
