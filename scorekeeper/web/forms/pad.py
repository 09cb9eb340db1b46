"""The form for playing without JavaScript. It sends trump and a round's bids or tricks at once."""

from collections.abc import Iterator
from typing import Self

from wtforms import BooleanField, HiddenField, SelectChoice, SelectField

from scorekeeper.game.actions import Event
from scorekeeper.game.actions.events import Redo, Undo
from scorekeeper.game.actions.play import Bid, NoteTrump, Score
from scorekeeper.game.model import Game
from scorekeeper.game.refusal import Refusal
from scorekeeper.web.forms import Form
from scorekeeper.web.forms.fields import Number, choices, trump_choice
from scorekeeper.words import _l, gettext
from scorekeeper.words.rules import TRUMPS

_STEPS: dict[str, Event] = {Undo.code: Undo(), Redo.code: Redo()}


class PadForm(Form):
    do = SelectField(choices=[SelectChoice(code) for code in (Bid.code, Score.code, *_STEPS)])
    after = HiddenField()
    number = Number(default=0)  # The round's number.
    trump = trump_choice(_l("Trump"), _l("Not noted"))
    as_played = BooleanField(_l("It was played that way"))

    @classmethod
    def of(cls, game: Game) -> Self:
        return cls.having({f"hand-{player.id}": Number() for player in game.players})()

    def offer_trumps(self, game: Game) -> None:
        """A trump that is noted can be changed, but not taken away."""
        noted = game.current.trump if game.current else None
        if self.number.data != game.number or not self.trump.data:
            self.trump.data = noted or ""
        if noted:
            self.trump.choices = choices({trump: gettext(name) for trump, name in TRUMPS.items()})

    def events(self, game: Game) -> Iterator[Event]:
        if self.do.data in _STEPS:
            yield _STEPS[self.do.data]
            return
        round_number = self.number.data
        round = game.round(round_number)
        keys = {player_id: self[f"hand-{player_id}"].data for player_id in round.hands}
        ticked = {player_id: count for player_id, count in keys.items() if count is not None}
        if self.trump.data and self.trump.data != round.trump:
            yield NoteTrump(number=round_number, trump=self.trump.data)
        if self.do.data == Score.code:
            yield Score(number=round_number, tricks=ticked)
        elif changed := dict(sorted(ticked.items() - round.bids.items())):
            yield Bid(number=round_number, bids=changed, as_played=self.as_played.data)
        elif not ticked and self.trump.data in ("", round.trump):
            raise Refusal("no_bids")
