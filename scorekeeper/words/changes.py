"""What an action changed, for the log and for Undo."""

from collections.abc import Iterator

from scorekeeper import words
from scorekeeper.actions import Action
from scorekeeper.game import Game
from scorekeeper.merge import Clash
from scorekeeper.words import N_, _, clashes, play, rules
from scorekeeper.words.play import PAD, phrase

# These need only the action's own arguments, with players and neighbours as names.
PLAIN = {
    "start": N_("The game began"),
    "load": N_("Loaded from a file"),
    "replace": N_("Replaced from a file"),
    "sheet": N_("A sheet was set up, to be typed in"),
    "type_in": N_("Typed in from a sheet"),
    "regroup": N_("Changed the group to “%(group)s”"),
    "set_start": N_("%(player)s starts on %(start)s"),
    "put_back": N_("Put back from a tablet"),
    "merge": N_("Two devices’ entries put together"),
    "score": PAD["saidScore"],
    "join": N_("%(name)s joined from round %(number)s, starting on %(start)s"),
    "go_home": N_("%(player)s went home before round %(number)s"),
    "come_back": N_("%(player)s is back from round %(number)s"),
    "sit_out": N_("%(player)s sits out round %(number)s"),
    "change_seat": N_("%(player)s moved to the left of %(left_of)s"),
    "change_deal": N_("Round %(number)s: %(dealer)s deals %(cards)s each"),
    "redeal": N_("Round %(number)s dealt again"),
    "turn_round": N_("Turned round"),
    "one_more_round": N_("One more round"),
    "end_now": N_("The game ended early"),
    "end_keeping_points": N_("The game ended early"),
    "fit_deck": N_("Rounds shrunk to fit the deck"),
    "add_deck": N_("One more deck"),
}


def describe(action: Action, before: Game, after: Game) -> str:
    number = action.get("number", 0)
    match action["do"]:
        case "bid":
            bidders = [p for p in after.players if str(p.id) in map(str, action["bids"])]
            bids = after.round(number).bids
            return ", ".join(phrase("saidBid", name=p.name, bid=bids[p.id]) for p in bidders)
        case "took":
            takers = [p for p in after.players if str(p.id) in map(str, action["tricks"])]
            taken = after.round(number).tricks
            return ", ".join(phrase("saidTook", name=p.name, tricks=taken[p.id]) for p in takers)
        case "trump":
            return phrase("saidTrump", trump=rules.trump_name(after.round(number).trump))
        case "correct":
            what = "; ".join(_corrections(before, after, number))
            return _("Round %(number)s corrected: %(what)s", number=number, what=what)
        case "adjust":
            what = play.points(after, after.round(number).adjustments)
            return _("Round %(number)s, bonuses and fines: %(what)s", number=number, what=what or 0)
        case "join" if action["start"] is None:
            action = {**action, "start": _("the lowest total")}
        case "rename":
            return _("Changed %(what)s", what="; ".join(_renamings(before, after)))
        case "plan_rounds":
            return phrase("saidPlan", cards=" ".join(map(str, action["cards"])) or "–")
        case "change_scoring":
            return _("New scoring. %(scoring)s", scoring=rules.scoring(after.rules.scoring))
    people = {"player", "left_of", "dealer"} & action.keys()
    names = {key: after.player(action[key]).name for key in people}
    return _(PLAIN[action["do"]], **{**action, **names})


def overruled(action: Action, before: Game, after: Game) -> list[str]:
    """What a merge replaced, at the other device's wish."""
    return [clashes.overruled(Clash(**it), before, after) for it in action.get("overruled", [])]


def _corrections(before: Game, after: Game, number: int) -> Iterator[str]:
    was, now = before.round(number), after.round(number)
    for player in after.bidding_order(now):
        old, new = was.hands[player.id], now.hands[player.id]
        if old.bid != new.bid:
            yield _("%(name)s bid %(new)s, not %(old)s", name=player.name, new=new.bid, old=old.bid)
        if old.tricks != new.tricks:
            facts = {"name": player.name, "new": new.tricks, "old": old.tricks}
            yield _("%(name)s took %(new)s, not %(old)s", **facts)
    if was.dealer != now.dealer:
        dealers = {"new": after.player(now.dealer).name, "old": after.player(was.dealer).name}
        yield _("%(new)s dealt, not %(old)s", **dealers)
    if was.trump != now.trump:
        yield phrase("saidTrump", trump=rules.trump_name(now.trump))


def _renamings(before: Game, after: Game) -> Iterator[str]:
    pairs = [(was.name, now.name) for was, now in zip(before.players, after.players, strict=True)]
    dates = [words.long_date(game.date) if game.date else "" for game in (before, after)]
    for old, new in [*pairs, (before.title, after.title), dates]:
        if old != new:
            yield _("“%(old)s” to “%(new)s”", old=old or "–", new=new or "–")
