"""Games as a table has them written, before any scoring, and reading a row's cells into them."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from scorekeeper.files import typed
from scorekeeper.files.exports.game_tab import SITS_OUT
from scorekeeper.game.model import name_key
from scorekeeper.game.refusal import Refusal, Remark, located
from scorekeeper.game.rules import Trump, limits
from scorekeeper.loading.spreadsheets.cells import BID_AND_TRICKS, Row, cell, is_nothing, number_in
from scorekeeper.loading.spreadsheets.reading import SCORE_ROLES

# The numbers in one game's rows of sums, and in its rows of one-off points.
_MOST_SUMS, _MOST_ONE_OFFS = 5000, 500

_TRUMPS: dict[Trump, str] = {
    "spades": "spades spade s ♠ spar",
    "hearts": "hearts heart h ♥ hjerter",
    "diamonds": "diamonds diamond d ♦ ruter",
    "clubs": "clubs club c ♣ kløver",
    "none": "none notrump notrumps nt grand",
}
_DASHES = {"-", SITS_OUT, "—"}
_YES = ("yes", "y", "true", "x", "1", "1.0", "1,0", "ja", "sann", "dealer", "giver")
_NO = ("no", "n", "false", "0", "0.0", "0,0", "nei", "usann")

Texts = Mapping[str, str]
"""Cells by their role."""


@dataclass(kw_only=True, slots=True)
class WrittenHand:
    line: int  # The row's number, counted from 1 as a spreadsheet program does.
    bid: int | None = None
    tricks: int | None = None
    points: int | None = None  # Including `adjust`.
    total: int | None = None
    adjust: int = 0
    is_dashed: bool = False  # A dash says that a cell is empty on purpose.

    @property
    def score(self) -> int | None:
        return self.total if self.points is None else self.points

    @property
    def is_empty(self) -> bool:
        return self.bid is None and self.tricks is None and self.score is None


@dataclass(kw_only=True)
class WrittenRound:
    line: int
    cards: int | None = None
    dealer: str | None = None
    trump: Trump | None = None
    as_written: bool = False
    hands: dict[str, WrittenHand] = field(default_factory=dict)  # By the player's name.

    @property
    def has_tricks(self) -> bool:
        return any(hand.tricks is not None for hand in self.hands.values())

    @property
    def has_scores(self) -> bool:
        return any(hand.score is not None for hand in self.hands.values())


@dataclass(frozen=True, kw_only=True)
class Amount:
    """A player's number in a row of sums or of one-off points."""

    line: int
    name: str
    points: int
    after_round: int  # 0 if it stands above the rounds.


