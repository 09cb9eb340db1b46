"""The forms that change a game. Each knows the revision that it was drawn from."""

from collections.abc import Iterator
from typing import Any, Self

from wtforms import BooleanField, Field, HiddenField, RadioField, SelectField

from scorekeeper.actions import Action
from scorekeeper.actions.dealing import lowest_total
from scorekeeper.actions.start import checked_name
from scorekeeper.game import Game
from scorekeeper.refusal import Refusal
from scorekeeper.rules import limits
from scorekeeper.web.forms import Form, Values, fields
from scorekeeper.web.forms.fields import Date, Name, Number, NumberList, Typed, player_choice
from scorekeeper.web.forms.scoring import ScoringFields, scoring_values
from scorekeeper.words import _, _l
from scorekeeper.words.play import phrase


class ChangeForm(Form):
    """`number` is the round or the player in the page's address, if it has one."""

    do = HiddenField()
    then = Number(allowed=limits.ROUNDS)  # The round whose bonuses and fines come next.

    @staticmethod
    def fields_for(game: Game, number: int) -> dict[str, Field]:
        return {}

    @staticmethod
    def values_in(game: Game, number: int) -> Values:
        return {}

    def actions(self, game: Game, number: int) -> Iterator[Action]:
        raise NotImplementedError

    @classmethod
    def of(cls, game: Game, number: int, drawn: Game, sent: dict[str, str]) -> Self:
        """The game as it stands, with what the user changed in the game that they saw."""
        saw, now = (
            {name: "" if it is None else str(it) for name, it in cls.values_in(g, number).items()}
            for g in (drawn, game)
        )
        moved_on = any(saw.get(name) != now.get(name) for name in ("number", "redeals"))
        edits = {} if moved_on else {name: it for name, it in sent.items() if it != saw.get(name)}
        form = cls.having(cls.fields_for(game, number))(now | edits)
        form.game, form.about, form.stored = game, number, now
        form.is_edited = any(name in form for name in edits)
        if sent:
            form.validate()
        if moved_on:
            form.refuse(Refusal("moved_on"))
        for name in edits.keys() & now.keys():
            if now[name] not in (saw.get(name), edits[name]):
                form.refuse(Refusal("changed_too"), getattr(form, name, None))
        return form

    def by_player(self, prefix: str, ids: Any) -> dict[int, Any]:
        return {id: self[f"{prefix}-{id}"].data for id in ids}


class CorrectForm(ChangeForm):
    trump = fields.trump_choice(_l("Trump"), _l("Not noted"))
    as_played = BooleanField(_l("It was played that way"))

    @staticmethod
    def fields_for(game: Game, number: int) -> dict[str, Field]:
        round = game.round(number)
        players, counts = game.bidding_order(round), range(round.cards + 1)
        return {"dealer": player_choice(_("Dealer"), players)} | {
            f"{kind}-{p.id}": Number(phrase(f"{kind}For", name=p.name), counts, needed=True)
            for kind in ("bid", "tricks")
            for p in players
        }

    @staticmethod
    def values_in(game: Game, number: int) -> Values:
        round = game.round(number)
        bids = {f"bid-{id}": bid for id, bid in round.bids.items()}
        tricks = {f"tricks-{id}": tricks for id, tricks in round.tricks.items()}
        return {"dealer": round.dealer, "trump": round.trump, **bids, **tricks}

    def actions(self, game: Game, number: int) -> Iterator[Action]:
        hands = game.round(number).hands
        yield {
            "do": "correct",
            "number": number,
            "bids": self.by_player("bid", hands),
            "tricks": self.by_player("tricks", hands),
            "dealer": self.dealer.data,
            "trump": self.trump.data or None,
            "as_played": self.as_played.data,
        }


class AdjustForm(ChangeForm):
    @staticmethod
    def fields_for(game: Game, number: int) -> dict[str, Field]:
        return {f"points-{player.id}": Number(player.name, default=0) for player in game.players}

    @staticmethod
    def values_in(game: Game, number: int) -> Values:
        return {f"points-{p.id}": game.round(number).adjustments.get(p.id) for p in game.players}

    def actions(self, game: Game, number: int) -> Iterator[Action]:
        points = self.by_player("points", (player.id for player in game.players))
        yield {"do": "adjust", "number": number, "points": points}


class DealForm(ChangeForm):
    cards = Number(_l("Cards each"), limits.CARDS, needed=True)
    coming = NumberList(_l("Cards in each"), limits.CARDS, limits.ROUNDS[-1])

    @staticmethod
    def fields_for(game: Game, number: int) -> dict[str, Field]:
        players = game.bidding_order(game.current or game.rounds[-1])
        return {"dealer": player_choice(_("Dealer"), players)}

    @staticmethod
    def values_in(game: Game, number: int) -> Values:
        round, coming = game.current or game.rounds[-1], game.cards[game.number :]
        deal = {"number": game.number, "dealer": round.dealer, "cards": round.cards or 1}
        return {**deal, "redeals": round.redeals, "coming": " ".join(map(str, coming))}

    def actions(self, game: Game, number: int) -> Iterator[Action]:
        if game.current:
            deal = {"number": game.number, "dealer": self.dealer.data, "cards": self.cards.data}
            yield {"do": "redeal" if self.do.data == "redeal" else "change_deal", **deal}
        yield {"do": "plan_rounds", "cards": self.coming.data}


