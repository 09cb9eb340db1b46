"""A table's own points for each round. They are kept, by a scoring as far as one gives them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from scorekeeper.files.sheets.hands import WrittenGame, WrittenHand
from scorekeeper.game import Game, name_key
from scorekeeper.refusal import Refusal, Remark, located
from scorekeeper.rules import STANDARD, Rules, fitting, limits
from scorekeeper.rules.fitting import PlayedHand
from scorekeeper.rules.scoring import Scoring

Points = dict[int, dict[int, int]]
"""By round, and then by seat. Without bonuses and fines."""

_FEWEST_MADE_HANDS = 5  # To tell from them what a made bid gives.
_MOST_FOR_A_MISS = 9  # Where the cards are not known.


@dataclass(frozen=True, kw_only=True)
class Difference:
    """A hand whose points are not those that the scoring gives."""

    round_number: int
    seat: int
    written: int
    expected: int


def per_round(written: WrittenGame) -> Points:
    """From the column of points, or else from the steps between the running totals."""
    points: Points = {}
    for seat, name in enumerate(written.names):
        hands = {
            number: hand for number, hand in written.hands_of(name).items() if _has_score(hand)
        }
        if any(hand.points is not None for hand in hands.values()):
            gains = {number: hand.points for number, hand in hands.items()}
        else:
            gains = dict(_steps(written, name))
        for number, gain in gains.items():
            if gain is not None:
                points.setdefault(number, {})[seat] = gain - hands[number].adjust
    return points


def are_uncomputed(written: WrittenGame) -> bool:
    """Formulas that no program has computed are all saved as 0, also where a bid was made."""
    hands = written.all_hands
    has_made_bid = any(hand.tricks is not None and hand.tricks == hand.bid for hand in hands)
    return has_made_bid and not any(hand.points or hand.total for hand in hands)


def last_played(written: WrittenGame, points: Points) -> int:
    """Formulas may run on below the last round, and give points for a round that is only bid."""
    with_tricks = {
        number
        for number, round in written.rounds.items()
        if any(hand.tricks is not None for hand in round.hands.values())
    }

    def is_played(number: int) -> bool:
        round = written.rounds[number]
        if number in with_tricks or round.as_written:
            return True
        amounts = set(points.get(number, {}).values())
        has_bids = any(hand.bid is not None for hand in round.hands.values())
        if not with_tricks:
            # Zeros for all are a round that all missed only if it is the last, after a real one.
            ends_game = number == max(written.rounds) and any(points.get(number - 1, {}).values())
            return bool(amounts) and (amounts != {0} or has_bids or ends_game or written.is_result)
        is_under_way = number - 1 in with_tricks
        return bool(amounts) and (has_bids or len(amounts) > 1) and not is_under_way

    return max(filter(is_played, written.rounds), default=0)


def best_scoring(game: Game, points: Points) -> Scoring:
    """The one that comes nearest to the points of the rounds whose tricks are known."""
    examples: fitting.Examples = []
    for round_number, amounts in points.items():
        round = game.round(round_number)
        for seat, amount in amounts.items():
            hand = round.hands.get(seat)
            if hand and hand.bid is not None and hand.tricks is not None:
                examples.append((PlayedHand(hand.bid, hand.tricks, round.cards), amount))
    return fitting.best(examples)


def scoring_notes(scoring: Scoring) -> list[Remark]:
    if scoring == STANDARD.scoring:
        return []
    code = "preset_found" if scoring.preset else "formula_found"
    return [Remark(code, preset=scoring.preset, scoring=scoring)]


def differences(game: Game, points: Points) -> list[Difference]:
    found = []
    counted = game.points()
    for round_number, amounts in sorted(points.items()):
        round = game.round(round_number)
        for seat, amount in amounts.items():
            expected = counted[round_number][seat] - round.adjustments.get(seat, 0)
            if amount != expected:
                found.append(
                    Difference(
                        round_number=round_number, seat=seat, written=amount, expected=expected
                    )
                )
    return found


def giving(game: Game, points: Points) -> Game:
    """With one-off points for what its scoring does not give."""
    for found in differences(game, points):
        game = with_one_off(game, found.round_number, found.seat, found.written - found.expected)
    return game


def under(rules: Rules, game: Game) -> Game:
    """The same points by other rules, with one-off points for the difference."""
    counted = game.points()
    points = {
        number: {id: counted[number][id] - round.adjustments.get(id, 0) for id in round.hands}
        for number, round in enumerate(game.played, 1)
    }
    return giving(replace(game, rules=game.rules.scored_like(rules)), points)


def with_one_off(game: Game, round_number: int, seat: int, points: int) -> Game:
    round = game.round(round_number)
    adjustments = dict(round.adjustments)
    with located(round=round_number):
        adjustments[seat] = limits.within(limits.POINTS, adjustments.get(seat, 0) + points)
    if not adjustments[seat]:
        del adjustments[seat]
    rounds = list(game.rounds)
    rounds[round_number - 1] = replace(round, adjustments=adjustments)
    return replace(game, rounds=tuple(rounds))


def unlikely_gains(game: Game) -> list[Difference]:
    """Where only bids and points are known: gains that are neither a miss nor a made bid.

    A miss gives no more than the cards. The hands that gain more show what a made bid gives.
    """
    made = [
        (round_number, seat, PlayedHand(bid, bid, round.cards), round.written[seat])
        for round_number, round in enumerate(game.played, 1)
        for seat, bid in round.bids.items()
        if round.written.get(seat, 0) > (round.cards or _MOST_FOR_A_MISS)
    ]
    if len(made) < _FEWEST_MADE_HANDS:
        return []
    scoring = fitting.best([(hand, gain) for _, _, hand, gain in made])
    unlikely = [
        Difference(round_number=number, seat=seat, written=gain, expected=scoring.points(*hand))
        for number, seat, hand, gain in made
        if gain != scoring.points(*hand)
    ]
    return unlikely if len(unlikely) <= len(made) / 3 else []


def _has_score(hand: WrittenHand) -> bool:
    return hand.points is not None or hand.total is not None


def _steps(written: WrittenGame, name: str) -> Iterator[tuple[int, int]]:
    """Each round's number and gain. A total has the rows of one-off points above it in it."""
    hands = written.hands_of(name)
    if all(hand.total is None for hand in hands.values()):
        return
    one_offs = [amount for amount in written.one_offs if name_key(amount.name) == name_key(name)]
    last_total = written.starts.get(name, 0)
    for number, hand in hands.items():
        if hand.total is None:
            if hand.tricks is not None:
                raise Refusal("empty_cell", row=hand.line, heading="total")
            continue
        total = hand.total - sum(fine.points for fine in one_offs if fine.after_round < number)
        yield number, total - last_total
        last_total = total
