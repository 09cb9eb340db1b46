"""The fields for scoring: a preset, and the formula's numbers on top of it."""

from dataclasses import asdict

from wtforms import Field, HiddenField, SelectField

from scorekeeper.rules import limits
from scorekeeper.rules.scoring import CASES, PRESETS, Formula, Scoring
from scorekeeper.web.forms import Form, Values
from scorekeeper.web.forms.fields import Number, NumberList, choices
from scorekeeper.words import _l, rules

_TERMS = {
    "base": _l("Fixed points"),
    "per_trick": _l("Per trick"),
    "per_trick_squared": _l("× tricks squared"),
    "per_bid": _l("Per trick bid"),
    "per_off": _l("Per trick off"),
    "per_off_squared": _l("× tricks off squared"),
    "per_card": _l("Per card dealt"),
    "by_off": _l("For 1, 2, 3… off"),
    "by_bid": _l("For a bid of 0, 1, 2…"),
}
_LISTS = ("by_off", "by_bid")
_PRESETS = {name: _l(label) for name, label in rules.PRESET_LABELS.items()}


def _box(term: str) -> Field:
    if term in _LISTS:
        return NumberList(_TERMS[term], limits.POINTS, limits.LONGEST_LIST)
    return Number(_TERMS[term], default=0)


_BOXES = {f"{case}-{term}": _box(term) for case in CASES for term in _TERMS}


def scoring_values(scoring: Scoring) -> dict[str, object]:
    """A box is filled only if its number is in use."""
    values: dict[str, object] = dict.fromkeys(_BOXES, "")
    for case, formula in scoring.cases.items():
        in_use = {term: amount for term, amount in asdict(formula).items() if amount}
        if not in_use:
            values[f"{case}-base"] = 0  # A case that gives nothing is still a case.
        for term, amount in in_use.items():
            values[f"{case}-{term}"] = " ".join(map(str, amount)) if term in _LISTS else amount
    values["preset"] = values["numbers_of"] = scoring.preset or "own"
    return values


def _makes_sense(case: str, term: str) -> bool:
    """A made bid is never off, and a bid of 0 needs no list of bids."""
    return not ("made" in case and "off" in term) and not ("zero" in case and term == "by_bid")


class ScoringFields(Form.having(_BOXES)):  # type: ignore[misc]
    preset = SelectField(_l("Scoring"), choices=choices(_PRESETS))
    numbers_of = HiddenField()  # The preset that the boxes were filled from.

    def __init__(self, values: Values) -> None:
        if (preset := values.get("preset")) in PRESETS and preset != values["numbers_of"]:
            values = {**values, **scoring_values(PRESETS[str(preset)])}  # It has just been picked.
        super().__init__(values)

    def filled_boxes(self, case: str) -> list[Field]:
        return [box for box in self._boxes(case).values() if self.is_filled(box.name)]

    def empty_boxes(self, case: str) -> list[Field]:
        """Those that are worth offering."""
        return [
            box
            for term, box in self._boxes(case).items()
            if _makes_sense(case, term) and not self.is_filled(box.name)
        ]

    def is_filled(self, name: str) -> bool:
        return any(text.strip() for text in self[name].raw_data or ())

    @property
    def scoring_errors(self) -> list[str]:
        return [error for name in _BOXES for error in self[name].errors]

    @property
    def scoring(self) -> Scoring | None:
        """None while one of its numbers is wrong."""
        if self.scoring_errors:
            return None
        formulas = {
            case: Formula(**{term: box.data for term, box in self._boxes(case).items()})
            for case in CASES
            if case in ("made", "missed") or self.filled_boxes(case)
        }
        return Scoring(**formulas)

    def _boxes(self, case: str) -> dict[str, Field]:
        return {term: self[f"{case}-{term}"] for term in _TERMS}
