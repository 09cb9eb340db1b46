import io

import pytest

from scorekeeper import create_app
from tests.games import played, table
from tests.web.visitor import Visitor


def upload(visitor, data, **more):
    return visitor.submit("/files", file=(io.BytesIO(data), "games.txt"), **more)


@pytest.mark.parametrize("ending", ["json", "csv"])
def test_a_download_has_a_plain_name_and_loads_as_the_same_game(keeper, ending):
    path = keeper.store(played(table()), title='Påske "på" hytta')
    file = keeper.get(f"{path}/game.{ending}").response
    assert file.headers["Content-Disposition"] == f"attachment; filename=paske-pa-hytta.{ending}"
    assert "Already here." in upload(keeper, file.data)


def test_a_backup_brings_every_game_to_another_computer(keeper, tmp_path):
    paths = [keeper.store(played(table(), rounds)) for rounds in (0, 2, 5)]
    other = Visitor(create_app(tmp_path / "other"), "http://localhost")
    upload(other, keeper.get("/backup.json").response.data)
    assert [other.game(path) for path in paths] == [keeper.game(path) for path in paths]


def test_a_changed_copy_replaces_the_game_only_when_asked(keeper):
    path = keeper.store(table(), title="Old")
    changed = keeper.get(f"{path}/game.json").response.data.replace(b"Old", b"New")
    assert "Not loaded" in upload(keeper, changed)
    assert keeper.game(path).title == "Old"
    upload(keeper, changed, replace="on")
    assert keeper.game(path).title == "New"


def test_a_wrong_file_is_named_with_its_row(keeper):
    page = upload(keeper, b"round,cards,player,bid,tricks\n1,3,Kari,0,8\n")
    assert "games.txt: Row 2, round 1: Kari can take from 0 to 3 tricks, not 8." in page
