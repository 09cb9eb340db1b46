"""What lists and statistics need to know of a game. It is stored, and can be made again."""

import datetime
from dataclasses import dataclass, replace

from pydantic import TypeAdapter

from scorekeeper.game import Game
from scorekeeper.rules import Rules
from scorekeeper.system.ids import digest

_RULES = TypeAdapter(Rules)

Play = tuple[int, int, int, bool]
"""A scored hand: cards, bid, tricks, and whether the player dealt."""
_PLAYS = TypeAdapter(list[Play])


@dataclass(frozen=True)
class PlayerResult:
    name: str
    total: int
    place: int
    placed: bool
    made: int
    known: int  # Hands whose bid and tricks are known.
    plays: str  # Those hands as JSON, which the league need not read.

    @property
    def hands(self) -> list[Play]:
        return _PLAYS.validate_json(self.plays)


@dataclass(frozen=True)
class Summary:
    id: str
    title: str
    date: datetime.date | None
    cards: list[int]
    played: int
    kind: str  # Equal for games whose points can be compared: same rules, same rounds.
    results: list[PlayerResult]
    group: str

    @property
    def finished(self) -> bool:
        return self.played == len(self.cards)

    @property
    def leaders(self) -> list[PlayerResult]:
        return [result for result in self.results if result.place == 1]


def summarize(game: Game) -> Summary:
    played, cards = game.played, game.cards
    results = []
    for standing in game.standings():
        id = standing.player.id
        hands = [
            (round.cards, hand.bid or 0, hand.tricks or 0, round.dealer == id)
            for round in played
            if (hand := round.hands.get(id)) and hand.tricks is not None
        ]
        outcome = standing.player.name, standing.total, standing.place
        plays = _PLAYS.dump_json(hands).decode()
        results.append(PlayerResult(*outcome, standing.placed, standing.made, len(hands), plays))
    facts = game.id, game.title, game.date
    return Summary(*facts, cards, len(played), _kind(game), results, game.group)


def _kind(game: Game) -> str:
    """Rules at their defaults are left out, so a new rule changes no older game's kind."""
    rules = replace(game.rules, schedule=None, decks=1, whole_deck=False)
    return digest(_RULES.dump_python(rules, exclude_defaults=True), sorted(game.cards))
