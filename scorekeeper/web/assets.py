"""Style sheets and scripts in few bytes: the play screen's first load is held to 30 kB."""

import re
from pathlib import Path

from flask import Blueprint, Response, abort, request

from scorekeeper import folders
from scorekeeper.history.summary import digest

blueprint = Blueprint("assets", __name__)

_STYLES = {path.stem: path for path in (folders.STATIC / "css").glob("*.css")}
_SCRIPTS = {path.stem: path for path in (folders.STATIC / "js").glob("*.js")}

# Indentation, and comments that begin a line. So no string in those files may span lines.
_FOR_READERS = re.compile(r"^\s*(//[^\n]*\n|/\*.*?\*/\n)?", re.MULTILINE | re.DOTALL)


@blueprint.get("/styles/<names>.css")
def styles(names: str) -> Response:
    """A screen's style sheets as one, since they compress much better together."""
    paths = [_STYLES.get(name) or abort(404) for name in dict.fromkeys(names.split(","))]
    return _joined(paths, "text/css")


@blueprint.get("/scripts/<name>.js")
def script(name: str) -> Response:
    return _joined([_SCRIPTS.get(name) or abort(404)], "text/javascript")


def _joined(paths: list[Path], mimetype: str) -> Response:
    text = "".join(_FOR_READERS.sub("", path.read_text(encoding="utf-8")) for path in paths)
    response = Response(text, mimetype=mimetype, headers={"Cache-Control": "no-cache"})
    response.set_etag(digest(text))
    response.make_conditional(request)
    return response
