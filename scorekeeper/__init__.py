"""A score keeper for Opp og Ned Elva. Only `create_app` is public."""

from os import PathLike
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["create_app"]


def create_app(
    data_dir: str | PathLike[str] | None = None, *, public_url: str | None = None
) -> "Flask":
    """The WSGI application. The arguments mean what the flags of `scorekeeper serve` do."""
    from scorekeeper import web  # Here, so that the commands that serve nothing start quickly.

    return web.create_app(data_dir, public_url=public_url)
