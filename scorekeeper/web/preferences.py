"""Language and paper: the browser's own, until `?lang=` or `?paper=` picks another."""

from collections.abc import Container
from urllib.parse import urlencode

from flask import Flask, Response, request

from scorekeeper import words
from scorekeeper.sheet.paper import PAPERS, usual_paper

_CHOICES: dict[str, Container[str]] = {"lang": words.LANGUAGES, "paper": PAPERS}
_A_YEAR = 365 * 24 * 3600


def init_app(app: Flask) -> None:
    app.before_request(_set_language)
    app.after_request(_remember)
    app.add_template_global(paper)
    app.add_template_global(switch)


def _set_language() -> None:
    words.language.set(_picked("lang") or words.best_language(request.accept_languages.values()))


def paper() -> str:
    return _picked("paper") or usual_paper(request.accept_languages.values())


def switch(name: str, value: str) -> str:
    """This page's query string, with the parameter `name` set to `value`."""
    return f"?{urlencode([*query_without(name), (name, value)])}"


def query_without(name: str) -> list[tuple[str, str]]:
    """This page's query parameters, in order, but for those called `name`."""
    return [(other, text) for other, text in request.args.items(multi=True) if other != name]


def _remember(response: Response) -> Response:
    if request.query_string:
        for name, choices in _CHOICES.items():
            if (value := request.args.get(name, "")) in choices:
                response.set_cookie(name, value, max_age=_A_YEAR, samesite="Lax")
    return response


def _picked(name: str) -> str | None:
    for source in (request.args, request.cookies):
        if source.get(name, "") in _CHOICES[name]:
            return source[name]
    return None
