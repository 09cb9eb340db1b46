"""The fields for scoring: a preset, and the formula's numbers on top of it."""

from dataclasses import asdict, fields

from scorekeeper.refusal import Refusal
from scorekeeper.rules import limits
from scorekeeper.rules.scoring import CASES, PRESETS, Formula, Scoring
from scorekeeper.web.forms import Form

TERMS = [term.name for term in fields(Formula)]
OWN = "own"


def values(scoring: Scoring) -> dict[str, str]:
    """A box is filled only if its number is in use."""
    filled = {f"{case}-{term}": "" for case in CASES for term in TERMS}
    for case, formula in scoring.cases.items():
        in_use = {term: amount for term, amount in asdict(formula).items() if amount}
        for term, amount in (in_use or {"base": 0}).items():
            filled[f"{case}-{term}"] = (
                " ".join(map(str, amount)) if term == "by_off" else str(amount)
            )
    preset = scoring.preset or OWN
    return filled | {"preset": preset, "numbers_of": preset}


def read(form: Form) -> Scoring:
    preset = form.choice("preset", [*PRESETS, OWN])
    if preset not in (OWN, form["numbers_of"]):  # Just picked: the boxes are still another's.
        form.values |= values(PRESETS[preset])
    used = [c for c in CASES if any(form[f"{c}-{term}"].strip() for term in TERMS)]
    return Scoring(**{case: _formula(form, case) for case in {"made", "missed", *used}})


def _formula(form: Form, case: str) -> Formula:
    by_off = form.numbers(f"{case}-by_off")
    if len(by_off) > limits.LONGEST_LIST:
        raise Refusal("list_too_long", most=limits.LONGEST_LIST, field=f"{case}-by_off")
    numbers = {t: form.number(f"{case}-{t}", default=0) for t in TERMS if t != "by_off"}
    return Formula(**numbers, by_off=by_off)
