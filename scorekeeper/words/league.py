"""The league's headings, and the name of its season."""

from scorekeeper.history.season import Season
from scorekeeper.words import N_, _, dotted, long_date

HEADINGS = {
    "rank": N_("No."),
    "name": N_("Player"),
    "games": N_("Games"),
    "wins": N_("Wins"),
    "place": N_("Average place"),
    "points": N_("Points"),
    "average": N_("Average points"),
    "made": N_("Bids made"),
}


def label(season: Season) -> str:
    return dotted(season.group, _span(season))


def _span(season: Season) -> str:
    if season.year:
        return str(season.year)
    if season.first and season.last:
        first, last = long_date(season.first), long_date(season.last)
        return first if first == last else f"{first} – {last}"
    if season.first:
        return _("From %(date)s", date=long_date(season.first))
    if season.last:
        return _("Until %(date)s", date=long_date(season.last))
    return _("All time")
