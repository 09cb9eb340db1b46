"""Several tables at once, groups and seasons."""

import datetime
import io

import openpyxl
import pytest

from scorekeeper.actions.table import GoHome, Join
from scorekeeper.store import spellings
from tests.games import ANNE, NAMES, played, table
from tests.web.test_history import one_round
from tests.web.visitor import Visitor, seats


@pytest.fixture
def season(keeper):
    for names, group, day in [
        (["Ola", "Bo", "Cato"], "Club", "2025-09-01"),
        (["Bo", "Ola", "Cato"], "club", "2026-05-31"),
        (["Bo", "Ola", "Cato"], "Club", "2026-06-01"),
        (["Olav", "=Bo", "Cato"], "Hytta", "2026-01-01"),
    ]:
        keeper.store(one_round(names), group=group, date=datetime.date.fromisoformat(day))
    return "group=Club&first=2025-09-01&last=2026-05-31"


def address(page, start):
    return next(link["href"] for link in page.find("a") if link.get("href", "").startswith(start))


def test_each_device_resumes_its_own_game_and_home_shows_them_all(app):
    tablets = [Visitor(app, "http://localhost") for _ in range(5)]
    paths = [
        tablet.submit("/new", seats(NAMES[:3]), title=f"T{n}").path
        for n, tablet in enumerate(tablets)
    ]
    tablets[0].get(paths[1])
    assert [tablet.get("/resume").path for tablet in tablets] == paths
    latest = [tablet.get("/tablet").response.json["latest"] for tablet in tablets]
    assert [f"/games/{id}" for id in latest] == paths
    assert all(f"T{n}" in tablets[0].get("/") for n in range(5))
    tablets[0].submit(f"{paths[0]}/delete")
    assert tablets[0].get("/resume").path == "/"


def test_a_league_is_for_a_group_and_a_span_and_so_is_a_players_page(keeper, season):
    page = keeper.get(f"/league?{season}")
    assert "1 Bo 2 1 1.5 21 10.5 100% 2 of 2 1 Ola 2 1 1.5 21 10.5 100% 2 of 2 3 Cato" in page
    player = keeper.get(address(page, "/player?name=Bo"))
    assert "Bo · Club · 1 September 2025 – 31 May 2026" in player and "Games 2" in player
    assert keeper.get(address(player, "/games?")).text.count("wins with") == 2


def test_the_league_sorts_by_any_column_and_downloads(keeper, season):
    text = keeper.get("/league?sort=games").text
    assert text.index("Cato") < text.index("Olav")
    data = keeper.get("/league.xlsx?group=Hytta&sort=name").response.data
    first = openpyxl.load_workbook(io.BytesIO(data)).active[4]
    assert [cell.value for cell in first] == [2, "=Bo", 1, 0, 2, 10, 10, 1]
    assert first[1].data_type == "s"  # A string, not a formula.


def test_tonight_is_one_tap_away(keeper, season):
    keeper.store(one_round(["Liv", "Jon", "Bo"]), date=datetime.date.today())
    tabs = [link["href"] for link in keeper.get("/league").find("a") if link.get("class") == "tab"]
    page = keeper.get(tabs[1])
    assert "Liv" in page and "Cato" not in page


def test_a_span_that_cannot_be_is_refused(keeper, season):
    assert keeper.get("/league?first=2026-02-01&last=2026-01-01").wrong_fields == ["last"]


def test_set_up_remembers_the_group_and_offers_all_its_players(keeper):
    for n in range(25):
        keeper.store(table([f"A{n}", f"B{n}"]), group="Club")
    page = keeper.get("/new")
    chips = [button for button in page.find("button") if "aria-pressed" in button]
    assert (page.fields["group"], len(chips)) == ("Club", 50)


def test_playing_again_keeps_title_and_group(keeper):
    path = keeper.store(played(table()), title="Tuesday", group="Club")
    game = keeper.game(keeper.submit(path, to=f"{path}/again").path)
    assert (game.title, game.group, game.finished) == ("Tuesday", "Club", False)


