"""A game as it stands. Whose turn it is, points and places are derived, never stored."""

import datetime
import unicodedata
from dataclasses import dataclass, field
from itertools import takewhile

from scorekeeper.refusal import Refusal
from scorekeeper.rules import Rules, Trump
from scorekeeper.rules.schedule import Schedule


def name_key(name: str) -> str:
    """Names with the same key are the same person."""
    return unicodedata.normalize("NFKC", name).casefold()


@dataclass(frozen=True)
class Player:
    id: int
    name: str
    start: int = 0
    gone: bool = False
    leaves: int = 0  # The first round that one who goes home is not there for.
    on_lowest: bool = False  # Until their first round, a guest's start follows the lowest total.

    def is_there(self, number: int) -> bool:
        return not self.gone or number < self.leaves


@dataclass(frozen=True)
class Hand:
    bid: int | None = None
    tricks: int | None = None
    skipped: bool = False  # The 0 was not tapped: a later player's bid was.

    @property
    def off(self) -> int:
        """Tricks over the bid, or under it if negative."""
        return (self.tricks or 0) - (self.bid or 0)

    @property
    def made(self) -> bool:
        return self.tricks is not None and self.tricks == self.bid


@dataclass(frozen=True)
class Round:
    cards: int  # 0 where an old sheet does not say.
    dealer: int
    hands: dict[int, Hand]  # By player id. Whoever sits the round out has none.
    trump: Trump | None = None
    adjustments: dict[int, int] = field(default_factory=dict)
    corrected: bool = False
    tapped: dict[int, int] = field(default_factory=dict)  # Tricks, until the round is scored.
    redeals: int = 0  # Tells this deal's entries from an earlier one's.
    written: dict[int, int] = field(default_factory=dict)  # Points, where the tricks are not known.

    @property
    def bids(self) -> dict[int, int]:
        return {player: hand.bid for player, hand in self.hands.items() if hand.bid is not None}

    @property
    def taken(self) -> dict[int, int]:
        return {id: hand.tricks for id, hand in self.hands.items() if hand.tricks is not None}

    @property
    def tricks(self) -> dict[int, int]:
        """Until the round is scored, everybody took what they bid, but for those who are tapped."""
        return self.taken or self.bids | self.tapped

    @property
    def all_bid(self) -> bool:
        return len(self.bids) == len(self.hands)

    @property
    def scored(self) -> bool:
        """Tricks only ever arrive together, and so do written points."""
        return self.hands[self.dealer].tricks is not None or bool(self.written)

    @property
    def slipped(self) -> bool:
        """Whether it was taken as written, with tricks that do not add up."""
        return bool(taken := self.taken) and sum(taken.values()) != self.cards

    @property
    def overbid(self) -> int:
        """How far the bids are over the cards, or under them if negative."""
        return sum(self.bids.values()) - self.cards


@dataclass(frozen=True)
class Standing:
    player: Player
    total: int
    place: int
    made: int
    played: int  # Hands whose bid and tricks are known.
    placed: bool  # A guest who has had no hand comes last, with no place.


