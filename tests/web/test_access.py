import pytest

from scorekeeper.game.actions.table import Regroup
from scorekeeper.store import keys
from tests.games import played, table
from tests.web.visitor import Visitor, routes

FOR_WATCHERS = {
    "static",
    "assets.static",
    "assets.styles",
    "assets.script",
    "assets.font_file",
    "tablet.loader",
    "tablet.loader_script",
    "tablet.worker",
    "tablet.offline_page",
    "watch.page",
    "watch.board",
    "watch.sheet",
    "watch.pdf",
    "watch.picture",
}


@pytest.fixture
def path(keeper):
    return keeper.store(played(table(cards=[2, 1]), 1))


def test_a_watcher_can_read_one_game_and_reach_no_other_route(app, keeper, stranger):
    path = keeper.store(played(table(cards=[2, 1])))
    keeper.store(table(["Secret", "Hidden", "Private"]))
    link = keeper.watch_link(path)
    for endpoint, method, address in routes(app, path, link):
        with_key = f"{address}?key={link.split('/')[2]}"
        page = stranger.open(with_key, method=method, follow_redirects=False)
        assert page.status == (200 if endpoint in FOR_WATCHERS else 403), address
        assert method == "GET" or page.status == 403
        for secret in ("Secret", path, keeper.key):
            assert secret.encode() not in page.response.data, address


@pytest.mark.parametrize("host", ["ola_pc.local:8052", "192.168.1.7:8052", "[fe80::1]:8052"])
def test_the_codes_hold_the_address_that_the_tablet_came_by(keeper, path, host):
    options = {"headers": {"Host": host}, "follow_redirects": False}
    keeper.get(f"/rules?key={keeper.key}", **options)
    assert f"http://{host}{keeper.watch_link(path)}" in keeper.get(f"{path}/watch", **options)
    assert f"http://{host}/?key={keeper.key}" in keeper.get("/connect", **options)


def test_a_watcher_gets_the_game_and_not_its_earlier_states(keeper, stranger, path):
    keeper.act(path, Regroup(group="Secret"))
    keeper.act(path, Regroup(group="Club"))
    watched = stranger.get(f"{keeper.watch_link(path)}/board").response
    assert watched.json["game"]["group"] == "Club" and "Secret" not in watched.text


def test_a_deleted_game_cannot_be_watched(keeper, stranger, path):
    keeper.delete(path)
    assert stranger.get(keeper.watch_link(path)).status == 404


def test_every_write_needs_the_csrf_token(app, keeper, path):
    every_route = routes(app, path, keeper.watch_link(path))
    posts = [address for _, method, address in every_route if method == "POST"]
    assert {keeper.post(address, {"do": "undo"}).status for address in posts} == {400}


def test_no_page_has_inline_script_and_all_have_the_policy(app, keeper, path):
    for _, method, address in routes(app, path, keeper.watch_link(path)):
        page = keeper.get(address)
        if method == "GET" and page.response.mimetype == "text/html":
            policy = page.response.headers["Content-Security-Policy"]
            assert policy.startswith("default-src 'self';") and "unsafe" not in policy
            assert page.response.headers["Referrer-Policy"] == "same-origin"
            for script in page.find("script"):
                assert "src" in script or script["type"] == "application/json"


def test_the_key_is_swapped_for_a_lasting_cookie_and_dropped_from_the_address(stranger):
    answer = stranger.get(f"/rules?key={stranger.key}", follow_redirects=False).response
    assert answer.location == "/rules"
    assert all(part in answer.headers["Set-Cookie"] for part in ("Expires", "HttpOnly", "Lax"))
    assert stranger.get("/").status == 200


def test_the_rest_of_an_address_with_the_key_is_kept(stranger):
    address = f"/blank.pdf?players=7&key={stranger.key}&cards=3+2"
    answer = stranger.get(address, follow_redirects=False).response
    assert answer.location == "/blank.pdf?players=7&cards=3+2"


def test_a_wrong_key_is_told_how_to_get_in(stranger):
    page = stranger.get("/?key=ærlig")
    assert page.status == 403
    assert "That key is wrong" in page and "QR code" in page


def test_a_new_key_shuts_out_the_others(keeper, stranger):
    stranger.get(f"/connect?key={stranger.key}")
    assert keeper.submit("/connect").status == 200
    assert stranger.get("/").status == 403


@pytest.mark.parametrize("host", ["localhost:8052", "127.0.0.1:8052", "[::1]:8052"])
def test_a_browser_on_this_computer_needs_the_key_too_and_is_told_where_it_is(app, host):
    visitor = Visitor(app, f"http://{host}")
    page = visitor.get("/connect")
    assert (page.status, visitor.key in page.response.text) == (403, False)
    assert "This browser needs the key The key is in the score keeper’s window" in page
    assert visitor.enter().get("/connect").status == 200


def test_the_key_that_a_browser_is_started_with_works_once(app, stranger):
    address = f"/?key={keys.one_time_key(stranger.db.path.parent)}"
    owner = Visitor(app)
    assert stranger.get("/?key=wrong").status == 403
    assert [visitor.get(address).status for visitor in (owner, stranger, owner)] == [200, 403, 200]


def test_what_is_left_of_a_cut_key_lets_nobody_in(stranger):
    (stranger.db.path.parent / "entry.key").write_text("a")
    assert stranger.get("/?key=a").status == 403
    assert stranger.enter().get("/").status == 200


def test_a_request_that_is_too_large_is_refused(keeper):
    page = keeper.submit("/new", title="x" * 200_000)
    assert page.status == 413 and "too much to send" in page


def test_a_double_tap_on_replacing_the_key_makes_one_and_shuts_nobody_out(keeper):
    fields = keeper.get("/connect").fields
    cookie = keeper.client.get_cookie("scorekeeper", "table.test")
    made = {keeper.key}
    for _ in range(2):  # The browser drops the first answer, and its cookie.
        keeper.client.set_cookie(cookie.key, cookie.value, domain="table.test")
        assert keeper.post("/connect", fields).status == 200
        made.add(keeper.key)
    assert keeper.post("/connect", fields).status == 200
    assert len(made | {keeper.key}) == 2


def test_a_cookie_from_the_first_release_still_lets_in(stranger):
    keys.set_entry_key(stranger.db.path.parent, "abcdefghjkmnpq")
    with stranger.client.session_transaction(base_url=stranger.origin) as session:
        session["entry"] = "306fdb0bb23ecb3e"
    assert stranger.get("/").status == 200


def test_the_icon_lets_a_browser_without_scripts_in(stranger):
    links = stranger.get(f"/start?key={stranger.key}").find("a")
    assert [stranger.get(link["href"]).status for link in links] == [200]
