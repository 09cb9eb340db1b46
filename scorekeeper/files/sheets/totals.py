"""A table's own totals and sums, held against what the rounds come to.

The sheet's last word stands, since that is who got the prize. A difference becomes one-off points.
"""

from collections import Counter
from dataclasses import replace

from scorekeeper import words
from scorekeeper.files.sheets import points
from scorekeeper.files.sheets.hands import Amount, WrittenGame
from scorekeeper.files.sheets.points import Points
from scorekeeper.game import Game, name_key
from scorekeeper.refusal import Refusal, Remark
from scorekeeper.rules import STANDARD, limits
from scorekeeper.rules.scoring import PRESETS, Scoring

SUMS_FAR_OFF = "sums_far_off"

_LARGEST_USUAL_SLIP = 20


def with_one_off_rows(game: Game, written: WrittenGame, notes: list[Remark]) -> Game:
    for amount in written.one_offs:
        if amount.points:
            round_number = _round_of_one_off(amount, len(game.played))
            game = points.with_one_off(game, round_number, _seat(game, amount), amount.points)
            signed = words.signed(amount.points)
            notes.append(Remark("one_off_row", row=amount.line, name=amount.name, amount=signed))
    return game


def with_first_totals(game: Game, written: WrittenGame, notes: list[Remark]) -> Game:
    """What a player's first total has over their points, they started on."""
    running_totals = game.running_totals()
    players = list(game.players)
    for seat, name in enumerate(written.names):
        hands = written.hands_of(name)
        number = next((number for number in hands if hands[number].total is not None), None)
        if name in written.starts or number is None or number > len(game.played):
            continue
        is_first_hand = all(seat not in round.hands for round in game.rounds[: number - 1])
        counted = running_totals[number][seat]
        counted -= _one_offs_below(game, written, name, number, hands[number].line)
        start = limits.within(limits.POINTS, (hands[number].total or 0) - counted)
        if start and is_first_hand:
            players[seat] = replace(players[seat], start=start)
            notes.append(Remark("starts_on", row=hands[number].line, name=name, amount=start))
    return replace(game, players=tuple(players))


def with_running_totals(game: Game, written: WrittenGame, notes: list[Remark]) -> Game:
    """Where a total is not the one before it plus the points, the total is kept."""
    running_totals = game.running_totals()
    for seat, name in enumerate(written.names):
        added = 0  # By this function, in the rounds before.
        for number, hand in written.hands_of(name).items():
            if hand.total is None or number >= len(running_totals):
                continue
            before = running_totals[number - 1][seat] + added
            counted = running_totals[number][seat] + added
            counted -= _one_offs_below(game, written, name, number, hand.line)
            if difference := hand.total - counted:
                game = points.with_one_off(game, number, seat, difference)
                added += difference
                addition = f"{before} {words.signed(counted - before)[0]} {abs(counted - before)}"
                facts = {"sum": addition, "total": hand.total, "amount": words.signed(difference)}
                notes.append(Remark("adding_slip", row=hand.line, round=number, name=name, **facts))
    return game


def sums_of_points(game: Game, written: WrittenGame, unplayed: Points) -> list[Amount]:
    """The sums that are of points. Those under bids or tricks may be of the bids or the tricks.

    `unplayed` is what formulas gave for rounds that were not played. It is taken out of the sums.
    """
    rows_of_counts = _rows_of_counts(game, written.sums)
    sums = []
    for amount in written.sums:
        if amount.line not in rows_of_counts:
            seat = _seat(game, amount)
            too_much = sum(
                gains.get(seat, 0)
                for number, gains in unplayed.items()
                if number <= (amount.after_round or len(game.rounds))
            )
            sums.append(replace(amount, points=amount.points - too_much))
    return sums


def preset_giving(game: Game, sums: list[Amount]) -> Scoring:
    """For a game with no other points: the preset that gives the most of its sums."""

    def agreeing(scoring: Scoring) -> int:
        running_totals = game.with_scoring(scoring).running_totals()
        return sum(
            amount.points == running_totals[_round_of(game, amount)][_seat(game, amount)]
            for amount in sums
        )

    best = max(PRESETS.values(), key=agreeing)
    return best if agreeing(best) > len(sums) / 2 else STANDARD.scoring


