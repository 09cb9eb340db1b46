import csv
import datetime
import json
import re
from dataclasses import replace
from itertools import permutations

import pytest

from scorekeeper.files import gamefile
from scorekeeper.files.exports import long_csv, workbook
from scorekeeper.game.actions.events import Undo
from scorekeeper.game.actions.plan import EndNow
from scorekeeper.game.actions.play import Adjust, Correct
from scorekeeper.game.actions.table import GoHome, Rename
from scorekeeper.game.rules.scoring import PRESETS
from scorekeeper.loading import storing
from scorekeeper.loading.batch import Batch
from scorekeeper.store import catalogue, leagues, revisions
from scorekeeper.store.database import Database
from scorekeeper.store.revisions import Write
from scorekeeper.words.remarks import say
from tests.games import ANNE, played, table, totals, with_bids
from tests.loading.reading import backup, found_in, read
from tests.store.steps import do

GAME = replace(played(table()), id="friday", title="Friday")
OWN_COLUMNS = ("title", "date", "elva id", "elva rules")
MAY = datetime.date(2026, 5, 1)
FINED = Adjust(number=1, points={ANNE: -5}).apply(GAME)


@pytest.fixture
def db(tmp_path):
    return Database(tmp_path)


def load(db, text, answer="ours"):
    results = storing.load(db, found_in(text), answer)
    return [result.outcome for result in results]


def csv_without_id(game):
    """As another app writes it, or an earlier release."""
    lines = csv.reader(long_csv.write(game).splitlines())
    columns = [column for column in zip(*lines, strict=True) if column[0] not in OWN_COLUMNS]
    return "\n".join(",".join(row) for row in zip(*columns, strict=True))


def stored(db):
    return [revisions.head(db, id).game for id in catalogue.ids(db)]


@pytest.mark.parametrize("write", [gamefile.write, long_csv.write])
def test_loading_a_file_twice_makes_no_duplicate(db, write):
    assert load(db, write(GAME)) + load(db, write(GAME)) == ["added", "known"]
    assert len(stored(db)) == 1


def test_a_stored_games_own_csv_makes_no_duplicate(db):
    revisions.create(db, GAME)
    assert (load(db, long_csv.write(GAME)), stored(db)) == (["known"], [GAME])


@pytest.mark.parametrize("rounds", [0, 1, 2, 5])
def test_a_game_that_came_without_an_id_is_known_by_that_of_its_json(db, rounds):
    game = replace(played(table(), rounds), id="friday", title="Friday")
    renamed = Rename(names=["Ane", *game.names[1:]], title="Friday", date=None).apply(game)
    assert load(db, csv_without_id(game)) + load(db, gamefile.write(game)) == ["added", "filled_in"]
    assert load(db, gamefile.write(renamed)) == ["differs"]
    assert load(db, gamefile.write(renamed), answer="theirs") == ["replaced"]
    assert [game.names[0] for game in stored(db)] == ["Ane"]
    assert load(db, gamefile.write(replace(game, id="another"))) == ["added"]


def with_all_that_a_spreadsheet_lacks():
    game = table(bidding="fists", scoring=PRESETS["five-for-zero"], trumps=("clubs", "none"))
    game = played(GoHome(player=ANNE, number=4).apply(game), 2)
    rounds = (replace(game.rounds[0], corrected=True), *game.rounds[1:])
    return replace(game, id="x", title="Hytta", date=MAY, group="Family", rounds=rounds)


@pytest.mark.parametrize("order", [*permutations(["csv", "xlsx", "json"])], ids="-".join)
def test_a_games_own_files_are_one_game_in_any_order_and_in_the_preview_too(db, order):
    game = with_all_that_a_spreadsheet_lacks()
    contents = {
        "csv": long_csv.write(game).encode(),
        "xlsx": workbook.write([game]),
        "json": gamefile.write(game).encode(),
    }
    found = Batch([(format, contents[format]) for format in order]).checked()
    previewed = [result.outcome for result in storing.preview(db, found)]
    assert previewed == ["added", "known", "known"]
    assert [result.outcome for result in storing.load(db, found)] == previewed
    assert stored(db) == [game]
    one_by_one = Database(db.path.parent / "one by one")
    later = ["filled_in" if format == "json" else "known" for format in order[1:]]
    assert [load(one_by_one, contents[format])[0] for format in order] == ["added", *later]
    assert stored(one_by_one) == [game]


def test_a_file_without_an_id_is_previewed_as_the_same_game_too(db):
    named = [("a", csv_without_id(GAME).encode()), ("b", workbook.write([GAME]))]
    found = Batch([*named, ("c", gamefile.write(GAME).encode())]).checked()
    previewed = [result.outcome for result in storing.preview(db, found)]
    assert previewed == ["added", "filled_in", "known"]


def test_a_workbook_that_is_used_again_for_another_game_is_another_game(db):
    revisions.create(db, GAME)
    next_week = replace(played(table(), seed=9), id=GAME.id)
    assert load(db, workbook.write([GAME, next_week])) == ["known", "added"]
    assert load(db, workbook.write([next_week])) == ["known"]


def test_two_games_with_ids_of_their_own_are_never_merged(db):
    assert load(db, backup([GAME, replace(GAME, id="other")])) == ["added"] * 2


