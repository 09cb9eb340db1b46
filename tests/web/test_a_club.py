"""Several tables at once, groups and seasons."""

import datetime
import io
import re
from types import SimpleNamespace
from urllib.parse import urlencode

import openpyxl
import pytest

from scorekeeper import create_app
from scorekeeper.game.actions.plan import EndNow
from scorekeeper.game.actions.table import GoHome, Join
from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules.streaks import Streak, Streaks
from scorekeeper.league.ranking import League
from scorekeeper.loading import storing
from scorekeeper.store import leagues
from scorekeeper.web import views
from tests.games import ANNE, NAMES, played, table
from tests.loading.reading import found_in
from tests.web.test_history import one_round
from tests.web.visitor import Visitor, picked, seats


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
    tablets = [Visitor(app).enter() for _ in range(5)]
    paths = [
        tablet.submit("/new", seats(NAMES[:3]), title=f"T{n}").path
        for n, tablet in enumerate(tablets)
    ]
    tablets[0].get(paths[1])
    assert [tablet.get("/resume").path for tablet in tablets] == paths
    latest = [tablet.get("/tablet").response.json["latest"] for tablet in tablets]
    assert [f"/games/{id}" for id in latest] == paths
    assert all(f"T{n}" in tablets[0].get("/") for n in range(5))
    tablets[0].delete(paths[0])
    assert tablets[0].get("/resume").path == "/"


def test_a_league_is_for_a_group_and_a_span_and_so_is_a_players_page(keeper, season):
    page = keeper.get(f"/league?{season}")
    assert "1 Bo 2 1 1.5 21 10.5 100% 2 of 2 1 Ola 2 1 1.5 21 10.5 100% 2 of 2 3 Cato" in page
    player = keeper.get(address(page, "/player?name=Bo"))
    assert "Bo · Club · 1 Sept 2025 – 31 May 2026" in player and "Games 2" in player
    assert keeper.get(address(player, "/games?")).text.count("wins with") == 2


def tabs(page):
    return [link for link in page.find("a") if link.get("class") == "tab"]


def heading(page):
    return re.search(r"<h1>(.*?)</h1>", page.response.text)[1]


def test_the_workbook_is_ranked_as_the_page_is(keeper, season):
    page = keeper.get("/league?all_games=on&sort=games")
    data = keeper.get(address(page, "/league.xlsx")).response.data
    tab = openpyxl.load_workbook(io.BytesIO(data)).active
    assert tab["A2"].value == "Ranked by games, then wins, then average place, then points."
    rows = list(tab.iter_rows(min_row=4, values_only=True))
    assert [row[:2] for row in rows] == [
        (1, "Cato"),
        (2, "Bo"),
        (3, "Ola"),
        (4, "Olav"),
        (5, "=Bo"),
    ]
    assert rows[-1] == (5, "=Bo", 1, 0, 2, 10, 10, 1)
    assert tab["B8"].data_type == "s"  # A string, not a formula.


def test_tonight_is_one_tap_away_and_is_remembered_as_that(keeper, season):
    keeper.store(one_round(["Liv", "Jon", "Bo"]), group="Club", date=datetime.date.today())
    (tonight,) = (tab for tab in tabs(keeper.get("/league")) if "tonight" in tab["href"])
    page = keeper.get(tonight["href"])
    assert "Liv" in page and "Cato" not in page
    assert leagues.with_choices(keeper.db) == [League(group="Club", tonight=True)]


def test_the_league_opens_on_the_group_that_was_played_or_looked_at_last(keeper, season):
    assert heading(keeper.get("/league")) == "League · Hytta · All time"
    keeper.get("/league?group=club")
    assert heading(keeper.get("/league?lang=en")) == "League · Club · All time"
    keeper.store(one_round(["Mor", "Far", "Bo"]))
    page = keeper.get("/league")
    assert heading(page) == "League · No group · All time" and "Cato" not in page
    assert [heading(keeper.get(tab["href"])).split(" · ")[1] for tab in tabs(page)[:4]] == [
        "Club",
        "Hytta",
        "No group",
        "All time",
    ]
    assert heading(keeper.get("/league")) == "League · All time"


