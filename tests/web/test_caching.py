"""What a browser may keep, so that it has something to show with no laptop."""

import shutil
import subprocess
import sys

import pytest

from tests.games import table
from tests.serving import ROOT


@pytest.mark.parametrize("page", ["/", "/new", "/games", "{game}", "{game}/plain", "/start"])
def test_no_page_varies_by_cookie_so_back_finds_it(keeper, page):
    response = keeper.get(page.format(game=keeper.store(table())), follow_redirects=False).response
    assert response.status_code == 200
    assert response.headers["Vary"] == "Accept-Encoding"


def test_a_page_with_games_is_kept_by_no_shared_cache(keeper):
    assert keeper.get("/").response.headers["Cache-Control"] == "private, no-cache"


def test_a_change_to_the_python_gives_the_offline_page_a_new_address(tmp_path):
    for folder in ("scorekeeper", "templates", "static"):
        shutil.copytree(ROOT / folder, tmp_path / folder)

    def address():
        code = "from scorekeeper.web import assets; print(assets.blueprint.url_prefix)"
        return subprocess.check_output([sys.executable, "-c", code], cwd=tmp_path, text=True)

    before = address()
    rules = tmp_path / "scorekeeper/game/rules/__init__.py"
    rules.write_bytes(rules.read_bytes().replace(b'PRESETS["elva"]', b'PRESETS["five"]'))
    assert address() != before
