"""What a printed sheet and the picture of a result say, besides the rules."""

from collections.abc import Collection

from scorekeeper.game.model import Game, Player
from scorekeeper.words import N_, _, dotted, gettext, listed, long_date, play

_RARE_MARKS = {
    "adjustment": N_("In brackets: a bonus or fine, counted in the total."),
    "out": N_("Dash: not in the round."),
    "no_trump": N_("Struck-out circle: no trump."),
    "corrected": play.PHRASES["correctedMark"],
    "limit": play.PHRASES["limitMark"],
    "points_rule": play.PHRASES["pointsRuleMark"],
    "slip": play.PHRASES["slipMark"],
    "trump": play.PHRASES["trumpMark"],
}


def occasion(game: Game) -> str:
    date = long_date(game.date) if game.date else ""
    return dotted("Opp og Ned Elva", game.title, game.group, date)


def headline(game: Game) -> str:
    names = [standing.player.name for standing in game.leaders()]
    return play.counted("wins", len(names), names=listed(names))


def winning_margin(game: Game) -> str:
    """Such as "with 144 points, 2 ahead of Emil". static/js/board/result.js says the same."""
    total = game.leaders()[0].total
    points = play.counted("withPoints", total)
    others = [standing for standing in game.standings() if standing.placed and standing.place > 1]
    if not others:
        return points
    next_best = max(standing.total for standing in others)
    names = listed(standing.player.name for standing in others if standing.total == next_best)
    return f"{points}, {play.phrase('ahead', points=total - next_best, names=names)}"


def rare_marks(marks: Collection[str]) -> str:
    return " ".join(gettext(sentence) for mark, sentence in _RARE_MARKS.items() if mark in marks)


def legend(marks: Collection[str]) -> str:
    """What the marks mean: the three that every sheet has, and then the rare ones in `marks`."""
    usual = _("Ring: bid made. 2→1: bid 2, took 1. Shade: dealer.")
    return f"{usual} {rare_marks(marks)}".strip()


def completed_legend(marks: Collection[str], has_tricks: bool) -> str:
    chart = _("Lines: points above or below the table’s average.")
    if has_tricks:
        return " ".join([chart, legend(marks), _("Under the total: place and bids made.")])
    return " ".join([chart, _("The tricks are not known. Shade: dealer."), rare_marks(marks)])


def pen_legend(marks: Collection[str], tricks_go_under: bool, has_spare_round: bool) -> str:
    sentences = [_("The shaded player deals. Ring a bid that is made.")]
    if tricks_go_under:
        sentences.append(_("If it is missed, write the tricks taken under it."))
    else:
        sentences.append(_("If it is missed, write the tricks taken beside it."))
    if has_spare_round:
        sentences.append(_("The extra round is for a tie-break."))
    return " ".join([*sentences, rare_marks(marks)])


def seat_note(game: Game, player: Player) -> str:
    """The hint in a blank sheet's name box, so that the names match the dealers' shading."""
    first_round = game.rounds[0]
    if first_round.begun:
        return ""
    if player.id == first_round.dealer:
        return _("Deals first")
    if player is game.players[0]:
        return _("Keeps score")
    return "" if player.name else _("Name")
