"""Sheets that are easy to misread: each number is read for what it is, asked about, or named."""

import datetime

import pytest

from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules.scoring import PRESETS
from scorekeeper.loading.batch import Batch
from scorekeeper.loading.spreadsheets.reading import parse_flag
from scorekeeper.words.remarks import say
from tests.games import down_and_up, played, refused, table, totals
from tests.loading.reading import found_in, games_in, notes, read, warnings
from tests.loading.saving import as_csv, saved

ROUNDS = "Round,Liv,Jon,Åse\n1,13,12,10\n2,0,0,1\n3,10,10,11\n4,11,1,10\n"
RESULT = {"Liv": 34, "Jon": 23, "Åse": 32}
RESULTS = "Date,Liv,Jon,Åse\n1.2.2003,132,101,99\n8.2.2003,88,140,120\n"


def all_totals(content, **flags):
    return [totals(loaded.game) for loaded in found_in(content, **flags).games]


def doubt(content):
    """What a command says, and the value of `--columns` that it proposes."""
    with pytest.raises(Refusal) as caught:
        found_in(content)
    return say(caught.value), *caught.value.facts["flags"]


# Columns


def test_too_few_rounds_under_unknown_headings_are_asked_about():
    text = "Runde;Joueur;Annonce;Plis;Marque\n1;Liv;1;1;11\n1;Jon;1;0;0\n2;Liv;0;1;1\n2;Jon;0;0;10"
    assert doubt(text)[1] == "round,player,-,bid,points"
    assert all_totals(text, columns="round,player,bid,tricks,points") == [{"Liv": 12, "Jon": 10}]


@pytest.mark.parametrize(
    "text",
    [
        "Dato;Joueur;Marque;Rang\n1.2.2003;Liv;80;1\n1.2.2003;Jon;70;2",
        "Tour;Joueur;Marque\n1;Liv;11\n1;Jon;0\n2;Liv;1\n2;Jon;10",
        "Tour;Liv;Jon\n1;11;0\n2;1;10",
        "Runde;Cartes;Liv;Jon\n1;3;11;0\n2;2;1;10\n3;1;10;11",
        "Round,Liv,Jon,Liv\n1,11,1,10",
        "Date,Liv,Call,Jon\n1.2.2003,80,90,70",
        "Liv,Jon\n80,70\n60,90",
        "1,11,0\n2,1,10",
    ],
)
def test_where_the_guess_is_not_sure_it_proposes_a_flag_that_fits(text):
    _, flag = doubt(text)
    assert Batch([("", text.encode())]).tables[0].columns_by_flag(parse_flag(flag))


@pytest.mark.parametrize("names", ["Bud,Ann,Joe", "Ann,Bud,Joe", "Ann,Joe,Bud"])
def test_a_player_may_be_called_bud(names):
    expected = dict(zip(names.split(","), [120, 150, 99], strict=True))
    assert totals(read(f"Date,{names}\n2019-04-12,120,150,99")) == expected


@pytest.mark.parametrize("numbers", [(132, 140), (99, 88), (332, 348)])
def test_a_column_that_follows_from_the_others_is_no_player(numbers):
    lines = zip(RESULTS.splitlines(), ["Ekstra", *numbers], strict=True)
    text = "\n".join(f"{line},{number}" for line, number in lines)
    assert all_totals(text) == all_totals(RESULTS)
    assert notes(text) == ["Columns that are left out: E (Ekstra)."]


def test_a_column_of_words_that_cannot_be_the_players_is_named_and_passed_over():
    text = "Date,Liv,Jon,Hvor\n1.2.2003,80,70,Hytta\n1.2.2003,60,90,Hytta"
    assert (len(games_in(text)), notes(text)) == (2, ["Columns that are left out: D (Hvor)."])


def test_a_club_with_hundreds_of_names_keeps_every_winner():
    names = [f"Member {n}" for n in range(250)]
    rows = [["Date", *names]]
    for game in range(40):
        scores = {(game * 31 + seat * 53) % 250: 50 + 9 * seat for seat in range(5)}
        rows.append([f"1.2.{1980 + game}", *(scores.get(n, "") for n in range(250))])
    games = games_in(as_csv(rows))
    assert [(len(game.players), game.leaders()[0].total) for game in games] == [(5, 86)] * 40


@pytest.mark.parametrize(
    ("flag", "cause"),
    [
        ("round,Liv:points", "--columns has 2 columns, but the table has 4."),
        (
            "round,points,-,-",
            "Whose are the numbers? Give each of their columns a name, or say which column "
            "has the players.",
        ),
        (
            "round,Liv:points,liv:points,-",
            "Columns B and C hold the same thing. Leave one out, or change its choice or its name.",
        ),
        ("round,Liv:seat,Jon:seat,-", "No column holds bids, points or totals."),
        (
            "round,player,Jon:points,-",
            "A table has a column of players, or names over its columns, but not both.",
        ),
        (
            "round,Liv:result,Jon:result,-",
            "A table of final totals has no rounds, cards, bids or tricks.",
        ),
    ],
)
def test_columns_that_give_no_game_say_why(flag, cause):
    with refused(cause):
        found_in(ROUNDS, columns=flag)


