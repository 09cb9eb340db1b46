"""Text, numbers and dates, read the way people and spreadsheets write them."""

import datetime
import re
import unicodedata

from scorekeeper.refusal import Refusal
from scorekeeper.rules import limits

_UNICODE = [
    f"utf-{form}" for form in ("8", "8-sig", "16", "16-le", "16-be", "32", "32-le", "32-be")
]
_ENCODINGS = [*_UNICODE, "cp1252", "mac-roman"]  # The last two are Excel's, on Windows and a Mac.
_PLAIN_SIGNS = str.maketrans("−–,", "--.")
# Three digits after the mark could as well be thousands, so 1.000 is not taken.
_NUMBER = re.compile(r"[+-]?[0-9]{1,12}(\.(?![0-9]{3}$)[0-9]{0,15})?([eE][+-]?[0-9]{1,2})?")
_SPREADSHEET_DAY_ZERO = datetime.date(1899, 12, 30)
_MONTHS = "jan feb mar apr ma[yi] jun jul aug sep o[ck]t nov de[cs]"
_TIME_OF_DAY = re.compile(r"[t ,]+\d{1,2}:\d\d.*")


def decoded(data: bytes) -> str:
    import chardet  # Here, since most starts read no file.

    found = chardet.detect(data, include_encodings=_ENCODINGS, max_bytes=len(data) + 1)
    try:
        return data.decode(found["encoding"] or "no text")
    except (LookupError, UnicodeDecodeError):
        raise Refusal("not_text") from None


def keyword(text: str) -> str:
    """One of our own words, whatever its case and the space or full stop around it."""
    return unicodedata.normalize("NFKC", text).strip().rstrip(".").lower()


def whole_number(text: str, allowed: range = limits.POINTS) -> int:
    """Such as 3, 3.0, 3,00 or 3E+00; and −3, (3) or 3- for a negative one."""
    plain = unicodedata.normalize("NFKC", text).strip().lstrip("'").translate(_PLAIN_SIGNS)
    if negative := re.fullmatch(r"\((.*)\)|(.*)-", plain):
        plain = f"-{negative[1] or negative[2]}"
    if not _NUMBER.fullmatch(plain) or not float(plain).is_integer():
        raise Refusal("not_a_number", text=text.strip()[:20])
    return limits.within(allowed, int(float(plain)))


def whole_numbers(text: str, allowed: range = limits.POINTS) -> tuple[int, ...]:
    return tuple(whole_number(part, allowed) for part in re.findall(r"[^\s,;]+", text))


def date(text: str) -> datetime.date:
    """A date in any ordinary spelling, in English or Norwegian. 01/02/2026 is not guessed at."""
    plain = _TIME_OF_DAY.sub("", " ".join(text[:60].lower().split()))
    dates = set()
    for year, month, day in _readings(plain):
        try:
            dates.add(datetime.date(year, month, day))
        except (ValueError, OverflowError):
            continue
    dates = {date for date in dates if date.year in limits.YEARS}
    if len(dates) != 1:
        raise Refusal("ambiguous_date" if dates else "not_a_date", text=text.strip()[:40])
    return dates.pop()


def _readings(text: str) -> list[tuple[int, int, int]]:
    """What the text could mean, as year, month and day."""
    if serial := re.fullmatch(r"([0-9]{5})([.,][0-9]+)?", text):  # A date cell saved as a number.
        date = _SPREADSHEET_DAY_ZERO + datetime.timedelta(int(serial[1]))
        return [(date.year, date.month, date.day)]
    compact = re.fullmatch(r"([0-9]{4})([0-9]{2})([0-9]{2})", text)
    parts = compact.groups() if compact else re.findall(r"[0-9]+", text)
    named = [n for n, name in enumerate(_MONTHS.split(), 1) if re.search(rf"\b{name}", text)]
    match parts, named:
        case [first, last], [month]:
            year, day = (first, last) if _is_year(first) else (last, first)
            return [(_year(year), month, int(day))]
        case [year, second, last], [] if _is_year(year):
            return [(_year(year), int(second), int(last))]
        case [first, second, year], []:
            day_first = _year(year), int(second), int(first)
            if "." in text and int(second) <= 12:
                return [day_first]
            return [day_first, (_year(year), int(first), int(second))]
    return []


def _is_year(digits: str) -> bool:
    return len(digits) > 2 or int(digits) > 31


def _year(digits: str) -> int:
    """26 is 2026, but 0026 is not."""
    return int(digits) + (2000 if len(digits) <= 2 else 0)
