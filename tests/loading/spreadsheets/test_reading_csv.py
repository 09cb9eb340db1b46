import datetime
import re
from dataclasses import replace

import pytest

from tests.games import dealers, refused, totals
from tests.loading.reading import found_in, read, warnings

HEADER = "round,cards,player,bid,tricks"
ROWS = [
    "1,2,Anne,1,1",
    "1,2,Bjørn,0,1",
    "1,2,Åse,0,0",
    "2,1,Anne,1,0",
    "2,1,Bjørn,1,1",
    "2,1,Åse,0,0",
]


def sheet(header=HEADER, rows=ROWS):
    return "\n".join([header, *rows, ""])


def with_column(heading, cells):
    return sheet(f"{HEADER},{heading}", [f"{r},{c}" for r, c in zip(ROWS, cells, strict=True)])


CLEAN = sheet()
LINES = CLEAN.splitlines()
SAVED_THEIR_WAY = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "a separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "Windows line ends": CLEAN.replace("\n", "\r\n"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "a byte order mark": CLEAN.encode("utf-8-sig"),
    "UTF-16": CLEAN.encode("utf-16"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "Mac Roman": CLEAN.encode("mac-roman"),
    "decomposed letters": CLEAN.replace("Å", "A\u030a"),
    "capital headings": sheet(HEADER.upper()),
    "a name in another case": CLEAN.replace("2,1,Åse", "2,1,åse"),
    "another column order": "\n".join(",".join(line.split(",")[::-1]) for line in LINES),
    "rows by player, last round first": sheet(rows=[ROWS[at] for at in (3, 0, 4, 1, 5, 2)]),
    "long headings": sheet("Hand Number,Cards Dealt,Player Name,Tricks Bid,Tricks Taken"),
    "short headings": sheet("Round #,No. of cards,Name,Bid (tricks),Won"),
    "Norwegian headings": sheet("Runde,Kort,Spiller,Melding,Stikk"),
    "spaces": CLEAN.replace(",", " , "),
    "quotes": re.sub(r"[^,\n]+", r'"\g<0>"', CLEAN),
    "empty rows": CLEAN.replace("\n", "\n\n,,,,\n"),
    "a note below": CLEAN + "6 rows in all\n",
    "the headings again": sheet(rows=[*ROWS[:3], HEADER, *ROWS[3:]]),
    "the headings again, in capitals": sheet(rows=[*ROWS[:3], HEADER.upper(), *ROWS[3:]]),
    "a line of words on the way": sheet(rows=[*ROWS[:3], "Total,,Anne,,", *ROWS[3:]]),
    "a summary above": ",Anne,Bjørn,Åse\nTotal,11,12,20\n\n" + CLEAN,
    "a row of sums": CLEAN + "Total,,,3,3\n",
    "a row that sums the rounds too": CLEAN + "9,9,Total,3,3\n",
    "decimals": re.sub(r"\d", r"\g<0>.0", CLEAN),
    "decimal commas": re.sub(r"\d", r"\g<0>,0", CLEAN.replace(",", ";")),
    "an extra column": with_column("Notes", ["lucky", "", '"one,\ntwo"', "", "", ""]),
    "round and cards typed once": re.sub(r"\d,\d,(?!Anne)(?=\D)", ",,", CLEAN),
    "the game's number typed once": with_column("Game", [7, "", "", "", "", ""]),
}


def test_five_columns_make_a_game():
    assert totals(read(CLEAN)) == {"Anne": 11, "Bjørn": 12, "Åse": 20}


@pytest.mark.parametrize("way", SAVED_THEIR_WAY)
def test_a_sheet_saved_any_ordinary_way_gives_the_same_game(way):
    assert (read(SAVED_THEIR_WAY[way]), warnings(SAVED_THEIR_WAY[way])) == (read(CLEAN), [])


def test_a_line_above_the_table_is_its_title():
    assert read("[Draft] Friday\n\n" + CLEAN) == replace(read(CLEAN), title="[Draft] Friday")


@pytest.mark.parametrize(
    "lines",
    [
        "Title,Cup\nDate,3.4.2010\nGroup,Hytta",
        "Tittel:,Cup,Dato:,3.4.2010,,Gruppe:,Hytta",
        "Cup,3. april 2010,Gruppe: Hytta",
    ],
)
def test_labels_above_the_table_give_the_title_the_date_and_the_group(lines):
    game = read(f"{lines}\n{CLEAN}")
    assert (game.title, game.date, game.group) == ("Cup", datetime.date(2010, 4, 3), "Hytta")


def test_a_players_sum_and_fine_at_the_foot_count():
    rows = "Fine,,Anne,,,-5\nTotal,,Anne,,,6\nTotal,,Bjørn,,,22\n"
    game = read(with_column("Points", [11, 1, 10, 0, 11, 10]) + rows)
    assert totals(game) == {"Anne": 6, "Bjørn": 22, "Åse": 20}


def test_a_seat_column_gives_the_seats():
    game = read(with_column("Seat", [3, 1, 2] * 2))
    assert [player.name for player in game.players] == ["Bjørn", "Åse", "Anne"]


