"""Static files at an address that has their version in it, so that a browser can keep them.

A page and its files are of one version. So a tablet never mixes old and new files.
"""

import hashlib
import mimetypes
import re

from flask import Blueprint, Flask, Response, abort, url_for

from scorekeeper.sheet import font
from scorekeeper.system import folders
from scorekeeper.web import scripts

YEARS = f"max-age={10 * 365 * 24 * 3600}, immutable"
PLAY_STYLES = ["fields", "keys", "sheet", "board", "share", "column", "pad", "rules"]
PAGE_STYLES = ["fields", "column", "frame", "page"]
OFFLINE_STYLES = list(dict.fromkeys(PLAY_STYLES + PAGE_STYLES))
_MIME_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
_STYLES = {
    path.stem: sorted(path.glob("*.css")) if path.is_dir() else [path]
    for path in (folders.STATIC / "css").iterdir()
}
_SCREEN_SIZES = dict(
    re.findall(r"@custom-media (\S+)\s+([^;]+);", (folders.STATIC / "css/sizes.css").read_text())
)
_JOINED_SCRIPTS = {
    "play": "js/pad/main.js",
    "offline": "js/pad/offline/main.js",
    "watch": "js/watch/main.js",
}


def _version() -> str:
    """A hash of every source file, since the offline page is made from Python too."""
    sources = [
        *sorted(folders.PACKAGE.rglob("*.py")),
        *sorted(folders.PACKAGE.rglob("*.po")),
        *sorted(folders.TEMPLATES.rglob("*.*")),
        *sorted(folders.STATIC.rglob("*.*")),
        font.PATH,
    ]
    checksum = hashlib.sha256()
    for path in sources:
        checksum.update(path.name.encode() + path.read_bytes())
    return checksum.hexdigest()[:8]


blueprint = Blueprint("assets", __name__, folders.STATIC, "", url_prefix=f"/v/{_version()}")


def init_app(app: Flask) -> None:
    for ending, mime_type in _MIME_TYPES.items():  # Windows' registry can have wrong ones.
        mimetypes.add_type(mime_type, ending)
    app.register_blueprint(blueprint)
    app.add_template_global(asset)
    app.jinja_env.globals.update(PLAY_STYLES=PLAY_STYLES, PAGE_STYLES=PAGE_STYLES)


def asset(name: str) -> str:
    return url_for("assets.static", filename=name)


@blueprint.get("/<names>.css")
def styles(names: str) -> Response:
    """A screen's style sheets as one, since they compress much better together.

    A name is a file's, or a folder's for all the files in it.
    """
    wanted = dict.fromkeys(names.split(","))  # In order, and each once.
    if wanted.keys() - _STYLES.keys():
        abort(404)
    paths = [path for name in wanted for path in _STYLES[name]]
    css = "".join(path.read_text(encoding="utf-8") for path in paths)
    for name, query in _SCREEN_SIZES.items():
        css = css.replace(f" ({name})", f" {query}")
    return Response(css, mimetype="text/css")


@blueprint.get(f"/<any({', '.join(_JOINED_SCRIPTS)}):name>.js")
def script(name: str) -> Response:
    source = scripts.joined(folders.STATIC / _JOINED_SCRIPTS[name])
    return Response(source, mimetype="text/javascript")


@blueprint.get("/figtree.ttf")
def font_file() -> Response:
    return Response(font.PATH.read_bytes(), mimetype="font/ttf")


@blueprint.after_request
def cache_for_years(response: Response) -> Response:
    """A file that never changes needs no headers for revalidating it."""
    if response.status_code == 200:
        response.headers["Cache-Control"] = YEARS
        for name in ("ETag", "Last-Modified", "Content-Disposition", "Accept-Ranges"):
            response.headers.remove(name)
    return response
