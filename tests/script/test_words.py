"""The page ships each sentence that the script says. These tests read the script's source."""

import re

import pytest

from scorekeeper.words import remarks
from scorekeeper.words.script import phrases
from tests.serving import ROOT


def source(*patterns):
    paths = [path for pattern in patterns for path in ROOT.glob(pattern)]
    assert paths
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def known_codes_in(text):
    return set(re.findall(r'"(\w+)"', text)) & remarks.SENTENCES.keys()


SCRIPT = source("static/js/**/*.js")


@pytest.mark.parametrize(("function", "kind"), [("say", "phrases"), ("sayCount", "plurals")])
def test_the_keys_that_the_script_says_are_those_that_are_shipped(function, kind):
    first_arguments = set(re.findall(rf"(?<!function )\b{function}\(\s*([^,)]+)", SCRIPT))
    computed = {argument for argument in first_arguments if not re.fullmatch(r'"\w+"', argument)}
    assert not computed, "write these keys out, so that they can be checked"
    used, shipped = {argument.strip('"') for argument in first_arguments}, phrases()[kind].keys()
    assert not used - shipped, f"words/script.py ships no such {kind}"
    assert not shipped - used, "the script says none of these"


def test_each_refusal_that_the_script_raises_is_shipped():
    raised = re.findall(r'\b(?:Refusal|within|checkCounts)\([^;"]*"(\w+)"', SCRIPT)
    codes = {*raised, *known_codes_in(source("static/js/game/*.js"))}
    assert {"forbidden_bid", "bids_add_up", "card_count", "moved_on"} <= codes
    assert not codes - phrases()["refusals"].keys(), "add these to remarks.GAME_REFUSALS"


def test_each_refusal_that_the_rules_raise_is_shipped():
    rules = source(
        "scorekeeper/game/model.py", "scorekeeper/game/rules/*.py", "scorekeeper/game/actions/*.py"
    )
    missing = known_codes_in(rules) - phrases()["refusals"].keys()
    assert not missing, "move these to remarks.GAME_REFUSALS"
