"""Files that wait, with the user's corrections, while the user looks at what was found in them."""

import threading
from dataclasses import dataclass, field

from scorekeeper.files.found import Answer
from scorekeeper.game.refusal import Refusal
from scorekeeper.loading.batch import Batch
from scorekeeper.system.ids import random_id

_KEPT = 3
_IDLE_SECONDS = 3600


@dataclass(kw_only=True)
class Upload:
    batch: Batch
    answer: Answer = "ours"  # For the copies that disagree, unless one has its own.
    is_corrected: bool = False
    refused_texts: dict[str, str] = field(default_factory=dict)  # As typed, by the field's name.
    lock: threading.Lock = field(default_factory=threading.Lock)


class Uploads:
    def __init__(self) -> None:
        self._held: dict[str, tuple[Upload, threading.Timer]] = {}  # The last to be used is last.
        self._lock = threading.RLock()

    def hold(self, upload: Upload) -> str:
        """Gives the id to get it by. Only the last few are kept, and not for long."""
        upload_id = random_id()
        with self._lock:
            self._keep(upload_id, upload)
            for oldest in list(self._held)[:-_KEPT]:
                self._drop(oldest)
        return upload_id

    def get(self, upload_id: str) -> Upload:
        with self._lock:
            upload = self._drop(upload_id)
            if not upload:
                raise Refusal("upload_gone")
            self._keep(upload_id, upload)
        return upload

    def _keep(self, upload_id: str, upload: Upload) -> None:
        timer = threading.Timer(_IDLE_SECONDS, self._drop, [upload_id])
        timer.daemon = True
        timer.start()
        self._held[upload_id] = upload, timer

    def _drop(self, upload_id: str) -> Upload | None:
        with self._lock:
            if upload_id not in self._held:
                return None
            upload, timer = self._held.pop(upload_id)
        timer.cancel()
        return upload
