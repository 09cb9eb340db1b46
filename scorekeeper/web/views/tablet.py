"""What a tablet needs to open with no laptop: the icon's loader, and the offline page."""

from dataclasses import replace

from flask import Blueprint, Response, current_app, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf
from pydantic_core import to_jsonable_python

from scorekeeper import words
from scorekeeper.game.rules import STANDARD
from scorekeeper.game.rules.schedule import Schedule
from scorekeeper.web import access, assets, device, folder
from scorekeeper.web.forms.setup import SetUpForm

blueprint = Blueprint("tablet", __name__)

_CACHE_FOR_YEARS = {"Cache-Control": assets.YEARS}


@blueprint.app_template_global()
def offline_page_url() -> str:
    return url_for("tablet.offline_page", language=words.language.get())


@blueprint.get("/start")
def loader() -> ResponseReturnValue:
    return render_template("pad/loader.html"), _CACHE_FOR_YEARS


@blueprint.get("/start.js")
def loader_script() -> ResponseReturnValue:
    return current_app.send_static_file("js/sync/loader.js"), _CACHE_FOR_YEARS


@blueprint.get("/worker.js")
def worker() -> Response:
    """At the root, since a service worker answers only for the addresses below its own."""
    return current_app.send_static_file("js/sync/worker.js")


@blueprint.get(f"{assets.blueprint.url_prefix}/<any({', '.join(words.LANGUAGES)}):language>")
def offline_page(language: str) -> ResponseReturnValue:
    """The play screen with no game and no secret in it."""
    words.language.set(language)
    set_up = SetUpForm({})
    set_up.dealer.choices = []  # The script offers them.
    html = render_template(
        "pad/offline.html",
        game=None,
        snapshot=None,
        set_up=set_up,
        standard=to_jsonable_python(replace(STANDARD, schedule=Schedule())),
        styles=assets.OFFLINE_STYLES,
    )
    return html, _CACHE_FOR_YEARS


@blueprint.get("/tablet")
def greeting() -> ResponseReturnValue:
    playing = device.game_to_resume()
    answer = {
        "token": generate_csrf(),
        "folder": folder.own_id(),
        "latest": playing or device.last_game(),
        "playing": bool(playing),
        "copy": offline_page_url(),
    }
    return answer | {"files": _offline_files()} if "files" in request.args else answer


def _offline_files() -> list[str]:
    """The URLs that the service worker caches."""
    styles = url_for("assets.styles", names=",".join(["base", *assets.OFFLINE_STYLES]))
    scripts = [url_for("assets.script", name="offline"), url_for("tablet.loader_script")]
    return [styles, assets.asset("css/dark.css"), url_for("assets.font_file"), *scripts]


@blueprint.get("/manifest.webmanifest")
def manifest() -> ResponseReturnValue:
    """Not in `access.OPEN`, since it holds the key, for a home-screen icon that has no cookies."""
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
