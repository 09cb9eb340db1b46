"""The words for each points rule. static/js/board/points-rules.js has the same, for a tablet."""

from collections.abc import Callable
from dataclasses import dataclass

from scorekeeper.game.rules import Rules
from scorekeeper.game.rules.streaks import Streak
from scorekeeper.words import N_, _, listed, signed

SENTENCES = {
    "switchedOff": N_("%(heading)s: none."),
    "streaks": N_("Streaks"),
    "madeStreak": N_("For every %(every)s bids made in a row: %(points)s."),
    "missedStreak": N_("For every %(every)s bids missed in a row: %(points)s."),
    "then": N_("then"),
    "eachTime": N_("each time in the same run"),
    "streaksFrom": N_(
        "Streaks skip the rounds of fewer than %(cards)s cards, which score as usual."
    ),
    "nearStreak": N_("One round from a streak:"),
    "ifMade": N_("%(names)s %(points)s if made."),
    "ifMissed": N_("%(names)s %(points)s if missed."),
    "double_rounds": N_("Double rounds"),
    "doubleRound": N_("A hand’s points count twice in round %(numbers)s, marked ×2."),
    "doubleRounds": N_("A hand’s points count twice in rounds %(numbers)s, marked ×2."),
    "pastTheEnd": N_("Round %(number)s was to count double, but the last round is %(last)s."),
    "isDouble": N_("This round counts double."),
}
"""A rule's heading has the rule's name as its key. The script gets all of these."""


def _say(key: str, **facts: object) -> str:
    return _(SENTENCES[key], **facts)


def _streaks(rules: Rules) -> str:
    assert rules.streaks, "the rule is in force"
    by_key = {"madeStreak": rules.streaks.made, "missedStreak": rules.streaks.missed}
    sentences = [_streak(key, streak) for key, streak in by_key.items() if streak]
    if rules.streaks.from_cards > 1:
        sentences.append(_say("streaksFrom", cards=rules.streaks.from_cards))
    return " ".join(sentences)


def _streak(key: str, streak: Streak) -> str:
    points = f", {_say('then')} ".join(map(signed, streak.points))
    if len(streak.points) > 1:
        points += " " + _say("eachTime")
    return _say(key, every=streak.every, points=points)


def _double_rounds(rules: Rules) -> str:
    numbers = sorted(set(rules.double_rounds))
    return _say("doubleRounds" if len(numbers) > 1 else "doubleRound", numbers=listed(numbers))


def _double_mark(rules: Rules, round_number: int) -> str:
    return "×2" if round_number in rules.double_rounds else ""


@dataclass(frozen=True, kw_only=True)
class _Wording:
    sentence: Callable[[Rules], str]
    mark: Callable[[Rules, int], str] | None = None  # A round's mark on the sheet.


_WORDINGS = {
    "streaks": _Wording(sentence=_streaks),
    "double_rounds": _Wording(sentence=_double_rounds, mark=_double_mark),
}


def heading(name: str) -> str:
    return _say(name)


def on_offer() -> str:
    headings = [heading(name).lower() for name in _WORDINGS]
    return _("The other rules are %(rules)s.", rules=listed(headings))


def sentences(rules: Rules) -> dict[str, str]:
    """A sentence for each points rule in force, by the rule's name."""
    return {name: _WORDINGS[name].sentence(rules) for name in rules.points_rules}


def changes(before: Rules, after: Rules) -> list[str]:
    """A sentence for each points rule that is new, changed or switched off."""
    old, new = sentences(before), sentences(after)
    changed = [sentence for name, sentence in new.items() if sentence != old.get(name)]
    return changed + [_say("switchedOff", heading=heading(name)) for name in old if name not in new]


def marks(rules: Rules, round_number: int) -> str:
    wordings = [_WORDINGS[name] for name in rules.points_rules]
    return "".join(wording.mark(rules, round_number) for wording in wordings if wording.mark)
