"""The pad, for a browser without scripts. It holds trump and a round's bids or tricks at once."""

from collections.abc import Iterator
from typing import Self, get_args

from wtforms import BooleanField, HiddenField, SelectChoice, SelectField

from scorekeeper.actions import Action
from scorekeeper.game import Game
from scorekeeper.web.forms import Form, Values
from scorekeeper.web.forms.fields import Number, trump_choice
from scorekeeper.web.writes import Button
from scorekeeper.words import _l


class PadForm(Form):
    do = SelectField(choices=[SelectChoice(code) for code in ("bid", "score", *get_args(Button))])
    after = HiddenField()
    number = Number(default=0)
    trump = trump_choice("", "")
    as_played = BooleanField(_l("It was played that way"))

    @classmethod
    def of(cls, game: Game, values: Values | None = None) -> Self:
        return cls.having({f"hand-{player.id}": Number() for player in game.players})(values)

    def actions(self, game: Game) -> Iterator[Action]:
        if self.do.data not in ("bid", "score"):
            yield {"do": self.do.data}
            return
        round = game.round(number := self.number.data)
        ticked = {id: n for id in round.hands if (n := self[f"hand-{id}"].data) is not None}
        if self.trump.data and self.trump.data != round.trump:
            yield {"do": "trump", "number": number, "trump": self.trump.data}
        if self.do.data == "score":
            yield {"do": "score", "number": number, "tricks": ticked}
        elif bids := {id: bid for id, bid in ticked.items() if bid != round.bids.get(id)}:
            yield {"do": "bid", "number": number, "bids": bids, "as_played": self.as_played.data}
