"""What a spreadsheet says of one player in one round, whichever way it is laid out."""

import re
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass

from scorekeeper.files import typed
from scorekeeper.refusal import Refusal, located
from scorekeeper.rules import Trump, limits

_TRUMPS: dict[Trump, str] = {
    "spades": "spades spade s ♠ spar",
    "hearts": "hearts heart h ♥ hjerter",
    "diamonds": "diamonds diamond d ♦ ruter",
    "clubs": "clubs club c ♣ kløver",
    "none": "none notrump notrumps nt grand",
}
NOTHING = ("", "-", "–", "—", "n/a", "na", "#n/a", "null", "nan")
_YES = ("yes", "y", "true", "x", "1", "1.0", "1,0", "ja", "sann", "dealer", "giver")
_NO = ("no", "n", "false", "0", "0.0", "0,0", "nei", "usann")


@dataclass(frozen=True, kw_only=True)
class Row:
    line: int
    round: int
    player: str
    dealer: str | None
    trump: Trump | None
    as_written: bool
    cards: int | None
    bid: int | None
    tricks: int | None
    seat: int | None
    points: int | None
    total: int | None
    adjust: int | None
    start: int | None
    final: int | None  # From a row of sums.
    game: str
    date: str
    title: str
    group: str


Grid = list[list[Row | None]]
"""A game's rows, by round and then by seat."""


def parsed(line: int, cells: Mapping[str, str], side_by_side: bool = False) -> Row:
    """`cells` are by the meaning of their headings."""
    cell = defaultdict(str, cells)

    def number(column: str, allowed: range = limits.POINTS) -> int | None:
        if cell[column].lower() in NOTHING:
            return None
        own = side_by_side and allowed is limits.POINTS
        with located(column=f"{cell['player'][:40]} {column}" if own else column):
            return typed.whole_number(cell[column], allowed)

    with located(row=line):
        round = number("round", limits.ROUNDS)
        cards = number("cards", limits.CARDS)
        player = limits.tidy_text(cell["player"], limits.LONGEST_NAME)
        if not round or not player:
            raise Refusal("empty_cell", heading="player" if round else "round")
        bid = number("bid")
        tricks = number("tricks")
        possible = cards or limits.CARDS[-1]
        with located(round=round, name=player):
            limits.within(range(possible + 1), bid or 0, "bid_range")
            limits.within(range(possible + 1), tricks or 0, "tricks_range")
        trump = None if cell["trump"].lower() in NOTHING else _trump(cell["trump"])
        return Row(
            line=line,
            round=round,
            player=player,
            dealer=_dealer(cell["dealer"], player, side_by_side),
            trump=trump,
            as_written=cell["as_written"].lower() in _YES,
            cards=cards,
            bid=bid,
            tricks=tricks,
            seat=number("seat"),
            points=number("points"),
            total=number("total"),
            adjust=number("adjust"),
            start=number("start"),
            final=number("final"),
            game=cell["game"],
            date=cell["date"],
            title=cell["title"],
            group=cell["group"],
        )


def _dealer(cell: str, player: str, side_by_side: bool) -> str | None:
    """A name, or in a player's own row a yes or a no."""
    yes, no = ((), ()) if side_by_side else (_YES, _NO)
    if cell.lower() in no + NOTHING:
        return None
    return player if cell.lower() in yes else limits.tidy_text(cell, limits.LONGEST_NAME)


def _trump(text: str) -> Trump:
    word = re.sub(r"[\s_\ufe0f-]", "", typed.keyword(text))
    for trump, words in _TRUMPS.items():
        if word in words.split():
            return trump
    raise Refusal("unknown_trump", text=text[:20])
