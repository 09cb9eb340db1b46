"""The sentences that the play screen's script fills in, so that it speaks without the laptop."""

from collections.abc import Mapping

from scorekeeper import words
from scorekeeper.actions import TABLET_EVENTS
from scorekeeper.actions.events import Start
from scorekeeper.rules import limits
from scorekeeper.words import changes, gettext, ngettext, play, remarks, rules


def phrases() -> dict[str, object]:
    """For static/js/pad/words.js. Each kind has keys of its own, so that none can collide."""
    kinds = TABLET_EVENTS | {Start.code: Start}
    events = {code: changes.SENTENCES[kind] for code, kind in kinds.items()}
    singular, plural = _counted(1), _counted(2)
    return {
        "events": _translated(events),
        "refusals": _translated(remarks.GAME_REFUSALS),
        "phrases": _translated(play.PHRASES),
        "plurals": {key: (singular[key], plural[key]) for key in singular},
        "trumps": _translated(rules.TRUMPS),
        "places": [words.ordinal(place) for place in range(1, limits.PLAYERS.stop)],
        "locale": words.locale().replace("_", "-"),
    }


def _translated(sentences: Mapping[str, str]) -> dict[str, str]:
    return {key: gettext(sentence) for key, sentence in sentences.items()}


def _counted(count: int) -> dict[str, str]:
    """The sentences that have a singular and a plural, in the form for this count."""
    return {
        "cards": ngettext("%(num)s card", "%(num)s cards", count),
        "rounds": ngettext("%(num)s round", "%(num)s rounds", count),
        "victory": play.win(count),
    }
