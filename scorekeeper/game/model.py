"""A game as it stands. Whose turn it is, points and places are derived, never stored.

Every dict here is by player id. The classes are stored as JSON, so a new field needs a default.
"""

import datetime
import unicodedata
from dataclasses import dataclass, field, fields, replace

from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules import Rules, Trump
from scorekeeper.game.rules.extras import ADJUSTMENT, Extra
from scorekeeper.game.rules.schedule import Schedule
from scorekeeper.game.rules.scoring import Scoring


def name_key(name: str) -> str:
    """Names with the same key are the same person."""
    return unicodedata.normalize("NFKC", name).casefold()


@dataclass(frozen=True, kw_only=True)
class Player:
    id: int
    name: str
    start: int = 0
    gone: bool = False
    leaves: int = 0  # For a player who goes home, the first round without them.
    arrives: int = 0  # For a player who was to join or come back in a later round, that round.
    on_lowest: bool = False  # Until their first round, a guest's start follows the lowest total.

    def is_there(self, round_number: int) -> bool:
        return not self.gone or round_number < self.leaves


@dataclass(frozen=True, kw_only=True)
class Hand:
    bid: int | None = None
    tricks: int | None = None
    skipped: bool = False  # The bid is 0 only because a later player's bid was entered first.

    @property
    def off(self) -> int:
        """Tricks over the bid, or under it if negative."""
        return (self.tricks or 0) - (self.bid or 0)

    @property
    def made(self) -> bool:
        return self.tricks is not None and self.tricks == self.bid


@dataclass(frozen=True, kw_only=True)
class Round:
    cards: int  # 0 where an old sheet does not say.
    dealer: int
    hands: dict[int, Hand]  # Whoever sits the round out has none.
    trump: Trump | None = None
    adjustments: dict[int, int] = field(default_factory=dict)  # Bonuses and fines.
    corrected: bool = False
    tapped: dict[int, int] = field(default_factory=dict)  # Tricks, until the round is scored.
    redeals: int = 0  # Tells this deal's entries from an earlier one's.
    absent_dealer: int | None = None  # Who was to deal, and does so if they are back in time.
    written: dict[int, int] = field(default_factory=dict)  # Points, where the tricks are not known.

    @property
    def bids(self) -> dict[int, int]:
        hands = self.hands.items()
        return {player_id: hand.bid for player_id, hand in hands if hand.bid is not None}

    @property
    def taken(self) -> dict[int, int]:
        """The tricks that the round was scored with."""
        hands = self.hands.items()
        return {player_id: hand.tricks for player_id, hand in hands if hand.tricks is not None}

    @property
    def tricks(self) -> dict[int, int]:
        """The tricks so far. Until the round is scored, whoever is not tapped took their bid."""
        return self.taken or self.bids | self.tapped

    @property
    def all_bid(self) -> bool:
        return len(self.bids) == len(self.hands)

    @property
    def scored(self) -> bool:
        """Everybody's tricks arrive together, so the dealer's stand for all."""
        return self.hands[self.dealer].tricks is not None or bool(self.written)

    @property
    def begun(self) -> bool:
        return self.scored or bool(self.bids)

    @property
    def slipped(self) -> bool:
        """Whether the scored tricks do not add up to the cards, as on some old sheets."""
        taken = self.taken
        return bool(taken) and sum(taken.values()) != self.cards

    @property
    def overbid(self) -> int:
        """How far the bids are over the cards, or under them if negative."""
        return sum(self.bids.values()) - self.cards


@dataclass(frozen=True, kw_only=True)
class Standing:
    player: Player
    total: int
    place: int
    made: int
    played: int  # The number of hands whose bid and tricks are known.
    placed: bool  # A guest who has had no hand comes last, with no place.


