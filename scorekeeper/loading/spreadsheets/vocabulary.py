"""The words that spreadsheets have in their headings and labels, in English and Norwegian."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from itertools import islice

from scorekeeper import words
from scorekeeper.files.exports import game_tab
from scorekeeper.game.model import name_key

# By the role that they mean: in lower case, without spaces or signs. Of two headings for one role,
# the one that comes first here is meant: beside "Tricks", "Won" is something else.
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
    "title": "title tittel year år",
    "group": "group gruppe",
    # The rest are from the app's own files.
    "adjust": "adjust engangspoeng",
    "start": "startingtotal startsum",
    "as_written": "aswritten somskrevet",
    "out": "sitsout",
    "id": "elvaid",
    "rules": "elvarules",
}
SPELLINGS = {role: text.split() for role, text in _SPELLINGS.items()}

_ROLES = {word: role for role in SPELLINGS for word in SPELLINGS[role]}
_ALSO_NAMES = ("bud",)
_SUMS = ("ialt", "tilsammen", "result", "resultat")
_BONUS = re.compile("bonus(es|er)?")
_FINE = re.compile("fines?|penalt(y|ies)|bot|bøter|straff(epoeng)?")
_ASIDES = re.compile(
    "winners?|vinnere?|wins|seire|notes?|notat(er)?|comments?|kommentar(er)?|merknad(er)?|place|"
    "sumofbids|meldtialt|where|plass|plassering|rank|sted|check|sjekk|kontroll|diff|overunder|"
    "average|snitt|gjennomsnitt|all|alle|antall.*|numberof.*|noof.*|runder"
)
SPARE_ROUND = re.compile(r"(extra|ekstra)\s*(?=[0-9]*$)", re.IGNORECASE)  # Its cards may follow.
_LONGEST_HEADING = 100
_ROWS_OF_LABELS = 10
_OWN_HEADINGS = ["round", "cards", "trump", "dealer"]


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    return re.sub(r"\(.*\)|[\W_]", "", name_key(text[:60]))


def is_own_workbook(rows: Mapping[int, list[str]]) -> bool:
    """Whether the app wrote the tab. A copy of its paper may have the title, but not the rest."""
    first, *others = islice(rows.values(), _ROWS_OF_LABELS)
    is_titled = first[0] == game_tab.HEADING
    return is_titled and any(list(map(meaning, row[:4])) == _OWN_HEADINGS for row in others)


@cache
def own_derived_headings() -> set[str]:
    return {text for heading in game_tab.DERIVED_HEADINGS for text in words.translations(heading)}


def meaning(text: str) -> str | None:
    """The role that a heading names."""
    return _ROLES.get(plain(text))


def is_sum(text: str) -> bool:
    return meaning(text) == "total" or plain(text) in _SUMS


def is_one_off(text: str) -> bool:
    return meaning(text) == "adjust" or bool(_BONUS.fullmatch(plain(text))) or is_fine(text)


def is_fine(text: str) -> bool:
    return bool(_FINE.fullmatch(plain(text)))


def is_aside(text: str) -> bool:
    """Such as Winner, Place or Notes."""
    return bool(_ASIDES.fullmatch(plain(text)))


def has_letters(text: str) -> bool:
    return any(letter.isalpha() for letter in text[:60])


def is_name(text: str) -> bool:
    """Whether a heading can be a player's. One such as "Sum bids" cannot."""
    if plain(text) in _ALSO_NAMES:
        return True
    parts = text[:_LONGEST_HEADING].split()
    return has_letters(text) and not _is_known(text) and not all(map(_is_known, parts))


def _is_known(text: str) -> bool:
    return bool(meaning(text)) or is_sum(text) or is_aside(text)
