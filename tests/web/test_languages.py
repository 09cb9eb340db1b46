import ast
import re

import pytest
from babel.messages.extract import DEFAULT_KEYWORDS, extract_from_dir
from babel.messages.pofile import read_po

from tests.serving import ROOT
from tests.web.visitor import Visitor

KEYWORDS = DEFAULT_KEYWORDS | {"_l": None}


@pytest.fixture(scope="module")
def norwegian():
    with (ROOT / "scorekeeper/words/nb.po").open("rb") as file:
        return {message.id: message.string for message in read_po(file) if message.id}


def forms(message):
    return message if isinstance(message, tuple) else (message,)


def is_translation(node):
    """A call such as `_(…)` or `words.gettext(…)`."""
    return isinstance(node, ast.Call) and ast.unparse(node.func).split(".")[-1] in KEYWORDS


def translations_in_f_strings(source):
    """The line number of each."""
    f_strings = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.JoinedStr)]
    return [
        node.lineno for f_string in f_strings for node in ast.walk(f_string) if is_translation(node)
    ]


def test_no_translation_is_made_inside_an_f_string():
    """On Python 3.11 Babel cannot see in there, so the sentence would stay in English."""
    found = [
        f"{path.relative_to(ROOT)}:{line}"
        for path in sorted((ROOT / "scorekeeper").rglob("*.py"))
        for line in translations_in_f_strings(path.read_text(encoding="utf-8"))
    ]
    assert found == []


def test_every_sentence_is_translated_and_none_is_left_over(norwegian):
    found = [
        *extract_from_dir(ROOT / "scorekeeper", [("**.py", "python")], keywords=KEYWORDS),
        *extract_from_dir(ROOT / "templates", [("**.html", "jinja2")], {"**": {"silent": "no"}}),
    ]
    assert {message for _, _, message, *_ in found} == set(norwegian)


def test_a_translation_has_the_same_blanks_and_the_tables_own_words(norwegian):
    for english, translated in norwegian.items():
        for one, other in zip(forms(english), forms(translated), strict=True):
            assert other
            assert sorted(re.findall(r"%\S*?\)s", one)) == sorted(re.findall(r"%\S*?\)s", other))
            assert not re.search(r"\b(triks|forhandler|dress|skriveren)", other.lower())


@pytest.mark.parametrize(
    ("asked", "word"),
    [
        ("nb-NO,en;q=0.5", "Regler"),
        ("no", "Regler"),
        ("nn", "Regler"),
        ("de,nb;q=0.8,en;q=0.5", "Regler"),
        ("en-US,nb;q=0.5", "Rules"),
        ("de", "Rules"),
    ],
)
def test_the_language_is_the_browsers(app, asked, word):
    assert word in Visitor(app, language=asked).enter().get("/rules")


def test_the_switch_is_remembered_and_reaches_error_messages(keeper):
    keeper.get("/?lang=nb")
    assert "Det spillet finnes ikke her." in keeper.get("/games/none")
