"""What an award is called, and what it was won with."""

from scorekeeper.game.model import Game
from scorekeeper.league.awards import Award, Feat, awards
from scorekeeper.words import N_, _, gettext, listed

_FEATS: dict[Feat, tuple[str, str]] = {
    "most_made": (N_("Most bids made"), N_("%(amount)s bids")),
    "longest_run": (N_("Longest run"), N_("%(amount)s made in a row")),
    "boldest_bid": (N_("Boldest bid made"), N_("%(amount)s tricks")),
    "comeback": (N_("Biggest comeback"), N_("up %(amount)s places")),
    "most_zeros": (N_("Most zeros made"), N_("%(amount)s times")),
    "most_tricks": (N_("Most tricks taken"), N_("%(amount)s tricks")),
}


def in_words(game: Game) -> list[dict[str, str]]:
    return [_in_words(award) for award in awards(game)]


def _in_words(award: Award) -> dict[str, str]:
    title, amount = _FEATS[award.feat]
    return {
        "title": gettext(title),
        "winners": listed([player.name for player in award.winners]),
        "amount": _(amount, amount=award.amount),
    }