@dataclass(kw_only=True)
class WrittenGame:
    is_result: bool
    facts: dict[str, str] = field(default_factory=dict)  # Title, date and so on, by their role.
    date_above: str = ""  # The previous game's date. Often only the evening's first game has one.
    rounds: dict[int, WrittenRound] = field(default_factory=dict)  # By their number.
    seats: dict[str, int] = field(default_factory=dict)
    starts: dict[str, int] = field(default_factory=dict)
    sums: list[Amount] = field(default_factory=list)
    one_offs: list[Amount] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)
    _names: dict[str, str] = field(default_factory=dict)  # As first spelled, by their key.

    @property
    def line(self) -> int:
        return min(round.line for round in self.rounds.values())

    @property
    def date_text(self) -> str:
        return self.facts.get("date", self.date_above)

    @property
    def names(self) -> list[str]:
        """The names in seat order if everybody has a seat, and else in order of appearance."""
        names = list(self._names.values())
        return sorted(names, key=self.seats.__getitem__) if self.has_seats else names

    @property
    def has_seats(self) -> bool:
        return len(self.seats) == len(self._names)

    @property
    def has_tricks(self) -> bool:
        return any(round.has_tricks for round in self.rounds.values())

    @property
    def is_blank(self) -> bool:
        has_entries = any(hand.bid is not None or hand.score for hand in self.all_hands)
        return not has_entries and "date" not in self.facts

    @property
    def all_hands(self) -> list[WrittenHand]:
        return [hand for round in self.rounds.values() for hand in round.hands.values()]

    def hands_of(self, name: str) -> dict[int, WrittenHand]:
        """A player's hands by round number, in order."""
        rounds = sorted(self.rounds.items())
        return {number: round.hands[name] for number, round in rounds if name in round.hands}

    def player(self, name: str) -> str:
        """Add the player if they are new. Gives their name as it was first spelled."""
        name = self._names.setdefault(name_key(name), name)
        if len(self._names) > limits.PLAYERS[-1]:
            raise Refusal("too_many_players", name=name, most=limits.PLAYERS[-1])
        return name

    def remove(self, names: list[str], why: Remark) -> None:
        for name in names:
            del self._names[name_key(name)]
            self.seats.pop(name, None)
            for round in self.rounds.values():
                round.hands.pop(name, None)
        self.sums = [amount for amount in self.sums if amount.name not in names or self.is_result]
        self.notes.append(why)

    def add_facts(self, texts: Texts) -> None:
        """Add facts such as the title. The first row that has a fact wins."""
        self.facts = {role: text for role, text in texts.items() if text} | self.facts

    def place_of(self, round_number: int, seat: int) -> dict[str, object]:
        """The row, round and name that locate a hand in a note."""
        name = self.names[seat]
        line = self.rounds[round_number].hands[name].line
        return {"row": line, "round": round_number, "name": name}

    def seat_of(self, amount: Amount) -> int:
        if amount.name not in self.names:
            raise Refusal("unknown_name", row=amount.line, name=amount.name)
        return self.names.index(amount.name)

    def one_offs_below(self, name: str, line: int, round_number: int) -> int:
        """The player's one-off points that count in this round, but stand under this row."""
        below = (amount for amount in self.one_offs if amount.name == name and amount.line > line)
        return sum(amount.points for amount in below if amount.after_round <= round_number)

    def read_amount(self, line: int, row_role: str, name: str, texts: Texts) -> None:
        """A player's number in a row of sums, starting totals, one-off points or fines."""
        if len(self.sums) >= _MOST_SUMS or len(self.one_offs) >= _MOST_ONE_OFFS:
            most = _MOST_SUMS if len(self.sums) >= _MOST_SUMS else _MOST_ONE_OFFS
            raise Refusal("too_many_values", most=most)
        role = amount_role(texts, row_role)
        if role is None:
            return
        name = self._names.get(name_key(name), name)
        points = typed.whole_number(texts[role])
        if row_role == "sums" and role in ("bid", "tricks"):
            hands = self.hands_of(name).values()
            if points == sum(getattr(hand, role) or 0 for hand in hands):
                return  # It is the sum of the bids or the tricks, and not of the points.
        if row_role == "start":
            self.starts[name] = points
            return
        amount = Amount(
            line=line,
            name=name,
            points=-abs(points) if row_role == "fines" else points,
            after_round=max(self.rounds, default=0),
        )
        (self.sums if row_role == "sums" else self.one_offs).append(amount)

    def read_round(self, line: int, round_number: int, texts: Texts) -> None:
        """Read a round's shared cells. Several rows may have them, as long as they agree."""
        round = self.rounds.get(round_number) or WrittenRound(line=line)
        self.rounds[round_number] = round
        given = {
            "cards": number(texts, "cards", limits.CARDS),
            "trump": _trump(texts.get("trump", "")),
            "dealer": _dealer(texts),
        }
        for role, value in given.items():
            earlier = getattr(round, role)
            if earlier is None:
                setattr(round, role, value)
            elif value is not None and name_key(str(value)) != name_key(str(earlier)):
                raise Refusal("rows_disagree", round=round_number, other=round.line, heading=role)
        round.as_written |= texts.get("as_written", "").lower() in _YES

    def read_hand(
        self, line: int, round_number: int, name: str, texts: Texts, seat: int | None = None
    ) -> None:
        name = self.player(name)
        round = self.rounds[round_number]
        if name in round.hands:
            raise Refusal("repeated_row", round=round_number, name=name)
        if both := BID_AND_TRICKS.fullmatch(texts.get("points", "")):
            texts = {**texts, "points": "", "bid": both[1], "tricks": both[2]}

        owner = "" if "player" in texts else name
        hand = round.hands[name] = WrittenHand(
            line=line,
            bid=number(texts, "bid", owner=owner),
            tricks=number(texts, "tricks", owner=owner),
            points=number(texts, "points", owner=owner),
            total=number(texts, "result" if "result" in texts else "total", owner=owner),
            adjust=number(texts, "adjust", owner=owner) or 0,
            is_dashed=not _DASHES.isdisjoint(texts.get(role) for role in ("bid", "points", "total"))
            or texts.get("out", "").lower() in _YES,
        )
        most = round.cards or limits.CARDS[-1]
        for count, code in [(hand.bid, "bid_range"), (hand.tricks, "tricks_range")]:
            if count and not 0 <= count <= most:
                raise Refusal(code, round=round_number, name=name, value=count, most=most)
        if "seat" in texts:
            seat = number(texts, "seat", owner=owner)
        if seat is not None:
            self.seats.setdefault(name, seat)
        if start := number(texts, "start", owner=owner):
            self.starts.setdefault(name, start)


def texts_of(row: Row, indexes: Mapping[str, int]) -> dict[str, str]:
    return {role: cell(row, index) for role, index in indexes.items()}


def number(texts: Texts, role: str, allowed: range = limits.POINTS, owner: str = "") -> int | None:
    text = texts.get(role)
    if not text:
        return None
    value = number_in(text)
    if value is not None and value in allowed:
        return value
    if is_nothing(text):
        return None
    with located(column=f"{owner} {role}".strip()):
        return typed.whole_number(text, allowed)  # Raises the refusal that says what is wrong.


@lru_cache(maxsize=1024)
def tidy_name(text: str) -> str:
    return limits.tidy_text(text, limits.LONGEST_NAME)


def amount_role(texts: Texts, row_role: str) -> str | None:
    """Which of a player's cells has their number, in a row that is no round.

    It is under their totals or their points, or else it is the only one that they have there.
    """
    filled = [role for role in SCORE_ROLES if number_in(texts.get(role, "")) is not None]
    preferred = ("result", "total", "points") if row_role == "sums" else ("points", "total")
    only = filled[0] if len(filled) == 1 else None
    return next((role for role in preferred if role in filled), only)


def _dealer(texts: Texts) -> str | None:
    """The dealer's name. The cell has a name, or in a player's own row a yes or a no."""
    text = texts.get("dealer", "")
    if "player" in texts and text.lower() in _YES:
        return tidy_name(texts["player"])
    if "player" in texts and (text.lower() in _NO or is_nothing(text)):
        return None
    return tidy_name(text) if text.strip("-–—") else None


def _trump(text: str) -> Trump | None:
    if is_nothing(text):
        return None
    word = re.sub(r"[\s_\ufe0f-]", "", typed.keyword(text))
    for trump, words in _TRUMPS.items():
        if word in words.split():
            return trump
    raise Refusal("unknown_trump", text=text[:20])
