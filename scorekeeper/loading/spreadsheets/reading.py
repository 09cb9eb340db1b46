"""A reading says what each column and each row of a table holds. It is plain data."""

import csv
import io
import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, get_args

from scorekeeper.game.model import name_key
from scorekeeper.game.refusal import Refusal

# What each player has of their own. "result" is the final total, in a row for each game.
OwnRole = Literal["bid", "tricks", "points", "total", "result", "adjust", "start", "seat", "out"]
RoundRole = Literal["round", "cards", "trump", "dealer", "as_written"]
GameRole = Literal["game", "date", "title", "group", "id", "rules"]
ColumnRole = Literal["-", "player", OwnRole, RoundRole, GameRole]

OWN_ROLES: tuple[OwnRole, ...] = get_args(OwnRole)
GAME_ROLES: tuple[GameRole, ...] = get_args(GameRole)
COLUMN_ROLES: tuple[ColumnRole, ...] = get_args(ColumnRole)
SCORE_ROLES: tuple[OwnRole, ...] = ("bid", "tricks", "points", "total", "result", "adjust")
LEADING_ROLES = ("round", "cards", "date", "game", "title")  # They say what a row is about.
LEFT_OUT: Literal["-"] = "-"

# "play" is a round, a game or a hand, as the columns have it. Where a round takes several rows,
# they are "bid", "tricks", "points" and "total". "labels" gives the title, date or group.
# "adjust" has one-off points, and "fines" has those that are taken off, whatever their sign.
RowRole = Literal[
    "play",
    "headings",
    "labels",
    "sums",
    "adjust",
    "fines",
    "start",
    "bid",
    "tricks",
    "points",
    "total",
    "-",
]
ROW_ROLES: tuple[RowRole, ...] = get_args(RowRole)
AMOUNT_ROLES: tuple[RowRole, ...] = ("sums", "adjust", "fines", "start")
ROUND_PARTS: tuple[RowRole, ...] = ("bid", "tricks", "points", "total")


@dataclass(frozen=True)
class Column:
    role: ColumnRole
    player: str = ""  # Whose it is, where the players stand side by side.

    def __str__(self) -> str:
        return f"{self.player}:{self.role}" if self.player else self.role


@dataclass(frozen=True)
class Columns:
    by_index: dict[int, Column]  # Every column that holds anything, from left to right.

    @cached_property
    def shared(self) -> dict[str, int]:
        """The index of each role that is not one player's."""
        return {
            column.role: index
            for index, column in self.by_index.items()
            if not column.player and column.role != LEFT_OUT
        }

    @cached_property
    def players(self) -> dict[str, dict[str, int]]:
        """For each player who has columns of their own, the index of each role."""
        players: dict[str, dict[str, int]] = {}
        for index, column in self.by_index.items():
            if column.player:
                players.setdefault(column.player, {})[column.role] = index
        return players

    @cached_property
    def own(self) -> set[int]:
        """The indexes of the players' columns."""
        return {index for index, column in self.by_index.items() if column.player}

    @property
    def unused(self) -> list[int]:
        return [index for index, column in self.by_index.items() if column.role == LEFT_OUT]

    @cached_property
    def scores(self) -> dict[str, int]:
        """In a table with a row for each hand, the index of each role that is part of the score."""
        return {role: index for role, index in self.shared.items() if role in SCORE_ROLES}

    @cached_property
    def roles(self) -> set[ColumnRole]:
        return {column.role for column in self.by_index.values()}

    @property
    def has_row_per_hand(self) -> bool:
        return "player" in self.shared

    @property
    def has_results(self) -> bool:
        """Whether the rows have whole games' final totals, and no rounds."""
        if self.roles & {"round", "cards", "bid", "tricks"}:
            return False
        return bool(self.roles & {"result", "game", "date", "title"})

    @property
    def has_one_number(self) -> bool:
        """Whether a hand has points or a running total, and so may have the other instead."""
        return ("points" in self.roles) != ("total" in self.roles) and not self.has_results

    def label_of(self, row: list[str]) -> str:
        """A row's first words in a leading column, or in an unused one left of the players."""
        texts = (row[index] for index in self._label_columns if index < len(row))
        return next((text for text in texts if any(map(str.isalpha, text[:60]))), "")

    @cached_property
    def _label_columns(self) -> list[int]:
        leads = [index for role, index in self.shared.items() if role in LEADING_ROLES]
        return sorted(leads + [at for at in self.unused if at < min(self.own, default=math.inf)])

    def changed(self, changes: Mapping[int, Column]) -> "Columns":
        return Columns(self.by_index | dict(changes))

    def with_numbers(self, kind: str) -> "Columns":
        """These columns, with a hand's only number read as "points" or as "totals"."""
        role: ColumnRole = "points" if kind == "points" else "total"
        scores = {at: old for at, old in self.by_index.items() if old.role in ("points", "total")}
        return self.changed({index: replace(old, role=role) for index, old in scores.items()})

    def check(self) -> None:
        """Refuse columns that leave open whose a number is, or that no game can be read from."""
        seen: dict[tuple[str, str], int] = {}
        for index, column in self.by_index.items():
            first = seen.setdefault((name_key(column.player), column.role), index)
            if first != index and column.role != LEFT_OUT:
                raise Refusal("repeated_role", letters=[*map(column_letters, (first, index))])
        if self.has_row_per_hand and self.players:
            raise Refusal("names_twice")
        if not self.has_row_per_hand and (not self.players or self.shared.keys() & OWN_ROLES):
            raise Refusal("whose_numbers")
        if not self.roles & {"bid", "points", "total", "result"}:
            raise Refusal("no_numbers")
        if "result" in self.roles and not self.has_results:
            raise Refusal("result_of_a_round")

    def as_flag(self) -> str:
        """The value of `--columns`. It is one line of CSV, so that a name can have a comma."""
        line = io.StringIO()
        csv.writer(line, lineterminator="").writerow(self.by_index.values())
        return line.getvalue()


@dataclass(frozen=True, kw_only=True)
class Reading:
    columns: Columns
    rows: dict[int, RowRole]

    @cached_property
    def headings(self) -> list[int]:
        return [index for index, role in self.rows.items() if role == "headings"]


def column_letters(index: int) -> str:
    """Such as A, Z or AA."""
    rest, letter = divmod(index, 26)
    return (column_letters(rest - 1) if rest else "") + chr(ord("A") + letter)


def parse_flag(text: str) -> list[Column]:
    """Such as `date,Kari:total,Ola:total,-`."""
    columns = []
    for part in next(csv.reader([" ".join(text.split())], skipinitialspace=True)):
        player, _, role = (word.strip() for word in part.rpartition(":"))
        role = role.lower().replace(" ", "_") or LEFT_OUT
        choices = OWN_ROLES if player else COLUMN_ROLES
        if role not in choices:
            raise Refusal("unknown_role", text=part[:40], choices=", ".join(choices))
        columns.append(Column(role, player))
    return columns
