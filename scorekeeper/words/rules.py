"""The rules in force, in words made from the same data that the game is played by."""

from dataclasses import replace

from scorekeeper.rules import STANDARD, Rules, Trump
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


def bidding(rules: Rules) -> str:
    if rules.bidding == "fists":
        return _("Everybody shows a bid at once, with their fingers. Any total is allowed.")
    if rules.bidding == "free":
        return _("In turn, with the dealer last. Any total is allowed.")
    limit = _("In turn. The dealer bids last, and may not make the bids add up to the cards.")
    if rules.limit_from > 1:
        limit += " " + _("That holds from %(cards)s cards up.", cards=rules.limit_from)
    return limit


def trump(rules: Rules) -> str:
    if rules.trumps:
        order = ", ".join(trump_name(trump).lower() for trump in rules.trumps)
        return _("Fixed, round by round: %(order)s.", order=order)
    return _("The suit of the card that is turned up after the deal.")


def deck(rules: Rules) -> str:
    decks = _("%(decks)s decks.", decks=rules.decks) if rules.decks > 1 else _("One deck.")
    if rules.whole_deck:
        decks += " " + _("All of the cards may be dealt; then none is turned up.")
    return decks


def scoring(scoring: Scoring) -> str:
    cases = scoring.cases.items()
    return " ".join(f"{gettext(CASES[case])}: {_formula(formula)}." for case, formula in cases)


def in_force(rules: Rules) -> list[tuple[str, str]]:
    """Headings and sentences. Trump and deck are named only where they are not the usual."""
    lines = [(_("Bidding"), bidding(rules)), (_("Points"), scoring(rules.scoring))]
    if rules.trumps:
        lines.append((_("Trump"), trump(rules)))
    if rules.decks > 1 or rules.whole_deck:
        lines.append((_("Deck"), deck(rules)))
    return lines


def is_unusual(rules: Rules) -> bool:
    """Whether there are house rules to tell of. Fists are the game's own variation."""
    return in_force(rules) not in (in_force(STANDARD), in_force(replace(STANDARD, bidding="fists")))


def _formula(formula: Formula) -> str:
    amounts = {term: amount for term in _TERMS if (amount := getattr(formula, term))}
    terms = [_(_TERMS[term], amount=amount) for term, amount in amounts.items()]
    if formula.by_off:
        points = ", ".join(map(str, formula.by_off))
        offs = ", ".join(str(off) for off, _points in enumerate(formula.by_off, 1))
        terms.append(_("%(points)s when %(offs)s or more off", points=points, offs=offs))
    return " + ".join(terms).replace("+ -", "− ").replace("-", "−") or "0"
