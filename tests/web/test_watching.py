"""Watch links, and where they lead after Play again."""

import re
import time

import pytest

from scorekeeper.store import catalogue
from tests.games import played, table
from tests.stored import game_id


@pytest.fixture
def finished(keeper):
    return keeper.store(played(table()))


def play_again(keeper, path):
    return keeper.post(f"{path}/again", keeper.get(f"{path}/plain").fields).path


def leads_to(keeper, link):
    return keeper.get(f"{link}/board").response.json["rematch"]


def test_a_new_link_is_ten_small_letters(keeper, finished):
    assert re.fullmatch("/watch/[a-z]{10}", keeper.watch_link(finished))


def test_a_link_leads_on_to_that_evenings_rematch(keeper, finished):
    link = keeper.watch_link(finished)
    assert leads_to(keeper, link) is None
    rematch = play_again(keeper, finished)
    assert leads_to(keeper, link) == keeper.watch_link(rematch)
    catalogue.set_binned(keeper.db, game_id(rematch), True)
    assert leads_to(keeper, link) is None


def test_a_link_to_another_days_game_leads_to_no_other(keeper, finished):
    with keeper.db.transaction() as sql:
        sql.execute("UPDATE games SET changed = ?", (time.time() - 25 * 3600,))
    play_again(keeper, finished)
    assert leads_to(keeper, keeper.watch_link(finished)) is None


def test_a_withdrawn_link_leads_to_no_other_game(keeper, finished):
    link = keeper.watch_link(finished)
    play_again(keeper, finished)
    keeper.submit(f"{finished}/watch")
    assert keeper.get(f"{link}/board").status == 404


def test_the_old_link_does_not_let_anybody_back_into_a_rematch(keeper, finished):
    keeper.submit(f"{play_again(keeper, finished)}/watch")
    assert leads_to(keeper, keeper.watch_link(finished)) is None
