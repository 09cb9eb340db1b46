"""What the laptop does with a tablet's pushes. Bjørn deals three cards, and Cato bids first."""

import re
from dataclasses import replace
from random import Random

import pytest
from pydantic_core import to_jsonable_python

from scorekeeper import create_app
from scorekeeper.cli import demo
from scorekeeper.game.actions.events import Undo
from scorekeeper.game.actions.plan import ChangeRules
from scorekeeper.game.actions.play import Bid, Correct, Score, TapTricks
from scorekeeper.game.actions.table import ChangeSeat, Regroup, Rename
from scorekeeper.game.rules import STANDARD
from scorekeeper.store import backups, catalogue, keys, revisions
from tests.games import ANNE, BJORN, CATO, DINA, played, table, with_bids
from tests.store.steps import do, wait_for_backups
from tests.stored import game_id
from tests.web.visitor import Visitor


@pytest.fixture
def path(keeper):
    return keeper.store(table())


def chain(after, *events, name="w"):
    writes = []
    for number, event in enumerate(events):
        writes.append({"id": f"{name}{number}", "after": after, "action": event.as_data()})
        after = f"{name}{number}"
    return writes


def whole(game, code="put_back", id="whole"):
    return {"id": id, "after": "", "action": {"do": code, "game": to_jsonable_python(game)}}


def cato_bids(bid):
    return Bid(number=1, bids={CATO: bid})


def picking(side, question):
    return {conflict["key"]: side for conflict in question.json["conflicts"]}


def versions_in_log(keeper, path):
    """The games that the log's buttons open."""
    log = keeper.get(f"{path}/log")
    addresses = [button["formaction"] for button in log.find("button") if "formaction" in button]
    return [keeper.game(keeper.post(address, log.fields).path) for address in addresses]


def let_in(folder):
    return Visitor(create_app(folder)).enter()


def restored(keeper):
    wait_for_backups()
    keeper.db.close()
    backups.restore(backups.listed(keeper.db.backups)[0], keeper.db.path, keeper.db.backups)
    return let_in(keeper.db.path.parent)


def test_a_push_that_comes_twice_counts_once_and_keeps_its_undo_steps(keeper, path):
    writes = chain(game_id(path), cato_bids(1), cato_bids(2), Undo(), Bid(number=1, bids={DINA: 1}))
    for _ in range(2):
        assert keeper.push(path, writes).status_code == 204
    steps = keeper.get(f"{path}/board").response.json["undo"]
    assert [step["said"] for step in steps] == ["Dina bid 1", "Cato bid 1"]
    assert len(list(revisions.log(keeper.db, game_id(path)))) == 5


def test_a_branch_is_on_disk_before_the_question_and_can_be_had_if_none_is_answered(keeper, path):
    do(keeper.db, cato_bids(2), game=game_id(path))
    answer = keeper.push(path, chain(game_id(path), cato_bids(1)))
    assert answer.status_code == 409
    assert keeper.game(path).current.bids == {CATO: 2}
    assert "Cato bid 1 (not in this game)" in keeper.get(f"{path}/log")
    assert [game.current.bids for game in versions_in_log(keeper, path)] == [{CATO: 1}]


@pytest.mark.parametrize(("side", "kept", "lost"), [("ours", 1, 2), ("theirs", 2, 1)])
def test_the_side_that_is_not_picked_can_be_had_back(keeper, path, side, kept, lost):
    do(keeper.db, cato_bids(2), game=game_id(path))
    writes = chain(game_id(path), cato_bids(1))
    picks = picking(side, keeper.push(path, writes))
    assert keeper.push(path, writes, picks=picks).status_code == 204
    assert keeper.game(path).current.bids == {CATO: kept}
    for _ in range(2):
        assert [game.current.bids for game in versions_in_log(keeper, path)] == [{CATO: lost}]
    assert len(catalogue.ids(keeper.db)) == 2


def test_the_log_warns_of_a_version_that_lacks_scored_rounds(keeper, path):
    do(keeper.db, cato_bids(2), game=game_id(path))
    keeper.push(path, chain(game_id(path), cato_bids(1)))
    assert "fewer rounds" not in keeper.get(f"{path}/log")
    for move in demo.moves(keeper.game(path), Random(1)):
        do(keeper.db, move, game=game_id(path))
    assert "It has fewer rounds than the game." in keeper.get(f"{path}/log")


def test_a_version_does_not_replace_a_game_that_has_moved_on_since_the_log_was_read(keeper, path):
    do(keeper.db, cato_bids(2), game=game_id(path))
    keeper.push(path, chain(game_id(path), cato_bids(1)))
    log = keeper.get(f"{path}/log")
    do(keeper.db, Bid(number=1, bids={DINA: 1}), game=game_id(path))
    (form,) = log.find("form")
    assert "The game was changed somewhere else first" in keeper.post(form["action"], log.fields)
    assert keeper.game(path).current.bids == {CATO: 2, DINA: 1}


