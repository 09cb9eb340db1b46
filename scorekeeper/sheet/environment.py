"""What every template can use, on the screen and on paper."""

import math

from jinja2 import Environment, StrictUndefined
from pydantic_core import to_jsonable_python

from scorekeeper import words
from scorekeeper.game.refusal import Remark
from scorekeeper.sheet import chart, font, grid, text
from scorekeeper.words import (
    awards,
    changes,
    league,
    lesson,
    paper,
    play,
    points_rules,
    remarks,
    rules,
    script,
    versions,
)


def configure(environment: Environment) -> Environment:
    """Give a Jinja environment our settings, translations and helpers."""
    environment.undefined = StrictUndefined
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.add_extension("jinja2.ext.i18n")
    environment.install_gettext_callables(  # type: ignore[attr-defined]
        words.gettext, words.ngettext, newstyle=True
    )
    environment.globals.update(
        words=words,
        award_words=awards.in_words,
        change_words=changes,
        version_words=versions,
        league_words=league,
        lesson_words=lesson,
        paper_words=paper,
        play_words=play,
        rule_words=rules,
        points_rule_words=points_rules,
        script_words=script.phrases,
        say=remarks.say,
        say_each_once=remarks.say_each_once,
        say_code=lambda code: remarks.say(Remark(code)),
        lay_out=grid.lay_out,
        draw_chart=chart.draw,
        fitted=text.fitted,
        font_url=font.data_url,
    )
    environment.filters.update(plain=to_jsonable_python, mm=_millimetres)
    return environment


def _millimetres(length: float) -> str:
    """For CSS. It is rounded down, so that what fits still does."""
    return f"{math.floor(length * 100) / 100}mm"
