"""Set-up and the blank sheet: names, dealer, cards and house rules."""

from dataclasses import replace
from typing import Any

from wtforms import BooleanField, Field, HiddenField, RadioField, SelectField

from scorekeeper import words
from scorekeeper.actions.start import FIRST_DEALER, blank_game, new_game
from scorekeeper.game import Game
from scorekeeper.refusal import Refusal
from scorekeeper.rules import DECK, STANDARD, Rules, limits
from scorekeeper.rules.schedule import FULL_GAME, Schedule
from scorekeeper.system.ids import random_id
from scorekeeper.web.forms import Values, fields
from scorekeeper.web.forms.fields import Date, Name, Number, NumberList, Typed, choices
from scorekeeper.web.forms.scoring import ScoringFields, scoring_values
from scorekeeper.words import _, _l

_USUAL_TABLE = 4
_SEATS = {f"name-{n}": Name(_l("Player %(seat)s", seat=n)) for n in range(1, limits.SEATS.stop)}
_TRUMPS = {
    f"trump-{n}": fields.trump_choice(_l("Trump %(place)s", place=n), "–")
    for n in range(1, limits.LONGEST_LIST + 1)
}
_SHAPES = {
    "down-up": _l("Down and up"),
    "up-down": _l("Up and down"),
    "down": _l("Down only"),
    "up": _l("Up only"),
}
_TICKS = ("whole_deck", "dealer_first", "fists_limit")
_TURNS = {"once": _l("Once"), "twice": _l("Twice"), "per-player": _l("Once per player")}


def rule_values(rules: Rules) -> dict[str, object]:
    plan = rules.schedule or Schedule()
    return {
        "bidding": "in-turn" if rules.in_turn else "fists",
        "limit": "never" if rules.bidding == "free" else rules.limit_from,
        "shape": "down-up" if plan.shape == "list" else plan.shape,
        "fewest": plan.fewest,
        "turn": plan.turn,
        "listed": " ".join(map(str, plan.listed)),
        "decks": rules.decks,
        "deck_size": rules.deck_size,
        **{name: "on" if getattr(rules, name) else "" for name in _TICKS},
        **dict.fromkeys(_TRUMPS, "") | dict(zip(_TRUMPS, rules.trumps, strict=False)),
        **scoring_values(rules.scoring),
    }


