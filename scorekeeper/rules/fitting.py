"""Finding the scoring behind a sheet's points: the one with the fewest numbers and exceptions."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from itertools import combinations, pairwise
from statistics import mode
from typing import NamedTuple

from scorekeeper.rules import limits
from scorekeeper.rules.scoring import PRESETS, Case, Formula, Scoring


class PlayedHand(NamedTuple):
    bid: int
    tricks: int
    cards: int


Seen = list[tuple[PlayedHand, int]]
"""Hands, each with the points that it got."""

_EXCEPTION = 3  # A hand that does not fit weighs as much as this many numbers.
_MADE_TERMS = ("per_trick", "per_trick_squared", "per_card")
_MISSED_TERMS = ("per_off", "per_trick", "per_bid", "per_off_squared", *_MADE_TERMS[1:])
_UNITS = {term: Formula(**{term: 1}) for term in _MISSED_TERMS}  # type: ignore[arg-type]


def best(seen: Seen) -> Scoring:
    preset = min(PRESETS.values(), key=lambda scoring: misfits(scoring, seen))
    if not misfits(preset, seen):
        return preset
    made = [it for it in seen if it[0].bid == it[0].tricks]
    missed = [it for it in seen if it[0].bid != it[0].tricks]
    fitted = Scoring(
        **_cases(made, "made", {"made_zero": _is_zero}),
        **_cases(missed, "missed", {"missed_zero": _is_zero, "over": _is_over}),
    )
    if misfits(fitted, seen) > len(seen) / 3 or _size(fitted.cases) >= len(seen):
        return preset  # It explains too little, or has so many numbers that it would fit anything.
    return min(preset, fitted, key=lambda it: _size(it.cases) + _EXCEPTION * misfits(it, seen))


def fit(seen: Seen) -> float:
    """1 where a preset gives all the points, and less for each number and exception it takes."""
    scoring = best(seen)
    numbers = 0 if scoring.preset else _size(scoring.cases)
    return 1 - (misfits(scoring, seen) + numbers / _EXCEPTION) / len(seen)


def misfits(rule: Scoring | Formula, seen: Seen) -> int:
    return sum(rule.points(*hand) != points for hand, points in seen)


def _is_zero(hand: PlayedHand) -> bool:
    return hand.bid == 0


def _is_over(hand: PlayedHand) -> bool:
    return hand.tricks > hand.bid


def _cases(
    seen: Seen, general: str, special: dict[str, Callable[[PlayedHand], bool]]
) -> dict[str, Formula]:
    """With as many of the special cases as pay their way."""
    tries = []
    for count in range(len(special) + 1):
        for used in combinations(special, count):
            parts: dict[str, Seen] = {case: [] for case in (general, *used)}
            for it in seen:
                parts[next((case for case in used if special[case](it[0])), general)].append(it)
            cases = {case: _formula(part, general == "made") for case, part in parts.items()}
            wrong = sum(misfits(cases[case], part) for case, part in parts.items())
            tries.append((_size(cases) + _EXCEPTION * wrong, cases))
    return min(tries, key=lambda found: found[0])[1]


def _size(cases: Mapping[str, Formula] | Mapping[Case, Formula]) -> int:
    numbers = (it for formula in cases.values() for it in vars(formula).values() if it)
    return len(cases) + sum(1 + len(it) if isinstance(it, tuple) else 1 for it in numbers)


def _formula(seen: Seen, made: bool) -> Formula:
    def cost(formula: Formula) -> int:
        return _size({"": formula}) + _EXCEPTION * misfits(formula, seen)

    return min(_candidates(seen, made), key=cost) if seen else Formula()


def _candidates(seen: Seen, made: bool) -> Iterator[Formula]:
    for count in range(3):
        for terms in combinations(_MADE_TERMS if made else _MISSED_TERMS, count):
            formula = _linear(seen, terms)
            if all(it in limits.POINTS for it in vars(formula).values() if it):
                yield formula
    if made:
        yield Formula(by_bid=_listed(seen, lambda hand: hand.bid))
    else:
        yield Formula(by_off=_listed(seen, lambda hand: abs(hand.bid - hand.tricks) - 1))


def _linear(seen: Seen, terms: tuple[str, ...]) -> Formula:
    """A term's number is the commonest slope between hands that are alike in the later terms."""
    if not terms:
        return Formula(base=mode(points for _, points in seen))
    term, later = terms[0], terms[1:]
    alike: dict[tuple[int, ...], Seen] = defaultdict(list)
    for it in seen:
        alike[tuple(_UNITS[other].points(*it[0]) for other in later)].append(it)
    slopes = [
        (y2 - y1) // (x2 - x1)
        for part in alike.values()
        for (x1, y1), (x2, y2) in pairwise(
            _usual(part, lambda it: _UNITS[term].points(*it)).items()
        )
    ]
    slope = mode(slopes or [0])
    rest = [(hand, points - slope * _UNITS[term].points(*hand)) for hand, points in seen]
    return replace(_linear(rest, later), **{term: slope})  # type: ignore[arg-type]


def _listed(seen: Seen, place: Callable[[PlayedHand], int]) -> tuple[int, ...]:
    """Where the sheet has no example, the nearest one before stands in."""
    usual = _usual(seen, place)
    known = [
        max((at for at in usual if at <= n), default=min(usual)) for n in range(max(usual) + 1)
    ]
    listed = [usual[at] for at in known[: limits.LONGEST_LIST]]
    while listed[-2:-1] == listed[-1:]:
        listed.pop()
    return tuple(listed)


def _usual(seen: Seen, key: Callable[[PlayedHand], int]) -> dict[int, int]:
    """The commonest points for each key, lowest key first."""
    points = defaultdict(list)
    for hand, amount in seen:
        points[key(hand)].append(amount)
    return {at: mode(points[at]) for at in sorted(points)}
