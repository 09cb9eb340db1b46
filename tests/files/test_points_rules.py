"""Every points rule comes through our own files. A new rule is tried by itself."""

import io
import shutil
from dataclasses import replace

import openpyxl
import pytest

from scorekeeper import words
from scorekeeper.files import gamefile
from scorekeeper.files.exports import long_csv, workbook
from scorekeeper.game.actions.table import SitOut
from scorekeeper.game.rules import POINTS_RULES
from tests.every_field import RULES
from tests.games import ANNE, played, rule_points, table
from tests.loading.reading import read
from tests.loading.saving import saved_by_libreoffice
from tests.needs import needs

each_rule = pytest.mark.parametrize("rule", POINTS_RULES)


def game_with(*rules):
    game = table(3, [3, 2, 1, 2] * 4, **{rule: getattr(RULES, rule) for rule in rules})
    game = replace(played(SitOut(player=ANNE, number=2).apply(game)), id="ours")
    for rule in rules:
        assert rule_points(game, rule), f"Let {rule} give some points, in tests/every_field.py"
    return game


@each_rule
@pytest.mark.parametrize("write", [gamefile.write, long_csv.write])
def test_a_game_file_and_our_csv_give_the_game_back(rule, write):
    assert read(write(game_with(rule))) == game_with(rule)


@each_rule
@pytest.mark.parametrize("language", words.LANGUAGES)
def test_our_workbook_gives_the_game_back_whatever_its_language(rule, language):
    words.language.set(language)
    data = workbook.write([game_with(rule)])
    words.language.set("en")
    assert read(data) == game_with(rule)


def cells_of(data):
    tab = openpyxl.load_workbook(io.BytesIO(data), data_only=True).active
    return [[cell or None for cell in row] for row in tab.iter_rows(min_row=7, values_only=True)]


@pytest.mark.slow
@needs(shutil.which("soffice"), "LibreOffice")
def test_the_workbooks_formulas_give_what_the_rules_do(tmp_path):
    data, uncomputed = workbook.write([game_with(*POINTS_RULES)]), io.BytesIO()
    openpyxl.load_workbook(io.BytesIO(data)).save(uncomputed)  # That drops the formulas' values.
    computed = saved_by_libreoffice(uncomputed.getvalue(), "xlsx", tmp_path)
    assert cells_of(computed) == cells_of(data), "Add the rule to files/exports/points_rules.py"
