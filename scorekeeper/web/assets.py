"""Static files in few bytes: the play screen's first load is held to 30 kB."""

from flask import Blueprint, Response, abort, request

from scorekeeper import folders

blueprint = Blueprint("assets", __name__)

_STYLE_SHEETS = {path.stem: path for path in (folders.STATIC / "css").glob("*.css")}


@blueprint.get("/styles/<names>.css")
def styles(names: str) -> Response:
    """A screen's style sheets as one, since they compress much better together."""
    wanted = dict.fromkeys(names.split(","))
    if not wanted.keys() <= _STYLE_SHEETS.keys():
        abort(404)
    css = b"".join(_STYLE_SHEETS[name].read_bytes() for name in wanted)
    response = Response(css, mimetype="text/css", headers={"Cache-Control": "no-cache"})
    response.add_etag()
    response.make_conditional(request)
    return response


@blueprint.after_app_request
def drop_needless_headers(response: Response) -> Response:
    if request.endpoint == "static":
        for name in ("Accept-Ranges", "Content-Disposition", "Last-Modified"):
            response.headers.remove(name)
    return response
