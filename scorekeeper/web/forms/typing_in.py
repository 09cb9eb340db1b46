"""A sheet of paper, to type in: a cell for each number on it."""

from collections.abc import Iterator
from dataclasses import replace
from enum import IntEnum
from typing import Any

from wtforms import BooleanField, Field

from scorekeeper.actions import Action, typing_in
from scorekeeper.game import Game, Hand, Round
from scorekeeper.refusal import located
from scorekeeper.rules import limits
from scorekeeper.web.forms import Values
from scorekeeper.web.forms.changes import ChangeForm
from scorekeeper.web.forms.fields import Date, Number
from scorekeeper.words import _, _l

OUT = "–"


class Has(IntEnum):
    """What is written on the sheet."""

    TRICKS, BIDS, POINTS, TOTALS, RESULT = range(5)

    @property
    def columns(self) -> tuple[str, ...]:
        return [("bid", "tricks"), ("bid", "total"), ("points",), ("total",), ("total",)][self]

    def rounds(self, game: Game) -> tuple[Round, ...]:
        if self is not Has.RESULT or game.result_only:
            return game.rounds
        return (Round(0, game.rounds[0].dealer, {player.id: Hand() for player in game.players}),)


class Cell(Number):
    def parse(self, text: str) -> Any:
        return OUT if text.strip() in ("-", "−", OUT) else super().parse(text)


class SheetForm(ChangeForm):
    """Its `number` is what the sheet has."""

    date = Date(_l("Date"))
    ended = BooleanField(_l("The game ended after the last round that is filled in"))

    @staticmethod
    def kinds(game: Game) -> list[Has]:
        """The bare result cannot be mixed with rounds."""
        if game.result_only:
            return [Has.RESULT]
        return [has for has in Has if has is not Has.RESULT or not game.played]

    @classmethod
    def kind_of(cls, game: Game, asked: str | None) -> Has:
        written = [round for round in game.rounds if round.written]
        usual = (Has.BIDS if written[0].bids else Has.POINTS) if written else cls.kinds(game)[0]
        usual = Has.RESULT if game.result_only else usual
        return next((has for has in cls.kinds(game) if has.name.lower() == asked), usual)

    @staticmethod
    def fields_for(game: Game, number: int) -> dict[str, Field]:
        words = {"bid": _("bid"), "tricks": _("took"), "points": _("points"), "total": _("total")}
        label = _("Round %(number)s", number="{0}") + ", {1}, {2}"
        return {
            f"{column}-{n}-{player.id}": Cell(
                label.format(n, player.name, words[column]), _allowed(column, round)
            )
            for n, round in enumerate(Has(number).rounds(game), 1)
            for player in game.players
            for column in Has(number).columns
        }

    @staticmethod
    def values_in(game: Game, number: int) -> Values:
        totals = game.running_totals()
        values: dict[str, object] = {"date": game.date}
        for n, round in enumerate(Has(number).rounds(game), 1):
            for id in (player.id for player in game.players):
                known = {"bid": round.bids.get(id), "tricks": round.taken.get(id)}
                if round.scored:
                    known |= {"points": game.points(round, id), "total": totals[n][id]}
                for column in Has(number).columns:
                    values[f"{column}-{n}-{id}"] = known.get(column) if id in round.hands else OUT
        return values

    def validate(self, extra_validators: Any = None) -> bool:
        """Works out `typed`, the game as the cells have it."""
        if not super().validate(extra_validators):
            return False
        has, ids = Has(self.about), [player.id for player in self.game.players]
        self.typed = replace(self.game, rounds=(), date=self.date.data)
        for n, was in enumerate(has.rounds(self.game), 1):
            cells = {column: self.by_player(f"{column}-{n}", ids) for column in has.columns}
            out = {id for column in cells.values() for id in ids if column[id] == OUT}
            numbers = {
                name: {id: it for id, it in column.items() if it is not None and id not in out}
                for name, column in cells.items()
            }
            empty = (self[f"{c}-{n}-{id}"] for id in ids for c in cells if cells[c][id] is None)
            with (
                self.attempt(next(empty, self[f"{has.columns[0]}-{n}-{ids[0]}"])),
                located(round=n),
            ):
                self.typed = typing_in.next_round(self.typed, was, out, numbers)
                continue
            return False
        return True

    def actions(self, game: Game, number: int) -> Iterator[Action]:
        yield {"do": "type_in", "by": self.typed}
        if self.ended.data:
            yield {"do": "end_keeping_points"}


def _allowed(column: str, round: Round) -> range:
    most = round.cards or limits.CARDS[-1]
    return range(most + 1) if column in ("bid", "tricks") else limits.POINTS
