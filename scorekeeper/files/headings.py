"""What a spreadsheet's headings mean, in English and Norwegian."""

import re
from functools import lru_cache

from scorekeeper.game import name_key
from scorekeeper.refusal import Refusal

WITHIN = 50  # Rows from the top.

# In lower case, without spaces or signs. In a file with two for one column, the one that comes
# first here is meant: beside "Tricks", "Won" is something else.
_SPELLINGS = {
    "round": "round roundnumber roundno roundnr rounds runde rundenr rundenummer omgang "
    "rnd handnumber handno hand deal nr no",
    "cards": "cards cardsdealt numberofcards noofcards numcards cardcount cardsperplayer handsize "
    "cardsperhand cardsinhand cardseach card kort antallkort korthver",
    "player": "player playername players spiller spillernavn name navn",
    "bid": "bid tricksbid bids bidtricks called call melding meldt meldtestikk bud melder meld "
    "meldinger",
    "tricks": "tricks trickstaken trickswon tricksmade stikk antallstikk stikktatt taken took "
    "trick won actual tatt fikk tok got",
    "seat": "seat playerposition sete",
    "dealer": "dealer isdealer giver",
    "trump": "trump trumps trumpsuit trumf",
    "points": "points handscore roundscore roundpoints score poeng pts scores",
    "total": "total runningtotal totalscore totalpoints totalt sum running runningscore "
    "cumulative totals poengsum sammenlagt løpendesum løpende",
    "game": "game gamenumber gameno gameid spill spillnr",
    "date": "date gamedate dato",
    "title": "title tittel",
    "group": "group gruppe",
    "adjust": "adjust engangspoeng",
    "start": "startingtotal startsum",
    "as_written": "aswritten somskrevet",
}
SPELLINGS = {meaning: words.split() for meaning, words in _SPELLINGS.items()}
OWN = ("bid", "tricks", "points", "total", "adjust")
"""The columns that each player has, where the players stand side by side."""

_MEANINGS = {word: meaning for meaning, words in SPELLINGS.items() for word in words}
_ASIDES = re.compile(
    "winners?|vinnere?|wins|seire|notes?|notat(er)?|comments?|kommentar(er)?|merknad(er)?|place|"
    "plass|plassering|rank|sted|check|sjekk|kontroll|diff|overunder|average|snitt|gjennomsnitt|"
    "year|år|all|alle|antall.*|numberof.*|noof.*|runder"
)


def plain(cell: str) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", name_key(cell[:60]))


@lru_cache(maxsize=1024)
def meaning(cell: str) -> str | None:
    return _MEANINGS.get(plain(cell))


def is_sum(cell: str) -> bool:
    return meaning(cell) == "total" or plain(cell) in ("ialt", "tilsammen", "result", "resultat")


def is_name(cell: str) -> bool:
    """Whether a heading can be a player's."""
    has_letters = any(letter.isalpha() for letter in cell[:60])
    return has_letters and not (meaning(cell) or is_sum(cell) or _ASIDES.fullmatch(plain(cell)))


def name_and_word(cell: str) -> tuple[str, str] | None:
    """Such as "Kari meldt", "Bid: Kari" or "Kari (running total)"."""
    if meaning(cell.replace("(", " ")) or len(cell) > 100:
        return None
    gaps = list(re.finditer(r"[\s_:(/–-]+", cell))
    word_last = [(cell[: gap.start()], cell[gap.end() :]) for gap in gaps]
    word_first = [(rest.rstrip(")"), start) for start, rest in reversed(word_last)]
    for name, word in word_last + word_first:
        if name and (own := meaning(word)) in OWN:
            return re.sub(r"['’]s$", "", name), str(own)
    return None


def columns(header: list[str]) -> dict[str, int]:
    """Where each meaning stands."""
    words = [plain(cell) for cell in header]
    found = {}
    for name, spellings in SPELLINGS.items():
        if word := next((word for word in spellings if word in words), None):
            if words.count(word) > 1:
                raise Refusal("repeated_column", text=header[words.index(word)][:40])
            found[name] = words.index(word)
    return found
