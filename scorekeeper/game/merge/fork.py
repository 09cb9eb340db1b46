"""Finding the fork: the round from which two games differ too much to merge unit by unit."""

from dataclasses import dataclass
from itertools import zip_longest

from scorekeeper.game.actions.events import ConflictKind
from scorekeeper.game.merge.choosing import Sides
from scorekeeper.game.merge.entries import could_be_scored, has_other_taps, is_dealt_alike, play_in
from scorekeeper.game.model import Game, Round


@dataclass(frozen=True, kw_only=True)
class Fork:
    round_number: int
    kind: ConflictKind


def round_in(game: Game, round_number: int) -> Round | None:
    return game.rounds[round_number - 1] if round_number <= len(game.rounds) else None


def rounds_in_both(games: Sides[Game]) -> int:
    return min(len(game.rounds) for game in games.devices)


def plans(games: Sides[Game]) -> Sides[object]:
    """The cards of all the rounds are one unit, with the bonuses and fines that depend on them."""
    first = first_planned_points(games)

    def plan(game: Game) -> object:
        points = [round.adjustments for round in game.rounds[first - 1 :]] if first else []
        return game.cards, points

    return games.map(plan)


def first_planned_points(games: Sides[Game]) -> int | None:
    """The first round whose bonuses and fines are merged with the plan, and not one by one.

    Shortening a game drops those of the removed rounds, or moves them to the last round.
    """
    shortest = rounds_in_both(games)
    beyond = (round for game in games for round in game.rounds[shortest:])
    return shortest if any(round.adjustments for round in beyond) else None


def find(games: Sides[Game]) -> Fork | None:
    """The earliest fork, or None if there is none."""
    shortest = rounds_in_both(games)
    forks = [_fork_in_play(games, shortest), _fork_in_plans(games, shortest)]
    return min(filter(None, forks), key=lambda fork: fork.round_number, default=None)


def _fork_in_play(games: Sides[Game], shortest: int) -> Fork | None:
    for round_number in range(1, shortest + 1):
        base = round_in(games.base, round_number)
        ours, theirs = games.ours.round(round_number), games.theirs.round(round_number)
        both_changed = not Sides(base=base, ours=ours, theirs=theirs).map(play_in).changed_by
        if both_changed and (ours.begun or theirs.begun) and not is_dealt_alike(ours, theirs):
            return Fork(round_number=round_number, kind="round")
        if ours.scored != theirs.scored and _is_score_disputed(games, round_number):
            return Fork(round_number=round_number, kind="score")
    return None


def _is_score_disputed(games: Sides[Game], round_number: int) -> bool:
    """For a round that only one side has scored: whether the other side contradicts the score."""
    behind, ahead = sorted(games.devices, key=lambda game: game.round(round_number).scored)
    base = round_in(games.base, round_number)
    if base and base.scored:  # The score was undone.
        return _has_entered_from(ahead, games.base, round_number)

    unscored, scored = behind.round(round_number), ahead.round(round_number)
    if has_other_taps(base, unscored, scored) and not could_be_scored(unscored):
        return True

    # Under the plan of `behind`, this score would end a game that both sides are still playing.
    if round_number < len(behind.rounds) or ahead.finished:
        return False
    return plans(games).changed_by != ("ours" if ahead is games.ours else "theirs")


def _fork_in_plans(games: Sides[Game], shortest: int) -> Fork | None:
    cards = zip_longest(games.ours.cards, games.theirs.cards)
    differing = (number for number, (ours, theirs) in enumerate(cards, 1) if ours != theirs)
    round_number = next(differing, shortest)
    planner = plans(games).changed_by
    if planner:
        other = games.theirs if planner == "ours" else games.ours
        first_dropped = len(games.of(planner).rounds) + 1
        if not _has_entered_from(other, games.base, first_dropped):
            return None
    rounds = [round_in(game, round_number) for game in games.devices]
    is_begun = any(round and round.begun for round in rounds)
    return Fork(round_number=round_number, kind="round" if is_begun else "plan")


def _has_entered_from(game: Game, base: Game, round_number: int) -> bool:
    """Whether this round or a later one has entries that are not as in the base."""
    for number, round in enumerate(game.rounds[round_number - 1 :], round_number):
        before = round_in(base, number)
        if round.begun and play_in(round) != play_in(before):
            return True
        if round.begun and before and round.dealer != before.dealer:
            return True
        usual_trumps = (None, game.rules.fixed_trump(number), before and before.trump)
        if round.trump not in usual_trumps:
            return True
    return False
