"""The sentences that the play screen's script fills in, so that it speaks without the laptop.

The scoring presets are sent with them, for the panel that changes the scoring.
"""

from collections.abc import Mapping
from dataclasses import asdict

from scorekeeper import words
from scorekeeper.game.actions import TABLET_EVENTS
from scorekeeper.game.actions.events import Start
from scorekeeper.game.rules import limits
from scorekeeper.game.rules.scoring import PRESETS
from scorekeeper.words import changes, gettext, lesson, play, points_rules, remarks, rules


def phrases() -> dict[str, object]:
    """The data for static/js/board/words.js, grouped by kind so that keys cannot collide."""
    kinds = TABLET_EVENTS | {Start.code: Start}
    events = {code: changes.SENTENCES[kind] for code, kind in kinds.items()}
    singular, plural = play.plurals(1), play.plurals(2)
    return {
        "events": _translated(events),
        "refusals": _translated(remarks.GAME_REFUSALS),
        "phrases": _translated(play.PHRASES),
        "plurals": {key: (singular[key], plural[key]) for key in singular},
        "keyLabels": _translated(play.KEY_LABELS),
        "rules": _translated(rules.SENTENCES),
        "pointsRules": _translated(points_rules.SENTENCES),
        "lesson": _translated(lesson.SENTENCES),
        "cases": list(_translated(rules.CASE_SENTENCES).items()),
        "terms": list(_translated(rules.TERMS).items()),
        "presets": {name: asdict(scoring) for name, scoring in PRESETS.items()},
        "trumps": _translated(rules.TRUMPS),
        "places": [words.ordinal(place) for place in range(1, limits.PLAYERS.stop)],
        "locale": words.locale().replace("_", "-"),
    }


def _translated(sentences: Mapping[str, str]) -> dict[str, str]:
    return {key: gettext(sentence) for key, sentence in sentences.items()}
