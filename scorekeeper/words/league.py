"""The league in words: its headings, its season, and all of it as text to send round."""

from scorekeeper import words
from scorekeeper.league.ranking import Figure, League, LeagueRow
from scorekeeper.league.season import Season
from scorekeeper.words import N_, _, dotted, gettext, long_date, ngettext

HEADINGS: dict[Figure, str] = {
    "games": N_("Games"),
    "wins": N_("Wins"),
    "place": N_("Average place"),
    "points": N_("Points"),
    "average": N_("Average points"),
    "made": N_("Bids made"),
}
_SOFT_HYPHEN = "\u00ad"  # It lets a heading break in a narrow column.
_UNKNOWN = "–"


def heading(figure: Figure) -> str:
    """The heading without soft hyphens, for use outside a narrow column."""
    return gettext(HEADINGS[figure]).replace(_SOFT_HYPHEN, "")


def figure_text(row: LeagueRow, figure: Figure) -> str:
    value = row.figures[figure]
    if value is None:
        return _UNKNOWN
    if figure == "made":
        return words.percent(value)
    return words.decimal(value) if figure in ("place", "average") else str(value)


def ranked_by(league: League) -> str:
    then = ", " + _("then") + " "
    return _("Ranked by %(figures)s.", figures=then.join(map(heading, league.ranking)).lower())


def undated(count: int) -> str:
    sentence = ngettext(
        "%(num)s game has no date, and so counts only under All time.",
        "%(num)s games have no date, and so count only under All time.",
        count,
    )
    return words.filled(sentence, num=count)


def unfinished(count: int) -> str:
    sentence = ngettext(
        "%(num)s game is not finished, so its wins, places and points are not counted.",
        "%(num)s games are not finished, so their wins, places and points are not counted.",
        count,
    )
    return words.filled(sentence, num=count)


def as_text(league: League, season: Season, rows: list[LeagueRow], notes: str) -> str:
    lines = [title(season)]
    for row in rows:
        if row.rank:
            figures = (f"{heading(figure)} {figure_text(row, figure)}" for figure in league.ranking)
            lines.append(f"{row.rank}. {words.isolated(row.name)}: {', '.join(figures).lower()}")
    return "\n".join([*lines, notes])


def title(season: Season) -> str:
    return dotted(_("League"), label(season))


def group_name(group: str | None) -> str:
    return _("All games") if group is None else group or _("No group")


def label(season: Season) -> str:
    return dotted("" if season.group is None else group_name(season.group), _span(season))


def _span(season: Season) -> str:
    if season.undated:
        return _("No date")
    if season.year:
        return str(season.year)
    if season.first and season.last:
        return words.date_span(season.first, season.last)
    if season.first:
        return _("From %(date)s", date=long_date(season.first))
    if season.last:
        return _("Until %(date)s", date=long_date(season.last))
    return _("All time")
