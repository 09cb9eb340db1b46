"""Files that wait, while the user looks at what was found in them."""

import threading
from dataclasses import dataclass, field

from scorekeeper import files
from scorekeeper.files.found import Found
from scorekeeper.files.points import NumberKind
from scorekeeper.refusal import Refusal
from scorekeeper.system.ids import random_id

_KEPT = 3
_SECONDS = 1800


@dataclass(kw_only=True)
class Upload:
    contents: list[tuple[str, bytes]]
    _found: dict[NumberKind | None, Found] = field(default_factory=dict)

    def found(self, numbers: NumberKind | None) -> Found:
        """The games as they are written. The caller decides whether slips are refused."""
        if numbers not in self._found:
            self._found[numbers] = files.read_all(self.contents, numbers)
        return self._found[numbers]


class Uploads:
    def __init__(self) -> None:
        self._held: dict[str, Upload] = {}

    def hold(self, upload: Upload) -> str:
        """Gives the key to get it by. Only the last few are kept, and not for long."""
        key = random_id()
        self._held[key] = upload
        for oldest in list(self._held)[:-_KEPT]:
            self.drop(oldest)
        timer = threading.Timer(_SECONDS, self.drop, [key])
        timer.daemon = True
        timer.start()
        return key

    def get(self, key: str) -> Upload:
        if not (upload := self._held.get(key)):
            raise Refusal("upload_gone")
        return upload

    def drop(self, key: str) -> None:
        self._held.pop(key, None)
