"""The rules in force, in words made from the same data that the game is played by."""

from dataclasses import replace

from scorekeeper import words
from scorekeeper.rules import DECK, STANDARD, Rules, Trump
from scorekeeper.rules.schedule import Schedule
from scorekeeper.rules.scoring import Formula, Scoring
from scorekeeper.words import N_, _, gettext

TRUMPS = {
    "spades": N_("Spades"),
    "hearts": N_("Hearts"),
    "diamonds": N_("Diamonds"),
    "clubs": N_("Clubs"),
    "none": N_("No trump"),
}
CASES = {
    "made": N_("Bid made"),
    "made_zero": N_("Bid of 0 made"),
    "missed": N_("Bid missed"),
    "missed_zero": N_("Bid of 0 missed"),
    "over": N_("Took more than the bid"),
}
_TERMS = {
    "base": "%(amount)s",
    "per_trick": N_("%(amount)s per trick"),
    "per_trick_squared": N_("%(amount)s × tricks squared"),
    "per_bid": N_("%(amount)s per trick bid"),
    "per_off": N_("%(amount)s per trick off"),
    "per_off_squared": N_("%(amount)s × tricks off squared"),
    "per_card": N_("%(amount)s per card dealt"),
}


def trump_name(trump: Trump | None) -> str:
    return gettext(TRUMPS[trump]) if trump else _("Not noted")


def schedule(plan: Schedule) -> str:
    if plan.shape == "list":
        return _("Cards in each round: %(cards)s", cards=" ".join(map(str, plan.listed))) + "."
    most, fewest = words.cards(plan.most), words.cards(plan.fewest)
    sentence = {
        "down-up": _("Down from %(cards)s to %(to)s and up again", cards=most, to=plan.fewest),
        "up-down": _("Up from %(cards)s to %(to)s and down again", cards=fewest, to=plan.most),
        "down": _("Down from %(cards)s to %(to)s", cards=most, to=plan.fewest),
        "up": _("Up from %(cards)s to %(to)s", cards=fewest, to=plan.most),
    }[plan.shape]
    if plan.turn == "once":
        return f"{sentence}."
    round = _("the top round") if plan.shape.startswith("up") else _("the bottom round")
    often = _("twice") if plan.turn == "twice" else _("once per player")
    return f"{sentence}, {round} {often}."


def bidding(rules: Rules) -> str:
    if not rules.in_turn:
        order = _("Everybody shows a bid at once, with their fingers.")
        limit = _("If the bids add up to the cards, one of them must be changed.")
    elif rules.dealer_first:
        order = _("In turn, with the dealer first.")
        limit = _("The last to bid may not make the bids add up to the cards.")
    else:
        order = _("In turn, with the dealer last.")
        limit = _("The dealer may not make the bids add up to the cards.")
    if not rules.has_limit:
        limit = _("Any total is allowed.")
    elif rules.limit_from > 1:
        limit += " " + _("That holds from %(cards)s cards up.", cards=rules.limit_from)
    return f"{order} {limit}"


def trump(rules: Rules) -> str:
    if rules.trumps:
        order = ", ".join(trump_name(trump).lower() for trump in rules.trumps)
        return _("Fixed, round by round: %(order)s.", order=order)
    return _("The suit of the card that is turned up after the deal.")


def deck(rules: Rules) -> str:
    decks = _("%(decks)s decks.", decks=rules.decks) if rules.decks > 1 else _("One deck.")
    if rules.deck_size != DECK:
        decks += " " + _("A deck has %(cards)s.", cards=words.cards(rules.deck_size))
    if rules.whole_deck:
        decks += " " + _("All of the cards may be dealt; then none is turned up.")
    return decks


def scoring(scoring: Scoring) -> str:
    sentences = []
    for case, formula in scoring.cases.items():
        heading = gettext(CASES[case])
        sentences.append(f"{heading}: {_formula(formula)}.")
    return " ".join(sentences)


def in_force(rules: Rules) -> list[tuple[str, str]]:
    """Headings and sentences, wherever the rules are shown.

    Rounds, trump and deck are left out where they are the usual.
    """
    lines = [(_("Bidding"), bidding(rules)), (_("Points"), scoring(rules.scoring))]
    if rules.schedule and not rules.schedule.is_standard:
        lines.insert(0, (_("Rounds"), schedule(rules.schedule)))
    if rules.trumps:
        lines.append((_("Trump"), trump(rules)))
    if deck(rules) != deck(STANDARD):
        lines.append((_("Deck"), deck(rules)))
    return lines


def is_unusual(rules: Rules) -> bool:
    """Whether there are house rules to tell of. Fists are the game's own variation."""
    usual = [in_force(STANDARD), in_force(replace(STANDARD, bidding="fists"))]
    return in_force(rules) not in usual


def _formula(formula: Formula) -> str:
    amounts = {term: amount for term in _TERMS if (amount := getattr(formula, term))}
    terms = [_(_TERMS[term], amount=amount) for term, amount in amounts.items()]
    lists = []
    if formula.by_off:
        points = ", ".join(map(str, formula.by_off))
        offs = ", ".join(str(off) for off, _points in enumerate(formula.by_off, 1))
        lists.append(_("%(points)s when %(offs)s or more off", points=points, offs=offs))
    if formula.by_bid:
        points = ", ".join(map(str, formula.by_bid))
        bids = ", ".join(map(str, range(len(formula.by_bid))))
        lists.append(_("%(points)s for a bid of %(bids)s or more", points=points, bids=bids))
    if len(terms) + len(lists) > 1:
        lists = [f"({text})" for text in lists]
    return " + ".join(terms + lists).replace("+ -", "− ").replace("-", "−") or "0"
