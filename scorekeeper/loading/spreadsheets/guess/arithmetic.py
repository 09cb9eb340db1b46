"""What the players' numbers are, by how they add up. Words only settle what that leaves open.

A series is one column of each player's, such as all their bids: for each round, a number for each.
"""

from collections.abc import Iterable, Mapping
from itertools import pairwise, permutations
from typing import cast

from scorekeeper.game.refusal import Remark
from scorekeeper.loading.spreadsheets.reading import OWN_ROLES, ColumnRole

Series = list[list[int | None]]

_BY_ARITHMETIC = {"bid", "tricks", "points", "total"}
_MOST_CARDS = 26  # Assumed where a round's cards are not known.
_CONVINCING_ROUNDS = 3


def roles(
    series: Mapping[str, Series], cards: list[int | None], doubts: list[Remark]
) -> dict[str, ColumnRole]:
    """The role of each series, by its heading word. A series with no clear role is left out.

    A known word is given as its role. A lone score series keeps that role or gets "points", until
    `scores` has seen the games.
    """
    if list(series) == [""]:  # The names stand alone.
        return {"": "points"}
    found = {word: word for word in series.keys() & set(OWN_ROLES) - _BY_ARITHMETIC}
    in_use = [word for word in series if word in _BY_ARITHMETIC or len(_numbers(series[word])) > 1]
    unclaimed = [word for word in in_use if word not in found]
    counts = [word for word in unclaimed if _are_counts(word, series[word], cards)]
    found |= _bid_and_tricks({word: series[word] for word in counts}, cards, doubts)
    found |= _points_and_total({word: series[word] for word in unclaimed if word not in counts})
    return cast(dict[str, ColumnRole], found)


def is_last_derived(table: Series) -> bool:
    """Whether the last column has the others' highest, lowest or sum in every row.

    Small numbers can match by chance, so the last column needs enough different values.
    """
    rows = [(row[-1], others) for row in table if (others := _numbers([row[:-1]]))]
    are_large = max(_numbers(table), default=0) > 50
    is_telling = len({last for last, _ in rows}) >= (2 if are_large else 5)
    ways = (max, min, sum)
    return is_telling and any(all(last == way(others) for last, others in rows) for way in ways)


def _bid_and_tricks(
    counts: Mapping[str, Series], cards: list[int | None], doubts: list[Remark]
) -> dict[str, str]:
    """The tricks add up to the cards, and the bids are what is left."""
    shares = {word: _share_adding_up(numbers, cards) for word, numbers in counts.items()}
    adding_up = [word for word in counts if shares[word] > 0.5]
    is_convincing = len(cards) >= _CONVINCING_ROUNDS
    if "tricks" in adding_up or ("tricks" in counts and not (adding_up and is_convincing)):
        tricks: str | None = "tricks"
    else:
        others = [word for word in adding_up if word != "bid" or "tricks" in counts]
        tricks = max(others, key=shares.__getitem__, default=None)
        is_tied = sum(shares[word] == max(shares.values()) for word in others) > 1
        # What is taken for the cards may be the sum of the bids.
        evenness = {word: _share_adding_up(counts[word], [None] * len(cards)) for word in counts}
        is_rivalled = tricks is not None and evenness[tricks] < max(evenness.values())
        if others and ("tricks" in counts or is_tied or is_rivalled or not is_convincing):
            doubts.append(Remark("bids_or_tricks"))

    rest = [word for word in counts if word != tricks]
    bids = ["bid"] if "bid" in rest else [word for word in rest if _can_be_bids(counts, word)]
    if len(bids) != 1:
        return {}  # Tricks say nothing without the bids.
    return {bids[0]: "bid"} | ({} if tricks is None else {tricks: "tricks"})


def _can_be_bids(counts: Mapping[str, Series], word: str) -> bool:
    """Only ones and zeros, beside larger counts, are more likely to say who made their bid."""
    highest = {other: max(_numbers(counts[other]), default=0) for other in counts}
    return highest[word] > 1 or max(highest.values()) <= 2


def _share_adding_up(counts: Series, cards: list[int | None]) -> float:
    """The share of rounds whose counts add up to the cards.

    Where the cards are not known, the sums must go up or down by one each round.
    """
    sums = [sum(filter(None, hands)) for hands in counts]
    known = [total == count for total, count in zip(sums, cards, strict=True) if count and total]
    if known:
        return _share(known)
    steps = [abs(after - before) == 1 for before, after in pairwise(sums) if after]
    return _share(steps) if len(steps) > _CONVINCING_ROUNDS and _share(steps) > 0.85 else 0


def _points_and_total(scores: Mapping[str, Series]) -> dict[str, str]:
    """Find the points and their running sum. A "Total" that is no such sum may be the final one."""
    for points, total in permutations(scores, 2):
        follows = _following(scores[points], scores[total])
        is_named = (points, total) == ("points", "total")
        is_shown = len(follows) > 1 and _share(follows) >= (0.5 if is_named else 0.8)
        if is_shown or (is_named and len(follows) < 2):
            return {points: "points", total: "total"}
    for word in ("points", "total"):
        if word in scores:
            return {word: word}
    return dict.fromkeys(scores, "points") if len(scores) == 1 else {}


def _following(points: Series, totals: Series) -> list[bool]:
    """For each hand that gave points, whether the total rose by them."""
    return [
        after - before == gain
        for gains, (earlier, later) in zip(points[1:], pairwise(totals), strict=True)
        for gain, before, after in zip(gains, earlier, later, strict=False)
        if gain and before is not None and after is not None
    ]


def _are_counts(word: str, series: Series, cards: list[int | None]) -> bool:
    """Whether a series can be bids or tricks: each within the cards, and no sum far above them."""
    if word in _BY_ARITHMETIC:
        return word in ("bid", "tricks")
    fitting = [
        all(0 <= number <= (count or _MOST_CARDS) for number in filter(None, hands))
        and sum(filter(None, hands)) <= (2 * count + len(hands) if count else _MOST_CARDS)
        for hands, count in zip(series, cards, strict=True)
    ]
    has_small_numbers = _share(number < 5 for number in _numbers(series)) > 0.7
    return _share(fitting) >= 0.9 and has_small_numbers


def _numbers(series: Series) -> list[int]:
    return [number for hands in series for number in hands if number is not None]


def _share(facts: Iterable[bool]) -> float:
    listed = list(facts)
    return sum(listed) / len(listed) if listed else 0
