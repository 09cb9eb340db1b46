"""Text, numbers and dates, read the way people and spreadsheets write them."""

import datetime
import re
import unicodedata
from collections.abc import Iterable
from typing import Literal, NamedTuple, get_args

from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules import limits

_ENCODINGS = [
    "utf-8",
    "utf-8-sig",
    "utf-16",
    "utf-16-le",
    "utf-16-be",
    "utf-32",
    "utf-32-le",
    "utf-32-be",
    "cp1252",  # Excel on Windows.
    "mac-roman",  # Excel on a Mac.
]

_PLAIN_SIGNS = str.maketrans({"−": "-", "–": "-", ",": "."})
_ACCOUNTING_NEGATIVE = re.compile(r"\((?P<in_brackets>.*)\)|(?P<before_minus>.*)-")
_NUMBER = re.compile(
    r"""
    [+-]?[0-9]{1,12}
    (\.(?![0-9]{3}$)[0-9]{0,15})?  # Exactly three decimals are refused: 1.000 may be a thousand.
    ([eE][+-]?[0-9]{1,2})?
    """,
    re.VERBOSE,
)

_LONGEST_DATE = 60  # Characters. Any text past this length is ignored.
_TIME_OF_DAY = re.compile(r"[t ,]+\d{1,2}:\d\d.*")
_COMPACT_DATE = re.compile(r"([0-9]{4})([0-9]{2})([0-9]{2})")
# A date cell that was saved as a number counts days, and may have a fraction for the time.
_SERIAL_DATE = re.compile(r"(?P<days>[0-9]{5})([.,][0-9]+)?")
_SPREADSHEET_DAY_ZERO = datetime.date(1899, 12, 30)
# Patterns for the names of the months and their short forms, in English and Norwegian.
_MONTHS = (
    "jan(uary?)?",
    "feb(r|ruary?)?",
    "mar(ch|s)?",
    "apr(il)?",
    "ma[yi]",
    "jun[ei]?",
    "jul[yi]?",
    "aug(ust)?",
    "sep(t|tember)?",
    "o[ck]t(ober)?",
    "nov(ember)?",
    "de[cs](ember)?",
)
_OTHER_DATE_WORDS = (
    "st|nd|rd|th|the|of|den|kl",
    "(mon|tues?|wed|wednes|thu|thurs?|fri|sat|satur|sun)(day)?",
    "(man|tirs?|ons|tors?|fre|lør|søn)(dag)?",
)
_DATE_WORD = re.compile("|".join(_MONTHS + _OTHER_DATE_WORDS))
_WORD = re.compile(r"[^\W\d_]+")

DateOrder = Literal["day first", "month first"]
_ORDERS: tuple[DateOrder, ...] = get_args(DateOrder)  # In the order of `_numeric_readings`.


class _Reading(NamedTuple):
    """One way to read a text as a date. That date may not exist."""

    year: int
    month: int
    day: int


def decoded(data: bytes) -> str:
    import chardet  # It is imported late, since most runs read no file.

    guess = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    encoding = guess["encoding"]
    if not encoding:
        raise Refusal("not_text")
    try:
        return data.decode(encoding)
    except (LookupError, UnicodeDecodeError):
        raise Refusal("not_text") from None


def keyword(text: str) -> str:
    """The text in lower case, without spaces around it or a full stop, to look up in a list."""
    return unicodedata.normalize("NFKC", text).strip().rstrip(".").lower()


def whole_number(text: str, allowed: range = limits.POINTS) -> int:
    """Read a number such as 3, 3.0, 3,00 or 3E+00, or a negative one such as −3, (3) or 3-."""
    plain = unicodedata.normalize("NFKC", text).strip().lstrip("'").translate(_PLAIN_SIGNS)
    if negative := _ACCOUNTING_NEGATIVE.fullmatch(plain):
        digits = negative["in_brackets"] or negative["before_minus"]
        plain = f"-{digits}"
    if not _NUMBER.fullmatch(plain) or not float(plain).is_integer():
        raise Refusal("not_a_number", text=text.strip()[:20])
    return limits.within(allowed, int(float(plain)))


def whole_numbers(text: str, allowed: range = limits.POINTS) -> tuple[int, ...]:
    """Read numbers that have spaces, commas or semicolons between them."""
    return tuple(whole_number(part, allowed) for part in re.findall(r"[^\s,;]+", text))