@dataclass(frozen=True)
class Game:
    id: str
    players: tuple[Player, ...]  # In seat order, clockwise.
    rules: Rules
    rounds: tuple[Round, ...]
    title: str = ""
    date: datetime.date | None = None
    group: str = ""

    @property
    def cards(self) -> list[int]:
        return [round.cards for round in self.rounds]

    @property
    def played(self) -> tuple[Round, ...]:
        return tuple(round for round in self.rounds if round.scored)

    @property
    def number(self) -> int:
        """The current round's number, counted from 1. Past the last when the game is over."""
        return len(self.played) + 1

    @property
    def current(self) -> Round | None:
        return next((round for round in self.rounds if not round.scored), None)

    @property
    def finished(self) -> bool:
        return self.rounds[-1].scored

    @property
    def present(self) -> list[Player]:
        return [player for player in self.players if player.is_there(self.number)]

    @property
    def result_only(self) -> bool:
        """Whether nothing is known but the final totals."""
        return self.cards == [0]

    def round(self, number: int) -> Round:
        if not 1 <= number <= len(self.rounds):
            raise Refusal("no_such_round", number=number)
        return self.rounds[number - 1]

    def player(self, id: int) -> Player:
        for player in self.players:
            if player.id == id:
                return player
        raise Refusal("no_such_player")

    def left_of(self, id: int) -> list[Player]:
        """Everybody, clockwise from this player's left and round to the player."""
        seat = self.players.index(self.player(id)) + 1
        return [*self.players[seat:], *self.players[:seat]]

    def arrivals(self) -> dict[int, int]:
        """By player id, how many rounds were scored before their first hand."""
        played = self.played
        return {
            p.id: next((n for n, round in enumerate(played) if p.id in round.hands), len(played))
            for p in self.players
        }

    def playing_order(self, round: Round) -> list[Player]:
        return [player for player in self.left_of(round.dealer) if player.id in round.hands]

    def bidding_order(self, round: Round) -> list[Player]:
        *others, dealer = self.playing_order(round)
        return [dealer, *others] if self.rules.dealer_first else [*others, dealer]

    def last_bidder(self, round: Round) -> int:
        return self.bidding_order(round)[-1].id if self.rules.dealer_first else round.dealer

    def turn(self, round: Round) -> Player | None:
        """Whose bid it is. With fists it is nobody's in particular."""
        waiting = (p for p in self.bidding_order(round) if p.id not in round.bids)
        return next(waiting, None) if self.rules.in_turn else None

    def forbidden_bid(self, round: Round) -> int | None:
        """What the last in turn may not bid, once all the others have."""
        last, total = self.last_bidder(round), self.rules.forbidden_total(round.cards)
        earlier = [bid for player, bid in round.bids.items() if player != last]
        if total is None or not self.rules.in_turn or len(earlier) < len(round.hands) - 1:
            return None
        return total - sum(earlier) if total >= sum(earlier) else None

    def breaks_limit(self, round: Round) -> bool:
        return round.all_bid and sum(round.bids.values()) == self.rules.forbidden_total(round.cards)

    def is_exception(self, number: int) -> bool:
        """Whether the round has another trump than the fixed one."""
        return self.rules.fixed_trump(number) not in (None, self.round(number).trump)

    def missed(self, round: Round) -> list[Player]:
        tricks, bids = round.tricks, round.bids
        return [p for p in self.bidding_order(round) if tricks.get(p.id) != bids.get(p.id)]

    def points(self, round: Round, player: int) -> int:
        """What a scored round gives a player, bonus or fine included."""
        points = round.adjustments.get(player, 0) + round.written.get(player, 0)
        hand = round.hands.get(player)
        if hand and hand.bid is not None and hand.tricks is not None:
            points += self.rules.scoring.points(hand.bid, hand.tricks, round.cards)
        return points

    def points_from(self, number: int) -> dict[int, int]:
        """The bonuses and fines of this round and all after it."""
        coming = self.rounds[number - 1 :]
        sums = {p.id: sum(it.adjustments.get(p.id, 0) for it in coming) for p in self.players}
        return {id: points for id, points in sums.items() if points}

    def running_totals(self) -> list[dict[int, int]]:
        """Everybody's total at the start, and then after each scored round."""
        totals = [{player.id: player.start for player in self.players}]
        for round in self.played:
            totals.append({id: total + self.points(round, id) for id, total in totals[-1].items()})
        return totals

    def standings(self) -> list[Standing]:
        """In seat order. Equal totals share a place."""
        totals, played = self.running_totals()[-1], self.played
        hands = {id: [round.hands[id] for round in played if id in round.hands] for id in totals}
        rivals = [total for id, total in totals.items() if hands[id]]
        standings = []
        for player in self.players:
            total, own = totals[player.id], hands[player.id]
            place = 1 + sum(other > total or not own for other in rivals)
            made, known = sum(it.made for it in own), sum(it.tricks is not None for it in own)
            standings.append(Standing(player, total, place, made, known, placed=bool(own)))
        return standings

    def leaders(self) -> list[Standing]:
        return [standing for standing in self.standings() if standing.place == 1]

    def way_back(self) -> list[int]:
        """The rounds that would follow if the current one were the turning round."""
        if not (round := self.current):
            return []
        first, plan = self.rounds[0].cards or round.cards, self.rules.schedule or Schedule()
        so_far = takewhile(round.cards.__eq__, self.cards[self.number - 1 :: -1])
        again = [round.cards] * (plan.turns(len(round.hands)) - len([*so_far]))
        step = 1 if round.cards < first else -1
        return [*again, *range(round.cards + step, first + step, step)]

    def beyond_deck(self) -> list[int]:
        """The numbers of the unplayed rounds that need more cards than there are."""
        return [
            number
            for number, round in enumerate(self.rounds, 1)
            if not round.scored and round.cards > self.rules.most_cards(len(round.hands))
        ]
