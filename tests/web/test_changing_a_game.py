import pytest

from scorekeeper.store import catalogue
from tests.games import ANNE, BJORN, CATO, table, with_round
from tests.stored import game_id
from tests.web.visitor import picked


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


def test_every_error_is_at_its_field_at_once(keeper, path):
    before, typed = keeper.game(path), {"scoring-made-base": "x", "scoring-missed-by_off": "1 y"}
    answer = keeper.submit(f"{path}/scoring", typed)
    assert (answer.status, sorted(answer.wrong_fields)) == (422, sorted(typed))
    assert answer.fields.items() >= typed.items()
    assert keeper.game(path) == before


def test_a_form_sent_twice_counts_once(keeper, path):
    fields = keeper.get(f"{path}/scoring").fields | {"scoring-preset": "five"}
    keeper.post(f"{path}/scoring", fields)
    keeper.submit(path, do="undo")
    assert keeper.post(f"{path}/scoring", fields).status == 200
    assert keeper.game(path).rules.scoring.preset == "elva"


def test_the_plain_page_keeps_the_trump_that_is_noted(keeper, path):
    keeper.submit(path, do="bid", trump="clubs")
    assert keeper.get(path).fields["trump"] == keeper.game(path).current.trump == "clubs"
    assert "Not noted" not in keeper.get(path)


def test_bids_from_a_stale_plain_page_do_not_come_back_as_tricks(keeper, path):
    fields = keeper.get(path).fields | {"do": "bid", f"hand-{ANNE}": "2"}
    write(keeper, path, {"do": "bid", "number": 2, "bids": {CATO: 0}})
    page = keeper.post(f"{path}/plain", fields)
    assert page.status == 409 and page.fields[f"hand-{ANNE}"] == "0"


def test_the_plain_page_says_what_undo_takes_back_and_can_redo_it(keeper, path):
    assert "Undo: Anne bid 1" in keeper.submit(path, {f"hand-{ANNE}": "1"}, do="bid")
    assert "Redo" in keeper.submit(path, do="undo")
    keeper.submit(path, do="redo")
    assert keeper.game(path).current.bids[ANNE] == 1


def test_the_plain_page_takes_a_forbidden_bid_only_if_it_is_meant(keeper):
    path = keeper.store(table())
    page = keeper.submit(path, {f"hand-{BJORN}": "3"}, do="bid")
    assert "Bjørn can’t bid 3" in page
    assert "3!" in keeper.post(f"{path}/plain", page.fields | {"do": "bid", "as_played": "on"})


def test_the_librarys_own_messages_are_in_the_readers_language(keeper, path):
    keeper.get("/?lang=nb")
    assert "Ikke et gyldig valg" in keeper.submit(path, do="bid", trump="stars")


@pytest.mark.parametrize("numbers_followed", [False, True], ids=["no script", "script"])
def test_a_scoring_that_is_saved_again_is_all_ones_own(keeper, path, numbers_followed):
    address = f"{path}/scoring"
    fields = keeper.get(address).fields | {"scoring-preset": "exact-only"}
    if numbers_followed:
        fields = keeper.get(address, query_string=fields).fields
    keeper.submit(address, **picked("five"))

    refused = keeper.post(address, fields)
    assert refused.text.count("Save again to use yours.") == 1
    assert "has just changed this to “A made bid gives " in refused
    keeper.post(address, refused.fields)
    assert keeper.game(path).rules.scoring.preset == "exact-only"


def test_saving_a_form_unchanged_leaves_nothing_to_undo(keeper, path):
    assert keeper.submit(f"{path}/scoring").path == path
    assert "There is nothing to undo." in keeper.submit(path, do="undo")


def test_keys_from_a_form_for_an_earlier_round_are_not_ticked_in_this_one(keeper, path):
    stale = {"do": "score", "after": "old", "number": "1", "trump": "clubs", "hand-0": "1"}
    page = keeper.submit(path, stale)
    assert page.status == 409
    assert [given for _, given in page.tags if "checked" in given] == []


def test_the_pad_without_scripts_sent_twice_counts_once(keeper, path):
    write(keeper, path, {"do": "bid", "number": 2, "bids": {CATO: 0}})
    fields = keeper.get(path).fields | {"do": "score", "trump": "clubs", "hand-0": "2"}
    for _ in range(2):
        assert keeper.post(f"{path}/plain", fields).status == 200
    assert keeper.game(path).number == 3


def test_the_plain_page_says_so_if_no_bid_is_ticked(keeper):
    path = keeper.store(table())
    assert "No bid is ticked." in keeper.submit(f"{path}/plain", do="bid")