@pytest.mark.parametrize(
    "flag", ['round,"O, jr:total",Jon:total', '-, Round, "O, jr:total", Jon:total']
)
def test_the_flag_may_skip_empty_columns_and_have_any_name(flag):
    assert all_totals(",Round,Liv,Jon\n,1,11,0\n,2,21,1", columns=flag) == [{"O, jr": 21, "Jon": 1}]


def test_final_totals_need_no_date():
    expected = [{"Liv": 80, "Jon": 70}, {"Liv": 60, "Jon": 90}]
    assert all_totals("Liv,Jon\n80,70\n60,90", columns="Liv:result,Jon:result") == expected


# Rows


@pytest.mark.parametrize("label", ["Sum", "Sluttsum", "Zusammen", ""])
def test_a_row_of_sums_is_known_by_its_numbers(label):
    text = ROUNDS.replace("3,10,", "So far,13,12,11\n3,10,") + f"{label},34,23,32"
    assert (totals(read(text)), len(read(text).rounds), notes(text)) == (RESULT, 4, [])


@pytest.mark.parametrize("label", ["Sum", ""])
def test_a_sum_at_the_foot_stands_with_a_note_and_can_be_recounted(label):
    (loaded,) = found_in(ROUNDS + f"{label},34,33,32").games
    assert (totals(loaded.game), totals(loaded.recounted.game)) == (RESULT | {"Jon": 33}, RESULT)
    assert [say(warning) for warning in loaded.warnings] == [
        "Row 6: The sum for Jon is 33, but the rounds come to 23. The sheet’s total is kept, with "
        "+10 as one-off points."
    ]


def test_a_sum_on_the_way_is_only_checked():
    text = ROUNDS.replace("3,10,", "Sum,13,22,11\n3,10,")
    assert totals(read(text)) == RESULT
    assert warnings(text) == ["Row 4: The sum for Jon is 22, but the rounds come to 12."]


def test_sums_that_are_far_off_are_asked_about():
    question, _ = doubt(ROUNDS + "Sum,134,123,132")
    assert question.startswith("Row 6: Most of these sums do not follow from the rounds.")


@pytest.mark.parametrize(
    "foot",
    [
        "Fines,,-10,",
        "Spilt beer,0,-10,0\nTotal,34,13,32",
        "Sum,34,23,32\nBot,,-10,",
        "Sum,34,23,32\nBot,,-10,\nI alt,34,13,32",
    ],
)
def test_a_row_of_fines_is_one_off_points(foot):
    game = read(ROUNDS + foot)
    assert (totals(game), game.rounds[-1].adjustments) == (RESULT | {"Jon": 13}, {1: -10})
    assert len(notes(ROUNDS + foot)) == 1


def test_an_unknown_row_that_no_sum_bears_out_is_asked_about():
    question, flag = doubt(ROUNDS + "Spilt beer,0,-10,0")
    assert question == "Row 6: Is this row a round or a game, sums, or one-off points?"
    assert all_totals(ROUNDS + "Spilt beer,0,-10,0", columns=flag) == [RESULT | {"Jon": 13}]


@pytest.mark.parametrize("foot", ["Bøter (kr),20,50,0", "Penalty,0,5,0\nTotal,34,18,32"])
def test_a_fine_with_no_minus_may_be_money_and_is_asked_about(foot):
    assert doubt(f"{ROUNDS}Sum,34,23,32\n{foot}")[0].startswith("Row 7: Is this row")


def test_a_fine_between_running_totals_is_counted_once():
    text = "Round,Liv total,Jon total\n1,11,10\nFine,-5,\n2,16,11\nFine,,-1"
    assert totals(read(text)) == {"Liv": 16, "Jon": 10}


@pytest.mark.parametrize(
    "text",
    [
        ROUNDS.replace("1,13,", ",34,23,32\n1,13,"),
        ",Liv,,Jon,,Åse,\n,34,,23,,32,\nCards,bid,sum,bid,sum,bid,sum\n4,1,34,0,23,1,32",
    ],
)
def test_the_result_may_stand_under_the_names(text):
    assert (totals(read(text)), notes(text)) == (RESULT, [])


