import pytest

from tests.games import ANNE, BJORN, table, with_round


@pytest.fixture
def path(keeper):
    return keeper.store(with_round(table(), bids=[1, 0, 1, 0], tricks=[1, 0, 2, 0]))


def write(keeper, path, action, id="w1"):
    fields = keeper.get(path).fields
    headers = {"X-CSRFToken": fields["csrf_token"], "Accept": "application/json"}
    body = {"id": id, "after": fields["after"], "action": action}
    return keeper.open(f"{path}/writes", method="POST", json=body, headers=headers).response


def test_the_server_refuses_the_forbidden_bid(keeper):
    answer = write(keeper, keeper.store(table()), {"do": "bid", "number": 1, "bids": {BJORN: 3}})
    assert answer.status_code == 422
    assert answer.json == {"message": "Bjørn can’t bid 3: the bids would add up to 3."}


def test_a_poll_gets_the_board_only_when_it_has_changed(keeper, path):
    seen = {"If-None-Match": keeper.get(f"{path}/board").response.headers["ETag"]}
    assert keeper.get(f"{path}/board", headers=seen).status == 304
    write(keeper, path, {"do": "bid", "number": 2, "bids": {ANNE: 1}})
    assert (
        keeper.get(f"{path}/board", headers=seen).response.json["undo"][0]["said"] == "Anne bid 1"
    )


def test_a_correction_to_a_forbidden_bid_must_be_meant(keeper, path):
    page = keeper.submit(f"{path}/rounds/1", {f"bid-{BJORN}": "1"})
    assert "Bjørn can’t bid 1" in page
    assert "1!→0" in keeper.post(page.path, page.fields | {"as_played": "on"})


def test_a_form_from_before_another_change_is_refused_and_kept(keeper, path):
    fields = keeper.get(f"{path}/names").fields | {"title": "Friday"}
    write(keeper, path, {"do": "turn_round"})
    page = keeper.post(f"{path}/names", fields)
    assert page.status == 409 and page.fields["title"] == "Friday"
    keeper.post(page.path, page.fields)
    assert keeper.game(path).title == "Friday"


def test_a_form_sent_twice_counts_once(keeper, path):
    fields = keeper.get(f"{path}/players").fields | {"do": "join", "name": "Even", "total": "20"}
    for _ in range(2):
        assert keeper.post(f"{path}/players", fields).status == 200
    assert [player.start for player in keeper.game(path).players] == [0, 0, 0, 0, 20]


def test_saving_a_form_unchanged_leaves_nothing_to_undo(keeper, path):
    for page in ("rounds/1", "rounds/1/points", "scoring", "names"):
        assert keeper.submit(f"{path}/{page}").path == path
    assert "There is nothing to undo." in keeper.submit(path, do="undo")


def test_a_stale_form_with_a_mistake_is_told_of_the_other_change_first(keeper, path):
    fields = keeper.get(f"{path}/names").fields | {"date": "someday"}
    write(keeper, path, {"do": "turn_round"})
    assert keeper.post(f"{path}/names", fields).status == 409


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
