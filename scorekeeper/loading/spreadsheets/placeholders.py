"""What stands in a table for play that never was: empty columns, zeros, and formulas' results.

A clear placeholder is taken out of the game with a note. An unclear gap is a doubt.
"""

from dataclasses import replace

from scorekeeper.game.refusal import Remark
from scorekeeper.loading.spreadsheets import points
from scorekeeper.loading.spreadsheets.hands import WrittenGame

LOWEST_WINNING_TOTAL = 20  # Below it, a result's numbers are more likely wins or places.


def clear_uncomputed_scores(game: WrittenGame) -> None:
    """Formulas that no program has computed are all saved as 0, also where a bid was made."""
    hands = game.all_hands
    has_made_bid = any(hand.tricks is not None and hand.tricks == hand.bid for hand in hands)
    if has_made_bid and {hand.score for hand in hands} - {None} == {0}:
        for hand in hands:
            hand.points = hand.total = None
        game.sums = [amount for amount in game.sums if amount.points]
        game.notes.append(Remark("only_zeros"))


def clear_unplayed_rounds(game: WrittenGame, has_bids: bool) -> None:
    """Zeros and formulas may run on below the last round. The sums may have counted them."""
    gains = points.per_round(game)
    lines: list[int] = []
    for number, round in sorted(game.rounds.items(), reverse=True):
        if game.is_result or _is_played(game, number, gains, has_bids):
            break
        hands = round.hands.values()
        if round.has_scores or round.has_tricks:
            lines.insert(0, round.line)
            is_bid = any(hand.bid for hand in hands)
            for hand in hands:
                hand.tricks = hand.points = hand.total = None
                hand.bid = hand.bid if is_bid else None
        is_planned = round.cards or any(hand.bid is not None or hand.adjust for hand in hands)
        if not is_planned and number == max(game.rounds) > min(game.rounds):
            del game.rounds[number]
        for index, amount in enumerate(game.sums):
            if number <= (amount.after_round or number):
                too_much = max(gains.get(number, {}).get(game.seat_of(amount), 0), 0)
                game.sums[index] = replace(amount, points=amount.points - too_much)
    if lines:
        game.notes.append(Remark("rounds_not_played", rows=lines))


def _is_played(game: WrittenGame, number: int, gains: points.Points, has_bids: bool) -> bool:
    round, before = game.rounds[number], game.rounds.get(number - 1)
    hands, is_bid = round.hands.values(), any(hand.bid for hand in round.hands.values())
    if round.as_written or round.has_tricks or not round.has_scores:
        is_slip = round.has_tricks and not round.has_scores and is_bid
        return round.as_written or is_slip or any(hand.tricks for hand in hands)
    # This round has no tricks, so only a bid that got points shows play.
    if before and before.has_tricks:
        gainers = [game.names[seat] for seat, gain in gains[number].items() if gain > 0]
        return any(round.hands[name].bid for name in gainers)
    if not any(gains[number].values()):  # All may miss, in one last round after play.
        gained = gains.get(number - 1, {}).values()
        is_last = number == max(gains) and number + 1 not in game.rounds
        return is_bid or (is_last and max(gained, default=0) > 0)
    scores = {hand.score for hand in hands}
    lacks_bids = has_bids and all(hand.bid is None for hand in hands)
    return any(scores) and not (lacks_bids and len(scores) == 1)


def remove_absent_players(game: WrittenGame) -> None:
    """Remove players with no entries, or only zeros. A real bid of 0, made, would give points."""
    present = {amount.name for amount in game.sums + game.one_offs if amount.points}
    for round in game.rounds.values():
        for name, hand in round.hands.items():
            if not hand.is_empty and (hand.bid or hand.tricks != 0 or hand.score != 0):
                present.add(name)
    absent = [name for name in game.names if name not in present]
    is_begun = any(round.has_tricks or round.has_scores for round in game.rounds.values())
    if absent and is_begun and len(game.names) - len(absent) > 1:
        game.remove(absent, Remark("absent", names=absent))


def remove_zeros_for_absent(game: WrittenGame) -> bool:
    """Remove a result's players on 0, if the others have real totals. True if any was removed."""
    totals = {name: hand.score for name, hand in game.rounds[1].hands.items()}
    absent = [name for name, total in totals.items() if not total]
    others = [total for total in totals.values() if total]
    if not absent or len(others) < 2 or min(others) < LOWEST_WINNING_TOTAL:
        return False
    game.remove(absent, Remark("zero_for_absent", row=game.line, names=absent))
    return True


def gaps(game: WrittenGame) -> list[Remark]:
    """A doubt for each hand without points in a scored round, and each player with only zeros."""
    doubts = []
    for name in game.names:
        hands = game.hands_of(name)
        for number, round in game.rounds.items():
            hand = hands.get(number)
            is_out = round.has_tricks and (not hand or hand.is_empty)
            is_filled = hand and (hand.score is not None or hand.is_dashed)
            if round.has_scores and not (is_out or is_filled):
                doubts.append(Remark("no_points", row=round.line, round=number, name=name))
        played = [hand for hand in hands.values() if not hand.is_empty]
        is_all_zeros = not any(hand.bid or hand.tricks or hand.score for hand in played)
        if is_all_zeros and len(played) > 2:  # In fewer rounds that may well happen.
            doubts.append(Remark("may_be_player", text=name))
    return doubts
