"""The rules in force, in words made from the same data that the game is played by.

static/js/pad/rule-words.js puts the same sentences together, for a tablet with no laptop.
"""

from collections.abc import Iterable
from dataclasses import replace

from scorekeeper import words
from scorekeeper.game.model import Game
from scorekeeper.game.rules import DECK, STANDARD, Rules, Trump
from scorekeeper.game.rules.schedule import Schedule
from scorekeeper.game.rules.scoring import Formula, Scoring
from scorekeeper.words import N_, _, gettext, play, points_rules

PRESET_LABELS = {
    "elva": N_("Standard: 1 a trick, 10 more if made"),
    "exact-only": N_("Exact only: nothing for a miss"),
    "five-for-zero": N_("Five for zero: a made 0 gives 5"),
    "overtricks": N_("Overtricks: 1 each if too many, 0 if too few"),
    "five": N_("Five: 5 + tricks, or minus for a miss"),
    "squares": N_("Squares: tricks and misses squared"),
    "own": N_("Our own numbers"),
}

TRUMPS = {
    "spades": N_("Spades"),
    "hearts": N_("Hearts"),
    "diamonds": N_("Diamonds"),
    "clubs": N_("Clubs"),
    "none": N_("No trump"),
}
CASE_SENTENCES = {
    "made": N_("A made bid gives %(points)s."),
    "made_zero": N_("But a made bid of 0 gives %(points)s."),
    "missed": N_("A missed bid gives %(points)s."),
    "missed_zero": N_("But a missed bid of 0 gives %(points)s."),
    "over": N_("But taking more than the bid gives %(points)s."),
}
TERMS = {
    "base": "%(amount)s",
    "per_trick": N_("%(amount)s per trick taken"),
    "per_trick_squared": N_("%(amount)s × the square of the tricks taken"),
    "per_bid": N_("%(amount)s per trick bid"),
    "per_off": N_("%(amount)s per trick over or under"),
    "per_off_squared": N_("%(amount)s × the square of the tricks over or under"),
    "per_card": N_("%(amount)s per card dealt"),
}
SENTENCES = {
    # Headings
    "rounds": N_("Rounds"),
    "bidding": N_("Bidding"),
    "points": N_("Points"),
    "trump": N_("Trump"),
    "deck": N_("Deck"),
    # The rounds, by the schedule's shape and its turn
    "list": N_("Cards in each round: %(cards)s"),
    "down-up": N_("Down from %(cards)s to %(to)s and up again"),
    "up-down": N_("Up from %(cards)s to %(to)s and down again"),
    "down": N_("Down from %(cards)s to %(to)s"),
    "up": N_("Up from %(cards)s to %(to)s"),
    "top": N_("the top round"),
    "bottom": N_("the bottom round"),
    "twice": N_("twice"),
    "per-player": N_("once per player"),
    "seeSheet": N_("The sheet says how many cards each round has."),
    # Bidding
    "atOnce": N_("Everybody shows a bid at once, with their fingers."),
    "atOnceLimit": N_("If the bids add up to the number of cards, one of them must be changed."),
    "dealerFirst": N_("In turn, with the dealer first."),
    "dealerFirstLimit": N_("The last to bid may not make the bids add up to the number of cards."),
    "dealerLast": N_("In turn, with the dealer last."),
    "dealerLastLimit": N_("The dealer may not make the bids add up to the number of cards."),
    "noLimit": N_("The bids may add up to anything."),
    "limitFrom": N_("That holds from %(cards)s cards up."),
    # Trump and deck
    "fixedTrump": N_("Fixed, round by round: %(order)s."),
    "oneTrump": N_("The same in every round: %(order)s."),
    "oneDeck": N_("One deck."),
    "decks": N_("%(decks)s decks."),
    "deckSize": N_("A deck has %(cards)s."),
    "wholeDeck": N_("All of the cards may be dealt; then none is turned up."),
    # Points
    "plus": N_("plus"),
    "minus": N_("minus"),
    "byOff": N_("%(points)s points when %(offs)s or more off"),
    "byBid": N_("%(points)s points for a bid of %(bids)s or more"),
}


def _say(key: str, **facts: object) -> str:
    return _(SENTENCES[key], **facts)


def trump_name(trump: Trump | None) -> str:
    return gettext(TRUMPS[trump]) if trump else _("Not noted")


