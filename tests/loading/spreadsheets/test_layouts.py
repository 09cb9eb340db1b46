"""One evening, laid out in the ways that people lay it out, and saved in each format."""

import datetime
from itertools import chain

import pytest

from scorekeeper.words.remarks import say
from tests.games import played, refused, table, totals
from tests.loading.reading import found_in, games_in, read, warnings
from tests.loading.saving import FORMATS, as_csv, saved

NAMES = ["Liv", "Jon Ole", "Åse"]
GAME = played(table(NAMES, cards=(4, 3, 2, 1, 2, 3, 4)), seed=5)


def value(word, number, seat):
    round = GAME.round(number)
    hand, total = round.hands[seat], GAME.running_totals()[number][seat]
    facts = {"b": hand.bid, "t": hand.tricks, "p": GAME.points()[number][seat], "s": total, " ": ""}
    return (facts | {"/": f"{hand.bid}/{hand.tricks}"})[word]


def body(lead, words):
    """`lead` has r for round and c for cards. `words` has bid, tricks, points and sum."""
    return [
        [{"r": n, "c": round.cards}[column] for column in lead]
        + [value(word, n, seat) for seat in range(3) for word in words]
        for n, round in enumerate(GAME.rounds, 1)
    ]


def each(*cells):
    return [*chain(*([cell.format(name) for cell in cells] for name in NAMES))]


SUMS = [*totals(GAME).values()]
BY_WORD = [[*row[:1], *row[1::2], *row[2::2]] for row in body("c", "bt")]
WITH_TRICKS = {
    "name and word": [["Round", "Cards", *each("{} bid", "{} tricks")], *body("rc", "bt")],
    "word and name": [["Kort", *each("Meldt: {}", "Stikk ({})")], *body("c", "bt")],
    "tricks first": [["Cards", *each("{}_won", "{}_bid", "{}_total")], *body("c", "tbs")],
    "names over words": [
        ["", *each("{}", "")],
        ["Kort", *each("Meldt", "Stikk")],
        *body("c", "bt"),
    ],
    "names in the middle": [
        ["Runde", *each("", "{}", "")],
        ["", *each("meldt", "fikk", "poeng")],
        *body("r", "btp"),
    ],
    "names over each": [["", *each("{}", "{}")], ["#", *each("Bid", "Took")], *body("r", "bt")],
    "spaced out": [
        ["", *each("{}", "", "")],
        ["Tricks", *each("Bid", "Won", "")],
        *body("c", "bt "),
    ],
    "words over names": [["", "Bids", "", "", "Tricks", "", ""], ["Cards", *NAMES * 2], *BY_WORD],
    "rounds called by their cards": [["Runde", *each("{} meldt", "{} stikk")], *body("c", "bt")],
    "no rounds or cards": [each("{} bid", "{} tricks"), *body("", "bt")],
    "one cell a hand": [["Cards", *NAMES], *body("c", "/")],
    "three rows a round": [
        ["Kort", "", *NAMES],
        *(
            [
                round.cards if word == "b" else "",
                label,
                *(value(word, n, seat) for seat in range(3)),
            ]
            for n, round in enumerate(GAME.rounds, 1)
            for word, label in zip("btp", ["Meldt", "Stikk", "Poeng"], strict=True)
        ),
        ["", "Sum", *SUMS],
    ],
    "a score that runs": [["Cards", *each("{} bid", "{} took", "{} score")], *body("c", "bts")],
    "checks and notes": [
        ["Cards", *each("{} bid", "{} tricks"), "Sum bids", "Notes"],
        *([*row, sum(row[1::2]), "ok"] for row in body("c", "bt")),
    ],
    "away from the corner": [
        [],
        ["", "Påske"],
        [],
        ["", "Kort", *each("{} meldt", "{} stikk")],
        *(["", *row] for row in body("c", "bt")),
        [],
        ["", "Vinner: Liv"],
    ],
}
WITHOUT_TRICKS = {
    "bids and totals": [["Cards", *each("{} bid", "{} score")], *body("c", "bs")],
    "bids and points": [["Cards", *each("{} bid", "{} score")], *body("c", "bp")],
    "points": [["Round", *NAMES], *body("r", "p")],
    "points and sums": [["", *NAMES], *body("r", "p"), ["Sum", *SUMS], ["Plass", 1, 2, 3]],
    "totals": [["Runde", "Kort", *NAMES], *body("rc", "s")],
    "totals and sums with no label": [["Kort", *NAMES], *body("c", "s"), ["", *SUMS]],
    "a row for each hand": [
        ["Round", "Player", "Points"],
        *(
            [number, name, points]
            for number, *row in body("r", "p")
            for name, points in zip(NAMES, row, strict=True)
        ),
    ],
}


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("layout", WITH_TRICKS | WITHOUT_TRICKS)
def test_a_layout_gives_the_game_and_makes_up_no_tricks(layout, format):
    data = saved(format, Ark1=(WITH_TRICKS | WITHOUT_TRICKS)[layout])
    game = read(data)
    assert (totals(game), game.finished, warnings(data)) == (totals(GAME), True, [])
    expected = [round.taken if layout in WITH_TRICKS else {} for round in GAME.rounds]
    assert [round.taken for round in game.rounds] == expected


