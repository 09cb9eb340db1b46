"""Games as JSON: one in a game file, or many in a backup."""

import json
import re
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import asdict
from itertools import islice, pairwise
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from scorekeeper.files import typed
from scorekeeper.files.convert import to_file, to_loaded
from scorekeeper.files.found import Found, Loaded
from scorekeeper.files.schema import FORMAT, BackupFile, GameFile, LeagueFile, RulesFile
from scorekeeper.game.actions.start import checked_name
from scorekeeper.game.model import Game
from scorekeeper.game.refusal import Refusal, located
from scorekeeper.game.rules import Rules, limits
from scorekeeper.game.rules.scoring import PRESETS
from scorekeeper.league.ranking import League

DEEPEST = 12  # Levels of nesting.
MOST_VALUES = 50_000  # In one game. The largest game that the other limits allow has half as many.

_MOST_LISTS_AND_OBJECTS = 10_000_000  # The largest backup has about half as many.
_BACKUP_HEAD = 100  # A backup has its "games" key within this many bytes of its start.
_ROUNDS_KEY = re.compile(r'"rounds"\s*:')  # Every game has it once.
_GAME_SEPARATOR = b",\n"
_LONGEST_EXCERPT = 40  # The most characters of a file that a refusal quotes.

# The refusal for each of pydantic's types of error. Any other type is a "wrong_value".
_REFUSAL_CODES = {
    "extra_forbidden": "unknown_key",
    "missing": "missing_key",
    "too_short": "missing_key",
    "literal_error": "wrong_choice",
    "greater_than_equal": "too_low",
    "less_than_equal": "too_high",
}


# Writing


def write(game: Game) -> str:
    """Each round gets one line, so that the file reads like the sheet."""
    data = to_file(game).model_dump(mode="json", exclude_defaults=True)
    rounds = data.pop("rounds")
    lines = ["{", f'  "format": {FORMAT},']
    for key, value in data.items():
        lines.append(f'  "{key}": {_one_line(value)},')
    lines.append('  "rounds": [')
    lines.append(",\n".join(f"    {_one_line(round)}" for round in rounds))
    lines.append("  ]")
    lines.append("}")
    return "\n".join(lines) + "\n"


def write_rules(rules: Rules) -> str:
    """On one line, for a cell of a spreadsheet. A preset goes by its name."""
    data = RulesFile.model_validate(asdict(rules)).model_dump(mode="json", exclude_defaults=True)
    return _one_line(data | {"scoring": rules.scoring.preset or data["scoring"]})


def write_backups(
    games: Iterable[Game], spellings: Mapping[str, str], leagues: Iterable[League] = ()
) -> Iterator[bytes]:
    """One file, or as many as it takes for each to be small enough to be loaded again."""
    league_files = [LeagueFile(**asdict(league)) for league in leagues]
    other_keys = {
        "spellings": spellings,
        "leagues": [file.model_dump(exclude_defaults=True) for file in league_files],
    }
    empty_size = len(_backup([], other_keys))
    entries: list[bytes] = []
    size = empty_size
    for game in games:
        entry = write(game).rstrip().encode()
        entry_size = len(entry) + len(_GAME_SEPARATOR)
        if size + entry_size > limits.LARGEST_COLLECTION or len(entries) == limits.GAMES_IN_A_FILE:
            yield _backup(entries, other_keys)
            entries = []
            size = empty_size
        entries.append(entry)
        size += entry_size
    yield _backup(entries, other_keys)


def _backup(entries: list[bytes], other_keys: Mapping[str, object]) -> bytes:
    head = f'{{"format": {FORMAT}, "games": [\n'
    foot = "\n]"
    for key, value in other_keys.items():
        if value:
            foot += f', "{key}": {_one_line(value)}'
    foot += "}\n"
    return head.encode() + _GAME_SEPARATOR.join(entries) + foot.encode()


def _one_line(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, default=str)


# Reading


def is_backup(data: bytes) -> bool:
    """A guess that needs no parsing, for choosing how large the file may be."""
    return b'"games"' in data[:_BACKUP_HEAD]


def read(text: str) -> Found:
    _check_size_of_text(text)
    data = _parsed_json(text)
    if isinstance(data, dict) and isinstance(data.get("games"), list):
        return _parsed_backup(data)
    return Found(games=[_parsed_game(data)])


def _parsed_game(data: object) -> Loaded:
    """The game in a game file's JSON, checked by the schema and by the rules."""
    _check_size(data)
    if not isinstance(data, dict):
        raise Refusal("not_a_game")
    _check_format(data)
    try:
        _parse_date(data)
        _expand_preset(data)
        return to_loaded(GameFile.model_validate(data))
    except ValidationError as error:
        raise _refusal(error) from None


def parsed_rules(text: str) -> RulesFile:
    """Parse the text that `write_rules` gives."""
    data = {"rules": _parsed_json(text)}
    _check_size(data)
    try:
        _expand_preset(data)
        rules: RulesFile = RulesFile.model_validate(data["rules"])
    except ValidationError as error:
        raise _refusal(error) from None
    return rules