class ScoringForm(ChangeForm, ScoringFields):
    @staticmethod
    def values_in(game: Game, number: int) -> Values:
        return scoring_values(game.rules.scoring)

    def actions(self, game: Game, number: int) -> Iterator[Action]:
        yield {"do": "change_scoring", "scoring": self.scoring}


class NamesForm(ChangeForm):
    title = Typed(_l("Title (optional)"), default="")
    date = Date(_l("Date"))
    group = fields.Group()

    @staticmethod
    def fields_for(game: Game, number: int) -> dict[str, Field]:
        seats = enumerate(game.players, 1)
        names = {f"name-{p.id}": Name(_("Player %(seat)s", seat=n), needed=True) for n, p in seats}
        return names | {f"start-{p.id}": Number(p.name, default=0) for p in game.players}

    @staticmethod
    def values_in(game: Game, number: int) -> Values:
        names = {f"name-{player.id}": player.name for player in game.players}
        starts = {f"start-{player.id}": player.start or None for player in game.players}
        return {"title": game.title, "date": game.date, "group": game.group, **names, **starts}

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        self.names = fields.check_names(self, (self[f"name-{p.id}"] for p in self.game.players))
        return not self.errors

    def actions(self, game: Game, number: int) -> Iterator[Action]:
        yield {
            "do": "rename",
            "names": self.names,
            "title": self.title.data,
            "date": self.date.data,
        }
        yield {"do": "regroup", "group": self.group.data}
        for player in game.players:
            if (start := self[f"start-{player.id}"].data) != player.start:
                yield {"do": "set_start", "player": player.id, "start": start}


class PlayersForm(ChangeForm):
    """Three small forms on one page. The button says which is meant."""

    name = Name(_l("Name"))
    total = Number(_l("Or on this number"))

    @staticmethod
    def fields_for(game: Game, number: int) -> dict[str, Field]:
        players, coming = game.players, game.rounds[game.number - 1 :]
        staying = [player for player in players if not player.gone]
        away = [p for p in players if p.gone or any(p.id not in round.hands for round in coming)]
        lowest = _("The lowest total (%(total)s)", total=lowest_total(game))
        starts = fields.choices({"zero": _("Zero"), "lowest": lowest})
        return {
            "join-left_of": player_choice(_("Sits left of"), players, default=players[-1].id),
            "join-number": _round_choice(_("Plays from"), game),
            "start": RadioField(_("Starts on"), choices=starts, default="zero"),
            "player": player_choice(
                _("Who"), staying, default=staying[0].id, validate_choice=False
            ),
            "returner": player_choice(_("Who is back"), away, name="player", validate_choice=False),
            "number": _round_choice(_("When"), game),
            "mover": player_choice(_("Who moves"), players, default=players[0].id),
            "left_of": player_choice(_("To the left of"), players, default=players[1].id),
        }

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        if self.do.data == "join" and not self.name.errors:
            with self.attempt(self.name):
                checked_name(self.name.data or "", [player.name for player in self.game.players])
        return not self.errors

    def actions(self, game: Game, number: int) -> Iterator[Action]:
        if (do := self.do.data) == "join":
            start = None if self.start.data == "lowest" else 0
            start = start if self.total.data is None else self.total.data
            seat = {"left_of": self["join-left_of"].data, "number": self["join-number"].data}
            yield {"do": do, "name": self.name.data, "start": start, **seat}
        elif do == "change_seat":
            yield {"do": do, "player": self.mover.data, "left_of": self.left_of.data}
        elif do in ("sit_out", "go_home", "come_back"):
            yield {"do": do, "player": self.player.data, "number": self.number.data}
        else:
            raise Refusal("bad_write")


class PlayerForm(ChangeForm):
    """What a tap on a name offers."""

    name = Name(_l("Name"), needed=True)
    start = Number(_l("Starting total"), default=0)

    @staticmethod
    def fields_for(game: Game, number: int) -> dict[str, Field]:
        return {"when": _round_choice(_("When"), game)}

    @staticmethod
    def values_in(game: Game, number: int) -> Values:
        return {"name": game.player(number).name, "start": game.player(number).start}

    def actions(self, game: Game, number: int) -> Iterator[Action]:
        names = [self.name.data if it.id == number else it.name for it in game.players]
        yield {"do": "rename", "names": names, "title": game.title, "date": game.date}
        if self.start.data != game.player(number).start:
            yield {"do": "set_start", "player": number, "start": self.start.data}
        if self.do.data in ("sit_out", "go_home", "come_back"):
            yield {"do": self.do.data, "player": number, "number": self.when.data}


def _round_choice(label: str, game: Game) -> SelectField:
    """It offers the first round in which nobody has bid."""
    numbers = range(game.number, len(game.rounds) + 1) or [game.number]
    undealt = game.number + bool(game.current and game.current.bids and len(numbers) > 1)
    rounds = fields.choices({n: _("Round %(number)s", number=n) for n in numbers})
    return SelectField(label, coerce=int, choices=rounds, default=undealt)