@pytest.mark.parametrize("format", FORMATS)
def test_a_row_for_each_game_leaves_out_who_was_away(format):
    rows = [["Dato", *NAMES, "Vinner"], ["3.4.2010", 80, "", 91, "Åse"], ["", 0, 65, -7, "Jon"]]
    games = games_in(saved(format, Ark1=[*rows, ["Sum", 80, 65, 84]]))
    assert [totals(game) for game in games] == [
        {"Liv": 80, "Åse": 91},
        {"Liv": 0, "Jon Ole": 65, "Åse": -7},
    ]
    assert [(game.date, game.result_only) for game in games] == [
        (datetime.date(2010, 4, 3), True),
        (datetime.date(2010, 4, 3), True),
    ]


@pytest.mark.parametrize("format", FORMATS[1:])
def test_each_tab_is_a_game_and_one_that_is_none_is_named(format):
    shopping = [["Vare", "Antall", "Pris"], ["Melk", 2, 30]]
    dated = [["Dato", "5. juli 2011"], *WITHOUT_TRICKS["points"]]
    found = found_in(saved(format, Påske=WITH_TRICKS["spaced out"], Mat=shopping, Ark3=dated))
    facts = [(loaded.game.title, loaded.game.date) for loaded in found.games]
    assert facts == [("Påske", None), ("", datetime.date(2011, 7, 5))]
    assert [say(note) for note in found.notes] == ["Tab “Mat”: Rows 1 to 2 are passed over."]


def test_games_can_stand_under_each_other():
    first = WITHOUT_TRICKS["points and sums"]
    rows = [["Fredag"], *first, [], ["Lørdag"], *WITH_TRICKS["name and word"], *body("rc", "bt")]
    games = games_in(as_csv(rows))
    assert [(game.title, totals(game)) for game in games] == [
        (title, totals(GAME)) for title in ("Fredag", "Lørdag", "Lørdag")
    ]


def test_numbers_that_can_be_read_in_two_ways_are_asked_about():
    data = as_csv([["Round", "Liv", "Jon"], [1, 1, 0], [2, 2, 10]])
    with refused("The numbers can be each round’s points, or running totals."):
        found_in(data)
    assert totals(found_in(data, "points").games[0].game)["Liv"] == 3
    assert totals(found_in(data, "totals").games[0].game)["Liv"] == 2


def test_points_from_formulas_that_run_on_are_left_out_also_from_the_sums():
    headings = ["Runde", *each("{} meldt", "{} stikk", "{} poeng")]
    sums = ["Sum", *chain(*(["", "", total + 10] for total in SUMS))]
    data = as_csv([headings, *body("r", "btp"), [8, *["", "", 10] * 3], sums])
    assert totals(read(data)) == totals(GAME)
    assert warnings(data) == ["Not played, so the zeros or points there are left out: row 9."]


HEAD = ["Cards", "Liv bid", "Liv tricks", "Jon bid", "Jon tricks"]


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([HEAD, [2, 1, 1, "l", 1]], "row 2, column “Jon bid”: “l” is not a whole number."),
        ([HEAD, [2, 1, 3, 0, 0]], "row 2, round 1: Liv can take from 0 to 2 tricks, not 3."),
        ([HEAD, [2, 1, 2, 0, ""]], "round 1: The tricks for Jon are missing."),
    ],
)
def test_a_fault_is_named_with_its_tab_and_place(rows, cause):
    with refused(f"Tab “Hytta”, {cause}"):
        found_in(saved("xlsx", Hytta=rows))


def test_every_slip_is_named_at_once_and_can_be_taken_as_written():
    found = found_in(as_csv([HEAD, [2, 1, 1, 0, 0], [1, 1, 1, 1, 0], [1, 1, 1, 1, 1]]))
    with refused(
        "Row 2, round 1: The tricks add up to 1, but must add up to 2. "
        "Row 4, round 3: The tricks add up to 2, but must add up to 1."
    ):
        found.without_slips()
    assert totals(found.games[0].game) == {"Liv": 33, "Jon": 21}


def test_a_summary_under_the_rows_is_passed_over():
    text = "round,cards,player,bid,tricks,points,running\n1,1,Liv,1,1,11,41\n1,1,Jon,1,0,0,0\n"
    assert totals(read(f"{text}\nround,Liv,Jon\n1,11,0\n")) == {"Liv": 41, "Jon": 0}


def test_a_numbered_list_of_results_is_a_game_for_each_row_and_its_foot_is_none():
    rows = [["Nr", "Date", "Liv", "Jon"], [1, "1.2.2003", 5, 7], [2, "8.2.2003", 9, 1]]
    games = games_in(as_csv([*rows, ["", "Best", 9, 7]]))
    assert [totals(game)["Liv"] for game in games] == [5, 9]


def test_a_round_that_lacks_its_number_is_not_dropped():
    with refused("Row 3: Is this row a round or a game, sums, or one-off points?"):
        read(as_csv([["Round", *HEAD[1:]], [1, 1, 2, 0, 0], ["", 0, 1, 0, 0]]))


def test_a_word_in_a_players_first_cell_does_not_cost_them_their_column():
    with refused("Row 2, column “Liv points”: “about 5” is not a whole number."):
        read("Round,Liv,Jon,Bo\n1,about 5,7,1\n2,1,1,1")


def test_sums_under_bids_and_tricks_pick_the_scoring_or_stand_as_written():
    rows = [HEAD, [2, 1, 1, 0, 1], [1, 1, 1, 1, 0]]
    assert totals(read(as_csv([*rows, ["Sum", "", 22, "", 0]])))["Jon"] == 0
    assert warnings(as_csv([*rows, ["Sum", "", 2, "", 1]])) == []
    assert totals(read(as_csv([*rows, ["Sum", "", 22, "", 7]])))["Jon"] == 7
