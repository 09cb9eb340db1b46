"""Merging the rounds: unit by unit up to a fork, and from there on as the picked side has them."""

from dataclasses import replace
from operator import methodcaller

from scorekeeper.game.actions.dealing import next_dealer
from scorekeeper.game.merge import entries, fork
from scorekeeper.game.merge.choosing import Chooser, Side, Sides, Unmergeable
from scorekeeper.game.model import Game, Hand, Round

_PLAY = ("cards", "redeals", "hands", "tapped", "written")
_MERGED_SEPARATELY = (*_PLAY, "dealer", "absent_dealer", "trump", "adjustments", "corrected")


def merged(game: Game, games: Sides[Game], chooser: Chooser) -> tuple[Round, ...]:
    """`game` has the merged players and rules. While a fork is open, the rounds stop before it."""
    found = fork.find(games)
    planner = _picked_at(found, games, chooser) if found else fork.plans(games).changed_by
    planned = games.of(planner or "theirs")
    last_mixed = found.round_number - 1 if found else fork.rounds_in_both(games)
    first_planned_points = fork.first_planned_points(games)

    rounds: list[Round] = []
    for number in range(1, (len(planned.rounds) if planner else last_mixed) + 1):
        sources = games if number <= last_mixed else games.map(lambda _: planned)
        round = _round(game, number, sources, chooser)
        is_begun = round.begun
        if not is_begun:
            hands = _hands(game, number, games)
            round = replace(round, cards=planned.round(number).cards, hands=hands)
        if first_planned_points and number >= first_planned_points:
            points = planned.round(number).adjustments
        else:
            points = _adjustments(game, number, games, chooser)
        dealer = _noted_dealer(number, sources, chooser, is_begun=is_begun)
        if dealer not in round.hands and is_begun:
            dealer = round.dealer  # The one that the bids were made under.
        if dealer not in round.hands:
            dealer = next_dealer(game, rounds[-1].dealer if dealer is None else dealer, round.hands)
        rounds.append(replace(round, dealer=dealer, adjustments=points))
    return tuple(rounds)


def _picked_at(found: fork.Fork, games: Sides[Game], chooser: Chooser) -> Side | None:
    rounds_before = found.round_number - 1
    ours, theirs = (side.rounds[rounds_before:] for side in games.devices)
    number = rounds_before if found.kind == "plan" else found.round_number
    return chooser.pick(ours, theirs, found.kind, number=number)


def _versions(games: Sides[Game], round_number: int) -> Sides[Round]:
    """Each side's version of a round. A game that is too short gets the round it would add."""

    def version(game: Game) -> Round:
        if round := fork.round_in(game, round_number):
            return round
        hands = game.new_hands(round_number)
        trump = game.rules.fixed_trump(round_number)
        return Round(cards=0, dealer=next(iter(hands)), hands=hands, trump=trump)

    return games.map(version)


def _round(game: Game, round_number: int, games: Sides[Game], chooser: Chooser) -> Round:
    """Merge a round, except for its dealer and its bonuses and fines."""
    rounds = _versions(games, round_number)
    if side := rounds.map(entries.play_in).changed_by:
        round = rounds.of(side)
    elif rounds.ours.begun or rounds.theirs.begun:
        round = entries.merged(game, round_number, rounds, chooser)
    else:
        round = max(rounds.devices, key=lambda version: version.redeals)
    return replace(
        round,
        **rounds.agreed_fields(but=_MERGED_SEPARATELY),
        trump=chooser.choose(rounds.attribute("trump"), kind="trump", number=round_number),
        corrected=round.scored and rounds.attribute("corrected").agreed,
    )


def _adjustments(
    game: Game, round_number: int, games: Sides[Game], chooser: Chooser
) -> dict[int, int]:
    """Each player's bonus or fine is a unit."""
    versions = _versions(games, round_number).attribute("adjustments")
    merged_points = {}
    for player in game.players:
        own = versions.map(methodcaller("get", player.id))
        if points := chooser.choose(own, kind="points", number=round_number, player=player.id):
            merged_points[player.id] = points
    return merged_points


def _hands(game: Game, round_number: int, games: Sides[Game]) -> dict[int, Hand]:
    """Before the bidding, whether a player takes part is a unit for each of them."""
    base, ours, theirs = _versions(games, round_number).attribute("hands")
    sitting_out = (base.keys() - ours.keys()) | (base.keys() - theirs.keys())
    hands = {
        player_id: replace(hand, bid=None, tricks=None, skipped=False)
        for player_id, hand in (ours | theirs).items()
        if player_id not in sitting_out and game.player(player_id).is_there(round_number)
    }
    if not hands:
        raise Unmergeable
    return hands


def _noted_dealer(
    round_number: int, games: Sides[Game], chooser: Chooser, *, is_begun: bool
) -> int | None:
    """The merged dealer, or None if the deal simply passes on and so follows the merged seats."""
    dealers = games.map(lambda game: _dealer_unless_derived(game, round_number))
    if None not in dealers.devices:
        return chooser.choose(dealers, kind="dealer", number=round_number)
    noted = dealers.theirs if dealers.ours is None else dealers.ours
    return noted if is_begun or noted != dealers.base else None


def _dealer_unless_derived(game: Game, round_number: int) -> int | None:
    round = fork.round_in(game, round_number)
    if not round:
        return None
    if round.begun or round_number == 1:
        return round.dealer
    next_in_turn = next_dealer(game, game.round(round_number - 1).dealer, round.hands)
    return None if round.dealer == next_in_turn else round.dealer
