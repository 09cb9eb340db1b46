"""Set-up and the blank sheet: names, dealer and cards, on top of the rules."""

from dataclasses import replace
from typing import Any

from wtforms import BooleanField, HiddenField, SelectField
from wtforms.widgets import HiddenInput

from scorekeeper.game.actions.start import FIRST_DEALER, blank_game, new_game
from scorekeeper.game.model import FACTS, Game
from scorekeeper.game.refusal import Refusal
from scorekeeper.game.rules import Rules, limits
from scorekeeper.system.ids import random_id
from scorekeeper.web.forms import Values
from scorekeeper.web.forms.fields import Date, Group, Name, Number, Text, check_names, choices
from scorekeeper.web.forms.house_rules import RulesForm
from scorekeeper.words import _l

_USUAL_TABLE = 4
_SEATS = {
    f"name-{seat}": Name(_l("Player %(seat)s", seat=seat)) for seat in range(1, limits.SEATS.stop)
}


class TableForm(RulesForm.having(_SEATS)):  # type: ignore[misc]
    """A field that is named like one of a game's facts becomes that fact."""

    cards = Number(_l("Starting cards"), range(limits.POINTS.stop))  # The deck sets the limit.
    last_cards = Number("", limits.CARDS, widget=HiddenInput())  # The last game's cards.
    dealer = SelectField(_l("First dealer"), validate_choice=False, default="")
    title = Text(_l("Title (optional)"), default="")
    date = Date(_l("Date"))

    # Validation works these out, as far as the fields allow.
    names: list[str]
    first_dealer: int
    rules: Rules
    rounds: list[int]

    def __init__(self, sent: Values) -> None:
        super().__init__(sent)
        self.seats: list[Name] = [self[name] for name in _SEATS]
        self.taken = [seat for seat in self.seats if seat.is_filled]
        self.dealer.choices = choices(self._dealers())

    @property
    def table(self) -> list[Name]:
        """The seats that are in the game."""
        return self.taken

    @property
    def size(self) -> int:
        return len(self.taken) if len(self.taken) in limits.SEATS else _USUAL_TABLE

    @property
    def offered_cards(self) -> int:
        """The default for the starting cards. It is never more than the deck allows."""
        if self.last_cards.data and not self.last_cards.errors:
            return min(int(self.last_cards.data), self.rules.most_cards(self.size)) or 1
        return self.rules.offered_cards(self.size)

    @property
    def plan_errors(self) -> list[str]:
        fields = (self.cards, self.shape, self.fewest, self.turn, self.listed, self.decks)
        return [error for field in (*fields, self.deck_size) for error in field.errors]

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        self.names = check_names(self, self.taken)
        self.first_dealer = self._first_dealer()
        self.rules, self.rounds = self.rules_without_schedule(), []
        if self.cards.data is not None and self.cards.data not in limits.CARDS:
            with self.attempt(self.cards):
                limits.within(range(1, self.rules.most_cards(self.size) + 1), self.cards.data)
        if not self.plan_errors:
            self._plan()
        return not self.errors

    def with_facts(self, game: Game) -> Game:
        return replace(game, **{fact: self[fact].data for fact in FACTS if fact in self})

    def _dealers(self) -> dict[str, str]:
        """The choices for dealer, by the seat's field name. "" is the default: the second seat."""
        typed = {seat.name: seat.raw_data[0] for seat in self.taken if seat.raw_data}
        second = (self.table if len(self.table) > FIRST_DEALER else self.seats)[FIRST_DEALER]
        labels = {}
        for seat in self.seats:
            label = typed.get(seat.name, seat.label.text)
            if seat.name == self.dealer.data or (seat in self.table and seat is not second):
                labels[seat.name] = label
            elif seat is second:
                labels[""] = label
        return labels

    def _first_dealer(self) -> int:
        seat_names = [seat.name for seat in self.table]
        if self.dealer.data in seat_names:
            return seat_names.index(self.dealer.data)
        if self.dealer.data:
            self.refuse(Refusal("empty_seat"), self.dealer)
        return FIRST_DEALER

    def _plan(self) -> None:
        schedule = self.schedule(most=self.cards.data or self.offered_cards)
        self.rules = replace(self.rules, schedule=schedule)
        with self.attempt(self.fewest):
            cards = schedule.cards(self.size)
            with self.attempt(self.listed if self.listed.data else self.cards):
                self.rules.check_deck(max(cards), self.size)
                self.rounds = cards


class SetUpForm(TableForm):
    group = Group()
    ticket = HiddenField(default=random_id)  # So that a form sent twice starts one game.
    rules_of = HiddenField()  # The group whose last rules the fields were filled from.

    def game(self) -> Game | None:
        """The new game, or None if the form has errors."""
        first_empty = next((seat for seat in self.seats if seat not in self.taken), None)
        with self.attempt(first_empty):
            limits.within(limits.SEATS, len(self.taken), "player_count")
        if self.errors:
            return None
        return self.with_facts(new_game(self.names, self.rules, self.first_dealer))


class BlankForm(TableForm):
    players = Number(_l("Number of players"), limits.SEATS)
    up_to = Number(_l("And for each table up to"), limits.SEATS)
    paper = SelectField(_l("Paper"), choices=choices({"a4": "A4", "letter": "Letter"}))
    full_rules = BooleanField(_l("Add a page with the full rules"))

    def __init__(self, sent: Values) -> None:
        """On this page the bidding is among the house rules, so "standard" resets it too."""
        standard = {"bidding": "in-turn", "last_cards": ""} if sent.get("standard") else {}
        super().__init__({**sent, **standard})

    @property
    def table(self) -> list[Name]:
        """An empty seat stays, as a column to write in."""
        up_to_last_name = self.seats.index(self.taken[-1]) + 1 if self.taken else 0
        if self.players.data:
            return self.seats[: max(up_to_last_name, self.players.data)]
        return self.seats[: up_to_last_name if up_to_last_name > 1 else _USUAL_TABLE]

    @property
    def size(self) -> int:
        return len(self.table)

    @property
    def has_rare_choices(self) -> bool:
        rare = [self.full_rules, self.title, self.date, self.dealer, self.up_to]
        return any(field.data or field.errors for field in rare) or not self.rules.in_turn

    def games(self) -> list[Game]:
        """A blank game for each number of players. Larger tables' cards are capped by the deck."""
        names = [seat.data or "" for seat in self.table]
        largest = max(self.size, self.up_to.data or 0)
        return [
            self.with_facts(blank_game(names, size, self.rules.dealable(size), self.first_dealer))
            for size in range(self.size, largest + 1)
        ]