@pytest.mark.parametrize(("side", "is_back"), [("ours", True), ("theirs", False)])
def test_entries_in_a_deleted_game_are_kept_whether_or_not_it_comes_back(
    keeper, path, side, is_back
):
    catalogue.set_binned(keeper.db, game_id(path), True)
    writes = chain(game_id(path), cato_bids(1))
    keeper.push(path, writes, picks=picking(side, keeper.push(path, writes)))
    assert revisions.head_even_if_binned(keeper.db, game_id(path)).game.current.bids == {CATO: 1}
    assert bool(catalogue.ids(keeper.db)) == is_back


def test_a_game_travels_with_its_players_ids_and_its_tapped_tricks(keeper):
    game = ChangeSeat(player=ANNE, left_of=CATO).apply(replace(table(), id="lost"))
    game = TapTricks(number=1, tricks={DINA: 2}).apply(with_bids(game, [0, 0, 0, 0]))
    assert keeper.push("/games/lost", [whole(game)]).status_code == 204
    assert keeper.game("/games/lost") == game


def places_in(data):
    """Each list or dict inside, with each of its keys."""
    for key, inner in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(inner, dict | list):
            yield from places_in(inner)


def test_a_whole_game_with_an_odd_value_is_refused_or_can_be_shown(keeper):
    random, statuses = Random(1), set()
    odd = [None, True, -1, 0, 3, 99, 10**30, 1.5, "", "x\0", "Anne", [], {}, {"9": 1}, {"0": 9}]
    for number in range(150):
        write = whole(replace(with_bids(played(table(), 1), [0, 0, 0, 0]), id=f"g{number}"))
        holder, key = random.choice([*places_in(write["action"]["game"])])
        holder[key] = random.choice(odd)
        status = keeper.push(f"/games/g{number}", [write]).status_code
        statuses.add(status)
        assert keeper.get(f"/games/g{number}").status == (200 if status == 204 else 404)
    assert statuses == {204, 422}


@pytest.mark.parametrize("changed", [{"after": "other"}, {"id": "w0"}])
def test_writes_that_are_no_chain_are_refused(keeper, path, changed):
    first, second = chain(game_id(path), cato_bids(1), cato_bids(2))
    assert keeper.push(path, [first, second | changed]).status_code == 422


def test_another_start_under_the_same_id_is_not_taken_for_the_stored_one(keeper, path):
    other = replace(keeper.game(path), title="Another night")
    answer = keeper.push(path, [whole(other, "start", other.id)])
    assert (answer.status_code, keeper.game(path).title) == (409, "")


def test_a_folder_keeps_its_id_through_a_restore_and_takes_no_other_folders_game(keeper, path):
    own = keeper.get("/tablet").response.json["folder"]
    keeper.db.back_up()
    keeper = restored(keeper)
    writes = chain(game_id(path), cato_bids(1))
    for other in ("another", ""):
        assert keeper.send(f"{path}/push?folder={other}", {"writes": writes}).status_code == 421
    assert keeper.get(f"{path}/board?folder=another&has=w0").status == 421
    assert keeper.send(f"{path}/push?folder={own}", {"writes": writes}).status_code == 204


def test_a_demo_says_that_it_is_one_and_takes_no_other_folders_game(tmp_path):
    keys.folder_id(tmp_path, prefix=keys.DEMO)
    keeper = let_in(tmp_path)
    assert "This is a demo." in keeper.get("/")
    answer = keeper.send("/games/mine/push?folder=home", {})
    assert (answer.status_code, "a demo" in answer.json["message"]) == (421, True)


def test_a_device_is_not_told_that_an_unmerged_write_has_gone_in(keeper, path):
    do(keeper.db, cato_bids(2), game=game_id(path))
    writes = chain(game_id(path), cato_bids(1))
    picks = picking("ours", keeper.push(path, writes))
    assert (keeper.push(path, writes).status_code, keeper.board(path, "w0").status) == (409, 412)
    keeper.push(path, writes, picks=picks)
    assert keeper.push(path, writes).status_code == 204
    (overruled,) = keeper.board(path, "w0").response.json["overruled"]
    assert overruled["pushed"] == "w0"


def test_a_device_that_puts_back_fewer_rounds_takes_nobody_back(keeper):
    path = keeper.store(played(table(), 4))
    longer = keeper.game(path)
    shorter = replace(played(table(), 2), id=longer.id)
    assert keeper.push(path, [whole(shorter)]).status_code == 204
    assert (keeper.board(path, "whole").status, keeper.game(path)) == (200, longer)
    assert [game.rounds for game in versions_in_log(keeper, path)] == [shorter.rounds]


def test_a_game_that_is_not_over_has_no_picture(keeper):
    path = keeper.store(played(table(), 4))
    for address in (path, keeper.watch_link(path)):
        assert "The game is not over on the laptop" in keeper.get(f"{address}/result.svg")


