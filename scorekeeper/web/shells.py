"""Cached markup for the script to draw a game in. It holds no data of any game or device."""

from functools import cache
from typing import Any

from flask import Flask, render_template, url_for
from markupsafe import Markup

from scorekeeper import words


def init_app(app: Flask) -> None:
    app.add_template_global(shell)
    app.add_template_global(game_path)


def shell(template: str) -> Markup:
    return _rendered(template, words.language.get())


def game_path(endpoint: str, **query: Any) -> str:
    """The part of a page's address that follows the game's id, which the script fills in."""
    _, _, path = url_for(endpoint, game_id="ID", **query).partition("/games/ID")
    return path


@cache
def _rendered(template: str, _language: str) -> Markup:
    return Markup(render_template(template))
