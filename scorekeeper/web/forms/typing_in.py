"""A sheet of paper, to type in: a cell for each number on it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from enum import StrEnum, auto
from typing import Any, ClassVar

from wtforms import Field, HiddenField, SelectField

from scorekeeper.game.actions import Action, typing_in
from scorekeeper.game.actions.dealing import spare_round, with_more_rounds
from scorekeeper.game.actions.plan import EndKeepingPoints
from scorekeeper.game.actions.typing_in import Column, TypeIn
from scorekeeper.game.model import Game, Hand, Round
from scorekeeper.game.refusal import Refusal, located
from scorekeeper.game.rules import limits
from scorekeeper.web.forms import Values
from scorekeeper.web.forms.change import ChangeForm
from scorekeeper.web.forms.fields import Date, Number, choices
from scorekeeper.words import N_, _, _l, gettext

SAT_OUT = "–"


class SheetKind(StrEnum):
    """What is written on the sheet."""

    TRICKS = auto()
    BIDS = auto()
    POINTS = auto()
    TOTALS = auto()
    RESULT = auto()

    @property
    def label(self) -> str:
        return gettext(_KIND_LABELS[self])

    @property
    def columns(self) -> dict[Column, str]:
        """The columns that each player has, with their headings."""
        return {column: gettext(_HEADINGS[column]) for column in _COLUMNS[self]}

    def cell_prefix(self, column: Column, round_number: int) -> str:
        """Kinds share their cells' names, so typed numbers survive a switch. RESULT has its own."""
        return "result" if self is SheetKind.RESULT else f"{column}-{round_number}"

    def has_spare_round(self, game: Game) -> bool:
        """Whether there is an extra row for a tie-break, as on the printed sheet."""
        has_room = len(game.rounds) + 1 in limits.ROUNDS
        has_players = len(game.new_hands(len(game.rounds) + 1)) in limits.PLAYERS
        return self is not SheetKind.RESULT and all(game.cards) and has_room and has_players

    def rounds(self, game: Game) -> tuple[Round, ...]:
        """The sheet's rounds, including any spare one. A bare result is one round with no cards."""
        if self.has_spare_round(game):
            return (*game.rounds, spare_round(game))
        if self is not SheetKind.RESULT or game.result_only:
            return game.rounds
        hands = {player.id: Hand() for player in game.players}
        return (Round(cards=0, dealer=game.rounds[0].dealer, hands=hands),)


_KIND_LABELS = {
    SheetKind.TRICKS: N_("Bids and tricks"),
    SheetKind.BIDS: N_("Bids and totals"),
    SheetKind.POINTS: N_("Points"),
    SheetKind.TOTALS: N_("Totals"),
    SheetKind.RESULT: N_("Only the result"),
}
_COLUMNS: dict[SheetKind, tuple[Column, ...]] = {
    SheetKind.TRICKS: ("bid", "tricks"),
    SheetKind.BIDS: ("bid", "total"),
    SheetKind.POINTS: ("points",),
    SheetKind.TOTALS: ("total",),
    SheetKind.RESULT: ("total",),
}
_HEADINGS = {"bid": N_("bid"), "tricks": N_("took"), "points": N_("points"), "total": N_("total")}


def possible_kinds(game: Game) -> list[SheetKind]:
    """A bare result cannot be mixed with rounds."""
    if game.result_only:
        return [SheetKind.RESULT]
    return [kind for kind in SheetKind if kind is not SheetKind.RESULT or not game.played]


def sheet_kind(game: Game, asked: str | None) -> SheetKind:
    """The kind that is asked for if it is possible, and else the kind that suits the game."""
    if asked and asked in possible_kinds(game):
        return SheetKind(asked)
    if game.result_only:
        return SheetKind.RESULT
    for round in game.rounds:
        if round.written:
            return SheetKind.BIDS if round.bids else SheetKind.POINTS
    return SheetKind.TRICKS


class CellField(Number):
    def parse(self, text: str) -> Any:
        return SAT_OUT if text.strip() in ("-", "−", SAT_OUT) else super().parse(text)


