"""What follows from an event's class."""

import json
import re
import shutil
from dataclasses import fields
from pathlib import Path

import pytest

from scorekeeper.game.actions import EVENTS, TABLET_EVENTS
from scorekeeper.game.actions.events import Damaged, Replace
from scorekeeper.store import catalogue, packing, revisions
from scorekeeper.store.database import Database
from scorekeeper.words import changes

# Logs and unsent writes hold these. Add to the list. A line may only gain an optional argument.
RELEASED = """
    bid: number bids as_played
    trump: number trump
    took: number tricks
    score: number tricks
    correct: number bids tricks dealer trump as_played
    adjust: number points
    change_deal: number dealer cards
    redeal: number dealer cards
    plan_rounds: cards
    turn_round:
    one_more_round:
    end_now:
    end_keeping_points:
    fit_deck:
    add_deck:
    change_scoring: scoring
    join: name left_of start number
    set_start: player start
    go_home: player number
    come_back: player number
    sit_out: player number
    change_seat: player left_of
    rename: names title date
    regroup: group
    type_in: by
    replace: by
    start:
    load:
    sheet:
    undo:
    redo:
    put_back:
    merge: overruled
    pick: overruled pushed lost base
    separate:
    shorten:
    set_rounds: cards
    add_round:
    set_up_again: by
    change_streaks: streaks
    switch: overruled pushed lost base
    rejoin: player number
    damaged_step:
    compound: parts
    change_rules: rules
"""


@pytest.mark.parametrize(("code", "arguments"), re.findall(r"(\w+):(.*)", RELEASED))
def test_a_released_event_keeps_its_code_and_its_arguments(code, arguments):
    assert [field.name for field in fields(EVENTS[code])] == arguments.split()


def test_every_event_is_listed_as_released():
    assert set(re.findall(r"(\w+):", RELEASED)) == set(EVENTS)


def test_every_event_has_a_sentence():
    assert set(EVENTS.values()) == set(changes.SENTENCES)


def test_a_tablet_may_not_send_what_replaces_a_game():
    assert not TABLET_EVENTS.keys() & {
        "replace",
        "set_up_again",
        "type_in",
        "load",
        "merge",
        "put_back",
    }


def test_a_replacement_is_read_as_the_first_release_logged_it():
    assert packing.unpack_event(json.dumps({"do": "replace"})) == Replace()


@pytest.mark.parametrize(
    "sample",
    [
        "store/format-1.sqlite",
        "store/format-2.sqlite",
        "store/format-3.sqlite",
        "store/format-4.sqlite",
        "formats/evening-1/data/games.sqlite",
        "formats/evening-2/data/games.sqlite",
    ],
)
def test_every_entry_in_an_old_log_is_read_and_worded(tmp_path, sample):
    shutil.copy(Path(__file__).parent.parent / sample, tmp_path / "games.sqlite")
    db = Database(tmp_path)
    entries = [
        changes.log_entry(revision.event, change.event, change.before, change.after)
        for game_id in catalogue.ids(db)
        for revision, change in revisions.log(db, game_id)
    ]
    db.close()
    assert "The game began" in entries
    assert all(entries) and changes.SENTENCES[Damaged] not in entries