def _parsed_backup(data: dict[str, Any]) -> Found:
    _check_format(data)
    unread = deque(data.pop("games"))  # Each game's JSON is dropped once read, to save memory.
    if len(unread) > limits.GAMES_IN_A_FILE:
        raise Refusal("too_many_games", most=limits.GAMES_IN_A_FILE)
    _check_size(data)
    try:
        backup = BackupFile.model_validate(data)
    except ValidationError as error:
        raise _refusal(error) from None
    spellings = {
        checked_name(spelling, taken=()): checked_name(name, taken=())
        for spelling, name in backup.spellings.items()
    }
    leagues = [League(**dict(league)) for league in backup.leagues]

    games = []
    for game_number in range(1, len(unread) + 1):
        with located(game=game_number):
            loaded = _parsed_game(unread.popleft())
        loaded.locate(game=game_number)
        games.append(loaded)
    return Found(games=games, spellings=spellings, leagues=leagues)


def _parsed_json(text: str) -> object:
    try:
        return json.loads(text, object_pairs_hook=_dict_without_duplicates)
    except json.JSONDecodeError as error:
        raise Refusal("not_json", line=error.lineno, position=error.colno) from None
    except RecursionError:
        raise Refusal("too_deep", most=DEEPEST) from None
    except ValueError:  # Python refuses to read a number with thousands of digits.
        raise Refusal("huge_number") from None
    except MemoryError:
        raise Refusal("no_memory") from None


def _dict_without_duplicates(pairs: list[tuple[str, object]]) -> dict[str, object]:
    data: dict[str, object] = {}
    for key, value in pairs:
        if key in data:
            raise Refusal("repeated_key", key=_excerpt(key))
        data[key] = value
    return data


def _check_size_of_text(text: str) -> None:
    """Refuse what is far past a limit before it is parsed, which takes many times its size.

    The text between two games' "rounds" keys can hold values of both, so its limit is doubled.
    """
    keys = list(islice(_ROUNDS_KEY.finditer(text), 2 * limits.GAMES_IN_A_FILE))
    if len(keys) == 2 * limits.GAMES_IN_A_FILE:
        raise Refusal("too_many_games", most=limits.GAMES_IN_A_FILE)
    if text.count("[") + text.count("{") > _MOST_LISTS_AND_OBJECTS:
        raise Refusal("too_many_values", most=MOST_VALUES)
    for start, end in pairwise([0, *(key.start() for key in keys), len(text)]):
        if text.count(",", start, end) > 2 * MOST_VALUES:
            raise Refusal("too_many_values", most=MOST_VALUES)


def _check_size(data: object) -> None:
    """Limit depth and size before the schema runs, which would list an error for every value."""
    level = [data]
    count = 0
    for _ in range(DEEPEST):
        containers = [value for value in level if isinstance(value, dict | list)]
        count += sum(len(container) for container in containers)
        if count > MOST_VALUES:
            raise Refusal("too_many_values", most=MOST_VALUES)
        level = []
        for container in containers:
            level.extend(container.values() if isinstance(container, dict) else container)
    if level:
        raise Refusal("too_deep", most=DEEPEST)


def _check_format(data: dict[str, Any]) -> None:
    file_format = data.get("format")
    if isinstance(file_format, int) and file_format > FORMAT:
        raise Refusal("newer_file")


def _parse_date(data: dict[str, Any]) -> None:
    """Replace a date in any spelling with one that the schema takes."""
    date = data.get("date")
    if date == "":
        data["date"] = None
    elif date is not None:
        data["date"] = typed.date(str(date))


def _expand_preset(data: dict[str, Any]) -> None:
    """Replace the name of a preset with its numbers."""
    rules = data.get("rules")
    if not isinstance(rules, dict) or not isinstance(rules.get("scoring"), str):
        return
    name = rules["scoring"]
    preset = PRESETS.get(typed.keyword(name))
    if not preset:
        raise Refusal("unknown_preset", text=_excerpt(name), choices=", ".join(PRESETS))
    rules["scoring"] = asdict(preset)


def _refusal(error: ValidationError) -> Refusal:
    """A refusal that names the key and the round of one of the errors."""
    details = _main_error(error.errors())
    path = details["loc"]  # Such as ("rounds", 3, "bids", 0).
    keys = [step for step in path if isinstance(step, str)]

    facts = dict(details.get("ctx", {}))
    facts["key"] = _excerpt(keys[-1]) if keys else ""
    facts["text"] = _excerpt(_one_line(details["input"]))
    match path:
        case ("rounds", round_index, *_):
            facts["round"] = int(round_index) + 1
    if "expected" in facts:  # Pydantic words it as "'a', 'b' or 'c'".
        facts["choices"] = facts["expected"].replace(" or ", ", ").replace("'", "")
    return Refusal(_REFUSAL_CODES.get(details["type"], "wrong_value"), **facts)


def _main_error(errors: list[ErrorDetails]) -> ErrorDetails:
    """The first unknown key, since a typo there may explain the others. Or else the first error."""
    for details in errors:
        if details["type"] == "extra_forbidden":
            return details
    return errors[0]


def _excerpt(text: str) -> str:
    return text[:_LONGEST_EXCERPT]
