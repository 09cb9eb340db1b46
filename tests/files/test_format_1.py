"""The stored samples are never edited: files like them are in people's folders."""

import re
from pathlib import Path

import pytest

from scorekeeper.files import gamefile, schema
from tests.games import totals
from tests.loading.reading import read

ROOT = Path(__file__).parents[2]
SAMPLE = (ROOT / "tests/formats/game-1.json").read_text(encoding="utf-8")
LATER = (ROOT / "tests/formats/game-1-later-keys.json").read_text(encoding="utf-8")
ARRIVES = (ROOT / "tests/formats/game-1-arrives.json").read_text(encoding="utf-8")
DOUBLE = (ROOT / "tests/formats/game-1-double-rounds.json").read_text(encoding="utf-8")
BACKUP = (ROOT / "tests/formats/backup-1-streaks-and-leagues.json").read_text(encoding="utf-8")
KEYS = sorted({key for part in schema.Part.__subclasses__() for key in part.model_fields})


def test_a_file_of_format_1_opens_whole():
    game = read(SAMPLE)
    assert totals(game) == {"Anne": 2, "Bjørn": -7, "李明": 36, "O'Brien": 2}
    assert gamefile.write(game) == SAMPLE


def test_a_file_with_the_later_keys_opens_whole():
    assert totals(read(LATER)) == {"Anne": 19, "Bjørn": 6, "Cato": 10, "Dina": 6}
    assert gamefile.write(read(LATER)) == LATER


def test_a_file_with_a_guest_to_come_opens_whole():
    game = read(ARRIVES)
    assert [player.arrives for player in game.players] == [0, 0, 3]
    assert read(gamefile.write(game)) == game


def test_a_file_with_a_double_round_opens_whole():
    assert totals(read(DOUBLE)) == {"Anne": 11 + 24, "Bjørn": 0 + 2}


def test_a_backup_with_streaks_and_leagues_opens_whole():
    found = gamefile.read(BACKUP)
    (game,) = (loaded.game for loaded in found.games)
    assert totals(game) == {"Liv": 26, "Jon": 4}
    assert list(gamefile.write_backups([game], {}, found.leagues)) == [BACKUP.encode()]


def test_a_backup_with_spellings_opens_whole():
    found = gamefile.read((ROOT / "tests/formats/backup-1-spellings.json").read_text("utf-8"))
    assert found.spellings == {"Ane": "Anne"}


@pytest.mark.parametrize("ending", ["csv", "xlsx"])
def test_a_spreadsheet_from_before_they_had_ids_gives_its_totals(ending):
    game = read((ROOT / f"tests/formats/export-1.{ending}").read_bytes())
    assert totals(game) == {"Anne": 23, "Even": 32, "Bjørn": 53, "Cato": 14, "Dina": 32}
    assert (game.group, game.players[1].start) == ("Hytta", 20)


def test_the_samples_use_every_key():
    samples = "".join(path.read_text("utf-8") for path in ROOT.glob("tests/formats/*-1*.json"))
    assert [key for key in KEYS if f'"{key}":' not in samples] == []


@pytest.fixture
def manual():
    return (ROOT / "docs/formats.md").read_text(encoding="utf-8")


def test_the_manual_tells_of_every_key(manual):
    documented = re.findall(r"\w+", "".join(re.findall(r"```.*?```|`.*?`", manual, re.DOTALL)))
    assert [key for key in KEYS if key not in documented] == []


def test_the_manuals_examples_can_be_read(manual):
    examples = re.findall(r"```(?:json|csv)\n(.*?)```", manual, re.DOTALL)
    assert [totals(read(example))["Ingrid"] for example in examples] == [11, 11]
