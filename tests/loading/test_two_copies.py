"""The fuller copy of a game wins, in any order. Where two disagree, the user decides."""

import datetime
from dataclasses import replace
from itertools import permutations
from random import Random

import pytest

from scorekeeper.files import gamefile
from scorekeeper.files.exports import long_csv, workbook
from scorekeeper.game import actions
from scorekeeper.game.actions.events import SetUpSheet, Undo
from scorekeeper.game.actions.plan import EndNow, OneMoreRound, Shorten
from scorekeeper.game.actions.play import Adjust, Correct
from scorekeeper.game.actions.table import ChangeSeat, GoHome, Join, SitOut
from scorekeeper.game.rules.scoring import PRESETS
from scorekeeper.loading import storing
from scorekeeper.loading.batch import Batch
from scorekeeper.store import catalogue, revisions
from scorekeeper.store.database import Database
from tests.games import ANNE, CATO, DINA, down_and_up, on_paper, played, table, totals
from tests.loading.reading import read
from tests.loading.test_loading import csv_without_id, load, stored
from tests.sizes import FULL_SIZE
from tests.store.steps import do, wait_for_backups

MAY = datetime.date(2026, 5, 1)
HALF = replace(played(table(), 2), id="friday", date=MAY)
WHOLE = replace(played(HALF, seed=2), title="Friday")


def result(**totals):
    rounds = [{"points": list(totals.values())}]
    return read({"players": list(totals), "date": str(MAY), "rounds": rounds})


RESULT = result(**totals(WHOLE))


@pytest.fixture
def db(tmp_path):
    return Database(tmp_path)


def load_together(db, *contents, answer="ours"):
    named = [("", text if isinstance(text, bytes) else text.encode()) for text in contents]
    found = Batch(named).checked()
    previewed = [result.outcome for result in storing.preview(db, found, answer)]
    assert [result.outcome for result in storing.load(db, found, answer)] == previewed
    return previewed


def hands(game):
    names = {player.id: player.name for player in game.players}
    return [{names[id]: hand for id, hand in round.hands.items()} for round in game.rounds]


@pytest.mark.parametrize("answer", ["ours", "theirs", "both"])
@pytest.mark.parametrize("order", [(HALF, WHOLE), (WHOLE, HALF)], ids=["older", "newer"])
@pytest.mark.parametrize("write", [gamefile.write, long_csv.write, csv_without_id])
def test_the_finished_game_is_kept_whichever_comes_first(db, write, order, answer):
    outcomes = [load(db, write(game), answer) for game in order]
    assert outcomes == [["added"], ["filled_in" if order[1] is WHOLE else "known"]]
    assert [hands(game) for game in stored(db)] == [hands(WHOLE)]


def test_what_a_file_adds_can_be_undone(db):
    revisions.create(db, HALF)
    load(db, gamefile.write(WHOLE))
    assert stored(db) == [WHOLE]
    do(db, Undo(), game=HALF.id)
    assert stored(db) == [HALF]


@pytest.mark.parametrize("step", [1, -1])
def test_one_copys_title_goes_with_the_others_rounds(db, step):
    for game in [replace(HALF, title="Friday"), replace(WHOLE, title="")][::step]:
        load(db, gamefile.write(game))
    assert stored(db) == [WHOLE]


def downloads_of_an_evening(random):
    """The game after each round of an evening that bends, with a tie-break at the end."""
    scoring = random.choice(list(PRESETS.values()))
    game = replace(table(cards=down_and_up(5), scoring=scoring), id="evening", date=MAY)
    changes = {
        1: Join(name="Even", left_of=ANNE, start=random.choice([None, 20]), number=3),
        2: SitOut(player=CATO, number=3),
        3: random.choice([Shorten(), ChangeSeat(player=ANNE, left_of=CATO)]),
        4: random.choice([GoHome(player=DINA, number=6), Adjust(number=5, points={ANNE: -5})]),
    }
    copies = [game]
    while not game.finished:
        game = played(game, game.number, seed=random.random())
        copies.append(game)
        if change := changes.get(len(game.played)):
            game = actions.apply(game, change)
    return [*copies, played(actions.apply(game, OneMoreRound()))]


