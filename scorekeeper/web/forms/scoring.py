"""The fields for scoring: a preset, and the formula's numbers on top of it."""

from dataclasses import asdict

from wtforms import Field, HiddenField, SelectField

from scorekeeper.rules import limits
from scorekeeper.rules.scoring import CASES, PRESETS, Formula, Scoring
from scorekeeper.web.forms import Form, Values
from scorekeeper.web.forms.fields import Number, NumberList, choices
from scorekeeper.words import _l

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
_PRESETS = {
    "elva": _l("Standard: 1 a trick, 10 more if made"),
    "exact-only": _l("Exact only: nothing for a miss"),
    "five-for-zero": _l("Five for zero: a made 0 gives 5"),
    "overtricks": _l("Overtricks: tricks count if over"),
    "five": _l("Five: 5 if made, minus if missed"),
    "squares": _l("Squares: tricks and misses squared"),
    "own": _l("Our own numbers"),
}
_BOXES = {
    f"{case}-{term}": NumberList(label, limits.POINTS, limits.LONGEST_LIST)
    if term in _LISTS
    else Number(label, default=0)
    for case in CASES
    for term, label in _TERMS.items()
}


def scoring_values(scoring: Scoring) -> dict[str, object]:
    """A box is filled only if its number is in use."""
    filled: dict[str, object] = dict.fromkeys(_BOXES, "")
    for case, formula in scoring.cases.items():
        numbers = asdict(formula) | {it: " ".join(map(str, getattr(formula, it))) for it in _LISTS}
        in_use = {f"{case}-{term}": amount for term, amount in numbers.items() if amount}
        filled |= in_use or {f"{case}-base": 0}
    return filled | dict.fromkeys(["preset", "numbers_of"], scoring.preset or "own")


class ScoringFields(Form.having(_BOXES)):  # type: ignore[misc]
    preset = SelectField(_l("Scoring"), choices=choices(_PRESETS))
    numbers_of = HiddenField()

    def __init__(self, values: Values) -> None:
        if (preset := values["preset"]) in PRESETS and preset != values["numbers_of"]:
            values = {**values, **scoring_values(PRESETS[str(preset)])}  # It has just been picked.
        super().__init__(values)

    def boxes(self, case: str) -> dict[str, Field]:
        return {term: self[f"{case}-{term}"] for term in _TERMS}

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
        used = {"made", "missed"} | {name.split("-")[0] for name in _BOXES if self.is_filled(name)}
        numbers = {case: {t: box.data for t, box in self.boxes(case).items()} for case in used}
        return Scoring(**{case: Formula(**numbers[case]) for case in used})