class SheetForm(ChangeForm):
    """A cell is named `COLUMN-ROUND-PLAYER`, or `result-PLAYER`."""

    kind: ClassVar[SheetKind]

    date = Date(_l("Date"))
    # The user's answers. `erase` and `unlikely` hold what was confirmed, so a change asks again.
    erase = HiddenField()  # The rounds whose tricks may be lost.
    unlikely = HiddenField()  # The cells that are right, though no hand could give them.
    ended = HiddenField()  # "yes" or "no", where the last rounds are left empty.

    agreement_value = ""  # The value that confirms the open question, for its hidden field.
    unlikely_cells: Sequence[Field] = ()  # The cells that the open question is about.
    typed: Game  # The game as typed. Validation sets it.

    @property
    def kinds(self) -> list[SheetKind]:
        return possible_kinds(self.game)

    @property
    def with_all_rows(self) -> Game:
        """The stored game, with a round for each row of the sheet."""
        return replace(self.game, rounds=self.kind.rounds(self.game))

    @classmethod
    def cell_name(cls, column: Column, round_number: int, player_id: int) -> str:
        return f"{cls.kind.cell_prefix(column, round_number)}-{player_id}"

    @classmethod
    def fields_for(cls, game: Game) -> dict[str, Field]:
        cells: dict[str, Field] = {}
        columns = cls.kind.columns
        for round_number, round in enumerate(cls.kind.rounds(game), 1):
            round_label = _("Round %(number)s", number=round_number)
            if cls.kind is SheetKind.RESULT:
                round_label = _("Result")
            is_spare = round_number > len(game.rounds)
            for player in game.players:
                for column, heading in columns.items():
                    allowed = _allowed(column, 0 if is_spare else round.cards)
                    cell = CellField(f"{round_label}, {player.name}, {heading}", allowed)
                    cells[cls.cell_name(column, round_number, player.id)] = cell
        if cls.kind.has_spare_round(game):
            counts = {count: str(count) for count in range(1, max(game.cards) + 1)}
            label = _("Cards in the extra round")
            cells["spare_cards"] = SelectField(label, choices=choices(counts), coerce=int)
        return cells

    @classmethod
    def values_in(cls, game: Game) -> Values:
        points, totals = game.points(), game.running_totals()
        values: dict[str, object] = {"date": game.date, "spare_cards": game.cards[-1]}
        for round_number, round in enumerate(cls.kind.rounds(game), 1):
            for player in game.players:
                known = {"bid": round.bids.get(player.id), "tricks": round.taken.get(player.id)}
                if round.scored:
                    known["points"] = points[round_number][player.id]
                    known["total"] = totals[round_number][player.id]
                for column in _COLUMNS[cls.kind]:
                    value = known.get(column) if player.id in round.hands else SAT_OUT
                    values[cls.cell_name(column, round_number, player.id)] = value
        return values

    def validate(self, extra_validators: Any = None) -> bool:
        if not super().validate(extra_validators):
            return False
        self.typed = replace(self.game, rounds=(), date=self.date.data)
        for round_number, stored in enumerate(self._rounds_in_use(), 1):
            place = {} if self.kind is SheetKind.RESULT else {"round": round_number}
            try:
                with located(**place):
                    self.typed = self._with_round(self.typed, round_number, stored)
            except Refusal as refusal:
                self.refuse(refusal, self._cell_for_error(round_number))
                return False
        return self._may_erase_tricks() and self._has_likely_points() and self._is_end_settled()

    def actions(self) -> Iterator[Action]:
        yield TypeIn(by=self.typed)
        if self.ended.data == "yes" and not self.typed.finished:
            yield EndKeepingPoints()

    def _rounds_in_use(self) -> tuple[Round, ...]:
        """The spare round counts once it has a number in it."""
        if not self.kind.has_spare_round(self.game):
            return self.kind.rounds(self.game)
        cells = self._cells_of(len(self.game.rounds) + 1)
        is_used = any(isinstance(cell.data, int) for cell in cells)
        return with_more_rounds(self.game, [self.spare_cards.data] if is_used else []).rounds

    def _may_erase_tricks(self) -> bool:
        """Ask before erasing tricks that no longer give the typed points, if they are not shown."""
        if "tricks" in _COLUMNS[self.kind]:
            return True
        rounds = enumerate(zip(self.game.rounds, self.typed.rounds, strict=False), 1)
        erased = tuple(number for number, (old, new) in rounds if old.taken and not new.taken)
        refusal = Refusal("erases_tricks", rounds=list(erased))
        return self._is_confirmed(self.erase, " ".join(map(str, erased)), refusal)

    def _has_likely_points(self) -> bool:
        """Ask about points that no hand could give, but only in cells that the user has changed."""
        column = _COLUMNS[self.kind][-1]
        hands = typing_in.impossible_hands(self.typed) if column != "tricks" else []
        cells = [self[self.cell_name(column, number, player_id)] for number, player_id in hands]
        cells = [cell for cell in cells if str(cell.data) != self.stored[cell.name]]
        refusal = Refusal(
            "unlikely_points", cells=[f"{cell.label.text}: {cell.data}" for cell in cells]
        )
        typed = " ".join(f"{cell.name}={cell.data}" for cell in cells)
        if self._is_confirmed(self.unlikely, typed, refusal):
            return True
        self.unlikely_cells = cells
        return False

    def _is_end_settled(self) -> bool:
        played = len(self.typed.played)
        if self.typed.finished or played in (0, len(self.game.played)) or self.ended.data:
            return True
        self.refuse(Refusal("rounds_left", played=played, all=len(self.typed.rounds)), self.ended)
        return False

    def _is_confirmed(self, field: Field, subject: str, question: Refusal) -> bool:
        if subject and field.data != subject:
            self.agreement_value = subject
            self.refuse(question, field)
        return not field.errors

    def _with_round(self, game: Game, round_number: int, stored: Round) -> Game:
        player_ids = [player.id for player in game.players]
        cells = {
            column: self.by_player(self.kind.cell_prefix(column, round_number), player_ids)
            for column in _COLUMNS[self.kind]
        }
        out = {
            player_id
            for player_id in player_ids
            if any(column[player_id] == SAT_OUT for column in cells.values())
        }
        numbers = {
            column: {
                player_id: number
                for player_id, number in by_player.items()
                if number is not None and player_id not in out
            }
            for column, by_player in cells.items()
        }
        return typing_in.next_round(game, stored, out, numbers)

    def _cell_for_error(self, round_number: int) -> Field:
        """The round's first empty cell, or else its first."""
        cells = self._cells_of(round_number)
        return next((cell for cell in cells if cell.data is None), cells[0])

    def _cells_of(self, round_number: int) -> list[Field]:
        return [
            self[self.cell_name(column, round_number, player.id)]
            for player in self.game.players
            for column in _COLUMNS[self.kind]
        ]


def _allowed(column: Column, cards: int) -> range:
    most = cards or limits.CARDS[-1]
    return range(most + 1) if column in ("bid", "tricks") else limits.POINTS
