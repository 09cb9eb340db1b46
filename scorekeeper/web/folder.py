"""The data folder's id, by which a tablet tells its own laptop from another, and from a demo."""

from flask import Flask, current_app, request

from scorekeeper.game.refusal import Refusal
from scorekeeper.store import keys


def init_app(app: Flask) -> None:
    app.add_template_global(is_demo)


def own_id() -> str:
    return str(current_app.config["FOLDER_ID"])


def is_demo() -> bool:
    return own_id().startswith(keys.DEMO)


def check_same_folder() -> None:
    """Refuse a tablet's request about a game that belongs to another data folder."""
    if request.args.get("folder") != own_id():
        raise Refusal("is_demo" if is_demo() else "other_folder")
