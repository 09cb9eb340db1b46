"""Putting together what two devices made of one game. What only one of them changed goes in."""

import zlib
from collections.abc import Callable, Collection, Mapping
from dataclasses import fields, replace
from typing import Literal, TypeVar

from scorekeeper.actions.dealing import reassign_dealers, with_guests_on_lowest
from scorekeeper.actions.events import Conflict, ConflictKind
from scorekeeper.actions.plan import PlanRounds
from scorekeeper.game import Game, Hand, Round

Side = Literal["ours", "theirs"]
Value = TypeVar("Value")
Part = TypeVar("Part", Game, Round, Hand)

# A round's fields that have rules of their own here. Any other goes to the side that changed it.
_PLAY = ("cards", "dealer", "hands", "trump", "corrected", "tapped", "redeals", "written")
_ENTERED = ("bid", "tricks", "skipped")  # Likewise, for a hand.


class Merge:
    """`game` is the result once `open` is empty. `overruled` is what was picked against theirs."""

    def __init__(self, base: Game, ours: Game, theirs: Game, picks: Mapping[str, Side]) -> None:
        self.base, self.ours, self.theirs, self._picks = base, ours, theirs, picks
        self.open: list[Conflict] = []
        self.overruled: list[Conflict] = []
        try:
            self.game = _one(base, ours, theirs, self._by_parts)
        except _Unmergeable:
            self.open, self.overruled = [], []
            self.game = self._pick(ours, theirs, "game")

    def _by_parts(self) -> Game:
        games = self.base, self.ours, self.theirs
        game = _by_field(self.base, self.ours, self.theirs, but=["rounds"])
        if any(_is_renumbered(self.base, side) for side in games):
            raise _Unmergeable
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
        game = PlanRounds(cards=game.cards[game.number : begun] + cards).apply(game)
        return with_guests_on_lowest(reassign_dealers(game, game))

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
            kind: ConflictKind = "round"
            if ours and theirs and _dealt_alike(ours, theirs):
                dealt = Round(
                    cards=ours.cards, dealer=ours.dealer, hands=dict.fromkeys(ours.hands, Hand())
                )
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
            our_hand, their_hand = ours.hands[id], theirs.hands[id]
            merged = _by_field(base.hands[id], our_hand, their_hand, but=_ENTERED)
            if scored:
                return replace(merged, bid=bid, tricks=tricks.get(id, bid), skipped=False)
            skipped = all(hand.skipped for hand in (our_hand, their_hand) if hand.bid == bid)
            return replace(merged, bid=bid, tricks=None, skipped=skipped)

        played = [side for side in (ours, theirs) if side.bids]
        dealers = base.dealer, ours.dealer, theirs.dealer
        return replace(
            _by_field(base, ours, theirs, but=_PLAY),
            dealer=played[0].dealer if len(played) == 1 else _one(*dealers),
            hands={id: hand(id, bid) for id, bid in bids.items()},
            trump=self._cell(base.trump, ours.trump, theirs.trump, "trump", number),
            corrected=scored and _one(base.corrected, ours.corrected, theirs.corrected),
            tapped={} if scored else tricks,
            redeals=max(ours.redeals, theirs.redeals),
        )

    def _tricks(self, number: int, base: Round, ours: Round, theirs: Round) -> dict[int, int]:
        """They have to add up, so where two of them conflict, all of one side's are picked."""
        was, mine, other = (
            side.tricks if side.scored else side.tapped for side in (base, ours, theirs)
        )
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
        kind: ConflictKind,
        number: int,
        player: int | None = None,
    ) -> Value:
        return _one(base, ours, theirs, lambda: self._pick(ours, theirs, kind, number, player))

    def _pick(
        self,
        ours: Value,
        theirs: Value,
        kind: ConflictKind,
        number: int = 0,
        player: int | None = None,
    ) -> Value:
        values = zlib.crc32(ascii((ours, theirs)).encode())
        conflict = Conflict(
            key=f"{kind}-{number}-{player}-{values}", kind=kind, number=number, player=player
        )
        if conflict.key not in self._picks:
            self.open.append(conflict)
        elif self._picks[conflict.key] == "ours":
            self.overruled.append(conflict)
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


def _by_field(base: Part, ours: Part, theirs: Part, but: Collection[str]) -> Part:
    """Each field from the side that changed it. Those in `but` are left as theirs."""
    merged = {
        field.name: _one(*(getattr(side, field.name) for side in (base, ours, theirs)))
        for field in fields(base)
        if field.name not in but
    }
    return replace(theirs, **merged)


def _to_come(base: Round, ours: Round, theirs: Round) -> Round:
    """Its cards and its dealer follow from the merged plan afterwards."""
    return ours if theirs == base else _by_field(base, ours, theirs, but=["cards", "dealer"])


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
