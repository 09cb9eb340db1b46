"""Each player's record across games, counted from the summaries.

Wherever there is a `spellings`, it maps the name key of another spelling to the player's name.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from statistics import fmean
from typing import NamedTuple

from scorekeeper.game.model import name_key
from scorekeeper.league.summary import Play, PlayerResult, Summary


@dataclass(frozen=True, kw_only=True)
class Share:
    """A count out of a total, such as 7 bids made of 19."""

    part: int
    whole: int

    @property
    def fraction(self) -> float:
        return self.part / self.whole if self.whole else 0


class BestGame(NamedTuple):
    summary: Summary
    result: PlayerResult
    best_of: int  # How many games of the same kind the player has played.


@dataclass(frozen=True, kw_only=True)
class HeadToHead:
    """In how many of their games together a player came ahead of another, level, or behind."""

    other: str
    ahead: int
    level: int
    behind: int

    @property
    def games(self) -> int:
        return self.ahead + self.level + self.behind


@dataclass(kw_only=True, eq=False)
class Record:
    """Hands are counted from every game, but wins, places and points only from finished ones."""

    name: str
    results: list[PlayerResult] = field(default_factory=list)  # From every game.
    games: list[tuple[Summary, PlayerResult]] = field(default_factory=list)  # The finished ones.

    @property
    def wins(self) -> int:
        return sum(result.place == 1 for _, result in self.games)

    @property
    def longest_run_of_wins(self) -> int:
        """The most wins in a row among the player's finished games, in their listed order."""
        longest = run = 0
        for _, result in self.games:
            run = run + 1 if result.place == 1 else 0
            longest = max(longest, run)
        return longest

    @property
    def average_place(self) -> float | None:
        return fmean(result.place for _, result in self.games) if self.games else None

    @cached_property
    def points(self) -> int:
        return sum(result.total for _, result in self.games)

    @property
    def average_points(self) -> float | None:
        return self.points / len(self.games) if self.games else None

    @cached_property
    def hands(self) -> list[Play]:
        return [hand for result in self.results for hand in result.hands]

    @cached_property
    def made(self) -> Share:
        """The bids made. Added up from stored counts, so that the league need not parse hands."""
        return Share(
            part=sum(result.made for result in self.results),
            whole=sum(result.known for result in self.results),
        )

    @property
    def overbid(self) -> Share:
        return Share(part=sum(hand.bid > hand.tricks for hand in self.hands), whole=len(self.hands))

    @property
    def underbid(self) -> Share:
        return Share(part=sum(hand.bid < hand.tricks for hand in self.hands), whole=len(self.hands))

    def made_when(self, dealing: bool) -> Share:
        return _share_made([hand for hand in self.hands if hand.dealt == dealing])

    def made_by_cards(self) -> dict[int, Share]:
        hands_by_cards = defaultdict(list)
        for hand in self.hands:
            hands_by_cards[hand.cards].append(hand)
        return {cards: _share_made(hands_by_cards[cards]) for cards in sorted(hands_by_cards)}

    def best_games(self) -> list[BestGame]:
        """The best game of each kind, with the most played kind first.

        Only games that the player played from start to end are compared.
        """
        games_by_kind = defaultdict(list)
        for summary, result in self.games:
            if result.known == summary.played:
                games_by_kind[summary.kind].append((summary, result))
        most_played_first = sorted(games_by_kind.values(), key=len, reverse=True)
        return [_best_game(games) for games in most_played_first]

    def head_to_head(self, everybody: Iterable["Record"]) -> list[HeadToHead]:
        """The record against each opponent in a finished game, the most often met first."""
        own_places = {summary.id: result.place for summary, result in self.games}
        found = []
        for other in everybody:
            leads = [
                result.place - own_places[summary.id]
                for summary, result in other.games
                if summary.id in own_places
            ]
            if leads and other is not self:
                ahead, behind = sum(lead > 0 for lead in leads), sum(lead < 0 for lead in leads)
                level = leads.count(0)
                found.append(HeadToHead(other=other.name, ahead=ahead, level=level, behind=behind))
        return sorted(found, key=lambda pair: (-pair.games, name_key(pair.other)))


def _share_made(hands: list[Play]) -> Share:
    return Share(part=sum(hand.bid == hand.tricks for hand in hands), whole=len(hands))


def _best_game(games: list[tuple[Summary, PlayerResult]]) -> BestGame:
    totals = [result.total for _, result in games]
    summary, result = games[totals.index(max(totals))]
    return BestGame(summary=summary, result=result, best_of=len(games))


def records(summaries: Iterable[Summary], spellings: Mapping[str, str]) -> dict[str, Record]:
    """Everybody's record, by name key."""
    by_key: dict[str, Record] = {}

    @cache  # The same few names occur thousands of times in a large league.
    def record_of(spelling: str) -> Record:
        name = _player_name(spelling, spellings)
        return by_key.setdefault(name_key(name), Record(name=name))

    for summary in summaries:
        # If two spellings of one player sit at a table, only one counts: the player's own name.
        counted: dict[Record, PlayerResult] = {}
        for result in summary.results:
            record = record_of(result.name)
            if record not in counted or result.name == record.name:
                counted[record] = result
        is_finished = summary.finished
        for record, result in counted.items():
            record.results.append(result)
            if is_finished and result.placed:
                record.games.append((summary, result))
    return by_key


def table_mates(name: str, summaries: Iterable[Summary], spellings: Mapping[str, str]) -> set[str]:
    """The name keys of those who have shared a game with this player, and so are other people."""
    mates: set[str] = set()
    for summary in summaries:
        at_table = {name_key(_player_name(result.name, spellings)) for result in summary.results}
        if name_key(name) in at_table:
            mates |= at_table
    return mates


def _player_name(spelling: str, spellings: Mapping[str, str]) -> str:
    return spellings.get(name_key(spelling), spelling)
