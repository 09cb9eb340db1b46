"""The rules for a beginner: those parts of templates/parts/rules.html that follow the house rules.

static/js/pad/lesson.js says the same, for a tablet with no laptop.
"""

from scorekeeper.game.model import Game
from scorekeeper.game.rules import Rules, Trump
from scorekeeper.game.rules.scoring import Scoring
from scorekeeper.words import N_, _, play
from scorekeeper.words import rules as rule_words

EXAMPLE_CARDS = 5
_EXAMPLE_HANDS = [(2, 2), (2, 1), (2, 4), (0, 0), (0, 1)]  # As bid and tricks.
_SUITS: list[Trump] = ["hearts", "clubs", "diamonds", "spades"]

SENTENCES = {
    # A trick
    "trumpTakes": N_(
        "In each round one suit is chosen as trump, and beats the other three. "
        "The highest trump takes the trick. "
        "If nobody played trump, the highest card of the first suit takes it."
    ),
    "firstSuitTakes": N_("The highest card of the first suit takes the trick."),
    "playsFirst": N_("Plays first"),
    "cannotFollow": N_("Cannot follow suit"),
    "follows": N_("Follows suit"),
    "playsTrump": N_("Cannot follow, and plays trump"),
    "whyTrump": N_(
        "Here %(suit)s are trump, so the 7 takes the trick. If no trump were played, the king "
        "would, as the highest of the first suit. The ace is of another suit, and cannot win."
    ),
    "whyKing": N_(
        "The king takes the trick, as the highest of the first suit. "
        "The ace is of another suit, and cannot win."
    ),
    # The deal
    "cardsEach": N_("The number of cards for each player, round by round: %(cards)s."),
    "turnedUp": N_("Turn up the top card of those that are left. Its suit is trump in this round."),
    "oneTrump": N_("In this game, %(suits)s are always trump."),
    "trumpsInTurn": N_("In this game the rounds take turns to have these as trump: %(suits)s."),
    "neverTrump": N_("In this game no suit beats the others: there is no trump."),
    "dealsFirst": N_("%(name)s deals first."),
    # Bidding, by its order
    "dealerLast": N_(
        "The player left of the dealer bids first. It goes clockwise, so the dealer is last."
    ),
    "dealerFirst": N_("The dealer bids first. It goes clockwise from there."),
    "atOnce": N_("Count down together, and all show your bids at once, with your fingers."),
    "limitInTurn": N_(
        "Say that each has %(cards)s cards, and the others have bid %(others)s in all. "
        "Then the last bid can be anything but 2. That way somebody must miss."
    ),
    "limitAtOnce": N_(
        "With %(cards)s cards each, the bids may add up to more or less than %(cards)s, "
        "but not to exactly that. That way somebody must miss."
    ),
    "hintWithTrump": N_("Count one trick for each ace and each high trump."),
    "hintWithout": N_("Count one trick for each ace, and perhaps for a king."),
    # Points
    "hand": N_("If you bid %(bid)s and take %(tricks)s, you get %(points)s."),
}


def _say(key: str, **facts: object) -> str:
    return _(SENTENCES[key], **facts)


def texts(rules: Rules, game: Game | None) -> dict[str, str]:
    """The texts, by the name of their slot in the template. "rounds" is empty without a game."""
    trump = _example_trump(rules)
    suit = rule_words.trump_name(trump).lower()
    return {
        "whoTakes": _say("trumpTakes" if trump else "firstSuitTakes"),
        "why": _say("whyTrump", suit=suit) if trump else _say("whyKing"),
        "deck": rule_words.deck(rules),
        "rounds": _rounds(game) if game else "",
        "trump": _how_trump_is_chosen(rules),
        "order": _say(rule_words.bidding_order(rules)),
        "limit": f"{rule_words.limit(rules)} {_limit_example(rules)}".strip(),
        "hint": _say("hintWithTrump" if trump else "hintWithout"),
        "points": rule_words.points(rules),
    }


def trick(rules: Rules) -> list[dict[str, str]]:
    """An example's cards as they are played. The last one takes the trick."""
    trump = _example_trump(rules)
    first, other = [suit for suit in _SUITS if suit != trump][:2]
    cards = [("9", first, "playsFirst"), ("A", other, "cannotFollow"), ("K", first, "follows")]
    if trump:
        cards.append(("7", trump, "playsTrump"))
    return [{"rank": rank, "suit": suit, "note": _say(note)} for rank, suit, note in cards]


def example_hands(scoring: Scoring) -> list[str]:
    sentences = []
    for bid, tricks in _EXAMPLE_HANDS:
        points = play.points(scoring.points(bid, tricks, EXAMPLE_CARDS))
        sentences.append(_say("hand", bid=bid, tricks=tricks, points=points))
    return sentences


def _example_trump(rules: Rules) -> Trump | None:
    """The trump for the examples. None if the rules never have a trump."""
    return next((suit for suit in rules.trumps or _SUITS if suit != "none"), None)


def _how_trump_is_chosen(rules: Rules) -> str:
    if not rules.trumps:
        return _say("turnedUp")
    if not _example_trump(rules):
        return _say("neverTrump")
    suits = ", ".join(rule_words.trump_name(trump).lower() for trump in rules.trumps)
    return _say("trumpsInTurn" if rules.trumps[1:] else "oneTrump", suits=suits)


def _rounds(game: Game) -> str:
    if not all(game.cards):  # An old sheet may say neither the cards nor who dealt.
        return ""
    rounds = _say("cardsEach", cards=" ".join(map(str, game.cards)))
    name = game.player(game.rounds[0].dealer).name
    return f"{rounds} {_say('dealsFirst', name=name)}" if name else rounds


def _limit_example(rules: Rules) -> str:
    if not rules.has_limit:
        return ""
    cards = max(EXAMPLE_CARDS, rules.limit_from)
    return _say("limitInTurn" if rules.in_turn else "limitAtOnce", cards=cards, others=cards - 2)
