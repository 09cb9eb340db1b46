"""Each player's record across games, counted from the summaries."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from statistics import fmean

from scorekeeper.game import name_key
from scorekeeper.history.summary import Play, PlayerResult, Summary


@dataclass(frozen=True)
class Share:
    part: int
    whole: int

    @property
    def fraction(self) -> float:
        return self.part / self.whole if self.whole else 0


def _made(hands: list[Play]) -> Share:
    return Share(sum(bid == tricks for _, bid, tricks, _ in hands), len(hands))


@dataclass
class Record:
    """Hands count from every game; games, wins and places only from finished ones."""

    name: str
    results: list[PlayerResult] = field(default_factory=list)
    games: list[tuple[Summary, PlayerResult]] = field(default_factory=list)

    @property
    def wins(self) -> int:
        return sum(result.place == 1 for _, result in self.games)

    @property
    def average_place(self) -> float | None:
        return fmean(result.place for _, result in self.games) if self.games else None

    @property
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
        return Share(sum(it.made for it in self.results), sum(it.known for it in self.results))

    @property
    def overbid(self) -> Share:
        return Share(sum(bid > tricks for _, bid, tricks, _ in self.hands), len(self.hands))

    @property
    def underbid(self) -> Share:
        return Share(sum(bid < tricks for _, bid, tricks, _ in self.hands), len(self.hands))

    def made_when(self, dealing: bool) -> Share:
        return _made([hand for hand in self.hands if hand[3] == dealing])

    def made_by_cards(self) -> dict[int, Share]:
        by_cards = defaultdict(list)
        for hand in self.hands:
            by_cards[hand[0]].append(hand)
        return {cards: _made(by_cards[cards]) for cards in sorted(by_cards)}

    def best_games(self) -> list[tuple[Summary, PlayerResult, int]]:
        """The best of each kind of game played from start to end, and how many it is best of."""
        kinds = defaultdict(list)
        for summary, result in self.games:
            if result.known == summary.played:
                kinds[summary.kind].append((summary, result))
        most_played = sorted(kinds.values(), key=len, reverse=True)
        return [(*max(games, key=lambda game: game[1].total), len(games)) for games in most_played]


def records(summaries: Iterable[Summary], spellings: Mapping[str, str]) -> dict[str, Record]:
    """By name key. `spellings` leads from the key of another spelling to the player's name."""
    found: dict[str, Record] = {}

    @cache
    def record_of(spelling: str) -> Record:
        name = spellings.get(name_key(spelling), spelling)
        return found.setdefault(name_key(name), Record(name))

    for summary in summaries:
        seated: dict[str, PlayerResult] = {}  # Two spellings of one player at a table count once.
        for result in summary.results:
            name = record_of(result.name).name
            if name not in seated or result.name == name:
                seated[name] = result
        for result in seated.values():
            record = record_of(result.name)
            record.results.append(result)
            if summary.finished and result.placed:
                record.games.append((summary, result))
    return found


def table_mates(name: str, summaries: Iterable[Summary], spellings: Mapping[str, str]) -> set[str]:
    """The name keys of those who have shared a game with this player, and so are other people."""
    tables = ({name_key(_name(r, spellings)) for r in summary.results} for summary in summaries)
    return {key for table in tables if name_key(name) in table for key in table}


def _name(result: PlayerResult, spellings: Mapping[str, str]) -> str:
    return spellings.get(name_key(result.name), result.name)
