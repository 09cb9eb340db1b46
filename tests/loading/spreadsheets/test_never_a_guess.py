"""The numbers decide before the words, and what is not sure is asked about."""

import io
import shutil
from itertools import accumulate

import openpyxl
import pytest
import xlwt

from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules.scoring import PRESETS, Formula, Scoring
from scorekeeper.words.remarks import say
from tests.games import down_and_up, played, refused, table, totals
from tests.loading.reading import found_in, games_in, loaded, notes, read, warnings
from tests.loading.saving import as_csv, saved, saved_by_libreoffice
from tests.needs import needs

NAMES = ["Liv", "Jon Ole", "Åse"]
GAME = played(table(NAMES, down_and_up(4)), seed=5)


def rows_of(game, roles):
    """The cards, and then each player's bid, tricks, points or sum, by their first letters."""
    rows = []
    for number, round in enumerate(game.played, 1):
        rows.append([round.cards])
        for seat, hand in round.hands.items():
            values = {"b": hand.bid, "t": hand.tricks, "m": int(hand.made)}
            values |= {"p": game.points()[number][seat], "s": game.running_totals()[number][seat]}
            rows[-1] += [values[role] for role in roles]
    return rows


def headings(*patterns, names=NAMES):
    return ["Cards", *(pattern.format(name) for name in names for pattern in patterns)]


def question(content):
    with pytest.raises(Refusal) as caught:
        found_in(content)
    assert caught.value.facts["flags"]
    return say(caught.value)


@pytest.mark.parametrize(
    ("patterns", "roles"),
    [
        (["{} Guess", "Tricks", "Score"], "btp"),
        (["{} bet", "{} tricks", "{} score"], "bts"),
        (["{} called", "{} made"], "bt"),
        (["{} got", "{} said"], "tb"),
        (["Plis: {}", "Cumul: {}", "Annonce: {}", "Marque: {}"], "tsbp"),
        (["{}", "", ""], "bts"),
        (["{} bid", "{} won", "{} points", "{} score"], "btps"),
        (["{} bid", "{} won", "{} ok"], "btm"),
    ],
)
def test_the_columns_are_known_by_how_they_add_up(patterns, roles):
    game = read(as_csv([headings(*patterns), *rows_of(GAME, roles)]))
    assert (game.names, totals(game)) == (NAMES, totals(GAME))
    assert [round.taken for round in game.rounds] == [round.taken for round in GAME.rounds]


def test_headings_that_the_numbers_contradict_are_asked_about():
    sheet = as_csv([headings("{} bid", "{} tricks"), *rows_of(GAME, "tb")])
    assert question(sheet) == "The numbers leave it open which are the bids, and which the tricks."


def test_a_column_of_numbers_that_is_left_out_is_asked_about_whatever_its_heading():
    rows = [[*row, 7 * len(row) % number] for number, row in enumerate(rows_of(GAME, "bt"), 9)]
    sheet = as_csv([[*headings("{} bid", "{} won"), "Notes"], *rows])
    assert question(sheet).endswith("not understood, and are left out: H (Notes).")
    flag = "cards," + "".join(f"{name}:bid,{name}:tricks," for name in NAMES) + "-"
    assert totals(found_in(sheet, columns=flag).games[0].game) == totals(GAME)


def test_over_or_under_follows_from_the_bids_and_counts_as_used():
    rows = [[*row, sum(row[1::2]) - row[0]] for row in rows_of(GAME, "bt")]
    assert notes(as_csv([[*headings("{} bid", "{} won"), "+/-"], *rows])) == []


@pytest.mark.parametrize("marks", ["✗✓", "ny"])
def test_marks_for_made_and_missed_are_named_as_such(marks):
    rows = rows_of(GAME, "bm")
    for row in rows:
        row[2::2] = [marks[made] for made in row[2::2]]
    said = question(as_csv([headings("{} bid", "{} made"), *rows]))
    assert "made or missed, which is not enough: C (Liv made), E" in said


