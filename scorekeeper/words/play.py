"""What is said about a game as it goes. The script fills in most of it."""

from collections.abc import Mapping, Sequence

from scorekeeper.game.model import Game, Player, Standing
from scorekeeper.words import (
    N_,
    _,
    filled,
    gettext,
    isolated,
    listed,
    ngettext,
    ordinal,
    signed,
)

PHRASES = {
    # The round's heading
    "round": N_("Round %(number)s"),
    "roundOf": N_("Round %(number)s of %(all)s"),
    "dealer": N_("%(name)s deals"),
    "leader": N_("%(name)s plays first"),
    "over": N_("%(amount)s over"),
    "under": N_("%(amount)s under"),
    "even": N_("Bids add up"),
    "overMeans": N_("Somebody will come up short"),
    "underMeans": N_("Somebody will take too many"),
    "evenMeans": N_("Everybody can make it"),
    "isTrump": N_("%(suit)s are trump"),
    "tapInTurn": N_("Tap each bid. No need to tap a 0."),
    "tapAnyOrder": N_("Tap the bids in any order."),
    "takesLead": N_("%(name)s takes the lead, by %(points)s"),
    "leadsBy": N_("%(name)s leads by %(points)s"),
    "shareLead": N_("%(names)s share the lead"),
    "allLevel": N_("Everybody is level"),
    "fixRound": N_("Fix round %(number)s"),
    "show": N_("Show!"),
    # The players' rows
    "deals": N_("deals"),
    "skipped": N_("skipped"),
    "took": N_("took %(tricks)s"),
    "notAtTable": N_("Not in this round: %(players)s"),
    # The foot of the pad
    "toBid": N_("%(name)s to bid."),
    "cannotBid": N_("%(name)s can’t bid %(bid)s."),
    "afterZero": N_("After a 0, %(name)s can’t bid %(bid)s."),
    "playOn": N_("Play the cards. Then tap the tricks of those who missed."),
    "playing": N_("The cards are being played."),
    "scoreRound": N_("Score round"),
    "allZero": N_("Tap again if all the others bid 0."),
    "bidAgain": N_("%(name)s must bid again: %(bid)s would now make the bids add up."),
    "bidTooHigh": N_("%(names)s must bid again, since there are fewer cards."),
    "scoreMissed": N_("Score round: %(names)s missed"),
    "scoreOnly": N_("Score round: only %(names)s missed"),
    "scoreAllMade": N_("Score round: everybody made it"),
    "shortDeck": N_("The deck has too few cards for round %(numbers)s."),
    # The standings and the result
    "afterRound": N_("After round %(number)s"),
    "beforePlay": N_("No round is scored yet"),
    "inLead": N_("leads"),
    "behind": N_("%(points)s behind"),
    "ahead": N_("%(points)s ahead of %(names)s"),
    # Undo and the menu
    "roundsBecome": N_("The rounds after this one become %(cards)s"),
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
    "sitOut": N_("Sits out round %(number)s"),
    "goHome": N_("Goes home before round %(number)s"),
    "correctionAddsUp": N_(
        "These bids add up to %(cards)s, which the rules forbid. "
        "Change a bid, or tick “It was played that way”."
    ),
    "lowestTotal": N_("The lowest total (%(total)s)"),
    "adjustRound": N_("Bonuses and fines in round %(number)s"),
    "deleteGame": N_("Delete this game?"),
    "isDeleted": N_("The game is deleted."),
    # The sheet
    "startsOn": N_("starts on %(start)s"),
    "share": N_("%(part)s of %(whole)s bids made"),
    "correctRound": N_("Correct round %(number)s"),
    "correctedMark": N_("Star: corrected."),
    "limitMark": N_("Exclamation mark: a forbidden bid, kept as played."),
    "pointsRuleMark": N_("In square brackets: points from a house rule, counted in the total."),
    "slipMark": N_("≠: the tricks do not add up, and are kept as written."),
    "trumpMark": N_("†: an exception to the fixed trump."),
    # The tablet and the laptop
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
        "players": ngettext("%(num)s player", "%(num)s players", count),
        "points": ngettext("%(num)s point", "%(num)s points", count),
        "wins": ngettext("%(names)s wins", "%(names)s share the win", count),
        "withPoints": ngettext("with %(num)s point", "with %(num)s points", count),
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


def points(amount: int) -> str:
    return ("−" if amount < 0 else "") + counted("points", abs(amount))


def keys_label(kind: str, player: Player) -> str:
    """The label of a player's row of keys. Programs look it up, so the name is not `isolated`."""
    return gettext(KEY_LABELS[kind]) % {"name": player.name}


def phrase(key: str, **facts: object) -> str:
    return _(PHRASES[key], **facts)


def place(standing: Standing) -> str:
    return ordinal(standing.place) if standing.placed else ""


def signed_points(game: Game, points: Mapping[int, int]) -> str:
    players = [player for player in game.players if player.id in points]
    return ", ".join(f"{isolated(player.name)} {signed(points[player.id])}" for player in players)


def victory(names: Sequence[str], total: int) -> str:
    return counted("victory", len(names), names=listed(names), total=total)


def result(game: Game) -> str:
    leaders = game.leaders()
    return victory([standing.player.name for standing in leaders], leaders[0].total)


def outcome(game: Game) -> str:
    """The game's winner, or the round that it has reached."""
    if game.finished:
        return result(game)
    return phrase("roundOf", number=game.number, all=len(game.rounds))
