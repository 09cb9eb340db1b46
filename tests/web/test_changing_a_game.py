import pytest

from scorekeeper.store import catalogue
from tests.games import ANNE, BJORN, CATO, cards, table, totals, with_round
from tests.stored import game_id


@pytest.fixture
def path(keeper):
    return keeper.store(with_round(table(), bids=[1, 0, 1, 0], tricks=[1, 0, 2, 0]))


def write(keeper, path, action, id="w1"):
    head = catalogue.head_id(keeper.db, game_id(path))
    return keeper.push(path, [{"id": id, "after": head, "action": action}])


def test_the_server_refuses_the_forbidden_bid(keeper):
    answer = write(keeper, keeper.store(table()), {"do": "bid", "number": 1, "bids": {BJORN: 3}})
    assert answer.status_code == 422
    assert answer.json == {"message": "Bjørn can’t bid 3: the bids would add up to 3."}


def test_a_poll_gets_the_board_only_when_it_has_changed(keeper, path):
    seen = {"If-None-Match": keeper.get(f"{path}/board").response.headers["ETag"]}
    assert keeper.get(f"{path}/board", headers=seen).status == 304
    write(keeper, path, {"do": "bid", "number": 2, "bids": {ANNE: 1}})
    board = keeper.get(f"{path}/board", headers=seen).response.json
    assert board["undo"][0]["said"] == "Anne bid 1"


def test_a_correction_to_a_forbidden_bid_must_be_meant(keeper, path):
    page = keeper.submit(f"{path}/rounds/1", {f"bid-{BJORN}": "1"})
    assert "Bjørn can’t bid 1" in page
    assert "1!→0" in keeper.post(page.path, page.fields | {"as_played": "on"})


def test_two_devices_correct_different_bids_and_both_hold(keeper, path):
    one = keeper.get(f"{path}/rounds/1").fields
    other = keeper.get(f"{path}/rounds/1").fields
    keeper.post(f"{path}/rounds/1", one | {f"bid-{ANNE}": "3"})
    keeper.post(f"{path}/rounds/1", other | {f"bid-{BJORN}": "2"})
    assert [*keeper.game(path).round(1).bids.values()] == [3, 2, 1, 0]


def test_the_same_field_changed_twice_is_a_conflict_and_is_kept(keeper, path):
    fields = keeper.get(f"{path}/names").fields | {"title": "Friday"}
    keeper.submit(f"{path}/names", {"title": "Sunday", "name-0": "Ane"})
    page = keeper.post(f"{path}/names", fields)
    assert (page.status, page.wrong_fields, page.fields["title"]) == (409, ["title"], "Friday")
    keeper.post(page.path, page.fields)
    assert (keeper.game(path).title, keeper.game(path).players[0].name) == ("Friday", "Ane")


def test_the_deal_form_moves_on_with_the_game(keeper, path):
    fields = keeper.get(f"{path}/rounds").fields | {"do": "change_deal", "cards": "7"}
    write(keeper, path, {"do": "bid", "number": 2, "bids": {CATO: 0}})
    write(keeper, path, {"do": "score", "number": 2, "tricks": {0: 2, 1: 0, 2: 0, 3: 0}}, "w2")
    page = keeper.post(f"{path}/rounds", fields)
    assert page.status == 409 and "Round 3" in page
    keeper.post(page.path, page.fields)
    assert cards(keeper.game(path)) == [3, 2, 1, 2, 3]


def test_every_button_saves_the_whole_form(keeper, path):
    keeper.submit(f"{path}/rounds", do="plan_rounds", cards="4", coming="5 6")
    page = keeper.submit(f"{path}/rounds/1", {f"bid-{ANNE}": "3"}, then="1")
    page = keeper.post(page.path, page.fields | {f"points-{ANNE}": "-5", "then": "2"})
    assert "Bonuses and fines in round 2" in page
    game = keeper.game(path)
    assert (cards(game), game.round(1).bids[ANNE], totals(game)["Anne"]) == ([3, 4, 5, 6], 3, -4)


@pytest.mark.parametrize(
    ("page", "typed"),
    [
        ("names", {"date": "0026-12-18", "name-0": "\u200b", "name-2": "bjørn", "name-3": ""}),
        ("players", {"name": "\u2060 \u200b", "total": "many"}),
        ("rounds", {"cards": "", "coming": "3 x"}),
        ("rounds/1/points", {"points-0": "1.5", "points-2": "999999"}),
        ("scoring", {"made-base": "x", "missed-by_off": "1 y"}),
    ],
)
def test_every_error_is_at_its_field_at_once(keeper, path, page, typed):
    before = keeper.game(path)
    answer = keeper.submit(f"{path}/{page}", typed, do="join")
    assert (answer.status, sorted(answer.wrong_fields)) == (422, sorted(typed))
    assert answer.fields.items() >= typed.items()
    assert keeper.game(path) == before