def test_a_family_with_no_groups_sees_nothing_of_them(keeper):
    keeper.store(one_round(["Mor", "Far", "Bo"]), date=datetime.date(2026, 1, 1))
    assert "group" not in keeper.get("/league").text.lower()


def test_a_group_remembers_its_choice_and_its_span_and_a_backup_holds_them(
    keeper, season, tmp_path
):
    keeper.get(f"/league?{season}")
    keeper.get("/league?group=Club&sort=points")
    assert "Ranked by wins" in keeper.get("/league?group=Hytta")
    keeper.get("/league?group=Club&first=2026-02-01&last=2026-01-01&sort=luck")

    other = Visitor(create_app(tmp_path / "other")).enter()
    list(storing.load(other.db, found_in(keeper.get("/backup.json").response.data)))
    for visitor in (keeper, other):
        page = visitor.get("/league?group=Club")
        assert " ".join(heading(page).split()) == "League · Club · 1 Sept 2025 – 31 May 2026"
        assert "Ranked by points, then wins, then average place." in page


def test_a_backup_replaces_a_groups_own_choice_only_when_told_to(keeper, season):
    keeper.get("/league?group=Club&sort=points")
    found = found_in(keeper.get("/backup.json").response.data)
    keeper.get("/league?group=Club&sort=average")
    for answer, rank_by in [("ours", "average"), ("theirs", "points")]:
        list(storing.load(keeper.db, found, answer))
        assert leagues.of_group(keeper.db, "Club").rank_by == rank_by


def test_the_league_says_how_many_of_its_games_have_no_date_and_leads_to_them(keeper, season):
    for group in ("Club", "Club", "Hytta"):
        keeper.store(one_round(["Liv", "Jon", "Bo"]), group=group)
    page = keeper.get(f"/league?{season}")
    assert "2 games have no date" in page
    assert keeper.get(address(page, "/games?")).text.count("wins with") == 2


def test_a_players_page_has_their_run_of_wins_and_how_they_stand_against_the_others(keeper, season):
    page = keeper.get("/player?name=Bo&group=Club")
    assert "Most wins in a row 2" in page
    assert "Cato 3 3 0 0 Ola 3 2 0 1" in page


def test_dates_that_no_tab_has_are_in_sight(keeper, season):
    assert "open" in keeper.get(f"/league?{season}").find("details")[0]
    assert "open" not in keeper.get("/league?group=Hytta").find("details")[0]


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
    keeper.act(path, EndNow())
    page = keeper.submit(path, to=f"{path}/again")
    assert (page.path, page.fields["name-2"]) == ("/new", "Mia")


def test_a_players_games_are_theirs_under_any_spelling(keeper, season):
    keeper.store(table(["Olla", "Dina"]), title="Ola")
    keeper.store(table(["Liv", "Dina"]), title="Ola")
    leagues.mark_spelling(keeper.db, "Olla", "Ola")
    page = keeper.get(address(keeper.get("/player?name=Ola"), "/games?"))
    assert ("Olla" in page, "Olav" in page, "Liv" in page) == (True, False, False)


def test_two_names_of_one_player_get_a_warning_and_count_once(keeper):
    leagues.mark_spelling(keeper.db, "Ane", "Anne")
    assert "Anne and Ane are marked as one player" in keeper.get("/new?name-1=Anne&name-2=Ane")
    keeper.store(one_round(["Ane", "Anne", "Cato"]))
    assert "Anne 1 0 2.0 10" in keeper.get("/league")


def test_mark_has_nobody_selected(keeper, season):
    page = keeper.submit("/player?name=Ola")
    assert (page.wrong_fields, leagues.spellings(keeper.db)) == (["spelling"], {})