@pytest.mark.parametrize("lost", ["withdrawn.keys", "games.sqlite"])
def test_a_withdrawn_watch_link_stays_withdrawn_after_a_restore(keeper, path, lost):
    """With no file, as before an upgrade, or with no database to look in."""
    withdrawn = keeper.watch_link(path)
    keeper.db.back_up()
    for _ in range(2):
        keeper.submit(f"{path}/watch")
    current = keeper.watch_link(path)
    keeper.db.close()
    for file in keeper.db.path.parent.glob(f"{lost}*"):
        file.unlink()
    keeper = restored(keeper)
    assert (keeper.get(withdrawn).status, keeper.get(current).status) == (404, 200)


@pytest.mark.parametrize("length", [0, 5, 12, 22 + 12])
def test_a_list_of_withdrawn_links_that_is_cut_short_opens_no_game(keeper, path, length, caplog):
    links = [keeper.watch_link(path)]
    keeper.db.back_up()
    for _ in range(2):
        keeper.submit(f"{path}/watch")
        links.append(keeper.watch_link(path))
    keeper.db.close()
    for file in keeper.db.path.parent.glob("games.sqlite*"):
        file.unlink()
    file = keeper.db.path.with_name("withdrawn.keys")
    file.write_bytes(file.read_bytes()[:length])
    keeper = restored(keeper)
    new = keeper.watch_link(path)
    assert {keeper.get(link).status for link in links} == {404}
    assert len(new) == len(links[0]) and "every game has a new watch link" in caplog.text
    assert let_in(keeper.db.path.parent).get(new).status == 200


def test_play_again_without_scripts_follows_the_table(keeper):
    path = keeper.store(played(table()))
    by_mistake = keeper.submit(path, to=f"{path}/again").path
    assert keeper.submit(path, to=f"{path}/again").path == by_mistake
    keeper.act(path, Rename(names=["Ane", "Bjørn", "Cato", "Dina"], title="", date=None))
    assert keeper.game(keeper.submit(path, to=f"{path}/again").path).names[0] == "Ane"


@pytest.mark.parametrize("side", ["ours", "theirs"])
def test_the_log_marks_the_taps_of_a_whole_game_that_was_not_picked(keeper, path, side):
    do(keeper.db, Regroup(group="Club"), game=game_id(path))
    shared = revisions.head(keeper.db, game_id(path))
    ours, theirs = (list(demo.moves(shared.game, Random(seed))) for seed in (1, 2))
    do(keeper.db, *theirs, game=game_id(path))
    writes = chain(shared.id, *ours)
    keeper.push(path, writes, picks=picking(side, keeper.push(path, writes)))

    log = keeper.get(f"{path}/log").text
    pushed, stored = re.findall(r"Round 5 scored( \(not in this game\))?", log)
    assert (bool(pushed), bool(stored)) == (side == "theirs", side == "ours")
    assert "“Club” (not in this game)" not in log


def test_the_log_marks_only_the_bid_that_lost(keeper, path):
    do(keeper.db, cato_bids(2), game=game_id(path))
    writes = chain(game_id(path), cato_bids(1), Bid(number=1, bids={DINA: 1}))
    keeper.push(path, writes, picks=picking("theirs", keeper.push(path, writes)))
    do(keeper.db, Bid(number=1, bids={DINA: 2}), game=game_id(path))  # It was in, and is changed.
    log = keeper.get(f"{path}/log")
    assert "Cato bid 1 (not in this game)" in log
    assert log.text.count("not in this game") == 1


@pytest.mark.parametrize(
    "parts",
    [[], "bid", [1], [{"do": "undo"}], [{"do": "replace"}], [{"do": "compound", "parts": []}]],
)
def test_a_compound_holds_only_a_tablets_own_actions(keeper, path, parts):
    write = {"id": "w", "after": game_id(path), "action": {"do": "compound", "parts": parts}}
    assert keeper.push(path, [write]).status_code == 422


def test_the_log_does_not_mark_a_shared_round_that_the_other_device_corrected(keeper, path):
    tricks = {ANNE: 0, BJORN: 0, CATO: 1, DINA: 2}
    first_round = Bid(number=1, bids={BJORN: 0, CATO: 1}), Score(number=1, tricks=tricks)
    do(keeper.db, *first_round, game=game_id(path))
    shared = revisions.head(keeper.db, game_id(path))
    bids = shared.game.round(1).bids
    moved = tricks | {ANNE: 1, DINA: 1}
    correction = Correct(number=1, bids=bids, tricks=moved, dealer=BJORN, trump=None)
    do(keeper.db, correction, Bid(number=2, bids={DINA: 2}), game=game_id(path))
    writes = chain(shared.id, Bid(number=2, bids={DINA: 1}))
    keeper.push(path, writes, picks=picking("theirs", keeper.push(path, writes)))
    assert re.findall(r"(\w+ bid \d|scored) \(not in", keeper.get(f"{path}/log").text) == [
        "Dina bid 1"
    ]


def test_rules_with_a_number_out_of_range_are_refused(keeper, path):
    game, change = keeper.game(path), ChangeRules(rules=replace(STANDARD, double_rounds=(-1,)))
    assert keeper.push(path, chain(game_id(path), change)).status_code == 422
    assert keeper.game(path) == game
