"""Shortening names so that no two players get the same label, however little room each has."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import takewhile

_FEWEST_LETTERS = 3
_HEAD = 3  # The letters that are kept from the start of a name that is cut in the middle.


def labels(names: Sequence[str]) -> list[list[str]]:
    """The possible labels for each name, from the whole name to the shortest."""
    forms = [list(dict.fromkeys(_forms(name, seat, names))) for seat, name in enumerate(names)]
    owners = Counter(form for own in forms for form in {form.lower() for form in own})
    return [
        [whole, *(form for form in shorter if owners[form.lower()] == 1)]
        for whole, *shorter in forms
    ]


def short_names(names: Sequence[str], letters: int) -> list[str]:
    return [
        next((label for label in own if len(label) <= letters), own[-1]) for own in labels(names)
    ]


def _forms(name: str, seat: int, names: Sequence[str]) -> Iterator[str]:
    yield name
    yield from _by_words(name)
    others = [*names[:seat], *names[seat + 1 :]]
    shared = max((_shared_letters(name, other) for other in others), default=0)
    for letters in range(len(name) - 2, _FEWEST_LETTERS - 1, -1):
        yield _cut(name, letters, shared)
    yield f"{name[:1]}{seat + 1}"


def _shared_letters(name: str, other: str) -> int:
    pairs = zip(name.lower(), other.lower(), strict=False)
    return len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))


def _by_words(name: str) -> Iterator[str]:
    """For Per Olav Berg: Per Olav B., Per Olav, Per O., Per and Per B."""
    words = name.split(" ")
    for count in range(len(words) - 1, 0, -1):
        beginning = " ".join(words[:count])
        yield f"{beginning} {words[count][:1]}."
        yield beginning
    if len(words) > 1:
        yield f"{words[0]} {words[-1][:1]}."


def _cut(name: str, letters: int, shared: int) -> str:
    """Cut the name to `letters` letters: Beste… or Chr…pher.

    Another name begins with the same `shared` letters, so the letter after those is kept.
    """
    if shared < letters:
        return f"{name[:letters].rstrip(' -')}…"
    head = min(_HEAD, letters // 2)
    start = min(shared, len(name) - (letters - head))
    return f"{name[:head]}…{name[start : start + letters - head]}"
