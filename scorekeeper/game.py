"""A game as it stands. Whose turn it is, points and places are derived, never stored."""

import datetime
import unicodedata
from dataclasses import dataclass, field

from scorekeeper.refusal import Refusal
from scorekeeper.rules import Rules, Trump


def name_key(name: str) -> str:
    """Names with the same key are the same person."""
    return unicodedata.normalize("NFKC", name).casefold()


@dataclass(frozen=True)
class Player:
    id: int
    name: str
    start: int = 0
    gone: bool = False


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
    cards: int
    dealer: int
    hands: dict[int, Hand]  # By player id. Whoever sits the round out has none.
    trump: Trump | None = None
    adjustments: dict[int, int] = field(default_factory=dict)
    corrected: bool = False
    tapped: dict[int, int] = field(default_factory=dict)  # Tricks, until the round is scored.
    redeals: int = 0  # Tells this deal's entries from an earlier one's.

    @property
    def bids(self) -> dict[int, int]:
        return {player: hand.bid for player, hand in self.hands.items() if hand.bid is not None}

    @property
    def tricks(self) -> dict[int, int]:
        """Until the round is scored, everybody took what they bid, but for those who are tapped."""
        taken = {id: hand.tricks for id, hand in self.hands.items() if hand.tricks is not None}
        return taken or self.bids | self.tapped

    @property
    def all_bid(self) -> bool:
        return len(self.bids) == len(self.hands)

    @property
    def scored(self) -> bool:
        return self.hands[self.dealer].tricks is not None  # Tricks only ever arrive together.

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
    played: int


@dataclass(frozen=True)
class Game:
    id: str
    players: tuple[Player, ...]  # In seat order, clockwise.
    rules: Rules
    rounds: tuple[Round, ...]
    title: str = ""
    date: datetime.date | None = None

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
        return [player for player in self.players if not player.gone]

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

    def bidding_order(self, round: Round) -> list[Player]:
        return [player for player in self.left_of(round.dealer) if player.id in round.hands]

    def turn(self, round: Round) -> Player | None:
        """Whose bid it is. With fists it is nobody's in particular."""
        waiting = (p for p in self.bidding_order(round) if p.id not in round.bids)
        return next(waiting, None) if self.rules.in_turn else None

    def forbidden_bid(self, round: Round) -> int | None:
        """What the dealer may not bid, once all the others have."""
        earlier = [bid for player, bid in round.bids.items() if player != round.dealer]
        if len(earlier) < len(round.hands) - 1:
            return None
        return self.rules.forbidden_bid(round.cards, earlier)

    def breaks_limit(self, round: Round) -> bool:
        return round.all_bid and round.bids[round.dealer] == self.forbidden_bid(round)

    def missed(self, round: Round) -> list[Player]:
        return [p for p in self.bidding_order(round) if not round.hands[p.id].made]

    def points(self, round: Round, player: int) -> int:
        """What a scored round gives a player, bonus or fine included."""
        points = round.adjustments.get(player, 0)
        hand = round.hands.get(player)
        if hand and hand.bid is not None and hand.tricks is not None:
            points += self.rules.scoring.points(hand.bid, hand.tricks, round.cards)
        return points

    def running_totals(self) -> list[dict[int, int]]:
        """Everybody's total at the start, and then after each scored round."""
        totals = [{player.id: player.start for player in self.players}]
        for round in self.played:
            totals.append({id: total + self.points(round, id) for id, total in totals[-1].items()})
        return totals

    def standings(self) -> list[Standing]:
        """In seat order. Equal totals share a place."""
        totals, played = self.running_totals()[-1], self.played
        standings = []
        for player in self.players:
            hands = [round.hands[player.id] for round in played if player.id in round.hands]
            place = 1 + sum(total > totals[player.id] for total in totals.values())
            made = sum(hand.made for hand in hands)
            standings.append(Standing(player, totals[player.id], place, made, len(hands)))
        return standings

    def leaders(self) -> list[Standing]:
        return [standing for standing in self.standings() if standing.place == 1]

    def beyond_deck(self) -> list[int]:
        """The numbers of the unplayed rounds that need more cards than there are."""
        return [
            number
            for number, round in enumerate(self.rounds, 1)
            if not round.scored and round.cards > self.rules.most_cards(len(round.hands))
        ]
