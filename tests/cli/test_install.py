"""Every page and both kinds of PDF, from the installed command that SCOREKEEPER names, if any."""

import os
from random import Random

import pytest

from scorekeeper import create_app
from scorekeeper.cli import demo
from scorekeeper.store import catalogue
from scorekeeper.store.database import Database
from scorekeeper.system import folders
from tests.needs import needs_pango
from tests.serving import SERVE, Server
from tests.store.steps import do, start
from tests.tablet import Tablet
from tests.web.visitor import routes

INSTALLED = os.environ.get("SCOREKEEPER")
COMMAND = [INSTALLED, "serve", "--host", "127.0.0.1"] if INSTALLED else SERVE


@pytest.mark.slow
@needs_pango
def test_it_serves_every_page_and_file_and_makes_pdfs(tmp_path):
    db = Database(tmp_path)
    do(db, *list(demo.moves(start(db), Random(1)))[:20])
    link = f"/watch/{catalogue.watch_key(db, 'game')}"
    every_route = routes(create_app(tmp_path / "routes"), "/games/game", link)
    pages = [
        address
        for endpoint, method, address in every_route
        if method == "GET" and endpoint != "static"
    ]
    redirects = {"/resume": 303, "/games/game/again": 303}
    refused = {"/games/game/result.svg": 409, f"{link}/result.svg": 409, "/files/gone": 404}
    files = [path for path in folders.STATIC.rglob("*") if path.is_file()]
    assert files

    with Server(tmp_path, command=COMMAND) as server:
        tablet = Tablet(server).enter()
        for page in pages:
            answer = tablet.wait_for(f"{page}?name=Ola")
            assert answer.status == (redirects | refused).get(page, 200), page
            assert answer.body.startswith(b"%PDF") == page.endswith(".pdf"), page
        for path in files:
            name = path.relative_to(folders.STATIC).as_posix()
            assert tablet.get(f"/static/{name}").body == path.read_bytes()
        assert b"New game" not in tablet.get("/?lang=nb").body