def test_the_bin_has_the_last_deleted_on_top(keeper):
    older, newer = (keeper.store(table(), title=title) for title in ("Older", "Newer"))
    keeper.delete(newer)
    keeper.delete(older)
    page = keeper.get("/bin")
    assert page.text.index("Older") < page.text.index("Newer")
    keeper.post(f"{older}/restore", page.fields)
    assert "Older" not in keeper.get("/bin")


def test_new_house_rules_reach_the_game(keeper):
    house = {"deck_size": "36", "dealer_first": "on", "bidding": "fists", "fists_limit": "on"}
    house |= {"scoring-made-by_bid": "5 6 8", "dealer": "name-1", "shape": "up-down", "cards": "3"}
    game = keeper.game(keeper.submit("/new", seats(NAMES[:2]) | house).path)
    rules = game.rules
    assert (rules.deck_size, rules.dealer_first, rules.fists_limit) == (36, True, True)
    assert (rules.scoring.made.by_bid, game.current.dealer) == ((5, 6, 8), ANNE)
    assert "The largest round" in keeper.get("/new")


def test_streaks_are_set_under_house_rules_and_offered_again(keeper):
    fields = {
        "streaks-missed_every": "3",
        "streaks-missed_points": "−10, -30",
        "streaks-from_cards": "2",
    }
    path = keeper.submit("/new", seats(NAMES[:2]) | fields).path
    missed = Streak(every=3, points=(-10, -30))
    assert keeper.game(path).rules.streaks == Streaks(missed=missed, from_cards=2)
    for page in (f"{path}/sheet", "/new", "/type", "/blank"):
        assert "For every 3 bids missed in a row: −10, then −30 each" in keeper.get(page)


@pytest.mark.parametrize(("typed", "wrong"), [("every", "points"), ("points", "every")])
def test_half_a_streak_rule_is_asked_about(keeper, typed, wrong):
    page = keeper.submit("/new", seats(NAMES[:2]) | {f"streaks-made_{typed}": "5"})
    assert page.wrong_fields == [f"streaks-made_{wrong}"]


def test_a_blank_sheet_has_the_rules_that_a_new_game_is_offered(keeper):
    keeper.submit("/new", seats(NAMES[:2]), **picked("exact-only"))
    page = keeper.get("/blank")
    assert page.fields["scoring-preset"] == "exact-only" and "A missed bid gives 0 points." in page
    book = openpyxl.load_workbook(
        io.BytesIO(keeper.get(address(page, "/blank.xlsx")).response.data)
    )
    assert "exact-only" in book.active["B5"].value
    assert "A missed bid gives 0 points." not in keeper.get("/blank?standard=on")


def test_a_reload_does_not_undo_what_was_chosen_since(keeper, season):
    shown = keeper.get("/league?group=Club&sort=average").response.request.full_path
    keeper.get("/league?group=Club&sort=points")
    assert "Ranked by points" in keeper.get(shown)


def test_a_familys_choice_outlasts_the_first_group(keeper):
    keeper.store(one_round(["Mor", "Far", "Bo"]))
    keeper.get("/league?sort=points")
    keeper.store(one_round(["Liv", "Jon", "Bo"]), group="Club")
    assert "Ranked by points" in keeper.get("/league?group=")


def test_a_league_that_is_sent_round_says_what_it_leaves_out(keeper, season):
    keeper.store(one_round(["Liv", "Jon", "Bo"]), group="Club")
    page = keeper.get(f"/league?{season}")
    (text,) = (button["data-text"] for button in page.find("button") if "data-text" in button)
    data = keeper.get(address(page, "/league.xlsx")).response.data
    assert "1 game has no date" in text
    assert "1 game has no date" in openpyxl.load_workbook(io.BytesIO(data)).active["A2"].value


@pytest.mark.parametrize(
    "days", ['"first": "0001-01-01"', '"first": "2026-05-05", "last": "2020-01-01"']
)
def test_a_backup_cannot_give_a_span_that_the_form_refuses(days):
    with pytest.raises(Refusal, match="wrong_value"):
        found_in(f'{{"games": [], "leagues": [{{{days}}}]}}'.encode())


