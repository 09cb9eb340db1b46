import datetime

import pytest

from scorekeeper.files import gamefile
from scorekeeper.game.actions.start import new_game
from scorekeeper.game.rules import STANDARD
from scorekeeper.store import catalogue
from tests.games import STREAKS, cards, on_paper, played, table, totals, with_round
from tests.loading.reading import read
from tests.web.visitor import picked, seats


@pytest.fixture
def page(keeper):
    """Two players, and rounds of 2, 1 and 2 cards."""
    return f"{keeper.store(table(['Liv', 'Jon'], [2, 1, 2]))}/type"


def new_sheet(keeper, **fields):
    """The address of a sheet that has been set up, with the same players and rounds."""
    shown = keeper.submit("/type", seats(["Liv", "Jon"]), **{"cards": "2"} | fields)
    return shown.path + shown.find("form")[0]["action"].replace("&has=tricks", "")


def cells(columns, *rows):
    """Each row as it is read, such as "1 1 0 1"."""
    fields = {}
    for number, row in enumerate(rows, 1):
        names = [f"{column}-{number}-{id}" for id in (0, 1) for column in columns.split()]
        fields.update(zip(names, row.split(), strict=False))
    return fields


@pytest.mark.parametrize(
    ("has", "typed"),
    [
        ("tricks", cells("bid tricks", "1 1 0 1", "0 0 0 1", "2 2 1 0")),
        ("bids", cells("bid total", "1 11 0 1", "0 21 0 2", "2 33 1 2")),
        ("points", cells("points", "11 1", "10 1", "12 0")),
        ("totals", cells("total", "11 1", "21 2", "33 2")),
        ("result", {"result-0": "33", "result-1": "2"}),
    ],
)
def test_it_takes_what_the_sheet_has(keeper, page, has, typed):
    assert "Liv wins with 33" in keeper.submit(f"{page}?has={has}", typed, date="2009-04-12")
    game = keeper.game(page)
    assert (totals(game), game.date) == ({"Liv": 33, "Jon": 2}, datetime.date(2009, 4, 12))
    assert bool(game.rounds[0].taken) == (has == "tricks")
    assert "1 Liv 1 1 1.0 33" in keeper.get("/league")
    for part in ("sheet", "plain", "scoring", "log", "result.svg", "game.xlsx"):
        assert keeper.get(page.replace("type", part)).status == 200
    keeper.submit(page)
    assert keeper.game(page) == game


def test_a_row_that_does_not_add_up_is_kept_and_a_short_game_can_end(keeper, page):
    assert "2≠" in keeper.submit(page, cells("bid tricks", "1 1 0 0"), ended="yes")
    assert cards(keeper.game(page)) == [2]


@pytest.mark.parametrize(
    ("rows", "field", "cause"),
    [
        (["1 1 0"], "tricks-1-1", "Round 1: The tricks for Jon are missing."),
        (["1 3 0 0"], "tricks-1-0", "Round 1, Liv, took: Use a number from 0 to 2, not 3."),
        (
            ["", "0 0 0 1"],
            "bid-2-0",
            "Round 2: It has entries, but round 1 before it has no tricks.",
        ),
    ],
)
def test_what_is_wrong_is_shown_at_its_cell_and_nothing_is_lost(keeper, page, rows, field, cause):
    typed = cells("bid tricks", *rows)
    answer = keeper.submit(page, typed)
    assert (answer.status, answer.wrong_fields, cause in answer) == (422, [field], True)
    assert answer.fields.items() >= typed.items()


def test_it_finishes_a_game_from_the_tablet_and_keeps_its_tricks(keeper):
    half = with_round(table(3, [2, 1]), [1, 0, 0], [1, 1, 0])
    path = keeper.store(half)
    keeper.submit(
        f"{path}/type?has=totals", {"total-2-0": "22", "total-2-1": "-", "total-2-2": "10"}
    )
    game = keeper.game(path)
    assert (game.rounds[0], game.rounds[1].written) == (half.rounds[0], {0: 11, 2: 0})