def test_rows_under_the_sums_are_asked_about_unless_they_are_places():
    text = ROUNDS + "Sum,34,23,32\nPlace,1,3,2\n\nSeason,134,123,132\nLast year,90,80,70"
    (table,) = Batch([("", text.encode())]).tables
    assert [doubt.facts["row"] for doubt in table.doubts] == [9, 10]
    assert [totals(loaded.game) for loaded in table.outcome.games.values()] == [RESULT]
    assert list(map(say, table.notes)) == ["Rows 9 to 10 are left out."]


def test_one_hand_that_gains_more_than_a_made_bid_can_give_gets_a_note():
    game = played(table(["Liv", "Jon", "Åse"], down_and_up(5)))
    rows = [["Cards", *(f"{name} {word}" for name in game.names for word in ("bid", "total"))]]
    for number, round in enumerate(game.rounds, 1):
        running = game.running_totals()[number]
        running[1] += 20 if number >= 3 else 0
        rows.append(
            [round.cards, *(n for seat in range(3) for n in (round.bids[seat], running[seat]))]
        )
    gain = game.points()[3][1] + 20
    assert warnings(as_csv(rows)) == [
        f"Row 4, round 3: Jon gains {gain}, which no hand could give. It is kept as written."
    ]


def test_a_total_that_is_the_same_on_every_row_is_left_out():
    hands = [(n, name, 14 * (n % 2), 28) for n in (1, 2, 3) for name in ("Liv", "Jon")]
    data = as_csv([["Round", "Player", "Points", "Total"], *hands])
    assert (totals(read(data))["Liv"], notes(data)) == (28, [])


BIDS = "Cards,Liv bid,Liv tricks,Jon bid,Jon tricks\n2,1,1,0,1\n1,1,1,1,0\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Cards,Liv,Jon\n2,12,0\n1,10,11\n,10,11\n2,0,12", [32, 34]),  # The cards typed once.
        (BIDS + ",1,1,1,0\n2,2,2,1,0", [45, 1]),
        (BIDS + "3,2,2,0,1\nTotal,4,4,1,2", [34, 2]),  # The sums of the bids and the tricks.
        ("Round,Liv total,Jon total\n1,11,0\n2,31,22\nBonus,36,22", [36, 22]),
        ("Round,Liv,Jon,Åse\n1,13,12,10\n2,-,-,10\n3,0,0,1", [13, 12, 21]),
    ],
)
def test_a_row_is_not_taken_for_what_it_only_resembles(text, expected):
    assert list(totals(read(text)).values()) == expected


def test_unlabelled_sums_and_places_under_unnumbered_rounds_are_no_rounds():
    rows = [line.partition(",")[2] for line in ROUNDS.splitlines()]
    text = "\n".join([*rows, "34,23,32", "1,3,2"])
    assert all_totals(text, columns="Liv:points,Jon:points,Åse:points") == [RESULT]


def test_a_last_round_that_all_missed_is_played():
    assert read(ROUNDS + "5,0,0,0\nSum,34,23,32").finished


def test_a_number_with_a_unit_is_named():
    assert notes(ROUNDS + "Bot,,-10 p,") == ["Row 6, “Bot -10 p”, is left out."]


def test_one_slip_in_the_totals_is_not_made_a_house_rule():
    game = played(table(["Liv", "Jon", "Åse"], down_and_up(5), scoring=PRESETS["exact-only"]))
    rows = [["Cards", *(f"{n} {word}" for n in game.names for word in ("bid", "won", "total"))]]
    for number, round in enumerate(game.rounds, 1):
        rows.append([round.cards])
        for seat, hand in round.hands.items():
            rows[-1] += [hand.bid, hand.tricks, game.running_totals()[number][seat]]
    liv, jon, ase = totals(game).values()
    rows.append([1, 0, 1, liv + 10, 0, 0, jon + 10, 0, 0, ase + 10])  # Liv misses, and gets 10.
    (loaded,) = found_in(as_csv(rows)).games
    assert loaded.game.rules.scoring == PRESETS["exact-only"]
    assert f"For Liv, {liv} + 0 is written as {liv + 10}." in say(loaded.warnings[0])
    assert totals(loaded.recounted.game)["Liv"] == liv


# A row for each game


@pytest.mark.parametrize("foot", [",220,241,219", "All years,220,241,219"])
def test_sums_under_results_are_no_game(foot):
    assert (len(games_in(RESULTS + foot)), notes(RESULTS + foot)) == (2, [])


def test_a_wrong_sum_under_results_gets_a_note():
    assert notes(RESULTS + ",220,251,219") == [
        "Row 4: The sum for Jon is 251, but the games come to 241."
    ]


@pytest.mark.parametrize("foot", [",230,251,229", "9.2.2003,90,90,90\n,220,241,219"])
def test_sums_under_results_that_are_all_off_are_asked_about(foot):
    assert doubt(RESULTS + foot)[0].endswith(
        "Is this row a round or a game, sums, or one-off points?"
    )