@pytest.mark.parametrize("gap", ["", "n/a"])
@pytest.mark.parametrize(("patterns", "roles"), [(["{}"], "p"), (["{} bid", "won", "sum"], "bts")])
def test_a_gap_among_a_players_points_is_asked_about(gap, patterns, roles):
    rows = rows_of(GAME, roles)
    rows[3][-1] = gap
    said = question(as_csv([headings(*patterns), *rows]))
    assert said == "Row 5, round 4: Åse has no points here, and gets none for the round."


@pytest.mark.parametrize("cells", [["", "", ""], [0, 0, 0], ["n/a"] * 3])
def test_a_player_with_no_play_is_left_out_with_a_note(cells):
    rows = [row + cells for row in rows_of(GAME, "btp")]
    sheet = as_csv([headings("{} bid", "{} won", "{} score", names=[*NAMES, "Bo"]), *rows])
    assert (read(sheet).names, notes(sheet)) == (
        NAMES,
        ["Left out, with no score in this game: Bo."],
    )


def test_only_zeros_with_no_points_to_tell_by_are_asked_about():
    rows = [[*row, 0, 0] for row in rows_of(GAME, "bt")]
    sheet = as_csv([headings("{} bid", "{} won", names=[*NAMES, "Bo"]), *rows])
    assert question(sheet) == "Is “Bo” a player? If not, leave the column out."


@pytest.mark.parametrize(
    ("patterns", "roles"),
    [(["{} bid", "{} won"], "bt"), (["{} bid", "{} won", "{} score"], "bts"), (["{}"], "s")],
)
def test_rounds_of_zeros_at_the_end_are_not_played(patterns, roles):
    half = played(table(NAMES, down_and_up(4)), 5, seed=5)
    zeros = [[cards, *[0] * 3 * len(roles)] for cards in (3, 4)]
    sheet = as_csv([headings(*patterns), *rows_of(half, roles), *zeros])
    assert (totals(read(sheet)), read(sheet).number) == (totals(half), 6)
    assert notes(sheet) == ["Not played, so the zeros or points there are left out: row 7 and 8."]


def test_a_zero_among_real_totals_is_away_and_can_be_counted_after_all():
    result = loaded("Date,Liv,Jon,Bo\n1.2.2003,101,88,0")
    assert (result.game.names, result.recounted.game.names) == (
        ["Liv", "Jon"],
        ["Liv", "Jon", "Bo"],
    )
    assert list(map(say, result.warnings)) == ["Row 2: A total of 0 is taken to mean away, for Bo."]


def test_rounds_that_each_have_the_date_are_not_taken_for_games():
    rows = [["1.2.2003", *row[1:]] for row in rows_of(GAME, "s")]
    assert question(as_csv([["Date", *NAMES], *rows])).endswith("Is each of them a whole game?")


def as_bytes(book):
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def result_with(cell):
    book = openpyxl.Workbook()
    for row in [["Date", "Liv", "Jon", "Bo"], ["1.2.2003", 80, 70, cell], ["8.2.2003", 75, 90, 85]]:
        book.active.append(row)
    if cell == "#SPILL!":  # openpyxl does not know that it is an error.
        book.active["D2"].data_type = "e"
    return as_bytes(book)


@pytest.mark.parametrize("error", ["#REF!", "#N/A", "#DIV/0!", "#SPILL!"])
def test_an_error_cell_is_named_and_not_taken_for_an_absence(error):
    with refused(f"Tab “Sheet”, row 2, column “Bo total”: “{error}” is not a whole number."):
        found_in(result_with(error))


@pytest.mark.slow
@needs(shutil.which("soffice"), "LibreOffice")
@pytest.mark.parametrize("format", ["xlsx", "xls", "ods"])
def test_so_is_one_that_libreoffice_has_computed(format, tmp_path):
    with refused("Tab “Sheet”, row 2, column “Bo total”: “#DIV/0!” is not a whole number."):
        found_in(saved_by_libreoffice(result_with("=1/0"), format, tmp_path))


def test_a_formula_with_no_saved_value_is_asked_about():
    assert "Cell D2 has a formula whose value is not saved" in question(result_with("=45*2"))


