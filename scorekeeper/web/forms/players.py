"""The forms that change who is at the table, and what they and the game are called."""

from collections.abc import Iterator
from typing import Any, ClassVar

from wtforms import Field, RadioField, SelectField

from scorekeeper.actions import Action
from scorekeeper.actions.dealing import lowest_total
from scorekeeper.actions.start import checked_name
from scorekeeper.actions.table import (
    ChangeSeat,
    ComeBack,
    GoHome,
    Join,
    Regroup,
    Rename,
    SetStart,
    SitOut,
)
from scorekeeper.game import Game, Player
from scorekeeper.refusal import Refusal
from scorekeeper.web.forms import Values
from scorekeeper.web.forms.change import ChangeForm
from scorekeeper.web.forms.fields import (
    Date,
    Group,
    Name,
    Number,
    Text,
    check_names,
    choices,
    player_choice,
)
from scorekeeper.words import _, _l

_COMING_AND_GOING: dict[str, type[SitOut | GoHome | ComeBack]] = {
    SitOut.code: SitOut,
    GoHome.code: GoHome,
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
            fields[f"name-{player.id}"] = Name(_("Player %(seat)s", seat=seat), required=True)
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
    total = Number(_l("Or on this number"))

    @classmethod
    def fields_for(cls, game: Game) -> dict[str, Field]:
        players = game.players
        staying = [player for player in players if not player.gone]
        away = [player for player in players if _misses_a_coming_round(game, player)]
        starts = {
            "zero": _("Zero"),
            "lowest": _("The lowest total (%(total)s)", total=lowest_total(game)),
        }
        return {
            "join-left_of": player_choice(_("Sits left of"), players, default=players[-1].id),
            "join-number": _round_choice(_("Plays from"), game),
            "start": RadioField(_("Starts on"), choices=choices(starts), default="zero"),
            # These two are sent under one name, so the action checks the player.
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
        if self.do.data == Join.code and not self.name.errors:
            with self.attempt(self.name):
                checked_name(self.name.data or "", taken=self.game.names)
        return not self.errors

    def actions(self) -> Iterator[Action]:
        if self.do.data == Join.code:
            yield Join(
                name=self.name.data,
                left_of=self["join-left_of"].data,
                start=self._guests_start(),
                number=self["join-number"].data,
            )
        elif self.do.data == ChangeSeat.code:
            yield ChangeSeat(player=self.mover.data, left_of=self.left_of.data)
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

    @classmethod
    def fields_for(cls, game: Game) -> dict[str, Field]:
        return {"when": _round_choice(_("When"), game)}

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
            yield kind(player=player.id, number=self.when.data)


def _misses_a_coming_round(game: Game, player: Player) -> bool:
    coming = game.rounds[game.number - 1 :]
    return player.gone or any(player.id not in round.hands for round in coming)


def _round_choice(label: str, game: Game) -> SelectField:
    """It offers the first round in which nobody has bid."""
    numbers = range(game.number, len(game.rounds) + 1) or [game.number]
    offered = game.number
    if game.current and game.current.bids and len(numbers) > 1:
        offered += 1
    labels = {number: _("Round %(number)s", number=number) for number in numbers}
    return SelectField(label, coerce=int, choices=choices(labels), default=offered)