@pytest.mark.parametrize(
    "cells", [["x", "", "", "", "", "x"], ["ja", "nei", "nei", 0, 0, 1], ["Anne"] * 3 + ["åse"] * 3]
)
def test_the_dealer_is_marked_or_named(cells):
    assert dealers(read(with_column("Giver", cells))) == "AÅ"


def test_trump_is_read_in_either_language():
    game = read(with_column("Trump", ["Hjerter", "♥", "", "No trump", "grand", "NT."]))
    assert [round.trump for round in game.rounds] == ["hearts", "none"]


def test_a_player_with_no_row_sits_out_with_a_warning():
    assert warnings(sheet(rows=ROWS[:-1])) == [
        "Åse has no row in round 2, and is counted as sitting out."
    ]


@pytest.mark.parametrize(
    "cells", [["18.12.2020", "", "", "", "", ""], ["2020-12-18"] * 3 + ["2020-12-19"] * 3]
)
def test_a_game_has_the_date_of_its_first_row(cells):
    assert read(with_column("Date", cells)).date == datetime.date(2020, 12, 18)


def test_an_unclear_date_is_left_out_with_a_warning():
    assert warnings(with_column("Date", ["1/2/2026"] * 6)) == [
        "The date “1/2/2026” is unclear, and is left out."
    ]


@pytest.mark.parametrize(("heading", "keys"), [("Game", "12"), ("Date", ["1.5.20", "8.5.20"])])
def test_game_numbers_or_dates_tell_several_games_apart(heading, keys):
    text = sheet(f"{heading},{HEADER}", [f"{key},{row}" for key in keys for row in ROWS])
    assert [one.game.rounds for one in found_in(text.encode()).games] == [read(CLEAN).rounds] * 2


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Points", [6, -1, 5, -1, 6, 5]),
        ("Total", [6, -1, 5, 5, 5, 10]),
        ("Score", [6, -1, 5, 5, 5, 10]),
    ],
)
def test_own_points_or_running_totals_are_kept_by_the_preset_that_gives_them(heading, cells):
    text = with_column(heading, cells)
    assert totals(read(text)) == {"Anne": 5, "Bjørn": 5, "Åse": 10}
    assert warnings(text) == ["The file’s own points match the scoring “five”, which is used."]


def test_own_points_that_no_preset_gives_are_kept_as_one_off_points():
    text = with_column("Points", [11, 1, 50, 0, 11, 10])
    assert totals(read(text)) == {"Anne": 11, "Bjørn": 12, "Åse": 60}
    assert warnings(text) == [
        "Row 4, round 1: Åse has 50 points, where the scoring gives 10. The sheet’s are kept, "
        "with +40 as one-off points."
    ]


def test_a_total_that_does_not_follow_from_the_points_is_kept_with_a_note():
    text = with_column("Points,Total", ["11,11", "1,1", "10,10", "0,11", "11,12", "10,30"])
    assert totals(read(text))["Åse"] == 30
    assert warnings(text) == [
        "Row 7, round 2: For Åse, 10 + 10 is written as 30. The sheet’s total is kept, with +10 "
        "as one-off points."
    ]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("2,1,Bjørn,1,8", "Row 6, round 2: Bjørn can take from 0 to 1 tricks, not 8."),
        ("2,1,Bjørn,1,0", "Row 5, round 2: The tricks add up to 0, but must add up to 1."),
        ("2,1,Bjørn,,1", "Round 2: Bjørn has no bid."),
        ("2,1,Bjørn,one,1", "Row 6, column “bid”: “one” is not a whole number."),
        ("2,1,,1,1", "Row 6: The cell for “player” is empty."),
        ("2,3,Bjørn,1,1", "Row 6, round 2: “cards” is not the same as in row 5."),
        ("2,1,Anne,1,1", "Row 6, round 2: Anne already has a row in this round."),
        (
            "2,1,Bjørn,1,1,0",
            "These columns have numbers that are not understood, and are left out: F.",
        ),
        (
            "2,1,Bjorn,1,1",
            "Row 6, round 2: Is “Bjorn” the same player as “Bjørn”? Spell them alike, or give "
            "both a row in this round.",
        ),
    ],
)
def test_a_wrong_row_is_named_with_the_cause(row, cause):
    with refused(cause):
        read(CLEAN.replace("2,1,Bjørn,1,1", row))


def test_an_open_quotation_mark_does_not_swallow_the_later_rounds():
    cause = "This cannot be read as CSV. Look for a quotation mark that is never closed."
    with refused(f"Row 4: {cause}"):
        read(with_column("Notes", ["", "", '"oops', "", "", ""]))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEADER, "There are no rows under the headings."),
        ("round,player,bid\n1,Liv,1", "No column holds tricks, points or totals."),
        ("Dear all,\nsee you on Friday", "No game was found: there is no table of numbers."),
        (
            with_column("Bid", [2, 1, 0, 0, 1, 1]),
            "These columns have numbers that are not understood, and are left out: F (Bid).",
        ),
        (CLEAN.replace("\n2,", "\n3,"), "Round 2: There are no rows for it."),
    ],
)
def test_a_sheet_that_is_no_game_says_why(text, cause):
    with refused(cause):
        read(text)