def schedule(plan: Schedule) -> str:
    if plan.shape == "list":
        return _say("list", cards=" ".join(map(str, plan.listed))) + "."
    goes_up = plan.shape.startswith("up")
    first, turning = (plan.fewest, plan.most) if goes_up else (plan.most, plan.fewest)
    sentence = _say(plan.shape, cards=words.cards(first), to=turning)
    if plan.turn == "once":
        return f"{sentence}."
    return f"{sentence}, {_say('top' if goes_up else 'bottom')} {_say(plan.turn)}."


def rounds(rules: Rules, game: Game | None) -> str:
    """The schedule, unless the game has left it. Then its own rounds are listed."""
    plan = rules.schedule
    if not plan or (game and not all(game.cards)):
        return _say("seeSheet")
    if game and game.cards != plan.cards(len(game.rounds[0].hands)):
        plan = Schedule(shape="list", listed=tuple(game.cards))
    return schedule(plan)


def bidding(rules: Rules) -> str:
    return f"{_say(bidding_order(rules))} {limit(rules)}"


def bidding_order(rules: Rules) -> str:
    """The key in `SENTENCES` for the order of bidding."""
    if not rules.in_turn:
        return "atOnce"
    return "dealerFirst" if rules.dealer_first else "dealerLast"


def limit(rules: Rules) -> str:
    if not rules.has_limit:
        return _say("noLimit")
    sentence = _say(f"{bidding_order(rules)}Limit")
    if rules.limit_from > 1:
        sentence += " " + _say("limitFrom", cards=rules.limit_from)
    return sentence


def trump(rules: Rules) -> str:
    """The sentence for rules that have a fixed trump or a rotation of trumps."""
    order = ", ".join(trump_name(trump).lower() for trump in rules.trumps)
    return _say("fixedTrump" if rules.trumps[1:] else "oneTrump", order=order)


def deck(rules: Rules) -> str:
    decks = _say("decks", decks=rules.decks) if rules.decks > 1 else _say("oneDeck")
    if rules.deck_size != DECK:
        decks += " " + _say("deckSize", cards=words.cards(rules.deck_size))
    if rules.whole_deck:
        decks += " " + _say("wholeDeck")
    return decks


def scoring(scoring: Scoring) -> str:
    cases = scoring.cases.items()
    return " ".join(_(CASE_SENTENCES[case], points=_formula(formula)) for case, formula in cases)


def points(rules: Rules) -> str:
    """The scoring, and then any points rules."""
    return " ".join([scoring(rules.scoring), *points_rules.sentences(rules).values()])


def changed_points(before: Rules, after: Rules) -> str:
    """As `points`, but only what differs."""
    changes = points_rules.changes(before, after)
    if after.scoring != before.scoring:
        changes.insert(0, scoring(after.scoring))
    return " ".join(changes)


def in_force(rules: Rules, game: Game | None = None) -> list[tuple[str, str]]:
    """Headings and sentences, wherever the rules are shown.

    Bidding and points are always listed. Other rules are listed only if they are not standard.
    """
    lines = [(_say("bidding"), bidding(rules)), (_say("points"), scoring(rules.scoring))]
    if rules.schedule and not rules.schedule.is_standard:
        lines.insert(0, (_say("rounds"), rounds(rules, game)))
    for name, sentence in points_rules.sentences(rules).items():
        lines.append((points_rules.heading(name), sentence))
    if rules.trumps:
        lines.append((_say("trump"), trump(rules)))
    if deck(rules) != deck(STANDARD):
        lines.append((_say("deck"), deck(rules)))
    return lines


def is_unusual(rules: Rules) -> bool:
    """Whether there are house rules to mention. Bidding on fingers does not count as one."""
    usual = [in_force(STANDARD), in_force(replace(STANDARD, bidding="fists"))]
    return in_force(rules) not in usual


def _formula(formula: Formula) -> str:
    """Such as "10 points plus 1 per trick taken"."""
    parts: list[str] = []
    for term, sentence in TERMS.items():
        amount = getattr(formula, term)
        if amount and not parts:
            parts.append(_(sentence, amount=play.points(amount)))
        elif amount:
            parts += [_say("plus" if amount > 0 else "minus"), _(sentence, amount=abs(amount))]
    for listed in _lists(formula):
        parts += [_say("plus"), listed] if parts else [listed]
    return " ".join(parts) or play.points(0)


def _lists(formula: Formula) -> list[str]:
    def joined(numbers: Iterable[int]) -> str:
        return ", ".join(map(str, numbers)).replace("-", "−")

    lists = []
    if by_off := formula.by_off:
        lists.append(_say("byOff", points=joined(by_off), offs=joined(range(1, len(by_off) + 1))))
    if by_bid := formula.by_bid:
        lists.append(_say("byBid", points=joined(by_bid), bids=joined(range(len(by_bid)))))
    return lists