def test_the_same_play_on_another_day_is_another_game(db):
    games = [replace(GAME, id="", date=datetime.date(2026, 5, day)) for day in (1, 8)]
    assert load(db, backup(games)) == ["added", "added"]


@pytest.mark.parametrize("write", [gamefile.write, long_csv.write])
def test_a_changed_file_does_not_replace_the_stored_game_unasked(db, write):
    revisions.create(db, GAME)
    assert (load(db, write(FINED)), stored(db)) == (["differs"], [GAME])


def test_a_replacement_that_was_asked_for_can_be_undone(db):
    revisions.create(db, GAME)
    assert (load(db, gamefile.write(FINED), answer="theirs"), stored(db)) == (["replaced"], [FINED])
    revisions.write(
        db, GAME.id, Write(id="back", after=revisions.head(db, GAME.id).id, event=Undo())
    )
    assert stored(db) == [GAME]


def test_a_game_in_the_bin_stays_there(db):
    revisions.create(db, GAME)
    catalogue.set_binned(db, GAME.id, True)
    assert (load(db, gamefile.write(GAME)), stored(db)) == (["in_bin"], [])


def test_a_fuller_file_fills_in_what_a_csv_did_not_have(db):
    whole = replace(played(table(bidding="fists", decks=2)), id="x", title="Hytta", date=MAY)
    assert load(db, csv_without_id(whole)) + load(db, backup([whole])) == ["added", "filled_in"]
    assert [replace(game, id="x") for game in stored(db)] == [whole]
    assert load(db, backup([whole])) + load(db, long_csv.write(whole)) == ["known"] * 2


@pytest.mark.parametrize("change", [{"trump": "none"}, {"dealer": "Dina"}, {"title": "Sunday"}])
def test_a_correction_in_a_file_without_an_id_replaces_the_game(db, change):
    file = json.loads(gamefile.write(replace(GAME, id="")))
    load(db, json.dumps(file))
    changed_part = file if "title" in change else file["rounds"][0]
    changed_part.update(change)
    text = json.dumps(file)
    assert load(db, text) + load(db, text, answer="theirs") == ["differs", "replaced"]
    assert [replace(game, id="") for game in stored(db)] == [read(text)]


def test_fields_that_an_edited_csv_lacks_keep_their_stored_values(db):
    rules = {"bidding": "free", "scoring": PRESETS["five"], "trumps": ("clubs",)}
    game = replace(played(table(**rules)), id="x", title="Hytta", date=MAY)
    revisions.create(db, game)
    was = game.round(4)
    edited = Correct(
        number=4, bids=was.bids | {ANNE: 2}, tricks=was.tricks, dealer=was.dealer, trump=was.trump
    ).apply(game)
    five_columns = re.sub(r"(?m)^((?:[^,]*,){4}[^,]*).*", r"\1", long_csv.write(edited))
    fined = Adjust(number=2, points={ANNE: -5}).apply(edited)
    for text, expected in [(five_columns, edited), (long_csv.write(fined), fined)]:
        assert load(db, text, answer="theirs") == ["replaced"]
        (now,) = stored(db)
        assert (now.title, now.date, now.rules) == ("Hytta", MAY, game.rules)
        assert totals(now) == totals(expected)


def test_a_csv_from_half_way_is_the_same_game(db):
    revisions.create(db, GAME)
    assert load(db, long_csv.write(played(table(), rounds=3))) == ["known"]


def test_games_that_are_only_just_dealt_are_told_apart(db):
    games = [table(), with_bids(table(), [1, None, None, None]), table(bidding="fists")]
    assert [load(db, gamefile.write(game)) for game in games] == [["added"]] * 3
    assert [load(db, gamefile.write(game)) for game in games] == [["known"]] * 3


def test_marked_spellings_come_along_in_a_backup(db):
    (file,) = gamefile.write_backups([GAME], {"Ane": "Anne"})
    load(db, file.decode())
    assert leagues.player_name(db, "ane") == "Anne"


def test_a_load_says_when_two_at_the_table_are_marked_as_one(db):
    leagues.mark_spelling(db, "Cato", "Anne")
    (result,) = storing.load(db, found_in(gamefile.write(GAME).encode()))
    assert say(result.warnings[0]).startswith("Anne and Cato are marked as one player")


def test_games_in_one_file_are_as_many_games_however_alike(db):
    games = [replace(GAME, title=day) for day in ("Friday", "Saturday")]
    found = found_in(workbook.write([*games, EndNow().apply(played(table(), 3))]))
    assert [result.outcome for result in storing.load(db, found)] == ["added"] * 3
    assert [result.outcome for result in storing.load(db, found)] == ["known"] * 3


def test_a_corrected_result_is_the_same_game_and_two_alike_are_two(db):
    results = "Date,Liv,Jon\n2003-02-01,5,7\n2003-02-01,9,1\n2003-02-01,9,1"
    assert load(db, results) == ["added"] * 3
    assert load(db, results.replace("5,7", "6,7"), answer="theirs") == [
        "replaced",
        "known",
        "known",
    ]


def test_a_replacement_keeps_the_title_also_after_a_rename(db):
    text = csv_without_id(GAME)
    load(db, text)
    rename = Rename(names=["A", "B", "C", "D"], title="Hytta", date=None)
    do(db, rename, game=stored(db)[0].id)
    assert (load(db, text, answer="theirs"), stored(db)[0].title) == (["replaced"], "Hytta")
