"""The page that shows how a spreadsheet is read, in a browser without scripts."""

import datetime
import io
from dataclasses import replace

import pytest

from scorekeeper.files import gamefile
from scorekeeper.files.exports import long_csv
from scorekeeper.game.actions.play import Adjust, Correct
from scorekeeper.game.refusal import Remark
from scorekeeper.store import revisions
from scorekeeper.web import review
from scorekeeper.words.remarks import say_each_once
from tests.games import ANNE, played, table, totals
from tests.loading.saving import saved
from tests.store.steps import do
from tests.stored import game_id

RESULTS = "Date,Liv,Jon,Pot\n1.2.2003,80,70,50\n8.2.2003,60,90,75"
ROUNDS = [["Round", "Liv", "Jon", "Pot"], [1, 13, 0, 50], [2, 0, 12, 20], ["Sum", 13, 12, 70]]


def look(keeper, content):
    data = content if isinstance(content, bytes) else content.encode()
    return keeper.submit("/files", file=(io.BytesIO(data), "old.csv"))


def change(keeper, page, changes=(), **button):
    return keeper.post(page.path, page.fields | dict(changes) | button)


def is_folded(page):
    return "open" not in page.find("details")[0]


def stored(keeper):
    return list(revisions.every_game(keeper.db))


def test_a_sure_guess_is_folded_away_and_loads_with_one_tap(keeper):
    page = look(keeper, "Date,Liv,Jon\n1.2.2003,80,70")
    assert (is_folded(page), "Liv 80, Jon 70" in page, stored(keeper)) == (True, True, [])
    done = change(keeper, page, load="on")
    assert "Added." in done and done.find("progress")
    assert totals(stored(keeper)[0]) == {"Liv": 80, "Jon": 70}


def test_what_is_left_out_is_struck_out_and_not_folded_away(keeper):
    page = look(keeper, "Date,Liv,Jon\n1.2.2003,80,70\nWins,1,0")
    assert (is_folded(page), len(page.find("del"))) == (False, 3)
    assert "Row 3, “Wins 1 0”, is left out." in page


def test_one_choice_leaves_a_column_out_and_a_reload_keeps_it(keeper):
    page = change(keeper, look(keeper, RESULTS), {"column:0:3": "-"})
    page = keeper.get(page.path)
    assert len(page.find("del")) == 3 and "Pot 50" not in page
    assert "D (Pot)" not in page  # It is settled.
    assert "Columns that are left out: D (Pot)." in change(keeper, page, load="on")
    assert [game.names for game in stored(keeper)] == [["Liv", "Jon"]] * 2


def test_a_column_that_is_taken_in_again_gets_the_name_in_its_heading(keeper):
    page = change(keeper, look(keeper, RESULTS), {"column:0:2": "-"})
    assert "Liv 80, Jon 70, Pot 50" in change(keeper, page, {"column:0:2": "total"})


def test_load_shows_the_new_totals_first_if_the_reading_has_changed(keeper):
    page = change(keeper, look(keeper, RESULTS), {"column:0:3": "-"}, load="on")
    assert ("Look over the totals again" in page, stored(keeper)) == (True, [])
    assert "Added." in change(keeper, page, load="on")


def test_a_name_is_corrected_on_all_the_players_columns(keeper):
    page = look(keeper, "Cards,Liv bid,Liv took,Jon bid,Jon took\n2,1,1,0,1")
    assert "Livia 11, Jon 1" in change(keeper, page, {"name:0:1": "Livia"})


def test_unknown_headings_are_asked_about_and_a_fault_stops_the_load(keeper):
    page = look(keeper, "Tour,Joueur,Marque\n1,Liv,11\n1,Jon,0\n2,Liv,1\n2,Jon,10")
    assert "Column B seems to hold the players." in page and not is_folded(page)
    page = change(keeper, page, {"column:0:0": "round", "column:0:2": "-"})
    refused = change(keeper, page, load="on")
    assert (refused.status, "No column holds bids" in refused, stored(keeper)) == (422, True, [])
    assert "Liv 12, Jon 10" in change(keeper, page, {"column:0:2": "points"})


def test_names_over_unknown_words_name_the_columns_once_those_have_roles(keeper):
    page = look(keeper, "Kort,Eva,,Jon,\n,M,S,M,S\n3,1,1,2,2\n2,0,0,2,2")
    roles = {
        f"column:0:{index}": role for index, role in enumerate(["cards", *["bid", "tricks"] * 2])
    }
    assert "Eva 21, Jon 24" in change(keeper, page, roles)