def test_a_large_number_that_is_formatted_as_a_date_does_not_damage_an_xls():
    book = xlwt.Workbook()
    book.add_sheet("Phone").write(0, 0, 4_712_345_678, xlwt.easyxf(num_format_str="YYYY-MM-DD"))
    sheet = book.add_sheet("Friday")
    for row, cells in enumerate([["Date", "Liv", "Jon"], ["1.2.2003", 80, 70]]):
        for column, value in enumerate(cells):
            sheet.write(row, column, value)
    assert totals(read(as_bytes(book))) == {"Liv": 80, "Jon": 70}


@pytest.mark.parametrize(
    ("dates", "months"),
    [
        ("3/7/20 3/14/20", [3, 3]),
        ("3/7/20 14/3/20", [7, 3]),
        ("3/7/20 3/14/20 14/3/20", [None, 3, 3]),
    ],
)
def test_one_clear_date_settles_the_order_for_its_column(dates, months):
    games = games_in("\n".join(["Date,Liv,Jon", *(f"{date},80,70" for date in dates.split())]))
    assert [game.date and game.date.month for game in games] == months


@pytest.mark.parametrize(
    ("line", "title"),
    [
        ("2018", "2018"),
        ("# Exported: 2024-10-04", ""),
        ("Printed: 4.10.2024", ""),
        ("Cup: final", "Cup: final"),
    ],
)
def test_a_year_is_a_title_and_a_programs_remark_is_not(line, title):
    game = read(as_csv([[line], headings("{}"), *rows_of(GAME, "p")]))
    assert (game.title, game.date) == (title, None)


def test_a_tab_that_is_named_after_a_year_gives_the_title():
    assert read(saved("xlsx", **{"2018": [headings("{}"), *rows_of(GAME, "p")]})).title == "2018"


@pytest.mark.parametrize("doubled", range(7))
@pytest.mark.parametrize(
    "scoring",
    [
        PRESETS["exact-only"],
        Scoring(made=Formula(base=10, per_trick=3), missed=Formula(base=-3)),
    ],
)
def test_no_scoring_is_invented_for_a_round_that_counted_double(scoring, doubled):
    game = played(table(NAMES, down_and_up(4), scoring=scoring), seed=5)
    rows = rows_of(game, "btp")
    rows[doubled][3::3] = [2 * points for points in rows[doubled][3::3]]
    back = read(as_csv([headings("{} bid", "{} won", "{} score"), *rows]))
    assert back.rules.scoring == scoring
    assert {number for number, round in enumerate(back.rounds) if round.adjustments} <= {doubled}


@pytest.mark.parametrize("sum", [0, 4, 440])
def test_the_sheets_own_sum_stands_however_far_off(sum):
    liv, jon, _ = totals(GAME).values()
    result = loaded(as_csv([headings("{}"), *rows_of(GAME, "p"), ["Sum", liv, jon, sum]]))
    assert (totals(result.game)["Åse"], totals(result.recounted.game)) == (sum, totals(GAME))
    assert "The sheet’s total is kept" in say(result.warnings[0])


def test_a_step_that_no_hand_could_give_is_named():
    rows = rows_of(GAME, "s")
    for row in rows[3:]:
        row[1] += 30
    gain = GAME.points()[4][0] + 30
    assert warnings(as_csv([headings("{}"), *rows])) == [
        f"Row 5, round 4: Liv gains {gain}, which no hand could give. It is kept as written."
    ]


@pytest.mark.parametrize("name", ["¯yvind", "HŒkon", "S¿ren", "HÃ¥kon", "HÂkon"])
def test_a_name_with_garbled_letters_gets_a_note_on_the_cause(name):
    (note,) = warnings(f"Date,Liv,{name}\n1.2.2003,80,70")
    assert note.startswith(f"Are letters wrong in {name}?") and "UTF-8" in note


@pytest.mark.parametrize("name", ["Øyvind", "Miloš", "Šárka", "RENÉ", "Zoë"])
def test_a_real_name_gets_none(name):
    assert warnings(f"Date,Liv,{name}\n1.2.2003,80,70") == []