@pytest.mark.parametrize("rows", [",40,33\n,90,71", ",70,80\n,60,70"])
def test_a_game_with_no_date_is_not_lost_to_a_chance_likeness(rows):
    assert len(games_in(f"Date,Liv,Jon\n1.2.2003,50,60\n{rows}\n8.2.2003,55,66")) == 4


@pytest.mark.parametrize("foot", ["Top,132,140,120", "Mean,110,120.5,109.5", "Played,2,2,2"])
def test_a_statistic_under_results_is_named_and_is_no_game(foot):
    text = RESULTS + foot
    assert (len(games_in(text)), notes(text)[0][:8]) == (2, "Row 4, “")


def test_a_date_holds_for_the_rows_under_it_and_words_in_its_place_are_a_title():
    games = games_in("Dato;Liv;Jon\n26.12.97;132;101\n;88;140\nVinterferien;70;91")
    boxing_day = datetime.date(1997, 12, 26)
    assert [(game.date, game.title) for game in games] == [
        (boxing_day, ""),
        (boxing_day, ""),
        (None, "Vinterferien"),
    ]


def test_results_may_go_by_the_year():
    games = games_in("År;Liv;Jon\n2019;132;101\n2020;88;140")
    assert [(game.title, game.date, totals(game)["Liv"]) for game in games] == [
        ("2019", None, 132),
        ("2020", None, 88),
    ]


def test_no_game_is_in_the_future():
    text = "Date,Liv,Jon\n1.2.2903,80,70"
    assert read(text).date is None
    assert warnings(text) == ["The date “1.2.2903” is in the future, and is left out."]


# Tabs

CELLS = [line.split(",") for line in ROUNDS.splitlines()]


@pytest.mark.parametrize("name", ["Julecup 2023 kveld 1", "2. juledag 2020", "Marsipan 3 2019"])
def test_only_a_date_and_nothing_else_is_a_date(name):
    game = read(saved("xlsx", **{name: CELLS}))
    assert (game.title, game.date) == (name, None)


@pytest.mark.parametrize("listed", [32, 23])
def test_an_overview_counts_no_game_twice_even_with_one_total_mistyped(listed):
    overview = [["Date", *RESULT], ["1.2.2003", 34, 23, listed], ["8.2.2003", 80, 70, 60]]
    data = saved("xlsx", Overview=overview, Friday=[["1.2.2003"], *CELLS])
    assert [(game.title, game.date.day, totals(game)["Åse"]) for game in games_in(data)] == [
        ("Overview", 8, 60),
        ("Friday", 1, 32),
    ]
    assert notes(data) == [
        "Tab “Overview”: Not loaded, since it repeats or sums up other games here: row 2."
    ]


def test_an_overview_gives_a_game_its_date_but_a_chance_likeness_does_not():
    overview = [["Date", *RESULT], ["1.2.2003", 34, 23, 99], ["8.2.2003", 34, 23, 32]]
    games = games_in(saved("xlsx", Overview=overview, Friday=CELLS))
    assert [(game.title, game.date.day) for game in games] == [("Overview", 1), ("Friday", 8)]


@pytest.mark.parametrize(
    "template",
    [
        [CELLS[0], [1], [2], ["Sum", 0, 0, 0]],
        [CELLS[0], [1, 0, 0, 0], [2, 0, 0, 0]],
        [["Cards", "Liv bid", "Liv tricks", "Jon bid", "Jon tricks"], [2], [1]],
        [["Cards", "Liv bid", "Liv points", "Jon bid", "Jon points"], *[[2, "", 10, "", 10]] * 2],
    ],
)
def test_an_empty_template_is_passed_over(template):
    data = saved("xlsx", Template=template, Friday=CELLS)
    assert [game.title for game in games_in(data)] == ["Friday"]
    assert notes(data)[0].startswith("Tab “Template”: ")


@pytest.mark.parametrize(
    "other",
    [
        [["Year", *RESULT], [2019, 3, 2, 0], [2020, 1, 4, 2]],
        [["År", "Mat", "Drikke"], [2020, 1300, 400], [2021, 1500, 600]],
        [["Navn", "Spill", "Poeng"], ["Liv", 2, 68], ["Jon", 2, 46], ["Åse", 2, 64]],
    ],
)
def test_a_league_or_a_budget_beside_the_games_is_no_game(other):
    data = saved("xlsx", Friday=CELLS, Saturday=CELLS, Other=other)
    assert [game.title for game in games_in(data)] == ["Friday", "Saturday"]
    assert notes(data)[0].startswith("Tab “Other”: ")


def test_results_by_the_year_beside_the_games_are_read():
    data = saved("xlsx", Friday=CELLS, Before=[["År", *RESULT], [2019, 130, 92, 80]])
    assert [game.title for game in games_in(data)] == ["Friday", "2019"]
