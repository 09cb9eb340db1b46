"""Working out which scoring gave the points on a sheet.

The simplest explanation wins. A scoring costs something for each number that it needs, and for
each hand whose points it gets wrong. No number pays off for one hand alone.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import combinations, pairwise
from statistics import mode
from typing import NamedTuple

from scorekeeper.game.rules import limits
from scorekeeper.game.rules.scoring import PRESETS, Case, Formula, Scoring


class PlayedHand(NamedTuple):
    bid: int
    tricks: int
    cards: int


Examples = list[tuple[PlayedHand, int]]
"""Hands from the sheet, each with the points that it got."""

_HandTest = Callable[[PlayedHand], bool]

_NUMBER_COST = 3
_MISFIT_COST = 2
_MOST_TERMS = 2  # In one formula, besides its base.

# Fields of `Formula`. Where two terms fit equally well, the earlier one is chosen.
_MADE_TERMS = ("per_trick", "per_trick_squared", "per_card")
_MISSED_TERMS = (
    "per_off",
    "per_trick",
    "per_bid",
    "per_off_squared",
    "per_trick_squared",
    "per_card",
)
_UNIT_FORMULAS = {term: Formula(**{term: 1}) for term in _MISSED_TERMS}  # type: ignore[arg-type]


def best(rounds: list[Examples]) -> Scoring:
    """The closest preset, unless a scoring that is fitted to the hands does better.

    The fitted one must do better in more than one round, since a round may have counted double.
    """
    examples = [example for round in rounds for example in round]
    preset = min(PRESETS.values(), key=lambda scoring: _misfits(scoring, examples))
    if _misfits(preset, examples) == 0:
        return preset

    fitted = _fitted_scoring(examples)
    rounds_mended = sum(_misfits(fitted, round) < _misfits(preset, round) for round in rounds)
    explains_too_little = _misfits(fitted, examples) > len(examples) / 3
    would_fit_anything = _size(fitted.cases.values()) >= len(examples)
    if rounds_mended < 2 or explains_too_little or would_fit_anything:
        return preset

    def cost(scoring: Scoring) -> int:
        size = _size(scoring.cases.values())
        return _NUMBER_COST * size + _MISFIT_COST * _misfits(scoring, examples)

    return min(preset, fitted, key=cost)


def fit(rounds: list[Examples]) -> float:
    """How well the best scoring fits: 1 for a preset, less for each own number and misfit."""
    examples = [example for round in rounds for example in round]
    scoring = best(rounds)
    numbers = 0 if scoring.preset else _size(scoring.cases.values())
    return 1 - (_misfits(scoring, examples) + numbers / 3) / len(examples) if examples else 0


def _misfits(rule: Scoring | Formula, examples: Examples) -> int:
    """How many of the hands got other points than the rule gives."""
    return sum(rule.points(*hand) != points for hand, points in examples)


def _size(formulas: Iterable[Formula]) -> int:
    """One for each formula, for each term that it uses, and for each entry in its lists."""
    size = 0
    for formula in formulas:
        size += 1
        for value in vars(formula).values():
            if value:
                size += 1
            if isinstance(value, tuple):
                size += len(value)
    return size


def _cost(formula: Formula, examples: Examples) -> int:
    return _NUMBER_COST * _size([formula]) + _MISFIT_COST * _misfits(formula, examples)


def _fitted_scoring(examples: Examples) -> Scoring:
    made = [(hand, points) for hand, points in examples if hand.bid == hand.tricks]
    missed = [(hand, points) for hand, points in examples if hand.bid != hand.tricks]
    made_cases = _fitted_cases(made, "made", {"made_zero": _bid_zero})
    missed_cases = _fitted_cases(missed, "missed", {"missed_zero": _bid_zero, "over": _took_more})
    return Scoring(**made_cases, **missed_cases)


def _bid_zero(hand: PlayedHand) -> bool:
    return hand.bid == 0


def _took_more(hand: PlayedHand) -> bool:
    return hand.tricks > hand.bid


def _fitted_cases(
    examples: Examples, general: Case, special: dict[Case, _HandTest]
) -> dict[str, Formula]:
    """A formula for the general case, and one for each special case that lowers the cost."""
    attempts: list[tuple[int, dict[str, Formula]]] = []
    for count in range(len(special) + 1):
        for chosen in combinations(special.items(), count):
            by_case = _by_case(examples, general, dict(chosen))
            formulas: dict[str, Formula] = {}
            cost = 0
            for case, own_examples in by_case.items():
                formulas[case] = _fitted_formula(own_examples, made=general == "made")
                cost += _cost(formulas[case], own_examples)
            attempts.append((cost, formulas))
    lowest_cost = min(cost for cost, _ in attempts)
    return next(formulas for cost, formulas in attempts if cost == lowest_cost)


def _by_case(
    examples: Examples, general: Case, special: dict[Case, _HandTest]
) -> dict[Case, Examples]:
    """A hand belongs to the first special case that applies to it, or else to the general one."""
    by_case: dict[Case, Examples] = {case: [] for case in (general, *special)}
    for hand, points in examples:
        case = next((case for case, applies in special.items() if applies(hand)), general)
        by_case[case].append((hand, points))
    return by_case


def _fitted_formula(examples: Examples, made: bool) -> Formula:
    if not examples:
        return Formula()
    return min(_candidates(examples, made), key=lambda formula: _cost(formula, examples))


def _candidates(examples: Examples, made: bool) -> Iterator[Formula]:
    """A formula for each choice of terms, and last one that simply lists the points."""
    possible_terms = _MADE_TERMS if made else _MISSED_TERMS
    for count in range(_MOST_TERMS + 1):
        for terms in combinations(possible_terms, count):
            formula = _linear_formula(examples, terms)
            if all(number in limits.POINTS for number in vars(formula).values() if number):
                yield formula
    if made:
        yield Formula(by_bid=_points_list(examples, lambda hand: hand.bid))
    else:
        yield Formula(by_off=_points_list(examples, lambda hand: abs(hand.bid - hand.tricks) - 1))


def _linear_formula(examples: Examples, terms: tuple[str, ...]) -> Formula:
    """Fit the first term, take its share out of the points, and fit the others to what is left."""
    if not terms:
        return Formula(base=mode(points for _, points in examples))
    term, later_terms = terms[0], terms[1:]
    slope = _commonest_slope(examples, term, later_terms)
    remainders = [(hand, points - slope * _quantity(term, hand)) for hand, points in examples]
    formula = _linear_formula(remainders, later_terms)
    return replace(formula, **{term: slope})  # type: ignore[arg-type]


def _commonest_slope(examples: Examples, term: str, other_terms: tuple[str, ...]) -> int:
    """The points for each unit of a term, judged from hands that are equal in the other terms."""
    groups: dict[tuple[int, ...], Examples] = defaultdict(list)
    for hand, points in examples:
        other_quantities = tuple(_quantity(other, hand) for other in other_terms)
        groups[other_quantities].append((hand, points))

    slopes = []
    for group in groups.values():
        points_at = _commonest_points(group, lambda hand: _quantity(term, hand))
        for lower, higher in pairwise(points_at):
            slopes.append((points_at[higher] - points_at[lower]) // (higher - lower))
    return mode(slopes) if slopes else 0


def _quantity(term: str, hand: PlayedHand) -> int:
    """What a term's number is multiplied by, such as the hand's tricks for `per_trick`."""
    return _UNIT_FORMULAS[term].points(*hand)


def _points_list(examples: Examples, index_of: Callable[[PlayedHand], int]) -> tuple[int, ...]:
    """The commonest points at each index. An index with no example repeats the one before it."""
    points_at = _commonest_points(examples, index_of)
    length = min(max(points_at) + 1, limits.LONGEST_LIST)
    points = points_at[min(points_at)]
    listed = []
    for index in range(length):
        points = points_at.get(index, points)
        listed.append(points)
    # A formula repeats the last entry of its list, so equal entries at the end are not needed.
    while len(listed) > 1 and listed[-1] == listed[-2]:
        listed.pop()
    return tuple(listed)


def _commonest_points(examples: Examples, key_of: Callable[[PlayedHand], int]) -> dict[int, int]:
    """The commonest points for each key, with the lowest key first."""
    points_by_key = defaultdict(list)
    for hand, points in examples:
        points_by_key[key_of(hand)].append(points)
    return {key: mode(points_by_key[key]) for key in sorted(points_by_key)}
