"""The sentences that the play screen's script fills in, so that it speaks without the laptop."""

from scorekeeper import words
from scorekeeper.actions import TABLET_EVENTS
from scorekeeper.actions.events import Start
from scorekeeper.rules import limits
from scorekeeper.words import N_, changes, gettext, ngettext, play, remarks, rules

_OWN = {
    "round": N_("Round %(number)s"),
    "roundOf": N_("Round %(number)s of %(all)s"),
    "dealer": N_("%(name)s deals"),
    "tapInTurn": N_("Tap each bid. A 0 can be skipped."),
    "tapAnyOrder": N_("Tap the bids in any order."),
    "shortDeck": N_("The deck no longer reaches: too few cards for round %(numbers)s."),
    "startsOn": N_("starts on %(start)s"),
    "share": N_("%(part)s of %(whole)s"),
    "then": N_("Then %(cards)s"),
    "thenLast": N_("This is then the last round"),
    "after": N_("After %(rounds)s"),
    "correctRound": N_("Correct round %(number)s"),
    "saidCorrect": N_("Round %(number)s corrected"),
    "overruled": N_("Another device changed what was entered here."),
    "noContact": N_("No contact with the laptop. You can play on."),
    "openLaptop": N_("Open the laptop."),
    "waitsHere": N_("Only on this tablet"),
    "otherWaits": N_("Another game here needs a choice before it goes in. See the home page."),
    "needsLaptop": N_("Needs the laptop"),
    "noStorage": N_(
        "This tablet’s storage is full or blocked. Without the laptop, keep this page open."
    ),
}
_REFUSALS = (
    *("out_of_range", "not_a_number", "number_missing", "card_count", "round_count", "tricks_sum"),
    *("forbidden_bid", "player_count", "turn_above_start", "deck_too_small", "moved_on"),
    *("bids_add_up", "unknown_base"),
)
_SET_UP = ("unprintable", "too_long", "no_name", "same_name")


def phrases(set_up: bool = False) -> dict[str, object]:
    refusals = (*_REFUSALS, *_SET_UP) if set_up else _REFUSALS
    events = TABLET_EVENTS | {Start.code: Start}
    single = {code: changes.SENTENCES[kind] for code, kind in events.items()}
    single |= play.PAD | _OWN | rules.TRUMPS
    single |= {code: remarks.SENTENCES[code] for code in refusals}
    one, many = map(_counted, (1, 2))
    return {
        **{key: gettext(message) for key, message in single.items()},
        **{key: (one[key], many[key]) for key in one},
        "places": [words.ordinal(place) for place in range(1, limits.PLAYERS.stop)],
        "locale": words.locale().replace("_", "-"),
    }


def _counted(count: int) -> dict[str, str]:
    return {
        "cards": ngettext("%(num)s card", "%(num)s cards", count),
        "rounds": ngettext("%(num)s round", "%(num)s rounds", count),
        "entries": ngettext("%(num)s entry", "%(num)s entries", count),
        "onlyHere": ngettext(
            "Only on this tablet: %(entries)s.",
            "Only on this tablet: %(entries)s in %(num)s games.",
            count,
        ),
        "victory": play.win(count),
    }