def test_a_sheet_is_not_stored_until_it_is_saved_with_a_number(keeper):
    sheet = new_sheet(keeper, **picked("five"))
    assert "Nothing is typed in yet." in keeper.submit(sheet, date="2009-04-12")
    assert (catalogue.ids(keeper.db), "Round 1 of" in keeper.get("/")) == ([], False)

    for _ in range(2):
        saved = keeper.submit(sheet, cells("bid tricks", "1 1 0 1"), ended="no")
    assert totals(keeper.game(saved.path)) == {"Liv": 6, "Jon": -1}
    assert len(catalogue.ids(keeper.db)) == 1
    assert (keeper.get("/resume").path, keeper.get("/new").fields["scoring-preset"]) == (
        "/",
        "elva",
    )


def test_a_set_up_is_for_its_own_address_alone(keeper):
    _, query = new_sheet(keeper).split("?")
    assert keeper.get(f"/games/another/type?{query}").status == 404
    assert keeper.get("/games/another/type?setup=x").status == 404


@pytest.mark.parametrize(("answer", "rounds"), [("yes", [2, 1]), ("no", [2, 1, 2])])
def test_with_the_last_round_empty_it_asks_whether_the_game_ended(keeper, page, answer, rounds):
    typed = cells("bid tricks", "1 1 0 1", "0 0 0 1")
    asked = keeper.submit(page, typed)
    assert "Rounds that are filled in: 2 of 3. Did the game end there?" in asked
    assert not keeper.game(page).played and asked.fields.items() >= typed.items()
    keeper.submit(page, typed, ended=answer)
    assert cards(keeper.game(page)) == rounds


@pytest.mark.parametrize(
    ("has", "typed", "cell"),
    [
        ("totals", cells("total", "11 1", "21 2", "210 2"), "total-3-0"),
        ("points", cells("points", "11 1", "10 5", "12 0"), "points-2-1"),
        ("bids", cells("bid total", "1 11 0 1", "0 21 0 2", "1 33 1 2"), "total-3-0"),
    ],
)
def test_a_number_that_no_hand_could_give_is_marked_and_asked_about(keeper, page, has, typed, cell):
    asked = keeper.submit(f"{page}?has={has}", typed)
    assert "No hand could give these" in asked and asked.wrong_fields == [cell]
    agreed = f"{cell}={typed[cell]}"
    assert "No hand" in keeper.submit(f"{page}?has={has}", typed | {cell: "777"}, unlikely=agreed)
    assert not keeper.game(page).played
    keeper.submit(f"{page}?has={has}", typed, unlikely=agreed)
    assert keeper.game(page).finished
    assert "No hand" not in keeper.submit(f"{page}?has={has}", date="2009-04-12")


def test_a_round_is_never_left_without_both_cards_and_points(keeper, page):
    assert "points for Jon are missing" in keeper.submit(f"{page}?has=result")
    path = keeper.store(read("Round,Liv,Jon\n1,11,1\n2,10,0\nSum,21,1"))
    keeper.submit(f"{path}/type?has=tricks", cells("bid tricks", "1 1 0 1"))
    assert cards(read(gamefile.write(keeper.game(path)))) == [2, 0]


@pytest.mark.parametrize("query", ["has=result", "has=totals", "has=result&lang=en"])
def test_a_sheet_is_not_wrong_before_anything_is_typed(keeper, page, query):
    shown = keeper.get(f"{page}?{query}")
    assert (shown.status, shown.wrong_fields) == (200, [])