class TableForm(ScoringFields.having(_SEATS | _TRUMPS)):  # type: ignore[misc]
    """Validating it works out `names`, `rules` and `rounds`, as far as the fields allow."""

    cards = Number(_l("Starting cards"), limits.CARDS)
    dealer = SelectField(_l("First dealer"), validate_choice=False, default="")
    bidding = RadioField(
        _l("Bidding"), choices=choices({"in-turn": _l("In turn"), "fists": _l("With fists")})
    )
    shape = SelectField(_l("Schedule"), choices=choices(_SHAPES))
    fewest = Number(_l("Fewest cards"), limits.CARDS, default=1)
    turn = SelectField(_l("The turning round is played"), choices=choices(_TURNS))
    listed = NumberList(_l("Or list the rounds"), limits.CARDS, limits.ROUNDS[-1])
    limit = SelectField(_l("The dealer’s limit holds"))
    decks = Number(_l("Decks"), limits.DECKS, default=1)
    deck_size = Number(_l("Cards in a deck"), limits.DECK_SIZES, default=DECK)
    whole_deck = BooleanField(_l("All the cards may be dealt"))
    dealer_first = BooleanField(_l("The dealer bids first"))
    fists_limit = BooleanField(_l("The limit holds with fists too"))
    title = Typed(_l("Title (optional)"), default="")
    date = Date(_l("Date"))

    def __init__(self, sent: Values, offered: Rules = STANDARD) -> None:
        usual = {name: str(it) for name, it in rule_values(STANDARD).items() if name != "bidding"}
        values = {**rule_values(offered), **sent, **(usual if sent.get("standard") else {})}
        super().__init__(values)
        self.has_house_rules = any(str(values[name]) != it for name, it in usual.items())
        self.seats = [self[name] for name in _SEATS]
        self.trumps = [self[name] for name in _TRUMPS]
        self.taken = [seat for seat in self.seats if self.is_filled(seat.name)]

        named = {seat.name: seat.raw_data[0] for seat in self.taken}
        second = named.get("".join(seat.name for seat in self.table[FIRST_DEALER:][:1]))
        usual_dealer = _("Second seat (%(name)s)", name=second) if second else _("Second seat")
        offered_seats = [it for it in self.seats if it in self.table or it.name == self.dealer.data]
        dealers = {seat.name: named.get(seat.name, seat.label.text) for seat in offered_seats}
        self.dealer.choices = choices({"": usual_dealer} | dealers)
        counts = (n for n in limits.CARDS[1:] if n <= FULL_GAME or str(n) == self.limit.data)
        some = {n: _("From %(cards)s up", cards=words.cards(n)) for n in counts}
        self.limit.choices = choices({1: _("Always"), "never": _("Never")} | some)

    @property
    def table(self) -> list[Field]:
        """The seats that are in the game."""
        return self.taken

    @property
    def size(self) -> int:
        return len(self.taken) if len(self.taken) in limits.SEATS else _USUAL_TABLE

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        self.names = fields.check_names(self, self.taken)
        seats = {"": FIRST_DEALER} | {seat.name: n for n, seat in enumerate(self.table)}
        self.first_dealer = seats.get(self.dealer.data, FIRST_DEALER)
        if self.dealer.data not in seats:
            self.refuse(Refusal("empty_seat"), self.dealer)
        self.rules, self.rounds = self._house_rules(), list[int]()
        if not self.plan_errors:
            self._plan()
        return not self.errors

    @property
    def plan_errors(self) -> list[str]:
        planning = (self.cards, self.shape, self.fewest, self.turn, self.listed, self.decks)
        return [error for field in (*planning, self.deck_size) for error in field.errors]

    def _house_rules(self) -> Rules:
        in_turn = self.bidding.data == "in-turn"
        limited = self.limit.data != "never" and not self.limit.errors
        limited = limited and (in_turn or self.fists_limit.data)
        return Rules(
            self.scoring or STANDARD.scoring,
            "fists" if not in_turn else "in-turn" if limited else "free",
            int(self.limit.data) if limited else 1,
            tuple(field.data for field in self.trumps if field.data),
            self.decks.data or 1,
            self.whole_deck.data,
            deck_size=self.deck_size.data or DECK,
            dealer_first=self.dealer_first.data,
            fists_limit=limited and self.fists_limit.data,
        )

    def _plan(self) -> None:
        most = self.cards.data or self.rules.offered_cards(self.size)
        plan = Schedule(self.shape.data, most, self.fewest.data, self.turn.data)
        if listed := self.listed.data:
            plan = Schedule("list", listed=listed)
        self.rules = replace(self.rules, schedule=plan)
        with self.attempt(self.fewest):
            cards = plan.cards(self.size)
            with self.attempt(self.listed if listed else self.cards):
                self.rules.check_deck(max(cards), self.size)
                self.rounds = cards


class SetUpForm(TableForm):
    group = fields.Group()
    ticket = HiddenField(default=random_id)  # With it, the same form sent twice starts one game.

    def game(self) -> Game | None:
        """None if anything is wrong."""
        empty = (seat for seat in self.seats if seat not in self.taken)
        with self.attempt(next(empty, None)):
            limits.within(limits.SEATS, len(self.taken), "player_count")
        if self.errors:
            return None
        game = new_game(self.names, self.rules, self.first_dealer)
        return replace(game, title=self.title.data, date=self.date.data, group=self.group.data)


class BlankForm(TableForm):
    players = Number(_l("Number of players"), limits.SEATS)
    up_to = Number(_l("And for each table up to"), limits.SEATS)
    paper = SelectField(_l("Paper"), choices=choices({"a4": "A4", "letter": "Letter"}))
    full_rules = BooleanField(_l("Add a page with the full rules"))

    @property
    def table(self) -> list[Field]:
        """An empty seat stays, as a column to write in."""
        last = max((self.seats.index(seat) + 1 for seat in self.taken), default=0)
        return self.seats[: max(last, self.players.data or (last if last > 1 else _USUAL_TABLE))]

    @property
    def size(self) -> int:
        return len(self.table)

    def games(self) -> list[Game]:
        """In a pack, a larger table gets no more cards than the deck gives it."""
        names = [seat.data or "" for seat in self.table]
        games = []
        for size in range(self.size, max(self.size, self.up_to.data or 0) + 1):
            game = blank_game(names, size, self.rules.dealable(size), self.first_dealer)
            games.append(replace(game, title=self.title.data, date=self.date.data))
        return games
