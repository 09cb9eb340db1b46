"""What a tablet needs to open with no laptop: the icon's loader, and a copy of the play screen."""

from dataclasses import replace

from flask import Blueprint, Response, current_app, render_template, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf
from pydantic_core import to_jsonable_python

from scorekeeper import words
from scorekeeper.rules import STANDARD
from scorekeeper.rules.schedule import Schedule
from scorekeeper.system import folders
from scorekeeper.web import access, assets, device
from scorekeeper.web.forms.pad import PadForm
from scorekeeper.web.forms.setup import SetUpForm
from scorekeeper.web.views.play import SAMPLE

blueprint = Blueprint("tablet", __name__)

_STYLES = ["board", "pad", "fields", "sheet", "page", "form"]
_KEEP = {"Cache-Control": assets.YEARS}


@blueprint.app_template_global()
def offline_page_url() -> str:
    return url_for("tablet.offline_page", language=words.language.get())


@blueprint.get("/start")
def loader() -> ResponseReturnValue:
    return render_template("play/loader.html"), _KEEP


@blueprint.get("/start.js")
def loader_script() -> ResponseReturnValue:
    return current_app.send_static_file("js/sync/loader.js"), _KEEP


@blueprint.get("/worker.js")
def worker() -> Response:
    """At the root, since a service worker answers only for the addresses below its own."""
    return current_app.send_static_file("js/sync/worker.js")


@blueprint.get(f"{assets.blueprint.url_prefix}/<any({', '.join(words.LANGUAGES)}):language>")
def offline_page(language: str) -> ResponseReturnValue:
    """It holds no game and no secret."""
    words.language.set(language)
    standard = to_jsonable_python(replace(STANDARD, schedule=Schedule()))
    forms = {"form": PadForm.of(SAMPLE, {}), "set_up": SetUpForm({})}
    facts = {"game": SAMPLE, "snapshot": None, "standard": standard, "styles": _STYLES}
    return render_template("play/alone.html", **facts, **forms), _KEEP


@blueprint.get("/tablet")
def greeting() -> ResponseReturnValue:
    playing = device.game_to_resume()
    scripts = (path.relative_to(folders.STATIC) for path in folders.STATIC.rglob("*.js"))
    styles = url_for("assets.styles", names=",".join(["base", *_STYLES]))
    return {
        "token": generate_csrf(),
        "latest": playing or device.last_game(),
        "playing": bool(playing),
        "copy": offline_page_url(),
        "files": [styles, *(assets.asset(path.as_posix()) for path in scripts)],
    }


@blueprint.get("/manifest.webmanifest")
def manifest() -> ResponseReturnValue:
    """Behind the gate, since it holds the key: a home-screen app may start with no cookies."""
    icon = {"src": url_for("static", filename="icon.png"), "sizes": "512x512", "type": "image/png"}
    return {
        "id": "/",
        "name": "Opp og Ned Elva",
        "short_name": "Elva",
        "start_url": url_for("tablet.loader", key=access.key()),
        "scope": url_for("home.page"),
        "display": "standalone",
        "background_color": "#123c31",
        "theme_color": "#123c31",
        "icons": [icon],
    }, {"Content-Type": "application/manifest+json"}
