"""The forms that change who is at the table, and what they and the game are called."""

from collections.abc import Iterator
from typing import Any, ClassVar

from wtforms import Field, RadioField

from scorekeeper.actions import Action
from scorekeeper.actions.dealing import lowest_total
from scorekeeper.actions.start import checked_name
from scorekeeper.actions.table import (
    ChangeSeat,
    ComeBack,
    GoHome,
    Join,
    Regroup,
    Rejoin,
    Rename,
    SetStart,
    SitOut,
)
from scorekeeper.game import Game
from scorekeeper.refusal import Refusal
from scorekeeper.web.forms import Values
from scorekeeper.web.forms.change import ChangeForm
from scorekeeper.web.forms.fields import (
    Choice,
    Date,
    Group,
    Name,
    Number,
    Text,
    check_names,
    choices,
)
from scorekeeper.words import _, _l, play

_COMING_AND_GOING: dict[str, type[SitOut | GoHome | Rejoin | ComeBack]] = {
    SitOut.code: SitOut,
    GoHome.code: GoHome,
    Rejoin.code: Rejoin,
    ComeBack.code: ComeBack,
}


class NamesForm(ChangeForm):
    title = Text(_l("Title (optional)"), default="")
    date = Date(_l("Date"))
    group = Group()

    @classmethod
    def fields_for(cls, game: Game) -> dict[str, Field]:
        fields: dict[str, Field] = {}
        for seat, player in enumerate(game.players, 1):
            fields[f"name-{player.id}"] = Name(play.phrase("player", seat=seat), required=True)
            fields[f"start-{player.id}"] = Number(player.name, default=0)
        return fields

    @classmethod
    def values_in(cls, game: Game) -> Values:
        names = {f"name-{player.id}": player.name for player in game.players}
        starts = {f"start-{player.id}": player.start or None for player in game.players}
        return {"title": game.title, "date": game.date, "group": game.group, **names, **starts}

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        self.names = check_names(self, [self[f"name-{player.id}"] for player in self.game.players])
        return not self.errors

    def actions(self) -> Iterator[Action]:
        yield Rename(names=self.names, title=self.title.data, date=self.date.data)
        yield Regroup(group=self.group.data)
        for player in self.game.players:
            start = self[f"start-{player.id}"].data
            if start != player.start:
                yield SetStart(player=player.id, start=start)


class PlayersForm(ChangeForm):
    """Four small forms on one page: join, leave, come back and move. The button says which."""

    name = Name(_l("Name"))
    guest_left_of = Choice(_l("Sits left of"))
    plays_from = Choice(_l("Plays from"))
    start = RadioField(
        _l("Starting points"), choices=choices({"zero": _l("Zero"), "lowest": ""}), default="zero"
    )
    total = Number(_l("Or this many points"))

    player = Choice(_l("Who"))
    number = Choice(_l("When"))

    returner = Choice(_l("Who is back"))
    back_from = Choice(_l("Back from"))

    mover = Choice(_l("Who moves"))
    left_of = Choice(_l("To the left of"))

    def offer_choices(self) -> None:
        game, players = self.game, self.game.players
        away = [player for player in players if game.is_away(player)]
        lowest = play.phrase("lowestTotal", total=lowest_total(game))
        self.start.choices = choices({"zero": _("Zero"), "lowest": lowest})
        self.guest_left_of.offer_players(players, players[-1].id)
        self.player.offer_players(game.present, game.present[0].id)
        self.returner.offer_players(away, (away or players)[0].id)
        self.mover.offer_players(players, players[0].id)
        self.left_of.offer_players(players, players[1].id)
        for field in (self.plays_from, self.number, self.back_from):
            field.offer_rounds(game)

    def validate(self, extra_validators: Any = None) -> bool:
        super().validate(extra_validators)
        if self.do.data == Join.code and not self.name.errors:
            with self.attempt(self.name):
                checked_name(self.name.data or "", taken=self.game.names)
        return not self.errors

    def actions(self) -> Iterator[Action]:
        if self.do.data == Join.code:
            yield Join(
                name=self.name.data,
                left_of=self.guest_left_of.data,
                start=self._guests_start(),
                number=self.plays_from.data,
            )
        elif self.do.data == ChangeSeat.code:
            yield ChangeSeat(player=self.mover.data, left_of=self.left_of.data)
        elif self.do.data == Rejoin.code:
            yield Rejoin(player=self.returner.data, number=self.back_from.data)
        elif kind := _COMING_AND_GOING.get(self.do.data or ""):
            yield kind(player=self.player.data, number=self.number.data)
        else:
            raise Refusal("bad_write")

    def _guests_start(self) -> int | None:
        """None for the lowest total. A number that is typed counts before either choice."""
        if self.total.data is not None:
            return int(self.total.data)
        return None if self.start.data == "lowest" else 0


class PlayerForm(ChangeForm):
    """What a tap on a name offers."""

    player_id: ClassVar[int]

    name = Name(_l("Name"), required=True)
    start = Number(_l("Starting total"), default=0)
    when = Choice(_l("When"))

    def offer_choices(self) -> None:
        self.when.offer_rounds(self.game)

    @classmethod
    def values_in(cls, game: Game) -> Values:
        player = game.player(cls.player_id)
        return {"name": player.name, "start": player.start}

    def actions(self) -> Iterator[Action]:
        game, player = self.game, self.game.player(self.player_id)
        names = [self.name.data if other == player else other.name for other in game.players]
        yield Rename(names=names, title=game.title, date=game.date)
        if self.start.data != player.start:
            yield SetStart(player=player.id, start=self.start.data)
        if kind := _COMING_AND_GOING.get(self.do.data or ""):
            # Staying takes back the plan to go home, and nothing before that.
            stays_from = min(player.leaves, len(game.rounds))
            yield kind(player=player.id, number=stays_from if kind is ComeBack else self.when.data)
