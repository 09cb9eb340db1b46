import io

import pytest

from scorekeeper import create_app
from scorekeeper.files import gamefile
from scorekeeper.game.rules import limits
from scorekeeper.game.rules.scoring import PRESETS
from scorekeeper.store import catalogue
from tests.games import played, table
from tests.loading.reading import backup
from tests.web.visitor import Visitor


def upload(visitor, data, **more):
    return visitor.load(file=(io.BytesIO(data), "games.txt"), **more)


@pytest.mark.parametrize("ending", ["json", "csv", "xlsx"])
def test_a_download_has_a_plain_name_and_loads_as_the_same_game(keeper, ending):
    path = keeper.store(played(table()), title='Påske "på" hytta')
    file = keeper.get(f"{path}/game.{ending}").response
    assert file.headers["Content-Disposition"] == f"attachment; filename=paske-pa-hytta.{ending}"
    assert "Already here." in upload(keeper, file.data)


def test_a_backup_brings_every_game_to_another_computer(keeper, tmp_path):
    paths = [keeper.store(played(table(), rounds)) for rounds in (0, 2, 5)]
    other = Visitor(create_app(tmp_path / "other")).enter()
    upload(other, keeper.get("/backup.json").response.data)
    assert [other.game(path) for path in paths] == [keeper.game(path) for path in paths]


def test_a_changed_file_replaces_the_game_only_when_asked(keeper):
    path = keeper.store(table(), title="Old")
    changed = keeper.get(f"{path}/game.json").response.data.replace(b"Old", b"New")
    assert "Not loaded" in upload(keeper, changed)
    assert keeper.game(path).title == "Old"
    upload(keeper, changed, answers="theirs")
    assert keeper.game(path).title == "New"


def test_a_wrong_file_is_named_with_its_row(keeper):
    page = upload(keeper, b"round,cards,player,bid,tricks\n1,3,Kari,0,8\n")
    assert "games.txt: Row 2, round 1: Kari can take from 0 to 3 tricks, not 8." in page


def test_a_slip_is_refused_in_the_users_language(keeper):
    keeper.get("/?lang=nb")
    page = upload(keeper, b"Cards,Liv bid,Liv tricks,Jon bid,Jon tricks\n2,1,1,0,0\n")
    assert (page.status, "Rad 2, runde 1" in page, catalogue.ids(keeper.db)) == (422, True, [])


def test_nothing_is_loaded_while_the_guess_is_not_sure(keeper):
    unclear = b"Round,Liv,Jon\n1,1,0\n2,2,10"
    assert (upload(keeper, unclear).status, catalogue.ids(keeper.db)) == (422, [])


@pytest.mark.slow
def test_a_thousand_files_load_at_once(keeper):
    sheets = [f"Date,Liv,Jon\n{1901 + n}-02-03,{n + 10},0".encode() for n in range(1001)]
    page = keeper.load(file=[(io.BytesIO(sheet), "game.csv") for sheet in sheets])
    assert (page.status, len(catalogue.ids(keeper.db))) == (200, 1001)


def test_a_backup_of_more_than_20_mb_loads(keeper):
    padded = backup([played(table())]).replace("\n", "\n" + " " * limits.LARGEST_FILE, 1)
    assert "Added." in upload(keeper, padded.encode())


def test_an_old_game_leaves_tonights_table_alone(keeper):
    tonight = keeper.store(table())
    upload(keeper, gamefile.write(played(table(3, scoring=PRESETS["five"]), 1)).encode())
    assert (keeper.get("/resume").path, keeper.get("/new").fields["scoring-preset"]) == (
        tonight,
        "elva",
    )
