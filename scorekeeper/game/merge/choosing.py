"""Choosing one side's value for a unit, and noting the conflicts that the user has to settle."""

import zlib
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, fields, replace
from typing import Any, Generic, Literal, TypeVar

from scorekeeper.game.actions.events import Conflict, ConflictKind

Side = Literal["ours", "theirs"]
Value = TypeVar("Value")
Part = TypeVar("Part")


class Unmergeable(Exception):
    """The units do not go together, so the user has to pick between whole games."""


@dataclass(frozen=True, kw_only=True)
class Sides(Generic[Value]):
    """One value in its three versions: the base's, ours and theirs."""

    base: Value
    ours: Value
    theirs: Value

    def __iter__(self) -> Iterator[Value]:
        return iter((self.base, self.ours, self.theirs))

    @property
    def devices(self) -> tuple[Value, Value]:
        return self.ours, self.theirs

    @property
    def changed_by(self) -> Side | None:
        """The side whose value goes in. None if both changed it, and differently."""
        if self.ours in (self.base, self.theirs):
            return "theirs"
        return "ours" if self.theirs == self.base else None

    @property
    def agreed(self) -> Value:
        """The merged value of something that the user is never asked about, such as a flag.

        Raises `Unmergeable` if both sides changed it differently.
        """
        if not self.changed_by:
            raise Unmergeable
        return self.of(self.changed_by)

    def of(self, side: Side) -> Value:
        return self.ours if side == "ours" else self.theirs

    def map(self, part: Callable[[Value], Part]) -> "Sides[Part]":
        return Sides(base=part(self.base), ours=part(self.ours), theirs=part(self.theirs))

    def attribute(self, name: str) -> "Sides[Any]":
        return self.map(lambda value: getattr(value, name))

    def agreed_fields(self: "Sides[Any]", *, but: Collection[str]) -> dict[str, Any]:
        """The agreed value of each dataclass field not in `but`, so a new field needs no code."""
        names = [field.name for field in fields(self.theirs) if field.name not in but]
        return {name: self.attribute(name).agreed for name in names}


class Chooser:
    """Applies picks and collects conflicts. An open one gives theirs, so the merge can go on."""

    def __init__(self, picks: Mapping[str, Side]) -> None:
        self._picks = picks
        self.open: list[Conflict] = []
        self.picked: dict[Side, list[Conflict]] = {"ours": [], "theirs": []}

    @property
    def conflicts(self) -> int:
        return len(self.open) + len(self.picked["ours"]) + len(self.picked["theirs"])

    @property
    def losers(self) -> frozenset[Side]:
        opposites: dict[Side, Side] = {"ours": "theirs", "theirs": "ours"}
        return frozenset(opposites[side] for side, won in self.picked.items() if won)

    def choose(self, unit: Sides[Value], kind: ConflictKind, **place: Any) -> Value:
        """The value of the side that changed the unit, or the user's pick if both did."""
        if unit.changed_by:
            return unit.of(unit.changed_by)
        return self.ask(unit.ours, unit.theirs, kind, **place)

    def by_field(self, whole: Sides[Any], kind: ConflictKind) -> Any:
        """Merge a dataclass, with each field as a unit."""
        chosen = {
            field.name: self.choose(whole.attribute(field.name), kind, field=field.name)
            for field in fields(whole.theirs)
        }
        return replace(whole.theirs, **chosen)

    def ask(self, ours: Value, theirs: Value, kind: ConflictKind, **place: Any) -> Value:
        return ours if self.pick(ours, theirs, kind, **place) == "ours" else theirs

    def pick(self, ours: object, theirs: object, kind: ConflictKind, **place: Any) -> Side | None:
        """The side that the user has picked, if they have. `place` holds a conflict's fields."""
        checksum = zlib.crc32(ascii((place, ours, theirs)).encode())
        conflict = Conflict(key=f"{kind}-{checksum}", kind=kind, **place)
        side = self._picks.get(conflict.key)
        if side:
            self.picked[side].append(conflict)
        else:
            self.open.append(conflict)
        return side
