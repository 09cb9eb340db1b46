"""What every template can use, on the screen and on paper."""

from dataclasses import asdict

from jinja2 import Environment, StrictUndefined

from scorekeeper import words
from scorekeeper.refusal import Remark
from scorekeeper.rendering import chart, sheet, text
from scorekeeper.words import changes, league, play, remarks, rules, script, versions


def equip(environment: Environment) -> Environment:
    """Give a Jinja environment our settings, translations and helpers."""
    environment.undefined = StrictUndefined
    environment.trim_blocks = environment.lstrip_blocks = True
    environment.add_extension("jinja2.ext.i18n")
    environment.install_gettext_callables(  # type: ignore[attr-defined]
        words.gettext, words.ngettext, newstyle=True
    )
    environment.globals.update(
        words=words,
        change_words=changes,
        version_words=versions,
        league_words=league,
        play_words=play,
        rule_words=rules,
        script_words=script.phrases,
        say=remarks.say,
        say_each_once=remarks.say_each_once,
        say_code=lambda code: remarks.say(Remark(code)),
        lay_out=sheet.lay_out,
        draw_chart=chart.draw,
        wrapped=text.wrapped,
        ems=text.ems,
    )
    environment.filters["plain"] = asdict
    return environment
