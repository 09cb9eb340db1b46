import datetime
import tracemalloc
from itertools import islice
from random import Random

import pytest

from scorekeeper.cli import demo
from tests.games import played, table, with_round
from tests.store.steps import do
from tests.stored import game_id


def one_round(names):
    """The first player makes a bid of 1 and wins, the second makes 0, and the third misses."""
    return with_round(table(names, [1]), bids=[1, 0, 1], tricks=[1, 0, 0])


def test_the_home_page_puts_the_game_in_progress_first(keeper):
    keeper.store(table(), title="Going on")
    keeper.store(played(table()), title="All over")
    text = keeper.get("/").text
    assert text.index("Going on") < text.index("All over")


def test_games_are_paged_and_found_by_player_or_title(keeper):
    for number in range(21):
        keeper.store(table(), title=f"Night {number}.")
    keeper.store(table(["Åse", "Bo", "Cato"]), title="100% fun")
    assert "Night 0." not in keeper.get("/games")
    assert "Night 0." in keeper.get("/games?page=2")
    for query in ("åSE", "%25"):
        found = keeper.get(f"/games?q={query}")
        assert "100% fun" in found and "Night" not in found


def test_the_league_is_for_a_year_or_for_all_time(keeper):
    keeper.store(one_round(["Anne", "Bo", "Cato"]), date=datetime.date(2025, 5, 1))
    keeper.store(one_round(["Cato", "Bo", "Anne"]), date=datetime.date(2026, 5, 1))
    assert "1 Anne 2 1 2.0 11 5.5 50% 1 of 2" in keeper.get("/league")
    assert "3 Anne 1 0 3.0 0 0.0 0% 0 of 1" in keeper.get("/league?year=2026")


def test_a_spelling_is_marked_and_unmarked(keeper):
    keeper.store(one_round(["Åse", "Bo", "Cato"]))
    keeper.store(one_round(["Aase", "Bo", "Cato"]))
    assert "Wins 2" in keeper.submit("/player?name=Åse", spelling="Aase")
    assert "spelling" not in keeper.get("/player?name=Åse").fields  # The rest have met her.
    assert "Wins 1" in keeper.submit("/player?name=Åse", unmark="Aase")


def test_the_home_page_says_when_games_have_gone_long_without_a_download(keeper):
    keeper.store(table())
    assert "two months" not in keeper.get("/")
    keeper.db.sql.execute("UPDATE revisions SET time = time - 61 * 24 * 3600")
    assert "two months" in keeper.get("/")
    keeper.get("/backup.json")
    assert "two months" not in keeper.get("/")


@pytest.mark.slow
def test_the_log_of_a_long_game_takes_only_the_memory_of_what_is_shown(keeper):
    game = table(10, [5] * 200)
    path = keeper.store(game)
    with keeper.db.transaction():
        do(keeper.db, *islice(demo.moves(game, Random(1)), 260), game=game_id(path))
    keeper.get("/rules")
    tracemalloc.start()
    newest = keeper.get(f"{path}/log")
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 15e6  # A revision of this game takes 0.3 MB.
    assert "Round 21 scored" in newest and "The game began" not in newest
    assert "The game began" in keeper.get(f"{path}/log?page=2")
