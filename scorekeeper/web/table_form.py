"""The fields that set-up and the blank sheet share: names, dealer, cards and house rules."""

from dataclasses import dataclass, replace
from typing import get_args

from scorekeeper.actions.start import FIRST_DEALER
from scorekeeper.refusal import Refusal, located
from scorekeeper.rules import STANDARD, TRUMPS, Bidding, Rules, limits
from scorekeeper.rules.schedule import Schedule, Shape, Turn
from scorekeeper.web import scoring_form
from scorekeeper.web.forms import Form
from scorekeeper.words.remarks import say

NAME_FIELDS = [f"name-{seat}" for seat in range(1, limits.SEATS.stop)]
USUAL_TABLE = 4
_NO_LIMIT = "never"


@dataclass(frozen=True)
class Preview:
    """What the form would give as it stands."""

    players: int
    rules: Rules
    cards: list[int]
    problem: str = ""


def values(rules: Rules) -> dict[str, object]:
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
    usual = values(STANDARD) | {"bidding": form["bidding"]}
    more_seats = any(form[field].strip() for field in NAME_FIELDS[8:])
    differs = any(form[name] != str(value) for name, value in usual.items())
    return more_seats or differs or bool(_rotation_fields(form))


def dealer(form: Form) -> int:
    """The first dealer's seat, counted among the boxes that have a name."""
    if not form["dealer"]:
        return FIRST_DEALER
    if form["dealer"] not in filled(form):
        raise Refusal("empty_seat", field="dealer")
    return filled(form).index(form["dealer"])


def rules(form: Form, players: int) -> Rules:
    rules = _house_rules(form)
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
    return replace(rules, schedule=schedule)


def preview(form: Form, players: int) -> Preview:
    players = players if players in limits.SEATS else USUAL_TABLE
    try:
        chosen = rules(form, players)
    except Refusal as refusal:
        return Preview(players, STANDARD, [], say(refusal))
    assert chosen.schedule
    return Preview(players, chosen, chosen.schedule.cards(players))


def filled(form: Form) -> list[str]:
    return [field for field in NAME_FIELDS if form[field].strip()]


def _rotation_fields(form: Form) -> list[str]:
    return [f"trump-{n}" for n in range(1, limits.LONGEST_LIST + 1) if form[f"trump-{n}"]]


def _house_rules(form: Form) -> Rules:
    bidding: Bidding = form.choice("bidding", get_args(Bidding))
    if bidding == "in-turn" and form["limit"] == _NO_LIMIT:
        bidding = "free"
    return Rules(
        scoring_form.read(form),
        bidding,
        form.number("limit", limits.CARDS) if bidding == "in-turn" else 1,
        tuple(form.choice(field, TRUMPS) for field in _rotation_fields(form)),
        form.number("decks", limits.DECKS, default=1),
        bool(form["whole_deck"]),
    )
