from collections import Counter
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from scorekeeper.game.actions.table import Join, SitOut
from scorekeeper.game.rules.scoring import PRESETS
from scorekeeper.league.records import HeadToHead, Share, records
from scorekeeper.league.summary import summarize
from tests.games import ANNE, DINA, finished_games, played, result, table, totals, with_round


def records_of(*games, spellings=None):
    return records(map(summarize, games), spellings or {})


@settings(max_examples=15)
@given(st.lists(finished_games(), min_size=1, max_size=4))
def test_a_record_agrees_with_a_count_by_hand(games):
    count, places = Counter(), []
    for game in games:
        places.append(1 + sum(total > totals(game)["Anne"] for total in totals(game).values()))
        for round in game.rounds:
            bid, took = round.hands[ANNE].bid, round.hands[ANNE].tricks
            outcome = "made" if bid == took else "over" if bid > took else "under"
            for group in ("all", "dealing" if round.dealer == ANNE else "not", str(round.cards)):
                count.update([group, (group, outcome)])

    def share(group, outcome="made"):
        return Share(part=count[group, outcome], whole=count[group])

    anne = records_of(*games)["anne"]
    assert (anne.wins, anne.average_place) == (places.count(1), sum(places) / len(games))
    assert anne.made == share("all")
    assert (anne.overbid, anne.underbid) == (share("all", "over"), share("all", "under"))
    assert (anne.made_when(True), anne.made_when(False)) == (share("dealing"), share("not"))
    assert anne.made_by_cards() == {n: share(str(n)) for n in range(1, 11) if count[str(n)]}


def test_an_unfinished_game_gives_hands_but_no_win():
    anne = records_of(with_round(table(), bids=[3, 1, 0, 0], tricks=[3, 0, 0, 0]))["anne"]
    assert (anne.made, anne.wins, anne.average_place) == (Share(part=1, whole=1), 0, None)


def test_a_round_sat_out_counts_for_nothing():
    assert records_of(played(SitOut(player=ANNE, number=2).apply(table())))["anne"].made.whole == 4


def test_a_player_is_their_name_in_any_case_and_marked_spelling():
    games = [played(table([name, "Ola", "Kari"])) for name in ("Åse", "ÅSE", "Aase")]
    assert len(records_of(*games)["åse"].games) == 2
    assert len(records_of(*games, spellings={"aase": "Åse"})["åse"].games) == 3


def test_points_are_compared_only_between_games_of_the_same_rules_and_length():
    alike = [played(table(), seed=seed) for seed in (1, 2, 3)]
    others = [played(table(cards=[3])), played(table(scoring=PRESETS["squares"]))]
    best = records_of(*others, *alike)["anne"].best_games()
    assert [among for _, _, among in best] == [3, 1, 1]
    assert best[0][1].total == max(totals(game)["Anne"] for game in alike)


def test_a_game_joined_late_is_no_best_game():
    game = played(Join(name="Even", left_of=DINA, start=99, number=2).apply(table()))
    assert records_of(game)["even"].best_games() == []


def test_the_longest_run_of_wins_takes_in_shared_wins_and_only_the_players_own_games():
    totals = [(9, 1), (1, 9), (9, 1), (5, 5), (9, 1), (1, 9)]
    games = [result(Liv=liv, Jon=jon) for liv, jon in totals]
    games.insert(3, result(Ola=9, Jon=1))
    everybody = records_of(*games)
    assert [everybody[name].longest_run_of_wins for name in ("liv", "jon", "ola")] == [3, 1, 1]


def test_a_player_is_ahead_of_level_with_or_behind_each_of_the_others():
    games = [result(Liv=5, Jon=1, Ola=9), result(Liv=5, Ola=5), result(Jon=9, Bo=1)]
    everybody = records_of(*(replace(game, id=str(n)) for n, game in enumerate(games)))
    assert everybody["liv"].head_to_head(everybody.values()) == [
        HeadToHead(other="Ola", ahead=0, level=1, behind=1),
        HeadToHead(other="Jon", ahead=1, level=0, behind=0),
    ]
