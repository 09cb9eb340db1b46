"""What lists and statistics need to know about a game.

A summary is stored beside its game as JSON, and can always be rebuilt from the game.
"""

import datetime
from dataclasses import dataclass, replace
from typing import NamedTuple

from pydantic import TypeAdapter

from scorekeeper.game.model import Game, Round, Standing
from scorekeeper.game.rules import Rules
from scorekeeper.system.ids import digest


class Play(NamedTuple):
    """A scored hand. It is stored as a JSON array, so the order of the fields must not change."""

    cards: int
    bid: int
    tricks: int
    dealt: bool  # Whether the player was the dealer.


_PLAYS = TypeAdapter(list[Play])
_RULES = TypeAdapter(Rules)


@dataclass(frozen=True, kw_only=True)
class PlayerResult:
    name: str
    total: int
    place: int
    placed: bool
    made: int
    known: int  # The number of hands whose bid and tricks are known.
    plays: str  # Those hands as JSON text, so that the league need not parse them.

    @property
    def hands(self) -> list[Play]:
        return _PLAYS.validate_json(self.plays)


@dataclass(frozen=True, kw_only=True)
class Summary:
    id: str
    title: str
    date: datetime.date | None
    cards: list[int]
    played: int  # The number of scored rounds.
    kind: str  # Equal for games with the same rules and rounds, whose points can be compared.
    results: list[PlayerResult]
    group: str

    @property
    def finished(self) -> bool:
        return self.played == len(self.cards)

    @property
    def leaders(self) -> list[PlayerResult]:
        return [result for result in self.results if result.place == 1]


def summarize(game: Game) -> Summary:
    played = game.played
    return Summary(
        id=game.id,
        title=game.title,
        date=game.date,
        cards=game.cards,
        played=len(played),
        kind=_kind(game),
        results=[_player_result(standing, played) for standing in game.standings()],
        group=game.group,
    )


def _player_result(standing: Standing, played: tuple[Round, ...]) -> PlayerResult:
    plays = _plays(standing.player.id, played)
    return PlayerResult(
        name=standing.player.name,
        total=standing.total,
        place=standing.place,
        placed=standing.placed,
        made=standing.made,
        known=len(plays),
        plays=_PLAYS.dump_json(plays).decode(),
    )


def _plays(player_id: int, played: tuple[Round, ...]) -> list[Play]:
    plays = []
    for round in played:
        hand = round.hands.get(player_id)
        if hand and hand.tricks is not None:
            dealt = round.dealer == player_id
            play = Play(cards=round.cards, bid=hand.bid or 0, tricks=hand.tricks, dealt=dealt)
            plays.append(play)
    return plays


def _kind(game: Game) -> str:
    """Rules at their defaults are left out, so that a new rule changes no older game's kind."""
    rules = replace(game.rules, schedule=None, decks=1, whole_deck=False)
    return digest(_RULES.dump_python(rules, exclude_defaults=True), sorted(game.cards))