def test_of_two_columns_with_one_name_and_role_only_the_one_is_renamed(keeper):
    page = change(keeper, look(keeper, "Round,Liv,Liv,Jon\n1,13,0,1"), {"column:0:2": "points"})
    assert "Eva 13, Liv 0, Jon 1" in change(keeper, page, {"name:0:1": "Eva"})


def test_a_penalty_without_a_sign_can_be_taken_off(keeper):
    page = look(keeper, "Round,Liv,Jon\n1,13,12\nPenalty,5,0")
    assert "Row 3, “Penalty 5 0”, is left out." in page
    assert "Liv 8, Jon 12" in change(keeper, page, {"row:0:2": "fines"})


def test_of_many_alike_tabs_the_first_few_are_shown_until_all_are_asked_for(keeper):
    page = look(keeper, saved("xlsx", **{f"Night {n}": ROUNDS for n in range(5)}))
    assert "Show 2 more tables" in page and "read:4" not in page.fields
    assert "read:4" in keeper.get(f"{page.path}?tabs=all").fields


def test_points_or_totals_is_one_tap(keeper):
    page = look(keeper, "Round,Liv,Jon\n1,1,0\n2,2,10")
    assert "The numbers can be each round’s points, or running totals." in page
    page = change(keeper, page, totals="0")
    assert "Liv 2, Jon 10" in page and "The numbers can be" not in page
    assert "Liv 3, Jon 10" in change(keeper, page, points="0")


def test_tabs_that_are_laid_out_alike_are_corrected_together(keeper):
    rows = [*ROUNDS[:3], ["Beer", -1, 0, 0]]
    page = look(keeper, saved("xlsx", One=rows, Two=[["Easter"], *rows], Three=rows))
    assert "3 tables are laid out like this" in page
    page = change(keeper, page, {"column:0:3": "-", "row:1:4": "-", "read:2": ""})
    change(keeper, page, load="on")
    assert [(game.title, totals(game)) for game in stored(keeper)] == [
        (title, {"Liv": 13, "Jon": 12}) for title in ("One", "Easter")
    ]


def test_tabs_that_were_guessed_differently_are_corrected_apart(keeper):
    points = [["Round", "Liv", "Jon"], [1, 11, 0], [2, 10, 11], ["Sum", 21, 11]]
    running = [["Round", "Liv", "Jon"], [1, 11, 0], [2, 21, 12], ["Sum", 21, 12]]
    page = change(keeper, look(keeper, saved("xlsx", A=points, B=running)), {"name:0:1": "Livia"})
    assert "Livia 21, Jon 11" in page and "Liv 21, Jon 12" in page


def test_a_new_name_does_not_answer_whether_the_numbers_are_points(keeper):
    page = change(keeper, look(keeper, "Round,Liv,Jon\n1,1,0\n2,2,10"), {"name:0:1": "Livia"})
    assert "The numbers can be each round’s points, or running totals." in page


def test_one_game_is_left_out_alone_though_others_have_its_title(keeper):
    page = look(keeper, "Title,Liv,Jon\nJul,80,70\nJul,61,92\nJul,55,41")
    assert "Found: 2 games" in change(keeper, page, {"row:0:1": "-"})


def test_a_game_that_was_given_a_date_is_known_when_its_file_comes_again(keeper):
    change(keeper, look(keeper, RESULTS), {"date:0-0-2": "2004-05-06"}, load="on")
    change(keeper, look(keeper, RESULTS), load="on")
    assert [game.date.year for game in stored(keeper)] == [2004, 2003]


def test_a_tab_that_was_passed_over_can_be_taken_in(keeper):
    page = look(keeper, saved("xlsx", One=ROUNDS, Two=[["Eva", "Per"], [80, 70]]))
    assert "Found: 1 game" in page
    assert "Eva 80, Per 70" in change(keeper, page, {"read:1": "on"})


def test_each_game_has_a_tick_a_title_a_date_and_a_group(keeper):
    page = look(keeper, RESULTS + "\n9.2.2003,51,52,53")
    edits = {"groups": "Hytta", "group:0-0-2": "Club", "title:0-0-3": "<b>", "tick:0-0-4": ""}
    change(keeper, page, edits | {"date:0-0-3": "2004-05-06"}, load="on")
    assert [(game.group, game.title, game.date) for game in stored(keeper)] == [
        ("Club", "", datetime.date(2003, 2, 1)),
        ("Hytta", "<b>", datetime.date(2004, 5, 6)),
    ]


def test_a_date_that_is_wrong_stays_as_typed_and_stops_the_load(keeper):
    page = change(keeper, look(keeper, RESULTS), {"date:0-0-2": "soon"}, load="on")
    assert (page.fields["date:0-0-2"], page.wrong_fields) == ("soon", ["date:0-0-2"])
    assert "“soon” is not a date." in page and stored(keeper) == []
    assert "That date is in the future." in change(keeper, page, {"date:0-0-2": "2903-02-01"})
    assert "Added." in change(keeper, page, {"date:0-0-2": ""}, load="on")


