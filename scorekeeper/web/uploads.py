"""Uploaded files and the user's corrections, kept in memory while the user reviews them."""

import threading
from dataclasses import dataclass, field

from scorekeeper.files.found import Answer
from scorekeeper.game.refusal import Refusal
from scorekeeper.loading.batch import Batch
from scorekeeper.system.ids import random_id

_MOST_UPLOADS = 3
_IDLE_SECONDS = 3600


@dataclass(kw_only=True)
class Upload:
    batch: Batch
    answer: Answer = "ours"  # The default where a file and a stored game disagree.
    is_corrected: bool = False
    refused_texts: dict[str, str] = field(default_factory=dict)  # As typed, by the field's name.
    lock: threading.Lock = field(default_factory=threading.Lock)


class Uploads:
    def __init__(self) -> None:
        self._held: dict[str, tuple[Upload, threading.Timer]] = {}  # Least recently used first.
        self._lock = threading.RLock()

    def hold(self, upload: Upload) -> str:
        """Keep the upload and return its id. Only the last few are kept, and idle ones expire."""
        upload_id = random_id()
        with self._lock:
            self._keep(upload_id, upload)
            for oldest in list(self._held)[:-_MOST_UPLOADS]:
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
