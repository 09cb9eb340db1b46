"""A table's own totals and sums, compared with what the rounds add up to.

The sheet's final totals win, since they decided the prize. A difference becomes one-off points.
"""

from collections import Counter
from dataclasses import replace

from scorekeeper import words
from scorekeeper.game.model import Game
from scorekeeper.game.refusal import Remark
from scorekeeper.game.rules import STANDARD, limits
from scorekeeper.game.rules.scoring import PRESETS, Scoring
from scorekeeper.loading.spreadsheets import points
from scorekeeper.loading.spreadsheets.hands import Amount, WrittenGame


def with_one_off_rows(game: Game, written: WrittenGame, notes: list[Remark]) -> Game:
    for amount in written.one_offs:
        if amount.points:
            round_number = max(min(amount.after_round, len(game.played)), 1)
            game = points.with_one_off(game, round_number, written.seat_of(amount), amount.points)
            signed = words.signed(amount.points)
            notes.append(Remark("one_off_row", row=amount.line, name=amount.name, amount=signed))
    return game


def with_first_totals(game: Game, written: WrittenGame, notes: list[Remark]) -> Game:
    """Where a player's first total differs from their points, the difference is their start."""
    running_totals = game.running_totals()
    players = list(game.players)
    for seat, name in enumerate(written.names):
        number = next((n for n, round in enumerate(game.played, 1) if seat in round.hands), 0)
        hand = written.rounds[number].hands[name] if number else None
        if hand and hand.total is not None and name not in written.starts:
            counted = running_totals[number][seat] - written.one_offs_below(name, hand.line, number)
            if start := limits.within(limits.POINTS, hand.total - counted):
                players[seat] = replace(players[seat], start=start)
                notes.append(Remark("starts_on", row=hand.line, name=name, amount=start))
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
            counted -= written.one_offs_below(name, hand.line, number)
            if difference := hand.total - counted:
                game = points.with_one_off(game, number, seat, difference)
                added += difference
                addition = f"{before} {words.signed(counted - before)[0]} {abs(counted - before)}"
                facts = {"sum": addition, "total": hand.total, "amount": words.signed(difference)}
                notes.append(Remark("adding_slip", row=hand.line, round=number, name=name, **facts))
    return game


def preset_giving(game: Game, written: WrittenGame) -> Scoring:
    """For a game with no other points: the preset that gives the most of its sums."""

    def agreeing(scoring: Scoring) -> int:
        totals = game.with_scoring(scoring).running_totals()
        return sum(
            amount.points == totals[_round_of(game, amount)][written.seat_of(amount)]
            for amount in written.sums
        )

    best = max(PRESETS.values(), key=agreeing)
    return best if agreeing(best) > len(written.sums) / 2 else STANDARD.scoring


def with_sums(game: Game, written: WrittenGame, notes: list[Remark]) -> Game:
    """Each player's last sum for the whole game is kept. The others are only checked."""
    last_round, running_totals = len(game.played), game.running_totals()
    finals = {
        amount.name: amount for amount in written.sums if _round_of(game, amount) == last_round
    }
    for amount in written.sums:
        seat, round_number = written.seat_of(amount), _round_of(game, amount)
        counted = running_totals[round_number][seat]
        if amount.after_round:
            counted -= written.one_offs_below(amount.name, amount.line, amount.after_round)
        facts = {"row": amount.line, "name": amount.name, "sum": amount.points, "counted": counted}
        if amount.points != counted and last_round and amount is finals.get(amount.name):
            game = points.with_one_off(game, last_round, seat, amount.points - counted)
            notes.append(Remark("sum_kept", **facts, amount=words.signed(amount.points - counted)))
        elif amount.points != counted:
            notes.append(Remark("sum_disagrees", **facts))
    return game


def check_sums_of_results(results: list[WrittenGame]) -> list[Remark]:
    """A sum is of all the games above it, or of those since the last sum."""
    overall: Counter[str] = Counter()
    since_sum: Counter[str] = Counter()
    notes = []
    for game in results:
        totals = {name: hand.score or 0 for name, hand in game.rounds[1].hands.items()}
        overall.update(totals)
        since_sum.update(totals)
        for amount in game.sums:
            counted = overall[amount.name]
            if amount.after_round and amount.points not in (counted, since_sum.pop(amount.name, 0)):
                facts = {"name": amount.name, "sum": amount.points, "counted": counted}
                notes.append(Remark("results_sum_disagrees", row=amount.line, **facts))
    return notes


def _round_of(game: Game, amount: Amount) -> int:
    """The last round that a sum takes in. One that stands above the rounds takes in all."""
    return min(amount.after_round or len(game.rounds), len(game.played))