def test_the_recount_is_offered_where_the_sheets_totals_differ(keeper):
    page = look(keeper, "Round,Liv,Jon,Bo\n1,13,0,1\n2,0,12,1\nSum,23,12,2")
    assert "Liv 23, Jon 12" in page
    change(keeper, page, {"recount:0-0-0": "on"}, load="on")
    assert totals(stored(keeper)[0])["Liv"] == 13


def test_a_slip_is_shown_and_can_be_loaded_as_written(keeper):
    page = look(keeper, "Cards,Liv bid,Liv tricks,Jon bid,Jon tricks\n2,1,1,0,0\n")
    assert "old.csv: Row 2, round 1: The tricks add up to 1" in page
    assert (change(keeper, page, load="on").status, stored(keeper)) == (422, [])
    change(keeper, page, load="as_written")
    assert "2≠" in keeper.get(f"/games/{stored(keeper)[0].id}")


def test_many_games_come_a_page_at_a_time_and_all_are_loaded(keeper, monkeypatch):
    monkeypatch.setattr(review, "GAMES_ON_A_PAGE", 4)
    rows = [f"{day}.2.2003,{day * 9},70" for day in range(1, 11)]
    first = look(keeper, "\n".join(["Date,Liv,Jon", *rows]))
    assert "Show 5 more rows" in first
    assert "Show" not in keeper.get(f"{first.path}?table=0")
    last = keeper.post(f"{first.path}?page=3", first.fields | {"tick:0-0-2": ""})
    assert "Page 3 of 3" in last and "Liv 90, Jon 70" in last
    change(keeper, last, load="on")
    assert [totals(game)["Liv"] for game in stored(keeper)] == list(range(18, 99, 9))


@pytest.mark.parametrize(
    "name", ["column:9:0", "column:0:9", "row:0:x", "row:0:0", "name:0:0", "read:", "as_drawn"]
)
def test_a_field_that_the_page_cannot_have_sent_does_no_harm(keeper, name):
    page = change(keeper, look(keeper, RESULTS), {name: "[1"})
    assert (page.status, "Liv 80, Jon 70" in page) == (200, True)


def test_files_that_are_no_longer_held_are_asked_for_again(keeper):
    assert "Choose them again." in keeper.get("/files/gone")


def test_a_note_that_several_tabs_have_is_said_once():
    notes = [Remark("columns_left_out", columns=["E"], tab=tab) for tab in "ABC"]
    notes.append(Remark("columns_left_out", columns=["F"], tab="C"))
    assert say_each_once(notes) == [
        "Tab “A”: Columns that are left out: E. The same in 2 more tabs.",
        "Tab “C”: Columns that are left out: F.",
    ]


def look_at_files(keeper, **contents):
    files = [(io.BytesIO(content), name) for name, content in contents.items()]
    return keeper.submit("/files", file=files)


def test_one_game_in_three_formats_is_found_as_one(keeper):
    path = keeper.store(played(table()))
    kinds = ("csv", "xlsx", "json")
    files = {kind: keeper.get(f"{path}/game.{kind}").response.data for kind in kinds}
    page = look_at_files(keeper, **files)
    assert "Found: 1 game" in page and page.text.count("another copy of a game above") == 2


@pytest.mark.parametrize(
    ("answer", "kept"), [("ours", [98]), ("theirs", [131]), ("both", [98, 131])]
)
def test_two_copies_that_disagree_are_both_shown_and_their_row_asks(keeper, answer, kept):
    change(keeper, look(keeper, "Date,Liv,Jon\n1.2.2003,120,98"), load="on")
    page = look(keeper, "Date,Liv,Jon\n1.2.2003,120,131")
    assert "Keep the stored one Liv 120 Jon 98 1 February 2003 · Only the result" in page
    assert "Take the file’s Liv 120 Jon 131" in page
    assert page.fields["answer:0-0-2"] == "ours"
    change(keeper, page, {"answer:0-0-2": answer}, load="on")
    assert [totals(game)["Jon"] for game in stored(keeper)] == kept


def test_a_game_that_differs_comes_first_in_a_long_backup_with_what_differs(keeper, monkeypatch):
    monkeypatch.setattr(review, "GAMES_ON_A_PAGE", 2)
    *_, last = (keeper.store(played(table(), seed=seed)) for seed in range(5))
    file = keeper.get("/backup.json").response.data
    do(keeper.db, Adjust(number=2, points={ANNE: -5}), game=game_id(last))
    page = look(keeper, file)
    assert "Found: 5 games" in page and "5 rounds Round 2: Anne −5" in page


