"""What is said about a game as it goes. The script that draws the pad fills in the same words."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from scorekeeper import words
from scorekeeper.game import Game, Player, Round, Standing
from scorekeeper.words import (
    N_,
    _,
    filled,
    gettext,
    isolated,
    listed,
    long_date,
    ngettext,
    ordinal,
    signed,
)

_LONGEST_LIST = 30

PHRASES = {
    # The round's heading
    "round": N_("Round %(number)s"),
    "roundOf": N_("Round %(number)s of %(all)s"),
    "dealer": N_("%(name)s deals"),
    "leader": N_("%(name)s plays first"),
    "over": N_("Bids %(amount)s over"),
    "under": N_("Bids %(amount)s under"),
    "even": N_("Bids add up"),
    "tapInTurn": N_("Tap each bid. No need to tap a 0."),
    "tapAnyOrder": N_("Tap the bids in any order."),
    "missed": N_("Last round: %(names)s missed."),
    "allMade": N_("Last round: everybody made it."),
    "asWritten": N_("Last round: points as written."),
    "show": N_("Show!"),
    "nearStreak": N_("One round from a streak:"),
    "ifMade": N_("%(names)s %(points)s if made."),
    "ifMissed": N_("%(names)s %(points)s if missed."),
    # The players' rows
    "headBids": N_("Bids"),
    "headTricks": N_("Missed? Tap their tricks"),
    "leads": N_("plays first"),
    "deals": N_("deals"),
    "dealsNot": N_("deals · not %(bid)s"),
    "not": N_("not %(bid)s"),
    "skipped": N_("skipped: 0"),
    "bid": N_("bid %(bid)s"),
    "bidTook": N_("bid %(bid)s, took %(tricks)s"),
    # The foot of the pad
    "toBid": N_("%(name)s to bid."),
    "cannotBid": N_("%(name)s can’t bid %(bid)s."),
    "allZero": N_("Tap again if all the others bid 0."),
    "bidAgain": N_("%(name)s must bid again: %(bid)s would now make the bids add up."),
    "bidTooHigh": N_("%(names)s must bid again, since there are fewer cards."),
    "scoreMissed": N_("Score round: %(names)s missed"),
    "scoreOnly": N_("Score round: only %(names)s missed"),
    "scoreAllMade": N_("Score round: everybody made it"),
    "shortDeck": N_("The deck no longer reaches: too few cards for round %(numbers)s."),
    # Undo and the menu
    "corrected": N_("Round %(number)s corrected"),
    "notNoted": N_("Not noted"),
    "renamed": N_("“%(old)s” to “%(new)s”"),
    "onLowest": N_("the lowest total"),
    "thenLast": N_("This round is the last"),
    "after": N_("With %(rounds)s played"),
    "drops": N_("Drops %(points)s"),
    "keeps": N_("Keeps %(points)s"),
    # The forms
    "player": N_("Player %(seat)s"),
    "goneHome": N_("%(name)s (gone home)"),
    "sitsOut": N_("%(name)s (sits out round %(numbers)s)"),
    "goesHome": N_("%(name)s (goes home before round %(number)s)"),
    "lowestTotal": N_("The lowest total (%(total)s)"),
    "adjustRound": N_("Bonuses and fines in round %(number)s"),
    "deleteGame": N_("Delete this game?"),
    "isDeleted": N_("The game is deleted."),
    # The sheet
    "startsOn": N_("starts on %(start)s"),
    "share": N_("%(part)s of %(whole)s bids made"),
    "correctRound": N_("Correct round %(number)s"),
    "limitMark": N_("Exclamation mark: a forbidden bid, kept as played."),
    "streakMark": N_("In square brackets: points for a streak, counted in the total."),
    "slipMark": N_("≠: the tricks do not add up, and are kept as written."),
    "trumpMark": N_("†: an exception to the fixed trump."),
    # The tablet and the laptop
    "keepAwake": N_("To keep the screen on, set Auto-Lock or Screen timeout to Never in Settings."),
    "noContact": N_("No contact with the laptop. You can play on."),
    "keptBoth": N_("This is now a game of its own. The other one is under Games."),
    "savedHere": N_("Saved on this tablet."),
    "sending": N_("Sending to the laptop: %(left)s entries left."),
    "notWithout": N_("That needs the laptop. The game is saved on this tablet."),
    "notYet": N_("That has to wait until the laptop has the whole game."),
    "waitsForOwn": N_("Saved on this tablet. This game waits for its own laptop."),
    "otherLaptop": N_("This belongs to another laptop, or to another data folder."),
    "demo": N_("This is a demo. Its games are thrown away when it stops."),
    "waitsHere": N_("Only on this tablet"),
    "otherWaits": N_("Another game here needs a choice before it goes in. See the home page."),
    "overruled": N_("Something that was entered here has been changed."),
    "newerStorage": N_(
        "This tablet has games from a newer version of the app, and leaves them as they are. "
        "Until the laptop is upgraded, keep this page open."
    ),
    "noStorage": N_(
        "This tablet’s storage is full or blocked. Without the laptop, keep this page open."
    ),
}
"""The script has all of these, by `say(key)`."""

KEY_LABELS = {"bid": N_("Bid for %(name)s"), "tricks": N_("Tricks for %(name)s")}


def plurals(count: int) -> dict[str, str]:
    """The sentences that have a singular and a plural. The script has them by `sayCount(key)`."""
    return {
        "cards": ngettext("%(num)s card", "%(num)s cards", count),
        "rounds": ngettext("%(num)s round", "%(num)s rounds", count),
        "moreRounds": ngettext(
            "%(num)s more round after this one", "%(num)s more rounds after this one", count
        ),
        "bidSoFar": ngettext(
            "%(total)s of %(num)s trick bid.", "%(total)s of %(num)s tricks bid.", count
        ),
        "tooFew": ngettext(
            "Score round: %(num)s trick is missing",
            "Score round: %(num)s tricks are missing",
            count,
        ),
        "tooMany": ngettext(
            "Score round: %(num)s trick too many", "Score round: %(num)s tricks too many", count
        ),
        "victory": ngettext(
            "%(names)s wins with %(total)s", "%(names)s share the win with %(total)s", count
        ),
    }


def counted(key: str, count: int, **facts: object) -> str:
    return filled(plurals(count)[key], num=count, **facts)


def keys_label(kind: str, player: Player) -> str:
    """Programs find a row of keys by this, so the name is in it exactly as it is."""
    return gettext(KEY_LABELS[kind]) % {"name": player.name}


def phrase(key: str, **facts: object) -> str:
    return _(PHRASES[key], **facts)


def balance(round: Round) -> str:
    if round.overbid > 0:
        return phrase("over", amount=round.overbid)
    if round.overbid < 0:
        return phrase("under", amount=-round.overbid)
    return phrase("even")


def leader(game: Game, round: Round) -> str:
    return phrase("leader", name=game.playing_order(round)[0].name)


def bidding_status(game: Game, round: Round) -> str:
    so_far = counted("bidSoFar", round.cards, total=sum(round.bids.values()))
    turn = game.turn(round)
    awaited = [turn] if turn else game.yet_to_bid(round)
    if not 1 <= len(awaited) <= 2:
        return so_far
    names = listed(player.name for player in awaited)
    if (forbidden := game.forbidden_bid(round)) is not None:
        return f"{so_far} {phrase('cannotBid', name=names, bid=forbidden)}"
    return f"{so_far} {phrase('toBid', name=names)}"


def role(game: Game, round: Round, player: Player) -> str:
    if round.hands[player.id].skipped:
        return phrase("skipped")
    if player.id == round.dealer:
        return phrase("deals")
    return phrase("leads") if player == game.playing_order(round)[0] else ""


def recap(game: Game) -> str:
    """How the last round went, or in the first round, how to bid."""
    if not game.played:
        return phrase("tapInTurn" if game.rules.in_turn else "tapAnyOrder")
    last_round = game.played[-1]
    if last_round.written:
        return phrase("asWritten")
    missed = game.missed(last_round)
    return phrase("missed", names=_names_or_count(missed)) if missed else phrase("allMade")


def near_streaks(game: Game) -> str:
    """Who is one round from a streak. Those with the same at stake share a sentence."""
    sentences = []
    for key, made in [("ifMade", True), ("ifMissed", False)]:
        stakes = game.streak_stakes(made)
        names_by_points = defaultdict(list)
        for player in game.players:
            if player.id in stakes:
                names_by_points[stakes[player.id]].append(player.name)
        for points, names in names_by_points.items():
            sentences.append(phrase(key, names=listed(names), points=signed(points)))
    return " ".join([phrase("nearStreak"), *sentences]) if sentences else ""


def _names_or_count(players: Sequence[Player]) -> str:
    """Where the names would push the verb out of sight, they are counted."""
    names = listed(player.name for player in players)
    return str(len(players)) if len(names) > _LONGEST_LIST else names


def menu_hints(game: Game) -> dict[str, str]:
    """What the menu's actions would do, by their codes."""
    more = len(game.way_back() or ())
    played = words.rounds(len(game.played))
    points = signed_points(game, game.adjustments_from(game.number))
    return {
        "add_round": words.cards(game.rounds[-1].cards or 1),
        "shorten": counted("moreRounds", more) if more else phrase("thenLast"),
        "end_now": phrase("drops", points=points) if points else phrase("after", rounds=played),
        "end_keeping_points": phrase("keeps", points=points),
    }


