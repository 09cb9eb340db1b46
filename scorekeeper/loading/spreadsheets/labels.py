"""What the lines around a table, and its tab's name, say of the game.

Dato    26.12.2020    Gruppe: Hytta
Bondebridge på hytta
"""

import re
from collections.abc import Iterable, Iterator

from scorekeeper.files import typed
from scorekeeper.game.rules import limits
from scorekeeper.loading.spreadsheets import vocabulary
from scorekeeper.loading.spreadsheets.cells import Row, number_in

LABELLED_ROLES = ("title", "date", "group", "id", "rules")
_NO_TITLE = re.compile(r"(sheet|ark|tabell|game|spill)[0-9]*|oppognedelva|ohhell|bondebridge|sep")


def read(rows: Iterable[Row], tab_name: str) -> dict[str, str]:
    """The title, date and so on, by role. A labelled text wins over the first plausible one."""
    labelled: dict[str, str] = {}
    unlabelled: dict[str, str] = {}
    for row in [*rows, [tab_name]]:
        parts = list(_parts(row))
        is_of_another_table = sum(not role and vocabulary.is_name(text) for role, text in parts) > 2
        for position, (role, text) in enumerate(parts):
            if role:
                labelled.setdefault(role, text)
            elif typed.is_date(text) and not text.isdigit():
                unlabelled.setdefault("date", text)
            elif position == 0 and not is_of_another_table and _can_be_title(text):
                unlabelled.setdefault("title", text)
    return unlabelled | labelled


def _parts(row: Row) -> Iterator[tuple[str | None, str]]:
    """Each text, with the role of its label. That is in the cell before, or before a colon."""
    texts = [text for text in row if text]
    while texts:
        text = texts.pop(0)
        label, _, value = text.partition(":")
        role = _role(label)
        if role and not value.strip():
            is_empty = not texts or (len(texts) > 1 and _role(texts[0]))
            value = "" if is_empty else texts.pop(0)
        yield (role, value.strip()) if role else (None, text)


def _role(label: str) -> str | None:
    role = vocabulary.meaning(label)
    return role if role in LABELLED_ROLES else None


def _can_be_title(text: str) -> bool:
    """A year can be a title. A program's comment, or "Exported: 2024-10-04", cannot."""
    label, _, value = text.partition(":")
    if text.startswith(("#", "//")) or (value and not vocabulary.has_letters(value)):
        return False
    is_name = vocabulary.is_name(label) and not _NO_TITLE.fullmatch(vocabulary.plain(text))
    return is_name or (text.isdigit() and number_in(text) in limits.YEARS)
