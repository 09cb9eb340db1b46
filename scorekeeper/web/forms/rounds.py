"""The forms that change rounds and their points."""

from collections.abc import Iterator
from typing import ClassVar

from wtforms import BooleanField, Field

from scorekeeper.actions import Action
from scorekeeper.actions.plan import ChangeDeal, ChangeScoring, ChangeStreaks, PlanRounds, Redeal
from scorekeeper.actions.play import Adjust, Correct
from scorekeeper.game import Game, Round
from scorekeeper.rules import limits
from scorekeeper.web.forms import Values
from scorekeeper.web.forms.change import ChangeForm
from scorekeeper.web.forms.fields import Choice, Number, NumberList, trump_choice
from scorekeeper.web.forms.scoring import ScoringFields, scoring_values
from scorekeeper.web.forms.streaks import StreakFields, streak_values
from scorekeeper.words import _l, play


class CorrectForm(ChangeForm):
    round_number: ClassVar[int]

    dealer = Choice(_l("Dealer"))
    trump = trump_choice(_l("Trump"), _l("Not noted"))
    as_played = BooleanField(_l("It was played that way"))

    @classmethod
    def fields_for(cls, game: Game) -> dict[str, Field]:
        round = game.round(cls.round_number)
        counts = range(round.cards + 1)
        return {
            f"{kind}-{player.id}": Number(play.keys_label(kind, player), counts, required=True)
            for player in game.bidding_order(round)
            for kind in ("bid", "tricks")
        }

    def offer_choices(self) -> None:
        round = self.game.round(self.round_number)
        self.dealer.offer_players(self.game.bidding_order(round), round.dealer)

    @classmethod
    def values_in(cls, game: Game) -> Values:
        round = game.round(cls.round_number)
        bids = {f"bid-{player_id}": bid for player_id, bid in round.bids.items()}
        tricks = {f"tricks-{player_id}": tricks for player_id, tricks in round.tricks.items()}
        return {"dealer": round.dealer, "trump": round.trump, **bids, **tricks}

    def actions(self) -> Iterator[Action]:
        hands = self.game.round(self.round_number).hands
        yield Correct(
            number=self.round_number,
            bids=self.by_player("bid", hands),
            tricks=self.by_player("tricks", hands),
            dealer=self.dealer.data,
            trump=self.trump.data or None,
            as_played=self.as_played.data,
        )


class AdjustForm(ChangeForm):
    round_number: ClassVar[int]

    @classmethod
    def fields_for(cls, game: Game) -> dict[str, Field]:
        return {f"points-{player.id}": Number(player.name, default=0) for player in game.players}

    @classmethod
    def values_in(cls, game: Game) -> Values:
        adjustments = game.round(cls.round_number).adjustments
        return {f"points-{player.id}": adjustments.get(player.id) for player in game.players}

    def actions(self) -> Iterator[Action]:
        points = self.by_player("points", [player.id for player in self.game.players])
        yield Adjust(number=self.round_number, points=points)


class DealForm(ChangeForm):
    """The current round's deal, and the rounds after it."""

    dealer = Choice(_l("Dealer"))
    cards = Number(_l("Cards each"), limits.CARDS, required=True)
    coming = NumberList(_l("Cards in each"), limits.CARDS, limits.ROUNDS[-1])

    def offer_choices(self) -> None:
        round = _latest_round(self.game)
        self.dealer.offer_players(self.game.bidding_order(round), round.dealer)

    @classmethod
    def values_in(cls, game: Game) -> Values:
        round = _latest_round(game)
        return {
            "dealer": round.dealer,
            "cards": round.cards or 1,
            "coming": " ".join(map(str, game.cards[game.number :])),
        }

    @classmethod
    def is_outdated(cls, drawn: Game, game: Game) -> bool:
        is_redealt = _latest_round(drawn).redeals != _latest_round(game).redeals
        return drawn.number != game.number or is_redealt

    def actions(self) -> Iterator[Action]:
        if self.game.current:
            deal = Redeal if self.do.data == Redeal.code else ChangeDeal
            yield deal(number=self.game.number, dealer=self.dealer.data, cards=self.cards.data)
        yield PlanRounds(cards=list(self.coming.data))


class ScoringForm(ChangeForm, ScoringFields, StreakFields):
    @classmethod
    def values_in(cls, game: Game) -> Values:
        return scoring_values(game.rules.scoring) | streak_values(game.rules.streaks)

    @classmethod
    def edits_in(cls, sent: dict[str, str], seen: dict[str, str]) -> dict[str, str]:
        """The scoring is one value, so an edit to it takes none of another device's numbers."""
        edits = super().edits_in(sent, seen)
        return seen | edits if edits.keys() & seen.keys() else edits

    def refuse_changed_too(self, names: list[str]) -> None:
        super().refuse_changed_too(["preset"])

    def actions(self) -> Iterator[Action]:
        if scoring := self.scoring:
            yield ChangeScoring(scoring=scoring)
        yield ChangeStreaks(streaks=self.streaks)


def _latest_round(game: Game) -> Round:
    return game.current or game.rounds[-1]