@pytest.mark.parametrize("row", [0, 3])
@pytest.mark.parametrize("odd", ["#REF!", "n/a", "l"])
def test_a_slip_in_the_games_number_does_not_cut_the_game_up_unasked(row, odd):
    rows = [[1, *cells] for cells in rows_of(GAME, "bt")]
    rows[row][0] = odd
    sheet = as_csv([["Game", *headings("{} bid", "{} tricks")], *rows])
    assert question(sheet).startswith(f"Row {row + 2}: This round is read as a game of its own.")


def test_a_row_of_dashes_under_the_names_is_no_round():
    sheet = as_csv([headings("{}"), ["-"] * 4, *rows_of(GAME, "p")])
    assert totals(read(sheet)) == totals(GAME)


def test_a_tab_with_the_same_players_and_unknown_headings_is_asked_about():
    rows = [headings("{}"), *rows_of(GAME, "p")]
    assert "Tab “Later”" in question(saved("xlsx", First=rows, Later=[row[1:] for row in rows]))


def test_headings_alone_are_said_to_have_no_rows():
    with refused("There are no rows under the headings."):
        found_in(as_csv([headings("{} called", "{} made")]))


def results(*columns):
    names = ["Liv", "Jon", "Bo", "Kitty"][: len(columns)]
    rows = [[f"{day}.2.2003", *row] for day, row in enumerate(zip(*columns, strict=True), 1)]
    return [["Date", *names], *rows]


PLAYERS = [[167, 155, 144], [145, 171, 152], [148, 138, 180]]


@pytest.mark.parametrize("money", [[301, 302, 455], [45, 61, 42], [150, 160, 150]])
def test_money_beside_results_is_asked_about(money):
    assert question(as_csv(results(*PLAYERS, money))).startswith("Is “Kitty” a player?")


def test_places_and_a_seasons_sums_are_not_taken_for_totals():
    assert "look like places" in question(as_csv(results([1, 2], [3, 1], [2, 3])))
    season = [list(accumulate(totals)) for totals in PLAYERS]
    assert "running sums" in question(as_csv(results(*season)))


@pytest.mark.parametrize("label", ["Avg", ""])
def test_a_row_of_averages_is_no_game(label):
    sheet = as_csv([*results(*PLAYERS), [label, 155, 156, 155]])
    assert len(games_in(sheet)) == 3 and "Row 5" in notes(sheet)[0]


def test_a_game_below_the_sums_is_asked_about():
    rows = [*results(*PLAYERS), ["Sum", *map(sum, PLAYERS)], ["Easter", 150, 160, 141]]
    assert question(as_csv(rows)).startswith("Row 6: Is this row")


@pytest.mark.parametrize("gap", [[], [[]]])
def test_two_games_under_one_row_of_headings_are_asked_about(gap):
    rows = rows_of(GAME, "p")
    asked = question(as_csv([headings("{}"), *rows, *gap, *rows]))
    assert asked.startswith(f"Row {9 + len(gap)}: The cards begin again here.")


def test_a_date_below_the_scores_is_asked_about():
    sheet = as_csv([headings("{}"), *rows_of(GAME, "p"), ["Date", "12.03.2020"]])
    assert question(sheet).startswith("Row 9: This date stands below the scores.")


@pytest.mark.parametrize("lead", ["Round", "Cards"])
@pytest.mark.parametrize("roles", ["p", "s"])
def test_formulas_that_run_on_below_the_last_round_are_no_play(lead, roles):
    rows = rows_of(GAME, roles)
    for number, row in enumerate(rows, 1):
        row[0] = number if lead == "Round" else row[0]
        if number > 4:
            row[1:] = rows[3][1:] if roles == "s" else [0, 0, 0]
    sheet = as_csv([[lead, *NAMES], *rows])
    assert len(read(sheet).played) == 4 and "Not played" in warnings(sheet)[0]


def test_headings_that_come_again_on_a_new_page_begin_no_game():
    rows = [[number, *row[1:]] for number, row in enumerate(rows_of(GAME, "p"), 1)]
    top = ["Round", *NAMES]
    assert totals(read(as_csv([top, *rows[:3], [], top, *rows[3:]]))) == totals(GAME)
