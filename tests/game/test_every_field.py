"""A field that is added to a game comes along everywhere, or one of these tests says where not."""

import datetime
from dataclasses import dataclass, fields, is_dataclass, replace

import pytest

from scorekeeper.files import gamefile
from scorekeeper.files.exports import long_csv
from scorekeeper.files.schema import GameFile
from scorekeeper.game.actions.start import play_again
from scorekeeper.game.merge import merge
from scorekeeper.game.model import FACTS, Game, Round
from scorekeeper.game.rules import STANDARD, Rules
from scorekeeper.loading.overlay import laid_over
from scorekeeper.words.rules import in_force
from tests.every_field import GAME, RULES, default_of, hand, player
from tests.games import ANNE, BJORN, DINA
from tests.loading.reading import found_in


def with_round(game, index, **changes):
    rounds = list(game.rounds)
    rounds[index] = replace(rounds[index], **changes)
    return replace(game, rounds=tuple(rounds))


def parts_of(value):
    """It and every dataclass inside it."""
    if is_dataclass(value):
        yield value
        value = vars(value)
    if isinstance(value, dict):
        value = tuple(value.values())
    if isinstance(value, tuple):
        for inner in value:
            yield from parts_of(inner)


def test_the_game_has_every_field_off_its_default_somewhere():
    every, used = set(), set()
    for part in parts_of(GAME):
        for field in fields(part):
            name = f"{type(part).__name__}.{field.name}"
            every.add(name)
            if getattr(part, field.name) != default_of(field):
                used.add(name)
    assert every - used == set()


@pytest.mark.parametrize("fact", FACTS)
def test_a_fact_has_a_key_in_the_game_file(fact):
    assert fact in GameFile.model_fields, f"Add {fact} to GameFile in files/schema.py"


@pytest.mark.parametrize("rule", [field.name for field in fields(Rules)])
def test_a_house_rule_is_put_in_words(rule):
    """Some rules matter only in turn, and some only with fists."""
    usual = [STANDARD, replace(STANDARD, bidding="fists")]
    changed = [replace(rules, **{rule: getattr(RULES, rule)}) for rules in usual]
    assert list(map(in_force, changed)) != list(map(in_force, usual)), f"Word {rule} in rules.py"


def test_the_game_file_holds_all_but_what_is_only_for_the_round_in_play():
    (loaded,) = found_in(gamefile.write(GAME).encode()).games
    assert loaded.game == with_round(GAME, 2, tapped={}, redeals=0, absent_dealer=None)


def test_a_file_laid_over_the_game_keeps_every_field_that_it_lacks():
    (loaded,) = found_in(long_csv.write(GAME).encode()).games
    assert laid_over(GAME, loaded) == GAME


def test_a_file_laid_over_the_game_keeps_the_rest_of_a_round_that_it_changes():
    changed = with_round(GAME, 0, hands=GAME.rounds[0].hands | {DINA: hand(1, 0)})
    (loaded,) = found_in(long_csv.write(changed).encode()).games
    assert laid_over(GAME, loaded) == changed


@pytest.mark.parametrize("fact", FACTS)
def test_a_file_laid_over_the_game_brings_a_fact_that_the_game_lacks(fact):
    (loaded,) = found_in(gamefile.write(replace(GAME, id="")).encode()).games
    assert laid_over(without(fact), loaded) == GAME


def test_play_again_keeps_the_facts_the_rules_and_who_the_players_are():
    again = play_again(GAME, today=datetime.date(2027, 1, 8))
    assert again == replace(
        GAME,
        id=again.id,
        date=datetime.date(2027, 1, 8),
        players=(player(0, "Anne"), player(1, "Bjørn"), player(2, "Cato")),
        rounds=again.rounds,
    )


def without(fact):
    (field,) = (field for field in fields(Game) if field.name == fact)
    return replace(GAME, **{fact: default_of(field)})


def merged_both_ways(base, one, other):
    merges = merge(base, one, other, {}), merge(base, other, one, {})
    assert [merged.open for merged in merges] == [(), ()]
    assert merges[0].game == merges[1].game
    return merges[0].game


@pytest.mark.parametrize("fact", FACTS)
def test_a_merge_takes_a_fact_from_the_side_that_set_it(fact):
    base = without(fact)
    game = merged_both_ways(base, GAME, with_round(base, 2, trump="spades"))
    assert game == with_round(GAME, 2, trump="spades")


@pytest.mark.parametrize("rule", [field.name for field in fields(Rules) if field.name != "scoring"])
def test_a_merge_takes_a_rule_from_the_side_that_set_it(rule):
    usual = getattr(Rules(scoring=RULES.scoring), rule)
    base = replace(GAME, rules=replace(RULES, **{rule: usual}))
    game = merged_both_ways(base, GAME, replace(base, title="Other"))
    assert game == replace(GAME, title="Other")


def test_a_merge_takes_the_players_from_the_side_that_changed_them():
    base = replace(GAME, players=(player(ANNE, "Ane"), *GAME.players[1:]))
    assert merged_both_ways(base, GAME, replace(base, title="Other")).players == GAME.players


@pytest.mark.parametrize("index", [0, 2, 3], ids=["scored", "in play", "to come"])
def test_a_merge_keeps_every_field_of_a_round_that_both_sides_changed(index):
    fined = {"adjustments": {BJORN: -1}}
    with_spades = {"trump": "spades"}
    game = merged_both_ways(
        GAME, with_round(GAME, index, **fined), with_round(GAME, index, **with_spades)
    )
    assert game == with_round(GAME, index, **fined, **with_spades)


@dataclass(frozen=True, kw_only=True)
class RoundWithNote(Round):
    note: str = ""


@pytest.mark.parametrize("index", [0, 2, 3], ids=["scored", "in play", "to come"])
def test_a_merge_takes_a_field_that_it_has_never_heard_of_from_the_side_that_set_it(index):
    base = replace(GAME, rounds=tuple(RoundWithNote(**vars(round)) for round in GAME.rounds))
    game = merged_both_ways(
        base, with_round(base, index, note="Coffee"), with_round(base, index, trump="spades")
    )
    assert game == with_round(base, index, note="Coffee", trump="spades")
