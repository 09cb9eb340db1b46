"""Short ids: random ones, and ones that follow from some content."""

import hashlib
import json
import secrets

from pydantic_core import to_jsonable_python


def random_id() -> str:
    """It cannot be guessed, so it also serves as a key."""
    return secrets.token_urlsafe(12)


def new_watch_key() -> str:
    """Small letters that cannot be taken for others, since it may be typed with a TV's remote."""
    return "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz") for _ in range(10))


def digest(*values: object) -> str:
    """Equal values give the same id. It hashes their JSON, which outlasts a change of code."""
    text = json.dumps(to_jsonable_python(values), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]
