"""Finding the table in a CSV file: its separator, its headings and what its cells say."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from scorekeeper.files import typed
from scorekeeper.game import name_key
from scorekeeper.refusal import Refusal, located
from scorekeeper.rules import Trump, limits

MOST_ROWS = 200_000
HEADER_WITHIN = 50
REQUIRED = ("round", "cards", "player", "bid", "tricks")

# Headings in lower case, without spaces or signs. In a file with two for one column, the one
# that comes first here is meant: beside "Tricks", "Won" is something else.
_HEADINGS = {
    "round": "round roundnumber roundno roundnr rounds runde rundenr rundenummer omgang "
    "rnd handnumber handno hand deal",
    "cards": "cards cardsdealt numberofcards noofcards numcards cardcount cardsperplayer handsize "
    "cardsperhand cardsinhand cardseach card kort antallkort",
    "player": "player playername players spiller spillernavn name navn",
    "bid": "bid tricksbid bids bidtricks called call melding meldt meldtestikk bud",
    "tricks": "tricks trickstaken trickswon tricksmade stikk antallstikk stikktatt taken took "
    "trick won actual tatt fikk",
    "seat": "seat playerposition sete",
    "dealer": "dealer isdealer giver",
    "trump": "trump trumps trumpsuit trumf",
    "points": "points handscore roundscore roundpoints score poeng",
    "total": "total runningtotal totalscore totalpoints totalt sum",
    "game": "game gamenumber gameno gameid spill spillnr",
    "date": "date gamedate dato",
}
_TRUMPS: dict[Trump, str] = {
    "spades": "spades spade s ♠ spar",
    "hearts": "hearts heart h ♥ hjerter",
    "diamonds": "diamonds diamond d ♦ ruter",
    "clubs": "clubs club c ♣ kløver",
    "none": "none notrump notrumps nt grand",
}
_NOTHING = ("", "-", "–", "—", "n/a", "na", "#n/a", "null", "nan")
_SUMS = ("total", "totals", "totalt", "sum")
_YES = ("yes", "y", "true", "x", "1", "1.0", "1,0", "ja", "sann", "dealer", "giver")
_NO = ("no", "n", "false", "0", "0.0", "0,0", "nei", "usann")

RUNS_AS_FORMULA = re.compile(r"'*[=+\-@＝＋－＠]")  # noqa: RUF001
"""A name that starts like this is written with an apostrophe first, and read without it."""


@dataclass(frozen=True)
class Row:
    line: int
    round: int
    cards: int
    player: str
    bid: int | None
    tricks: int | None
    seat: int | None
    dealer: str | None
    trump: Trump | None
    points: int | None
    total: int | None
    game: str
    date: str


def _trump(text: str) -> Trump:
    word = re.sub(r"[\s_\ufe0f-]", "", typed.keyword(text))
    for trump, words in _TRUMPS.items():
        if word in words.split():
            return trump
    raise Refusal("unknown_trump", text=text[:20])


def read(text: str) -> list[Row]:
    text = re.sub(r"\r+\n?", "\n", text)
    if text.count("\n") > MOST_ROWS:
        raise Refusal("too_many_rows", most=MOST_ROWS)
    separator, header_line, header = _header(text)
    columns = _columns(header)
    *lines, (last_line, unclosed) = _lines(text + "\n\n", separator)
    if unclosed:  # An open quotation mark has swallowed the rest, and the empty line after it.
        raise Refusal("not_csv", row=last_line)
    body = [(line, cells) for line, cells in lines[header_line:] if any(cells) and cells != header]

    rows: list[Row] = []
    above = empty = dict.fromkeys(_HEADINGS, "")
    for line, cells in body:
        cell = empty | {name: cells[at] for name, at in columns.items() if at < len(cells)}
        at_foot = line == body[-1][0] and all(row.player != cell["player"] for row in rows)
        if _is_aside(cell, cells, at_foot):
            continue
        above = cell = _filled_down(cell, above)
        with located(row=line):
            if any(cells[len(header) :]):
                raise Refusal("too_many_cells")
            rows.append(_row(line, cell))
    if not rows:
        raise Refusal("no_rows")
    return rows


def _lines(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True)
    try:
        yield from enumerate(([cell.strip() for cell in cells] for cells in reader), 1)
    except csv.Error:
        raise Refusal("not_csv", row=reader.line_num) from None


def _header(text: str) -> tuple[str, int, list[str]]:
    """The separator and the line that give most of the required headings."""

    def missing(cells: list[str]) -> list[str]:
        found = set(map(_heading, cells))
        return [name for name in REQUIRED if found.isdisjoint(_HEADINGS[name].split())]

    candidates = [
        (separator, line, cells)
        for separator in ",;\t|"
        for line, cells in islice(_lines(text[:50_000], separator), HEADER_WITHIN)
    ]
    best = min(candidates, key=lambda found: len(missing(found[2])), default=(",", 0, []))
    if lacking := missing(best[2]):
        raise Refusal("missing_columns", columns=", ".join(lacking))
    return best


def _heading(cell: str) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", name_key(cell[:60]))


def _columns(header: list[str]) -> dict[str, int]:
    headings = [_heading(cell) for cell in header]
    columns = {}
    for name, spellings in _HEADINGS.items():
        if found := next((word for word in spellings.split() if word in headings), None):
            if headings.count(found) > 1:
                raise Refusal("repeated_column", text=header[headings.index(found)][:40])
            columns[name] = headings.index(found)
    return columns


def _is_aside(cell: dict[str, str], cells: list[str], at_foot: bool) -> bool:
    """A line of text, or a row of sums. At the foot, the round numbers may be summed too."""
    if cell["round"][:1].isdigit() and not at_foot:
        return False
    filled = sum(bool(cell[name]) for name in REQUIRED)
    return filled <= 1 or any(_heading(text) in _SUMS for text in cells)


def _filled_down(cell: dict[str, str], above: dict[str, str]) -> dict[str, str]:
    """What holds for a whole round or game is often typed on its first row only."""
    if cell["game"] not in ("", above["game"]):
        return cell
    same = ["game", "date"] if cell["round"] else ["game", "date", "round", "cards"]
    return cell | {name: above[name] for name in same if not cell[name]}


def _row(line: int, cell: dict[str, str]) -> Row:
    def number(column: str, allowed: range = limits.POINTS) -> int | None:
        with located(column=column):
            empty = cell[column].lower() in _NOTHING
            return None if empty else typed.whole_number(cell[column], allowed)

    round, cards = number("round", limits.ROUNDS), number("cards", limits.CARDS)
    if not round or not cards:
        raise Refusal("empty_cell", heading="cards" if round else "round")
    if not (player := _name(cell["player"])):
        raise Refusal("empty_cell", heading="player")
    bid, tricks = number("bid"), number("tricks")
    with located(round=round, name=player):
        limits.within(range(cards + 1), bid or 0, "bid_range")
        limits.within(range(cards + 1), tricks or 0, "tricks_range")
    mark = cell["dealer"].lower()
    dealer = player if mark in _YES else None if mark in _NO + _NOTHING else _name(cell["dealer"])
    trump = None if cell["trump"].lower() in _NOTHING else _trump(cell["trump"])
    return Row(
        line, round, cards, player, bid, tricks, number("seat"), dealer, trump,
        number("points"), number("total"), cell["game"], cell["date"],
    )  # fmt: skip


def _name(cell: str) -> str:
    guarded = cell.startswith("'") and RUNS_AS_FORMULA.match(cell)
    return limits.tidy_text(cell[1:] if guarded else cell, limits.LONGEST_NAME)
