"""Merging the bids and tricks of a round that was dealt alike on both sides."""

from dataclasses import replace

from scorekeeper.game.merge.choosing import Chooser, Sides
from scorekeeper.game.model import Game, Hand, Round

_MERGED_SEPARATELY = ("bid", "tricks", "skipped")


def play_in(round: Round | None) -> object:
    """The round's deal, and the entries that hold only for that deal, as one comparable value."""
    return round and (round.cards, round.redeals, round.hands, round.tapped, round.written)


def is_dealt_alike(one: Round, other: Round) -> bool:
    """Where only one side noted a redeal, the same bids show that it is the same deal."""
    is_same_deal = one.redeals == other.redeals or one.bids == other.bids
    is_same_size = one.cards == other.cards and one.hands.keys() == other.hands.keys()
    return is_same_deal and is_same_size and not (one.written or other.written)


def has_other_taps(base: Round | None, unscored: Round, scored: Round) -> bool:
    """Whether one side has newly tapped tricks that contradict the other side's score."""
    before = base.tapped if base and is_dealt_alike(base, unscored) else {}
    new_taps = unscored.tapped.items() - before.items()
    return not new_taps <= scored.taken.items()


def could_be_scored(round: Round) -> bool:
    return round.all_bid and sum(round.tricks.values()) == round.cards


def merged(game: Game, round_number: int, rounds: Sides[Round], chooser: Chooser) -> Round:
    """Their round, with the bids and tricks of both sides. `game` supplies the rules."""
    if not all(is_dealt_alike(rounds.base, round) for round in rounds.devices):
        blank = dict.fromkeys(rounds.theirs.hands, Hand())
        rounds = replace(rounds, base=replace(rounds.theirs, hands=blank, tapped={}))
    is_scored = rounds.attribute("scored").agreed
    hands = _bids(game, round_number, rounds, chooser)
    round = replace(rounds.theirs, redeals=max(side.redeals for side in rounds.devices))
    if not is_scored:
        return replace(round, hands=hands, tapped=_tapped(round_number, rounds, chooser))
    tricks = _scored_tricks(round_number, rounds, chooser)
    hands = {
        player_id: replace(hand, tricks=tricks[player_id], skipped=False)
        for player_id, hand in hands.items()
    }
    return replace(round, hands=hands, tapped={})


def _bids(game: Game, round_number: int, rounds: Sides[Round], chooser: Chooser) -> dict[int, Hand]:
    """The hands with the merged bids, and without tricks."""
    is_scored = rounds.attribute("scored").agreed
    open_before = len(chooser.open)
    hands = {}
    for player_id in rounds.theirs.hands:
        versions = _hands_of(rounds, player_id)
        bids = versions.attribute("bid")
        if is_scored and None in bids.devices:  # One side cleared a bid that the other scored.
            bids = replace(bids, base=None)
        bid = chooser.choose(bids, kind="bid", number=round_number, player=player_id)
        is_skipped = all(hand.skipped for hand in versions.devices if hand.bid == bid)
        hands[player_id] = Hand(
            **versions.agreed_fields(but=_MERGED_SEPARATELY), bid=bid, skipped=is_skipped
        )

    breaks_limit = game.breaks_limit(replace(rounds.theirs, hands=hands))
    was_played_so = any(game.breaks_limit(round) for round in rounds.devices)
    can_pick = not is_scored or all(round.all_bid for round in rounds.devices)
    if breaks_limit and not was_played_so and can_pick and len(chooser.open) == open_before:
        picked = chooser.ask(rounds.ours, rounds.theirs, kind="rule", number=round_number)
        return {player_id: replace(hand, tricks=None) for player_id, hand in picked.hands.items()}
    return hands


def _hands_of(rounds: Sides[Round], player_id: int) -> Sides[Hand]:
    return rounds.map(lambda round: round.hands[player_id])


def _tapped(round_number: int, rounds: Sides[Round], chooser: Chooser) -> dict[int, int]:
    """Merge the tapped tricks, with each player's as a unit."""
    tapped = {}
    for player_id in rounds.theirs.hands:
        taps = _taps_of(rounds, player_id)
        tricks = chooser.choose(taps, kind="took", number=round_number, player=player_id)
        if tricks is not None:
            tapped[player_id] = tricks
    return tapped


def _taps_of(rounds: Sides[Round], player_id: int) -> Sides[int | None]:
    return rounds.map(lambda round: round.tapped.get(player_id))


def _scored_tricks(round_number: int, rounds: Sides[Round], chooser: Chooser) -> dict[int, int]:
    """Merge a scored round's tricks. They have to add up, so together they are one unit."""
    if rounds.ours.scored and rounds.theirs.scored:
        taken = rounds.map(lambda round: round.taken)
        return chooser.choose(taken, kind="tricks", number=round_number)
    unscored, scored = sorted(rounds.devices, key=lambda round: round.scored)
    if could_be_scored(unscored) and has_other_taps(rounds.base, unscored, scored):
        ours, theirs = rounds.ours.tricks, rounds.theirs.tricks
        return chooser.ask(ours, theirs, kind="tricks", number=round_number)
    return scored.taken