def test_a_table_that_cannot_play_again_gets_set_up_with_the_names(keeper):
    game = GoHome(player=ANNE, number=4).apply(table(12))
    game = Join(name="Mia", left_of=ANNE, start=0, number=4).apply(game)
    path = keeper.store(played(game, 1))
    keeper.submit(path, do="end_now")
    page = keeper.submit(path, to=f"{path}/again")
    assert (page.path, page.fields["name-2"]) == ("/new", "Mia")


def test_a_players_games_are_theirs_under_any_spelling(keeper, season):
    keeper.store(table(["Olla", "Dina"]), title="Ola")
    keeper.store(table(["Liv", "Dina"]), title="Ola")
    spellings.mark(keeper.db, "Olla", "Ola")
    page = keeper.get(address(keeper.get("/player?name=Ola"), "/games?"))
    assert ("Olla" in page, "Olav" in page, "Liv" in page) == (True, False, False)


def test_two_names_of_one_player_get_a_warning_and_count_once(keeper):
    spellings.mark(keeper.db, "Ane", "Anne")
    assert "Anne and Ane are marked as one player" in keeper.get("/new?name-1=Anne&name-2=Ane")
    keeper.store(one_round(["Ane", "Anne", "Cato"]))
    assert "Anne 1 0 2.0 10" in keeper.get("/league")


def test_mark_has_nobody_selected(keeper, season):
    page = keeper.submit("/player?name=Ola")
    assert (page.wrong_fields, spellings.marked(keeper.db)) == (["spelling"], {})


def test_the_bin_has_the_last_deleted_on_top_and_one_true_line(keeper):
    older, newer = (keeper.store(table(), title=title) for title in ("Older", "Newer"))
    keeper.submit(f"{newer}/delete")
    page = keeper.submit(f"{older}/delete")
    assert "The game is deleted." in page and page.text.index("Older") < page.text.index("Newer")
    keeper.post(f"{older}/restore", page.fields)
    assert "The game is deleted." not in keeper.get(page.response.request.full_path)


def _buttons(page):
    shown = (button for button in page.find("button") if "hidden" not in button)
    return [button["value"] for button in shown if "value" in button]


def test_one_who_will_go_home_later_can_go_now(keeper):
    path = keeper.store(GoHome(player=ANNE, number=4).apply(table()))
    assert _buttons(keeper.get(f"{path}/players/{ANNE}")) == ["sit_out", "go_home", "come_back"]
    assert "WhoAnne" in keeper.get(f"{path}/players").text.replace(" ", "")
    keeper.submit(f"{path}/players", do="go_home", player=ANNE, number=1)
    assert keeper.game(path).player(ANNE).leaves == 1


def test_one_who_has_gone_is_not_offered_to_sit_out(keeper):
    path = keeper.store(GoHome(player=ANNE, number=1).apply(table()))
    assert _buttons(keeper.get(f"{path}/players/{ANNE}")) == ["come_back"]
    assert "WhoBjørnCatoDina" in keeper.get(f"{path}/players").text.replace(" ", "")


def test_any_starting_total_and_the_group_can_be_edited(keeper):
    path = keeper.store(played(table()))
    keeper.submit(f"{path}/names", {"start-0": "-3", "group": "Club"})
    assert (keeper.game(path).player(ANNE).start, keeper.game(path).group) == (-3, "Club")


def test_new_house_rules_reach_the_game_and_its_rules_page(keeper):
    house = {"deck_size": "36", "dealer_first": "on", "bidding": "fists", "fists_limit": "on"}
    house |= {"made-by_bid": "5 6 8", "dealer": "name-1", "shape": "up-down", "cards": "3"}
    rules = keeper.get(keeper.submit("/new", seats(NAMES[:2]) | house).path + "/rules")
    for said in ["has 36 cards", "Anne deals first", "one of them must be changed", "5, 6, 8 for"]:
        assert said in rules
    assert "The largest round" in keeper.get("/new")