def test_the_librarys_own_messages_are_in_the_readers_language(keeper, path):
    keeper.get("/?lang=nb")
    assert "Ikke et gyldig valg" in keeper.submit(f"{path}/rounds/1", trump="stars")


@pytest.mark.parametrize(("page", "field"), [("players", "number"), ("players/0", "when")])
def test_a_round_that_was_scored_meanwhile_is_named(keeper, path, page, field):
    answer = keeper.submit(f"{path}/{page}", {"do": "sit_out", field: "1"})
    assert "Round 1 was scored meanwhile." in answer


def test_a_fine_can_be_typed_with_the_hints_own_minus(keeper, path):
    page = keeper.get(f"{path}/rounds/1/points")
    assert {field["type"] for field in page.find("input")} == {"hidden", "text"}
    keeper.submit(f"{path}/rounds/1/points", {"points-0": "−5"})
    assert keeper.game(path).round(1).adjustments == {ANNE: -5}


@pytest.mark.parametrize("numbers_followed", [False, True], ids=["no script", "script"])
def test_a_scoring_that_is_saved_again_is_all_ones_own(keeper, path, numbers_followed):
    address = f"{path}/scoring"
    fields = keeper.get(address).fields | {"preset": "exact-only"}
    if numbers_followed:
        fields = keeper.get(address, query_string=fields).fields
    keeper.submit(address, preset="five")

    refused = keeper.post(address, fields)
    assert refused.text.count("Save again to use yours.") == 1
    keeper.post(address, refused.fields)
    assert keeper.game(path).rules.scoring.preset == "exact-only"


def test_a_reload_of_players_keeps_who_leaves_apart_from_who_is_back(keeper, path):
    keeper.submit(f"{path}/players", do="go_home", player=ANNE)
    fields = keeper.get(f"{path}/players").fields | {"player": str(CATO), "number": "4"}
    reloaded = keeper.get(f"{path}/players", query_string=fields).fields
    assert (reloaded["player"], reloaded["number"]) == (str(CATO), "4")
    assert (reloaded["returner"], reloaded["back_from"]) == (str(ANNE), "2")


def test_a_form_sent_twice_counts_once(keeper, path):
    fields = keeper.get(f"{path}/players").fields | {"do": "join", "name": "Even", "total": "20"}
    for _ in range(2):
        assert keeper.post(f"{path}/players", fields).status == 200
    assert [player.start for player in keeper.game(path).players] == [0, 0, 0, 0, 20]


def test_saving_a_form_unchanged_leaves_nothing_to_undo(keeper, path):
    for page in ("rounds/1", "rounds/1/points", "scoring", "names"):
        assert keeper.submit(f"{path}/{page}").path == path
    assert "There is nothing to undo." in keeper.submit(path, do="undo")


def test_a_redeal_can_be_by_another_dealer_with_other_cards(keeper, path):
    write(keeper, path, {"do": "bid", "number": 2, "bids": {ANNE: 1}})
    keeper.submit(f"{path}/rounds", do="redeal", dealer=str(ANNE), cards="4")
    round = keeper.game(path).current
    assert (round.dealer, round.cards, round.bids) == (ANNE, 4, {})


def test_keys_from_a_form_for_an_earlier_round_are_not_ticked_in_this_one(keeper, path):
    stale = {"do": "score", "after": "old", "number": "1", "trump": "clubs", "hand-0": "1"}
    page = keeper.submit(path, stale)
    assert page.status == 409
    assert [given for _, given in page.tags if "checked" in given] == []


def test_dealing_again_from_a_stale_form_spares_the_newer_deals_bids(keeper, path):
    fields = keeper.get(f"{path}/rounds").fields | {"do": "redeal"}
    write(keeper, path, {"do": "redeal", "number": 2, "dealer": CATO, "cards": 2})
    write(keeper, path, {"do": "bid", "number": 2, "bids": {ANNE: 1}}, "w2")
    assert keeper.post(f"{path}/rounds", fields).status == 409
    assert keeper.game(path).current.bids[ANNE] == 1


def test_the_pad_without_scripts_sent_twice_counts_once(keeper, path):
    write(keeper, path, {"do": "bid", "number": 2, "bids": {CATO: 0}})
    fields = keeper.get(path).fields | {"do": "score", "trump": "clubs", "hand-0": "2"}
    for _ in range(2):
        assert keeper.post(path, fields).status == 200
    assert keeper.game(path).number == 3
