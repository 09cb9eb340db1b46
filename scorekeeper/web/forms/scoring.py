"""The fields for the scoring: a preset, and the formula's numbers on top of it."""

from dataclasses import asdict
from typing import Any

from wtforms import FormField, HiddenField, SelectField

from scorekeeper.game.rules import limits
from scorekeeper.game.rules.scoring import CASES, Formula, Scoring
from scorekeeper.web.forms import Subform, messages, prefixed
from scorekeeper.web.forms.fields import Number, NumberList, Text, choices
from scorekeeper.words import _l, rules

_PRESETS = {name: _l(label) for name, label in rules.PRESET_LABELS.items()}


class FormulaFields(Subform):
    base = Number(_l("Fixed points"), default=0)
    per_trick = Number(_l("Per trick"), default=0)
    per_trick_squared = Number(_l("× tricks squared"), default=0)
    per_bid = Number(_l("Per trick bid"), default=0)
    per_off = Number(_l("Per trick off"), default=0)
    per_off_squared = Number(_l("× tricks off squared"), default=0)
    per_card = Number(_l("Per card dealt"), default=0)
    by_off = NumberList(_l("For 1, 2, 3… off"), limits.POINTS, limits.LONGEST_LIST)
    by_bid = NumberList(_l("For a bid of 0, 1, 2…"), limits.POINTS, limits.LONGEST_LIST)

    @staticmethod
    def values_for(formula: Formula | None) -> dict[str, object]:
        """A box is filled only if its number is in use."""
        values: dict[str, object] = {}
        for term, amount in asdict(formula or Formula()).items():
            values[term] = NumberList.text(amount) if isinstance(amount, tuple) else amount or ""
        if formula == Formula():
            values["base"] = 0  # With every box empty, the case would be dropped.
        return values


class ScoringFields(Subform):
    preset = SelectField(_l("Scoring"), choices=choices(_PRESETS))
    numbers_of = HiddenField()  # The preset that the boxes were filled from.

    made = FormField(FormulaFields, _l("Bid made"))
    made_zero = FormField(FormulaFields, _l("Bid of 0 made"))
    missed = FormField(FormulaFields, _l("Bid missed"))
    missed_zero = FormField(FormulaFields, _l("Bid of 0 missed"))
    over = FormField(FormulaFields, _l("Took more than the bid"))

    @staticmethod
    def values_for(scoring: Scoring) -> dict[str, object]:
        values: dict[str, object] = dict.fromkeys(("preset", "numbers_of"), scoring.preset or "own")
        for case in CASES:
            values |= prefixed(case, FormulaFields.values_for(scoring.cases.get(case)))
        return values

    @property
    def cases(self) -> list[Any]:
        return [getattr(self, case) for case in CASES]

    def filled_boxes(self, case: Any) -> list[Text]:
        return [box for box in case if box.is_filled]

    def empty_boxes(self, case: Any) -> list[Text]:
        """The case's empty boxes, without those that make no sense for it."""
        empty = (box for box in case if not box.is_filled)
        return [box for box in empty if _makes_sense(case.short_name, box.short_name)]

    @property
    def wrong_numbers(self) -> list[str]:
        return list(messages(self.cases))

    @property
    def value(self) -> Scoring | None:
        """The scoring as entered, or None if a number is invalid."""
        if self.wrong_numbers:
            return None
        formulas = {
            case.short_name: Formula(**case.data)
            for case in self.cases
            if case in (self.made, self.missed) or self.filled_boxes(case)
        }
        return Scoring(**formulas)


def _makes_sense(case: str, term: str) -> bool:
    """A made bid is never off, and a bid of 0 needs no list of bids."""
    return not ("made" in case and "off" in term) and not ("zero" in case and term == "by_bid")
