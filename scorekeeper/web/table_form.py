"""The fields that set-up and the blank sheet share: names, dealer, cards and house rules."""

from dataclasses import dataclass, replace
from typing import get_args

from scorekeeper import words
from scorekeeper.actions.start import FIRST_DEALER
from scorekeeper.refusal import Refusal, located
from scorekeeper.rules import STANDARD, TRUMPS, Bidding, Rules, limits
from scorekeeper.rules.schedule import FULL_GAME, Schedule, Shape, Turn
from scorekeeper.rules.scoring import Scoring
from scorekeeper.web import scoring_form
from scorekeeper.web.forms import Form
from scorekeeper.words import _
from scorekeeper.words.remarks import say

NAME_FIELDS = [f"name-{seat}" for seat in range(1, limits.SEATS.stop)]
USUAL_TABLE = 4
_NO_LIMIT = "never"


@dataclass(frozen=True)
class Preview:
    """What the form would give as it stands."""

    players: int
    dealers: list[tuple[str, str]]
    limits: list[tuple[object, str]]
    rules: Rules = STANDARD
    scoring: Scoring | None = None
    cards: tuple[int, ...] = ()
    problem: str = ""


def bound(offered: Rules, **more: object) -> Form:
    """The form as it was sent, on top of the rules that are offered."""
    form = Form(_values(offered) | more)
    if form["standard"]:
        usual = {name: str(value) for name, value in _usual(form).items()}
        form.values |= usual | dict.fromkeys([*_rotation_fields(form), "standard"], "")
        form.values["preview"] = "on"
    return form


def _values(rules: Rules) -> dict[str, object]:
    plan = rules.schedule or Schedule()
    return {
        "bidding": "in-turn" if rules.in_turn else "fists",
        "limit": _NO_LIMIT if rules.bidding == "free" else rules.limit_from,
        "shape": "down-up" if plan.shape == "list" else plan.shape,
        "fewest": plan.fewest,
        "turn": plan.turn,
        "listed": " ".join(map(str, plan.listed)),
        "decks": rules.decks,
        "whole_deck": "on" if rules.whole_deck else "",
        **{f"trump-{place}": trump for place, trump in enumerate(rules.trumps, 1)},
        **scoring_form.values(rules.scoring),
    }


def has_house_rules(form: Form) -> bool:
    more_seats = any(form[field].strip() for field in NAME_FIELDS[8:])
    differs = any(form[name] != str(value) for name, value in _usual(form).items())
    return more_seats or differs or bool(_rotation_fields(form))


def dealer(form: Form) -> int:
    """The first dealer's seat, counted among the boxes that have a name."""
    if not form["dealer"]:
        return FIRST_DEALER
    if form["dealer"] not in filled(form):
        raise Refusal("empty_seat", field="dealer")
    return filled(form).index(form["dealer"])


def rules(form: Form, players: int) -> Rules:
    house = _house_rules(form, scoring_form.read(form))
    return replace(house, schedule=_schedule(form, house, players))


def preview(form: Form, players: int) -> Preview:
    players = players if players in limits.SEATS else USUAL_TABLE
    shown = Preview(players, _dealer_choices(form), _limit_choices(form))
    try:  # As far as it gets: too many cards should not hide the scoring's example.
        scoring = scoring_form.read(form)
        shown = replace(shown, scoring=scoring)
        shown = replace(shown, rules=_house_rules(form, scoring))
        return replace(shown, cards=tuple(_schedule(form, shown.rules, players).cards(players)))
    except Refusal as refusal:
        return replace(shown, problem=say(refusal))


def filled(form: Form) -> list[str]:
    return [field for field in NAME_FIELDS if form[field].strip()]


def _usual(form: Form) -> dict[str, object]:
    return _values(STANDARD) | {"bidding": form["bidding"]}


def _dealer_choices(form: Form) -> list[tuple[str, str]]:
    """The first choice is the usual one, whoever comes to sit in that seat."""
    named = [(field, form[field]) for field in filled(form)]
    usual = named[FIRST_DEALER][1] if len(named) > FIRST_DEALER else ""
    return [("", _("Second seat (%(name)s)", name=usual) if usual else _("Second seat")), *named]


def _limit_choices(form: Form) -> list[tuple[object, str]]:
    counts = (n for n in limits.CARDS[1:] if n <= FULL_GAME or str(n) == form["limit"])
    some = [(n, _("From %(cards)s up", cards=words.cards(n))) for n in counts]
    return [(1, _("Always")), (_NO_LIMIT, _("Never")), *some]


def _rotation_fields(form: Form) -> list[str]:
    return [f"trump-{n}" for n in range(1, limits.LONGEST_LIST + 1) if form[f"trump-{n}"]]


def _schedule(form: Form, rules: Rules, players: int) -> Schedule:
    if listed := form.numbers("listed", limits.CARDS):
        schedule = Schedule("list", listed=listed)
    else:
        schedule = Schedule(
            form.choice("shape", [shape for shape in get_args(Shape) if shape != "list"]),
            form.number("cards", limits.CARDS, default=rules.offered_cards(players)),
            form.number("fewest", limits.CARDS, default=1),
            form.choice("turn", get_args(Turn)),
        )
    with located(field="listed" if listed else "fewest"):
        cards = schedule.cards(players)
    with located(field="listed" if listed else "cards"):
        rules.check_deck(max(cards), players)
    return schedule


def _house_rules(form: Form, scoring: Scoring) -> Rules:
    bidding: Bidding = form.choice("bidding", get_args(Bidding))
    if bidding == "in-turn" and form["limit"] == _NO_LIMIT:
        bidding = "free"
    return Rules(
        scoring,
        bidding,
        form.number("limit", limits.CARDS) if bidding == "in-turn" else 1,
        tuple(form.choice(field, TRUMPS) for field in _rotation_fields(form)),
        form.number("decks", limits.DECKS, default=1),
        bool(form["whole_deck"]),
    )
