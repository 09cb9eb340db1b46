"""What is said about a game as it goes. The script that paints the pad fills in the same words."""

from collections.abc import Sequence

from scorekeeper.game import Game, Player, Round, Standing
from scorekeeper.words import N_, _, listed, long_date, ngettext, ordinal, signed

_LONGEST_LIST = 40

PAD = {
    "bidFor": N_("Bid for %(name)s"),
    "tricksFor": N_("Tricks for %(name)s"),
    "leads": N_("leads"),
    "deals": N_("deals"),
    "dealsNot": N_("deals · not %(bid)s"),
    "not": N_("not %(bid)s"),
    "skipped": N_("skipped: 0"),
    "bid": N_("bid %(bid)s"),
    "bidTook": N_("bid %(bid)s, took %(tricks)s"),
    "bidSoFar": N_("%(total)s of %(cards)s bid."),
    "toBid": N_("%(name)s to bid."),
    "cannotBid": N_("%(name)s can’t bid %(bid)s."),
    "over": N_("Bids %(amount)s over"),
    "under": N_("Bids %(amount)s under"),
    "even": N_("Bids add up"),
    "toPlace": N_("Score round: %(amount)s left to place"),
    "oneTooMany": N_("Score round: 1 too many"),
    "tooMany": N_("Score round: %(amount)s too many"),
    "headBids": N_("Bids"),
    "headTricks": N_("Tricks: tap who missed"),
    "leader": N_("%(name)s leads"),
    "allZero": N_("Tap again if all the others bid 0."),
    "scoreMissed": N_("Score round: %(names)s missed"),
    "scoreOnly": N_("Score round: only %(names)s missed"),
    "scoreAllMade": N_("Score round: everybody made it"),
    "missed": N_("Last round: %(names)s missed."),
    "allMade": N_("Last round: everybody made it."),
    "asWritten": N_("Last round: points as written."),
    "slipMark": N_("≠: the tricks do not add up, and are kept as written."),
    "trumpMark": N_("†: an exception to the fixed trump."),
    "drops": N_("Drops %(points)s"),
    "keeps": N_("Keeps %(points)s"),
    "saidBid": N_("%(name)s bid %(bid)s"),
    "saidTook": N_("%(name)s took %(tricks)s"),
    "saidTrump": N_("Trump: %(trump)s"),
    "saidScore": N_("Round %(number)s scored"),
    "saidPlan": N_("Coming rounds: %(cards)s"),
    "notNoted": N_("Not noted"),
    "undo": N_("Undo"),
    "redo": N_("Redo"),
    "show": N_("Show!"),
    "keepAwake": N_("To keep the screen on, set Auto-Lock or Screen timeout to Never in Settings."),
}


def phrase(key: str, **facts: object) -> str:
    return _(PAD[key], **facts)


def balance(round: Round) -> str:
    off = round.overbid
    return phrase("over" if off > 0 else "under" if off < 0 else "even", amount=abs(off))


def bidding_status(game: Game, round: Round) -> str:
    so_far = phrase("bidSoFar", total=sum(round.bids.values()), cards=round.cards)
    if not (turn := game.turn(round)):
        waiting = [p.name for p in game.bidding_order(round) if p.id not in round.bids]
        return (
            f"{so_far} {phrase('toBid', name=listed(waiting))}" if 0 < len(waiting) < 3 else so_far
        )
    if (forbidden := game.forbidden_bid(round)) is not None:
        return f"{so_far} {phrase('cannotBid', name=turn.name, bid=forbidden)}"
    return f"{so_far} {phrase('toBid', name=turn.name)}"


def role(game: Game, round: Round, player: Player) -> str:
    if round.hands[player.id].skipped:
        return phrase("skipped")
    if player.id == round.dealer:
        return phrase("deals")
    return phrase("leads") if player == game.playing_order(round)[0] else ""


def last_round(game: Game) -> str:
    """Where the names would push the verb out of sight, they are counted."""
    if game.played[-1].written:
        return phrase("asWritten")
    missed = [player.name for player in game.missed(game.played[-1])]
    who = listed(missed) if len(listed(missed)) <= _LONGEST_LIST else len(missed)
    return phrase("missed", names=who) if missed else phrase("allMade")


def place(standing: Standing) -> str:
    return ordinal(standing.place) if standing.placed else ""


def signed_points(game: Game, by_id: dict[int, int]) -> str:
    return ", ".join(f"{p.name} {signed(by_id[p.id])}" for p in game.players if p.id in by_id)


def occasion(game: Game) -> str:
    date = long_date(game.date) if game.date else ""
    return " · ".join(filter(None, [game.title or "Opp og Ned Elva", game.group, date]))


def win(winners: int) -> str:
    return ngettext(
        "%(names)s wins with %(total)s", "%(names)s share the win with %(total)s", winners
    )


def victory(names: Sequence[str], total: int) -> str:
    return win(len(names)) % {"names": listed(names), "total": total}


def result(game: Game) -> str:
    leaders = game.leaders()
    return victory([leader.player.name for leader in leaders], leaders[0].total)
