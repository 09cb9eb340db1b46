"""Games as JSON: one in a game file, or many in a backup."""

import json
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from typing import Any

from pydantic import ValidationError

from scorekeeper.actions.start import checked_name
from scorekeeper.files import typed
from scorekeeper.files.convert import to_file, to_loaded
from scorekeeper.files.found import Found, Loaded
from scorekeeper.files.schema import FORMAT, GameFile
from scorekeeper.game import Game
from scorekeeper.refusal import Refusal, located
from scorekeeper.rules import limits
from scorekeeper.rules.scoring import PRESETS

DEEPEST = 12
MOST_VALUES = 50_000  # In one game. The largest that the other limits allow has half as many.


def is_backup(data: bytes) -> bool:
    return b'"games"' in data[:100]


def read(text: str) -> Found:
    data = _parsed(text)
    if not isinstance(data, dict) or not isinstance(data.get("games"), list):
        return Found([parsed_game(data)])
    _check_format(data)
    if unknown := sorted(data.keys() - {"format", "games", "spellings"}):
        raise Refusal("unknown_key", key=unknown[0][:40])
    if len(data["games"]) > limits.GAMES_IN_A_FILE:
        raise Refusal("too_many_games", most=limits.GAMES_IN_A_FILE)
    found = Found([], spellings=_spellings(data.get("spellings", {})))
    entries = deque(data.pop("games"))  # Each is let go as soon as it is read.
    for number in range(1, len(entries) + 1):
        with located(game=number):
            found.games.append(parsed_game(entries.popleft()))
        found.games[-1].locate(game=number)
    return found


def write(game: Game) -> str:
    """With a line for each round, so that it reads like the sheet."""
    data = to_file(game).model_dump(mode="json", exclude_defaults=True)
    rounds = ",\n".join(f"    {_compact(round)}" for round in data.pop("rounds"))
    head = "".join(f'  "{key}": {_compact(value)},\n' for key, value in data.items())
    return f'{{\n  "format": {FORMAT},\n{head}  "rounds": [\n{rounds}\n  ]\n}}\n'


def write_backups(games: Iterable[Game], spellings: Mapping[str, str]) -> Iterator[bytes]:
    """One file, or as many as it takes for each to be within what can be loaded."""
    marked = f', "spellings": {_compact(spellings)}' if spellings else ""
    head, foot = f'{{"format": {FORMAT}, "games": [\n'.encode(), f"\n]{marked}}}\n".encode()
    entries: list[bytes] = []
    size = frame = len(head + foot)
    for game in games:
        entry = write(game).rstrip().encode()
        size += len(entry) + 2
        if size > limits.LARGEST_COLLECTION or len(entries) == limits.GAMES_IN_A_FILE:
            yield head + b",\n".join(entries) + foot
            entries, size = [], frame + len(entry) + 2
        entries.append(entry)
    yield head + b",\n".join(entries) + foot


def _spellings(marked: object) -> dict[str, str]:
    _check_size(marked)
    if not isinstance(marked, dict) or not all(isinstance(it, str) for it in marked.values()):
        raise Refusal("wrong_value", key="spellings", text=_compact(marked)[:40])
    return {checked_name(other, ()): checked_name(name, ()) for other, name in marked.items()}


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


def _parsed(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        raise Refusal("not_json", line=error.lineno, position=error.colno) from None
    except RecursionError:
        raise Refusal("too_deep", most=DEEPEST) from None
    except ValueError:
        raise Refusal("huge_number") from None


def _check_size(game: object) -> None:
    """Before the schema sees it, since that would list a fault for each of a million values."""
    level, count = [game], 0
    for _ in range(DEEPEST):
        nested = [
            v.values() if isinstance(v, dict) else v for v in level if isinstance(v, dict | list)
        ]
        count += sum(map(len, nested))
        if count > MOST_VALUES:
            raise Refusal("too_many_values", most=MOST_VALUES)
        level = [inner for values in nested for inner in values]
    if level:
        raise Refusal("too_deep", most=DEEPEST)


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    data: dict[str, object] = {}
    for key, value in pairs:
        if key in data:
            raise Refusal("repeated_key", key=key[:40])
        data[key] = value
    return data


def _check_format(data: dict[str, Any]) -> None:
    if isinstance(format := data.get("format"), int) and format > FORMAT:
        raise Refusal("newer_file")


def parsed_game(data: object) -> Loaded:
    _check_size(data)
    if not isinstance(data, dict):
        raise Refusal("not_a_game")
    _check_format(data)
    try:
        return to_loaded(GameFile.model_validate(_tidied(data)))
    except ValidationError as error:
        raise _refusal(error) from None


def _tidied(data: dict[str, Any]) -> dict[str, Any]:
    """Read the date in any spelling, and spell out a preset's numbers."""
    if data.get("date") is not None:
        data["date"] = typed.date(str(data["date"])) if data["date"] != "" else None
    rules = data.get("rules")
    if isinstance(rules, dict) and isinstance(name := rules.get("scoring"), str):
        if not (preset := PRESETS.get(typed.keyword(name))):
            raise Refusal("unknown_preset", text=name[:40], choices=", ".join(PRESETS))
        rules["scoring"] = asdict(preset)
    return data


def _refusal(error: ValidationError) -> Refusal:
    """The first fault, by its key and round. An unknown key goes first: it may be a typo."""
    fault = min(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden")
    path, facts = fault["loc"], dict(fault.get("ctx", {}))
    if path[:1] == ("rounds",) and len(path) > 1:
        facts["round"] = int(path[1]) + 1
    facts["key"] = next((step for step in reversed(path) if isinstance(step, str)), "")[:40]
    facts["text"] = _compact(fault["input"])[:40]
    codes = {
        "extra_forbidden": "unknown_key",
        "missing": "missing_key",
        "literal_error": "wrong_choice",
        "greater_than_equal": "too_low",
        "less_than_equal": "too_high",
    }
    if "expected" in facts:
        facts["choices"] = facts["expected"].replace(" or ", ", ").replace("'", "")
    return Refusal(codes.get(fault["type"], "wrong_value"), **facts)
