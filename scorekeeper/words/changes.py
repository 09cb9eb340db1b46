"""What an event changed, for the log and for Undo."""

from collections.abc import Iterator, Mapping

from scorekeeper import words
from scorekeeper.game.actions import Event, compound, events, plan, play, retired, table, typing_in
from scorekeeper.game.model import Game
from scorekeeper.words import N_, _, conflicts, rules
from scorekeeper.words.play import phrase, signed_points

SENTENCES: dict[type[Event], str] = {
    play.Bid: N_("%(name)s bid %(bid)s"),
    play.NoteTrump: N_("Trump: %(trump)s"),
    play.TapTricks: N_("%(name)s took %(tricks)s"),
    play.Score: N_("Round %(number)s scored"),
    play.Correct: N_("Round %(number)s corrected: %(what)s"),
    play.Adjust: N_("Round %(number)s, bonuses and fines: %(what)s"),
    plan.ChangeDeal: N_("Round %(number)s: %(dealer)s deals %(cards)s each"),
    plan.Redeal: N_("Round %(number)s dealt again"),
    plan.PlanRounds: N_("Coming rounds: %(cards)s"),
    plan.Shorten: N_("The game was shortened"),
    plan.OneMoreRound: N_("One more round"),
    plan.EndNow: N_("The game ended early"),
    plan.EndKeepingPoints: N_("The game ended early"),
    plan.FitDeck: N_("Rounds shrunk to fit the deck"),
    plan.AddDeck: N_("One more deck"),
    plan.ChangeRules: N_("New scoring. %(points)s"),
    table.Join: N_("%(name)s joined from round %(number)s, starting on %(start)s"),
    table.SetStart: N_("%(player)s starts on %(start)s"),
    table.GoHome: N_("%(player)s goes home before round %(number)s"),
    table.Rejoin: N_("%(player)s is back from round %(number)s"),
    table.ComeBack: N_("%(player)s plays from round %(number)s to the end"),
    table.SitOut: N_("%(player)s sits out round %(number)s"),
    table.ChangeSeat: N_("%(player)s moved to the left of %(left_of)s"),
    table.Rename: N_("Changed %(what)s"),
    table.Regroup: N_("Changed the group to “%(group)s”"),
    compound.Compound: "%(what)s",
    retired.OldPlanRounds: N_("Coming rounds: %(cards)s"),
    retired.OldOneMoreRound: N_("One more round"),
    retired.TurnRound: N_("Turned round"),
    retired.ChangeScoring: N_("New scoring. %(points)s"),
    retired.ChangeStreaks: N_("New scoring. %(points)s"),
    typing_in.TypeIn: N_("Typed in from a sheet"),
    events.Start: N_("The game began"),
    events.Load: N_("Loaded from a file"),
    events.SetUpSheet: N_("A sheet was set up, to be typed in"),
    events.Replace: N_("Replaced from a file"),
    events.SetUpAgain: N_("The set-up was corrected"),
    events.Undo: N_("Undone: %(what)s"),
    events.Redo: N_("Redone: %(what)s"),
    events.PutBack: N_("Put back from a tablet"),
    events.Merged: N_("Two devices combined"),
    events.Picked: N_("Two devices combined"),
    events.Switched: N_("Switched version"),
    events.Separated: N_("Opened as a game of its own"),
    events.Damaged: N_("A step that was damaged on the disk"),
}
"""A sentence for each event. Its blanks are the event's arguments and those from `_blanks`."""

_PLAYER_ARGUMENTS = ("player", "dealer", "left_of")


def describe(event: Event, before: Game, after: Game) -> str:
    sentence = SENTENCES[type(event)]
    match event:
        case play.Bid(bids=bids):
            return _for_each_player(sentence, after, "bid", bids)
        case play.TapTricks(tricks=tricks):
            return _for_each_player(sentence, after, "tricks", tricks)
    return _(sentence, **_arguments(event, after) | _blanks(event, before, after))


def log_entry(logged: Event, change: Event, before: Game, after: Game) -> str:
    """`logged` is the change itself, or an undo or a redo of it."""
    text = describe(change, before, after)
    if isinstance(logged, events.Undo | events.Redo):
        return _(SENTENCES[type(logged)], what=text)
    return text


def overruled(event: Event, before: Game, after: Game) -> list[str]:
    """A sentence for each thing that a merge replaced, by the other device's picks."""
    if not isinstance(event, events.Merged):
        return []
    return conflicts.overruled(event.overruled, before, after)


def _for_each_player(sentence: str, game: Game, blank: str, counts: Mapping[int, int]) -> str:
    players = [player for player in game.players if player.id in counts]
    return ", ".join(
        _(sentence, name=player.name, **{blank: counts[player.id]}) for player in players
    )


def _arguments(event: Event, game: Game) -> dict[str, object]:
    """The event's arguments, with names in place of player ids."""
    return {
        name: game.player(value).name if name in _PLAYER_ARGUMENTS else value
        for name, value in vars(event).items()
    }


def _blanks(event: Event, before: Game, after: Game) -> dict[str, object]:
    """Values for the blanks that the event's arguments cannot fill as they are."""
    match event:
        case compound.Compound():
            return {"what": "; ".join(describe(part, before, after) for part in event.parts)}
        case play.NoteTrump():
            return {"trump": rules.trump_name(after.round(event.number).trump)}
        case play.Correct():
            return {"what": "; ".join(_corrections(before, after, event.number))}
        case play.Adjust():
            return {"what": signed_points(after, after.round(event.number).adjustments) or 0}
        case plan.PlanRounds():
            return {"cards": " ".join(map(str, event.cards)) or "–"}
        case plan.ChangeRules() | retired.ChangeScoring() | retired.ChangeStreaks():
            return {"points": rules.changed_points(before.rules, after.rules)}
        case table.Join(start=None):
            return {"start": phrase("onLowest")}
        case table.Rename():
            return {"what": "; ".join(_renamings(before, after))}
    return {}


def _corrections(before: Game, after: Game, round_number: int) -> Iterator[str]:
    old_round, new_round = before.round(round_number), after.round(round_number)
    for player in after.bidding_order(new_round):
        name, old, new = player.name, old_round.hands[player.id], new_round.hands[player.id]
        if old.bid != new.bid:
            yield _("%(name)s bid %(new)s, not %(old)s", name=name, new=new.bid, old=old.bid)
        if old.tricks != new.tricks:
            yield _("%(name)s took %(new)s, not %(old)s", name=name, new=new.tricks, old=old.tricks)
    if old_round.dealer != new_round.dealer:
        old_dealer, new_dealer = after.player(old_round.dealer), after.player(new_round.dealer)
        yield _("%(new)s dealt, not %(old)s", new=new_dealer.name, old=old_dealer.name)
    if old_round.trump != new_round.trump:
        yield _(SENTENCES[play.NoteTrump], trump=rules.trump_name(new_round.trump))


def _renamings(before: Game, after: Game) -> Iterator[str]:
    def texts(game: Game) -> list[str]:
        return [*game.names, game.title, words.long_date(game.date) if game.date else ""]

    for old, new in zip(texts(before), texts(after), strict=True):
        if old != new:
            yield phrase("renamed", old=old or "–", new=new or "–")
