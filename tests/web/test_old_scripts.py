"""The second release's script, by the requests that it made when it delivered an evening."""

import json
import shutil
from contextlib import closing

from scorekeeper import create_app
from tests.serving import ROOT
from tests.stored import as_files
from tests.web.visitor import Visitor

SAMPLE = ROOT / "tests/formats/evening-2"


def sample(name):
    return json.loads((SAMPLE / name).read_text(encoding="utf-8"))


def test_its_requests_get_the_same_answers_and_give_the_same_games(tmp_path):
    tablet = Visitor(create_app(shutil.copytree(SAMPLE / "data", tmp_path / "data")))
    cookie = sample("tablet.json")["cookie"]
    tablet.client.set_cookie(cookie["name"], cookie["value"], domain="table.test")
    headers = {"X-CSRFToken": tablet.get("/tablet").response.json["token"]}
    for method, address, body, status in sample("requests.json"):
        assert tablet.open(address, method=method, json=body, headers=headers).status == status
    with closing(tablet.db) as db:
        assert as_files(db) == sample("games.json")
