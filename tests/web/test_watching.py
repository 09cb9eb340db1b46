"""Watch links, and where they lead after Play again."""

import datetime
import re

import pytest

from scorekeeper.game.actions.start import play_again as rematch_of
from scorekeeper.league.season import evening_of
from scorekeeper.store import catalogue, revisions
from tests.games import played, table
from tests.stored import game_id


@pytest.fixture
def finished(keeper):
    return keeper.store(played(table()), date=evening_of(datetime.datetime.now()))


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


def test_a_link_to_another_days_game_leads_to_no_other(keeper):
    path = keeper.store(played(table()), date=datetime.date(2026, 1, 2))
    play_again(keeper, path)
    assert leads_to(keeper, keeper.watch_link(path)) is None


def test_a_link_leads_to_no_rematch_of_another_day(keeper, finished):
    revisions.create(keeper.db, rematch_of(keeper.game(finished), datetime.date(2026, 1, 2)))
    assert leads_to(keeper, keeper.watch_link(finished)) is None


def test_a_withdrawn_link_leads_to_no_other_game(keeper, finished):
    link = keeper.watch_link(finished)
    play_again(keeper, finished)
    keeper.submit(f"{finished}/watch")
    assert keeper.get(f"{link}/board").status == 404


def test_the_old_link_does_not_let_anybody_back_into_a_rematch(keeper, finished):
    keeper.submit(f"{play_again(keeper, finished)}/watch")
    assert leads_to(keeper, keeper.watch_link(finished)) is None
