"""Whatever is done to a file, it gives a game that works or a refusal that can be said."""

import json
import re
from collections import Counter
from pathlib import Path
from random import Random

import pytest

from scorekeeper.files import gamefile
from scorekeeper.files.exports import long_csv
from scorekeeper.game.refusal import Refusal
from scorekeeper.league.summary import summarize
from scorekeeper.sheet.grid import lay_out
from scorekeeper.words.remarks import say
from tests.games import totals
from tests.loading.reading import found_in, read
from tests.sizes import FULL_SIZE

JSON = (Path(__file__).parents[1] / "formats/game-1.json").read_text(encoding="utf-8")
CSV = long_csv.write(read(JSON))
TRIES = 600 if FULL_SIZE else 300

SCALARS = [None, True, 0, -1, 2, 61, 10**30, 1.5, float("nan"), "", "1", "Anne", "\ud800", "%(x)s"]
LISTS_AND_OBJECTS = [[], [None], [[]], ["Anne"] * 4, [0] * 4, {}, {"\ud800": 1}, {"base": 99_999}]
CELLS = ["", "0", "1", "-1", "3", "99999", "1e99", "2.5", "x", "Anne", "Total", '"', ",", "\n", "%"]


def with_another_value(random):
    data = json.loads(JSON)
    holder = data
    while True:
        key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
        if not isinstance(holder[key], dict | list) or random.random() < 0.2:
            break
        holder = holder[key]
    holder[key] = random.choice(SCALARS + LISTS_AND_OBJECTS)
    if random.random() < 0.2:
        del holder[key]
    return json.dumps(data).encode()


def with_other_cells(random):
    parts = re.split(r"(,|\r\n)", CSV)
    for _ in range(random.randint(1, 3)):
        parts[random.randrange(0, len(parts), 2)] = random.choice(CELLS)
    return "".join(parts).encode()


def with_other_bytes(random):
    data = random.choice([JSON, CSV]).encode(random.choice(["utf-8", "utf-8", "utf-16"]))
    at = random.randrange(len(data))
    inserted = random.randbytes(random.randrange(3))
    removed = random.choice([0, 1, 40, 9999])
    return data[:at] + inserted + data[at + removed :]


def outcome(data):
    try:
        games = found_in(data).games
    except Refusal as refusal:
        assert say(refusal).encode()
        return "refused"
    for loaded in games:
        game = loaded.game
        assert all(say(warning) for warning in loaded.warnings)
        assert len(lay_out(game).rows) == len(summarize(game).cards)
        assert read(gamefile.write(game)) == game
        assert totals(read(long_csv.write(game))) == totals(game) or not game.played
    return "read"


@pytest.mark.parametrize("damaged", [with_another_value, with_other_cells, with_other_bytes])
def test_a_damaged_file_is_read_or_refused_in_words(damaged):
    outcomes = Counter(outcome(damaged(Random(seed))) for seed in range(TRIES))
    assert outcomes.keys() == {"read", "refused"}