def test_one_tap_answers_for_all_and_a_row_can_still_differ(keeper):
    results = "Date,Liv,Jon\n1.2.2003,80,70\n8.2.2003,60,70\n9.2.2003,50,70"
    change(keeper, look(keeper, results), load="on")
    page = change(keeper, look(keeper, results.replace("70", "71")), {"answer:0-0-2": "both"})
    page = change(keeper, page, answers="theirs")
    change(keeper, page, {"answer:0-0-3": "ours"}, load="on")
    assert [totals(game)["Jon"] for game in stored(keeper)] == [71, 70, 71]


@pytest.mark.parametrize(("answer", "kept"), [("ours", [1]), ("theirs", [0]), ("both", [1, 0])])
def test_many_downloads_from_before_and_after_a_correction_are_one_question(keeper, answer, kept):
    half = replace(played(table(bidding="free"), 2), id="friday")
    whole, first = played(half), half.round(1)
    bids = first.bids | {ANNE: 3}
    fix = Correct(number=1, bids=bids, tricks=first.tricks, dealer=first.dealer, trump=first.trump)
    files = {
        f"{number} {write.__module__}": write(game).encode()
        for number, game in enumerate([half, whole, fix.apply(whole)])
        for write in (long_csv.write, gamefile.write)
    }
    page = look_at_files(keeper, **files)
    (question,) = (name for name in page.fields if name.startswith("answer:"))
    assert "Found: 1 game" in page and "A round has been corrected in this one." in page
    change(keeper, page, {question: answer}, load="on")
    assert [game.round(1).bids == bids for game in stored(keeper)] == kept
    assert all(game.finished for game in stored(keeper))


def offers_load(page):
    return any(button.get("name") == "load" for button in page.find("button"))


def test_an_unsure_guess_offers_no_load_until_it_is_confirmed(keeper):
    page = look(keeper, "Date,Liv,Jon,Place\n1.2.2003,80,70,3\n8.2.2003,60,90,1")
    assert "not understood" in page and not offers_load(page) and not is_folded(page)
    assert (change(keeper, page, load="on").status, stored(keeper)) == (422, [])
    assert not offers_load(change(keeper, page, {"name:0:1": "Livia"}))

    page = change(keeper, keeper.get(page.path), confirm="0")
    assert offers_load(page) and "not understood" not in page
    assert "Added." in change(keeper, page, load="on")


def test_a_change_to_the_reading_settles_it_too(keeper):
    page = look(keeper, "Date,Liv,Jon,Table\n1.2.2003,80,70,3\n8.2.2003,60,90,1")
    assert "Is “Table” a player?" in page and not offers_load(page)
    page = change(keeper, page, {"column:0:3": "-"})
    assert offers_load(page) and "a player?" not in page


def test_a_warning_goes_once_the_user_has_settled_it(keeper):
    page = look(keeper, "Date,Liv,Jon\n1/2/2003,80,70\nEaster,75,90")
    assert "is unclear" in page and "so it is the title" in page
    page = change(keeper, page, {"date:0-0-2": "2003-02-01", "title:0-0-3": "Påske"})
    assert "is unclear" not in page and "so it is the title" not in page

    page = look(keeper, "Round,Liv,Jon\n1,13,0\n2,0,12\n3,11,1\nSum,124,113")
    assert "Most of these sums" in page
    page = change(keeper, page, confirm="0")
    assert "Most of these sums" not in page and "The sheet’s total is kept" in page
    assert "total is kept" not in change(keeper, page, {"recount:0-0-0": "on"})


def test_a_zero_for_one_who_was_away_can_be_counted_after_all(keeper):
    page = look(keeper, "Date,Liv,Jon,Bo\n1.2.2003,80,70,0")
    assert "Count a 0 as a total after all" in page and "Bo 0" not in page.text.split("Liv 80")[-1]
    change(keeper, page, {"recount:0-0-2": "on"}, load="on")
    assert totals(stored(keeper)[0]) == {"Liv": 80, "Jon": 70, "Bo": 0}


def test_running_totals_are_known_once_the_row_with_an_error_is_left_out(keeper):
    rows = "3,12,1,10\n2,22,12,11\n1,33,22,21\n2,34,32,32\n3,46,42,33\n4,#REF!,50,44"
    page = look(keeper, "Cards,Liv,Jon,Bo\n" + rows)
    assert "#REF!" in page and not [b for b in page.find("button") if b.get("name") == "load"]
    assert "Liv 46, Jon 42, Bo 33" in change(keeper, page, {"row:0:6": "-"})