def date(text: str, order: DateOrder | None = None) -> datetime.date:
    """A date in any ordinary spelling, in English or Norwegian. 01/02/2026 is not guessed at."""
    quoted = text.strip()[:40]
    readings = _readings(_plain_date(text))
    if order and len(readings) > 1:
        readings = [readings[_ORDERS.index(order)]]
    if readings and all(reading.year not in limits.YEARS for reading in readings):
        raise Refusal("unlikely_year", text=quoted, least=limits.YEARS[0], most=limits.YEARS[-1])
    dates = set()
    for reading in readings:
        if possible_date := _if_valid(reading):
            dates.add(possible_date)
    if len(dates) != 1:
        raise Refusal("ambiguous_date" if dates else "not_a_date", text=quoted)
    return dates.pop()


def date_order(texts: Iterable[str]) -> DateOrder | None:
    """The order of day and month that the clear dates, such as 3/14/2026, agree on, if any."""
    orders = set()
    for text in set(texts):
        readings = _readings(_plain_date(text))
        possible = [order for order, way in zip(_ORDERS, readings, strict=False) if _if_valid(way)]
        if len(readings) > 1 and len(possible) == 1:
            orders.update(possible)
    return orders.pop() if len(orders) == 1 else None


def is_date(text: str) -> bool:
    """Whether the text is written as a date and nothing else. That date may still be unclear."""
    plain = _plain_date(text)
    has_other_words = not all(map(_DATE_WORD.fullmatch, _WORD.findall(plain)))
    return not has_other_words and bool(_readings(plain))


def is_in_future(date: datetime.date) -> bool:
    """Whether the date is after tomorrow. Tomorrow may be today in another time zone."""
    return date > datetime.date.today() + datetime.timedelta(days=1)


def _plain_date(text: str) -> str:
    return _TIME_OF_DAY.sub("", " ".join(text[:_LONGEST_DATE].lower().split()))


def _if_valid(reading: _Reading) -> datetime.date | None:
    if reading.year not in limits.YEARS:
        return None
    try:
        return datetime.date(reading.year, reading.month, reading.day)
    except (ValueError, OverflowError):
        return None


def _readings(text: str) -> list[_Reading]:
    """Everything that the text could mean."""
    if serial := _SERIAL_DATE.fullmatch(text):
        counted = _SPREADSHEET_DAY_ZERO + datetime.timedelta(days=int(serial["days"]))
        return [_Reading(year=counted.year, month=counted.month, day=counted.day)]

    compact = _COMPACT_DATE.fullmatch(text)
    numbers = list(compact.groups()) if compact else re.findall(r"[0-9]+", text)
    months = [
        month
        for word in _WORD.findall(text)
        for month, name in enumerate(_MONTHS, 1)
        if re.fullmatch(name, word)
    ]
    if len(numbers) == 2 and len(months) == 1:
        return [_reading_with_named_month(numbers, months[0])]
    if len(numbers) == 3 and not months:
        return _numeric_readings(numbers, has_full_stops="." in text)
    return []


def _reading_with_named_month(numbers: list[str], month: int) -> _Reading:
    first, last = numbers
    if _must_be_year(first):
        return _Reading(year=_year(first), month=month, day=int(last))
    return _Reading(year=_year(last), month=month, day=int(first))


def _numeric_readings(numbers: list[str], has_full_stops: bool) -> list[_Reading]:
    first, second, last = numbers
    if _must_be_year(first):
        return [_Reading(year=_year(first), month=int(second), day=int(last))]
    day_first = _Reading(year=_year(last), month=int(second), day=int(first))
    month_first = _Reading(year=_year(last), month=int(first), day=int(second))
    if has_full_stops and day_first.month <= 12:  # Those who write 1.2.2026 put the day first.
        return [day_first]
    return [day_first, month_first]


def _must_be_year(digits: str) -> bool:
    return len(digits) > 2 or int(digits) > 31


def _year(digits: str) -> int:
    """26 is 2026 and 98 is 1998, but 0026 is neither."""
    if len(digits) > 2:
        return int(digits)
    year = 2000 + int(digits)
    return year if year <= datetime.date.today().year + 1 else year - 100