@pytest.mark.parametrize("seed", range(200 if FULL_SIZE else 8))
def test_old_downloads_in_any_order_give_the_game_once_as_far_as_it_was_played(tmp_path, seed):
    random = Random(seed)
    *earlier, last = downloads_of_an_evening(random)
    writers = [gamefile.write, long_csv.write, lambda game: workbook.write([game])]
    files = [random.choice(writers)(game) for game in [*random.sample(earlier, 4), last]]
    random.shuffle(files)
    together, one_by_one = Database(tmp_path / "together"), Database(tmp_path / "one by one")
    assert "differs" not in load_together(together, *files)
    for file in files:
        load_together(one_by_one, file)
    for db in (together, one_by_one):
        assert [(totals(game), hands(game)) for game in stored(db)] == [(totals(last), hands(last))]


@pytest.mark.parametrize("answer", ["ours", "theirs"])
@pytest.mark.parametrize("step", [1, -1])
def test_of_two_files_that_disagree_the_one_played_further_leads(db, step, answer):
    fined = Adjust(number=1, points={ANNE: -5}).apply(WHOLE)
    files = [gamefile.write(game) for game in (HALF, fined)][::step]
    assert load_together(db, *files, answer=answer) == ["added", "differs"]
    assert stored(db) == [fined]


def test_a_file_that_ends_where_the_table_is_does_not_end_the_game(db):
    revisions.create(db, HALF)
    assert (load(db, gamefile.write(EndNow().apply(HALF))), stored(db)) == (["differs"], [HALF])


@pytest.mark.parametrize("write", [gamefile.write, long_csv.write, csv_without_id])
@pytest.mark.parametrize("has", ["the result", "each round’s points"])
def test_a_typed_in_game_gets_the_bids_and_tricks_behind_it(db, write, has):
    points = [{"points": list(points.values())} for points in WHOLE.points().values()]
    typed = RESULT if has == "the result" else on_paper(table(), *points)
    revisions.create(db, replace(typed, id="typed", group="Club"), SetUpSheet())
    assert load(db, write(WHOLE)) + load(db, write(HALF)) == ["filled_in", "known"]
    (game,) = stored(db)
    assert (game.id, game.group, hands(game)) == ("typed", "Club", hands(WHOLE))


@pytest.mark.parametrize("order", [*permutations([RESULT, HALF, WHOLE])])
def test_a_result_and_the_games_own_files_are_one_game(db, order):
    load_together(db, *map(gamefile.write, order), answer="theirs")
    assert [(hands(game), game.title) for game in stored(db)] == [(hands(WHOLE), "Friday")]


def test_two_typed_results_with_ids_of_their_own_are_two_games(db):
    games = [replace(result(Liv=120, Jon=total), id=f"n{total}") for total in (98, 131)]
    assert load_together(db, *map(gamefile.write, games)) == ["added", "added"]


@pytest.mark.parametrize(
    "results",
    [
        "Year,Liv,Jon,Bo\n2020,90,120,80\n2021,140,100,110",
        "Date,Liv,Jon\n2020-01-02,90,120\n2021-01-02,140,100",
        "Title,Liv,Jon,Bo,Al\nA,90,120,80,70\n,140,100,110,95",
    ],
)
def test_a_corrected_total_is_asked_about(db, results):
    corrected = results.replace("140", "141")
    load(db, results)
    assert load(db, corrected) + load(db, corrected, "theirs") == [
        *("known", "differs"),
        *("known", "replaced"),
    ]
    assert [totals(game)["Liv"] for game in stored(db)] == [90, 141]


FIRST, SECOND = (f"Date,Liv,Jon\n2026-05-01,120,{total}" for total in (98, 131))


