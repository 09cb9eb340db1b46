"""Two sides do anything at all to one game. With FULL_SIZE=1, for many more games."""

from contextlib import suppress
from random import Random

import pytest

from scorekeeper.game import actions
from scorekeeper.game.actions import Action
from scorekeeper.game.actions.events import Undo
from scorekeeper.game.merge import merge
from scorekeeper.game.refusal import Refusal
from tests.games import table
from tests.merges import check_question, check_result
from tests.script.evenings import on_the_laptop, on_the_tablet
from tests.sizes import FULL_SIZE


def played_on(history, steps, random):
    """The games that Undo leads through, with the latest last."""
    history = list(history)
    for _ in range(steps):
        game = history[-1]
        event = (on_the_laptop if random.random() < 0.2 else on_the_tablet)(game, random)
        if isinstance(event, Undo) and history[1:]:
            history.pop()
        elif isinstance(event, Action):
            with suppress(Refusal):
                history.append(actions.apply(game, event))
    return history


def one_side(shared, random):
    """It may begin with many taps of Undo."""
    undone = random.choice([0, 0, 0, 3, 8])
    kept = shared[: max(len(shared) - undone, 1)]
    return played_on(kept, random.choice([1, 3, 8, 25]), random)[-1]


def check_one_merge(random):
    bidding = random.choice(["in-turn", "free", "fists"])
    start = table(random.randint(2, 5), cards=[2, 1, 2, 3][: random.randint(2, 4)], bidding=bidding)
    shared = played_on([start], random.randint(0, 25), random)
    ours, theirs = (one_side(shared, random) for _ in range(2))
    base = shared[-1] if random.random() < 0.9 else None
    picks = {}
    while (merged := merge(base, ours, theirs, picks)).open:
        check_question(merged)
        picks |= {conflict.key: random.choice(["ours", "theirs"]) for conflict in merged.open}
    check_result(base, merged)


@pytest.mark.parametrize("seed", range(100 if FULL_SIZE else 2))
def test_every_unit_of_the_result_is_one_sides_and_none_goes_unasked(seed):
    for number in range(300):
        check_one_merge(Random(f"{seed} {number}"))