def with_sums(game: Game, written: WrittenGame, sums: list[Amount], notes: list[Remark]) -> Game:
    """Each player's last sum for the whole game is kept. The others are only checked."""
    last_round = len(game.played)
    running_totals = game.running_totals()
    finals = _finals(game, sums)
    kept_by_line: Counter[int] = Counter()
    for amount in sums:
        seat, round_number = _seat(game, amount), _round_of(game, amount)
        counted = running_totals[round_number][seat]
        if amount.after_round:
            counted -= _one_offs_below(game, written, amount.name, round_number, amount.line)
        difference = amount.points - counted
        if not difference:
            continue
        facts = {"row": amount.line, "name": amount.name, "sum": amount.points, "counted": counted}
        if last_round and amount is finals.get(name_key(amount.name)):
            game = points.with_one_off(game, last_round, seat, difference)
            notes.append(Remark("sum_kept", **facts, amount=words.signed(difference)))
            kept_by_line[amount.line] += 1
        else:
            notes.append(Remark("sum_disagrees", **facts))
    for line, count in kept_by_line.items():
        if count > len(game.players) / 2:
            notes.append(Remark(SUMS_FAR_OFF, row=line))
    return game


def check_sums_of_results(results: list[WrittenGame]) -> list[Remark]:
    """A sum is of all the games above it, or of those since the last sum."""
    finals = [(written.line, _final_totals(written)) for written in results if written.rounds]
    overall: Counter[str] = Counter()
    since_sum: Counter[str] = Counter()
    notes = []
    position = 0
    for amount in (amount for written in results for amount in written.sums):
        while position < len(finals) and finals[position][0] < amount.line:
            overall.update(finals[position][1])
            since_sum.update(finals[position][1])
            position += 1
        key = name_key(amount.name)
        counted = overall[key] if position else sum(totals.get(key, 0) for _, totals in finals)
        if amount.points not in (counted, since_sum.pop(key, None)):
            facts = {"name": amount.name, "sum": amount.points, "counted": counted}
            notes.append(Remark("results_sum_disagrees", row=amount.line, **facts))
    return notes


def _final_totals(result: WrittenGame) -> dict[str, int]:
    return {
        name_key(name): (hand.points if hand.total is None else hand.total) or 0
        for name, hand in result.rounds[1].hands.items()
    }


def _rows_of_counts(game: Game, sums: list[Amount]) -> set[int]:
    """The rows in which at least half of the sums are of the bids or of the tricks."""
    agreeing: Counter[int] = Counter()
    for amount in sums:
        if amount.column_role in ("bid", "tricks"):
            seat = _seat(game, amount)
            rounds = game.rounds[: amount.after_round or None]
            counts = [
                sum(round.bids.get(seat, 0) for round in rounds),
                sum(round.taken.get(seat, 0) for round in rounds),
            ]
            agreeing[amount.line] += amount.points in counts
    in_row = Counter(amount.line for amount in sums)
    return {line for line, count in agreeing.items() if count >= in_row[line] / 2}


def _one_offs_below(game: Game, written: WrittenGame, name: str, number: int, line: int) -> int:
    """The player's one-off points that count in this round, but stand under this row."""
    if not written.one_offs:
        return 0
    last_round, key = len(game.played), name_key(name)
    return sum(
        amount.points
        for amount in written.one_offs
        if amount.line > line
        and _round_of_one_off(amount, last_round) == number
        and name_key(amount.name) == key
    )


def _round_of_one_off(amount: Amount, last_round: int) -> int:
    return max(min(amount.after_round, last_round), 1)


def _finals(game: Game, sums: list[Amount]) -> dict[str, Amount]:
    """Each player's last sum of the whole game, by the key of their name.

    A row in which somebody loses most of their points is something else, such as the bids made.
    """
    totals = game.totals()
    of_whole_game = [amount for amount in sums if _round_of(game, amount) == len(game.played)]
    other_rows = set()
    for amount in of_whole_game:
        total = totals[_seat(game, amount)]
        if total - amount.points > max(total / 2, _LARGEST_USUAL_SLIP):
            other_rows.add(amount.line)
    return {
        name_key(amount.name): amount for amount in of_whole_game if amount.line not in other_rows
    }


def _round_of(game: Game, amount: Amount) -> int:
    """The last round that a sum takes in. One that stands above the rounds takes in all."""
    return min(amount.after_round or len(game.rounds), len(game.played))


def _seat(game: Game, amount: Amount) -> int:
    for player in game.players:
        if name_key(player.name) == name_key(amount.name):
            return player.id
    raise Refusal("unknown_name", row=amount.line, name=amount.name)