@pytest.mark.parametrize(
    "files", [(FIRST, SECOND), (gamefile.write(WHOLE), gamefile.write(replace(WHOLE, title="x")))]
)
def test_both_can_be_kept_and_are_then_both_known(db, files):
    assert load_together(db, *files) == ["added", "differs"]
    assert load_together(db, *files, answer="both") == ["known", "added"]
    assert load_together(db, *files, answer="both") == ["known", "known"]
    assert len(stored(db)) == 2


def test_a_result_is_not_taken_for_one_that_its_own_file_has_further_down(db):
    load(db, FIRST)
    assert load(db, SECOND + "\n2026-05-01,120,98") == ["added", "known"]


def test_a_deleted_result_does_not_keep_its_correction_out(db):
    load(db, FIRST)
    catalogue.set_binned(db, stored(db)[0].id, True)
    assert load(db, FIRST) + load(db, SECOND) == ["in_bin", "added"]


@pytest.mark.parametrize("order", [*permutations([RESULT, HALF, WHOLE])])
def test_they_are_one_game_also_when_they_are_loaded_one_at_a_time(db, order):
    for game in order:
        load(db, gamefile.write(game))
    assert [(hands(game), game.title) for game in stored(db)] == [(hands(WHOLE), "Friday")]


def test_a_typed_result_with_another_title_is_asked_about(db):
    revisions.create(db, replace(RESULT, id="typed", title="Cabin"), SetUpSheet())
    assert load(db, gamefile.write(WHOLE)) == ["differs"]


def test_a_deleted_result_does_not_keep_the_whole_game_out(db):
    revisions.create(db, replace(RESULT, id="typed"), SetUpSheet())
    catalogue.set_binned(db, "typed", True)
    assert load(db, gamefile.write(WHOLE)) == ["added"]


def test_half_a_sheet_of_points_gets_the_whole_game(db):
    points = [{"points": list(points.values())} for points in HALF.points().values()]
    revisions.create(db, replace(on_paper(table(), *points), id="typed"), SetUpSheet())
    assert load(db, gamefile.write(WHOLE)) == ["filled_in"]


@pytest.mark.parametrize("step", [1, -1])
def test_the_one_played_further_leads_also_without_ids(db, step):
    early = replace(played(table(), 4), date=MAY)
    fined = Adjust(number=1, points={ANNE: -5}).apply(played(early))
    load_together(db, *[csv_without_id(game) for game in (early, fined)][::step])
    assert [totals(game) for game in stored(db)] == [totals(fined)]


def test_a_load_that_finishes_games_makes_no_backup_for_each(db):
    load_together(db, gamefile.write(HALF))
    load_together(db, gamefile.write(WHOLE))
    wait_for_backups()
    assert not db.backups.exists()


def test_replacing_never_takes_a_game_back_to_an_earlier_copy(db):
    fined = Adjust(number=1, points={ANNE: -5}).apply(WHOLE)
    revisions.create(db, fined)
    assert (load(db, gamefile.write(HALF), "theirs"), stored(db)) == (["differs"], [fined])


def test_a_result_with_one_trick_given_to_the_wrong_player_is_asked_about(db):
    wrong = totals(WHOLE) | {"Anne": 1, "Cato": 2}
    revisions.create(db, replace(result(**wrong), id="typed"), SetUpSheet())
    assert load(db, gamefile.write(WHOLE)) == ["differs"]


@pytest.mark.parametrize("answer", ["ours", "theirs"])
@pytest.mark.parametrize("step", [1, -1])
def test_of_two_finished_files_the_corrected_one_is_kept(db, step, answer):
    first = WHOLE.round(1)
    fix = Correct(number=1, bids={}, tricks=first.tricks, dealer=first.dealer, trump="none")
    load_together(db, *map(gamefile.write, [WHOLE, fix.apply(WHOLE)][::step]), answer=answer)
    assert stored(db) == [fix.apply(WHOLE)]