def test_paper_tables_are_offered_the_cards_that_the_tablets_table_chose(keeper):
    keeper.submit("/new", seats(NAMES[:4]), cards="4")
    assert "7 rounds 4 3 2 1 2 3 4" in keeper.get("/type")
    assert "19 rounds" in keeper.get("/new")
    assert "last_cards=4" in address(keeper.get("/blank"), "/blank.pdf")


def test_the_standard_rules_give_a_blank_sheet_with_nothing_of_the_last_game(keeper):
    keeper.submit("/new", seats(NAMES[:3]), cards="2", bidding="fists", **picked("five"))
    sheet = keeper.get(f"/blank?{urlencode(keeper.get('/blank').fields)}&standard=on")
    assert "total 10 9 8" in sheet and "In turn, with the dealer last." in sheet


def test_a_larger_table_is_offered_no_more_of_those_cards_than_its_deck_gives(keeper):
    keeper.submit("/new", seats(NAMES[:3]), cards="12")
    sheet = keeper.get(f"/blank?{urlencode(keeper.get('/blank').fields | {'players': 6})}")
    assert "total 8 7 6 5 4 3 2 1 2 3 4 5 6 7 8 Extra" in sheet
    assert "1. 8 2. 7" in keeper.submit("/type", seats(NAMES[:6]))


def test_cards_in_an_address_come_before_the_last_games_list_of_rounds(keeper):
    keeper.store(table())
    assert keeper.get("/blank?players=5&cards=7").fields["listed"] == ""


def test_streaks_can_be_added_to_a_game_and_taken_away(keeper):
    path = keeper.store(played(table()))
    keeper.submit(f"{path}/scoring", {"streaks-made_every": "2", "streaks-made_points": "5"})
    assert keeper.game(path).rules.streaks == Streaks(made=Streak(every=2, points=(5,)))
    keeper.submit(f"{path}/scoring", {"streaks-made_every": "", "streaks-made_points": ""})
    assert keeper.game(path).rules == table().rules
    log = keeper.get(f"{path}/log")
    assert "New scoring. For every 2 bids made in a row: +5." in log
    assert "New scoring. Streaks: none." in log


def test_the_league_its_text_and_its_workbook_say_that_a_table_has_not_finished(keeper):
    keeper.store(played(table()))
    unfinished = keeper.store(played(table(["Liv", "Jon"]), 2))
    note = "1 game is not finished, so its wins, places and points are not counted."
    page = keeper.get("/league")
    (text,) = (button["data-text"] for button in page.find("button") if "data-text" in button)
    workbook = openpyxl.load_workbook(io.BytesIO(keeper.get("/league.xlsx").response.data))
    assert note in page and note in text and note in str(list(workbook.active.values))
    assert unfinished in [link.get("href") for link in page.find("a")]


def test_an_evening_that_passes_midnight_is_one_evening_also_next_morning(keeper, monkeypatch):
    def at(day, hour):
        class Clock(datetime.datetime):
            now = staticmethod(lambda: datetime.datetime(2026, 5, day, hour, 30))

        for view in (views.setup, views.league):
            monkeypatch.setattr(view, "datetime", SimpleNamespace(datetime=Clock))

    for day, hour in [(1, 23), (2, 2)]:
        at(day, hour)
        assert keeper.get("/new").fields["date"] == "2026-05-01"
    path = keeper.store(played(table()), date=datetime.date(2026, 5, 1))
    assert keeper.game(keeper.submit(path, to=f"{path}/again").path).date.day == 1
    at(2, 7)
    assert "Anne" in keeper.get("/league?all_games=on&tonight=on")
    at(2, 19)
    assert "No round was played then." in keeper.get("/league")


def test_the_leagues_workbook_shows_bids_made_as_a_percentage(keeper):
    keeper.store(played(table()))
    book = openpyxl.load_workbook(io.BytesIO(keeper.get("/league.xlsx").response.data))
    (column,) = (cells for cells in book.active.columns if cells[2].value == "Bids made")
    assert {(cell.number_format, cell.value <= 1) for cell in column[3:]} == {("0%", True)}
