"""The fields for the rules, which set-up and the blank sheet share."""

from dataclasses import fields, replace
from itertools import chain, zip_longest

from wtforms import BooleanField, Field, FieldList, RadioField, SelectField

from scorekeeper import words
from scorekeeper.game.rules import DECK, STANDARD, Bidding, Rules, limits
from scorekeeper.game.rules.schedule import FULL_GAME, Schedule
from scorekeeper.web.forms import Values, prefixed
from scorekeeper.web.forms.fields import Number, NumberList, choices, trump_choice, trump_choices
from scorekeeper.web.forms.points_rules import PointsForm
from scorekeeper.words import N_, _, _l

_SHAPES = {
    "down-up": _l("Down and up"),
    "up-down": _l("Up and down"),
    "down": _l("Down only"),
    "up": _l("Up only"),
}
_TURNS = {"once": _l("Once"), "twice": _l("Twice"), "per-player": _l("Once per player")}

# The page draws these fields in order, under their headings.
_SECTIONS = {
    N_("Rounds"): ["shape", "fewest", "turn", "listed"],
    N_("Bidding"): ["limit", "fists_limit", "dealer_first"],
    N_("Deck"): ["decks", "deck_size", "whole_deck"],
}
# Form fields that are named like a field of `Rules` are copied to and from it by name.
_BY_NAME = [rule.name for rule in fields(Rules) if rule.name in chain(*_SECTIONS.values())]
_FEWEST_TRUMP_FIELDS = 5


def rule_values(rules: Rules) -> dict[str, object]:
    """What all the fields hold for these rules."""
    return {"bidding": "in-turn" if rules.in_turn else "fists", **_house_rule_values(rules)}


def _house_rule_values(rules: Rules) -> dict[str, object]:
    """What the fields under "House rules" hold for these rules."""
    schedule = rules.schedule or Schedule()
    is_listed = schedule.shape == "list"
    trumps = zip_longest(range(limits.LONGEST_LIST), rules.trumps, fillvalue="")
    return {
        **{name: _field_value(getattr(rules, name)) for name in _BY_NAME},
        "limit": "never" if rules.bidding == "free" else rules.limit_from,
        "shape": "down-up" if is_listed else schedule.shape,
        "fewest": schedule.fewest,
        "turn": schedule.turn,
        "listed": NumberList.text(schedule.listed) if is_listed else "",
        **prefixed("trumps", {str(index): trump for index, trump in trumps}),
        **PointsForm.points_values(rules),
    }


def _field_value(rule: object) -> object:
    if isinstance(rule, bool):
        return "on" if rule else ""
    return rule


class RulesForm(PointsForm):
    bidding = RadioField(
        _l("Bidding"),
        choices=choices({"in-turn": _l("In turn"), "fists": _l("All at once, on fingers")}),
    )
    trumps = FieldList(trump_choice("", nothing="–"), max_entries=limits.LONGEST_LIST)

    shape = SelectField(_l("Schedule"), choices=choices(_SHAPES))
    fewest = Number(_l("Fewest cards"), limits.CARDS, default=1)
    turn = SelectField(_l("The turning round is played"), choices=choices(_TURNS))
    listed = NumberList(
        _l("Or list the rounds"),
        limits.CARDS,
        limits.ROUNDS[-1],
        description=_l("Such as 7 5 3 1 1 3 5 7"),
    )

    limit = SelectField(_l("Bids must not add up to the cards"))
    fists_limit = BooleanField(_l("That goes for bids on fingers too"))
    dealer_first = BooleanField(_l("The dealer bids first"))

    decks = Number(_l("Decks"), limits.DECKS, default=1)
    deck_size = Number(_l("Cards in a deck"), limits.DECK_SIZES, default=DECK)
    whole_deck = BooleanField(_l("All the cards may be dealt"))

    def __init__(self, sent: Values) -> None:
        standard = _house_rule_values(STANDARD)
        values = rule_values(STANDARD) | dict(sent)
        if sent.get("standard"):
            values |= standard
        super().__init__(values)
        self.has_house_rules = any(str(values[name]) != str(standard[name]) for name in standard)
        self.limit.choices = choices(self._limits())
        self.trumps[0].choices = trump_choices(nothing=_("A card is turned up"))

    @property
    def sections(self) -> dict[str, list[Field]]:
        return {_(heading): [self[name] for name in names] for heading, names in _SECTIONS.items()}

    @property
    def shown_trumps(self) -> list[Field]:
        """The fields for the rotation of trumps: those in use, and always room for one more."""
        in_use = len([field for field in self.trumps if field.data])
        room = max(_FEWEST_TRUMP_FIELDS, in_use + 1)
        return [field for place, field in enumerate(self.trumps) if field.data or place < room]

    def rules_without_schedule(self) -> Rules:
        """Call it after validation. An invalid field gives the standard rule."""
        by_name = {name: self[name].data for name in _BY_NAME if self[name].data is not None}
        trumps = tuple(field.data for field in self.trumps if field.data and not field.errors)
        return self._with_bidding(replace(self.points, **by_name, trumps=trumps))

    def schedule(self, most: int) -> Schedule:
        if self.listed.data:
            return Schedule(shape="list", listed=self.listed.data)
        return Schedule(
            shape=self.shape.data, most=most, fewest=self.fewest.data, turn=self.turn.data
        )

    def _with_bidding(self, rules: Rules) -> Rules:
        """The form asks for the order and for the limit. `Rules.bidding` holds some of both."""
        in_turn = self.bidding.data == "in-turn"
        is_chosen = self.limit.data != "never" and not self.limit.errors
        bidding: Bidding
        if is_chosen and (in_turn or rules.fists_limit):
            bidding = "in-turn" if in_turn else "fists"
            return replace(rules, bidding=bidding, limit_from=int(self.limit.data))
        bidding = "free" if in_turn else "fists"
        return replace(rules, bidding=bidding, fists_limit=False)

    def _limits(self) -> dict[int | str, str]:
        """Past a full game's cards, only the limit that a loaded game already has is offered."""
        labels: dict[int | str, str] = {1: _("In every round"), "never": _("No such rule")}
        for cards in limits.CARDS[1:]:
            if cards <= FULL_GAME or str(cards) == self.limit.data:
                labels[cards] = _("From %(cards)s up", cards=words.cards(cards))
        return labels
