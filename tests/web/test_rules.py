"""The rules for a beginner follow the house rules."""

import io

import pytest
from pypdf import PdfReader

from scorekeeper import words
from scorekeeper.game.rules.scoring import CASES, PRESETS, Formula, Scoring
from scorekeeper.sheet import pdf
from scorekeeper.words import lesson
from scorekeeper.words import rules as rule_words
from tests.games import STREAKS, down_and_up, table
from tests.needs import needs_pango

EVERY_TERM = Formula(base=-9, per_trick=2, per_bid=-1, per_card=1, by_off=(-5, -15), by_bid=(5, 6))
EVERY_CASE = Scoring(**dict.fromkeys(CASES, EVERY_TERM))


def texts(**rules):
    game = table(**rules)
    return lesson.texts(game.rules, game)


def test_a_trick_and_trump_are_explained_before_they_are_used(keeper):
    page = keeper.get("/rules").text
    steps = ["Each player plays one card", "follow suit:", "beats the other three", "1. Deal"]
    steps += ["anything but 2", "A hint", "If you bid 2 and take 2, you get 12 points."]
    assert [page.index(step) for step in steps] == sorted(page.index(step) for step in steps)
    assert "keyboard" not in page and "†" not in page


@pytest.mark.parametrize(
    ("trumps", "suits", "why"),
    [
        ((), "clubs diamonds clubs hearts", "Here hearts are trump"),
        (("none", "clubs"), "hearts diamonds hearts clubs", "Here clubs are trump"),
        (("none",), "hearts clubs hearts", "The king takes the trick"),
    ],
)
def test_the_drawn_trick_has_the_tables_trump(trumps, suits, why):
    assert [card["suit"] for card in lesson.trick(table(trumps=trumps).rules)] == suits.split()
    assert texts(trumps=trumps)["why"].startswith(why)


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ({}, "each has 5 cards, and the others have bid 3 in all"),
        ({"limit_from": 7}, "each has 7 cards, and the others have bid 5 in all"),
        ({"bidding": "fists", "fists_limit": True}, "more or less than 5, but not to exactly"),
    ],
)
def test_the_limit_has_an_example_that_holds_at_the_table(rules, said):
    assert said in texts(**rules)["limit"]


@pytest.mark.parametrize("bidding", ["free", "fists"])
def test_with_no_limit_there_is_no_example_of_one(bidding):
    assert texts(bidding=bidding)["limit"] == "The bids may add up to anything."


def test_the_points_are_sentences():
    assert rule_words.scoring(PRESETS["five"]) == (
        "A made bid gives 5 points plus 1 per trick taken. "
        "A missed bid gives −1 point per trick over or under."
    )
    assert "If you bid 2 and take 4, you get −2 points." in lesson.example_hands(PRESETS["five"])
    assert rule_words.scoring(EVERY_CASE).startswith(
        "A made bid gives −9 points plus 2 per trick taken minus 1 per trick bid plus 1 per card "
        "dealt plus −5, −15 points when 1, 2 or more off plus 5, 6 points for a bid of 0, 1 or more"
    )


@pytest.mark.parametrize("language", words.LANGUAGES)
@needs_pango
def test_they_print_on_one_page_with_every_house_rule(language):
    words.language.set(language)
    house = {"scoring": EVERY_CASE, "streaks": STREAKS, "decks": 2, "deck_size": 36}
    game = table(3, down_and_up(17), limit_from=2, trumps=("spades", "none"), **house)
    pages = PdfReader(io.BytesIO(pdf.render([game], "letter", full_rules=True).data)).pages
    assert pages[-1].extract_text().startswith(words.gettext("Rules"))
