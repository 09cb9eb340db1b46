"""Putting together what two devices made of one game. What only one of them changed goes in."""

import zlib
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Literal, TypeVar

from scorekeeper.actions.dealing import deal_follows, with_guests_on_lowest
from scorekeeper.actions.plan import plan_rounds
from scorekeeper.game import Game, Hand, Round

Side = Literal["ours", "theirs"]
Kind = Literal["bid", "tricks", "trump", "rule", "round", "plan", "game"]
Value = TypeVar("Value")


@dataclass(frozen=True)
class Clash:
    """Something that the two sides changed differently."""

    key: str  # It names both values too, so that a pick holds only for what was shown.
    kind: Kind
    number: int = 0  # The round. For the plan, the last round before it.
    player: int | None = None


class Merge:
    """`game` is the result once `open` is empty. `overruled` is what was picked against theirs."""

    def __init__(self, base: Game, ours: Game, theirs: Game, picks: Mapping[str, Side]) -> None:
        self.base, self.ours, self.theirs, self._picks = base, ours, theirs, picks
        self.open: list[Clash] = []
        self.overruled: list[Clash] = []
        try:
            self.game = _one(base, ours, theirs, self._by_parts)
        except _Unmergeable:
            self.open, self.overruled = [], []
            self.game = self._pick(ours, theirs, "game")

    def _by_parts(self) -> Game:
        games = self.base, self.ours, self.theirs
        table = {
            part: _one(*(getattr(game, part) for game in games))
            for part in ("players", "rules", "title", "date", "group")
        }
        if any(_is_renumbered(self.base, side) for side in games):
            raise _Unmergeable
        game = replace(self.theirs, **table)
        begun = max(min(side.number, len(side.rounds)) for side in (self.ours, self.theirs))
        rounds: list[Round | None] = []
        for number in range(1, begun + 1):
            rounds.append(self._round(game, number, follows=all(rounds)))
        coming, cards = self._coming(begun) if rounds[-1] else ((), [])
        if self.open:
            return self.theirs
        kept = [round for round in rounds if round]
        game = replace(game, rounds=(*kept, *coming))
        if None in rounds[: len(kept)] or not _is_sound(game):
            raise _Unmergeable
        game = plan_rounds(game, game.cards[game.number : begun] + cards)
        return with_guests_on_lowest(deal_follows(game, game))

    def _coming(self, begun: int) -> tuple[tuple[Round, ...], list[int]]:
        """The rounds that neither side has reached, and the cards that they are to have."""
        base, ours, theirs = (game.rounds[begun:] for game in (self.base, self.ours, self.theirs))
        for side, other in (self.ours, self.theirs), (self.theirs, self.ours):
            if len(side.rounds) < begun:  # It had ended, but the game goes on.
                return other.rounds[begun:], other.cards[begun:]
        shared = [*map(_to_come, base, ours, theirs)]
        rounds = (*shared, *(ours if theirs == base else theirs)[len(shared) :])
        cards = [[round.cards for round in side] for side in (base, ours, theirs)]
        return rounds, self._cell(cards[0], cards[1], cards[2], "plan", begun)

    def _round(self, game: Game, number: int, follows: bool) -> Round | None:
        base, ours, theirs = (
            side.rounds[number - 1] if number <= len(side.rounds) else None
            for side in (self.base, self.ours, self.theirs)
        )
        ended_before = min(len(self.ours.rounds), len(self.theirs.rounds)) < number - 1
        if follows and ended_before and base in (ours, theirs):
            return ours or theirs  # The game was picked to go on past one side's end.

        def by_cells() -> Round | None:
            kind: Kind = "round"
            if ours and theirs and _dealt_alike(ours, theirs):
                dealt = Round(ours.cards, ours.dealer, dict.fromkeys(ours.hands, Hand()))
                was = base if base and _dealt_alike(base, ours) else dealt
                asked, overruled = len(self.open), len(self.overruled)
                try:
                    round = self._cells(number, was, ours, theirs)
                    if self.open[asked:] or _is_legal(game, round, ours, theirs):
                        return round
                    kind = "rule"
                except _Unmergeable:
                    pass
                del self.open[asked:], self.overruled[overruled:]
            return self._pick(ours, theirs, kind, number)

        return _one(base, ours, theirs, by_cells)

    def _cells(self, number: int, base: Round, ours: Round, theirs: Round) -> Round:
        bids = {
            id: self._cell(base.hands[id].bid, hand.bid, theirs.hands[id].bid, "bid", number, id)
            for id, hand in ours.hands.items()
        }
        scored = _one(base.scored, ours.scored, theirs.scored)
        tricks = self._tricks(number, base, ours, theirs)

        def hand(id: int, bid: int | None) -> Hand:
            if scored:
                return Hand(bid, tricks.get(id, bid))
            alike = [side.hands[id] for side in (ours, theirs) if side.hands[id].bid == bid]
            return Hand(bid, skipped=all(hand.skipped for hand in alike))

        played = [side for side in (ours, theirs) if side.bids]
        return Round(
            ours.cards,
            played[0].dealer if len(played) == 1 else _one(base.dealer, ours.dealer, theirs.dealer),
            {id: hand(id, bid) for id, bid in bids.items()},
            self._cell(base.trump, ours.trump, theirs.trump, "trump", number),
            _one(base.adjustments, ours.adjustments, theirs.adjustments),
            scored and _one(base.corrected, ours.corrected, theirs.corrected),
            {} if scored else tricks,
            max(ours.redeals, theirs.redeals),
        )

    def _tricks(self, number: int, base: Round, ours: Round, theirs: Round) -> dict[int, int]:
        """They have to add up, so where two of them clash, all of one side's are picked."""
        was, mine, other = (it.tricks if it.scored else it.tapped for it in (base, ours, theirs))
        try:
            merged = {id: _one(was.get(id), mine.get(id), other.get(id)) for id in ours.hands}
        except _Unmergeable:
            return self._pick(mine, other, "tricks", number)
        return {id: tricks for id, tricks in merged.items() if tricks is not None}

    def _cell(
        self,
        base: Value,
        ours: Value,
        theirs: Value,
        kind: Kind,
        number: int,
        player: int | None = None,
    ) -> Value:
        return _one(base, ours, theirs, lambda: self._pick(ours, theirs, kind, number, player))

    def _pick(
        self, ours: Value, theirs: Value, kind: Kind, number: int = 0, player: int | None = None
    ) -> Value:
        values = zlib.crc32(ascii((ours, theirs)).encode())
        clash = Clash(f"{kind}-{number}-{player}-{values}", kind, number, player)
        if clash.key not in self._picks:
            self.open.append(clash)
        elif self._picks[clash.key] == "ours":
            self.overruled.append(clash)
            return ours
        return theirs


