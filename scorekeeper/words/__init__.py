"""All text for users, in their language. This module has translation, numbers and dates."""

import datetime
import io
import re
from collections.abc import Iterable
from contextvars import ContextVar
from decimal import ROUND_HALF_UP, localcontext
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import cast

from babel import dates, lists, numbers
from babel.support import LazyProxy

LANGUAGES = {"en": "English", "nb": "Norsk"}
_BY_TAG = {"en": "en", "nb": "nb", "no": "nb", "nn": "nb"}
_LOCALES = {"en": "en_GB", "nb": "nb"}

# Right-to-left scripts, and the controls that embed, override or isolate a direction.
_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\u200f\u202a-\u202e\u2066-\u2069]"
)
_OPENS_ISOLATE = re.compile("[\u2066-\u2068]")
_START_ISOLATE, _END_ISOLATE = "\u2068", "\u2069"

language = ContextVar("language", default="en")


def best_language(tags: Iterable[str]) -> str:
    """The first of these language tags, such as `nb-NO`, that we speak."""
    for tag in tags:
        bare = tag.lower().replace("_", "-").split("-")[0]
        if bare in _BY_TAG:
            return _BY_TAG[bare]
    return "en"


@cache
def _catalogue(code: str) -> NullTranslations:
    """Compiled at first use, so that there is no compiled file to go stale."""
    if code == "en":
        return NullTranslations()
    from babel.messages import mofile, pofile

    compiled = io.BytesIO()
    with Path(__file__).with_name(f"{code}.po").open("rb") as source:
        mofile.write_mo(compiled, pofile.read_po(source))
    compiled.seek(0)
    return GNUTranslations(compiled)


def gettext(message: str) -> str:
    return _catalogue(language.get()).gettext(message)


def translations(message: str) -> list[str]:
    """The message in each of our languages."""
    return [_catalogue(code).gettext(message) for code in LANGUAGES]


def ngettext(one: str, many: str, count: int) -> str:
    return _catalogue(language.get()).ngettext(one, many, count)


def _(message: str, /, **facts: object) -> str:
    return filled(gettext(message), **facts)


def filled(sentence: str, /, **facts: object) -> str:
    return sentence % {name: isolated(fact) for name, fact in facts.items()}


def isolated(fact: object) -> str:
    """Wrap right-to-left text in Unicode isolates, so that it cannot reorder the text around it.

    Extra isolates make up for any unbalanced ones in the text itself.
    """
    text = str(fact)
    if not _RIGHT_TO_LEFT.search(text):
        return text
    opened, closed = len(_OPENS_ISOLATE.findall(text)), text.count(_END_ISOLATE)
    return _START_ISOLATE * (closed + 1) + text + _END_ISOLATE * (opened + 1)


def _l(message: str, /, **facts: object) -> str:
    """Translated each time it is shown: for labels made at import, as in a form's class."""
    return cast(str, LazyProxy(lambda: _(message, **facts), enable_cache=False))


def N_(message: str) -> str:
    """Mark a message that is translated later, when it is used."""
    return message


def locale() -> str:
    return _LOCALES[language.get()]


def listed(items: Iterable[object]) -> str:
    return lists.format_list([isolated(item) for item in items], locale=locale())


def dotted(*parts: object) -> str:
    """Join the parts that are not empty, with a dot between them."""
    return " · ".join(isolated(part) for part in parts if part)


def long_date(date: datetime.date) -> str:
    return dates.format_date(date, "long", locale=locale())


def date_span(first: datetime.date, last: datetime.date) -> str:
    """A month or a year that both days have is said once."""
    if first == last:
        return long_date(first)
    return dates.format_interval(first, last, "yMMMd", locale=locale())


def clock(timestamp: float) -> str:
    time = datetime.datetime.fromtimestamp(timestamp)
    return f"{dates.format_skeleton('MMMd', time, locale=locale())}, {time:%H:%M}"


def decimal(number: float) -> str:
    with localcontext(rounding=ROUND_HALF_UP):
        return numbers.format_decimal(number, "0.0", locale=locale())


def percent(fraction: float) -> str:
    with localcontext(rounding=ROUND_HALF_UP):
        return numbers.format_percent(fraction, locale=locale())


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def ordinal(place: int) -> str:
    if language.get() == "nb":
        return f"{place}."
    endings = {1: "st", 2: "nd", 3: "rd"}  # No game has 21 players.
    return f"{place}{endings.get(place, 'th')}"


def cards(count: int) -> str:
    return ngettext("%(num)s card", "%(num)s cards", count) % {"num": count}


def games(count: int) -> str:
    return ngettext("%(num)s game", "%(num)s games", count) % {"num": count}


def rounds(count: int) -> str:
    return ngettext("%(num)s round", "%(num)s rounds", count) % {"num": count}
