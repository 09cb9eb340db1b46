"""A script with all the modules that it imports, as one file.

The play screen has some fifty modules, and needs every one of them once the laptop is gone. As one
file they come in one request, and a browser that is short of room cannot drop just a part of them.

The modules come to share one scope, so no two of them may declare the same name. Their comments
are left out, and nothing else is changed.
"""

import re
from pathlib import Path

_IMPORT = re.compile(r'^import [^;]*?"(?P<path>[^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ", re.MULTILINE)
_COMMENT_LINES = re.compile(r"^ *(//.*|/\*\*[\s\S]*?\*/)\n", re.MULTILINE)


def joined(entry: Path) -> str:
    """In the order in which a browser would run them: each after those that it imports."""
    sources: dict[Path, str] = {}

    def add(path: Path) -> None:
        source = _COMMENT_LINES.sub("", path.read_text(encoding="utf-8"))
        for relative in _IMPORT.findall(source):
            imported = (path.parent / relative).resolve()
            if imported not in sources:
                add(imported)
        sources[path] = _EXPORT.sub("", _IMPORT.sub("", source))

    add(entry)
    return "".join(sources.values())
