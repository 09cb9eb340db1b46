"""Short ids that follow from their content."""

import hashlib
import json

from pydantic_core import to_jsonable_python


def digest(*things: object) -> str:
    """The same whenever the things are. It goes by their JSON, which outlasts a change of code."""
    text = json.dumps(to_jsonable_python(things), sort_keys=True)
    return hashlib.sha256(text.encode()).hexdigest()[:16]