@dataclass(frozen=True, kw_only=True)
class Game:
    id: str = ""  # Empty until it is stored.
    players: tuple[Player, ...]  # In seat order, clockwise.
    rules: Rules
    rounds: tuple[Round, ...] = ()
    title: str = ""
    date: datetime.date | None = None
    group: str = ""

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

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

    @property
    def corrections(self) -> int:
        return sum(round.corrected for round in self.rounds)

    @property
    def lacks_tricks(self) -> bool:
        """Whether the game is from a sheet that has only points, or only the result."""
        return bool(self.played) and not any(round.taken for round in self.rounds)

    def with_scoring(self, scoring: Scoring) -> "Game":
        return replace(self, rules=replace(self.rules, scoring=scoring))

    def round(self, round_number: int) -> Round:
        if not 1 <= round_number <= len(self.rounds):
            raise Refusal("no_such_round", number=round_number)
        return self.rounds[round_number - 1]

    def player(self, player_id: int) -> Player:
        for player in self.players:
            if player.id == player_id:
                return player
        raise Refusal("no_such_player")

    def left_of(self, player_id: int) -> list[Player]:
        """Everybody, clockwise from this player's left and round to the player."""
        seat = self.players.index(self.player(player_id)) + 1
        return [*self.players[seat:], *self.players[:seat]]

    def new_hands(self, round_number: int) -> dict[int, Hand]:
        """Empty hands for a new round. Late arrivals are dealt in early only to make up two."""
        there = [player for player in self.players if player.is_there(round_number)]
        arrived = [player for player in there if player.arrives <= round_number]
        return {player.id: Hand() for player in (arrived if len(arrived) > 1 else there)}

    def arrivals(self) -> dict[int, int]:
        """For each player, how many rounds were scored before their first hand."""
        played = self.played
        first_hands: dict[int, int] = {}
        for rounds_before, round in enumerate(played):
            for player_id in round.hands:
                first_hands.setdefault(player_id, rounds_before)
        return {player.id: first_hands.get(player.id, len(played)) for player in self.players}

    def playing_order(self, round: Round) -> list[Player]:
        return [player for player in self.left_of(round.dealer) if player.id in round.hands]

    def bidding_order(self, round: Round) -> list[Player]:
        *others, dealer = self.playing_order(round)
        return [dealer, *others] if self.rules.dealer_first else [*others, dealer]

    def last_bidder(self, round: Round) -> int:
        return self.bidding_order(round)[-1].id if self.rules.dealer_first else round.dealer

    def yet_to_bid(self, round: Round) -> list[Player]:
        bids = round.bids
        return [player for player in self.bidding_order(round) if player.id not in bids]

    def turn(self, round: Round) -> Player | None:
        """Whose turn it is to bid. None once all have bid, or if all bid at once, with fists."""
        waiting = self.yet_to_bid(round)
        return waiting[0] if waiting and self.rules.in_turn else None

    def forbidden_bid(self, round: Round) -> int | None:
        """The bid that the last bidder may not make, known once all the others have bid."""
        forbidden_total = self.rules.forbidden_total(round.cards)
        if forbidden_total is None or not self.rules.in_turn:
            return None
        last = self.last_bidder(round)
        earlier = [bid for player_id, bid in round.bids.items() if player_id != last]
        if len(earlier) < len(round.hands) - 1:
            return None
        rest = forbidden_total - sum(earlier)
        return rest if rest >= 0 else None

    def breaks_limit(self, round: Round) -> bool:
        """Whether the bids add up to what they may not. `forbidden_bid` must agree with this."""
        return round.all_bid and sum(round.bids.values()) == self.rules.forbidden_total(round.cards)

    def departs_from_fixed_trump(self, round_number: int) -> bool:
        fixed = self.rules.fixed_trump(round_number)
        return fixed is not None and fixed != self.round(round_number).trump

    def missed(self, round: Round) -> list[Player]:
        tricks, bids = round.tricks, round.bids
        order = self.bidding_order(round)
        return [player for player in order if tricks.get(player.id) != bids.get(player.id)]

    def own_points(self, round: Round, hand: Hand) -> int:
        """What the scoring gives a hand. Nothing, until its tricks are known."""
        if hand.bid is None or hand.tricks is None:
            return 0
        return self.rules.scoring.points(hand.bid, hand.tricks, round.cards)

    def extras(self) -> list[Extra]:
        """The bonuses and fines, also in rounds to come, and then what the points rules give."""
        extras = [
            Extra(round_number, player_id, points, kind=ADJUSTMENT)
            for round_number, round in enumerate(self.rounds, 1)
            for player_id, points in round.adjustments.items()
        ]
        for rule in self.rules.points_rules.values():
            extras += rule.extras(self)
        return [extra for extra in extras if extra.points]

    def points(self) -> dict[int, dict[int, int]]:
        """Each scored round's points with the extras, by round number and then by player id."""
        by_round = {}
        for round_number, round in enumerate(self.played, 1):
            points = {player.id: round.written.get(player.id, 0) for player in self.players}
            for player_id, hand in round.hands.items():
                points[player_id] += self.own_points(round, hand)
            by_round[round_number] = points
        for extra in self.extras():
            if extra.round_number in by_round:
                by_round[extra.round_number][extra.player_id] += extra.points
        return by_round

    def adjustments_from(self, round_number: int) -> dict[int, int]:
        """Each player's sum of bonuses and fines from this round on. Sums of 0 are left out."""
        coming = self.rounds[round_number - 1 :]
        sums = {
            player.id: sum(round.adjustments.get(player.id, 0) for round in coming)
            for player in self.players
        }
        return {player_id: points for player_id, points in sums.items() if points}

    def running_totals(self) -> list[dict[int, int]]:
        """Everybody's total at the start, and then after each scored round."""
        totals = [{player.id: player.start for player in self.players}]
        for points in self.points().values():
            before = totals[-1]
            totals.append(
                {player_id: before[player_id] + points[player_id] for player_id in before}
            )
        return totals

    def totals(self) -> dict[int, int]:
        return self.running_totals()[-1]

    def standings(self) -> list[Standing]:
        """In seat order. Equal totals share a place."""
        totals, played = self.totals(), self.played
        hands = {
            player_id: [round.hands[player_id] for round in played if player_id in round.hands]
            for player_id in totals
        }
        placed_totals = [total for player_id, total in totals.items() if hands[player_id]]
        standings = []
        for player in self.players:
            total, own_hands = totals[player.id], hands[player.id]
            ahead = [other for other in placed_totals if other > total or not own_hands]
            standing = Standing(
                player=player,
                total=total,
                place=len(ahead) + 1,
                made=sum(hand.made for hand in own_hands),
                played=sum(hand.tricks is not None for hand in own_hands),
                placed=bool(own_hands),
            )
            standings.append(standing)
        return standings

    def leaders(self) -> list[Standing]:
        return [standing for standing in self.standings() if standing.place == 1]

    def turning_rounds_left(self, round: Round) -> int:
        """How many repeats of the current round would follow, if it were the turning round."""
        left = (self.rules.schedule or Schedule()).turns(len(round.hands))
        for cards in reversed(self.cards[: self.number]):  # Those played already count.
            if cards != round.cards or not left:
                break
            left -= 1
        return left

    def way_back(self) -> list[int] | None:
        """The coming rounds' cards, if the game turned here and went back the way that it came.

        None if that would not shorten the game.
        """
        round = self.current
        if not round:
            return None
        turns = (self.rules.schedule or Schedule()).turns(len(round.hands))
        turns_left = self.turning_rounds_left(round)
        way_out = self.cards[: self.number - (turns - turns_left)]
        way_back = [round.cards] * turns_left + way_out[::-1]
        coming = self.rounds[self.number :]
        if len(way_back) >= len(coming):
            return None
        return [
            min(cards or round.cards, self.rules.most_cards(len(later.hands))) or 1
            for cards, later in zip(way_back, coming, strict=False)
        ]

    def beyond_deck(self) -> list[int]:
        """The numbers of the unplayed rounds that need more cards than there are."""
        return [
            round_number
            for round_number, round in enumerate(self.rounds, 1)
            if not round.scored and round.cards > self.rules.most_cards(len(round.hands))
        ]


FACTS = tuple(
    fact.name for fact in fields(Game) if fact.name not in ("id", "players", "rules", "rounds")
)
"""The fields that say something about a game, such as its title, and have no part in play."""
