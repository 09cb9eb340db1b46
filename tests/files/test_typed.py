import datetime

import pytest

from scorekeeper.files import typed
from tests.games import refused


@pytest.mark.parametrize("text", ["30", " +30 ", "030", "30.0", "30,00", "'30", "3E+01", "\uff130"])
def test_a_whole_number_is_read_however_it_is_formatted(text):
    assert typed.whole_number(text) == 30


@pytest.mark.parametrize("text", ["-3", "−3", "(3)", "3-"])
def test_so_is_a_negative_one(text):
    assert typed.whole_number(text) == -3


@pytest.mark.parametrize("text", ["", "2.5", "1.000", "1,000", "1_0", "nan", "(-3)", "-", "3 or 4"])
def test_anything_else_is_not_guessed_at(text):
    with refused(f"“{text}” is not a whole number."):
        typed.whole_number(text)


@pytest.mark.parametrize(
    "text",
    [
        "2026-12-18",
        "2026/12/18",
        "20261218",
        "2026-12-18T20:30:00+01:00",
        "18.12.2026",
        "18.12.26",
        "12.18.2026",
        "18/12/2026",
        "12/18/2026 8:30 PM",
        "18-Dec-26",
        "Friday, December 18th, 2026",
        "fredag 18. desember 2026",
        "46374",
    ],
)
def test_a_date_is_read_in_any_ordinary_spelling(text):
    assert typed.date(text) == datetime.date(2026, 12, 18)


@pytest.mark.parametrize(("text", "year"), [("26.12.98", 1998), ("26.12.08", 2008)])
def test_a_year_of_two_digits_is_not_far_in_the_future(text, year):
    assert typed.date(text).year == year


def test_a_word_that_only_begins_like_a_month_is_none():
    with refused("“Julecup 2023 kveld 1” is not a date. Write it like 2026-12-18."):
        typed.date("Julecup 2023 kveld 1")


def test_with_full_stops_the_day_comes_first():
    assert typed.date("01.02.2026") == datetime.date(2026, 2, 1)


def test_a_date_that_can_be_read_in_two_ways_is_refused():
    with refused("The date “01/02/2026” can be read in two ways. Write it like 2026-12-18."):
        typed.date("01/02/2026")


@pytest.mark.parametrize("text", ["soon", "2026", "2026-02-30"])
def test_what_is_no_date_is_refused(text):
    with refused(f"“{text}” is not a date. Write it like 2026-12-18."):
        typed.date(text)


@pytest.mark.parametrize("text", ["0026-12-18", "18.12.0026", "026-12-18", "18 December 0026"])
def test_a_year_that_is_written_out_is_not_moved_to_this_century(text):
    with refused(f"The year in “{text}” must be from 1900 to 2999."):
        typed.date(text)


@pytest.mark.parametrize("text", ["1066-10-14", "20266-12-01"])
def test_a_year_far_from_now_is_named_as_the_cause(text):
    with refused(f"The year in “{text}” must be from 1900 to 2999."):
        typed.date(text)
