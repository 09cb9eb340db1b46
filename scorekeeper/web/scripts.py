"""A small bundler: it joins a script and all the modules that it imports into one file.

The play screen has some fifty modules, and needs every one of them once the laptop is gone. As one
file they come in one request, and a browser that is short of room cannot drop just a part of them.

The modules come to share one scope. So they may use only plain named imports and exports, and no
two may declare the same name. Their comments are left out, and nothing else is changed.
"""

import re
from collections import Counter
from pathlib import Path

_NAMES = r"\{\s*\w+(?:,\s*\w+)*,?\s*\}"
_IMPORT = re.compile(rf'^import (?:{_NAMES} from )?"(?P<path>[^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=const |let |class |function |async function )", re.MULTILINE)
_COMMENT_LINES = re.compile(r"^ *(//.*|/\*\*[\s\S]*?\*/)\n", re.MULTILINE)
_NOT_JOINABLE = re.compile(r"^(import|export)\b.*|\bimport[(.].*", re.MULTILINE)
_DECLARED_NAME = re.compile(r"^(?:const|let|class|(?:async )?function\*?) (\w+)", re.MULTILINE)


class CannotJoin(Exception):
    """The modules would not work in one scope as they do apart."""


def joined(entry: Path) -> str:
    """Join the modules in the order that a browser would run them: each after its imports."""
    sources: dict[Path, str] = {}

    def add(path: Path, importers: tuple[Path, ...]) -> None:
        if path in importers:
            raise CannotJoin(f"{path.name} imports itself, by way of {importers[-1].name}")
        source = _COMMENT_LINES.sub("", path.read_text(encoding="utf-8"))
        for relative in _IMPORT.findall(source):
            imported = (path.parent / relative).resolve()
            if imported not in sources:
                add(imported, (*importers, path))
        sources[path] = _EXPORT.sub("", _IMPORT.sub("", source))
        if line := _NOT_JOINABLE.search(sources[path]):
            raise CannotJoin(f"{path.name} has “{line[0]}”")

    add(entry.resolve(), importers=())
    script = "".join(sources.values())
    for name, count in Counter(_DECLARED_NAME.findall(script)).items():
        if count > 1:
            raise CannotJoin(f"{count} modules declare “{name}”")
    return script