def seating(game: Game) -> str:
    """Everybody, clockwise."""
    return " → ".join(with_plans(game, player) for player in game.players)


def with_plans(game: Game, player: Player) -> str:
    """The name, with the rounds that they sit out, and whether they go home."""
    if not player.is_there(game.number):
        return phrase("goneHome", name=player.name)
    name = isolated(player.name)
    if numbers := game.sits_out(player):
        name = phrase("sitsOut", name=player.name, numbers=listed(numbers))
    return phrase("goesHome", name=name, number=player.leaves) if player.gone else name


def place(standing: Standing) -> str:
    return ordinal(standing.place) if standing.placed else ""


def signed_points(game: Game, points: Mapping[int, int]) -> str:
    players = [player for player in game.players if player.id in points]
    return ", ".join(f"{isolated(player.name)} {signed(points[player.id])}" for player in players)


def occasion(game: Game) -> str:
    date = long_date(game.date) if game.date else ""
    return words.dotted(game.title or "Opp og Ned Elva", game.group, date)


def victory(names: Sequence[str], total: int) -> str:
    return counted("victory", len(names), names=listed(names), total=total)


def result(game: Game) -> str:
    leaders = game.leaders()
    return victory([standing.player.name for standing in leaders], leaders[0].total)


def outcome(game: Game) -> str:
    """Its winner, or how far it has come."""
    if game.finished:
        return result(game)
    return phrase("roundOf", number=game.number, all=len(game.rounds))