class _Unmergeable(Exception):
    """The parts do not go together, so the user has to pick between larger ones."""


def _one(
    base: Value, ours: Value, theirs: Value, if_both: Callable[[], Value] | None = None
) -> Value:
    """The side that changed it."""
    if ours in (base, theirs):
        return theirs
    if theirs == base:
        return ours
    if not if_both:
        raise _Unmergeable
    return if_both()


def _to_come(base: Round, ours: Round, theirs: Round) -> Round:
    hands = _one(base.hands, ours.hands, theirs.hands)
    adjustments = _one(base.adjustments, ours.adjustments, theirs.adjustments)
    return replace(ours if theirs == base else theirs, hands=hands, adjustments=adjustments)


def _is_renumbered(base: Game, side: Game) -> bool:
    """A game that was replaced from a file has its players' seats for their ids."""
    ids = {player.name: player.id for player in base.players}
    return any(ids.get(player.name, player.id) != player.id for player in side.players)


def _dealt_alike(one: Round, other: Round) -> bool:
    """Where only one side noted a redeal, the same bids show that it is the same deal."""
    same_deal = one.redeals == other.redeals or one.bids == other.bids
    known = not (one.written or other.written)
    return known and same_deal and (one.cards, set(one.hands)) == (other.cards, set(other.hands))


def _is_legal(game: Game, round: Round, *sides: Round) -> bool:
    """A forbidden bid stands only if one of the sides kept it as played."""
    if game.breaks_limit(round) and not any(map(game.breaks_limit, sides)):
        return False
    scored = any(hand.tricks is not None for hand in round.hands.values())
    return not scored or (round.all_bid and sum(round.tricks.values()) == round.cards)


def _is_sound(game: Game) -> bool:
    """Every hand is a player's, and nothing is entered beyond the current round."""
    ids = {player.id for player in game.players}
    known = all(ids >= {*round.hands, *round.adjustments} for round in game.rounds)
    unscored = [number for number, round in enumerate(game.rounds, 1) if not round.scored]
    beyond = game.rounds[unscored[0] :] if unscored else ()
    return bool(game.rounds) and known and not any(round.bids for round in beyond)