@pytest.mark.parametrize(
    ("has", "cell", "rounds"), [("totals", "total-2-0", "2 3"), ("points", "points-2-0", "2")]
)
def test_tricks_are_not_erased_until_the_user_has_been_told(keeper, has, cell, rounds):
    game = played(table())
    path = keeper.store(game)
    address = f"{path}/type?has={has}"
    asked = keeper.submit(address, {cell: "77"})
    assert f"In round {rounds.replace(' ', ' and ')}, the tricks" in asked
    assert (asked.fields[cell], keeper.game(path).rounds) == ("77", game.rounds)

    assert "In round" in keeper.submit(address, {cell: "77", "erase": "4"})
    keeper.submit(address, {cell: "77", "erase": rounds, "unlikely": f"{cell}=77"})
    erased = [str(n) for n, round in enumerate(keeper.game(path).rounds, 1) if not round.taken]
    assert " ".join(erased) == rounds


def test_erased_tricks_end_a_run_but_change_no_total_that_is_typed(keeper):
    made = {"bid": [0, 0], "tricks": [0, 2]}
    game = on_paper(table(2, [2] * 4, streaks=STREAKS), made, made, made, made)
    path = keeper.store(game)
    keeper.submit(f"{path}/type?has=totals")
    assert keeper.game(path).rounds == game.rounds
    agreed = {"erase": "2 3 4", "unlikely": "total-2-0=26"}
    keeper.submit(f"{path}/type?has=totals", {"total-2-0": "26"} | agreed)
    assert totals(keeper.game(path)) == totals(game) and keeper.game(path).round(4).written


def test_the_next_sheet_has_the_group_the_date_and_the_rules_of_the_last(keeper):
    keeper.store(table(), group="Hytta")
    kept = {
        "group": "Club",
        "date": "2026-03-03",
        "scoring-preset": "five",
        "cards": "2",
        "listed": "",
    }
    page = new_sheet(keeper, **kept, title="Table 2")
    done = keeper.submit(f"{page}&has=result", {"result-0": "33", "result-1": "2"})
    assert keeper.get(f"{done.path}/board").response.json["notes"]["isSheet"]
    next_sheet = f"{done.path}/next-sheet"
    fields = keeper.get(next_sheet).fields
    assert (
        fields.items()
        >= (kept | {"cards": "", "last_cards": "2", "title": "", "name-1": ""}).items()
    )
    assert keeper.submit(next_sheet, seats(["Ola", "Bo"]), to="/type").path.endswith("/type")


def test_the_next_sheets_cards_follow_its_table_unless_they_were_chosen(keeper):
    path = keeper.store(new_game(["Liv", "Jon"], STANDARD))
    assert keeper.get(f"{path}/next-sheet").fields.get("last_cards") is None


def test_the_spare_round_joins_the_game_only_when_it_is_filled_in(keeper):
    game = played(table(2, [2, 3]))
    path = keeper.store(game)
    keeper.submit(f"{path}/type", spare_cards="1")
    assert keeper.game(path).rounds == game.rounds

    tie_break = {"bid-3-0": "1", "tricks-3-0": "1", "bid-3-1": "1", "tricks-3-1": "0"}
    refused = keeper.submit(f"{path}/type", tie_break | {"bid-3-0": "2"}, spare_cards="1")
    assert (refused.fields["bid-3-0"], keeper.game(path).cards) == ("2", [2, 3])
    keeper.submit(f"{path}/type", tie_break, spare_cards="1")
    assert keeper.game(path).cards == [2, 3, 1]
    assert keeper.game(path).points()[3] == {0: 11, 1: 0}


def test_two_sheets_from_one_set_up_form_are_two_games(keeper):
    ticket = keeper.get("/type").fields["ticket"]
    first = new_sheet(keeper, ticket=ticket, title="Table 1")
    second = new_sheet(keeper, ticket=ticket, title="Table 2")
    saved = [
        keeper.submit(f"{sheet}&has=result", {"result-0": total, "result-1": "2"}).path
        for sheet, total in [(second, "33"), (first, "15")]
    ]
    assert [(keeper.game(path).title, totals(keeper.game(path))["Liv"]) for path in saved] == [
        ("Table 2", 33),
        ("Table 1", 15),
    ]
