"""Short ids: random ones, and ones that follow from some content."""

import hashlib
import json
import secrets

from pydantic_core import to_jsonable_python


def random_id() -> str:
    """It cannot be guessed, so it also serves as a key."""
    return secrets.token_urlsafe(12)


def new_watch_key() -> str:
    """Lower-case letters with no look-alikes, since the key may be typed with a TV's remote."""
    return "".join(secrets.choice("abcdefghjkmnpqrstuvwxyz") for _ in range(10))


def digest(*values: object) -> str:
    """Equal values give the same id. Their JSON is hashed, so the id survives code changes."""
    text = json.dumps(to_jsonable_python(values), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]
