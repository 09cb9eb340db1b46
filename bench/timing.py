"""The stopwatch, and statistics of what it measures. Times are in milliseconds."""

import time
from collections.abc import Callable, Sequence
from random import Random
from statistics import median, quantiles

Measure = Callable[[], float]
"""Does something once, and returns the time that it took."""


def timed(job: Callable[[], object]) -> float:
    began = time.perf_counter()
    job()
    return (time.perf_counter() - began) * 1000


def medians(*measures: Measure, repeats: int) -> list[float]:
    """The measures take turns, so that whatever else the computer does slows all of them alike."""
    random = Random(1)
    times: dict[Measure, list[float]] = {measure: [] for measure in measures}
    for _ in range(1 + repeats):
        for measure in random.sample(measures, len(measures)):
            times[measure].append(measure())
    return [median(after_warm_up) for _warm_up, *after_warm_up in times.values()]


def p95(times: Sequence[float]) -> float:
    return quantiles(times, n=20, method="inclusive")[-1]
